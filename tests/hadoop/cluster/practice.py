"""Starts the practice cluster from Python, and reads what really happened in it."""

import json
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

LAUNCHER = Path(__file__).resolve().with_name("practice-cluster")

Json = Any


class PracticeCluster:
    """One run on free loopback ports. It stops at the end of a `with`, or by itself after `seconds`."""

    def __init__(self, folder: Path, options: list[str], seconds: int = 300) -> None:
        self.folder = folder
        command = [str(LAUNCHER), "--dir", str(folder), "--port", "0", "--seconds", str(seconds), *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        words = self.next_words()
        if words[:1] != ["ready"]:
            self.stop()
            raise RuntimeError("the practice cluster did not start")
        self.started = time.monotonic()
        # By "rm", "standby" and "timeline".
        self.urls = {"rm": words[1], **dict(word.split("=", 1) for word in words if "=http" in word)}

    def __enter__(self) -> "PracticeCluster":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def next_words(self) -> list[str]:
        assert self.process.stdout
        return str(self.process.stdout.readline()).split()

    def wait_until(self, second: float) -> None:
        time.sleep(max(0, self.started + second - time.monotonic()))

    def wait_for(self, what: str, happened: Callable[[], object]) -> None:
        while not happened():
            if self.process.poll() is not None:
                raise RuntimeError(f"the practice cluster stopped before {what}")
            time.sleep(0.5)

    def command(self, name: str) -> None:
        (self.folder / "control" / name).touch()
        if self.next_words() != ["done", name]:
            raise RuntimeError(f"{name} failed")

    def truth(self, name: str) -> list[Json]:
        """The complete lines of truth/NAME.jsonl so far."""
        file = self.folder / "truth" / f"{name}.jsonl"
        return [json.loads(line) for line in file.read_text().split("\n")[:-1]] if file.exists() else []

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait(90)
