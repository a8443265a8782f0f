"""A table's strategy card on screen. It is written to a file only when the player asks."""

import os
import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect, Surface

from game.engine.rules import Rules
from game.engine.typed import quoted
from game.engine.words import sentence
from game.language import _, current, later, pgettext, stated
from game.profile.file_errors import cause_of
from game.scenes.context import Context
from game.scenes.screen import Screen
from game.strategy.advice import Advice, advise
from game.ui import shapes, text
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm
from game.ui.fields import Entry, Field
from game.ui.layout import Column
from game.ui.sprites import sprite
from game.ui.theme import AQUA, GOLD, MUTED, NIGHT, SALMON, SMALLEST_TEXT, STEEL, Colour, body, bold, heading
from game.ui.widgets import Button, Widget
from game.views.progress import draw_progress
from game.views.strategy_card import card_picture, save_card

_SHOWN, _WORDS, _SAVING = FRect(20, 64, 350, 644), FRect(386, 66, 874, 470), FRect(386, 546, 874, 160)
_NAME, _SAVE, _WAY_ON = FRect(410, 562, 330, 48), FRect(752, 560, 190, 54), FRect(956, 558, 286, 58)
_PATH_LINE, _TITLE_ROOM, _LEAST_SPARE = 90, 104, 16
# What some system takes for a folder, or refuses in a name.
_NOT_IN_A_NAME = re.compile(r'[/\\:*?"<>|]')


class Id(Enum):
    NAME = auto()
    SAVE = auto()


@sprite
def _preview(language: str, advice: Advice, room: tuple[int, int]) -> Surface:
    picture = card_picture(advice)
    size = picture.get_rect().fit((0, 0), room).size
    return shapes.round_corners(pygame.transform.smoothscale(picture, size).convert_alpha(), size[0] // 16)


def _sections(advice: Advice) -> dict[str, str]:
    home, steps = advice.rules.terms.home, advice.steps
    lead = _("Stay in with {hands}.", hands=steps.raises) if home else _("Raise with {hands}.", hands=steps.raises)
    if steps.folds:
        lead += " " + (
            _("Go out with {hands}.", hands=steps.folds) if home else _("Fold with {hands}.", hands=steps.folds)
        )
    lines = [lead]
    if steps.conditions:
        lines.append(f"{steps.between}. {advice.conditions_lead}")
        lines += [f"{number}. {sentence(rule)}." for number, rule in enumerate(steps.conditions, 1)]
    prices = [f"{advice.edge_line}. {advice.closeness}"]
    prices += [f"{stated(bet.name, bet.headline)} {bet.reason}" for bet in advice.side_bets]
    sections = {
        pgettext("heading", "Swap"): advice.swap_lines,
        pgettext("heading", "Decide"): lines,
        pgettext("heading", "Price"): prices,
    }
    return {title: "\n".join(lines) for title, lines in sections.items() if lines}


def _draw_sections(canvas: Canvas, advice: Advice, rect: FRect) -> None:
    """In the largest type that fits, with any spare room shared between the sections."""
    sections, room = _sections(advice), rect.w - _TITLE_ROOM
    for size in range(24, SMALLEST_TEXT - 1, -1):
        style = body(size)._replace(final=True)
        heights = [text.height(words, style, room) for words in sections.values()]
        if (spare := (rect.h - sum(heights)) / len(sections)) >= _LEAST_SPARE:
            break
    column = Column(rect)
    for (title, words), height in zip(sections.items(), heights, strict=True):
        row = column.take(height + spare)
        if row.top > rect.top:
            canvas.box(FRect(row.topleft, (row.w, 1)), STEEL)
        canvas.text(title, row.midleft, heading(26, AQUA), room=_TITLE_ROOM - 12)
        canvas.paragraph(words, FRect(row.x + _TITLE_ROOM, row.y, room, row.h), style, centred=True)


class CardScene(Screen):
    def __init__(self, context: Context, rules: Rules, ante: int) -> None:
        super().__init__(context, later("Strategy card"))
        self._advice = self.stage.jobs.start(partial(advise, rules, ante))
        self._name = Entry("caribbean-stud-card.png", 48)
        self._outcome: tuple[str, Colour] | None = None
        self.focus = Id.SAVE

    @property
    def _file_name(self) -> str:
        name = self._name.value.strip()
        return name if name.lower().endswith(".png") else f"{name}.png"

    def _why_not_name(self) -> str | None:
        if odd := _NOT_IN_A_NAME.search(self._name.value):
            return _("A file's name cannot have {character} in it.", character=quoted(odd[0]))
        return None if self._file_name[: -len(".png")] else _("Type a name for the file.")

    def widgets(self) -> Iterator[Widget]:
        problem, forget = self._why_not_name(), partial(setattr, self, "_outcome", None)
        why_not = problem or (None if self._advice.result else _("The card is still being counted."))
        yield Field(_("File name"), _NAME, id=Id.NAME, entry=self._name, changed=forget, wrong=bool(problem))
        way_on = self.way_on(_WAY_ON)
        yield Button(_("Save picture"), _SAVE, self._save, id=Id.SAVE, why_not=why_not, colour=AQUA if way_on else GOLD)
        if way_on:
            yield way_on
        yield from super().widgets()

    def way_on(self, rect: FRect) -> Widget | None:
        """The next step, where the card is one of several."""
        return None

    def _save(self, overwrite: bool = False) -> None:
        assert self._advice.result
        try:
            save_card(self._advice.result, self.context.profile_manager.pictures / self._file_name, overwrite)
            self._outcome = pgettext("a file's path follows", "✓ Saved as"), AQUA
        except FileExistsError:
            message, replace = (
                _("{file_name} already exists in that folder.", file_name=self._file_name),
                partial(self._save, True),
            )
            self.stage.push(
                Confirm(self.stage, _("Replace the file?"), message, _("Keep it"), _("Replace it"), replace)
            )
        except OSError as error:
            self._outcome = (
                pgettext("a file's path follows", "{cause}, so nothing was written to", cause=cause_of(error)),
                SALMON,
            )
            self.stage.audio.play("refuse")

    def _status(self) -> tuple[str, Colour, str]:
        if problem := self._name.refusal or self._why_not_name():
            return problem, SALMON, ""
        path = os.fsencode(self.context.profile_manager.pictures / self._file_name).decode(errors="replace")
        return *(
            self._outcome
            or (
                pgettext(
                    "a file's path follows", "A picture for your phone or wallet is written only if you save it, to"
                ),
                MUTED,
            )
        ), path

    def situation(self) -> str:
        words, __, path = self._status()
        card = (
            " ".join(" ".join(_sections(self._advice.result).values()).split())
            if self._advice.result
            else _("Counting.")
        )
        return f"{card}\n{words} {path}"

    def closed(self) -> None:
        self._advice.cancel()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.panel(_WORDS)
        canvas.panel(_SAVING)
        if advice := self._advice.result:
            canvas.image(_preview(current(), advice, (canvas.px(_SHOWN.w), canvas.px(_SHOWN.h))), _SHOWN.center)
            _draw_sections(canvas, advice, _WORDS.inflate(-48, -8))
        else:
            canvas.pill(_("Drawing the card…"), _SHOWN.center, body(18, MUTED), NIGHT)
            draw_progress(canvas, _WORDS, self._advice.progress)
        words, colour, path = self._status()
        room = _WAY_ON.right - _NAME.x
        canvas.text(words, (_NAME.x, _NAME.bottom + 26), bold(17, colour), room=room)
        # A path has no spaces to wrap at. A long one loses its start.
        path = path if len(path) <= 2 * _PATH_LINE else "…" + path[1 - 2 * _PATH_LINE :]
        for line, part in enumerate((path[:_PATH_LINE], path[_PATH_LINE:])):
            canvas.text(part, (_NAME.x, _NAME.bottom + 51 + line * 22), body(17), room=room)
