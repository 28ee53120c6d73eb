"""The `lib2048` command: `lab` opens the tutorial, and `book` builds it as HTML."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from io import TextIOWrapper

from lib2048.command.book import build_book
from lib2048.command.errors import CommandError
from lib2048.command.lab import open_lab, split_arguments
from lib2048.command.serve import DEFAULT_PORT, open_server, serve_until_stopped
from lib2048.command.tutorial import DEFAULT_FOLDER
from lib2048.language import ENGLISH, as_language, languages
from lib2048.validation import expanded


def make_parser() -> ArgumentParser:
    """Return the parser of our own arguments."""
    parser = ArgumentParser(
        prog="lib2048", description="Learn program design by building 2048."
    )
    commands = parser.add_subparsers(dest="command", required=True)

    lab = commands.add_parser(
        "lab",
        help="open your own copy of the chapters in JupyterLab",
        description="Copy the chapters that DIR lacks, and open it in JupyterLab.",
        epilog="Any other option goes to JupyterLab, such as --port 8899.",
    )
    lab.add_argument(
        "folder",
        nargs="?",
        metavar="DIR",
        help="where your copy lives (default: the one that you are in, or else "
        f"{DEFAULT_FOLDER}, with -LANG if given)",
    )
    lab.add_argument(
        "--lang",
        help=f"the language of a new copy: {', '.join(languages())} "
        f"(default: {ENGLISH})",
    )

    book = commands.add_parser(
        "book",
        help="build the chapters as a static website",
        description="Build the chapters as a static website.",
    )
    book.add_argument(
        "--output",
        default="2048-book",
        metavar="DIR",
        help="a new or empty folder, or an earlier book (default: %(default)s)",
    )
    book.add_argument(
        "--serve",
        action="store_true",
        help="then serve it on 127.0.0.1 and open it, with a live board and exercises",
    )
    book.add_argument(
        "--port",
        type=int,
        default=DEFAULT_PORT,
        help="the port for --serve (default: %(default)s)",
    )
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    """Run the command that the arguments name, by default those of this process."""
    if isinstance(sys.stdout, TextIOWrapper):
        # A folder's name may have characters that the output's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    ours = list(sys.argv[1:] if arguments is None else arguments)
    for_jupyter: list[str] = []
    if ours[:1] == ["lab"]:
        ours, for_jupyter = split_arguments(ours)
    options = make_parser().parse_args(ours)
    try:
        if options.command == "lab":
            folder = options.folder and expanded(options.folder)
            open_lab(folder, options.lang and as_language(options.lang), for_jupyter)
        elif options.serve:
            output = expanded(options.output)
            with open_server(output, options.port) as server:
                build_book(output)
                serve_until_stopped(server)
        else:
            build_book(expanded(options.output))
    except (CommandError, OSError, ValueError) as error:
        sys.exit(f"lib2048 {options.command}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)  # What a shell reports for Ctrl+C.
