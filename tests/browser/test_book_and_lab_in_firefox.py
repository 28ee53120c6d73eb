"""A game in JupyterLab and one in the book. Playwright can't drive Firefox itself."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from lib2048 import DIRECTIONS, Game
from tests.browser.board import READ_TILES
from tests.browser.chromium import missing
from tests.browser.jupyter import IDLE, IMPORTS

pytestmark = pytest.mark.slow


@pytest.fixture
def firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver")
    if not program or not driver:
        missing("no Firefox: install it, and geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        browser.set_window_size(1200, 1200)
        yield browser


def play_to_the_end(firefox, game):
    wait = WebDriverWait(firefox, 90)
    root = wait.until(lambda _: firefox.find_element(By.CLASS_NAME, "g2048"))
    root.find_element(By.CLASS_NAME, "g2048-stage").click()
    keys = webdriver.ActionChains(firefox)
    while not game.over:
        for direction in DIRECTIONS:
            game.move(direction)
            keys.send_keys(getattr(Keys, direction.upper()))
    keys.perform()
    wait.until(lambda _: "Game over" in root.text)
    tiles = firefox.execute_script(f"return ({READ_TILES})(arguments[0])", root)
    score = root.find_element(By.CSS_SELECTOR, "[data-name=score]").text
    assert (tuple(map(tuple, tiles)), score) == (game.board, str(game.score))


def test_a_game_in_jupyterlab(firefox, jupyter):
    name = jupyter.write(f"{IMPORTS}\nplay(seed=5)")
    firefox.get(jupyter.url(f"lab/workspaces/firefox/tree/{name}"))
    WebDriverWait(firefox, 90).until(lambda _: firefox.execute_script(f"return {IDLE}"))
    firefox.execute_script("jupyterapp.commands.execute('notebook:run-all-cells')")
    play_to_the_end(firefox, Game(seed=5))


def test_a_game_in_the_book(firefox, served):
    firefox.get(served)
    play_to_the_end(firefox, Game(seed=1))
