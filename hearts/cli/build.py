"""`hearts build`: write the static site to a folder."""

import argparse
import re
from pathlib import Path

from hearts.game.errors import quoted
from hearts.site.assemble import assemble
from hearts.site.files import BuildError
from hearts.site.online import DEFAULT_LOBBY, checked_lobby, checked_relays
from hearts.site.output import check_folder, write_site
from hearts.site.sharing import checked_address


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default="_site", metavar="DIR", help="default: _site")
    parser.add_argument(
        "--address",
        metavar="URL",
        help="where the site will be, so that links to it show a picture",
    )
    parser.add_argument(
        "--storage",
        default="",
        metavar="NAME",
        help="file players' games under this name, for a host that changes the site's path",
    )
    add_online_options(parser)
    parser.epilog = "To play at once: python build.py --serve, or hearts serve."


def add_online_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--relay",
        action="append",
        metavar="URL",
        help="a broker for online play, in place of the defaults; repeat for more, or say none",
    )
    parser.add_argument(
        "--lobby",
        default=DEFAULT_LOBBY,
        metavar="NAME",
        help="give Play now a queue of its own, as for a club; or say none, to leave it out",
    )


def run(args: argparse.Namespace) -> int:
    check_folder(args.out)
    if not re.fullmatch(r"[\w.-]{0,64}", args.storage):
        wanted = "use up to 64 letters, digits, dots and hyphens"
        raise BuildError(f"--storage {quoted(args.storage)}: {wanted}")
    relays, address = checked_relays(args.relay), checked_address(args.address)
    site = assemble(relays, address, args.storage, checked_lobby(args.lobby))
    write_site(site, args.out)
    print(f"Built the site in {args.out}")
    return 0
