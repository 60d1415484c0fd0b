"""Runs tui-mines in kitty on a hidden display, presses its keys and takes its picture."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

GAME = Path(os.environ.get("TUI_MINES", "target/release/tui-mines")).resolve()
KITTY_OPTIONS = [
    "allow_remote_control=yes",
    "remember_window_size=no",
    "initial_window_width=80c",
    "initial_window_height=24c",
    "font_family=DejaVu Sans Mono",
    "font_size=12",
]
PATIENCE_SECONDS = 30


def wait_until(has_come: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not has_come():
        if time.monotonic() > deadline:
            raise TimeoutError(f"{what} never came")
        time.sleep(0.02)


class Stage:
    """A kitty window with the game in it."""

    def __init__(self, home: Path) -> None:
        self.home = home

    def ask_kitty(self, *words: str) -> str:
        command = ["kitten", "@", "--to", f"unix:{self.home}/kitty", *words]
        return subprocess.run(command, capture_output=True, text=True).stdout

    def press(self, *keys: str) -> None:
        self.ask_kitty("send-key", *keys)

    def type(self, text: str) -> None:
        self.ask_kitty("send-text", "--", text)

    def wait_for(self, text: str) -> None:
        wait_until(lambda: text in self.ask_kitty("get-text"), repr(text))

    def photograph(self, path: Path) -> None:
        # kitty cannot be asked whether it has painted the text that it holds.
        time.sleep(0.5)
        window = json.loads(self.ask_kitty("ls"))[0]["platform_window_id"]
        command = ["import", "-silent", "-window", str(window), "-strip", "+dither", "-colors", "256"]
        subprocess.run([*command, f"PNG8:{path}"], check=True)


def environment(home: Path) -> dict[str, str]:
    """Keeps the game away from the real config and history."""
    own = {"HOME": home, "XDG_CONFIG_HOME": home / "config", "XDG_DATA_HOME": home / "data", "LC_ALL": "C.UTF-8"}
    return os.environ | {name: str(value) for name, value in own.items()}


@contextmanager
def staged(home: Path, *arguments: str) -> Iterator[Stage]:
    options = [f"--override={option}" for option in KITTY_OPTIONS]
    command = ["kitty", "--config=NONE", f"--listen-on=unix:{home}/kitty", *options, str(GAME), "--tiles=pictures", *arguments]
    with subprocess.Popen(command, env=environment(home), stderr=subprocess.DEVNULL) as kitty:
        try:
            stage = Stage(home)
            wait_until(lambda: stage.ask_kitty("get-text").strip() != "", "the first frame")
            yield stage
        finally:
            kitty.terminate()
