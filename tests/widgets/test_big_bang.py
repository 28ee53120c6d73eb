from lib2048 import to_svg
from lib2048.plots import draw_board
from lib2048.widgets import big_bang


def parts(world):
    screen, row, message = world.children
    return screen, {button.description: button for button in row.children}, message


def test_keys_change_the_state_until_it_stops_and_the_last_state_is_drawn():
    world = big_bang(
        "", to_draw=str, on_key=lambda s, key: s + key[0], stop_when=lambda s: "d" in s
    )
    screen, buttons, message = parts(world)
    for key in ("left", "up", "down", "right"):
        buttons[key].click()
    assert (world.state, screen.value, message.value) == ("lud", "lud", "The end.")
    assert all(button.disabled for button in buttons.values())


def test_a_picture_is_a_figure_or_a_string():
    board = ((2, 0), (0, 4))
    screens = [
        parts(big_bang(board, to_draw=draw, on_key=None))[0].value
        for draw in (draw_board, to_svg)
    ]
    assert "data:image/png" in screens[0] and screens[1] == to_svg(board)


def test_an_error_is_shown_as_text_and_the_world_goes_on():
    def draw(number):
        if number < 0:
            raise ValueError("<b>negative</b>")
        return str(number)

    world = big_bang(
        0, to_draw=draw, on_key=lambda n, key: n + int(key), keys=["-1", "1"]
    )
    _, buttons, message = parts(world)
    buttons["-1"].click()
    assert world.state == 0 and "ValueError: &lt;b&gt;negative" in message.value
    buttons["1"].click()
    assert (world.state, message.value) == (1, "")
