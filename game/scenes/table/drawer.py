"""The less common betting controls. Their keys always work; their buttons open from a bet's tag."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.engine.parse import InputError, parse_amount
from game.engine.rules import MAX_FIVE_PLUS_ONE
from game.engine.settlement import BetKind
from game.language import _, pgettext
from game.learn.pays import bet_name
from game.scenes.table.controller import TableController
from game.scenes.table.wager import Wager
from game.ui.canvas import Canvas
from game.ui.dialogs import AmountForm
from game.ui.intents import Intent
from game.ui.layout import split, stack
from game.ui.theme import GOLD
from game.ui.widgets import Callback, Flat, Hotspot, Look, Widget, shortcut
from game.views import keys

# Its label, key, action, refusal and tip.
_Control = tuple[str, Intent, Callback, str | None, str]


class Id(Enum):
    DRAWER = auto()


def drawer(controller: TableController, wager: Wager, is_open: bool) -> Iterator[Widget]:
    amount, shut = wager.amount(), wager.why_not()

    def setting(label: str, intent: Intent, to: int, tip: str) -> _Control:
        return label, intent, partial(wager.set, to), wager.why_not(to), tip

    controls: tuple[_Control, ...] = (
        setting("−", keys.LESS, wager.step(-1), _("A step down")),
        setting("+", keys.MORE, wager.step(1), _("A step up")),
        setting("½", keys.HALF, max(wager.lowest, amount // 2), _("Half")),
        setting("×2", keys.DOUBLE, wager.within_reach(2 * amount), pgettext("verb", "Double")),
        (pgettext("verb", "Type"), keys.AMOUNT, partial(_ask, controller, wager), shut, _("Type an amount")),
        setting(
            _("Max"),
            keys.MAX,
            wager.highest_with_raise,
            _("The most that leaves a Double-up")
            if controller.table.rules.terms.home
            else _("The most that leaves a Raise"),
        ),
        (_("Undo"), keys.UNDO, wager.undo, wager.why_not_undo(), ""),
        (pgettext("take the bet back", "Clear"), keys.CLEAR, partial(wager.set, 0), shut, ""),
    )
    box = FRect(controller.layout.drawer)
    if is_open:
        yield Hotspot("", box, id=Id.DRAWER, paint=_draw_box, focusable=False)
    cells = (cell for row in stack(box.inflate(-20, -20), 2, 6) for cell in split(row, len(controls) // 2))
    for (label, intent, act, why_not, tip), cell in zip(controls, cells, strict=True):
        repeats = intent is not keys.AMOUNT
        if is_open:
            yield Flat(
                label,
                cell,
                act,
                intent=intent,
                why_not=why_not,
                name=label if any(map(str.isalpha, label)) else tip,
                tip=tip,
                repeats=repeats,
                sound=None,
                size=16,
                radius=8,
            )
        else:
            yield shortcut(intent, act, why_not=why_not, repeats=repeats)


def _draw_box(canvas: Canvas, rect: FRect, __: Look) -> None:
    canvas.cover(rect)
    canvas.panel(rect, GOLD)


def _ask(controller: TableController, wager: Wager) -> None:
    def submit(typed: str) -> str | None:
        try:
            amount = parse_amount(typed)
        except InputError as error:
            return str(error)
        refusal = wager.why_not(amount)
        if refusal is None:
            wager.set(amount)
        return refusal

    rules, name = controller.table.rules, bet_name(controller.table.rules, wager.target)
    highest = rules.max_ante if wager.target is BetKind.ANTE else MAX_FIVE_PLUS_ONE
    note = _("From {lowest:,} to {highest:,}.", lowest=wager.lowest, highest=highest)
    if wager.target is BetKind.ANTE:
        title = _("Set the Bet") if rules.terms.home else _("Set the Ante")
    else:
        title = _("Set the 5+1")
    controller.stage.push(AmountForm(controller.stage, title, note, {name: wager.amount()}, submit))
