"""Build the static site; with --serve, also serve it and open it. See --help."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this is the message for an older Python
    sys.exit("Hearts needs Python 3.11 or later; this is " + sys.version.split()[0])

from hearts.cli import main

if __name__ == "__main__":
    if __spec__ is not None:
        # `python -m build` finds this file before the packaging tool of that name.
        sys.exit("This build.py makes the web site. To make a wheel, run pyproject-build.")
    words = sys.argv[1:]
    command = "serve" if "--serve" in words else "build"
    sys.exit(main([command, *(word for word in words if word != "--serve")]))
