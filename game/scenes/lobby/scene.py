"""The lobby: the tables along the boardwalk, five in view at a time, and what can be done at the chosen one."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import cabana
from game.art.dealer import Expression
from game.language import Words, _, later, pgettext
from game.platform.inputs import Key, Wheel
from game.profile.tables import CLASSIC, Listing, TableId
from game.scenes.context import Context
from game.scenes.explorer.scene import Explorer
from game.scenes.lobby import booth, placard
from game.scenes.lobby.editor import OwnTableScene
from game.scenes.rules import RulesScene
from game.scenes.screen import BAR, Screen
from game.scenes.trip.planner import VisitScene
from game.scenes.trip.steps import TripStep, draw_steps
from game.strategy.whole_game import why_not_countable
from game.ui.canvas import Canvas
from game.ui.intents import ACTIVATE, Intent
from game.ui.layout import split
from game.ui.scene import Scene
from game.ui.theme import AQUA, GOLD, MUTED, body
from game.ui.widgets import Button, Flat, Hotspot, Look, Widget, shortcut
from game.views import keys
from game.views.corner import draw_key

Opener = Callable[[Listing], Scene]
Tool = tuple[str, Intent, Callable[[], Scene]]
_IN_VIEW = 5
_PLACARDS_TOP = 364
_BOOTHS = split(FRect(26, booth.TOP, 1228, _PLACARDS_TOP + placard.SIZE[1] - booth.TOP), _IN_VIEW, 12)
_TOOLS, _ADD, _MAIN = FRect(26, 662, 732, 44), FRect(770, 656, 236, 54), FRect(1018, 654, 236, 58)
_EARLIER, _LATER = FRect(6, 176, 72, 50), FRect(1202, 176, 72, 50)


class Id(Enum):
    TABLE = auto()
    EARLIER = auto()
    LATER = auto()
    COUNT = auto()


class Lobby(Screen):
    """A subclass gives the main button, and the tools that go with it."""

    toast_y = 330

    def __init__(self, context: Context, title: Words, chosen: Listing) -> None:
        super().__init__(context, title)
        # The place of the leftmost table in view.
        self._first = 0
        self._choose(chosen.name)
        self.focus = ACTIVATE

    @property
    def _listing(self) -> Listing:
        return self.context.profile.tables.get(self.chosen, CLASSIC)

    def _main_button(self, rect: FRect) -> Button:
        raise NotImplementedError

    def _tools(self) -> list[Tool]:
        context, rules = self.context, self._listing.rules
        return [
            (_("Rules"), keys.RULES, partial(RulesScene, context, rules=rules)),
            (_("Explorer"), keys.EXPLORE, partial(Explorer, context, rules=rules)),
        ]

    def widgets(self) -> Iterator[Widget]:
        listing, tools = self._listing, self._tools()
        yield from self._booths()
        if listing.id is TableId.OWN:
            tools.append(
                (pgettext("verb", "Change"), keys.EDIT, partial(OwnTableScene, self.context, self._edited, listing))
            )
        for (label, intent, scene), rect in zip(tools, split(_TOOLS, max(4, len(tools)), 8), strict=False):
            why_not = why_not_countable(listing.rules) if intent is keys.VISIT else None
            yield Flat(label, rect, partial(self._open, scene), intent=intent, why_not=why_not, size=18)
        add = partial(self._open, partial(OwnTableScene, self.context, self._edited))
        yield Button(_("Add your casino"), _ADD, add, intent=keys.NEW_CASINO, colour=AQUA, size=23)
        yield self._main_button(_MAIN)
        yield from super().widgets()

    def _booths(self) -> Iterator[Widget]:
        context, tables = self.context, list(self.context.profile.tables.values())
        first = min(self._first, len(tables) - _IN_VIEW)
        for place, one in enumerate(tables):
            key, pick = keys.NUMBERS[place] if place < len(keys.NUMBERS) else None, partial(self._pick, one.name)
            if 0 <= place - first < _IN_VIEW:
                chosen, rect = one == self._listing, _BOOTHS[place - first]
                yield Hotspot(
                    one.label,
                    rect,
                    pick,
                    id=(Id.TABLE, place),
                    intent=key,
                    reading=pgettext("table", "chosen") * chosen,
                    about=self._placard(one).words if context.preferences.speech and not chosen else "",
                    paint=partial(self._draw_table, one, key),
                    repeats=True,
                    radius=14,
                )
                if chosen and placard.is_slow_to_price(context, one):
                    label, switch = _("Stop counting") if self._counts else _("Count its edge"), self._switch_count
                    yield Flat(label, FRect(rect.x + 38, _PLACARDS_TOP - 46, 160, 36), switch, id=Id.COUNT, radius=18)
            elif key:
                yield shortcut(key, pick)
        if before := first:
            scroll, name = partial(self._scroll, -_IN_VIEW), _("More tables to the left: {count}", count=before)
            yield Button(f"‹ {before}", _EARLIER, scroll, id=Id.EARLIER, name=name, size=24, radius=22)
        if after := len(tables) - _IN_VIEW - first:
            scroll, name = partial(self._scroll, _IN_VIEW), _("More tables to the right: {count}", count=after)
            yield Button(f"{after} ›", _LATER, scroll, id=Id.LATER, name=name, size=24, radius=22)

    def key(self, key: Key) -> bool:
        names = list(self.context.profile.tables)
        place = names.index(self._listing.name)
        if self.focus is ACTIVATE and key.name in ("up", "down"):
            # Left and right are taken here, so these lead to the chosen table and to the button beside this one.
            self.focus = (Id.TABLE, place) if key.name == "up" else keys.NEW_CASINO
            return True
        step = {"left": -1, "right": 1}.get(key.name)
        on_a_table = self.focus in [(Id.TABLE, other) for other in range(len(names))]
        if not step or not (on_a_table or self.focus is ACTIVATE):
            return False
        place = (place + step) % len(names)
        self._choose(names[place])
        if on_a_table:
            self.focus = Id.TABLE, place
        return True

    def wheel(self, wheel: Wheel) -> None:
        if wheel.steps:
            self._scroll(-wheel.steps)

    def situation(self) -> str:
        return _("{table} is chosen.", table=self._listing.label) + " " + self._placard(self._listing).words

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        cabana.draw_boardwalk(canvas, booth.BOARDWALK)

    def _placard(self, listing: Listing) -> placard.Placard:
        return placard.placard_for(self.context, listing, self._counts and listing == self._listing)

    def _draw_table(self, listing: Listing, key: Intent | None, canvas: Canvas, rect: FRect, look: Look) -> None:
        chosen = listing == self._listing
        face = Expression.SMILE if chosen or look.hovered else Expression.CALM
        booth.draw_booth(canvas, listing, rect.centerx, chosen, face)
        place = rect.x, _PLACARDS_TOP, rect.w, placard.SIZE[1]
        placard.draw_placard(canvas, self._placard(listing), place, chosen, look.hovered)
        if look.hinted and key:
            draw_key(canvas, key, (rect.x + 20, _PLACARDS_TOP + 20))

    def _open(self, scene: Callable[[], Scene]) -> None:
        self.stage.push(scene())

    def _pick(self, name: str) -> None:
        """Choosing a table again works the main button."""
        button = self._main_button(_MAIN)
        if name != self._listing.name:
            self._choose(name)
        elif button.why_not:
            self.stage.refuse(button.why_not)
        elif button.action:
            button.action()

    def _choose(self, name: str) -> None:
        self.context.figures.stop_slow_count()
        self.chosen, self._counts = name, True
        place = list(self.context.profile.tables).index(self._listing.name)
        self._first = max(place - _IN_VIEW + 1, min(self._first, place))

    def _scroll(self, places: int) -> None:
        """The chosen table stays in view, since the buttons are for it."""
        names = list(self.context.profile.tables)
        self._first = max(0, min(len(names) - _IN_VIEW, self._first + places))
        place = max(self._first, min(self._first + _IN_VIEW - 1, names.index(self._listing.name)))
        self._choose(names[place])
        self.focus = ACTIVATE

    def _switch_count(self) -> None:
        self.context.figures.stop_slow_count()
        self._counts = not self._counts

    def _edited(self, old_name: str | None, name: str) -> None:
        """A casino has been added, changed or removed. `name` is the table to choose."""
        self._first = min(self._first, len(self.context.profile.tables) - _IN_VIEW)
        self._choose(name)
        self.focus = ACTIVATE


class TripLobby(Lobby):
    """The first step of a trip."""

    def __init__(self, context: Context) -> None:
        *__, last = context.profile.tables.values()
        super().__init__(context, later("Where will you play?"), last if last.id is TableId.OWN else CLASSIC)

    def _main_button(self, rect: FRect) -> Button:
        plan = partial(self._open, partial(VisitScene, self.context, self._listing))
        why_not = why_not_countable(self._listing.rules)
        return Button(_("Plan a visit"), rect, plan, intent=ACTIVATE, why_not=why_not, colour=GOLD, size=26, radius=16)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_steps(canvas, TripStep.TABLE)


class TableLobby(Lobby):
    def __init__(self, context: Context, here: Listing, sit: Opener, practise: Opener | None) -> None:
        """It opens over the table `here`, and `sit` makes what replaces that. From practice there is no `practise`."""
        super().__init__(context, later("Choose a table") if practise else later("Practise which rules?"), here)
        self._here, self._name_here, self._sit, self._practise = here, here.name, sit, practise

    def _main_button(self, rect: FRect) -> Button:
        label = _("Stay here") if self._listing == self._here else _("Sit down") if self._practise else _("Practise")
        return Button(label, rect, self._sit_down, intent=ACTIVATE, colour=GOLD, size=28, radius=16)

    def _tools(self) -> list[Tool]:
        tools = super()._tools()
        tools.insert(0, (_("Plan a visit"), keys.VISIT, partial(VisitScene, self.context, self._listing)))
        if self._practise:
            tools.append((_("Practise"), keys.PRACTICE, partial(self._practise, self._listing)))
        return tools

    def leave(self) -> None:
        """If the player has changed the table behind, the way back leads to what it now is."""
        self.chosen = self._name_here
        self._sit_down()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        note = (
            _("Every table takes the same Gold Coins and Diamonds.")
            if self._practise
            else _("Drills have no side bets.")
        )
        canvas.text(note, (_MAIN.right, canvas.bounds.top + BAR / 2), body(17, MUTED), "right", 520)

    def _edited(self, old_name: str | None, name: str) -> None:
        super()._edited(old_name, name)
        if old_name == self._name_here:
            self._name_here = name

    def _sit_down(self) -> None:
        self.stage.pop()
        if self._listing != self._here:
            self.stage.pop()
            self.stage.push(self._sit(self._listing))
