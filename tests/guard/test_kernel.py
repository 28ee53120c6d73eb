"""The checker does a real kernel no harm."""

import time

import pytest
from jupyter_client.manager import run_kernel


@pytest.fixture(scope="module")
def kernel():
    with run_kernel(kernel_name="python3") as client:
        yield client


def printed_by(kernel, source):
    texts = []
    kernel.execute_interactive(
        source,
        output_hook=lambda message: texts.append(message["content"].get("text", "")),
        stdin_hook=lambda message: pytest.fail("the kernel asked for input"),
        timeout=60,
    )
    return "".join(texts)


def checking(line):
    return f"""import sys, threading, time
from time import sleep as pause
from lib2048 import merge
from lib2048.exercises import check
def my_merge(row):
    {line}
    return merge(row)
print(check("merge", my_merge))"""


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("time.sleep(10)", "calls time.sleep()"),
        ("pause(10)", "calls time.sleep()"),
        ("exit()", "calls exit()"),
        ("quit()", "calls quit()"),
        ("sys.exit(1)", "calls sys.exit()"),
        ("input('row?')", "calls input()"),
    ],
)
def test_a_harmful_call_is_named_with_its_line(kernel, line, named):
    report = printed_by(kernel, checking(line))
    assert named in report and f"in my_merge: {line}" in report
    restored = "print(pause is time.sleep, pause.__name__, type(exit).__name__)"
    assert printed_by(kernel, restored) == "True sleep ZMQExitAutocall\n"


def test_a_short_sleep_is_skipped(kernel):
    assert "right in all" in printed_by(kernel, checking("time.sleep(0.5)"))


@pytest.mark.slow
def test_an_interrupt_of_a_call_that_is_overdue_leaves_the_kernel_whole(
    kernel, tmp_path
):
    flag = tmp_path / "waiting"
    line = f"open({str(flag)!r}, 'w').close(); len(row) or threading.Event().wait(3)"
    limit = "from lib2048.guard.limits import Limit; Limit.CALL = {}\n"
    kernel.execute(limit.format(0.02) + checking(line), stop_on_error=False)
    while not flag.exists():
        time.sleep(0.05)
    time.sleep(2)
    kernel.parent.interrupt_kernel()
    assert printed_by(kernel, "time.sleep(0.3); print(6 * 7)") == "42\n"
    assert "right in all" in printed_by(kernel, limit.format(2) + checking("pass"))


@pytest.mark.slow
def test_jupyters_debugger_has_no_word_in_a_report():
    with run_kernel(kernel_name="python3") as client:
        for number, command in enumerate(("initialize", "attach")):
            arguments = {"adapterID": "python3"}
            request = {"type": "request", "seq": number, "command": command}
            content = request | {"arguments": arguments}
            client.control_channel.send(client.session.msg("debug_request", content))
            assert client.control_channel.get_msg(timeout=60)["content"]["success"]
        steps = "\nprint(check('merge', my_merge)._repr_html_())"
        said = printed_by(client, checking("row[0]") + steps)
    assert "has no item" in said and "PYDEV" not in said
