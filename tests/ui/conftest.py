import shutil
import tempfile

import pytest

from harness import Desktop, Home, Terminal, WaylandDesktop


def pytest_configure(config):
    config.addinivalue_line("markers", "threaded: also run under ThreadSanitizer")


@pytest.fixture
def home():
    # pytest's own folders have names too long for the sockets that go in here.
    path = tempfile.mkdtemp(prefix="rubix-")
    yield Home(path)
    shutil.rmtree(path, ignore_errors=True)


@pytest.fixture
def desktop(home):
    desktop = Desktop(home)
    yield desktop
    desktop.close()


@pytest.fixture
def wayland(home):
    desktop = WaylandDesktop(home)
    yield desktop
    desktop.close()


@pytest.fixture
def open_terminal(home):
    terminals = []

    def open_terminal(*size, **env):
        terminals.append(Terminal(home, *size, **env))
        return terminals[-1]

    yield open_terminal
    for terminal in terminals:
        terminal.close()


@pytest.fixture
def terminal(open_terminal):
    return open_terminal()
