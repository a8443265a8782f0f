"""The settings screen."""

import os
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import cards
from game.engine.cards import Card, Suit
from game.language import Message, _, all_of, current, later, number, own_name, plater
from game.profile.preferences import SPEEDS
from game.scenes.context import Context
from game.scenes.key_settings import KeySettings
from game.scenes.language_list import LanguageList
from game.scenes.progress import remembering
from game.scenes.screen import Screen, in_bar
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm
from game.ui.intents import FULLSCREEN, MUTE, SPEECH, Intent
from game.ui.theme import CORAL, CREAM, MUTED, NIGHT, SALMON, WIDTH, body, bold
from game.ui.widgets import Button, Callback, Flat, Slider, Toggle, Widget, choices
from game.views.parrot import draw_parrot

_PANEL = FRect(90, 96, 700, 548)
_MEMORY, _BALANCES = FRect(806, 96, 384, 334), FRect(806, 446, 384, 198)
_PATH_LINE = 46
_NOTES = {
    "reduced_motion": later("no shakes, particles or moving scenery"),
    "read_own_cards": later("unsorted and unnamed until you decide"),
    "larger_text": later("where there is room for it"),
    "speech": later("says everything aloud"),
}
_SPEEDS = {
    "slow": plater("speed", "Slow"),
    "normal": plater("speed", "Normal"),
    "fast": plater("speed", "Fast"),
    "instant": plater("speed", "Instant"),
}
_SWITCHES: tuple[tuple[str, Message, Intent | None], ...] = (
    ("muted", later("Mute"), MUTE),
    ("fullscreen", later("Fullscreen"), FULLSCREEN),
    ("four_colour", later("Four-colour deck"), None),
    ("reduced_motion", later("Reduced motion"), None),
    ("read_own_cards", later("Read your own cards"), None),
    ("larger_text", later("Larger text"), None),
    ("speech", later("Speech"), SPEECH),
)


class Id(Enum):
    SPEED = auto()
    EFFECTS = auto()
    MUSIC = auto()
    SWITCH = auto()
    REMEMBER = auto()
    FORGET = auto()
    RESET = auto()
    KEYS = auto()
    LANGUAGE = auto()


def _row(number: int) -> FRect:
    return FRect(_PANEL.x + 28, _PANEL.y + 16 + number * 52, _PANEL.w - 56, 48)


def _foot(panel: FRect) -> FRect:
    return FRect(panel.x + 24, panel.bottom - 74, panel.w - 48, 50)


class SettingsScene(Screen):
    def __init__(self, context: Context, why_not_reset: str | None = None, after_reset: Callback | None = None) -> None:
        super().__init__(context, later("Settings"))
        self._why_not_reset, self._after_reset = why_not_reset, after_reset
        self.focus = Id.SPEED, context.preferences.speed

    def widgets(self) -> Iterator[Widget]:
        preferences = self.context.preferences
        speeds = FRect(_row(0).x + 250, _row(0).y + 4, _row(0).w - 260, 40)
        names = {speed: str(_SPEEDS[speed]) for speed in SPEEDS}
        yield from choices(
            Id.SPEED, speeds, names, preferences.speed, partial(setattr, preferences, "speed"), _("Speed")
        )
        yield Slider(
            _("Effects volume"), _row(1), id=Id.EFFECTS, value=preferences.effects_volume, change=self._set_effects
        )
        change_music = partial(setattr, preferences, "music_volume")
        yield Slider(_("Music volume"), _row(2), id=Id.MUSIC, value=preferences.music_volume, change=change_music)
        for row, (setting, label, intent) in enumerate(_SWITCHES, 3):
            on = getattr(preferences, setting)
            yield Toggle(
                str(label),
                _row(row),
                partial(setattr, preferences, setting, not on),
                id=(Id.SWITCH, setting),
                on=on,
                about=str(_NOTES.get(setting, "")),
                intent=intent,
            )
        yield from self._memory_widgets()
        reset = _foot(_BALANCES)
        yield Button(
            _("Reset balances"),
            reset,
            self._ask_to_reset,
            id=Id.RESET,
            why_not=self._why_not_reset,
            colour=CORAL,
            size=21,
        )
        rebind = partial(self.stage.push, KeySettings(self.context))
        yield Flat(_("Change the keys"), in_bar(self.stage, 1020, 170), rebind, id=Id.KEYS)
        choose = partial(self.stage.push, LanguageList(self.stage))
        name = _("Language: {language}", language=own_name(current()))
        yield Flat(name, in_bar(self.stage, 800, 210), choose, id=Id.LANGUAGE)
        yield from super().widgets()

    def _memory_widgets(self) -> Iterator[Widget]:
        """Remembering is on whenever the profile's file exists, so switching it off deletes the file."""
        profile_manager, forget = self.context.profile_manager, partial(remembering.ask_to_forget, self.context)
        why_not = profile_manager.why_not_remember() or profile_manager.why_not_forget()
        yield Toggle(
            _("Remember me on this computer"),
            FRect(_MEMORY.x + 12, _row(0).y, _MEMORY.w - 24, _row(0).h),
            forget if profile_manager.remembering else partial(remembering.remember, self.context),
            id=Id.REMEMBER,
            on=profile_manager.remembering,
            why_not=why_not,
        )
        if profile_manager.remembering:
            yield Button(_("Forget me"), _foot(_MEMORY), forget, id=Id.FORGET, why_not=why_not, colour=CORAL, size=21)

    def situation(self) -> str:
        return self._memory_words()

    def details(self) -> str:
        profile_manager, profile = self.context.profile_manager, self.context.profile
        balances = all_of(kind.amount(profile.purses[kind].balance) for kind in profile.starts)
        sentences = [_("You have {balances}.", balances=balances)]
        if profile_manager.remembering:
            sentences.append(_("The profile's file is {path}.", path=self._path()))
        return " ".join(sentences)

    def _path(self) -> str:
        return os.fsencode(self.context.profile_manager.path).decode(errors="replace")

    def _memory_words(self) -> str:
        profile_manager = self.context.profile_manager
        if profile_manager.remembering or profile_manager.guest:
            return remembering.status(profile_manager)
        return _(
            "Nothing is saved. Switch this on to keep your settings, balances, stars and trophies. Nothing is sent."
        )

    def _draw_memory(self, canvas: Canvas) -> None:
        profile_manager = self.context.profile_manager
        words = FRect(_MEMORY.x + 24, _MEMORY.y + 86, _MEMORY.w - 48, 112)
        canvas.paragraph(self._memory_words(), words, body(18, SALMON if profile_manager.trouble else CREAM))
        if not profile_manager.remembering:
            draw_parrot(canvas, "idle", (_MEMORY.centerx, _MEMORY.bottom - 82), 128)
            return
        # A path has no spaces to wrap at. A long one loses its start.
        path = self._path()
        path = path if len(path) <= 2 * _PATH_LINE else "…" + path[1 - 2 * _PATH_LINE :]
        for line, part in enumerate((path[:_PATH_LINE], path[_PATH_LINE:])):
            canvas.text(part, (words.x, words.bottom + 16 + line * 20), body(15, MUTED), room=words.w)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for panel in (_PANEL, _MEMORY, _BALANCES):
            canvas.panel(panel)
        self._draw_memory(canvas)
        canvas.text(_("Speed"), (_row(0).x + 12, _row(0).centery), bold(19), room=230)
        for line, currency in enumerate(self.context.profile.starts):
            rect = FRect(_BALANCES.x + 24, _BALANCES.y + 30 + line * 36, _BALANCES.w - 48, 28)
            canvas.row(
                currency.label, number(self.context.profile.purses[currency].balance), rect, body(18, MUTED), bold(19)
            )
        note = _("Each setting also has a flag, which holds for one run: see caribbean-stud --help.")
        canvas.pill(note, (WIDTH / 2, _PANEL.bottom + 36), body(17, MUTED), NIGHT)

    def paint_over(self, canvas: Canvas) -> None:
        for suit, at in zip(Suit, cards.row_of((_row(5).x + 333, _row(5).centery), 40, 4), strict=True):
            cards.draw_face(canvas, Card(7, suit), at, 34, self.context.preferences.four_colour)
        for row, (setting, *__) in enumerate(_SWITCHES, 3):
            canvas.text(str(_NOTES.get(setting, "")), (_row(row).x + 255, _row(row).centery), body(16, MUTED), room=310)

    def _set_effects(self, volume: int) -> None:
        self.context.preferences.effects_volume = volume
        self.stage.audio.play("chip")

    def _ask_to_reset(self) -> None:
        starts = all_of(kind.amount(start) for kind, start in self.context.profile.starts.items())
        message = _(
            "You will have {starts} again. Side bets are taken back, and jackpot meters start again.", starts=starts
        )
        self.stage.push(Confirm(self.stage, _("Reset balances?"), message, _("Keep them"), _("Reset"), self._reset))

    def _reset(self) -> None:
        self.context.profile.reset_balances()
        if self._after_reset:
            self._after_reset()
