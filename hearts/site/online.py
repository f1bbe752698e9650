"""What online play adds to a site: its brokers and its scripts."""

from collections.abc import Sequence

from hearts.site.files import Files


def checked_relays(given: Sequence[str] | None) -> tuple[str, ...]:
    """The brokers for the `--relay` values; none builds a site without online play."""
    return tuple(url for url in given or () if url != "none")


def policy_sources(relays: Sequence[str]) -> str:
    """What the page's `connect-src` must allow."""
    return " ".join(relays)


def online_assets() -> Files:
    """Files that are fetched only when someone goes online, by plain name."""
    return {}


def online_licences() -> Files:
    return {}
