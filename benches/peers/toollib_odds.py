"""Prints the CPU milliseconds of ms_toollib's bare probability calls on .mine files."""

import sys
import time

import ms_toollib

COVERED = 10


def read(path: str) -> tuple[list[list[int]], int]:
    with open(path) as file:
        header, *rows = file.read().split()
    view = [[int(cell) if cell.isdigit() else COVERED for cell in row] for row in rows]
    return view, int(header.split("x")[2])


positions = [read(path) for path in sys.argv[1:]]
started = time.process_time()
for view, mines in positions:
    ms_toollib.cal_probability_onboard(view, mines)
print((time.process_time() - started) * 1000)
