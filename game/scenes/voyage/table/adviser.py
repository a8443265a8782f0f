"""The parrot on the rail: the best swap a few times a run, and the lessons of a first port."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.engine.cards import Cards, faces
from game.engine.hands import Category, arrange, made_count
from game.engine.settlement import Outcome
from game.language import _, later
from game.platform.jobs import Job, Jobs
from game.scenes.voyage.table.board import PortBoard
from game.scenes.voyage.table.layout import PARROT, SPEECH
from game.scenes.voyage.table.words import chance
from game.ui.canvas import Canvas
from game.ui.theme import AQUA, CREAM, INK, NIGHT, body, bold, faded
from game.ui.widgets import Choice, Look, Widget, hint_width, shortcut
from game.views import keys
from game.views.amounts import amount
from game.views.corner import draw_key
from game.views.parrot import APPROVING, ASIDE, Speech, draw_perched
from game.voyage.forecast import HandView, Prospect, prospects
from game.voyage.voyage import Voyage

_TAUGHT = Outcome.WIN, Outcome.LOSE, Outcome.NO_QUALIFY
_NO_LEARNING = later("A Voyage always shows its odds. For the best swap, ask the parrot.")


class Adviser:
    def __init__(
        self, board: PortBoard, voyage: Voyage, jobs: Jobs, teaching: bool, pick: Callable[[Cards], None]
    ) -> None:
        self._board, self._voyage, self._jobs, self._teaching, self._pick = board, voyage, jobs, teaching, pick
        self._counting: tuple[HandView, Job[list[Prospect]]] | None = None

    def update(self) -> None:
        """Once she is asked, she counts afresh whenever the hand changes."""
        view, hand = self._board.view, self._voyage.run.hand
        wanted = view if hand and hand.asked else None
        if self._counting and self._counting[0] is not wanted:
            self._counting[1].cancel()
            self._counting = None
        if wanted and not self._counting:
            self._counting = wanted, self._jobs.start(partial(prospects, wanted))

    @property
    def _prospects(self) -> list[Prospect] | None:
        """A second key can come in the frame of a swap, before `update` has dropped the old count."""
        return self._counting[1].result if self._counting and self._counting[0] is self._board.view else None

    def widgets(self) -> Iterator[Widget]:
        voyage, why_not = self._voyage, self._voyage.why_not_ask()
        if (found := self._prospects) and found[0].out:
            label, pick = _("Pick her cards"), partial(self._pick, found[0].out)
            yield Choice(
                label, PARROT, pick, intent=keys.ASK, paint=partial(_draw_offer, _("Pick them"), True), sound="slide"
            )
        elif self._board.view and self._board.view.swaps_left and not self._counting and not self._teaching:
            left = voyage.asks_left
            paint = partial(_draw_offer, _("Ask: {left} left", left=left) if left else _("None left"), bool(left))
            yield Choice(
                _("Ask the parrot"),
                PARROT,
                voyage.ask,
                intent=keys.ASK,
                reading=_("{left} left", left=left),
                why_not=why_not,
                paint=paint,
            )
        else:
            yield shortcut(keys.ASK, voyage.ask, why_not=why_not)
        yield shortcut(keys.LEARNING, lambda: None, why_not=str(_NO_LEARNING))

    def speech(self) -> Speech:
        if self._counting:
            return (
                _advice(self._counting[0], found) if (found := self._prospects) else ((_("Counting…"), body(18, INK)),)
            )
        lesson = self._teaching and _lesson(self._board)
        return ((lesson, body(18, INK)),) if lesson else ()

    def draw(self, canvas: Canvas, silent: bool) -> None:
        speech = () if silent else self.speech()
        draw_perched(canvas, "think" if self._counting else "happy" if speech else "idle", speech, SPEECH)


def _advice(view: HandView, found: list[Prospect]) -> Speech:
    best, standing = found[0], next(one for one in found if not one.out)
    average, out = amount(round(best.average)), faces(tuple(card for card in arrange(view.cards) if card in best.out))
    if not best.out:
        headline = _("Keep all five.") if view.swaps_left else _("There is no swap left.")
        why = _(
            "A Raise now pays {average} on average, and makes the toll {chance} of the time.",
            average=average,
            chance=chance(best.toll_chance),
        )
    elif view.last_hand and best.toll_chance:
        headline = _("Swap {out}.", out=out)
        then, now = chance(best.toll_chance), chance(standing.toll_chance)
        why = _("That is likeliest to make the toll: {then}, against {now} now.", then=then, now=now)
    else:
        headline = _("Swap {out}.", out=out)
        why = _(
            "A Raise then pays {average} on average, against {now} now.",
            average=average,
            now=amount(round(standing.average)),
        )
    aside = (
        _("I look no further than this swap.") if view.swaps_left else _("Whether it is worth a Raise is up to you.")
    )
    return (headline, bold(19, APPROVING)), (why, body(16, INK)), (aside, bold(14, ASIDE))


def _lesson(board: PortBoard) -> str | None:
    visit, view, played = board.visit, board.view, board.played
    if view and visit.hands_played < 3:
        return _lesson_in_hand(board, view)
    if not view and not played:
        return _(
            "Win the toll of {toll} within {hands_left} hands. Deal to begin!",
            toll=amount(visit.toll),
            hands_left=visit.hands_left,
        )
    if played and visit.made:
        return _("That is the toll! Now spend your winnings on a charm.")
    if played and visit.hands_left and visit.raises_left and played.outcome in _TAUGHT and visit.hands_played <= 4:
        if played.outcome is not Outcome.NO_QUALIFY:
            return _("Win or lose, a showdown spends one of your Raises. When they run out, so does your time here.")
        return _("With less than Ace-King, a dealer does not qualify. You are paid, and your Raise comes back.")
    return None


def _lesson_in_hand(board: PortBoard, view: HandView) -> str:
    value = view.score.value
    loose = arrange(view.cards)[made_count(value) :][-view.build.rules.swap_size :]
    if board.picked:
        return _("The pay table shows what this swap can give you. Now press Swap: it is free.")
    if view.swaps_left and loose:
        return _("Swap the cards that do not help you. Try picking {cards}.", cards=faces(loose))
    if value.category is Category.HIGH_CARD:
        return _("This hand is worth little. Fold, and keep your Raises for better ones.")
    return _("Raise, to be paid what this hand is worth. Beat the dealer, and you are paid more!")


def _draw_offer(label: str, live: bool, canvas: Canvas, rect: FRect, look: Look) -> None:
    at = rect.centerx, rect.bottom - 12
    ink, fill = (INK, AQUA) if look.hovered and live else (CREAM, faded(NIGHT, 0.94))
    canvas.pill(label, at, bold(15, ink), fill, 104, padding=1.2)
    if look.hinted and live:
        draw_key(canvas, keys.ASK, (at[0] - 52 - hint_width(canvas, keys.ASK) / 2, at[1]))
