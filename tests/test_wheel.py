"""The wheel, installed far from the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

from lib2048.command.files import copy_missing, files_in
from tests.serving import running_lab

ROOT = Path(__file__).parent.parent
FOLDERS = {
    "lib2048": "lib2048",
    "notebooks": "lib2048/bundled/notebooks",
    "book": "lib2048/bundled/book",
}
CLUTTER = [
    "notebooks/.ipynb_checkpoints/00_start-checkpoint.ipynb",
    "book/node_modules/package/index.js",
    "book/__pycache__/conf.pyc",
]
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    for name in FOLDERS:
        copy_missing(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    for name in CLUTTER:
        (source / name).parent.mkdir(parents=True)
        (source / name).touch()
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
    subprocess.run(build, cwd=source, check=True)
    return next((source / "dist").glob("*.whl"))


@pytest.fixture(scope="module")
def command(wheel, tmp_path_factory):
    """The `lib2048` of a new environment, which borrows this one's dependencies."""
    home = tmp_path_factory.mktemp("environment")
    venv.create(home, with_pip=True)
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    pip = shutil.which("pip", path=paths["scripts"])
    subprocess.run([pip, "install", "--no-deps", "--no-index", wheel], check=True)
    borrowed = Path(paths["purelib"], "borrowed.pth")
    borrowed.write_text(sysconfig.get_path("purelib"), encoding="locale")
    return shutil.which("lib2048", path=paths["scripts"])


def test_the_wheel_holds_the_library_the_notebooks_and_the_book(wheel):
    with ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == {
        f"{inside}/{name.as_posix()}"
        for outside, inside in FOLDERS.items()
        for name in files_in(ROOT / outside)
    }


def test_lab_serves_every_chapter(command, tmp_path):
    assets = str(Path(sys.prefix, "share", "jupyter", "lab"))
    with running_lab([command], tmp_path, JUPYTERLAB_DIR=assets) as server:
        served = {item["name"] for item in server.json("api/contents")["content"]}
    chapters = {path.name for path in (ROOT / "notebooks").glob("*.ipynb")}
    assert "00_start.ipynb" in served
    assert served >= chapters


def test_book_builds_without_a_utf8_locale(command, tmp_path):
    environment = os.environ | ASCII_LOCALE
    subprocess.run([command, "book"], cwd=tmp_path, env=environment, check=True)
    assert (tmp_path / "2048-book" / "00_start.html").is_file()
    assert "4×4" in (tmp_path / "2048-book" / "api.html").read_text(encoding="utf-8")
