"""Read and drive a world, and play the three games, in Jupyter or in the book."""

from pathlib import Path

from playwright.sync_api import expect

GAMES = Path(__file__).parents[1] / "worlds"
COUNTER = """from lib2048.images import text
from lib2048.widgets import big_bang
def on_tick(n):
    {body}
    return n + 1
world = big_bang(0, to_draw=lambda n: text(n, 30, "navy"), on_tick=on_tick, tick=0.05,
    on_key=lambda n, key: n + 1000 * len(key), keys=["space", "double", "up"])
world"""


class World:
    def __init__(self, area):
        self.root = area.locator(".g2048-world").first
        self.page, self.picture = self.root.page, self.root.locator("svg")
        self.banner = self.root.locator(".g2048-banner")
        self.fault = self.root.locator(".g2048-fault")
        self.words = self.picture.locator("title")
        expect(self.picture).to_be_visible()

    def __getitem__(self, name):
        return self.root.locator(f"[data-name={name}]")

    def number(self):
        return int(self.words.text_content())

    def reach(self, number):
        self.page.wait_for_function(
            "([root, n]) => root.querySelector('title').textContent >= n",
            arg=[self.root.element_handle(), number],
        )

    def stands_still(self):
        self.page.wait_for_timeout(500)
        before = self.words.text_content()
        self.page.wait_for_timeout(400)
        return self.words.text_content() == before

    def spot(self, x, y):
        """Return where a point of the picture is on the page."""
        self.root.locator(".g2048-screen").scroll_into_view_if_needed()
        return self.root.evaluate(
            """(root, [x, y]) => {
                const matrix = root.querySelector("svg").getScreenCTM();
                const spot = new DOMPoint(x, y).matrixTransform(matrix);
                return [spot.x, spot.y];
            }""",
            [x, y],
        )

    def click(self, x, y):
        self.page.mouse.click(*self.spot(x, y))
        self.page.wait_for_timeout(50)  # Taking the focus may scroll it.

    def swipe(self, dx, dy):
        x, y = self.spot(150, 150)
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + dx, y + dy)
        self.page.mouse.up()


def source_of(game):
    return (GAMES / f"{game}.py").read_text(encoding="utf-8") + "world"


def snake(world):
    assert world.stands_still()
    world.click(100, 100)
    expect(world.words).to_contain_text("Length 3")
    world.swipe(0, 60)
    expect(world.banner).to_contain_text("The end.")
    heights = world.picture.locator("[fill=darkgreen]").evaluate_all(
        "all => all.map(it => it.y.baseVal.value)"
    )
    assert max(heights) > 350  # It left by the bottom.
    world["again"].click()
    world.page.keyboard.press("ArrowUp")
    expect(world.banner).to_be_hidden()
    expect(world.banner).to_contain_text("The end.")


def connect_four(world):
    for column in (6, 0, 6, 0, 6, 1, 6):
        world.click(60 * column + 56, 100)
    expect(world.words).to_contain_text("red wins")
    expect(world.words).to_contain_text("3 gold circles")
    world["again"].click()
    expect(world.words).to_contain_text("42 white circles")


def minesweeper(world):
    world.click(20, 20)
    expect(world.words).to_contain_text("whitesmoke")
    world.page.keyboard.press("f")
    world.click(4 * 44 + 3, 4 * 44 + 41)
    expect(world.words).to_contain_text("⚑")
    expect(world.words).to_contain_text("flagging")
    world["key-flag"].click()
    world.click(8 * 44 + 20, 20)
    expect(world.words).to_contain_text("💣")
    expect(world.banner).to_contain_text("The end.")


PLAYS = {it.__name__: it for it in (snake, connect_four, minesweeper)}


def keys_and_the_clock(show):
    """The clock runs only with the focus, and no key gets past the world."""
    world = World(show(COUNTER.format(body="pass")))
    assert world.stands_still() and world.number() == 0
    world.picture.locator("..").click()
    world.reach(3)
    for key in ("Space", "d", "d", "x", "ArrowUp", "ArrowLeft"):
        world.page.keyboard.press(key)
    world.reach(19_000)
    world.page.keyboard.press("Escape")
    assert world.stands_still() and world.number() // 1000 == 19


def a_slow_world_gets_no_backlog(show):
    slow = "import time; t = time.time()\n    while time.time() < t + 0.25: pass"
    world = World(show(COUNTER.format(body=slow)))
    world.picture.locator("..").click()
    world.reach(6)
    world.page.keyboard.press("Escape")
    number = world.number()
    world.page.wait_for_timeout(1500)
    assert world.number() <= number + 2


def a_fault_stops_the_clock_until_it_is_started(show):
    world = World(show(COUNTER.format(body="while n == 3: pass")))
    world.picture.locator("..").click()
    words = "in on_tick: while n == 3: pass"
    expect(world.fault).to_contain_text(words, timeout=90_000)  # as on a slow machine
    assert world.stands_still() and world.number() == 3
    world["again"].click()
    expect(world.fault).to_be_empty()
    world.page.keyboard.press("Space")
    world.reach(5005)


PROMISES = [
    keys_and_the_clock,
    a_slow_world_gets_no_backlog,
    a_fault_stops_the_clock_until_it_is_started,
]
