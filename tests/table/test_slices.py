"""Long work runs a slice at a time."""

import pytest

from hearts.table.clock import Timer
from hearts.table.slices import SLICE_MS, run_in_slices
from tests.app.browser import FakeClock


def counting(clock, steps):
    """Work that takes a millisecond a step."""
    for step in range(steps):
        clock.time += 1
        yield step
    return "done"


def test_work_starts_later_pauses_after_each_slice_and_can_be_abandoned():
    clock, seen = FakeClock(), []
    timer = Timer(clock)
    run_in_slices(counting(clock, 2 * SLICE_MS + 1), timer, seen.append, on_pause=seen.append)
    assert seen == []
    clock.run()
    assert seen == [SLICE_MS - 1, 2 * SLICE_MS - 1, "done"]
    run_in_slices(counting(clock, 99), timer, seen.append)
    clock.step()
    timer.stop()
    clock.run()
    assert seen.count("done") == 1


def test_an_error_goes_to_its_handler_or_is_raised():
    clock, errors = FakeClock(), []
    run_in_slices((1 / 0 for _ in "a"), Timer(clock), print, on_error=errors.append)
    clock.run()
    assert [type(error) for error in errors] == [ZeroDivisionError]
    run_in_slices((1 / 0 for _ in "a"), Timer(clock), print)
    with pytest.raises(ZeroDivisionError):
        clock.run()
