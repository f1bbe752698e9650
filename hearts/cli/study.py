"""`hearts study`: check a study, and print the fragment of its link."""

import argparse

from hearts.game.errors import within
from hearts.library.files import read_text
from hearts.records import study_link
from hearts.records.study import Study


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a study; - for standard input")


def run(args: argparse.Namespace) -> int:
    text = read_text(args.file)
    with within("in_file", name=args.file):
        link = study_link.encode(Study.from_file(text.encode(errors="replace")))
    print(study_link.START + link)
    return 0
