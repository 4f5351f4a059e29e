"""The window's rows. window_times drives the real main window on a display of its own, at 1920x1080."""

import contextlib
import json
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from bench import Bench, Figure, Usage, at_most

TARGETS = ["window_times"]


@contextlib.contextmanager
def virtual_display() -> Iterator[str]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def drive(bench: Bench, *arguments: str | Path) -> tuple[dict[str, Any], Usage]:
    """Returns the program's series of times by name."""
    with virtual_display() as display:
        environment = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
        usage = bench.run([bench.program("window_times"), *arguments], environment)
    return {series["name"]: series for series in map(json.loads, usage.output.splitlines())}, usage


def size_of(times: dict[str, Any]) -> list[Figure]:
    return [Figure("Measured on", times[what]["count"], what) for what in ("containers", "nodes", "queues")]


def milliseconds(work: str, series: dict[str, Any], rank: str, bound: float | None = None) -> Figure:
    ranks = {"median": "median", "p95": "95%", "most": "longest"}
    return Figure(f"{work}, {ranks[rank]}", series["wall"][rank], "ms", at_most(bound) if bound else None)


def on_both_clocks(work: str, series: dict[str, Any], rank: str, bound: float) -> list[Figure]:
    """The reach is for the wall. The other clock tells a slow window from a busy machine."""
    return [
        milliseconds(work, series, rank, bound),
        Figure("The same on the GUI thread's processor clock", series["processor"][rank], "ms"),
    ]


def explore(bench: Bench) -> list[Figure]:
    times, usage = drive(bench, "explore", bench.large_recording())
    return [
        *size_of(times),
        Figure("Open the file, to a picture", times["open"]["wall"]["most"], "ms", at_most(1000)),
        *on_both_clocks("Pan and zoom by rack, a frame", times["pan"], "p95", 16),
        *on_both_clocks("Pan and zoom by node, a frame", times["pan nodes"], "p95", 16),
        *on_both_clocks("Pan and zoom by application, a frame", times["pan applications"], "p95", 16),
        milliseconds("Another range, until its detail is painted", times["detail"], "p95"),
        milliseconds("Seek", times["seek"], "median"),
        milliseconds("Seek", times["seek"], "most", 200),
        milliseconds("Seek, until the charts name its queues", times["seek, with the charts' queues"], "most"),
        milliseconds("Sort or filter all applications", times["table"], "most"),
        Figure("Paused and untouched for 2 s", times["idle paintings"]["count"], "paintings", at_most(0)),
        Figure("The window's memory on that recording", usage.peak_mb, "MB", at_most(1500)),
    ]


def run_flat_out(bench: Bench) -> list[Figure]:
    times, usage = drive(bench, "run", bench.large_day(), str(min(bench.day, 1800)))
    return [
        *size_of(times),
        *on_both_clocks("All views while running flat out, a frame", times["frame"], "p95", 33),
        *on_both_clocks("The GUI thread blocked meanwhile", times["event"], "most", 100),
        Figure("Frames meanwhile", 1000 * times["frame"]["count"] / times["run"]["wall"]["most"], "a second"),
        Figure("The window's memory meanwhile", usage.peak_mb, "MB", at_most(1500)),
    ]


def open_past_rounds(bench: Bench) -> list[Figure]:
    scenario = bench.large_day() if bench.tiny else bench.scaled_day(0.1)
    times, _ = drive(bench, "rounds", bench.recording("tenth-of-large-day", scenario, bench.day))
    works = {"past round": "A past round, on opening", "past round, with checkpoints": "A past round, later"}
    return [
        *size_of(times),
        *(
            milliseconds(work, times[name], rank, bound)
            for name, work in works.items()
            for rank, bound in (("median", None), ("most", 2000))
        ),
    ]


def step(bench: Bench) -> list[Figure]:
    times, _ = drive(bench, "steps", "1" if bench.tiny else "20")
    works = {"phase": "A step to the next phase, painted", "part": "A step into a part, painted"}
    return [
        *(milliseconds(work, times[name], rank, 16) for name, work in works.items() for rank in ("median", "p95")),
        milliseconds("That step, with the views that follow it", times["part, with what follows"], "median"),
        milliseconds("Another round, planned and painted", times["round"], "median"),
    ]


def start(bench: Bench) -> list[Figure]:
    seconds = sorted(drive(bench, "start")[1].seconds for _ in range(1 if bench.tiny else 5))
    return [Figure("Start, paint the window and exit, median", seconds[len(seconds) // 2], "s", at_most(0.5))]


ROWS: dict[str, Callable[[Bench], list[Figure]]] = {
    "window-explore": explore,
    "window-run": run_flat_out,
    "window-rounds": open_past_rounds,
    "window-steps": step,
    "window-start": start,
}
