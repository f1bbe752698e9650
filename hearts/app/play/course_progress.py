"""Which lessons the player has finished. The home screen asks before the course is fetched."""

from hearts.app.core.context import Context

ORDER = (
    *("tricks", "points", "duck", "shed", "exit", "pass", "void", "flush", "queen"),
    *("count", "passed", "stop", "moon", "leader", "last"),
)


def finished_lessons(context: Context) -> list[str]:
    known = context.keeper.results["answers"].values()
    return [name for name in ORDER if f"lesson:{name}" in known]


def next_lesson(context: Context, after: str = "") -> str:
    """Name the first unfinished lesson, looking past `after` first; "" if there is none."""
    start, finished = ORDER.index(after) if after in ORDER else 0, finished_lessons(context)
    return next((name for name in ORDER[start:] + ORDER[:start] if name not in finished), "")


def finish_lesson(context: Context, name: str) -> None:
    context.keeper.results["answers"].add({f"lesson:{name}": True})
