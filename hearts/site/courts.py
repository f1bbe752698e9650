"""The twelve court figures, lifted out of the React components of the pinned card art."""

import re
from xml.etree import ElementTree

from hearts.site.files import BuildError
from hearts.site.packages import COURT_ART, package_files

_TOKEN = re.compile(r'"[^"]*"|createElement\("(\w+)"|(\w+): ("[^"]*"|[-\d.]+)|([()])')
_KEBAB_CASE = {"strokeWidth", "strokeLinecap", "strokeLinejoin", "strokeMiterlimit"}
_FIGURE_WIDTH = "164.8"  # the layers of the figure; the narrower parts are indices and pips
_INKS = {"red": "#c8202f", "#44F": "#27458f", "#FC4": "#f0bd45"}


def court_figure(code: str) -> str:
    """An SVG of the double-headed figure alone, placed on a 240 × 336 card."""
    source = package_files(COURT_ART)["dist/index.esm.js"].decode()
    found = re.search(rf"const Svg{code[1]}{code[0]} = .*?\n}};", source, re.DOTALL)
    card = _parse(found[0] if found else "")
    layers = [use for use in card.findall("use") if use.get("width") == _FIGURE_WIDTH]
    definitions = card.find("defs")
    if not layers or definitions is None:
        raise BuildError(f"the card art has no figure for {code}")
    figure = ElementTree.Element(
        "svg", xmlns="http://www.w3.org/2000/svg", viewBox="-120 -168 240 336", fill="#1b1d24"
    )
    figure.append(definitions)
    ElementTree.SubElement(figure, "g", transform="scale(1.1)").extend(layers)
    return re.sub(r"\w-\w_svg__", "", ElementTree.tostring(figure, encoding="unicode"))


def _parse(component: str) -> ElementTree.Element:
    root = ElementTree.Element("svg")
    # The element that each open bracket belongs to.
    stack = [root]
    for tag, name, value, bracket in _TOKEN.findall(component):
        if tag:
            stack.append(root if tag == "svg" else ElementTree.SubElement(stack[-1], tag))
        elif bracket == "(":
            stack.append(stack[-1])
        elif bracket == ")":
            stack.pop()
        elif name:
            if name in _KEBAB_CASE:
                name = re.sub("[A-Z]", lambda capital: f"-{capital[0].lower()}", name)
            value = value.strip('"')
            stack[-1].set("href" if name == "xlinkHref" else name, _INKS.get(value, value))
    return root
