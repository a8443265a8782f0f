"""What is aboard, on a port's felt: the charms, lit when they apply, the tools, and the port's rule."""

import math
from collections.abc import Callable, Hashable, Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.language import _
from game.scenes.voyage.table.board import PortBoard
from game.scenes.voyage.table.layout import CHARM_SIZE, RULE, TOOL_SIZE, charm_places, tool_place
from game.scenes.voyage.table.words import tag_of
from game.ui.canvas import Canvas, Point, centred
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, INK, NIGHT, SALMON, WHITE, body, faded, heading
from game.ui.widgets import Hotspot, Look, Widget
from game.views import keys
from game.views.charms import STAT_COLOURS, draw_charm, draw_house_rule, draw_tool
from game.views.corner import draw_key
from game.views.note import Note, note_for
from game.voyage.charms import Charm
from game.voyage.house_rules import HouseRule
from game.voyage.scoring import Source, Step
from game.voyage.voyage import Voyage
from game.voyage.wares import Tool

# The keys after those of the five cards.
TOOL_KEYS = keys.NUMBERS[5:7]


class Id(Enum):
    CHARM = auto()
    TOOL = auto()
    RULE = auto()


class Aboard:
    def __init__(self, board: PortBoard, voyage: Voyage, use: Callable[[Tool], None]) -> None:
        self._board, self._voyage, self._use = board, voyage, use
        # By place. A tool keeps its place and its key when the other is used, so a second press cannot waste it.
        self._tools = dict(enumerate(voyage.run.tools))

    def notes(self) -> dict[Hashable, Note]:
        """By the id of each widget."""
        build, stop = self._board.build, self._voyage.run.stop
        notes: dict[Hashable, Note] = {(Id.CHARM, charm): note_for(charm, build) for charm in build.charms}
        for number, tool in self._tools.items():
            notes[Id.TOOL, number] = Note(tool.title, tool.words, _("A tool, used once"))
        if stop.rule is not HouseRule.CALM:
            notes[Id.RULE] = Note(
                stop.rule.title, self._voyage.rule_words(stop), _("Boss") if stop.boss else _("House rule")
            )
        return notes

    def widgets(self, busy: bool) -> Iterator[Widget]:
        charms, notes = self._board.build.charms, self.notes()

        def spot(id: Hashable, rect: FRect, paint: Callable[[Canvas, FRect, Look], None]) -> Hotspot:
            return Hotspot(notes[id].title, rect, id=id, about=notes[id].spoken, paint=paint, radius=18)

        for charm, at in zip(charms, charm_places(len(charms)), strict=True):
            yield spot((Id.CHARM, charm), centred(at, CHARM_SIZE, CHARM_SIZE), partial(self._draw_charm, charm))
        for number, tool in self._tools.items():
            why_not = _("Wait for the cards.") if busy else self._voyage.why_not_use(tool)
            paint = partial(_draw_tool, tool, number, not why_not)
            widget = spot((Id.TOOL, number), centred(tool_place(number), TOOL_SIZE, TOOL_SIZE), paint)
            widget.action, widget.intent = partial(self._use_tool, number), TOOL_KEYS[number]
            widget.why_not, widget.sound = why_not, "tool"
            yield widget
        if Id.RULE in notes:
            yield spot(Id.RULE, RULE, self._draw_rule)

    def _use_tool(self, number: int) -> None:
        self._use(self._tools.pop(number))

    def _steps_of(self, source: Source) -> list[Step]:
        return [step for step in self._board.steps if step.source is source]

    def _pulse_of(self, source: Source) -> float:
        count = self._board.count
        return count.pulse if count and count.firing and count.firing.source is source else 0

    def _draw_charm(self, charm: Charm, canvas: Canvas, rect: FRect, look: Look) -> None:
        board, steps, pulse = self._board, self._steps_of(charm), self._pulse_of(charm)
        asleep, view = charm not in board.build.awake, board.scored
        bending = view is not None and charm in view.bending
        # One that changes the port's rules is always at work.
        idle = view is not None and not (bending or charm.effect.changes_rules)
        idle = idle and view is not None and all(step.source is not charm for step in view.score.steps)
        at = rect.centerx, rect.centery - 10 * math.sin(math.pi * pulse)
        if pulse:
            canvas.glow(centred(at, 56, 56), STAT_COLOURS[steps[-1].stat], 28, 22, pulse)
        draw_charm(canvas, charm, at, CHARM_SIZE + 12 * round(2 * pulse), dim=asleep or idle)
        if asleep:
            canvas.pill(_("Asleep"), (rect.centerx, rect.bottom + 6), heading(15, CREAM), NIGHT, 76, padding=0.9)
        if bending:
            canvas.dot((rect.right - 9, rect.y + 9), 11, AQUA, NIGHT, 2)
            canvas.art("icons/check", (rect.right - 9, rect.y + 9), 13, INK)
        draw_tags(canvas, steps, (rect.centerx, rect.bottom + 6), pulse)

    def _draw_rule(self, canvas: Canvas, rect: FRect, look: Look) -> None:
        stop = self._voyage.run.stop
        canvas.box(rect, faded(NIGHT, 0.95), 16, faded(CORAL if stop.boss else GOLD, 0.7), 2)
        draw_house_rule(canvas, stop.rule, (rect.x + 38, rect.centery), 58)
        words = FRect(rect.x + 74, rect.y + 28, rect.w - 82, rect.h - 31)
        canvas.text(
            stop.rule.title, (words.x, rect.y + 17), heading(18, SALMON if stop.boss else GOLD), room=words.w - 56
        )
        canvas.paragraph(stop.rule.words, words, body(16))
        draw_tags(canvas, self._steps_of(stop.rule), (rect.right - 34, rect.y + 16), self._pulse_of(stop.rule))

    def draw_used_tools(self, canvas: Canvas) -> None:
        """Those that count in this hand lie under the charms."""
        tools = dict.fromkeys(step.source for step in self._board.steps if isinstance(step.source, Tool))
        for number, tool in enumerate(tools):
            at = 1070 + 72 * number, 474
            draw_tool(canvas, tool, at, 44 + 12 * round(self._pulse_of(tool)))
            draw_tags(canvas, self._steps_of(tool), (at[0], at[1] + 28), self._pulse_of(tool))


def draw_tags(canvas: Canvas, steps: list[Step], at: Point, pulse: float = 0) -> None:
    room = 78 / max(1, len(steps))
    for number, step in enumerate(steps):
        x, size = at[0] + room * (number - (len(steps) - 1) / 2), 17 + 5 * round(pulse) * (len(steps) == 1)
        canvas.pill(tag_of(step), (x, at[1]), heading(size, INK), STAT_COLOURS[step.stat], room - 1, padding=0.75)


def _draw_tool(tool: Tool, number: int, live: bool, canvas: Canvas, rect: FRect, look: Look) -> None:
    if look.hovered and live:
        canvas.glow(rect, faded(WHITE, 0.5), 14, 8)
    draw_tool(canvas, tool, rect.center, TOOL_SIZE, dim=not live)
    if look.hinted and live:
        draw_key(canvas, TOOL_KEYS[number], (rect.right - 6, rect.y + 2))
