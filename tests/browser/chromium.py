"""Find and start the machine's own Chromium."""

import os
import shutil

import pytest

# The shell draws no window of its own, and so is quicker.
NAMES = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
]
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
]


def find_chromium():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else NAMES
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, path=None):
    return playwright.chromium.launch(
        executable_path=path or find_chromium(), args=QUIET
    )


def missing(reason):
    """Skip a test that lacks a tool. In CI, where every tool is installed, fail it."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
