"""Prints the CPU milliseconds that ms_toollib takes to parse and analyse replays."""

import sys
import time

import ms_toollib

READERS: dict[str, type] = {
    "avf": ms_toollib.AvfVideo,
    "evf": ms_toollib.EvfVideo,
    "rmv": ms_toollib.RmvVideo,
}

started = time.process_time()
for path in sys.argv[1:]:
    video = READERS[path[-3:]](path)
    video.parse()
    video.analyse()
print((time.process_time() - started) * 1000)
