"""The lobby: five tables on the boardwalk, and what can be done at the chosen one."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import cabana
from game.art.dealer import Expression
from game.platform.inputs import Key
from game.profile.tables import CLASSIC, Listing, TableId
from game.scenes.context import Context
from game.scenes.explorer.scene import Explorer
from game.scenes.lobby import booth, placard
from game.scenes.lobby.editor import OwnTableScene
from game.scenes.lobby.visit import VisitScene
from game.scenes.rules import RulesScene
from game.scenes.screen import BAR, Screen
from game.strategy.whole_game import why_not_countable
from game.ui.canvas import Canvas
from game.ui.intents import ACTIVATE, Intent
from game.ui.layout import split
from game.ui.scene import Scene
from game.ui.theme import AQUA, GOLD, MUTED, body
from game.ui.widgets import Button, Flat, Hotspot, Look, Widget
from game.views import keys
from game.views.corner import draw_key

Opener = Callable[[Listing], Scene]
_PLACARDS_TOP = 364
_BOOTHS = split(FRect(26, booth.TOP, 1228, _PLACARDS_TOP + placard.SIZE[1] - booth.TOP), len(TableId), 12)
_TOOLS, _EDIT, _SIT = FRect(26, 662, 732, 44), FRect(770, 656, 236, 54), FRect(1018, 654, 236, 58)


class Id(Enum):
    TABLE = auto()


class Lobby(Screen):
    toast_y = 330

    def __init__(self, context: Context, here: Listing, sit: Opener, practise: Opener | None) -> None:
        """It opens over the table `here`, and `sit` makes what replaces that. From practice there is no `practise`."""
        super().__init__(context, "Choose a table" if practise else "Practise which rules?")
        self._here, self._sit, self._practise = here, sit, practise
        self.chosen, self.focus = here.id, ACTIVATE

    @property
    def _listing(self) -> Listing:
        return self.context.profile.tables[self.chosen]

    def widgets(self) -> Iterator[Widget]:
        context, listing = self.context, self._listing
        for one, rect, key in zip(context.profile.tables.values(), _BOOTHS, keys.NUMBERS, strict=False):
            pick, paint = partial(self._pick, one.id), partial(self._draw_table, one, key)
            chosen, heard = one.id is self.chosen, context.preferences.speech
            about = placard.placard_for(context, one.rules).words if heard and not chosen else ""
            yield Hotspot(
                one.name,
                rect,
                pick,
                id=(Id.TABLE, one.id),
                intent=key,
                reading="chosen" * chosen,
                about=about,
                paint=paint,
                repeats=True,
                radius=14,
            )
        tools: list[tuple[str, Intent, Callable[[], Scene]]] = [
            ("Plan a visit", keys.VISIT, partial(VisitScene, context, listing)),
            ("Rules", keys.RULES, partial(RulesScene, context, rules=listing.rules)),
            ("Explorer", keys.EXPLORE, partial(Explorer, context, rules=listing.rules)),
        ]
        if self._practise:
            tools.append(("Practise", keys.PRACTICE, partial(self._practise, listing)))
        for (label, intent, scene), rect in zip(tools, split(_TOOLS, 4, 8), strict=False):
            why_not = why_not_countable(listing.rules) if intent is keys.VISIT else None
            yield Flat(label, rect, partial(self._open, scene), intent=intent, why_not=why_not, size=18)
        if self.chosen is TableId.OWN:
            edit = partial(self._open, partial(OwnTableScene, context))
            yield Button("Enter its rules", _EDIT, edit, intent=keys.EDIT, colour=AQUA, size=23)
        label = "Stay here" if listing == self._here else "Sit down" if self._practise else "Practise"
        yield Button(label, _SIT, self._sit_down, intent=ACTIVATE, colour=GOLD, size=28, radius=16)
        yield from super().widgets()

    def key(self, key: Key) -> bool:
        if self.focus is ACTIVATE and key.name in ("up", "down"):
            # Left and right are taken here, so these lead to the chosen table and to the tools beside the button.
            edits = self.chosen is TableId.OWN
            self.focus = (Id.TABLE, self.chosen) if key.name == "up" else keys.EDIT if edits else keys.VISIT
            return True
        step = {"left": -1, "right": 1}.get(key.name)
        on_a_table = self.focus in [(Id.TABLE, table) for table in TableId]
        if not step or not (on_a_table or self.focus is ACTIVATE):
            return False
        tables = list(TableId)
        self._choose(tables[(tables.index(self.chosen) + step) % len(tables)])
        if on_a_table:
            self.focus = Id.TABLE, self.chosen
        return True

    def leave(self) -> None:
        """If the player has changed the rules of the table behind, the way back leads to the new ones."""
        self.chosen = self._here.id
        self._sit_down()

    def situation(self) -> str:
        return f"{self._listing.name} is chosen. {placard.placard_for(self.context, self._listing.rules).words}"

    def paint_backdrop(self, canvas: Canvas) -> None:
        super().paint_backdrop(canvas)
        cabana.draw_boardwalk(canvas, booth.BOARDWALK)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        note = "Every table takes the same Gold Coins and Diamonds." if self._practise else "Drills have no side bets."
        canvas.text(note, (_SIT.right, canvas.bounds.top + BAR / 2), body(17, MUTED), "right")

    def _draw_table(self, listing: Listing, key: Intent, canvas: Canvas, rect: FRect, look: Look) -> None:
        chosen = listing.id is self.chosen
        face = Expression.SMILE if chosen or look.hovered else Expression.CALM
        booth.draw_booth(canvas, listing, rect.centerx, chosen, face)
        sign = placard.placard_for(self.context, listing.rules)
        placard.draw_placard(canvas, sign, (rect.x, _PLACARDS_TOP, rect.w, placard.SIZE[1]), chosen, look.hovered)
        if listing.id is TableId.OWN and listing.rules == CLASSIC.rules:
            foot = FRect(rect.x + 14, rect.bottom - 72, rect.w - 28, 60)
            canvas.paragraph(
                "Enter a real casino's rules, to price and practise them.", foot, body(16, AQUA), "centre", True
            )
        if look.hinted:
            draw_key(canvas, key, (rect.x + 20, _PLACARDS_TOP + 20))

    def _open(self, scene: Callable[[], Scene]) -> None:
        self.stage.push(scene())

    def _pick(self, table: TableId) -> None:
        if table is self.chosen:
            self._sit_down()
        else:
            self._choose(table)

    def _choose(self, table: TableId) -> None:
        self.chosen = table

    def _sit_down(self) -> None:
        self.stage.pop()
        if self._listing != self._here:
            self.stage.pop()
            self.stage.push(self._sit(self._listing))
