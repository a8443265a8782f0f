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
from game.scenes.context import Context
from game.scenes.screen import Screen
from game.strategy.advice import Advice, advise
from game.ui import shapes
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm
from game.ui.fields import Entry, Field
from game.ui.sprites import sprite
from game.ui.theme import AQUA, GOLD, MUTED, NIGHT, SALMON, Colour, body, bold, heading
from game.ui.widgets import Button, Widget
from game.views.progress import draw_progress
from game.views.strategy_card import card_picture, save_card

_SHOWN, _WORDS, _SAVING = FRect(40, 64, 500, 644), FRect(570, 66, 670, 396), FRect(570, 474, 670, 232)
_NAME, _SAVE = FRect(594, 538, 396, 50), FRect(1004, 536, 212, 56)
_PATH_LINE = 78
# What some system takes for a folder, or refuses in a name.
_NOT_IN_A_NAME = re.compile(r'[/\\:*?"<>|]')


class Id(Enum):
    NAME = auto()
    SAVE = auto()


@sprite
def _preview(advice: Advice, room: tuple[int, int]) -> Surface:
    picture = card_picture(advice)
    size = picture.get_rect().fit((0, 0), room).size
    return shapes.round_corners(pygame.transform.smoothscale(picture, size).convert_alpha(), size[0] // 16)


def _in_words(advice: Advice) -> str:
    terms, steps = advice.rules.terms, advice.steps
    lines = [f"{terms.raise_} with {steps.raises}." + f" {terms.fold} with {steps.folds}." * bool(steps.folds)]
    if steps.conditions:
        lines.append(f"{steps.between}. {advice.conditions_lead}")
        lines += [f"{number}. {sentence(rule)}." for number, rule in enumerate(steps.conditions, 1)]
    lines += ["", f"{advice.edge_line}. {advice.closeness}"]
    lines += [f"{bet.name}: {bet.headline.lower()}. {bet.reason}" for bet in advice.side_bets]
    return "\n".join(lines)


class CardScene(Screen):
    def __init__(self, context: Context, rules: Rules, ante: int) -> None:
        super().__init__(context, "Strategy card")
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
            return f"A file's name cannot have {quoted(odd[0])} in it."
        return None if self._file_name[: -len(".png")] else "Type a name for the file."

    def widgets(self) -> Iterator[Widget]:
        problem, forget = self._why_not_name(), partial(setattr, self, "_outcome", None)
        why_not = problem or (None if self._advice.result else "The card is still being counted.")
        yield Field("File name", _NAME, id=Id.NAME, entry=self._name, changed=forget, wrong=bool(problem))
        yield Button("Save picture", _SAVE, self._save, id=Id.SAVE, why_not=why_not, colour=GOLD)
        yield from super().widgets()

    def _save(self, overwrite: bool = False) -> None:
        assert self._advice.result
        try:
            save_card(self._advice.result, self.context.profile_manager.pictures / self._file_name, overwrite)
            self._outcome = "✓ Saved as", AQUA
        except FileExistsError:
            message, replace = f"{self._file_name} already exists in that folder.", partial(self._save, True)
            self.stage.push(Confirm(self.stage, "Replace the file?", message, "Keep it", "Replace it", replace))
        except OSError as error:
            self._outcome = f"{error.strerror}, so nothing was written to", SALMON
            self.stage.audio.play("refuse")

    def _status(self) -> tuple[str, Colour, str]:
        if problem := self._name.refusal or self._why_not_name():
            return problem, SALMON, ""
        path = os.fsencode(self.context.profile_manager.pictures / self._file_name).decode(errors="replace")
        return *(self._outcome or ("Nothing is written until you save. It will go to", MUTED)), path

    def situation(self) -> str:
        words, _, path = self._status()
        card = " ".join(_in_words(self._advice.result).split()) if self._advice.result else "Counting."
        return f"{card}\n{words} {path}"

    def closed(self) -> None:
        self._advice.cancel()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for panel, title in ((_WORDS, "What it says"), (_SAVING, "For your phone or wallet")):
            canvas.panel(panel)
            canvas.text(title, (panel.x + 24, panel.y + 34), heading(25, AQUA))
        if advice := self._advice.result:
            canvas.image(_preview(advice, (canvas.px(_SHOWN.w), canvas.px(_SHOWN.h))), _SHOWN.center)
            canvas.paragraph(_in_words(advice), _WORDS.inflate(-48, -80).move(0, 24), body(19))
        else:
            canvas.pill("Drawing the card…", _SHOWN.center, body(18, MUTED), NIGHT)
            draw_progress(canvas, _WORDS, self._advice.progress)
        words, colour, path = self._status()
        room = _SAVE.right - _NAME.x
        canvas.text(words, (_NAME.x, _NAME.bottom + 30), bold(17, colour), room=room)
        # A path has no spaces to wrap at. A long one loses its start.
        path = path if len(path) <= 2 * _PATH_LINE else "…" + path[1 - 2 * _PATH_LINE :]
        for line, part in enumerate((path[:_PATH_LINE], path[_PATH_LINE:])):
            canvas.text(part, (_NAME.x, _NAME.bottom + 58 + line * 22), body(17), room=room)
