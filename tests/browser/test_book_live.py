"""The book's board and exercises, with Python running in the browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from lib2048 import Game
from lib2048.command import main, runtime
from lib2048.command.files import bundled, copy_missing
from lib2048.exercises import check
from lib2048.strategies import hint
from tests.browser.axe import axe_report
from tests.browser.board import Board, random_keys
from tests.browser.site import SUB_PATH, Exercise, serving, watch
from tests.chapters import FOLDER, NOTEBOOKS, exercises_of, has_tag

WRONG = """def my_merge(row):
    return tuple(row)

check("merge", my_merge)"""
SPINNING = WRONG.replace("return tuple(row)", "while True: pass")
OURS = ".live-board, .live-exercise, .live-note, .cell_output, .bd-article details"


@pytest.fixture
def problems(page, served):
    found = watch(page, served)
    yield found
    assert found == []


def board_on(page, address):
    page.goto(address)
    board = Board(page)
    board.stage.click()
    return board


def wait_until_kept(page, game):
    page.wait_for_function(
        "(text) => Object.values(localStorage).includes(text)",
        arg=game.to_bytes().decode(),
    )


@pytest.mark.slow
def test_keys_pressed_while_loading_count_and_a_reload_resumes(page, served, problems):
    held = []
    page.context.route("**/lib2048.zip", lambda route: held.append(route), times=1)
    board = board_on(page, served)
    game = Game(seed=1)
    assert board.tiles() == game.board
    expect(board.notice).to_contain_text("Loading Python")
    board.press(*random_keys(game, 80))
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    board.expect_game(game)
    wait_until_kept(page, game)

    board = board_on(page, served + "index.html")
    assert board.tiles() == game.board
    expect(board["best"]).to_have_text(str(game.score))
    board.press("u", *random_keys(game.undo() and game, 9))
    board.expect_game(game)

    page.set_viewport_size({"width": 1200, "height": 600})
    board.press("Escape", "ArrowDown", "ArrowDown")
    top = page.evaluate("scrollY")
    board.press("ArrowDown", "ArrowDown", "ArrowDown")
    page.wait_for_function("(top) => scrollY > top", arg=top)
    board.expect_game(game)


@pytest.mark.slow
def test_full_storage_and_an_unreadable_game_do_not_stop_play(page, served, problems):
    page.add_init_script("""
        localStorage.setItem(`lib2048.game.${location.pathname}`, '{"format": 1}');
        Storage.prototype.setItem = (key) => {
            if (key.startsWith("lib2048")) throw new DOMException("full");
        };
    """)
    board = board_on(page, served + "08_play.html")
    expect(board.notice).to_contain_text("saved one is unreadable")
    game = Game(seed=8)
    board.press(*random_keys(game, 10))
    board.expect_game(game)
    expect(board.notice).to_contain_text("can't store")


def test_reading_loads_no_python_and_checking_does(page, served, problems):
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto(served + "02_merge.html")
    exercise = Exercise(page, "merge")
    assert not [url for url in requests if "pyodide" in url]

    names = {"check": check}
    exec(WRONG, names)
    report = check("merge", names["my_merge"])
    expect(exercise.check(WRONG)).to_contain_text("Nothing merges")
    verdict = report._repr_html_().partition("<details>")[0]
    assert exercise.output.inner_html().startswith(verdict)

    expect(exercise.check(SPINNING)).to_contain_text("still running after")
    expect(exercise.check("def f(:")).to_contain_text("SyntaxError")
    expect(exercise.check("print('<b>x</b>')\n1 / 0")).to_contain_text("<b>x</b>")
    crash = exercise.check(WRONG.replace("tuple(row)", "row[9]"))
    expect(crash).to_contain_text("line 2, in my_merge: return row[9]")
    for theme in ("light", "dark"):
        page.evaluate(
            "(theme) => document.documentElement.dataset.theme = theme", theme
        )
        exercise.root.locator(".ace_dark").wait_for(
            state="attached" if theme == "dark" else "detached"
        )
        found = axe_report(page, OURS)["violations"]
        assert [v for v in found if v["impact"] in ("serious", "critical")] == []


@pytest.mark.slow
def test_code_is_indented_kept_downloaded_and_reset(page, served, problems):
    page.goto(served + "02_merge.html")
    exercise = Exercise(page, "merge")
    stub = exercise.code()
    expect(exercise.root.locator(".ace_keyword").first).to_have_text("def")
    exercise.editor.click()
    page.keyboard.press("Control+a")
    page.keyboard.type("if 1:\npass")
    page.reload()
    exercise = Exercise(page, "merge")
    assert exercise.code() == "if 1:\n    pass"
    expect(exercise.output).to_be_empty()
    with page.expect_download() as download:
        exercise["download"].click()
    assert download.value.path().read_bytes() == b"if 1:\n    pass\n"
    exercise["reset"].click()
    assert exercise.code() == stub
    exercise["reset"].click()
    assert exercise.code() == "if 1:\n    pass"


@pytest.mark.slow
def test_an_endless_loop_spares_the_board_and_can_be_stopped(page, served, problems):
    page.goto(served + "08_play.html")
    exercise = Exercise(page, "replay")
    expect(exercise.check("while True: pass")).to_have_text("Running…")
    board = Board(page)
    board.stage.click()
    game = Game(seed=8)
    board.press(*random_keys(game, 5))
    board.expect_game(game)
    board["hint"].click()
    expect(board.root).to_contain_text(f"Hint: move {hint(game.board)}.")
    board.follow_autoplay(game)
    exercise["stop"].click()
    expect(exercise.output).to_contain_text("Stopped")
    expect(exercise.check("6 * 7")).to_have_text("42")


@pytest.mark.slow
def test_every_printed_solution_passes_in_the_browsers_python(page, served, problems):
    jobs = []
    for path in NOTEBOOKS:
        name = path.relative_to(NOTEBOOKS[0].parent).with_suffix(".html").as_posix()
        html = page.request.get(served + name).text()
        found = page.evaluate(
            """(html) => [...new DOMParser().parseFromString(html, "text/html")
                .querySelectorAll(".tag_exercise script.data")].map((s) => s.text)""",
            html,
        )
        portable = [
            e for e in exercises_of(path) if not has_tag(e.work, "needs-notebook")
        ]
        assert html.count("needs the notebook:") - 1 == len(
            list(exercises_of(path))
        ) - len(portable)
        for exercise, data in zip(portable, map(json.loads, found), strict=True):
            last_line = data["source"].splitlines()[-1]
            jobs.append(
                {
                    **data,
                    "source": f"{data['source']}\n{exercise.solution}\n{last_line}",
                }
            )
    page.goto(served + "api.html")
    results = page.evaluate(
        """async (jobs) => {
            const worker = (await import("./_static/live-page.js")).startWorker();
            const results = [];
            for (const job of jobs) {
                worker.postMessage({type: "run", ...job});
                results.push(await new Promise((done) => {
                    worker.onmessage = (m) => m.data.type === "running" || done(m.data);
                }));
            }
            return results;
        }""",
        jobs,
    )
    assert [
        result for result in results if ": right in all" not in result["html"]
    ] == []


@pytest.fixture
def book_without_npm(tmp_path, monkeypatch, capsys):
    """A book of the last chapter alone, built with nothing on the path."""

    def write_one_chapter(language, target):
        copy_missing(bundled("book"), target)
        for page in target.glob("*.md"):
            page.unlink()
        chapter = (FOLDER / "08_play.ipynb").read_text(encoding="utf-8")
        unlinked = re.sub(r"\]\([\w/]+\.ipynb\)", "]", chapter)
        (target / "index.ipynb").write_text(unlinked, encoding="utf-8")

    with monkeypatch.context() as patch:
        patch.setattr("lib2048.command.book.write_book_source", write_one_chapter)
        patch.setattr("lib2048.command.book.languages", lambda: ["en"])
        patch.setenv("PATH", "")
        main(["book", "--output", str(tmp_path / SUB_PATH)])
    assert "npm is not installed" in capsys.readouterr().out
    assert not (tmp_path / SUB_PATH / "runtime").exists()
    return tmp_path / SUB_PATH


@pytest.mark.slow
def test_without_npm_the_same_files_come_from_the_cdn(
    page, book, served, book_without_npm
):
    asked = []

    def answer(route):
        asked.append(route.request.url.removeprefix(runtime.CDN))
        headers = {"Access-Control-Allow-Origin": "*"}
        route.fulfill(path=book / "runtime" / asked[-1], headers=headers)

    with serving(book_without_npm) as address:
        problems = watch(page, address)
        page.context.route(runtime.CDN + "**", answer)
        board = board_on(page, address)
        game = Game(seed=8)
        board.press(*random_keys(game, 5))
        board.expect_game(game)
        Exercise(page, "replay")
    assert problems == []
    assert {name.split("@")[0] for name in asked} == {"pyodide", "ace-builds"}


@pytest.mark.parametrize("name", ["index.html", "00_start.html", "08_play.html"])
def test_from_disk_or_without_scripts_a_board_is_a_picture(browser, book, served, name):
    for address, scripts in ((f"{book.as_uri()}/", True), (served, False)):
        with browser.new_context(java_script_enabled=scripts) as context:
            page = context.new_page()
            page.goto(address + name)
            expect(page.locator(".live-board img")).to_be_visible()
            expect(page.locator(".live-board")).to_contain_text("lib2048 book --serve")


def test_no_code_is_clipped_on_paper(page, served):
    page.set_viewport_size({"width": 600, "height": 900})
    page.goto(served + "08_play.html")
    page.locator(".live-print").first.wait_for(state="attached")
    page.emulate_media(media="print")
    expect(page.locator(".live-print").first).to_be_visible()
    clipped = "all => all.filter(e => e.scrollWidth > e.clientWidth).length"
    assert page.locator(".bd-article pre").evaluate_all(clipped) == 0


def test_the_runtime_comes_with_its_licences(book, served):
    assert "Mozilla Public License" in (book / "runtime/NOTICE.txt").read_text("utf-8")
    assert list(book.glob("runtime/ace-builds@*/LICENSE"))
