import csv
import os
import tempfile
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

from game.language import ENGLISH, codes
from tools.sandbox import use_data_folder

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")
# For whatever runs before the first test.
_DATA = tempfile.TemporaryDirectory()
use_data_folder(Path(_DATA.name))


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory):
    """Each test, and any process it starts, has an empty data folder in place of the user's."""
    use_data_folder(folder := tmp_path_factory.mktemp("data"))
    return folder


def pytest_addoption(parser):
    parser.addoption("--language", default=ENGLISH, choices=codes(), help="the language that the tours are walked in")


def pytest_generate_tests(metafunc):
    """A test that takes `odds_row`, `settlements_row` or `actions_row` runs for each row of that reference file."""
    for name in ("odds", "settlements", "actions"):
        if f"{name}_row" in metafunc.fixturenames:
            with (Path(__file__).parent / "data" / f"{name}.csv").open() as file:
                metafunc.parametrize(f"{name}_row", list(csv.DictReader(file)), ids=lambda row: row["hand"])


@pytest.fixture(scope="session")
def counted():
    """The real whole-game count, made once for each set of rules."""
    from game.strategy.whole_game import analyse

    return cache(analyse)


@pytest.fixture(scope="session")
def showdowns():
    return {}


@pytest.fixture
def each_class_is_counted_once(monkeypatch, showdowns):
    """With one card up, suits matter only as to which of the player's ranks share that card's."""
    from game.engine.hands import evaluate
    from game.strategy.odds import count_spot

    def count(spot, qualifier):
        if len(spot.shown) != 1 or len(spot.seen) != 6:
            return count_spot(spot, qualifier)
        key = (
            qualifier,
            evaluate(spot.hand),
            spot.up.rank,
            *sorted(2 * card.rank + (card.suit is spot.up.suit) for card in spot.hand),
        )
        if key not in showdowns:
            showdowns[key] = count_spot(spot, qualifier)
        return showdowns[key]

    monkeypatch.setattr("game.strategy.odds.count_spot", count)


@pytest.fixture
def mixer_left_open(monkeypatch):
    """Closing the sound device only to open it again would take longer than most tests do."""
    from pygame import mixer

    monkeypatch.setattr(mixer, "quit", lambda: mixer.stop() or mixer.music.unload())


@pytest.fixture
def counted_once(monkeypatch, counted, mixer_left_open):
    from dataclasses import replace

    def analyse(rules, progress, ante):
        return counted(replace(rules, max_ante=2500, dealer_always_shows=rules.name == "home"), ante=ante)

    monkeypatch.setattr("game.scenes.figures.analyse", analyse)


@pytest.fixture
def start(counted_once):
    """Opens the real app. `deal` is one round or several; the speed is instant unless a test asks otherwise."""

    from tools.driver import Driver

    games = []

    def start(screen="table", *flags, deal=(), speed="instant", size=(640, 360), **values):
        words = ["--seed", "1", "--speed", speed, *flags] + ["--start", screen] * bool(screen)
        for cards in [deal] if isinstance(deal, str) else deal:
            words += ["--deal", cards]
        for flag, value in values.items():
            words += [f"--{flag}", str(value)]
        while games:
            games.pop().close()
        games.append(Driver(*words, size=size))
        games[0].settle()
        return games[0]

    yield start
    for game in games:
        game.close()


@pytest.fixture
def fonts_for():
    """Call it once a game has started. CI installs the fonts, so there a missing one fails the test."""

    from game.ui import text  # Not at the top, where it would load NumPy before its threads are set.

    def need(name):
        if not all(map(text.can_draw, name)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no installed font has the letters of {name}")

    return need
