"""Plays the game on a stage, as its own hints advise."""

import json
import subprocess
from dataclasses import dataclass

from stage import GAME, Stage, wait_until

COVERED = "H"
FLAG = "F"


@dataclass(frozen=True, order=True)
class Cell:
    row: int
    col: int

    def is_within(self, distance: int, other: "Cell") -> bool:
        return abs(self.row - other.row) <= distance and abs(self.col - other.col) <= distance


@dataclass
class Hint:
    cell: Cell
    needs_one_clue: bool


class Player:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def position(self) -> str:
        """What the saved game shows. It is empty before the first move and after the last."""
        for file in self.stage.home.glob("data/tui-mines/playing/*.game"):
            return subprocess.run([GAME, "export", file, "--format=mine"], capture_output=True, text=True).stdout
        return ""

    def hint(self) -> Hint | None:
        position = self.position()
        if not position:
            return None
        printed = subprocess.check_output([GAME, "analyze", "-", "--hint", "--json"], input=position, text=True)
        hint = json.loads(printed)["hint"]
        if not hint:
            return None
        return Hint(Cell(*hint["cell"]), hint["pattern"] == "one-clue")

    def unflagged_mines(self) -> list[Cell]:
        """Those that one number gives away."""
        signs: dict[Cell, str] = {}
        for row, line in enumerate(self.position().splitlines()[1:], start=1):
            for col, sign in enumerate(line, start=1):
                signs[Cell(row, col)] = sign
        closed = [cell for cell in signs if signs[cell] in (COVERED, FLAG)]
        mines: set[Cell] = set()
        for cell, sign in signs.items():
            around = [other for other in closed if other.is_within(1, cell)]
            if sign == str(len(around)):
                mines.update(around)
        return sorted(mine for mine in mines if signs[mine] == COVERED)

    def move(self, cell: Cell, key: str) -> None:
        before = self.position()
        self.stage.type(f"g{cell.row},{cell.col}\r{key}")
        wait_until(lambda: self.position() != before, f"the move at {cell}")

    def reveal(self, cell: Cell) -> None:
        self.move(cell, " ")

    def follow(self, hint: Hint) -> None:
        for mine in self.unflagged_mines():
            if mine.is_within(2, hint.cell):
                self.move(mine, "f")
        self.reveal(hint.cell)

    def play(self, moves: int) -> None:
        for _ in range(moves):
            if hint := self.hint():
                self.follow(hint)
