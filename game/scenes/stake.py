"""Under a maximum payout the figures depend on the Ante. This button says which one a screen uses, and changes it."""

from collections.abc import Callable, Iterator
from functools import partial

from game.engine.parse import InputError, parse_amount
from game.engine.rules import Rules
from game.engine.validity import why_not_ante_size
from game.language import _
from game.scenes.screen import in_bar
from game.strategy.advice import cap_note
from game.ui.dialogs import AmountForm
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets import Flat, Widget
from game.views import keys


def ante_button(stage: Stage[Scene], rules: Rules, ante: int, change: Callable[[int], object]) -> Iterator[Widget]:
    def submit(typed: str) -> str | None:
        try:
            amount = parse_amount(typed)
        except InputError as error:
            return str(error)
        if not (refusal := why_not_ante_size(rules, amount)):
            change(amount)
        return refusal

    if note := cap_note(rules):
        form = partial(AmountForm, stage, _("Figures at which Ante?"), note, {rules.terms.ante: ante}, submit)
        label = (
            _("Capped: at an Ante of {ante:,}", ante=ante)
            if rules.cap_cuts(ante)
            else _("Figures at an Ante of {ante:,}", ante=ante)
        )
        yield Flat(label, in_bar(stage, 1000, 260), lambda: stage.push(form()), intent=keys.AMOUNT, tip=note)
