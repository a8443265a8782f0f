"""How a run ended: its route, score and best hand, and the decisions that cost most."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import cards
from game.engine.cards import Cards, faces
from game.engine.hands import arrange, evaluate
from game.engine.words import hand_name, signed
from game.platform import clipboard
from game.scenes.explorer.scene import Explorer
from game.scenes.screen import in_bar
from game.scenes.voyage import sea_chart
from game.scenes.voyage.afloat import RunScreen
from game.scenes.voyage.ending_animation import EndingAnimation
from game.scenes.voyage.trip import Trip
from game.strategy.explain_actions import action_name
from game.ui.canvas import Canvas
from game.ui.layout import stack
from game.ui.theme import AQUA, CREAM, GOLD, INK, MUTED, SALMON, SLATE, STEEL, body, bold, heading
from game.ui.timeline import Script
from game.ui.widgets import Button, Flat, Hotspot, Look, Widget
from game.views import keys
from game.views.charms import draw_charm
from game.views.corner import draw_key
from game.voyage.chart import STAGES
from game.voyage.ending import COSTLIEST, Ending, Slip, ending_of
from game.voyage.run import Leg, Wreck
from game.voyage.seeds import new_seed
from game.voyage.voyage import Voyage

_RESULT, _BEST, _SLIPS = FRect(16, 400, 372, 228), FRect(400, 400, 300, 308), FRect(712, 400, 552, 308)
_AGAIN = FRect(16, 640, 372, 68)
_ROWS = stack(FRect(_SLIPS.x + 14, _SLIPS.y + 52, _SLIPS.w - 28, 244), COSTLIEST, 8)
_FLAWLESS, _NO_RECORD = "Every choice you made was the best one.", "A known seed sets no record"


class Id(Enum):
    SLIP = auto()


def _choice_words(slip: Slip) -> str:
    rules = slip.view.rules
    return f"you chose {action_name(rules, slip.chosen)}, and the best was {action_name(rules, slip.best)}"


def _cost_words(slip: Slip) -> str:
    return signed(-slip.cost, 0 if slip.cost >= 10 else 1 if slip.cost >= 1 else 3)


class EndingScene(RunScreen):
    toast_y = 372

    def __init__(self, trip: Trip) -> None:
        run = trip.run
        super().__init__(trip, f"Daily Voyage, {run.day}" if run.day else f"A Voyage as {run.level.terms.name}")
        self._won, self.focus = run.leg is Leg.WON, keys.CONTINUE
        self._counting = self.stage.jobs.start(lambda _: ending_of(run))
        self._curtain: EndingAnimation | None = None
        if trip.under_way:
            self.stage.audio.play("win-huge" if self._won else "wreck")
            self.perform(self._lower_curtain())

    @property
    def _ending(self) -> Ending | None:
        return self._counting.result

    def situation(self) -> str:
        words = [f"{self._headline()} {self._account()}", f"Score {self.run.chips:,}." if self._won else self._tolls()]
        log = self.context.profile.logbook
        words.append("Your best score yet." if log.new_best else f"{_NO_RECORD}." * (not log.counts))
        words.append(f"Route: {', '.join(stop.port.title for stop in self.run.route)}. Seed {self.run.seed}.")
        if ending := self._ending:
            if ending.best_hand:
                words.append(f"Best hand: {hand_name(evaluate(ending.best_hand.view.spot.hand))}.")
            if ending.best_win:
                words.append(f"Biggest win {signed(ending.best_win.settlement.net)}.")
            words.append("What cost you most, in chips on average:" if ending.costliest else _FLAWLESS)
            for slip in ending.costliest:
                words.append(f"With {faces(arrange(slip.view.spot.hand))}, {_choice_words(slip)}: {_cost_words(slip)}.")
        return "\n".join(words)

    def details(self) -> str:
        charms = ", ".join(charm.effect.name for charm in self.run.charms) or "none"
        return f"Charms aboard: {charms}."

    def _tolls(self) -> str:
        return f"{len(self.run.tolls_paid)} of {STAGES} tolls paid."

    def interrupt(self) -> bool:
        self.stage.audio.hush_fanfare()
        return self.timeline.skip()

    def widgets(self) -> Iterator[Widget]:
        if self._curtain:
            return
        yield Button(
            "Sail again", _AGAIN, self._sail_again, intent=keys.CONTINUE, colour=GOLD, size=34, radius=18, pause=0.6
        )
        for number, slip in enumerate(self._ending.costliest if self._ending else ()):
            yield Hotspot(
                f"Explore decision {number + 1}",
                _ROWS[number],
                partial(self._explore, slip),
                id=(Id.SLIP, number),
                about=f"{_choice_words(slip)}: {_cost_words(slip)}",
                intent=keys.NUMBERS[number],
                paint=partial(self._draw_slip, slip, number),
            )
        yield Flat(f"Copy seed {self.run.seed}", in_bar(self.stage, 660, 290), self._copy_seed, intent=keys.SEED)
        yield from super().widgets()

    def _sail_again(self) -> None:
        run = self.context.profile.logbook.start(new_seed(self.context.chance.voyages))
        Trip(self.context, Voyage(run), self.trip.scene_for).go_on()

    def _explore(self, slip: Slip) -> None:
        self.stage.push(Explorer(self.context, slip.view.spot, slip.view.rules, slip.view.ante))

    def _copy_seed(self) -> None:
        clipboard.write(self.run.seed)
        self.stage.say(f"Seed {self.run.seed} is copied. Type it at the dock to meet the same cards.")

    def _lower_curtain(self) -> Script:
        score = self.run.chips if self._won else None
        self._curtain = EndingAnimation(self, self.voyage.stop.port, self._headline(), self._account(), score)
        yield from self._curtain.script()
        self._curtain = None

    def _headline(self) -> str:
        return "You made it!" if self._won else "Wrecked!"

    def _account(self) -> str:
        port, chips = self.voyage.stop.port.title, self.run.chips
        match self.run.wreck:
            case None:
                return f"All {STAGES} tolls are paid."
            case Wreck.TOLL:
                return f"You were {self.voyage.toll - chips:,} short of the toll of {self.voyage.toll:,} at {port}."
            case Wreck.STAKE:
                return f"At {port}, your last {chips:,} could not cover an Ante and a Raise."

    def paint_backdrop(self, canvas: Canvas) -> None:
        canvas.stamp(sea_chart.sea(canvas.viewport), 0, 0)

    def paint(self, canvas: Canvas) -> None:
        if self._curtain:
            self._curtain.draw(canvas)
            return
        super().paint(canvas)
        run = self.run
        sea_chart.draw_route(canvas, run, run.route)
        berth = sea_chart.berth(sea_chart.places(run.seed, run.route)[-1])
        sea_chart.draw_own_ship(canvas, berth, self.bob(3), wrecked=not self._won)
        self._draw_result(canvas)
        self._draw_best(canvas)
        canvas.panel(_SLIPS)
        top = FRect(_SLIPS.x + 18, _SLIPS.y + 14, _SLIPS.w - 36, 28)
        canvas.row("What cost you most", "chips, on average", top, heading(22, AQUA), body(16, MUTED))
        if not (self._ending and self._ending.costliest):
            words = f"Nothing: {_FLAWLESS.lower()}" if self._ending else "Reading the log…"
            canvas.text(words, _SLIPS.center, body(20), "centre", _SLIPS.w - 40)

    def _draw_result(self, canvas: Canvas) -> None:
        x, y, log = _RESULT.centerx, _RESULT.y, self.context.profile.logbook
        canvas.panel(_RESULT, GOLD if self._won else SALMON)
        canvas.text(self._headline(), (x, y + 42), heading(50, GOLD if self._won else SALMON, shine=True), "centre")
        canvas.paragraph(self._account(), FRect(_RESULT.x + 18, y + 76, _RESULT.w - 36, 50), body(18), "centre", True)
        if self._won:
            canvas.text(f"{self.run.chips:,}", (x, y + 152), heading(54, AQUA, shine=True), "centre")
        else:
            canvas.text(f"{len(self.run.tolls_paid)} of {STAGES} tolls", (x, y + 156), heading(40, CREAM), "centre")
        if log.new_best:
            canvas.pill("Your best score yet", (x, y + 202), bold(17, INK), GOLD)
        else:
            note = "Your score" if self._won else "Only a finished Voyage scores"
            canvas.text(note if log.counts else _NO_RECORD, (x, y + 202), body(16, MUTED), "centre")

    def _draw_best(self, canvas: Canvas) -> None:
        x, y, ending = _BEST.centerx, _BEST.y, self._ending
        canvas.panel(_BEST)
        canvas.text("Best hand", (x, y + 28), heading(22, AQUA), "centre")
        if ending and ending.best_hand:
            hand = ending.best_hand.view.spot.hand
            self._draw_cards(canvas, arrange(hand), (x, y + 90), 50)
            canvas.text(hand_name(evaluate(hand)), (x, y + 146), bold(18), "centre", _BEST.w - 24)
        if ending and ending.best_win:
            words = f"Biggest win {signed(ending.best_win.settlement.net)}"
            canvas.text(words, (x, y + 174), bold(18, GOLD), "centre", _BEST.w - 24)
        canvas.text("Charms aboard", (x, y + 220), heading(22, AQUA), "centre")
        for charm, at in zip(self.run.charms, cards.row_of((x, y + 268), 55, len(self.run.charms)), strict=True):
            draw_charm(canvas, charm, at, 52)

    def _draw_cards(self, canvas: Canvas, hand: Cards, centre: tuple[float, float], width: float) -> None:
        for card, at in zip(hand, cards.row_of(centre, width + 3), strict=True):
            canvas.image(cards.face(card, canvas.px(width), self.context.preferences.four_colour), at)

    def _draw_slip(self, slip: Slip, number: int, canvas: Canvas, rect: FRect, look: Look) -> None:
        rules, x = slip.view.rules, rect.x + 238
        canvas.box(rect, STEEL if look.hovered else SLATE, 12)
        self._draw_cards(canvas, arrange(slip.view.spot.hand), (rect.x + 118, rect.centery), 41)
        canvas.text(f"You: {action_name(rules, slip.chosen)}", (x, rect.y + 24), bold(18), room=170)
        canvas.text(f"Best: {action_name(rules, slip.best)}", (x, rect.y + 52), bold(18, AQUA), room=170)
        canvas.text(_cost_words(slip), (rect.right - 14, rect.y + 26), heading(26, CREAM), "right", 100)
        canvas.text("See why ›", (rect.right - 14, rect.y + 55), bold(15, GOLD), "right")
        if look.hinted:
            draw_key(canvas, keys.NUMBERS[number], (rect.x + 2, rect.y + 6))
