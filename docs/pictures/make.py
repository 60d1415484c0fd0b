#!/usr/bin/env python3
"""Makes the manual's pictures again. Name some scenes to make only those.

It needs kitty 0.32 or later, ImageMagick, Xvfb and the font DejaVu Sans Mono. From the project's root:

    cargo build --release
    xvfb-run -a -s '-screen 0 1280x1024x24' docs/pictures/make.py
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

sys.dont_write_bytecode = True

from player import Cell, Player
from stage import Stage, staged

FOLDER = Path(__file__).parent
TRICKY_BOARD = ["--level=easy", "--kind=tricky", "--seed=28"]


class Recording:
    """A row of stills, each shown for as long as it takes to read."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.frames: list[str] = []

    def show(self, seconds: float) -> None:
        path = self.stage.home / f"{len(self.frames)}.png"
        self.stage.photograph(path)
        self.frames += ["-delay", str(round(seconds * 100)), str(path)]

    def save(self, path: Path) -> None:
        subprocess.run(["convert", *self.frames, "+repage", "-layers", "optimize", path], check=True)


def take(stage: Stage, name: str) -> None:
    stage.photograph(FOLDER / f"{name}.png")


def play_to_the_end(player: Player, start: Cell) -> None:
    """Keeps a person's pace, and stops to think the first few times that one clue is not enough."""
    thinks = [4.2, 2.6, 3.1]
    player.reveal(start)
    while hint := player.hint():
        if thinks and not hint.needs_one_clue:
            time.sleep(thinks.pop())
        time.sleep(0.25)
        player.follow(hint)


def win_a_game(home: Path) -> None:
    """Until the first win, the game gives a newcomer's tips."""
    with staged(home, "--level=easy", "--kind=gentle") as stage:
        play_to_the_end(Player(stage), Cell(5, 5))
        stage.wait_for("review")


def demo(home: Path) -> None:
    win_a_game(home)
    with staged(home, *TRICKY_BOARD) as stage:
        player = Player(stage)
        recording = Recording(stage)
        recording.show(0.8)
        player.reveal(Cell(5, 5))
        recording.show(0.8)
        stage.press("o")
        recording.show(2)
        stage.press("o")
        while (hint := player.hint()) and hint.needs_one_clue:
            player.follow(hint)
            recording.show(0.4)
        # The report will point to this pause.
        time.sleep(6)
        stage.press("t")
        recording.show(2)
        for _ in range(3):
            stage.press("t")
            recording.show(4.5)
        while hint := player.hint():
            player.follow(hint)
            recording.show(0.3)
        recording.show(2)
        stage.press("v")
        recording.show(4)
        recording.save(FOLDER / "demo.gif")


def first_game(home: Path) -> None:
    with staged(home, *TRICKY_BOARD) as stage:
        player = Player(stage)
        player.reveal(Cell(5, 5))
        player.play(4)
        take(stage, "first-game")
        while (hint := player.hint()) and hint.needs_one_clue:
            player.follow(hint)
        stage.press("t", "t", "t")
        take(stage, "hint")
        stage.press("n", "up")
        take(stage, "kinds")


def expert(home: Path) -> None:
    win_a_game(home)
    with staged(home, "--level=expert", "--kind=no-guess", "--seed=4") as stage:
        player = Player(stage)
        player.reveal(Cell(8, 15))
        player.play(45)
        stage.press("o")
        take(stage, "odds")
        stage.press("o", "m")
        take(stage, "mouse")
        stage.press("m", "m")
        player.reveal(player.unflagged_mines()[0])
        stage.wait_for("missed mine")
        take(stage, "loss")


def daily(home: Path) -> None:
    with staged(home, "--daily") as stage:
        play_to_the_end(Player(stage), Cell(8, 8))
        stage.press("v")
        stage.wait_for("Clicks")
        take(stage, "report")
        stage.press("escape")
        stage.wait_for("share")
        stage.press("s")
        take(stage, "daily")


def statistics(home: Path) -> None:
    with staged(home, "--level=easy") as stage:
        for _ in range(12):
            play_to_the_end(Player(stage), Cell(5, 5))
            time.sleep(1)
            stage.press("f2")
    with staged(home) as stage:
        stage.press("4")
        stage.wait_for("Why do I lose?")
        take(stage, "statistics")


def learn(home: Path) -> None:
    win_a_game(home)
    with staged(home, "learn") as stage:
        take(stage, "learn")


def study(home: Path) -> None:
    with staged(home, "study") as stage:
        stage.type("......\r.122f.0001f.0112..01f...")
        stage.press("c")
        stage.wait_for("safe")
        take(stage, "study")


def settings(home: Path) -> None:
    with staged(home, "--tiles=text") as stage:
        stage.press("7")
        take(stage, "settings")


SCENES: list[Callable[[Path], None]] = [demo, first_game, expert, daily, statistics, learn, study, settings]


def main() -> None:
    wanted = sys.argv[1:]
    for scene in SCENES:
        if not wanted or scene.__name__ in wanted:
            with tempfile.TemporaryDirectory() as home:
                scene(Path(home))


if __name__ == "__main__":
    main()
