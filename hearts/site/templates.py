"""Fills in the HTML templates, and writes their content security policies."""

import base64
import re
from hashlib import sha256


def filled(template: str, **parts: str) -> str:
    """Replace each `{{name}}`. What goes in is not searched again."""
    return re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], template)


def unindented(text: str) -> str:
    return "\n".join(filter(None, map(str.strip, text.splitlines())))


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(sha256(data).digest()).decode()


def policy(**sources: str) -> str:
    """A content security policy that allows nothing but `sources`, given as `script="'self'"`."""
    allowed = "".join(f"{kind}-src {value}; " for kind, value in sources.items())
    return f"default-src 'none'; {allowed}base-uri 'none'; form-action 'none'"
