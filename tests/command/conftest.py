import pytest

from lib2048.command import lab


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def launches(monkeypatch):
    calls = []
    monkeypatch.setattr(lab, "run_jupyterlab", lambda *call: calls.append(call))
    return calls
