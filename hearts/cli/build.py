"""`hearts build`: write the static site to a folder."""

import argparse
from pathlib import Path

from hearts.site.assemble import assemble
from hearts.site.output import check_folder, write_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default="_site", metavar="DIR", help="default: _site")
    parser.epilog = "To play at once: python build.py --serve, or hearts serve."


def run(args: argparse.Namespace) -> int:
    check_folder(args.out)
    write_site(assemble(), args.out)
    print(f"Built the site in {args.out}")
    return 0
