"""The home game's set-up screen."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.engine.rules import MAX_SEATS, QUALIFIERS
from game.engine.words import sentence
from game.language import _, later, pgettext
from game.language.letters import set_apart
from game.learn.rulebook import edge_summary
from game.profile.party import EVENINGS, Amount, Party, Payouts
from game.scenes.context import Context
from game.scenes.home.evening import Evening
from game.scenes.home.form import Chair, Form
from game.scenes.home.invitation import draw_phone_badge
from game.scenes.home.phone_set_up import PhoneSetUp
from game.scenes.home.portraits import draw_portrait
from game.scenes.home.table import home_table
from game.scenes.rules import Tab, rules_button
from game.scenes.screen import Screen
from game.ui.canvas import Canvas
from game.ui.fields import Field
from game.ui.intents import ACTIVATE
from game.ui.theme import AQUA, GOLD, MUTED, SALMON, SLATE, STEEL, body, bold, heading
from game.ui.widgets import Button, Callback, Flat, Widget, choices
from game.views.progress import draw_progress

_SEATS, _RULES = FRect(20, 66, 730, 640), FRect(762, 66, 498, 640)
_USUAL_SEATS = 4
_AMOUNT_ROWS = 3
_AMOUNTS = {
    Amount.CHIPS: later("Starting chips"),
    Amount.MINIMUM: later("Table minimum"),
    Amount.MAXIMUM: later("Table maximum"),
}
_PAYOUTS = {Payouts.BONUS: later("Bonus on"), Payouts.PLAIN: later("Bonus off"), Payouts.CASINO: later("Casino")}
_KINDS = {False: later("Person"), True: later("Computer")}


class Id(Enum):
    ADD = auto()
    KIND = auto()
    CHARACTER = auto()
    NAME = auto()
    REMOVE = auto()
    LESS = auto()
    AMOUNT = auto()
    MORE = auto()
    QUALIFIER = auto()
    PAYOUTS = auto()
    ROUNDS = auto()


def _seat_row(number: int) -> FRect:
    return FRect(_SEATS.x + 18, _SEATS.y + 60 + number * 80, _SEATS.w - 36, 44)


def _rule_row(number: int) -> FRect:
    return FRect(_RULES.x + 20, _RULES.y + 60 + number * 52 + (36 if number >= _AMOUNT_ROWS else 0), _RULES.w - 40, 42)


class HomeSetUp(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, later("Home game"))
        set_up_hands = max((len(deal.hands) for deal in context.chance.shoe.set_up), default=0)
        kept = context.profile.party or Party()
        self._form = Form(kept, set_up_hands if set_up_hands > 1 else len(kept.guests) or _USUAL_SEATS)
        self._phones = PhoneSetUp(context, self._form, _RULES)
        self.focus = ACTIVATE

    def turn_phones_on(self) -> None:
        self._phones.turn_on()

    def widgets(self) -> Iterator[Widget]:
        for number, chair in enumerate(self._form.chairs):
            yield from self._seat_widgets(number, chair)
        if len(self._form.chairs) < MAX_SEATS:
            row = _seat_row(len(self._form.chairs))
            yield Flat(_("+ Add a seat"), FRect(row.x + 84, row.y, 200, row.h), self._add_chair, id=Id.ADD)
        yield self._phones.switch(FRect(_SEATS.right - 202, _SEATS.y + 10, 196, 40))
        yield from self._phones.widgets()
        if not self._phones.showing:
            yield from self._rule_widgets()
        start = FRect(_RULES.x + 20, _RULES.bottom - 80, _RULES.w - 40, 60)
        yield Button(
            pgettext("verb", "Start"),
            start,
            self._start,
            intent=ACTIVATE,
            why_not=self._form.why_not_start(),
            colour=GOLD,
            size=28,
        )
        yield rules_button(self.context, 1166, Tab.HOME, self._form.rules)
        yield from super().widgets()

    def _rule_widgets(self) -> Iterator[Widget]:
        __, at_fault = self._form.amount_problem()
        for number, (field, entry) in enumerate(self._form.amounts.items()):
            row, label = _rule_row(number), str(_AMOUNTS[field])
            yield Flat(
                "−",
                FRect(row.x + 168, row.y, 44, row.h),
                partial(self._form.step, field, -1),
                id=(Id.LESS, field),
                repeats=True,
                name=_("Less {field}", field=label),
                size=22,
            )
            yield Field(
                label,
                FRect(row.x + 218, row.y, 190, row.h),
                self._on_enter,
                id=(Id.AMOUNT, field),
                entry=entry,
                wrong=field in at_fault,
            )
            yield Flat(
                "+",
                FRect(row.right - 44, row.y, 44, row.h),
                partial(self._form.step, field, 1),
                id=(Id.MORE, field),
                repeats=True,
                name=_("More {field}", field=label),
                size=22,
            )
        needs, pays, length = (FRect(row.x + 138, row.y, row.w - 138, row.h) for row in map(_rule_row, (3, 4, 5)))
        yield from choices(
            Id.QUALIFIER,
            needs,
            {q: sentence(q.label) for q in QUALIFIERS},
            self._form.qualifier,
            partial(setattr, self._form, "qualifier"),
            _("Dealer needs"),
        )
        yield from choices(
            Id.PAYOUTS,
            pays,
            {kind: str(name) for kind, name in _PAYOUTS.items()},
            self._form.payouts,
            partial(setattr, self._form, "payouts"),
            _("Payouts"),
        )
        evenings = {rounds: str(rounds) if rounds else pgettext("no limit of rounds", "Open") for rounds in EVENINGS}
        yield from choices(
            Id.ROUNDS, length, evenings, self._form.rounds, partial(setattr, self._form, "rounds"), _("Rounds")
        )

    def _seat_widgets(self, number: int, chair: Chair) -> Iterator[Widget]:
        row = _seat_row(number)
        if not chair.on_phone:
            yield from self._player_widgets(number, chair)
        why_not = _("A table needs one seat at least.") if len(self._form.chairs) == 1 and not chair.on_phone else None
        yield Flat(
            _("Remove"),
            FRect(row.right - 88, row.y, 88, row.h),
            partial(self._remove, number),
            id=(Id.REMOVE, number),
            name=_("Remove seat {number}", number=number + 1),
            why_not=why_not,
            size=16,
        )

    def _player_widgets(self, number: int, chair: Chair) -> Iterator[Widget]:
        row, seat = _seat_row(number), number + 1
        for kind in choices(
            (Id.KIND, number),
            FRect(row.x + 84, row.y, 200, row.h),
            {computer: str(name) for computer, name in _KINDS.items()},
            bool(chair.character),
            partial(self._form.set_kind, chair),
        ):
            yield replace(
                kind, name=_("{person_or_computer} in seat {number}", person_or_computer=kind.label, number=seat)
            )
        who = FRect(row.x + 298, row.y, 296, row.h)
        if chair.character:
            label = f"{chair.character.name} · {chair.character.temperament.title}"
            yield Flat(
                label,
                who,
                partial(self._form.next_character, chair),
                id=(Id.CHARACTER, number),
                name=_("Player in seat {number}", number=seat),
                reading=label,
                about=_(
                    "{how_it_plays}. This chooses another player",
                    how_it_plays=sentence(chair.character.temperament.summary),
                ),
                tip=_("Choose another player"),
            )
        else:
            wrong = bool(self._form.seat_problem(number))
            yield Field(
                _("Name of seat {number}", number=seat),
                who,
                self._on_enter,
                id=(Id.NAME, number),
                entry=chair.entry,
                placeholder=_("Name"),
                wrong=wrong,
                counter=True,
            )

    @property
    def _on_enter(self) -> Callback | None:
        return partial(setattr, self, "focus", ACTIVATE) if self.stage.input.by_keyboard else None

    def _add_chair(self) -> None:
        self._form.add_chair()
        if len(self._form.chairs) == MAX_SEATS:
            self.focus = ACTIVATE

    def _remove(self, number: int) -> None:
        chair, room = self._form.chairs[number], self.context.phones.room
        if chair.on_phone and room:
            room.remove(chair.guest.name)
            self._form.seat_phones(room.connected)
        else:
            del self._form.chairs[number]
        if self.focus == (Id.REMOVE, len(self._form.chairs)):
            self.focus = Id.ADD

    def _start(self) -> None:
        evening = Evening(self._form, self.context.chance.shoe, self.context.profile)
        scene, self._phones.waiting_room.table = home_table(self.context, evening)
        self.stage.push(scene)

    def situation(self) -> str:
        form = self._form
        # While a name is typed, each letter would have the whole list said again.
        seats = (
            ""
            if self.typing
            else _("Who is playing: {names}.", names=", ".join(set_apart(chair.guest.name) for chair in form.chairs))
        )
        entries = (*(chair.entry for chair in form.chairs), *form.amounts.values())
        problem = next((entry.refusal for entry in entries if entry.refusal), form.why_not_start())
        game = self.context.figures.whole_game(form.rules).result
        page = self._phones.situation() if self._phones.showing else edge_summary(form.rules, game) if game else ""
        return "\n".join((seats, problem or "", page))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._form.follow_language()

    def closed(self) -> None:
        self.context.profile.party = self._form.to_keep()
        self._phones.turn_off()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for rect, title in (
            (_SEATS, _("Who is playing")),
            (_RULES, _("Join by phone") if self._phones.showing else _("House rules")),
        ):
            canvas.panel(rect)
            canvas.text(title, (rect.x + 20, rect.y + 30), heading(24, AQUA), room=172 if rect is _SEATS else 250)
        canvas.text(_("in order, from the dealer's left"), (_SEATS.x + 200, _SEATS.y + 31), body(16, MUTED), room=300)
        for number, chair in enumerate(self._form.chairs):
            self._draw_chair(canvas, number, chair)
        if self._phones.showing:
            self._phones.paint(canvas)
        else:
            self._draw_rules(canvas)

    def _draw_chair(self, canvas: Canvas, number: int, chair: Chair) -> None:
        row, room = _seat_row(number), self.context.phones.room
        canvas.text(str(number + 1), (row.x + 8, row.centery), bold(18, MUTED), "centre")
        draw_portrait(canvas, chair.guest, number, (row.x + 48, row.centery), 52)
        note = sentence(chair.character.temperament.summary) if chair.character else ""
        if room and chair.on_phone:
            connected = room.connected[chair.guest.name]
            canvas.box(FRect(row.x + 84, row.y, 510, row.h), None, 12, STEEL)
            draw_phone_badge(canvas, (row.x + 110, row.centery), connected)
            status = _("On a phone") if connected else _("The phone is away")
            canvas.text(status, (row.x + 132, row.centery), bold(17, AQUA if connected else SALMON), room=160)
            canvas.text(chair.guest.name, (row.x + 308, row.centery), bold(19), room=276)
        elif room and not chair.character:
            note = _("Plays at this screen, without a phone")
        refusal = chair.entry.refusal if self.focus == (Id.NAME, number) else None
        problem = refusal or self._form.seat_problem(number)
        style = body(16, SALMON if problem else MUTED)
        canvas.text(problem or note, (row.x + 302, row.bottom + 14), style, room=row.w - 296)

    def _draw_rules(self, canvas: Canvas) -> None:
        for number, label in enumerate((*_AMOUNTS.values(), _("Dealer needs"), _("Payouts"), _("Rounds"))):
            canvas.text(str(label), _rule_row(number).midleft, bold(19), room=162 if number < _AMOUNT_ROWS else 132)
        problem = next(
            (entry.refusal for entry in self._form.amounts.values() if entry.refusal), self._form.amount_problem()[0]
        )
        canvas.text(
            problem or "", (_RULES.centerx, _rule_row(2).bottom + 22), body(17, SALMON), "centre", _RULES.w - 30
        )
        self._draw_edge(canvas, FRect(_RULES.x + 20, _rule_row(5).bottom + 14, _RULES.w - 40, 136))

    def _draw_edge(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, SLATE, 12)
        job = self.context.figures.whole_game(self._form.rules)
        if job.result is None:
            draw_progress(canvas, rect, job.progress)
            return
        favours_players = job.result.perfect.house_edge < 0
        canvas.text(
            _("The players have the edge") if favours_players else _("The House has the edge"),
            (rect.centerx, rect.y + 28),
            heading(24),
            "centre",
            rect.w - 24,
        )
        advice = (
            _("For real decisions, choose Casino payouts.")
            if job.result.perfect.raise_rate == 1
            else _("Folding well matters.")
        )
        words = f"{edge_summary(self._form.rules, job.result)} {advice}"
        canvas.paragraph(
            words, FRect(rect.x + 18, rect.y + 52, rect.w - 36, rect.h - 58), body(18), "centre", centred=True
        )
