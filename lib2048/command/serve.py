"""Serve a built book to this machine alone."""

import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from lib2048.command.errors import CommandError

# A browser keeps games and answers by address, so the port shouldn't change by itself.
DEFAULT_PORT = 8048


class BookHandler(SimpleHTTPRequestHandler):
    """Serves files quietly, and doesn't trust the system to know the types of code."""

    extensions_map = SimpleHTTPRequestHandler.extensions_map | {
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def log_message(self, format: str, *arguments: object) -> None:
        pass


def open_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """Return a server for the folder, which holds its port but isn't yet serving."""
    handler = partial(BookHandler, directory=str(folder))
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), handler)
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"can't serve on port {port} ({error}): choose another with --port"
        ) from None


def serve_until_stopped(server: ThreadingHTTPServer) -> None:
    """Open the book in a browser, and serve it until Ctrl+C."""
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"Serving it at {address} (Ctrl+C stops)", flush=True)
    webbrowser.open(address)
    server.serve_forever()
