"""A real Jupyter server, and notebooks opened from it in a browser."""

import contextlib
import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.request

import nbformat
from playwright.sync_api import expect

expect.set_options(timeout=30_000)

IMPORTS = "from lib2048 import Game\nfrom lib2048.widgets import play"
IDLE = (
    "window.jupyterapp?.shell.currentWidget"
    "?.sessionContext?.session?.kernel?.status === 'idle'"
)
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false"},
    "notebook-extension/tracker": {"windowingMode": "none"},
}


class Server:
    """Serves both JupyterLab (`lab`) and Notebook 7 (`notebooks`) from one folder."""

    def __init__(self, folder):
        self.folder = folder
        self.token = secrets.token_hex(16)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def url(self, path):
        joint = "&" if "?" in path else "?"
        return f"http://127.0.0.1:{self.port}/{path}{joint}token={self.token}"

    def api(self, path, method="GET"):
        request = urllib.request.Request(self.url(f"api/{path}"), method=method)
        with urllib.request.urlopen(request, timeout=30) as response:
            return json.loads(response.read() or "null")

    def close_sessions(self):
        for session in self.api("sessions"):
            self.api(f"sessions/{session['id']}", "DELETE")

    def write(self, *cells):
        """Write a notebook of these code cells, and return its name."""
        name = f"{secrets.token_hex(4)}.ipynb"
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata=kernel)
        nbformat.write(notebook, self.folder / name)
        return name

    def open(self, page, *cells, app="lab"):
        return self.open_file(page, self.write(*cells), app)

    def open_file(self, page, name, app="lab"):
        workspace = f"lab/workspaces/{secrets.token_hex(4)}/tree"
        page.goto(self.url(f"{workspace if app == 'lab' else 'notebooks'}/{name}"))
        notebook = Notebook(page, self.folder / name)
        notebook.wait_until_idle()
        return notebook


@contextlib.contextmanager
def shared_notebook(browser, server, **options):
    """Open a notebook for many tests to use, and run the imports in its first cell."""
    viewport = {"width": 1200, "height": 1400}
    with browser.new_context(viewport=viewport, **options) as context:
        notebook = server.open(context.new_page(), IMPORTS)
        notebook.run(0)
        yield notebook
    server.close_sessions()


class Notebook:
    def __init__(self, page, path):
        self.page, self.path = page, path
        self.cells = page.locator(".jp-Notebook .jp-Cell")

    def command(self, name, **arguments):
        self.page.evaluate(
            """([name, args]) => new Promise((resolve, reject) => {
                jupyterapp.commands.execute(name, args).then(() => resolve(), reject);
                setTimeout(() => reject(`${name} never ended`), 120_000);
            })""",
            [name, arguments],
        )

    def wait_until_idle(self):
        self.page.wait_for_function(IDLE, timeout=60_000)

    def run(self, index, wait=True):
        """Run one cell, and return its output area."""
        self.page.evaluate(
            """([index, wait]) => {
                jupyterapp.shell.currentWidget.content.activeCellIndex = index;
                const done = jupyterapp.commands.execute("notebook:run-cell");
                return wait ? done.then(() => {}) : undefined;
            }""",
            [index, wait],
        )
        return self.cells.nth(index).locator(".jp-OutputArea")

    def enter(self, source, wait=True):
        """Run code in a new last cell, and return its output area."""
        index = self.page.evaluate(
            """(source) => {
                const model = jupyterapp.shell.currentWidget.model.sharedModel;
                model.addCell({cell_type: "code", source, metadata: {trusted: true}});
                return model.cells.length - 1;
            }""",
            source,
        )
        return self.run(index, wait)

    def clear(self):
        """Delete every cell but the first."""
        self.page.evaluate(
            """() => {
                const model = jupyterapp.shell.currentWidget.model.sharedModel;
                model.deleteCellRange(1, model.cells.length);
            }"""
        )

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.wait_until_idle()

    def sources(self):
        return self.page.evaluate(
            "jupyterapp.shell.currentWidget.model.toJSON().cells"
            ".map((cell) => [cell.cell_type, cell.source])"
        )

    def use_theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        body = self.page.locator("body")
        expect(body).to_have_attribute("data-jp-theme-name", f"JupyterLab {name}")
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)


@contextlib.contextmanager
def running_server(folder):
    """Start a server that keeps all its settings and state inside `folder`."""
    server = Server(folder)
    private = folder / ".jupyter"
    for name, values in SETTINGS.items():
        path = private / "lab/user-settings/@jupyterlab" / f"{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values), encoding="utf-8")
    places = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"]
    environment = os.environ | dict.fromkeys(places, str(private))
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
        *("--ip=127.0.0.1", f"--port={server.port}", "--ServerApp.port_retries=0"),
        f"--IdentityProvider.token={server.token}",
        "--LabApp.expose_app_in_browser=True",
        "--JupyterNotebookApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
    ]
    with (private / "log").open("wb") as log:
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=log, stderr=log
        )
        try:
            deadline = time.monotonic() + 60
            while not answers(server):
                assert process.poll() is None and time.monotonic() < deadline, log.name
                time.sleep(0.2)
            yield server
        finally:
            process.terminate()
            process.wait(30)


def answers(server):
    try:
        return bool(server.api("status"))
    except OSError:
        return False
