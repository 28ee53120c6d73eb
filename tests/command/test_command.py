"""`lib2048 lab` and `lib2048 book`, as a reader runs them."""

import io
import os
import signal
import socket
import subprocess
import sys
from queue import Queue
from urllib.request import ProxyHandler, build_opener

import pytest

from lib2048.command import book, files, lab, main, runtime, serve
from tests.installing import AWKWARD_NAME
from tests.serving import running_lab

CONF = """def setup(app):
    for name in ("edition", "runtime_base"):
        app.add_config_value(name, "", "html")"""


def write(folder, contents):
    for name, text in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def read(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def project(tmp_path_factory, monkeypatch):
    """A tiny checkout in place of the real one."""
    root = tmp_path_factory.mktemp("project")
    write(root / "notebooks", {"00_start.ipynb": "4×4", "extras/more.ipynb": "more"})
    write(root / "notebooks", {".ipynb_checkpoints/old.ipynb": "old"})
    write(root / "book", {"conf.py": CONF, "index.rst": "First edition"})
    monkeypatch.setattr(book, "languages", lambda: ["en"])
    monkeypatch.setattr(book, "provide_runtime", lambda folder: "")
    monkeypatch.setattr(files, "PACKAGE", root / "lib2048")
    return root


@pytest.fixture
def launches(project, monkeypatch):
    calls = []
    monkeypatch.setattr(lab, "run_jupyterlab", lambda *call: calls.append(call))
    return calls


def test_lab_copies_chapters_and_extras_but_no_checkpoints(launches, tmp_path):
    main(["lab"])
    assert read(tmp_path / "2048-tutorial") == {
        "00_start.ipynb": "4×4".encode(),
        "extras/more.ipynb": b"more",
    }


def test_lab_keeps_changes_and_restores_what_was_deleted(launches, tmp_path, capsys):
    write(tmp_path / "mine", {"00_start.ipynb": "my work"})
    main(["lab", "mine"])
    assert read(tmp_path / "mine") == {
        "00_start.ipynb": b"my work",
        "extras/more.ipynb": b"more",
    }
    assert "For a fresh chapter, delete yours" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "folder"),
    [
        (["--port", "8899"], "2048-tutorial"),
        (["--port", "8899", "mine"], "mine"),
        (["mine", "--port", "8899"], "mine"),
        (["--port=8899", "mine"], "mine"),
        (["--no-browser", "mine", "-y"], "mine"),
        (["--allow-root", "mine"], "mine"),
        (["--browser=firefox %s"], "2048-tutorial"),
        (["--IdentityProvider.token", ""], "2048-tutorial"),
    ],
)
def test_lab_hands_other_options_to_jupyterlab(arguments, folder, launches, tmp_path):
    main(["lab", *arguments])
    options = [argument for argument in arguments if argument != folder]
    assert launches == [((tmp_path / folder).resolve(), options)]


def test_lab_names_a_folder_that_the_output_cannot_spell(launches, monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", output)
    main(["lab", AWKWARD_NAME])
    assert b"Your chapters are in my \\u" in output.buffer.getvalue()


@pytest.mark.parametrize("command", [["lab"], ["book", "--output"]])
def test_a_file_is_no_folder(command, launches, tmp_path):
    write(tmp_path, {"notes": "mine"})
    with pytest.raises(SystemExit, match="expected a folder, but notes is a file"):
        main([*command, "notes"])
    assert read(tmp_path) == {"notes": b"mine"}


@pytest.mark.parametrize("arguments", [[], ["lab", "a", "b"], ["book", "--port=x"]])
def test_wrong_arguments_get_the_usage(arguments, launches, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert "usage: lib2048" in capsys.readouterr().err


def test_python_m_runs_the_command():
    command = [sys.executable, "-m", "lib2048", "lab", "--help"]
    assert "2048-tutorial" in subprocess.check_output(command, text=True)


@pytest.mark.skipif(os.name != "posix", reason="it sends POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_lab_opens_chapter_0_without_news_and_stops_cleanly(stop, tmp_path):
    with running_lab([sys.executable, "-m", "lib2048"], tmp_path) as server:
        assert "/lab/tree/00_start.ipynb" in server.open("").url
        news = "lab/api/settings/@jupyterlab/apputils-extension:notification"
        assert server.json(news)["schema"]["properties"]["fetchNews"]["default"] == (
            "false"
        )
        server.json("api/kernels", data=b"{}")
        server.process.send_signal(stop)
        assert server.process.wait(60) == 0
    assert list((tmp_path / "runtime").glob("*.json")) == []  # No server, no kernel.


def test_book_refuses_a_folder_that_is_not_its_own(tmp_path):
    write(tmp_path, {"site/index.html": "mine"})
    with pytest.raises(SystemExit, match="site is not empty, and is not a book"):
        main(["book", "--output", "site"])
    assert read(tmp_path) == {"site/index.html": b"mine"}


def test_book_names_the_missing_extra(monkeypatch):
    monkeypatch.setattr(book, "find_spec", lambda name: None)
    monkeypatch.setattr(sys, "executable", "my work/python")
    with pytest.raises(SystemExit, match='the "book" extra is not installed') as stop:
        main(["book"])
    assert '"my work/python" -m pip install ".[book]"' in str(stop.value)


def test_a_rebuild_replaces_our_files_and_no_others(project, tmp_path):
    write(project / "book", {"old.rst": ":orphan:"})
    main(["book"])
    assert "old.html" in read(tmp_path / "2048-book")
    write(tmp_path / "2048-book", {"_static/notes.txt": "mine"})
    (project / "book" / "old.rst").unlink()
    write(project / "book", {"index.rst": "Second edition"})
    main(["book"])
    built = read(tmp_path / "2048-book")
    assert b"Second edition" in built["index.html"]
    assert "old.html" not in built
    assert built["_static/notes.txt"] == b"mine"


@pytest.mark.parametrize(
    ("page", "complaint"),
    [(":doc:`nowhere`", "nothing was written"), (":orphan:", "a file of yours")],
)
def test_a_failed_build_changes_nothing(page, complaint, project, tmp_path):
    main(["book"])
    write(tmp_path / "2048-book", {"notes.html": "mine"})
    before = read(tmp_path)
    write(project / "book", {"notes.rst": page})
    with pytest.raises(SystemExit, match=complaint):
        main(["book"])
    assert read(tmp_path) == before


def test_book_is_served_to_a_browser_that_keeps_us_waiting(project, monkeypatch):
    pages = Queue()

    def visit(address):
        with build_opener(ProxyHandler({})).open(address, timeout=30) as response:
            pages.put((address, response.read()))

    monkeypatch.setattr(serve.webbrowser, "open", visit)
    server = serve.BookServer
    monkeypatch.setattr(server, "serve_forever", server.handle_request)
    main(["book", "--serve", "--port=0"])
    address, html = pages.get(timeout=30)
    assert address.startswith("http://127.0.0.1:") and b"First edition" in html


def test_a_port_that_is_taken_is_reported_before_the_build(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(SystemExit, match=f"port {port}.*--port"):
            main(["book", "--serve", f"--port={port}"])
    assert not (tmp_path / "2048-book").exists()


def test_when_npm_fails_the_book_falls_back_and_says_why(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(runtime.shutil, "which", lambda name: sys.executable)
    assert runtime.provide_runtime(tmp_path) == runtime.CDN
    assert "npm could not fetch them" in capsys.readouterr().out
