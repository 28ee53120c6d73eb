"""axe-core, which looks for faults of accessibility."""

from pathlib import Path

from tests.browser.chromium import missing

AXE = Path(__file__).parents[2] / ".ci/node_modules/axe-core/axe.min.js"


def axe_report(page, selector):
    if not AXE.exists():
        missing("no axe-core: run npm install --prefix .ci")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate("(selector) => axe.run(selector)", selector)
