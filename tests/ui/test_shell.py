"""The shell, from a pipe and at a terminal."""

import re

import pytest

from harness import wait_for


def states(output):
    return re.findall(r"^[URFDLB]{24,}$", output, re.M)


def test_from_a_pipe(home):
    result = home.run("shell", stdin="nonsense\ncube2\n[R, U]\nstate\nR Q\nundo\nundo\nstate\n")
    assert result.returncode == 0 and "cube6" in result.stdout and "\033" not in result.stdout
    assert states(result.stdout) == [home.output("apply", "-p", "2", moves)
                                     for moves in ("[R, U]", "")]
    assert result.stdout.count("2×2×2 — ") == 3
    assert [word in line for word, line in zip(["nonsense", "column 3", "nothing"],
                                               result.stderr.splitlines())] == [True] * 3
    assert not (home.path / ".local").exists()


def test_scramble_solve_and_reset(home):
    output = home.output("shell", "3", stdin="turnTime 600000\nscr 7\nstate\nsolve fast\n"
                                             "state\nx\nrst\nstate\nend\nR\n")
    scramble = re.search(r"^(\w['2]? ){6}\w['2]?$", output, re.M)[0]
    solved = home.output("apply", "")
    assert states(output) == [home.output("apply", scramble), solved, solved]
    assert "Total: " in output and output.endswith(solved)


def test_settings_show_the_net_again(home):
    output = home.output("shell", "3", stdin="cross red\nset letters on\n")
    assert output.count("3×3×3 — Solved") == 3


def test_every_puzzle_keeps_its_state(home):
    output = home.output("shell", "cube3", stdin="R\nsave a.rubix\nchange\n4\nU\nchange\n3x3x3\n"
                                                 "state\nF\nchange\ncube4\nstate\nload a.rubix\n"
                                                 "state\nanalyze\n?\n")
    assert states(output) == [home.output("apply", "R"), home.output("apply", "-p", "4", "U"),
                              home.output("apply", "R")]
    assert "Order: 4" in output and "turnTime MS" in output and "[A, B]" in output


def test_at_a_terminal(home, terminal):
    terminal.start("shell", "3", expect="3x3x3>")
    assert "48;5;" in terminal.screen("-e")
    terminal.enter("R U")
    terminal.expect("2 moves")
    terminal.keys("Up C-a F Space Enter")
    terminal.expect("5 moves")
    terminal.keys("D C-c")
    wait_for(lambda: terminal.screen().rstrip().endswith("3x3x3>"))
    terminal.keys("t u Tab 9 0 0 0 0 0 BSpace Enter s c r Enter")
    terminal.expect("turnTime 90000")
    wait_for(lambda: re.search(r"^(\w['2]? ){20}", terminal.screen(), re.M))
    assert "25 moves" not in terminal.screen()
    wait_for(lambda: terminal.keys("C-c") or "25 moves" in terminal.screen())
    terminal.enter("exit")
    terminal.expect_exit()
    assert "F R U" in (home.path / ".local/state/rubix/shell-history").read_text()


@pytest.mark.parametrize("puzzle, line, progress", [("3", "solve optimal", "Solving|%"),
                                                    ("4", "wca", "Scrambling|%")])
def test_ctrl_c_cancels_a_search(home, open_terminal, puzzle, line, progress):
    # With no tables in the cache, either search is long.
    terminal = open_terminal(120, 60, RUBIX_CACHE=str(home.path / "cache"))
    terminal.start("shell", puzzle, expect=f"{puzzle}x{puzzle}>")
    terminal.enter("scr 40")
    terminal.expect("40 moves")
    terminal.enter(line)
    wait_for(lambda: re.search(progress, terminal.screen()), terminal.screen)
    terminal.keys("C-c C-c")
    terminal.expect("canceled")
    terminal.enter("R")
    terminal.expect("41 moves")


def test_there_is_no_clipboard(home):
    result = home.run("shell", "2", stdin="R U\ncopy-moves\ncopy-state\n")
    assert result.stdout.endswith(f"\nR U\n{home.output('apply', '-p', '2', 'R U')}\n")
    assert result.stderr.count("no clipboard") == 2 and "copied" not in result.stderr


def test_a_backup_is_announced(home):
    result = home.run("shell", "2", stdin="R\nsave a\nchange\n3\nsave a\n")
    assert "backup in “~/.local/share/rubix/games/2x2x2-replaced-" in result.stderr


def test_the_view_takes_the_same_commands(home, terminal):
    terminal.start(3)
    terminal.enter(":[R, U]")
    terminal.enter(":analyze")
    terminal.expect("Order: 6")
    terminal.keys("q")
    terminal.enter(":change")
    terminal.keys("2 Enter")
    terminal.expect("2×3×3 — Solved")
    terminal.enter(":exit")
    home.expect_moves("[R, U]")
    terminal.expect_exit()


def test_a_file_saved_in_color_entry_is_played(home):
    home.output("shell", "2", stdin="save a.rubix\n")
    path = home.path / "a.rubix"
    solving = '"solving": {"mode": "entry", "draft": "%s"},' % ("?" * 24)
    path.write_text(path.read_text().replace("{", "{" + solving, 1))
    output = home.output("shell", "2", stdin="load a.rubix\nR\nstate\n")
    assert output.endswith(home.output("apply", "-p", "2", "R"))


def test_loading_keeps_unsaved_moves(home):
    result = home.run("shell", "3", stdin='R\nsave "my game.rubix"\nU\nload my game.rubix\n')
    kept, = home.games.glob("3x3x3-replaced-*.rubix")
    assert kept.name in result.stderr
    assert home.output("shell", "3", stdin=f"load {kept}\nstate\n").endswith(
        home.output("apply", "R U"))


@pytest.mark.parametrize("puzzle, method", [("2", "ortega"), ("3", "beginner"), ("skewb", "fast")])
def test_a_bare_solve_keeps_its_method(home, puzzle, method):
    def solve(line):
        return home.output("shell", puzzle, stdin=f"R U F R' U F' R U'\n{line}\n")

    assert "Total: " in solve("solve") and solve("solve") == solve(f"solve {method}")


def test_a_lesson_can_be_reviewed(home):
    output = home.output("shell", "3", stdin="scr\nsolve roux\nreview\n")
    assert "Solved by Roux" in output
