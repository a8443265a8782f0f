"""A seeded monkey that hammers every scene, and checks the chips after each frame: python -m tools.monkey"""

import argparse
import json
import tempfile
import time
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import Random

import pygame

from game.engine.rules import FivePlusOne, Jackpot, Qualifier
from game.engine.table import Phase
from game.language import ENGLISH, codes
from game.learn.chance import Chance
from game.profile.codec import decode
from game.profile.mode import Mode
from game.profile.options import SCREENS
from game.profile.tables import RICHER_PAYS, OwnTable, TableId
from game.scenes.opening import open_scenes
from game.scenes.table.scene import TableScene
from game.scenes.title import TitleScene
from game.ui import dialogs
from game.ui.dialogs import Confirm
from game.ui.scene import Scene
from tools.driver import Driver
from tools.monkey_lifts import Lift, to_anywhere, to_sea, to_table
from tools.virtual_pad import PAD_BUTTONS, VirtualPad

_KEYS = (
    *"rfrfrf123456789abcdeghklmnopstvwwx/-=",
    *("space",) * 8,
    *("return", "tab", "up", "down", "left", "right") * 2,
    *("escape", "backspace", "delete", "home", "end", "page up", "page down", "f1", "f11", "caps lock", "[5]", "enter"),
)
_TEXTS = (
    "25",
    "2,500",
    "9-8-7-6-5-4-3-2-1",
    "-1",
    "abc",
    "0",
    "As Kh Jd 8c 3s",
    "8d",
    "10♠",
    "Zoë",
    "中",
    "e\u0301",
    "\u200b",
    " ",
    "9" * 5000,
)
_SIZES = ((640, 360), (960, 540), (800, 600), (900, 380), (641, 777))
_STEPS = (0, 1e-9, 1 / 240, 1 / 60, 1 / 60, 0.05, 0.1, 0.1, 7.5, -1)
_WINDOW = (
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWEXPOSED,
)
_STARTS = (None, *SCREENS)
_FRAMES_A_SITTING = 30
OWN_TABLE = OwnTable(RICHER_PAYS, Qualifier.PAIR, 60, Jackpot(10_000), FivePlusOne())
CHOICES_TABLE = replace(OWN_TABLE, shown=2, dead=12, swap_fee=Fraction(1, 2), raise_to=6)


class Monkey:
    def __init__(
        self, seed: int, history: Path, lift: Lift | None = None, own: OwnTable | None = None, language: str = ENGLISH
    ) -> None:
        """With a `lift`, it is fetched back to the title now and then, and taken somewhere."""
        self._rng, self._history = Random(seed), history
        flags: tuple[str, ...] = ("--history", str(history), "--language", language)
        balance = self._rng.choice((200, 10_000) if lift else (0, 2, 30, 10_000))
        if seed % 2:
            # A remembered player. --seed would keep the chips out of the profile, so the shoe is seeded below.
            purses = {"gold": {"balance": balance}}
            history.with_name("me.json").write_text(json.dumps({"version": 1, "purses": purses}))
            flags += ("--profile", str(history.with_name("me.json")))
        else:
            flags += ("--seed", str(seed), "--balance", str(balance))
        speed = self._rng.choice(("normal", "fast", "instant"))
        self.game = Driver(*flags, "--speed", speed, size=_SIZES[0], data=history.parent)
        vars(self.game.context.chance).update(vars(Chance(seed)))
        self.game.stage.pop()
        open_scenes(self.game.context, None if lift else _STARTS[seed % len(_STARTS)])
        self.seen: Counter[str] = Counter()
        self._lift = lift
        self._pads = [VirtualPad(self.game), VirtualPad(self.game)]
        if own:
            self.game.context.profile.keep_casino(own)

    def run(self, frames: int) -> None:
        try:
            for frame in range(frames):
                if self._lift and frame % _FRAMES_A_SITTING == 0:
                    self._escape_to_title()
                    self._lift(self.game, self._rng)
                with self.game.in_one_frame(self._rng.choice(_STEPS)):
                    for _ in range(self._rng.choice((0, 1, 2, 4, 8, 24))):
                        self._act()
                # The Quit button works; the monkey just carries on.
                self.game.stage.running = True
                self.seen[type(self.game.stage.top).__name__] += 1
                self._check_chips()
            self._escape_to_title()
            self._check_history()
            self._check_profile()
        finally:
            for pad in self._pads:
                pad.unplug()
            self.game.close()

    def _act(self) -> None:
        rng, game, roll = self._rng, self.game, self._rng.random()
        widgets = list(game.stage.top.controls())
        game.deliberate = rng.random() < 0.7
        if roll < 0.12:
            self._use_a_pad()
        elif roll < 0.48:
            game.press(
                rng.choice(_KEYS), mod=rng.choice((0,) * 8 + (pygame.KMOD_LSHIFT, pygame.KMOD_CAPS, pygame.KMOD_LCTRL))
            )
        elif roll < 0.8:
            rect = rng.choice([widget for widget in widgets if not widget.why_not] or widgets).rect
            at = rng.uniform(rect.left, rect.right), rng.uniform(rect.top, rect.bottom)
            game.click(at, button=rng.choice((1, 1, 1, 1, 1, 3)), times=rng.choice((1, 1, 1, 2)))
        elif roll < 0.88:
            kind = rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION))
            game.step(pygame.Event(kind, pos=(rng.randint(-50, 1000), rng.randint(-50, 800)), button=rng.randint(1, 7)))
        elif roll < 0.93:
            game.wheel(rng.randint(-5, 5))
        elif roll < 0.98:
            game.type(rng.choice(_TEXTS))
        elif roll < 0.981:
            game.resize(rng.choice(_SIZES))
        else:
            game.step(pygame.Event(rng.choice(_WINDOW)))

    def _use_a_pad(self) -> None:
        pad, roll = self._rng.choice(self._pads), self._rng.random()
        if not pad.present or roll < 0.02:
            pad.unplug() if pad.present else pad.plug()
        elif roll < 0.2:
            pad.lean(self._rng.randrange(6), self._rng.choice((0, 0, self._rng.uniform(-1, 1))))
        else:
            pad.press(self._rng.choice(PAD_BUTTONS))

    def _check_chips(self) -> None:
        context, open_purses = self.game.context, []
        for scene in self.game.stage.scenes:
            if isinstance(scene, TableScene):
                controller, table = scene.controller, scene.controller.table
                assert all(seat.purse.balance >= 0 for seat in table.seats)
                assert sum(seat.profit for seat in controller.board.seats) + controller.board.house_profit == 0
                if table.phase is not Phase.ANTE or controller.busy:
                    open_purses += [id(seat.purse) for seat in table.seats]
                elif controller.session.mode is Mode.HOME:
                    assert [seat.purse.profit for seat in table.seats] == [
                        seat.profit for seat in controller.board.seats
                    ]
        for currency, purse in context.profile.purses.items():
            assert id(purse) in open_purses or purse.profit == context.profile.ledgers[currency].running.net

    def _escape_to_title(self) -> None:
        """No dead end: from wherever the monkey has got to, Esc leads home."""
        self.game.deliberate = True
        self.game.step(pygame.Event(pygame.WINDOWFOCUSLOST))
        for _ in range(30):
            if isinstance(self.game.stage.top, TitleScene):
                return
            if isinstance(self.game.stage.top, Confirm):
                self.game.key_in(dialogs.Id.YES)
            else:
                self.game.press("escape")
        raise AssertionError(f"no way back from {type(self.game.stage.top).__name__}")

    def _check_profile(self) -> None:
        """The monkey may have switched remembering on or off. Whatever it did reads back."""
        profile_manager, profile = self.game.context.profile_manager, self.game.context.profile
        profile_manager.flush()
        assert profile_manager.path.exists() == profile_manager.remembering and not profile_manager.trouble
        if profile_manager.remembering:
            self.seen["profiles"] += 1
            saved, repairs, _ = decode(profile_manager.path.read_bytes())
            assert not repairs
            assert (saved.progress.course, saved.progress.party) == (profile.course, profile.party)
            assert (saved.progress.casinos, saved.progress.budgets) == (profile.casinos, profile.budgets)
            assert profile_manager.custom_start or saved.records.logbook == profile.logbook
            balances = (
                {} if profile_manager.custom_start else {kind: profile.purses[kind].balance for kind in profile.starts}
            )
            assert {kind: funds.balance for kind, funds in saved.purses.items()} == balances

    def _check_history(self) -> None:
        lines = [json.loads(line) for line in self._history.read_text().splitlines()]
        self.seen["hands"] += len(lines)
        for currency, ledger in self.game.context.profile.ledgers.items():
            written = [
                (line["net"], line["balance"])
                for line in lines
                if line["mode"] not in ("home", "voyage") and line["currency"] == currency.value
            ]
            assert written == [(entry.record.settlement.net, entry.record.balance) for entry in ledger.entries]


def _monkey_for(seed: int, history: Path) -> Monkey:
    """In turn: left to itself, at a table of the lobby, at sea, and twice taken anywhere."""
    turn, kind = divmod(seed, 5)
    at_table = partial(to_table, list(TableId)[turn % len(TableId)])
    lift = (None, at_table, to_sea, to_anywhere, to_anywhere)[kind]
    # The way to anywhere names its buttons in English.
    language = ENGLISH if lift is to_anywhere else codes()[seed % len(codes())]
    return Monkey(seed, history, lift, CHOICES_TABLE if seed % 3 else OWN_TABLE, language)


def _kinds_of(scene: type[Scene]) -> set[str]:
    return {name for kind in scene.__subclasses__() for name in _kinds_of(kind)} or {scene.__name__}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000, help="how many input events to send in all")
    parser.add_argument("--seed", type=int, default=0, help="the first game's seed; each further game takes the next")
    arguments = parser.parse_args()
    seed, sent, seen, started = arguments.seed, 0, Counter[str](), time.perf_counter()
    while sent < arguments.events:
        with tempfile.TemporaryDirectory() as folder:
            monkey = _monkey_for(seed, Path(folder) / "history.jsonl")
            print(f"seed {seed}, after {sent:,} events", flush=True)
            monkey.run(2000)
        seed, sent, seen = seed + 1, sent + monkey.game.events_sent, seen + monkey.seen
    print(f"{sent:,} events in {time.perf_counter() - started:.0f} s, no fault:", dict(seen.most_common()))
    print("Scenes never reached:", ", ".join(sorted(_kinds_of(Scene) - set(seen))) or "none")


if __name__ == "__main__":
    main()
