"""Tells from hadoop-replay's complaints on which scripts Hadoop itself threw, and whether that is still rare."""

import re
from typing import NamedTuple

# Of a batch. Where there are more, the driver or the generator is at fault, and too little is proved.
MOST_PERCENT = 5

# On first use, the line starts with the colour codes that Maven leaves behind.
_COMPLAINT = re.compile(r"^(?:\x1b\[\d*m)*(?P<script>\S.*\.script\.jsonl):(?P<line>\d+): ", re.MULTILINE)
_FRAME = re.compile(r"^\tat (?!java\.|jdk\.)(?P<place>.+)$", re.MULTILINE)


class Crash(NamedTuple):
    line: int
    cause: str


def find(complaints: str) -> dict[str, Crash]:
    """The crashes by their scripts' paths. Empty unless every complaint is one: a fault of the driver's is none."""
    found = {}
    _, *parts = _COMPLAINT.split(complaints)
    for script, line, trace in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        root = trace.split("\nCaused by: ")[-1]
        frame = _FRAME.search(root)
        if not frame or not frame["place"].startswith("org.apache.hadoop."):
            return {}
        found[script] = Crash(int(line), f"{root.splitlines()[0]}, at {frame['place']}")
    return found


def are_rare(crashes: int, scripts: int) -> bool:
    return 100 * crashes <= MOST_PERCENT * scripts
