"""What a player sees, hears and does, in JupyterLab."""

import pytest
from playwright.sync_api import expect

from lib2048 import Game
from tests.browser.axe import axe_report
from tests.browser.board import Board, start
from tests.browser.jupyter import shared_notebook

pytestmark = pytest.mark.slow

PAIR = "2 . 2 / 8 . . / . . 4"
NEARLY_WON = "1024 1024 . / . . . / . . ."
# Keep every animation of a board, paused, and count the tones that are played.
SPIES = """() => {
    const {animate} = Element.prototype, {start} = OscillatorNode.prototype;
    Element.prototype.animate = function (...options) {
        const animation = animate.apply(this, options);
        if (window.animations && this.closest(".g2048")) {
            animation.pause();
            animations.push(animation);
        }
        return animation;
    };
    OscillatorNode.prototype.start = function () {
        tones.push(this.frequency.value);
        start.call(this);
    };
}"""
# Where the tiles are seen at a moment: number, row, column, and width in cells.
SEEN_AT = """(root, milliseconds) => {
    for (const animation of animations) animation.currentTime = milliseconds;
    const [first, second] = [...root.querySelector(".g2048-layer").children]
        .map((cell) => cell.getBoundingClientRect());
    const middle = (box) => [box.y + box.height / 2, box.x + box.width / 2];
    const round = (number) => Math.round(number * 10) / 10 + 0;
    return [...root.querySelectorAll(".g2048-tile, .g2048-ghost")]
        .filter((tile) => getComputedStyle(tile).opacity > 0)
        .map((tile) => [Number(tile.textContent), tile.getBoundingClientRect()])
        .filter(([, box]) => box.width > 0)
        .map(([number, box]) => [
            number,
            ...middle(box).map((at, axis) =>
                round((at - middle(first)[axis]) / (second.x - first.x))),
            round(box.width / first.width),
        ]);
}"""
OVERFLOWING = """(root) => [...root.querySelectorAll(".g2048-tile, button, b")]
    .filter((part) => part.checkVisibility())
    .filter((part) => {
        const range = document.createRange();
        range.selectNodeContents(part);
        const [text, box] = [range, part].map((it) => it.getBoundingClientRect());
        const page = root.closest(".jp-OutputArea").getBoundingClientRect();
        return text.width > box.width || box.right > Math.min(page.right, innerWidth);
    })
    .map((part) => part.textContent)"""


@pytest.fixture(scope="module")
def opened(browser, jupyter_server):
    with shared_notebook(browser, jupyter_server, has_touch=True) as notebook:
        notebook.page.evaluate(SPIES)
        yield notebook


@pytest.fixture
def notebook(opened):
    opened.clear()
    opened.page.emulate_media(reduced_motion="no-preference")
    opened.page.evaluate("localStorage.clear(); animations = null; tones = []")
    return opened


def freeze_animations(board):
    board.page.evaluate("animations = []")


def seen_at(board, milliseconds):
    return sorted(map(tuple, board.root.evaluate(SEEN_AT, milliseconds)))


def at_rest(game):
    rows = enumerate(game.board)
    return sorted((t, r, c, 1) for r, row in rows for c, t in enumerate(row) if t)


def every_tile(size):
    tiles = [2 ** (index % 17 + 1) for index in range(size * size)]
    return [tiles[row * size : (row + 1) * size] for row in range(size)]


def test_tiles_slide_then_pop_and_never_hold_up_a_key(notebook):
    board, game = start(notebook, board=PAIR)
    before = at_rest(game)
    freeze_animations(board)
    board.play(game, "left")
    assert seen_at(board, 0) == before
    [(_, row, column, _)] = [tile for tile in seen_at(board, 35) if tile[0] == 4]
    assert row == 2 and 0 < column < 2
    popping = seen_at(board, 80)
    assert (4, 0, 0, 1.2) in popping and 0.5 in [width for *_, width in popping]
    assert seen_at(board, 101) == at_rest(game)

    seen_at(board, 35)
    board.play(game, "right")


def test_a_blocked_move_nudges_the_tiles(notebook):
    board, game = start(notebook, board="2 . . / 4 . . / . . .")
    freeze_animations(board)
    board.press("ArrowLeft")
    expect(board.root.locator(".g2048-help")).to_have_text("Nothing moves left.")
    assert all(column < 0 for _, _, column, _ in seen_at(board, 50))
    assert seen_at(board, 101) == at_rest(game)


def test_nothing_travels_when_motion_is_reduced(notebook):
    notebook.page.emulate_media(reduced_motion="reduce")
    board, game = start(notebook, board="2 . . / 4 . . / . . .")
    freeze_animations(board)
    board.press("ArrowLeft")
    expect(board.root.locator(".g2048-help")).to_have_text("Nothing moves left.")
    assert seen_at(board, 50) == at_rest(game)
    board.play(game, "right")
    assert seen_at(board, 0) == at_rest(game)


def test_it_says_click_to_play_until_it_has_the_focus(notebook):
    board = Board(notebook.enter("play()"))
    invitation = board.root.get_by_text("Click to play")
    expect(invitation).to_be_visible()
    board.stage.click()
    expect(invitation).to_be_hidden()


def test_undo_takes_back_the_score_but_not_the_best(notebook):
    board, game = start(notebook)
    board.play(game, *["left", "down"] * 3)
    board.press(*"u" * (game.move_count - 1))
    board["undo"].click()
    board.expect_game(Game(seed=1))
    assert board["best"].inner_text() == str(game.score) != "0"


def test_a_made_up_board_sets_no_best(notebook):
    board, game = start(notebook, board=NEARLY_WON)
    board.play(game, "left")
    expect(board["best"]).to_have_text("0")


@pytest.mark.parametrize(
    "leave_the_form",
    [
        lambda board: board.press("Escape"),
        lambda board: board["start"].dblclick(delay=60),
        lambda board: board["cancel"].dblclick(delay=60),
    ],
    ids=["Escape", "Start", "Cancel"],
)
def test_after_the_new_game_form_keys_are_still_the_boards(notebook, leave_the_form):
    board, _ = start(notebook)
    notebook.enter("6 * 7")
    before = notebook.sources()
    board["new"].click()
    leave_the_form(board)
    expect(board["start"]).to_be_hidden()
    expect(board.stage).to_be_focused()
    expect(board["autoplay"]).to_have_attribute("aria-pressed", "false")
    board.press("d", "d", "a")
    expect(board["moves"]).not_to_have_text("0")
    assert notebook.sources() == before


def test_no_banner_hides_click_to_play(notebook):
    board, game = start(notebook, board=NEARLY_WON)
    board.play(game, "left")
    board.press("Escape")
    expect(board.banner).to_be_visible()
    expect(board.root.get_by_text("Click to play")).to_be_visible()


def test_a_board_that_takes_the_focus_comes_wholly_into_view(notebook):
    board = Board(notebook.enter("print('\\n' * 90)\nplay()"))
    board["score"].evaluate("(score) => score.scrollIntoView({block: 'end'})")
    expect(board.stage).not_to_be_in_viewport(ratio=0.5)
    box = board["score"].bounding_box()
    board.page.mouse.click(box["x"] + 5, box["y"] + 5)
    expect(board.root).to_be_in_viewport(ratio=1)


def test_the_clock_starts_with_the_first_move(notebook):
    board, game = start(notebook, board=PAIR)
    expect(board["time"]).to_have_text("0:00")
    board.play(game, "left")
    expect(board["time"]).not_to_have_text("0:00")


def test_a_stray_click_or_key_loses_no_game(notebook):
    board, game = start(notebook, board=PAIR)
    board.play(game, "left")
    board["new"].dblclick()
    board["new"].click()
    expect(board.root.get_by_text("ends the game in progress")).to_be_visible()
    board.press("Enter", "n", "r")
    board["cancel"].click()
    board.play(game, "down")


def test_a_new_game_has_the_chosen_size(notebook):
    board, _ = start(notebook)
    sizes = board.root.get_by_label("Size")
    for size in (3, 8):
        board["new"].click()
        expect(sizes.locator("option")).to_have_text([f"{n}×{n}" for n in range(3, 9)])
        sizes.select_option(str(size))
        board["start"].click()
        expect(board.root.get_by_role("row")).to_have_count(size)
        expect(board.stage).to_be_focused()
    expect(notebook.enter("print(widget.game.board)")).to_have_text(str(board.tiles()))


def drag_mouse(page, x, y, dx, dy):
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + dx, y + dy, steps=2)
    page.mouse.up()


def drag_finger(page, x, y, dx, dy):
    session = page.context.new_cdp_session(page)
    for kind, points in [
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": x + dx, "y": y + dy}]),
        ("touchEnd", []),
    ]:
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.detach()


@pytest.mark.parametrize("drag", [drag_mouse, drag_finger])
def test_a_swipe_moves_and_a_slip_does_not(notebook, drag):
    board, game = start(notebook, board=PAIR)
    box = board.stage.bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    drag(board.page, *middle, 8, 0)
    swipes = {"left": (-80, 9), "down": (9, 80), "right": (300, 0), "up": (-9, -80)}
    for direction, distance in swipes.items():
        drag(board.page, *middle, *distance)
        assert game.move(direction)
        board.expect_game(game)


def test_there_is_sound_only_while_it_is_on(notebook):
    other = Board(notebook.enter("play()"))
    board, game = start(notebook, size=6)
    for direction, pressed, tones in [("left", "true", 0), ("right", "false", 1)]:
        board.play(game, direction)
        assert board.page.evaluate("tones.length") == tones
        board["sound"].click()
        expect(other["sound"]).to_have_attribute("aria-pressed", pressed)
    board.play(game, "left")
    assert board.page.evaluate("tones.length") == 1


def test_a_win_offers_to_keep_going(notebook):
    board, game = start(notebook, board=NEARLY_WON)
    board.play(game, "left")
    expect(board.banner).to_contain_text("You made 2048 and won.")
    expect(board.speech).to_contain_text("You made 2048 and won.")
    board["continue"].click()
    expect(board.banner).to_be_hidden()
    board.play(game, "down")
    expect(board.banner).to_be_hidden()


def test_a_last_move_that_wins_shows_both_below_the_tiles(notebook):
    board, game = start(notebook, board="1024 1024 / 8 16")
    board.play(game, "left")
    expect(board.banner).to_contain_text("won. Game over")
    expect(board["continue"]).to_be_hidden()
    stage = board.stage.bounding_box()
    assert board.banner.bounding_box()["y"] >= stage["y"] + stage["height"]


def tab_to(target):
    for _ in range(20):
        target.page.keyboard.press("Tab")
        if target.evaluate("(target) => target.matches(':focus')"):
            return
    pytest.fail(f"Tab does not reach {target}")


def test_the_keyboard_alone_is_enough(notebook):
    game = Game(board=NEARLY_WON, seed=1)
    board = Board(notebook.enter(f"play(Game(board={NEARLY_WON!r}, seed=1))"))
    notebook.cells.last.focus()
    tab_to(board.stage)
    board.play(game, "left")
    tab_to(board["continue"])
    board.press("Enter")
    expect(board.banner).to_be_hidden()
    tab_to(board["sound"])
    board.press("Space")
    expect(board["sound"]).to_have_attribute("aria-pressed", "true")
    board.press("Shift+Tab", "Enter", "ArrowDown", "Tab", "Enter")
    expect(board.root.get_by_role("row")).to_have_count(4)
    board.press("Escape")
    expect(notebook.cells.last).to_be_focused()


def test_a_screen_reader_gets_each_result_and_the_grid(notebook):
    board, game = start(notebook, board="2 . . / 4 . . / . . .")
    spoken = ""
    for _ in range(3):
        board.press("ArrowLeft")
        board.page.wait_for_function(
            "([speech, last]) => speech.textContent !== last",
            arg=[board.speech.element_handle(), spoken],
        )
        spoken = board.speech.text_content()
        assert spoken.strip() == "Nothing moves left."
    board.play(game, "right")
    expect(board.speech).to_contain_text("Moved right for 0 points. Score 0. New ")
    cells = board.root.get_by_role("table").get_by_role("cell")
    expect(cells).to_have_text([str(t or "empty") for row in game.board for t in row])


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_axe_finds_no_violation(notebook, theme):
    notebook.use_theme(theme)
    board, _ = start(notebook, board=every_tile(5))
    board["sound"].click()
    board, game = start(notebook, board=NEARLY_WON)
    board.play(game, "left")
    board["new"].click()
    notebook.enter("play(size=3)").locator(".g2048").wait_for()
    report = axe_report(notebook.page, ".g2048")
    assert report["violations"] == []
    assert "color-contrast" in [rule["id"] for rule in report["passes"]]


@pytest.mark.parametrize("width", [320, 1200])
def test_everything_fits(notebook, width):
    notebook.page.set_viewport_size({"width": width, "height": 1400})
    if notebook.page.evaluate("!jupyterapp.shell.leftCollapsed"):
        notebook.command("application:toggle-left-area")
    for size in (5, 8):
        board, _ = start(notebook, board=every_tile(size))
        board["new"].click()
        assert board.root.evaluate(OVERFLOWING) == []
        assert board.stage.bounding_box()["width"] > min(width / 2, 300)
