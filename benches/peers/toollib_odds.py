"""Prints the CPU milliseconds of ms_toollib's bare probability calls on .mine files."""

import sys
import time

import ms_toollib

# This is ms_toollib's code for a covered cell.
COVERED: int = 10


def read(path: str) -> tuple[list[list[int]], int]:
    """Returns what the player sees, and the number of mines."""
    with open(path) as file:
        header, *rows = file.read().split()
    view = [[int(cell) if cell.isdigit() else COVERED for cell in row] for row in rows]
    _cols, _rows, mines = header.split("x")
    return view, int(mines)


positions = [read(path) for path in sys.argv[1:]]
started: float = time.process_time()
for view, mines in positions:
    ms_toollib.cal_probability_onboard(view, mines)
print((time.process_time() - started) * 1000)
