"""Kills the real game at random instants while it plays, and checks its profile each time: python -m tools.kills"""

import argparse
import math
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random

from game.engine.bankroll import USUAL_START, Currency
from game.profile.codec import decode

# Hands played, and Gold Coins.
State = tuple[int, int]
_ROOT = Path(__file__).parent.parent


def play(file: str, lag: str) -> None:
    """The victim. It presses a key each frame, and prints each state that it reaches and each frame that it shows."""
    import pygame

    from game import app
    from tools.driver import FRAME, Driver

    # However busy the machine is, the order of saving and showing is what is under test.
    app.LONGEST_WAIT_FOR_DISK = math.inf
    sync = os.fsync

    def slow_sync(descriptor: int) -> None:
        time.sleep(float(lag))
        sync(descriptor)

    vars(os)["fsync"] = slow_sync
    game = Driver("--profile", file, "--start", "table", "--speed", "instant", size=(640, 360))
    profile, profile_manager, window = game.context.profile, game.context.profile_manager, game.app.window
    update, flip = profile_manager.update, window.flip

    def reached(dt: float, pressed: bool) -> None:
        os.write(1, f"reached {profile.hands_played} {profile.purses[Currency.GOLD].balance}\n".encode())
        update(dt, pressed)

    def shown() -> None:
        flip()
        os.write(1, b"shown\n")

    vars(profile_manager)["update"], vars(window)["flip"] = reached, shown
    for key in cycle((pygame.K_SPACE, pygame.K_r, pygame.K_SPACE, pygame.K_f, pygame.K_b)):
        game.stage.presses.advance(math.inf)
        events = [pygame.Event(kind, key=key, mod=0, scancode=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
        game.app.step(events, FRAME)


def stored(file: Path) -> State:
    if not file.exists():
        return 0, USUAL_START[Currency.GOLD]
    saved = decode(file.read_bytes())
    return saved.records.hands_played, saved.purses[Currency.GOLD].balance


def kill_once(file: Path, seconds: float, lag: float, starting: bool = False) -> str:
    """Kill the game so long after its first frame, or after its launch. Returns what it was doing.

    `lag` is added to each write: a quick disk is done before the next frame, whether or not that waits for it.
    """
    states, seen = [stored(file)], 0
    draft = Path(f"{file}.tmp")
    old_draft = draft.exists() and draft.stat().st_mtime_ns
    with subprocess.Popen(
        [sys.executable, "-c", "import sys, tools.kills; tools.kills.play(*sys.argv[1:])", str(file), str(lag)],
        cwd=_ROOT,
        env=os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "TMPDIR": str(file.parent)},
        stdout=subprocess.PIPE,
        text=True,
    ) as game:
        assert game.stdout
        first = "" if starting else game.stdout.readline()
        time.sleep(seconds)
        alive = game.poll() is None
        game.kill()
        lines = (first + game.stdout.read()).splitlines()
    assert alive, "the game ended by itself"
    for word, *numbers in map(str.split, lines):
        if word == "shown":
            seen = len(states) - 1
        else:
            states.append((int(numbers[0]), int(numbers[1])))
    found = stored(file)
    assert found in states, f"the file holds {found}, which the game never reached"
    assert found[1] in [balance for _, balance in states[seen:]], f"{states[seen]} was shown, but {found} is stored"
    assert not list(file.parent.glob("*.damaged-*")), "the game found its file damaged"
    if draft.exists() and draft.stat().st_mtime_ns != old_draft:
        return "in the middle of a write"
    return "between writes" if lines else "starting"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills, rng = parser.parse_args().kills, Random(1)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "profile.json"
        moments = Counter(
            kill_once(file, rng.uniform(0, 0.6), rng.choice((0, 0.05)), starting=number % 10 == 9)
            for number in range(kills)
        )
        print(f"{kills} kills over {stored(file)[0]:,} hands, no fault:", dict(moments))


if __name__ == "__main__":
    main()
