"""The settings screen."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import cards
from game.engine.cards import Card, Suit
from game.profile.preferences import SPEEDS
from game.scenes.context import Context
from game.scenes.screen import Screen
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm
from game.ui.intents import FULLSCREEN, MUTE, Intent
from game.ui.theme import CORAL, MUTED, body, bold
from game.ui.widgets import Button, Slider, Toggle, Widget, choices

_PANEL = FRect(290, 76, 700, 620)
_SWITCHES: tuple[tuple[str, str, Intent | None], ...] = (
    ("muted", "Mute", MUTE),
    ("fullscreen", "Fullscreen", FULLSCREEN),
    ("four_colour", "Four-colour deck", None),
    ("reduced_motion", "Reduced motion", None),
    ("read_own_cards", "Read your own cards", None),
)


class Id(Enum):
    SPEED = auto()
    EFFECTS = auto()
    MUSIC = auto()
    SWITCH = auto()
    RESET = auto()


def _row(number: int) -> FRect:
    return FRect(_PANEL.x + 28, _PANEL.y + 28 + number * 58, _PANEL.w - 56, 52)


class SettingsScene(Screen):
    def __init__(self, context: Context, why_not_reset: str | None = None) -> None:
        super().__init__(context, "Settings")
        self._why_not_reset = why_not_reset
        self.focus = Id.SPEED, context.preferences.speed

    def widgets(self) -> Iterator[Widget]:
        preferences = self.context.preferences
        speeds = FRect(_row(0).x + 250, _row(0).y + 6, _row(0).w - 260, 40)
        names = {speed: speed.title() for speed in SPEEDS}
        yield from choices(Id.SPEED, speeds, names, preferences.speed, partial(setattr, preferences, "speed"))
        yield Slider(
            "Effects volume", _row(1), id=Id.EFFECTS, value=preferences.effects_volume, change=self._set_effects
        )
        change_music = partial(setattr, preferences, "music_volume")
        yield Slider("Music volume", _row(2), id=Id.MUSIC, value=preferences.music_volume, change=change_music)
        for number, (setting, label, intent) in enumerate(_SWITCHES, 3):
            on = getattr(preferences, setting)
            yield Toggle(
                label,
                _row(number),
                partial(setattr, preferences, setting, not on),
                id=(Id.SWITCH, setting),
                on=on,
                intent=intent,
            )
        reset = FRect(_row(8).right - 230, _row(8).y + 8, 220, 50)
        yield Button(
            "Reset balances", reset, self._ask_to_reset, id=Id.RESET, why_not=self._why_not_reset, colour=CORAL, size=21
        )
        yield from super().widgets()

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.panel(_PANEL)
        canvas.text("Speed", (_row(0).x + 12, _row(0).centery), bold(19))
        for line, currency in enumerate(self.context.profile.starts):
            rect = FRect(_row(8).x + 12, _row(8).y + 8 + line * 26, 260, 24)
            canvas.row(
                currency.label, f"{self.context.profile.purses[currency].balance:,}", rect, body(18, MUTED), bold(19)
            )
        note = "Nothing is saved. Each setting has a flag: see caribbean-stud --help."
        canvas.text(note, (_PANEL.centerx, _PANEL.bottom - 36), body(17, MUTED), "centre")

    def paint_over(self, canvas: Canvas) -> None:
        for suit, at in zip(Suit, cards.row_of((_row(5).x + 344, _row(5).centery), 46, 4), strict=True):
            cards.draw_face(canvas, Card(7, suit), at, 40, self.context.preferences.four_colour)
        canvas.text("no shakes, particles or moving scenery", (_row(6).x + 255, _row(6).centery), body(16, MUTED))
        canvas.text("unsorted and unnamed until you decide", (_row(7).x + 255, _row(7).centery), body(16, MUTED))

    def _set_effects(self, volume: int) -> None:
        self.context.preferences.effects_volume = volume
        self.stage.audio.play("chip")

    def _ask_to_reset(self) -> None:
        starts = " and ".join(f"{start:,} {kind.label}" for kind, start in self.context.profile.starts.items())
        message = f"You will have {starts} again."
        self.stage.push(
            Confirm(self.stage, "Reset balances?", message, "Keep them", "Reset", self.context.profile.reset_balances)
        )
