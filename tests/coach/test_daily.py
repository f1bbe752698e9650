import datetime

from hearts.coach import daily
from hearts.storage.progress import Ledger
from hearts.storage.store import BufferedStore, MemoryStore
from hearts.words.daily import share_text

DAY = daily.Day([0, 13, 4, 26], [3, 13, 0, 26])


def test_the_calendar_agrees_with_the_standard_library():
    for offset in range(1500):
        date = datetime.date(2097, 6, 1) + datetime.timedelta(offset)
        assert daily.day_before(str(date)) == str(date - datetime.timedelta(1))
    assert daily.days_in_month(2028, 2) == daily.days_in_month(2000, 2) == 29


def test_a_streak_survives_until_today_is_over():
    days = dict.fromkeys(["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"], DAY)
    assert [daily.streak(days, f"2027-01-0{day}") for day in (1, 2, 3)] == [3, 3, 0]


def test_the_shared_result_spoils_nothing():
    assert (
        share_text(DAY, "2027-01-01", 3)
        == "Hearts daily deal, 2027-01-01\n🟢⬜🔺⬜ 1 over par\nStreak: 3"
    )


def test_a_days_first_result_stands_and_damaged_ones_are_ignored():
    ledger = Ledger(BufferedStore(MemoryStore()), "daily")
    ledger.add({"2027-01-01": DAY._asdict()})
    ledger.add({"2027-01-01": {"scores": [0] * 4, "par": [9] * 4}, "2027-01-02": {"scores": "x"}})
    assert daily.read_days(ledger.values()) == {"2027-01-01": DAY}
