"""Serve a built book under a sub-path, and watch what its pages ask for."""

import contextlib
import re
from threading import Thread

from lib2048.command.serve import open_server

SUB_PATH = "sub/path"


@contextlib.contextmanager
def serving(book):
    """Yield the address of a book that was built in a folder ending in `SUB_PATH`."""
    with open_server(book.parent.parent, 0) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{SUB_PATH}/"
        finally:
            server.shutdown()


def watch(page, address):
    """Return a list that collects errors, and the outside requests that it blocks."""
    problems = []

    def block(route):
        problems.append(f"outside request: {route.request.url}")
        route.abort()

    def hear(message):
        if message.type == "error":
            problems.append(f"{page.url}: {message.text}")

    page.context.route(re.compile(f"^(?!{re.escape(address)})"), block)
    page.on("console", hear)
    page.on("pageerror", lambda error: problems.append(f"{page.url}: {error}"))
    return problems


class Exercise:
    """An exercise on a page of the book."""

    def __init__(self, page, name):
        self.root = page.locator(f"[data-exercise={name}]")
        self.output = self.root.locator(".live-output")
        self.root.scroll_into_view_if_needed()
        self.editor = self.root.locator(".ace_editor")
        self.editor.wait_for()

    def __getitem__(self, name):
        return self.root.locator(f"button[data-name={name}]")

    def code(self):
        return self.editor.evaluate("(host) => ace.edit(host).getValue()")

    def check(self, code):
        self.editor.evaluate("(host, code) => ace.edit(host).setValue(code)", code)
        self["check"].click()
        return self.output
