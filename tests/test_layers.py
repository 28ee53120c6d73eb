"""Imports point down only, and the public names are the ones listed here."""

import ast
import importlib
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import lib2048
from tests.chapters import NOTEBOOKS, code_of
from tests.installing import ROOT

PACKAGE = Path(lib2048.__file__).parent
LAYERS = list(tomllib.loads((PACKAGE / "layers.toml").read_text("utf-8")).values())

PUBLIC = {
    "lib2048": """DIRECTIONS Game choose empty_cells format_board freeze init_board
        is_game_over largest_tile legal_moves make_board merge move move_down move_left
        move_right move_row move_score move_up parse_board place put_random_piece show
        Rules require_sense set_language take_turn tile_paths to_svg transpose""",
    "lib2048.batch": "random_games",
    "lib2048.exercises": """check export_game game_with_bug my_answer my_rules
        step_through""",
    "lib2048.figures": """board_picture show_heat_maps show_merge show_move show_numbers
        show_steps show_transpose""",
    "lib2048.images": "above beside circle overlay rectangle square text",
    "lib2048.learning": "Player train",
    "lib2048.plots": "chart draw_board histogram",
    "lib2048.strategies": "corner expectimax greedy hint random_move simulate slides",
    "lib2048.widgets": "big_bang keep_stills play",
}


def imports_in(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((node.module, alias.name) for alias in node.names)


def forbidden_imports(part, source):
    """Return what a part of the package imports from outside its layer's reach."""
    [own] = [i for i, layer in enumerate(LAYERS) if part in layer["modules"]]
    allowed = set(sys.stdlib_module_names)
    for layer in LAYERS[own:]:
        allowed |= {*layer["packages"], *(f"lib2048.{m}" for m in layer["modules"])}
    found = set()
    for module, name in imports_in(ast.parse(source)):
        top, below, *_ = f"{module}.{name}".split(".")
        is_part = any(below in layer["modules"] for layer in LAYERS)
        found.add(
            f"{top}.{below if is_part else '__init__'}" if top == "lib2048" else top
        )
    return found - allowed


def test_imports_point_down():
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        if part != "bundled":
            assert forbidden_imports(part, path.read_bytes()) == set(), path


@pytest.mark.parametrize(
    ("part", "source"),
    [
        ("widgets", "import sphinx"),
        ("widgets", "def f():\n    from jupyterlab.labapp import LabApp"),
        ("widgets", "from lib2048 import command"),
        ("game", "import numpy.typing"),
        ("rules", "from lib2048 import Game"),
    ],
)
def test_an_import_that_points_up_is_found(part, source):
    assert forbidden_imports(part, source)


def test_every_package_that_a_layer_uses_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = {re.match(r"[\w-]+", line)[0] for line in project["dependencies"]}
    used = {name for layer in LAYERS for name in layer["packages"]}
    assert {name.lower().replace("_", "-") for name in used} <= declared


def test_importing_the_package_loads_only_the_standard_library():
    script = (
        "import sys; s = {*sys.modules}; import lib2048; print(*{*sys.modules} - s)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    tops = {name.split(".")[0] for name in loaded}
    assert tops - sys.stdlib_module_names == {"lib2048"}


@pytest.mark.parametrize("name", PUBLIC)
def test_the_public_names(name):
    module = importlib.import_module(name)
    assert sorted(module.__all__) == sorted(PUBLIC[name].split())
    assert all(hasattr(module, public) for public in module.__all__)


def test_no_module_has_the_name_of_a_public_function():
    modules = {path.stem for path in PACKAGE.rglob("*")}
    assert not modules & set(" ".join(PUBLIC.values()).split())


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_notebooks_import_only_public_names(path):
    for module, name in imports_in(ast.parse(code_of(path))):
        if module.startswith("lib2048"):
            assert name in PUBLIC[module].split()
