"""The icons that only online play uses."""

from page.dom import Element, svg

_PATHS = {
    "smile": "M12 21a9 9 0 100-18 9 9 0 000 18zM8 14a4.5 4.5 0 008 0M9 9.5v.5M15 9.5v.5",
    "robot": "M7 8h10q3 0 3 3v6q0 3-3 3H7q-3 0-3-3v-6q0-3 3-3zM12 8V4M9 13v2M15 13v2",
    "copy": "M9 9h11v11H9zM4 15V4h11",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v7a1 1 0 001 1h12a1 1 0 001-1v-7",
    "code": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h.1M18 20h2v-2",
    "move": "M8 20V5M4 9l4-4 4 4M16 4v15M12 15l4 4 4-4",
    "fair": "M12 3l8 3v6c0 4-3 8-8 9-5-1-8-5-8-9V6zM8.5 12l2.5 2.5 4.5-5",
    "partly": "M12 3l8 3v6c0 4-3 8-8 9-5-1-8-5-8-9V6zM9 12h6",
    "failed": "M12 3l10 17H2zM12 10v4M12 17v.1",
}


def glyph(name: str) -> Element:
    path = svg("path", d=_PATHS[name])
    return svg("svg", path, class_="glyph", viewBox="0 0 24 24", aria_hidden="true")
