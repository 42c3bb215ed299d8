"""Drives the real programs: the window under Xvfb or sway, and the terminal view in tmux."""

import io
import json
import os
import pathlib
import re
import shlex
import shutil
import subprocess
import tempfile
import time

from PIL import Image, ImageGrab

SOURCE = pathlib.Path(__file__).resolve().parents[2]
BUILD = pathlib.Path(os.environ.get("RUBIX_BUILD", SOURCE / "build")).resolve()
APPLICATION_ID = "io.github.rubix.Rubix"
OBJECT_PATH = "/" + APPLICATION_ID.replace(".", "/")
NOBODY = 65534
PASSED_ON = ("PATH", "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS", "GSETTINGS_SCHEMA_DIR",
             "TSAN_OPTIONS", "XDG_DATA_DIRS", "RUBIX_CACHE")


def wait_for(condition, describe=lambda: "", seconds=float(os.environ.get("RUBIX_PATIENCE", 30))):
    """Polls until `condition` returns something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting: {describe()}"
        time.sleep(0.03)
    return result


def find_block(page, start):
    """The example on a page of the manual that starts so."""
    blocks = (SOURCE / "docs" / page).read_text().split("```")[1::2]
    return next(text for block in blocks if (text := block.split("\n", 1)[1]).startswith(start))


def end(process):
    if process.poll() is None:
        process.terminate()
    process.wait()


class Home:
    """A private home folder, and the environment that goes with it."""

    def __init__(self, path):
        self.path = pathlib.Path(path)
        self.games = self.path / ".local/share/rubix/games"
        self.preferences = self.path / ".config/rubix/preferences.ini"
        (self.path / "run").mkdir(mode=0o700, parents=True)
        self.env = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
        self.env.update(HOME=str(path), XDG_RUNTIME_DIR=str(self.path / "run"), LANG="C.UTF-8",
                        G_DEBUG="fatal-warnings", G_SLICE="always-malloc")

    def run(self, *words, stdin="", program="rubix-term", **env):
        return subprocess.run([BUILD / program, *words], input=stdin, capture_output=True,
                              text=isinstance(stdin, str), env=self.env | env, cwd=self.path)

    def output(self, *words, **options):
        result = self.run(*words, **options)
        assert result.returncode == 0, result.stderr
        return result.stdout.removesuffix("\n")

    def game(self, puzzle="3x3x3"):
        path = self.games / f"{puzzle}.rubix"
        return json.loads(path.read_text()) if path.exists() else {}

    def expect_moves(self, moves, puzzle="3x3x3"):
        """Waits until the saved game is in the state that `moves` give."""
        state = self.output("apply", "-p", puzzle, moves)
        wait_for(lambda: self.game(puzzle).get("state") == state,
                 lambda: f"wanted {moves}, but the game has {self.game(puzzle).get('history')}")

    def speak(self, language, country=None):
        """The environment for `language`, with a locale compiled for the purpose."""
        name = f"{language}_{country or language.upper()}"
        subprocess.run(["localedef", "-i", name, "-f", "UTF-8", self.path / f"{name}.UTF-8"],
                       check=True)
        return dict(LOCPATH=str(self.path), LANG=f"{name}.UTF-8")


class Session:
    """The programs of a graphical session, short of its display."""

    def __init__(self, home):
        self.home = home
        self.processes = []
        (home.path / ".config/gtk-4.0").mkdir(parents=True, exist_ok=True)
        (home.path / ".config/gtk-4.0/settings.ini").write_text(
            "[Settings]\ngtk-cursor-blink=false\ngtk-font-name=Cantarell 11\n")
        self.env = home.env | dict(GSK_RENDERER="cairo", GTK_A11Y="none", GTK_USE_PORTAL="0",
                                   GIO_USE_VFS="local", GSETTINGS_BACKEND="memory",
                                   ADW_DISABLE_PORTAL="1")

    def start_bus(self):
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self.serve(
            "dbus-daemon", f"--config-file={SOURCE}/tests/ui/bus.conf", "--print-address")

    def serve(self, *command):
        process = self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        return process.stdout.readline().strip()

    def start(self, *command, env={}, **options):
        self.processes.append(subprocess.Popen(command, env=self.env | env, text=True,
                                               cwd=self.home.path, **options))
        return self.processes[-1]

    def run(self, *command, **options):
        return subprocess.run([str(word) for word in command], env=self.env, text=True,
                              capture_output=True, **options).stdout.strip()

    def close(self):
        for process in reversed(self.processes):
            end(process)


class Desktop(Session):
    """An X server and a message bus of their own."""

    def __init__(self, home, size="1280x800"):
        super().__init__(home)
        self.display = ":" + self.serve("Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24",
                                        "-nolisten", "tcp", "-noreset", "-fbdir", home.path)
        self.env["DISPLAY"] = self.display
        self.start_bus()

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def find(self, title):
        return self.xdotool("search", "--onlyvisible", "--name", title).split("\n")[0]

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.display).convert("RGB")


class WaylandDesktop(Session):
    """A headless sway, which gives its whole screen to one window, and a message bus."""

    def __init__(self, home):
        super().__init__(home)
        # sway refuses to run as root, and nobody else can reach the home folder.
        self.folder = pathlib.Path(tempfile.mkdtemp(prefix="rubix-sway-"))
        user = dict(user=NOBODY, group=NOBODY, extra_groups=[]) if os.geteuid() == 0 else {}
        os.chown(self.folder, user.get("user", -1), -1)
        (self.folder / "config").write_text(
            "output HEADLESS-1 resolution 1000x700\n"
            "default_border none\nswaybg_command -\nxwayland disable\n")
        (self.folder / "config").chmod(0o644)
        log = self.folder / "log"
        with log.open("w") as stderr:
            self.start("sway", "--unsupported-gpu", "-c", self.folder / "config", stderr=stderr,
                       env=dict(XDG_RUNTIME_DIR=str(self.folder), WLR_BACKENDS="headless",
                                WLR_RENDERER="pixman", WLR_LIBINPUT_NO_DEVICES="1"), **user)
        socket = wait_for(lambda: next(self.folder.glob("wayland-?"), None), log.read_text)
        self.env["WAYLAND_DISPLAY"] = str(socket)
        wait_for(lambda: self.run("grim", "-t", "ppm", "-", errors="ignore"), log.read_text)
        # Without a keyboard on the seat, a window would miss the first keys of each new one.
        self.start("wtype", "-s", "900000", "x")
        self.start_bus()

    def screenshot(self):
        shot = subprocess.check_output(["grim", "-t", "ppm", "-"], env=self.env)
        return Image.open(io.BytesIO(shot)).convert("RGB")

    def close(self):
        super().close()
        shutil.rmtree(self.folder)


def classify(pixel):
    """The face whose usual color a lit sticker has, or None."""
    red, green, blue = pixel
    if max(pixel) - min(pixel) < 90:
        return None
    if red > 1.25 * green and red > blue:
        return "R" if green < 0.38 * red else "L"
    return "B" if blue > green else "D" if red > 0.8 * green else "F"


def find_colors(image, left=0, step=4):
    """For each color of sticker that is plainly in view, its pixels' count and center."""
    small = image.resize((image.width // step, image.height // step), Image.NEAREST)
    spots = {}
    for index, pixel in enumerate(small.getdata()):
        x, y = step * (index % small.width), step * (index // small.width)
        if x > left and (face := classify(pixel)):
            spots.setdefault(face, []).append((x, y))
    return {face: (len(points), *(sum(axis) / len(points) for axis in zip(*points)))
            for face, points in spots.items() if len(points) > 100}


class Window:
    def __init__(self, desktop, *words, program=None, **env):
        self.desktop = desktop
        self.log = desktop.home.path / "window.log"
        with self.log.open("w") as log:
            self.process = desktop.start(*(program or [BUILD / "rubix"]), *words, env=env,
                                         stderr=log)
        self.take_focus()
        wait_for(lambda: len(self.screenshot().getcolors(1 << 24)) > 100)

    def take_focus(self):
        self.id = wait_for(lambda: self.check_alive() and self.desktop.find(" — "),
                           self.log.read_text)
        self.desktop.xdotool("windowmove", self.id, 0, 0, "windowfocus", "--sync", self.id)
        self.pointer("mousemove", 150, 20)

    def check_alive(self):
        assert self.process.poll() is None, self.log.read_text()
        return True

    def title(self):
        self.check_alive()
        return self.desktop.xdotool("getwindowname", self.id)

    def expect(self, title):
        wait_for(lambda: self.title() == title, lambda: f"wanted {title}, got {self.title()}")

    def size(self):
        self.check_alive()
        text = self.desktop.xdotool("getwindowgeometry", self.id)
        return tuple(int(n) for n in text.split()[-1].split("x"))

    def resize(self, width, height):
        self.desktop.xdotool("windowsize", self.id, width, height)
        wait_for(lambda: self.size() == (width, height), self.size)

    def fold(self):
        """Narrows the window. Keys would overtake the resize, so this waits to see the puzzle."""
        self.resize(370, 640)
        wait_for(lambda: len(self.colors()) >= 2)

    def keys(self, keys, delay=12):
        self.desktop.xdotool("key", "--delay", delay, *keys.split())

    def pointer(self, *words):
        self.desktop.xdotool(*words)

    def click(self, x, y):
        self.pointer("mousemove", int(x), int(y), "sleep", 0.1, "click", 1)

    def drag(self, x, y, dx, dy, release=True):
        steps = [word for i in range(1, 6) for word in
                 ("mousemove", int(x + dx * i / 5), int(y + dy * i / 5), "sleep", 0.04)]
        self.pointer("mousemove", int(x), int(y), "sleep", 0.1, "mousedown", 1, *steps,
                     *(("mouseup", 1) if release else ()))

    def act(self, name, argument=None):
        parameter = "[]" if argument is None else f"[<{json.dumps(str(argument))}>]"
        self.desktop.run("gdbus", "call", "--session", "--dest", APPLICATION_ID, "--object-path",
                         OBJECT_PATH + "/window/1", "--method", "org.gtk.Actions.Activate",
                         json.dumps(name), parameter, "{}", check=True)

    def get_clipboard(self):
        return self.desktop.run("xclip", "-o", "-selection", "clipboard")

    def set_clipboard(self, text):
        subprocess.run(["xclip", "-selection", "clipboard"], input=text, text=True, check=True,
                       env=self.desktop.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for(lambda: self.get_clipboard() == text.strip())

    def screenshot(self):
        return self.desktop.screenshot().crop((0, 0, *self.size()))

    def sleeps_through(self, seconds):
        """Whether the main thread has nothing to do for that long."""
        def activity():
            self.check_alive()
            status = pathlib.Path(f"/proc/{self.process.pid}/status").read_text()
            return re.findall(r"^(?:State|\w+_ctxt_switches):\s+(\w+)", status, re.M)

        before = activity()
        time.sleep(seconds)
        return before[0] == "S" and activity() == before

    def settled(self):
        """A screenshot, once the window is at rest. A still picture alone may mean it is busy."""
        def at_rest():
            shot = self.screenshot()
            return self.sleeps_through(0.35) and self.screenshot() == shot and shot

        return wait_for(at_rest, lambda: "the window does not come to rest")

    def expect_change(self, picture):
        wait_for(lambda: self.settled() != picture, lambda: "the window looks the same")

    def colors(self):
        image = self.settled()
        return find_colors(image, left=330 if image.width > 700 else 0)

    def quit(self, keys="ctrl+q"):
        self.keys(keys)
        assert self.process.wait(30) == 0, self.log.read_text()


class WaylandWindow(Window):
    """Keys, actions and pictures work here; the pointer and the title do not."""

    def take_focus(self):
        """sway gives it unasked."""

    def size(self):
        self.check_alive()
        return self.desktop.screenshot().size

    def keys(self, keys, delay=100):
        # The first pause lets the window learn of the new keyboard.
        self.desktop.run("wtype", "-s", 300, *(word for key in keys.split()
                                               for word in ("-k", key, "-s", delay)), check=True)


class Terminal:
    """A shell in a tmux server of its own."""

    count = 0

    def __init__(self, home, width=80, height=24, **env):
        Terminal.count += 1
        self.socket = home.path / f"tmux{Terminal.count}"
        self.env = home.env | dict(PATH=f"{BUILD}:{home.env['PATH']}") | env
        self.tmux("-f", SOURCE / "tests/ui/tmux.conf", "new-session", "-d", "-x", width, "-y",
                  height, "-c", home.path, "env PS1='prompt> ' bash --norc --noprofile")
        self.expect("prompt>")

    def tmux(self, *words):
        return subprocess.run(["tmux", "-u", "-S", self.socket, *map(str, words)], env=self.env,
                              capture_output=True, text=True).stdout

    def enter(self, line):
        self.tmux("send-keys", "-l", "--", line)
        self.keys("Enter")

    def start(self, *words, expect="— "):
        self.enter(shlex.join(["rubix-term", *map(str, words)]))
        self.expect(expect)

    def keys(self, keys):
        self.tmux("send-keys", "--", *keys.split())

    def send(self, text):
        self.tmux("send-keys", "-H", *(f"{byte:02x}" for byte in text.encode()))

    def screen(self, *options):
        return self.tmux("capture-pane", "-p", *options)

    def expect(self, text):
        wait_for(lambda: text in self.screen(), lambda: f"wanted {text!r} in\n{self.screen()}")

    def expect_gone(self, text):
        wait_for(lambda: text not in self.screen(), lambda: f"{text!r} in\n{self.screen()}")

    def ask(self, variable):
        return self.tmux("display-message", "-p", "#{%s}" % variable).strip()

    def child(self):
        """The process id of what the shell is running."""
        shell = self.ask("pane_pid")
        return int(subprocess.check_output(["pgrep", "-P", shell]).split()[0])

    def close(self):
        self.tmux("kill-server")

    def photograph(self, desktop):
        """The screen as xterm draws it."""
        size = f"{self.ask('window_width')}x{self.ask('window_height')}+0+0"
        xterm = desktop.start("xterm", "-u8", "-T", "photo", "-fa", "DejaVu Sans Mono", "-fs", "11",
                              "-bg", "#2e2e33", "-fg", "#eeeeec", "-b", "8", "-bw", "0",
                              "-geometry", size, "-e", "tmux", "-u", "-S", self.socket, "attach")
        window = wait_for(lambda: desktop.find("photo"))
        time.sleep(0.8)
        width, height = desktop.xdotool("getwindowgeometry", window).split()[-1].split("x")
        image = desktop.screenshot().crop((0, 0, int(width), int(height)))
        end(xterm)
        return image
