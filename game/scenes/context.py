"""What lasts from screen to screen, until the window closes."""

from dataclasses import replace
from functools import partial
from random import Random, SystemRandom

from game.engine.bankroll import FIRST_ANTE, USUAL_START, Currency, Purse
from game.engine.deck import Shoe
from game.engine.events import HandRecord
from game.engine.rules import Rules, casino
from game.learn.drills import Trainer
from game.platform.jobs import Job
from game.profile.history import HistoryError
from game.profile.ledger import Ledger
from game.profile.options import Options
from game.strategy.whole_game import WholeGame, analyse
from game.ui.stage import Stage
from game.ui.theme import SALMON

_PRACTICE_CHIPS = 1_000


def practice_purse() -> Purse:
    return Purse(Currency.CHIPS, _PRACTICE_CHIPS, _PRACTICE_CHIPS, bottomless=True)


class Context:
    def __init__(self, stage: Stage, options: Options) -> None:
        self.stage = stage
        self.preferences = options.preferences
        self.rules = casino()
        self._options = options
        self.shoe = Shoe(self.generator("shoe"), options.deals)
        self.trainer = Trainer(self.generator("drills"), self.shoe)
        self.rng = self.generator("lessons")
        self.purses = {kind: Purse(kind, start, USUAL_START[kind]) for kind, start in options.balances.items()}
        self.purses[Currency.CHIPS] = practice_purse()
        self.ledgers = {kind: Ledger(purse.balance) for kind, purse in self.purses.items()}
        self.currency = Currency.GOLD
        self.stars: dict[str, int] = {}
        self.best_sprint = 0
        self._whole_games: dict[Rules, Job[WholeGame]] = {}

    def generator(self, purpose: str) -> Random:
        """One for each purpose, so that a lesson or a drill never changes a seeded game's shuffles."""
        return SystemRandom() if self._options.seed is None else Random(f"{self._options.seed} {purpose}")

    def whole_game(self, rules: Rules) -> Job[WholeGame]:
        """The figures for some rules. The first call starts counting them in the background."""
        rules = replace(rules, min_ante=1, max_ante=1, dealer_always_shows=False)
        if rules not in self._whole_games:
            self._whole_games[rules] = self.stage.jobs.start(partial(analyse, rules))
        return self._whole_games[rules]

    def write_history(self, mode: str, record: HandRecord) -> None:
        try:
            if self._options.history:
                self._options.history.write(mode, record)
        except HistoryError as error:
            self.stage.say(f"{error} Play goes on without this hand's line.", SALMON)

    @property
    def starting_balances(self) -> dict[Currency, int]:
        return self._options.balances

    def reset_balances(self) -> None:
        for kind, start in self.starting_balances.items():
            purse = self.purses[kind]
            purse.give(start - purse.balance)
            purse.ante = min(FIRST_ANTE, start or FIRST_ANTE)
