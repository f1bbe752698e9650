"""What programs written against a release depend on. The same code describes every release."""

import json
import re
import subprocess
import sys
from pathlib import Path

RELEASES = sorted(path for path in Path(__file__).parent.iterdir() if path.name.isdecimal())
FIRST, SECOND = RELEASES[:2]


def pinned(release, name):
    return json.loads((release / name).read_text(encoding="utf-8"))


def run(arguments, given, folder, root):
    """A command's exit status and output."""
    done = subprocess.run(
        [sys.executable, "-m", "hearts", *(a.replace("{release}", str(folder)) for a in arguments)],
        input=given,
        capture_output=True,
        encoding="utf-8",
        cwd=root,
    )
    return done.returncode, done.stdout


def flags(text):
    return sorted(set(re.findall(r"(?<![\w-])--[a-z-]+", text)))
