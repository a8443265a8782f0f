"""Kills the real game at random instants while it plays, and checks its files each time: python -m tools.kills"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle, takewhile
from pathlib import Path
from random import Random

from game.engine.bankroll import USUAL_START, Currency
from game.engine.settlement import settle_hand
from game.profile.codec import decode
from game.profile.logbook import Logbook

# Hands played, Gold Coins, and the Voyage's tally.
State = tuple[int, int, int]
# The flags that the game is started with, and the keys that it is played by.
MODES = {
    "table": ("--start table", "space r space f b"),
    "side bets": ("--start table --jackpot 100000 --five-plus-one 5", "space r space f b"),
    "voyage": ("--start voyage", "space 1 w r space 1 r"),
}
_ROOT = Path(__file__).parent.parent


def _tally(logbook: Logbook) -> int:
    return logbook.run.visit.tally if logbook.run else 0


def play(file: str, lag: str, mode: str) -> None:
    """The process to be killed. It presses a key each frame, and prints each state reached and each frame shown."""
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
    flags, keys = map(str.split, MODES[mode])
    game = Driver("--profile", file, "--history", f"{file}.history", "--speed", "instant", *flags, size=(640, 360))
    profile, profile_manager, window = game.context.profile, game.context.profile_manager, game.app.window
    hands_at_launch = profile.hands_played
    update, flush, flip = profile_manager.update, profile_manager.flush, window.flip

    def gold_if_closed() -> int:
        """A kill must leave what closing the window would: the hand is folded, and its side bets are paid."""
        view = None if mode == "voyage" or game.controller.table.turn is None else game.controller.table.view(0)
        folded = view and settle_hand(view, dealer=None)
        return profile.purses[Currency.GOLD].balance + (folded.staked + folded.net if folded else 0)

    def report() -> None:
        os.write(1, f"reached {profile.hands_played} {gold_if_closed()} {_tally(profile.logbook)}\n".encode())

    def reached(dt: float, pressed: bool) -> None:
        report()
        update(dt, pressed)

    def flushed() -> None:
        report()
        flush()

    def shown() -> None:
        flip()
        os.write(1, b"shown\n")

    vars(profile_manager).update(update=reached, flush=flushed)
    vars(window)["flip"] = shown
    for key in cycle(map(pygame.key.key_code, keys)):
        game.stage.input.double_press.advance(math.inf)
        events = [pygame.Event(kind, key=key, mod=0, scancode=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
        game.app.step(events, FRAME)
        won = gold_if_closed() > profile.purses[Currency.GOLD].balance
        if won or (mode != "side bets" and profile.hands_played > hands_at_launch):
            os.write(1, b"ready\n")
        # With a side bet that has won, stay undecided until the kill.
        while won:
            game.app.step((), FRAME)
            time.sleep(FRAME)


def stored(file: Path) -> State:
    if not file.exists():
        return 0, USUAL_START[Currency.GOLD], 0
    saved, repairs, _ = decode(file.read_bytes())
    assert not repairs, f"the game wrote bad values: {repairs}"
    return saved.records.hands_played, saved.purses[Currency.GOLD].balance, _tally(saved.records.logbook)


def history(file: Path) -> list[str]:
    """The cards of each hand in the history that goes with a profile."""
    path = Path(f"{file}.history")
    return [" ".join(json.loads(line)["hand"]) for line in path.read_text().splitlines()] if path.exists() else []


def kill_once(file: Path, seconds: float, lag: float, mode: str = "table", starting: bool = False) -> str:
    """Kill the game `seconds` after its launch, first hand or first winning side bet. Returns what it was doing.

    `lag` slows each write. A quick disk is done before the next frame, which would hide a frame that fails to wait.
    """
    states, seen, logged = [stored(file)], 0, len(history(file))
    draft = Path(f"{file}.tmp")
    old_draft = draft.exists() and draft.stat().st_mtime_ns
    with subprocess.Popen(
        [sys.executable, "-c", "import sys, tools.kills; tools.kills.play(*sys.argv[1:])", str(file), str(lag), mode],
        cwd=_ROOT,
        env=os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "TMPDIR": str(file.parent)},
        stdout=subprocess.PIPE,
        text=True,
    ) as game:
        assert game.stdout
        first = "" if starting else "".join(takewhile(lambda line: line != "ready\n", game.stdout))
        time.sleep(seconds)
        alive = game.poll() is None
        game.kill()
        lines = (first + game.stdout.read()).splitlines()
    assert alive, "the game ended by itself"
    for word, *numbers in map(str.split, lines):
        if word == "shown":
            seen = len(states) - 1
        elif word == "reached":
            hands, gold, tally = map(int, numbers)
            states.append((hands, gold, tally))
    found = stored(file)
    assert found in states, f"the file holds {found}, which the game never reached"
    assert found[1:] in [state[1:] for state in states[seen:]], f"{states[seen]} was shown, but {found} is stored"
    if mode == "voyage":
        # The history may lack the very last hand. It must never be ahead, since the run would play that hand again.
        written, played = len(history(file)) - logged, found[0] - states[0][0]
        assert played - 1 <= written <= played, f"the history got {written} hands, and the profile {played}"
        assert written >= states[seen][0] - states[0][0], "a hand was shown, but is not in the history"
    assert not list(file.parent.glob("*.damaged-*")), "the game found its file damaged"
    if draft.exists() and draft.stat().st_mtime_ns != old_draft:
        return "in the middle of a write"
    return "between writes" if lines else "starting"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=70, help="for each mode")
    kills, rng = parser.parse_args().kills, Random(1)
    with tempfile.TemporaryDirectory() as folder:
        for mode in MODES:
            file = Path(folder) / f"{mode}.json"
            moments = Counter(
                kill_once(file, rng.uniform(0, 0.6), rng.choice((0, 0.05)), mode, starting=number % 10 == 9)
                for number in range(kills)
            )
            print(f"{mode}: {kills} kills over {stored(file)[0]:,} hands, no fault:", dict(moments))


if __name__ == "__main__":
    main()
