"""What the benchmarks of the window share."""

import contextlib
import mmap
import statistics
import tempfile
from collections.abc import Callable, Iterator, Sequence

from harness import Desktop, Home

WIDTH, HEIGHT = 1280, 800


def spread(values: Sequence[float], unit: str, digits: int = 2) -> str:
    return (f"{statistics.median(values):.{digits}f} {unit} "
            f"({min(values):.{digits}f} to {max(values):.{digits}f})")


@contextlib.contextmanager
def open_desktop() -> Iterator[Desktop]:
    """As most users run it: with GLib's own allocator, and no screen reader."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        with contextlib.closing(Desktop(Home(folder))) as desktop:
            for name in ("G_SLICE", "G_DEBUG"):
                del desktop.env[name]
            desktop.env["GTK_A11Y"] = "none"
            yield desktop


def watch_screen(home: Home) -> Callable[[int], bytes]:
    """Reads rows straight from the X server's memory, which costs the programs nothing."""
    with open(home.path / "Xvfb_screen0", "rb") as file:
        memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
    start = len(memory) - 4 * WIDTH * HEIGHT
    return lambda y: memory[start + 4 * WIDTH * y:start + 4 * WIDTH * (y + 1)]
