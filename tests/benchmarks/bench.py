"""What the rows of `./dev bench` share: the sizes to run at, a way to time a program, and the figures to report."""

import functools
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent.parent
LARGE_DAY = ROOT / "tests/benchmarks/large-day.yaml"
TEN_MILLION_CONTAINERS_SECONDS = 20_400


@dataclass(frozen=True)
class Reach:
    bound: float
    is_upper: bool

    def is_met_by(self, value: float) -> bool:
        return value <= self.bound if self.is_upper else value >= self.bound


def at_most(bound: float) -> Reach:
    return Reach(bound, is_upper=True)


def at_least(bound: float) -> Reach:
    return Reach(bound, is_upper=False)


@dataclass(frozen=True)
class Figure:
    """One line of the table. With a peer, the reach is for `ours / peer`; without one, for `ours`."""

    work: str
    ours: float
    unit: str
    reach: Reach | None = None
    peer: float | None = None

    @property
    def value(self) -> float:
        if self.peer is None:
            return self.ours
        return self.ours / self.peer if self.peer else float("inf")

    @property
    def falls_short(self) -> bool:
        return self.reach is not None and not self.reach.is_met_by(self.value)


@dataclass(frozen=True)
class Usage:
    seconds: float
    cpu_seconds: float
    peak_mb: float
    output: str

    def json(self) -> Any:
        return json.loads(self.output)


@dataclass(frozen=True)
class Bench:
    build: Path
    scratch: Path
    recordings: Path
    """Where recordings that rows only read are kept. One that is there already is used as it is."""
    tiny: bool
    """Rows then run for a second or two, and their figures mean nothing."""
    day: int
    """The seconds of the large day to simulate."""
    hadoop: bool
    """Whether to time Hadoop, or to take its recorded figures."""

    def program(self, target: str) -> Path:
        """`yarnscope`, or a benchmark program of tests/CMakeLists.txt."""
        return self.build / target if target == "yarnscope" else self.build / "tests" / target

    def run(self, command: Sequence[str | Path], environment: dict[str, str] | None = None) -> Usage:
        """Runs a program to its end. If it fails, so does the benchmark, with what the program said."""
        # A child's peak memory starts at its parent's, so the program's parent must be smaller than Python.
        with tempfile.NamedTemporaryFile("w+") as report:
            timed = ["time", "--format=%U %S %M", f"--output={report.name}", *command]
            start = time.monotonic()
            done = subprocess.run(timed, capture_output=True, text=True, env=os.environ | (environment or {}))
            seconds = time.monotonic() - start
            if done.returncode != 0:
                sys.exit(f"{' '.join(map(str, command))} exited with {done.returncode}:\n{done.stderr}")
            user, system, peak_kib = map(float, report.read().split())
        return Usage(seconds, user + system, peak_kib * 1024 / 1e6, done.stdout)

    def simulate(self, scenario: Path, seconds: int, *options: str | Path) -> Usage:
        return self.run([self.program("yarnscope"), "simulate", scenario, "--until", f"{seconds}s", "--json", *options])

    def large_day(self) -> Path:
        """The large day; when tiny, a fiftieth of its nodes and work."""
        return self.scaled_day(0.02) if self.tiny else LARGE_DAY

    def scaled_day(self, share: float) -> Path:
        """The large day with a share of its nodes and work, in the same queues."""
        path = self.scratch / f"day-{share}.yaml"
        path.write_text(scale_scenario(LARGE_DAY.read_text(), share))
        return path

    def recording(self, name: str, scenario: Path, seconds: int) -> Path:
        path = self.recordings / f"{name}{'-tiny' if self.tiny else ''}-{seconds}s.yarnscope"
        if not path.exists():
            self.simulate(scenario, seconds, "--output", path)
        return path

    def large_recording(self) -> Path:
        """Ten million containers of the large day, or all of a shorter one."""
        return self.recording("large-day", self.large_day(), min(self.day, TEN_MILLION_CONTAINERS_SECONDS))

    def plain_day(self) -> Usage:
        """`simulate --json` on the large day. It runs once, however many rows ask."""
        return run_plain_day(self)


@functools.cache
def run_plain_day(bench: Bench) -> Usage:
    return bench.simulate(bench.large_day(), bench.day)


def scale_scenario(text: str, share: float) -> str:
    """Multiplies the counts of nodes, racks and applications, and the rates of arrival."""
    text = re.sub(r"\b(count|racks): (\d+)", lambda it: f"{it[1]}: {max(round(int(it[2]) * share), 1)}", text)
    return re.sub(r"(every: \{shape: exponential, mean: )(\d+)", lambda it: f"{it[1]}{int(it[2]) / share:.0f}", text)
