"""Imports point down only, and the public names are the ones listed here."""

import ast
import importlib
import subprocess
import sys
from pathlib import Path

import pytest

import lib2048
from tests.chapters import NOTEBOOKS, code_of

PACKAGE = Path(lib2048.__file__).parent
RULES, PORTABLE, JUPYTER, COMMAND = range(4)
LAYERS = {
    "rules": RULES,
    "batch": JUPYTER,
    "plots": JUPYTER,
    "widgets": JUPYTER,
    "command": COMMAND,
    "__main__": COMMAND,
}

PUBLIC = {
    "lib2048": """DIRECTIONS Game choose empty_cells format_board freeze init_board
        is_game_over largest_tile legal_moves make_board merge move move_down move_left
        move_right move_row move_score move_up parse_board place put_random_piece show
        set_language take_turn tile_paths to_svg transpose""",
    "lib2048.batch": "random_games",
    "lib2048.exercises": "check",
    "lib2048.figures": """show_heat_maps show_merge show_move show_numbers show_steps
        show_transpose""",
    "lib2048.plots": "chart draw_board histogram",
    "lib2048.strategies": "corner expectimax greedy hint random_move simulate slides",
    "lib2048.widgets": "big_bang keep_stills play",
}


def layer_of(module):
    top, name, *_ = [*module.split("."), ""]
    if top == "lib2048":
        return LAYERS.get(name, PORTABLE)
    return RULES if top in sys.stdlib_module_names else JUPYTER


def imports_in(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, None) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((node.module, alias.name) for alias in node.names)


def test_imports_point_down():
    for path in PACKAGE.rglob("*.py"):
        own = layer_of(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts))
        for module, name in imports_in(ast.parse(path.read_bytes())):
            assert layer_of(f"{module}.{name}") <= own, f"{path.name} imports {module}"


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
