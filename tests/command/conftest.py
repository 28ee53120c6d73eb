import pytest

from lib2048.command.lab import launch


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def launches(monkeypatch):
    calls = []
    monkeypatch.setattr(launch, "run_jupyterlab", lambda *call: calls.append(call))
    return calls
