import socket

import pytest
from hosting import Hosted
from phones import Night


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The working folder, beside one for all that a host keeps."""
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path / "home")
    monkeypatch.setattr("houserules.files.disk.user_state_path", lambda name: tmp_path / "state")
    return tmp_path / "home"


@pytest.fixture
def host(folder):
    """Opens a table. A first argument of several lines is the text of a table file."""
    opened = []

    def open_table(*args, **more):
        if args and "\n" in args[0]:
            (folder / "table.yaml").write_text(args[0], encoding="utf-8")
            args = "table.yaml", *args[1:]
        opened.append(Hosted(*args, **more))
        return opened[-1]

    yield open_table
    for hosted in opened:
        hosted.close()


@pytest.fixture
def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def night(host, browser, free_port):
    """Opens a table for real phones. No page may have had an error by the end."""
    nights = []

    def open_night(*args, **more):
        url = f"http://table.test:{free_port}"
        nights.append(Night(host(*args, "--public-url", url, port=free_port, **more), browser))
        return nights[-1]

    yield open_night
    for each in nights:
        each.close()
        assert not each.errors
