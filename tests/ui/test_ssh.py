"""The terminal view through a real OpenSSH server on the loopback address."""

import getpass
import os
import shlex
import signal
import socket
import subprocess
import threading
import time

import pytest

from harness import BUILD, end, wait_for


def listen():
    return socket.create_server(("127.0.0.1", 0))


def accepts(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Server:
    def __init__(self, home):
        self.home = home
        for key in ("host", "user"):
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", home.path / key],
                           check=True)
        if os.geteuid() == 0:
            os.makedirs("/run/sshd", exist_ok=True)
        with listen() as spare:
            self.port = spare.getsockname()[1]
        options = [f"ListenAddress=127.0.0.1:{self.port}", f"HostKey={home.path}/host",
                   f"AuthorizedKeysFile={home.path}/user.pub", "StrictModes=no", "PidFile=none",
                   "PasswordAuthentication=no", f"SetEnv=HOME={home.path}"]
        self.process = subprocess.Popen(["/usr/sbin/sshd", "-D", "-e", "-f", "/dev/null",
                                         *(f"-o{option}" for option in options)])
        wait_for(lambda: accepts(self.port))

    def command(self, *flags, port=None):
        env = [f"{name}={value}" for name, value in self.home.env.items() if name != "PATH"]
        return ["ssh", "-F", "/dev/null", "-i", str(self.home.path / "user"), "-p",
                str(port or self.port), "-oStrictHostKeyChecking=no", "-oLogLevel=error",
                "-oUserKnownHostsFile=/dev/null", *flags, f"{getpass.getuser()}@127.0.0.1",
                shlex.join(["env", *env, str(BUILD / "rubix-term"), "3"])]

    def connect(self, terminal, status, **options):
        (self.home.path / "connect").write_text("exec " + shlex.join(self.command("-t", **options)))
        terminal.enter("sh connect")
        terminal.expect(status)


class SlowLink:
    """Carries one connection, with `rate` bytes a second toward the client and endless buffers."""

    def __init__(self, port, rate):
        self.listener = listen()
        self.port = self.listener.getsockname()[1]
        self.carried = 0
        threading.Thread(target=self.serve, args=(port, rate), daemon=True).start()

    def serve(self, port, rate):
        near, _ = self.listener.accept()
        with near, socket.create_connection(("127.0.0.1", port)) as far:
            threading.Thread(target=self.carry, args=(near, far, 1e9), daemon=True).start()
            self.carry(far, near, rate)

    def carry(self, source, sink, rate):
        try:
            while data := source.recv(512):
                time.sleep(len(data) / rate)
                self.carried += len(data)
                sink.sendall(data)
        except OSError:
            pass


@pytest.fixture
def server(home):
    server = Server(home)
    yield server
    end(server.process)


def test_no_terminal(server):
    result = subprocess.run(server.command("-T"), input="", capture_output=True, text=True)
    assert result.returncode == 1 and "ssh -t" in result.stderr


def test_play_resize_drop_and_reconnect(home, server, open_terminal):
    terminal = open_terminal()
    server.connect(terminal, "Solved")
    assert "48;5;" in terminal.screen("-e")
    terminal.tmux("resize-window", "-x", 120, "-y", 40)
    wait_for(lambda: "Solved" in terminal.screen().split("\n")[39])
    terminal.keys("r u F")
    terminal.expect("3 moves")
    os.kill(terminal.child(), signal.SIGKILL)
    home.expect_moves("R U F'")

    terminal = open_terminal()
    server.connect(terminal, "3 moves")
    terminal.keys("BSpace")
    home.expect_moves("R U")


def test_a_dead_connection_blocks_nobody(home, server, open_terminal):
    first, second = open_terminal(), open_terminal()
    server.connect(first, "Solved")
    first.keys("r")
    home.expect_moves("R")
    frozen = first.child()
    os.kill(frozen, signal.SIGSTOP)

    server.connect(second, "1 move")
    second.keys("u")
    home.expect_moves("R U")
    os.kill(frozen, signal.SIGKILL)
    second.keys("f")
    home.expect_moves("R U F")
    assert [path.name for path in home.games.glob("*.rubix")] == ["3x3x3.rubix"]


def test_a_slow_link_drops_frames_and_no_keys(home, server, terminal):
    link = SlowLink(server.port, rate=6000)
    server.connect(terminal, "Solved", port=link.port)
    before, start = link.carried, time.monotonic()
    for _ in range(10):
        for key in "rufx":
            terminal.keys(key)
            time.sleep(0.1)  # A typist's pace, which leaves time to animate each turn.
    typing = time.monotonic() - start
    home.expect_moves("R U F x " * 10)
    terminal.expect("30 moves")
    # What the link can carry while the keys are typed, and then a few frames.
    assert link.carried - before < 6000 * typing + 30000
