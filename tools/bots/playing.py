"""Two ways to play a port's hands: by habit, and well."""

from itertools import product

import numpy as np

from game.engine.cards import Cards, card_set
from game.engine.hands import Category, arrange, evaluate, made_count
from game.voyage.forecast import SHOWDOWNS, HandView
from game.voyage.run import Leg
from game.voyage.scoring import Floats, worths
from game.voyage.voyage import Voyage
from game.voyage.wares import Tool
from tools.bots.estimates import showdown_chances, tallies, typical

_DRAWS, _STEPS = 48, 24
# What a spare hand's Pearl is worth, beside making the toll.
_SPARE_HAND = 0.012


def by_habit(voyage: Voyage) -> None:
    """Keeps what is made, swaps the three lowest other cards, and Raises any pair. A tool is used at once."""
    while voyage.run.leg is Leg.TABLE:
        voyage.deal()
        for tool in list(voyage.run.tools):
            if not voyage.why_not_use(tool):
                voyage.use(tool)
        while (view := voyage.view) and view.swaps_left and (out := _loose_cards(view)):
            voyage.swap(out)
        assert view
        voyage.raise_() if view.score.value.category >= Category.ONE_PAIR else voyage.fold()


def _loose_cards(view: HandView) -> Cards:
    value = evaluate(view.cards)
    if view.score.value.category > value.category:
        return ()
    return arrange(view.cards)[made_count(value) :][-min(3, view.build.rules.swap_size) :]


class _Outlook:
    """The chance of the toll, by the hands and Raises that are left and what is still needed, with typical hands."""

    def __init__(self, voyage: Voyage) -> None:
        build, visit = voyage.build, voyage.run.visit
        hands, self._rules = typical(build), build.rules
        plan = tallies(build, hands).argmax()
        self._needs = np.linspace(0, visit.needed, _STEPS)
        # With room for what tools can add.
        most_hands, most_raises = visit.hands_left + 4, visit.raises_left + 3
        self._table = np.zeros((most_hands, most_raises, _STEPS))
        self._table[:, :, 0] = 1 + _SPARE_HAND * np.arange(most_hands)[:, None]
        worth, chances = hands.worths[plan, ::2], hands.chances[:, plan, ::2]
        for left, raises in product(range(1, most_hands), range(1, most_raises)):
            if raises > left:
                self._table[left, raises] = self._table[left, left]
                continue
            raised = self.after_raise(left, raises, self._needs[1:, None], worth, chances)
            self._table[left, raises, 1:] = np.maximum(raised, self._table[left - 1, raises, 1:, None]).mean(axis=1)

    def after_fold(self, left: int, raises: int, needed: Floats | float) -> Floats:
        return np.asarray(np.interp(needed, self._needs, self._table[left - 1, raises]))

    def after_raise(self, left: int, raises: int, needed: Floats | float, worth: Floats, chances: Floats) -> Floats:
        total = np.zeros(1)
        for outcome, chance in zip(SHOWDOWNS, chances, strict=True):
            times, spent = self._rules.times(outcome), self._rules.spends_raise(outcome)
            short = needed - worth * times if times else needed
            # The table's first step runs from made to not made, and a near miss must not pass for made.
            short = np.where(short > 0, np.maximum(short, self._needs[1]), 0)
            total = total + chance * self.after_fold(left, raises - spent, short)
        # Of two choices that leave the same chance, the one that pays more.
        return np.asarray(total + 1e-4 * np.minimum(1, worth * (chances[0] + 3 * chances[1]) / self._needs[-1]))


class GoodPlayer:
    """Samples each swap's draws, and takes the choice that leaves the best chance of the toll."""

    def __init__(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)

    def __call__(self, voyage: Voyage) -> None:
        outlook, visit = _Outlook(voyage), voyage.run.visit
        while voyage.run.leg is Leg.TABLE:
            voyage.deal()
            self._use(voyage, Tool.MALLET, Tool.BOOMERANG, *(Tool.SANDGLASS, Tool.OAR) * (visit.hands_left <= 2))
            while (view := voyage.view) and view.swaps_left and (out := self._best_swap(voyage, view, outlook)):
                voyage.swap(out)
            assert view
            if view.score.value.category >= Category.TWO_PAIR or view.last_hand:
                late = min(visit.hands_left / 2, visit.raises_left) <= 2 and 3 * view.score.pay() < view.needed
                self._use(voyage, Tool.WHETSTONE, Tool.OYSTER, *[Tool.FIRECRACKER] * late)
            voyage.raise_() if self._should_raise(voyage, outlook) else voyage.fold()

    @staticmethod
    def _use(voyage: Voyage, *tools: Tool) -> None:
        for tool in tools:
            if not voyage.why_not_use(tool):
                voyage.use(tool)

    def _best_swap(self, voyage: Voyage, view: HandView, outlook: _Outlook) -> Cards:
        swaps, held, visit = view.swaps, card_set(view.cards), voyage.run.visit
        unseen = np.tile([card_set([card]) for card in view.unseen], (_DRAWS, 1))
        foreseen = np.tile(np.array([0, *(card_set([card]) for card in view.foreseen)]), (_DRAWS, 1))
        drawn = np.hstack([foreseen, self._rng.permuted(unseen, axis=1)]).cumsum(axis=1)
        sizes = np.array([len(out) for out in swaps])
        finals = np.array([held & ~card_set(out) for out in swaps]) | drawn[:, sizes]
        hands = view.build.rank(finals.ravel(), np.tile(view.swapped + sizes, _DRAWS))
        chances = showdown_chances(hands.strengths, view.shown, view.build.rules.qualifier)
        state = visit.hands_left, visit.raises_left, view.needed
        raised = outlook.after_raise(*state, worths(view.build, hands), chances)
        return swaps[int(np.maximum(raised, outlook.after_fold(*state)).reshape(finals.shape).mean(axis=0).argmax())]

    @staticmethod
    def _should_raise(voyage: Voyage, outlook: _Outlook) -> bool:
        view, visit = voyage.view, voyage.run.visit
        assert view
        chances = {ending.outcome: float(ending.chance) for ending in view.endings}
        state, worth = (visit.hands_left, visit.raises_left, view.needed), np.array([float(view.score.pay())])
        raised = outlook.after_raise(*state, worth, np.array([[chances.get(outcome, 0)] for outcome in SHOWDOWNS]))
        return bool(raised >= outlook.after_fold(*state))
