"""`import` on a large ResourceManager log, beside `grep -c`, and on a tenth of it.

The log is the `busy` capture, repeated with fresh ids and times.
"""

import gzip
import re
import statistics
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from bench import ROOT, Bench, Figure, at_most

CAPTURE = ROOT / "tests/hadoop/captures/3.4.1/busy/logs/resourcemanager.log.gz"
MINUTE = re.compile(rb"^\d{4}-\d\d-\d\d \d\d:\d\d", re.MULTILINE)
MINUTE_FORMAT = "%Y-%m-%d %H:%M"
EPOCH = re.compile(rb"(?<![\d.])(1\d{12})(?!\d)")


@dataclass(frozen=True)
class Timing:
    size: int
    grep_seconds: float
    seconds: float
    peak_mb: float


def write_log(path: Path, size: float) -> bytes:
    """Writes whole copies until there are `size` bytes, and returns the id of a container."""
    text = gzip.decompress(CAPTURE.read_bytes())
    minutes = sorted(datetime.strptime(each.decode(), MINUTE_FORMAT) for each in set(MINUTE.findall(text)))
    period = minutes[-1] - minutes[0] + timedelta(minutes=1)
    pieces = EPOCH.split(b"\n" + text)
    with path.open("wb") as log:
        shift = timedelta()
        while log.tell() < size:
            copy = pieces.copy()
            copy[1::2] = [b"%d" % (int(epoch) + shift // timedelta(milliseconds=1)) for epoch in pieces[1::2]]
            joined = b"".join(copy)
            for minute in reversed(minutes):
                old, new = (b"\n" + each.strftime(MINUTE_FORMAT).encode() for each in (minute, minute + shift))
                joined = joined.replace(old, new)
            log.write(joined[1:])
            shift += period
    found: list[bytes] = re.findall(rb"container_\w+", text)
    return found[0]


def time_import(bench: Bench, size: float) -> Timing:
    """The medians of three runs."""
    log, recording = bench.scratch / "resourcemanager.log", bench.scratch / "import.yarnscope"
    container = write_log(log, size).decode()
    greps, imports = [], []
    for _ in range(1 if bench.tiny else 3):
        greps.append(bench.run(["grep", "-c", container, log]))
        imports.append(bench.run([bench.program("yarnscope"), "import", log, "--output", recording]))
        recording.unlink()
    written = log.stat().st_size
    log.unlink()
    return Timing(
        written,
        statistics.median(each.seconds for each in greps),
        statistics.median(each.seconds for each in imports),
        max(each.peak_mb for each in imports),
    )


def log_import(bench: Bench) -> list[Figure]:
    size = 1e7 if bench.tiny else 1e9
    small, large = time_import(bench, size / 10), time_import(bench, size)
    growth = (large.seconds / large.size) / (small.seconds / small.size)
    return [
        Figure("Importing a 1 GB log, beside grep -c", large.seconds, "s", at_most(25), large.grep_seconds),
        Figure("Importing a 1 GB log: memory", large.peak_mb, "MB", at_most(1000)),
        Figure("Importing a 1 GB log: time a byte, over that of 100 MB", growth, "times", at_most(1.2)),
    ]


ROWS: dict[str, Callable[[Bench], list[Figure]]] = {"import": log_import}
