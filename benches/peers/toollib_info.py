"""Prints the CPU milliseconds that ms_toollib takes to parse and analyse replays."""

import sys
import time

import ms_toollib

READERS: dict[str, type] = {
    "avf": ms_toollib.AvfVideo,
    "evf": ms_toollib.EvfVideo,
    "rmv": ms_toollib.RmvVideo,
}


def analyse(path: str) -> None:
    extension = path[-3:]
    video = READERS[extension](path)
    video.parse()
    video.analyse()


started: float = time.process_time()
for path in sys.argv[1:]:
    analyse(path)
print((time.process_time() - started) * 1000)
