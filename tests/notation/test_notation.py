import json
import pprint

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lib2048 import format_board, parse_board
from tests.examples import DATA, boards

LINES = (DATA / "typed_boards.jsonl").read_text(encoding="utf-8").splitlines()
TYPED = {case["name"]: case for case in map(json.loads, LINES)}
ERRORS = {
    "short row": "row 2.*has 3 cells where the others have 4",
    "not a tile": "has 6, but tiles are powers of two",
    "a word among the tiles": "row 2 has 'four'",
    "negative": "has -2",
    "one row or a 2x2 board?": "found one row.*separate the rows with /",
    "exponents": "has 1.*exponents",
    "nothing": "no board was found",
}


@pytest.mark.parametrize("name", TYPED)
def test_boards_as_people_type_them(name):
    case = TYPED[name]
    if "board" in case:
        assert parse_board(case["text"]) == tuple(map(tuple, case["board"]))
    else:
        with pytest.raises(ValueError, match=ERRORS[name]):
            parse_board(case["text"])


@pytest.mark.parametrize(
    "text",
    [
        "((0, 2), (1024, 4))",
        "{{0, 2}, {1024, 4}};",
        "board: list[list[int]] = [\n    [0, 2],  # top row, 1 of 2\n    [1024, 4],\n]",
        "Out[3]: array([[   0,    2],\n       [1024,    4]], dtype=int64)",
        "board2 = np.array([[0., 2.], [1024., 4.]])",
        '{"board": [[null, 2], [1024, 4]]}',
        "(list (list 0 2) (list 1024 4))",
        "#(#(0 2) #(1024 4))",
        "[0 2; 1024 4]",
        "[[, 2], [1024, 4,],]",
        "[['', '2'], ['1024', '4']]",
        "0,2;1024,4",
        "0 2 | 1024 4",
        "0 2 /\n1024 4",
        "- 2\n1024 4",
        "0.0e+00 2.000e+00\n1.024000e+03 4.0",
        '"0","2"\r\n"1024","4"\r\n',
        "0\t2\r1,024\t4",
        "0;2\n1.024;4",
        "sep=;\n;2\n1024;4",
        "0,2,\n1024,4,",
        "My game,\n,\n0,2\n1024,4\n,\n",
        ",0,2\n,1024,4",
        "A,B\n0,2\n1024,4",
        "Score: 16\n0 2\n1024 4\nBest: 32",
        "Game two (of 3) so far\n[0, 2]\n[1024, 4]",
        "\t0 2\n\t1024 4",
        "0\xa02\n1024\u30004",
        "```text\n0 2\n1024 4\n```",
        "|   | 2 |\n|---|--:|\n| 1024 | 4 |",
        "┌────┬───┐\n│    │ 2 │\n├────┼───┤\n│1024│ 4 │\n└────┴───┘",
        "0 2\n1024 4".encode("utf-16"),
        "0 2\n1024 4".encode("utf-8-sig"),
        "0 2\n1024 4".encode("utf-16-be"),
        "棋盘\n0 2\n1024 4".encode(),
    ],
)
def test_their_relatives(text):
    assert parse_board(text) == ((0, 2), (1024, 4))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2 two\n4 0\n2 2", "row 1 has 'two'"),
        ("2 0\n4 0\n2 two", "row 3 has 'two'"),
        ("2 0\nand then\n4 0", "row 2 has 'and'"),
        ("2 0 0\n0 0\n0 0 0", "row 2.*2 cells where the others have 3"),
        ("2 0\n0 0\n\n4 0\n0 0", "square.*4×2"),
        (",2,\n1024,4,", "blanks at the edge"),
        ("0,#N/A,4\n2,0,8\n4,4,0", "row 1 has '#N/A'"),
        ("2 2.5\n0 0", "'2.5'"),
        ("2 2²\n0 0", "'2²'"),
        ("2 1e99\n0 0", "powers of two"),
        ("2 " + "9" * 5000 + "\n0 0", "row 1 has '999"),
        ("[[0] * 4] * 4", "no board|row 1 has"),
        ("[[2, 0], [0, 2], [4", "'4' outside the brackets"),
        ("[[2, 0], [0, 2], []]", "row 3"),
        ("transpose([[2, 4], [0, 2]])", "'transpose' outside the brackets"),
        ("[[2, 0], [0, 2]] * 2", "outside the brackets"),
        ("[[2, , 4], [, 2, 4]]", r"square.*\(2, 0, 4\), \(0, 2, 4\)"),
        ("2, , 4\n8 16", "equal length"),
        ("[[2, 0], ..., [0, 2]]", r"'\.\.\.' outside the brackets"),
        ("__import__('os').getcwd()", "no board|expected"),
        ("2 0\n0 0" + " " * 64_000, "64 kB"),
        ("２" * 22_000, "64 kB"),  # noqa: RUF001 - three bytes each
        (None, "as text"),
        ("Größe\n2 0\n0 0".encode("cp1252"), "UTF-8.*0xf6 in position 2"),
        ("2 0\n0 0".encode("utf-16")[:-1], "UTF-16.*truncated"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_unclear_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        parse_board(text)


def joined(board, mark, empty="0", end="\n"):
    return end.join(mark.join(str(tile or empty) for tile in row) for row in board)


WRITERS = [
    format_board,
    repr,
    pprint.pformat,
    lambda board: json.dumps(board, indent=2),
    lambda board: repr(np.array(board)),
    lambda board: str(np.array(board, dtype=float)),
    lambda board: joined(board, " ", end=" / "),
    lambda board: joined(board, "\t", empty="", end="\r\n"),
    lambda board: joined(board, ",", empty=""),
    lambda board: "A title of mine\n" + joined(board, ";", empty=""),
    lambda board: f"|{joined(board, '|', empty=' ', end='|' + chr(10) + '|')}|",
]


@given(boards)
def test_a_written_board_is_read_back(board):
    if not any(map(any, board)):
        board = ((2, *board[0][1:]), *board[1:])
    for write in WRITERS:
        assert parse_board(write(board)) == board, write(board)


@pytest.mark.parametrize("tile", [0, 2**257])
def test_the_largest_board_is_read_back(tile):
    board = ((tile,) * 16,) * 16
    assert parse_board(format_board(board)) == board


@settings(max_examples=500)
@given(st.text() | st.text("0248 \n\t,;|/[]().-=:#e") | st.binary())
def test_any_text_gives_a_board_or_a_value_error(text):
    try:
        board = parse_board(text)
    except ValueError as error:
        assert "expected" in str(error) or "found" in str(error) or "row" in str(error)
    else:
        assert parse_board(format_board(board)) == board
