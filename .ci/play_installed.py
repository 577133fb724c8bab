"""Play a few hands through the installed `blackjack` command, by keys posted from a thread."""

import os
import runpy
import sqlite3
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame


def press_keys():
    while not Path("save/save.sqlite3").exists():
        time.sleep(0.1)
    for key in [pygame.K_p, *[pygame.K_SPACE, pygame.K_s, pygame.K_s, pygame.K_s] * 3]:
        time.sleep(0.6)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key))
    pygame.event.post(pygame.Event(pygame.QUIT))


threading.Thread(target=press_keys, daemon=True).start()
sys.argv = ["blackjack", "--data-dir", "save"]
try:
    runpy.run_path(str(Path(sys.executable).with_name("blackjack")), run_name="__main__")
except SystemExit as stop:
    if stop.code:
        raise
with closing(sqlite3.connect("save/save.sqlite3")) as save:
    (graded,) = save.execute("SELECT count(house) FROM rounds").fetchone()
print(f"The installed game played and graded {graded} hands.")
sys.exit(not graded)
