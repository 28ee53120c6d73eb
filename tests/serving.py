"""Run `lib2048 lab` as a reader would, apart from this machine's Jupyter settings."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from typing import NamedTuple
from urllib.request import ProxyHandler, Request, build_opener
from uuid import uuid4

LIB2048 = [sys.executable, "-m", "lib2048"]


class Server(NamedTuple):
    process: subprocess.Popen
    url: str
    token: str

    def open(self, path, data=None):
        request = Request(self.url + path, data)
        request.add_header("Authorization", f"token {self.token}")
        with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
            response.body = response.read()
        return response

    def json(self, path, data=None):
        return json.loads(self.open(path, data).body)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running_lab(lib2048, folder, *more, port=None, **variables):
    """Start `lab` in the folder, where `lib2048` is the command's first words."""
    port, token, log = port or free_port(), uuid4().hex, folder / "lab.log"
    environment = os.environ | {
        "JUPYTER_CONFIG_DIR": str(folder / "config"),
        "JUPYTER_DATA_DIR": str(folder / "data"),
        "JUPYTER_RUNTIME_DIR": str(folder / "runtime"),
        "IPYTHONDIR": str(folder / "ipython"),
        "JUPYTER_TOKEN": token,
        **variables,
    }
    options = ["--port", str(port), "--ip=127.0.0.1", "--no-browser", "--allow-root"]
    with log.open("wb") as output:
        process = subprocess.Popen(
            [*lib2048, "lab", *options, *more],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        deadline = time.monotonic() + 90
        while b"is running at" not in log.read_bytes() or not is_listening(port):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(log.read_text(encoding="utf-8", errors="replace"))
            time.sleep(0.1)
        yield Server(process, f"http://127.0.0.1:{port}/", token)
    finally:
        process.terminate()
        try:
            process.wait(30)
        finally:
            process.kill()
