"""How training changes as it goes. Nothing here depends on when it stops, so any run can go on.

A run that only ever slows down stalls. So after its first cycle it heats up again at the start of
each, and cools to the end, which is where to stop.
"""

from hearts.training.simulator import LossSettings

FIRST_CYCLE = 32_000_000  # deals
DEALS_PER_CYCLE = 13_333_334
DEALS_PER_PAST_SELF = 512_000
PAST_SELVES = 4
# One shard in this many seats a past self in two of the four seats.
SHARDS_PER_PAST_SHARD = 8
REHEARSAL_WEIGHT = 3.0


def shards_per_step(deals: int) -> int:
    """The size of a batch. Small ones learn the basics sooner; large ones see through luck."""
    if deals < 512_000:
        return 4
    if deals < 3_072_000:
        return 8
    return 16 if deals < 24_320_000 else 32


def rehearsed_shards(deals: int) -> int:
    """How many shards of a batch hold the standard game to the self that began the cycle."""
    return 0 if deals < FIRST_CYCLE else 3


def starts_cycle(deals: int, step_deals: int) -> bool:
    """Whether the step that has just brought a run to `deals` ended a cycle."""
    return deals >= FIRST_CYCLE and _into_cycle(deals) < step_deals


def learning_rate(deals: int) -> float:
    if deals < FIRST_CYCLE:
        return 1.5e-3 / float((1 + deals / 1_000_000) ** 0.5)
    return 2e-5 + 3.3e-4 * _heat(deals)


def lesson(deals: int) -> LossSettings:
    return LossSettings(
        trace_decay=0.88,
        entropy_bonus=_entropy_bonus(deals),
        guess_weight=0.25,
        # Points teach card play quickly. Later, near a game's end, winning must outweigh them.
        late_discount=0.0 if deals < 2_560_000 else 0.7,
    )


def averaging_rate(deals: int, step_deals: int) -> float:
    """A step's share in the running average that ships, which cancels the noise of steps."""
    return min(1.0, step_deals / min(deals / 12, 1_200_000))


def _entropy_bonus(deals: int) -> float:
    if deals < FIRST_CYCLE:
        return 0.004 + 0.04 / (1 + deals / 2_000_000)
    return 0.002 + 0.005 * _heat(deals)


def _heat(deals: int) -> float:
    return 1 - _into_cycle(deals) / DEALS_PER_CYCLE


def _into_cycle(deals: int) -> int:
    return (deals - FIRST_CYCLE) % DEALS_PER_CYCLE
