"""A pseudo-terminal that answers as one with the kitty keyboard protocol does."""

import codecs
import os
import re
import subprocess
import termios
import threading

from harness import BUILD, PATIENCE, check_sanitizers, end, sleeps_through, wait_for

WIDTH, HEIGHT = 80, 24
TOKEN = re.compile(r"\033\[([<=>?]?)([\d;]*)([@-~])|[^\033]", re.S)
PRESS, REPEAT, RELEASE = 1, 2, 3
CONTROL = 4


class KittyTerminal:
    """Runs rubix-term, and follows the few sequences that it writes."""

    def __init__(self, home, *words, supported=31):
        self.supported = supported
        self.modes = set()
        self.stacks = {False: [], True: []}  # Of the main and the alternate screen.
        self.cells = {}
        self.x = self.y = self.n_bells = self.n_pushes = 0
        self.output = ""
        self.answers = True
        self.master, self.slave = os.openpty()
        termios.tcsetwinsize(self.slave, (HEIGHT, WIDTH))
        self.settings = termios.tcgetattr(self.slave)
        self.process = subprocess.Popen(
            ["setsid", "--ctty", BUILD / "rubix-term", *words], stdin=self.slave, stdout=self.slave,
            stderr=subprocess.PIPE, text=True, cwd=home.path,
            env=home.env | dict(TERM="xterm-256color"))
        self.reader = threading.Thread(target=self.read)
        self.reader.start()

    def read(self):
        decoder, pending = codecs.getincrementaldecoder("utf-8")(), ""
        try:
            while chunk := os.read(self.master, 65536):
                pending += decoder.decode(chunk)
                done = 0
                while token := TOKEN.match(pending, done):
                    self.follow(token)
                    done = token.end()
                self.output += pending[:done]
                pending = pending[done:]
        except OSError:
            pass  # The last program has closed it.

    def follow(self, token):
        kind, final = token[1], token[3]
        numbers = [int(number or 0) for number in (token[2] or "").split(";")]
        if token[0] == "\a":
            self.n_bells += 1
        elif not final:
            self.cells[self.x, self.y] = token[0]
            self.x += 1
        elif final == "u":
            self.follow_keyboard(kind, numbers[0])
        elif final in "hl":
            (self.modes.add if final == "h" else self.modes.discard)(numbers[0])
        elif final == "H":
            self.y, self.x = numbers[0] - 1, numbers[1] - 1
        elif final == "C":
            self.x += numbers[0]
        elif final == "J":
            self.cells = {}
        elif final == "n" and numbers == [5] and self.answers:
            self.send("\033[0n")

    def follow_keyboard(self, kind, flags):
        stack = self.stacks[1049 in self.modes]
        if kind == ">":
            stack.append(flags & self.supported)
            self.n_pushes += 1
        elif kind == "<":
            stack.pop()
        elif kind == "=":
            stack[-1] = flags & self.supported
        else:
            self.send(f"\033[?{self.flags()}u")

    def flags(self):
        return ([0] + self.stacks[1049 in self.modes])[-1]

    def send(self, text):
        os.write(self.master, text.encode())

    @staticmethod
    def encode(character, action=PRESS, modifiers=0):
        text = f";{ord(character)}" if character.isprintable() and action != RELEASE else ""
        return (f"\033[{ord(character.lower())};{modifiers + 1}:{action}"
                f"{'' if modifiers & CONTROL else text}u")

    def key(self, *arguments):
        self.send(self.encode(*arguments))

    def type(self, text, modifiers=0):
        self.send("".join(self.encode(character, action, modifiers)
                          for character in text for action in (PRESS, RELEASE)))

    def screen(self):
        cells = dict(self.cells)
        return "\n".join("".join(cells.get((x, y), " ") for x in range(WIDTH)).rstrip()
                         for y in range(HEIGHT))

    def expect(self, text):
        wait_for(lambda: text in self.screen(), lambda: f"wanted {text!r} in\n{self.screen()}")

    def expect_gone(self, text):
        wait_for(lambda: text not in self.screen(), lambda: f"{text!r} in\n{self.screen()}")

    def settled(self):
        wait_for(lambda: sleeps_through(self.process.pid, 0.4), self.screen)

    def expect_restored(self, status):
        """Waits for the program to end, and checks that it has left nothing behind."""
        check_sanitizers(self.process.communicate(timeout=PATIENCE)[1])
        assert self.process.returncode == status
        wait_for(lambda: 1049 not in self.modes)
        assert self.modes == {7, 25} and self.stacks == {False: [], True: []}
        assert termios.tcgetattr(self.slave) == self.settings

    def close(self):
        end(self.process)
        self.process.stderr.close()
        os.close(self.slave)
        self.reader.join()
        os.close(self.master)
