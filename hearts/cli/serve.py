"""`hearts serve`: build the site, serve it on this machine and open it."""

import argparse
import contextlib
import threading
import webbrowser
from pathlib import Path

from hearts.cli.build import add_online_options
from hearts.library.served import ServedRobot
from hearts.site.assemble import assemble
from hearts.site.online import checked_lobby, checked_relays
from hearts.site.output import check_folder, write_site
from hearts.site.server import SiteServer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=8000, metavar="N", help="default: 8000; 0 picks a free one"
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")
    parser.add_argument("--out", type=Path, metavar="DIR", help="also write the site to a folder")
    parser.add_argument("--robot", metavar="FILE", help="seat this robot file on your left")
    add_online_options(parser)


def run(args: argparse.Namespace) -> int:
    relays, lobby = checked_relays(args.relay), checked_lobby(args.lobby)
    if args.out:
        check_folder(args.out)
    robot = None if args.robot is None else ServedRobot(args.robot)
    with SiteServer(args.port) as server:
        server.robot = robot.answer if robot else None
        address = server.address + (f"#/robot/{robot.name}" if robot else "")
        server.files = assemble(relays, lobby=lobby)
        if args.out:
            write_site(server.files, args.out)
        print(f"Hearts is at {address} (Ctrl+C stops it)", flush=True)
        if not args.no_open:
            # A text-mode browser would block here before anything was served.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0
