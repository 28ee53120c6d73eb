"""Boards as other programs print them, and what must not be taken for decoration."""

import json

import pytest

from lib2048 import parse_board
from lib2048.notation import read_grid
from tests.examples import DATA

LINES = (DATA / "typed_boards_from_tools.jsonl").read_text(encoding="utf-8")
PRINTED = {case["name"]: case for case in map(json.loads, LINES.splitlines())}
CAUSES = {
    "CSV with blanks and one typed 0": "blanks at the edge",
    "aligned columns with blank cells": "gaps between",
    "dashed rules around blank rows": "gaps between",
}


@pytest.mark.parametrize("name", PRINTED)
def test_boards_as_tools_print_them(name):
    case = PRINTED[name]
    if case.get("may_refuse") or "board" not in case:
        with pytest.raises(ValueError, match=case.get("error_names") or CAUSES[name]):
            parse_board(case["text"])
    else:
        assert parse_board(case["text"]) == tuple(map(tuple, case["board"]))


@pytest.mark.parametrize(
    "text",
    [
        # pandas
        ",0,1\n0,0,0\n1,8,2\n",
        ",0,1\n0,,\n1,8.0,2.0\n",
        ",A,B\n0,0,0\n1,8,2\n",
        "0,1\n0,0\n8,2\n",
        "0\t0\t0\n1\t8\t2\n",
        "     0    1\n0  NaN  NaN\n1  8.0  2.0",
        "      0     1\n0  <NA>  <NA>\n1     8     2",
        "|    |   0 |   1 |\n|---:|----:|----:|\n|  0 |   0 |   0 |\n|  1 | 8 | 2 |",
        # tabulate
        "-  -\n0  0\n8  2\n-  -",
        "-  -\n-  -\n8  2\n-  -",
        "      0    1\n--  ---  ---\n 0    0    0\n 1    8    2",
        "+---+---+\n| A | B |\n+---+---+\n| - | - |\n| 8 | 2 |\n+---+---+",
        # Markdown
        "|0|0|\n|-|-|\n|8|2|",
        "| | |\n|-|-|\n|8|2|",
        "| | |\n|-|-|\n| | |\n|8|2|",
        "| | |\n|:-:|:-:|\n|0|0|\n|8|2|",
        "A | B\n- | -\n0 | 0\n8 | 2",
        # Dashes that are cells
        "- -\n8 2",
        "|-|-|\n|8|2|",
        # Code
        "[[0, 0],\n #[4, 4],\n [8, 2]]",
        "[[0, 0], #[4, 4],\n [8, 2]] #done",
        "((0, 0),\n #(4, 4),\n (8, 2))",
        "[[0, 0],\n //[4, 4],\n [8, 2]]",
        "'((0 0)\n ;(4 4)\n (8 2))",
        "#(#(0 0)\n  #(8 2))",
        "0 0\n#4 4\n8 2",
        "[[np.float64(nan), np.float64(0.0)], [np.uint8(8), numpy.int32(2)]]",
        # Drawn by hand
        "[ ][ ]\n[8][2]",
        "(0) (0) / (8) (2)",
        " _______\n|___|___|\n|_8_|_2_|",
        "___ ___\n__8 __2",
    ],
)
def test_their_relatives(text):
    assert parse_board(text) == ((0, 0), (8, 2))


@pytest.mark.parametrize(
    "text",
    ["2,4\n\n1024,8", "2    4\n1024    8", "2       4\n1024    8", "2,4,\n1024,8,"],
)
def test_a_full_board_may_be_spaced_out(text):
    assert parse_board(text) == ((2, 4), (1024, 8))


def test_a_full_board_may_be_double_spaced():
    assert parse_board("2 4 8\n\n4 8 2\n\n8 2 4") == ((2, 4, 8), (4, 8, 2), (8, 2, 4))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (",,\n,0,2\n,8,4", "blanks at the edge"),
        ("My game,,\n,,\n,0,2\n,1024,4\n,,\n", "blanks at the edge"),
        ("2       4\n    8   2", "gaps between"),
        ("    2 4\n8 2", "gaps between"),
        ("4   8\n\n2   4", "gaps between"),
        ("4 8 2\n\n2 4 8\n8 2 4", "gaps between"),
        ("---  -\n128  2\n  4  8\n\n---  -", "gaps between"),
        ("  A    B    C\n---  ---  ---\n  2    4\n  8    2", "gaps between"),
        ("-  -  -  -\n2  0  0  0\n4  0  0  0\n-  -  -  -", "square.*2×4"),
        ("|A|B|C|\n|-|-|-|\n|2|0|4|\n|0|4|2|", "square.*2×3"),
        ("| | | |\n|-|-|-|\n|2|4| |\n|-|-|-|\n|2| | |", "5 rows|5×3"),
        ("0 0 1\n0 0 2\n1 2 4", "exponents"),
        ("x x x\n2 4 8\n8 2 2", "row 1 has 'x'"),
        ("#N/A,2\n4,8\n2,2", "row 1 has '#N/A'"),
        ("2\t####\n4\t8", "row 1 has '####'"),
        ("[[2, 0, 0], /* [4, 4, 0], */ [0, 2, 0]]", "outside the brackets"),
    ],
)
def test_what_might_be_part_of_the_board_is_not_dropped(text, message):
    with pytest.raises(ValueError, match=message):
        parse_board(text)


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("2 0 4", ((2, 0, 4),)),
        ("[2][ ][4]", ((2, 0, 4),)),
        ("[[2], [4]]", ((2,), (4,))),
        ("0 1\n2 3\n4 5", ((0, 1), (2, 3), (4, 5))),
        ("2 4\n- -\n8 2", ((2, 4), (0, 0), (8, 2))),
    ],
)
def test_a_grid_need_not_be_square(text, grid):
    assert read_grid(text) == grid
