"""The Chinese edition of the book."""

import pytest
from playwright.sync_api import expect

from lib2048 import Game
from tests.browser.board import Board
from tests.browser.site import exercise, watch


@pytest.mark.slow
def test_play_fail_an_exercise_and_search(page, served):
    problems = watch(page, served)
    page.goto(served + "zh/")
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
    board = Board(page)
    board.stage.click()
    board.play(Game(seed=1), "left", "down")
    expect(board["new"]).to_have_text("新游戏")
    expect(board.root.get_by_role("status")).to_contain_text("得分")

    page.goto(served + "zh/02_merge.html")
    report = exercise(page, "merge").run('check("merge", lambda row: row)')
    expect(report).to_contain_text("合并")

    page.goto(served + "zh/search.html?q=合并")
    expect(page.locator("ul.search a[href^='02_merge']").first).to_be_visible()
    assert problems == []


@pytest.mark.slow
def test_the_switch_leads_to_the_same_page(page, served):
    for name in ("extras/strategies.html", "api.html"):
        page.goto(served + name)
        expect(page.get_by_role("link", name="简体中文")).to_be_in_viewport(ratio=1)
        page.get_by_role("link", name="简体中文").click()
        expect(page).to_have_url(f"{served}zh/{name}")
        page.get_by_role("link", name="English").click()
        expect(page).to_have_url(served + name)
