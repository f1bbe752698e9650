"""`hearts serve`: build the site, serve it on this machine and open it."""

import argparse
import contextlib
import threading
import webbrowser
from pathlib import Path

from hearts.cli.build import add_relay_option
from hearts.site.assemble import assemble
from hearts.site.online import checked_relays
from hearts.site.output import check_folder, write_site
from hearts.site.server import SiteServer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=8000, metavar="N", help="default: 8000; 0 picks a free one"
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")
    parser.add_argument("--out", type=Path, metavar="DIR", help="also write the site to a folder")
    add_relay_option(parser)


def run(args: argparse.Namespace) -> int:
    relays = checked_relays(args.relay)
    if args.out:
        check_folder(args.out)
    with SiteServer(args.port) as server:
        server.files = assemble(relays)
        if args.out:
            write_site(server.files, args.out)
        print(f"Hearts is at {server.address} (Ctrl+C stops it)", flush=True)
        if not args.no_open:
            # A text-mode browser would block here before anything was served.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0
