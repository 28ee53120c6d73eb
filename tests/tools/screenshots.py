"""Take the README's picture of a chapter in the real JupyterLab."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.serving import running_lab

CHAPTER = "03_move_row.ipynb"
IMAGE = Path(__file__).parents[2] / "book" / "images" / "chapter.png"


def photograph(page, server):
    page.goto(f"{server.url}lab/tree/{CHAPTER}?token={server.token}")
    page.get_by_text("| Idle").wait_for()
    page.locator(".jp-OutputArea img").first.wait_for()
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    page.screenshot(path=IMAGE)


def main():
    with (
        TemporaryDirectory() as folder,
        running_lab([sys.executable, "-m", "lib2048"], Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_page(viewport={"width": 1200, "height": 800})
        photograph(page, server)
    print(f"Wrote {IMAGE}")


if __name__ == "__main__":
    main()
