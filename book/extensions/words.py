"""The words around the book's boards and code cells."""

from lib2048.language import say, sentence

# What the theme leaves in English.
THEME_WORDS = (
    sentence("Color mode"),
    sentence("Main"),
    sentence("Page"),
    sentence("Search..."),
    sentence("System Settings"),
    sentence("Toggle primary sidebar"),
    sentence("Toggle secondary sidebar"),
)


def labels() -> dict[str, str]:
    """Return the words that the scripts use."""
    return {
        "loading": say("Loading Python… You can start: your keys are kept."),
        "starting": say("Loading Python…"),
        "running": say("Running…"),
        "waiting": say("Waiting for another code cell to end…"),
        "stopped": say("Stopped. Your code is as you left it."),
        "offline": say("Python could not be fetched. Check your connection."),
        "missing": say(
            "Reload the page, in case the book has been published again. Python needs "
            "this file, which the site doesn't have:"
        ),
        "mistyped": say(
            "Python can't start, since the site doesn't serve this file as JavaScript:"
        ),
        "failed": say("Python has stopped, and your code is as you left it. It said:"),
        "tooDeep": say(
            "A function kept calling itself, until Python itself stopped. Your code is "
            "as you left it: mend it, and run it again."
        ),
        "gone": say("Python was stopped. Run this code cell again to play."),
        "notKept": say("This browser can't store your work, so a reload will lose it."),
        "passing": say(
            "This game lasts until you leave the page. To keep one, give play an "
            "autosave name."
        ),
        "unkept": say("This game is not saved: it lasts until you leave the page."),
        "caution": say(
            "A browser may delete your work, as Safari does after a week away. A "
            "download is the safe copy."
        ),
        "followed": say("This code was changed in another tab, and is up to date."),
        "editor": say(
            "Python code. Shift+Enter runs it, Tab indents, and Escape leaves it."
        ),
        "edit": say("Edit"),
        "run": say("Run"),
        "check": say("Check"),
        "stop": say("Stop"),
        "reset": say("Reset"),
        "unreset": say("Undo reset"),
        "edited": say("Edited"),
        "passed": say("Passed"),
        "stale": say("From before your change:"),
        "goThere": say("Go to it"),
        "download": say("Download"),
        "progress": say("exercises passed"),
        "pack": say("Download all my work"),
        "export": say("Download my2048.py"),
        "load": say("Load my work…"),
        "clash": say("This browser has other work than the file in these places:"),
        "ours": say("In this browser:"),
        "theirs": say("In the file:"),
        "game": say("A game, with the score"),
        "keep": say("Keep this browser's"),
        "replace": say("Take the file's"),
        "checking": say("Checking your answers…"),
        "loaded": say("Loaded. Code cells and games that were brought in:"),
    }
