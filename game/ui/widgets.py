"""Controls. A scene describes its widgets afresh from its state whenever it is asked, so they hold no state."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import ClassVar, NamedTuple, TypeVar

from pygame import FRect

from game.language import Words, _, labelled, number, pgettext, plater
from game.platform.inputs import Key, Press, TextInput
from game.ui import text
from game.ui.canvas import Canvas, Point, centred
from game.ui.intents import ACTIVATE, Intent, cap
from game.ui.keymap import FACE_BUTTONS, Keymap
from game.ui.layout import split
from game.ui.theme import (
    AQUA,
    BLACK,
    CREAM,
    GOLD,
    INK,
    MUTED,
    NIGHT,
    SLATE,
    STEEL,
    WHITE,
    Colour,
    body,
    bold,
    faded,
    heading,
    mix,
)

T = TypeVar("T", bound=Hashable)
Callback = Callable[[], object]
_HINT = bold(14)


class Look(NamedTuple):
    hovered: bool
    pressed: bool
    focused: bool
    # Whether its key is on show.
    hinted: bool = True


@dataclass
class Widget:
    label: str
    rect: FRect
    action: Callback | None = None
    __: KW_ONLY
    # What the focus and the logic know it by: an enum, or a tuple that starts with one. By default, its intent.
    id: Hashable = None
    intent: Intent | None = None
    # Why it cannot be used now; it is shown to a player who tries.
    why_not: str | None = None
    # What it is called aloud, where its label alone would not say.
    name: str = ""
    # For speech: its current value, and anything that its picture or a note beside it shows.
    reading: str = ""
    about: str = ""
    # What a right click does.
    secondary: Callback | None = None
    # Whether the press that skips an animation also works this widget.
    anytime: bool = False
    # Whether quick presses each count, as on a chip or an arrow. Otherwise a double press works it once.
    repeats: bool = False
    # The seconds that must have passed since another control was worked, where a late press would do harm.
    pause: float = 0
    tip: str = ""
    sound: str | None = "button"
    radius: float = 12
    focusable: bool = True
    # A click leaves the focus where it is, so that Enter keeps its meaning, unless the widget takes keys of its own.
    takes_keys: ClassVar[bool] = False
    takes_text: ClassVar[bool] = False
    role: ClassVar[Words] = ""
    # Whether speech names it as soon as it appears.
    prompts: ClassVar[bool] = False

    def __post_init__(self) -> None:
        self.name = self.name or self.label
        if self.id is None:
            self.id = self.intent
        assert self.id is not None and not isinstance(self.id, str), f"{self.label} needs an id"

    @property
    def state(self) -> str:
        return self.reading

    def offer(self, keymap: Keymap) -> str:
        """Its name, its state and its key. Enter is left out, since it means whatever has the focus."""
        key = keymap.aloud(None if self.intent is ACTIVATE else self.intent)
        return ", ".join(filter(None, (self.name, self.state, key)))

    def spoken(self, keymap: Keymap) -> str:
        """What speech says when this widget gets the focus."""
        named = ", ".join(filter(None, (self.name, str(self.role), self.state, keymap.aloud(self.intent))))
        parts = named, self.why_not and _("Unavailable: {why_not}", why_not=self.why_not), self.about or self.tip
        return " ".join(part if part[-1] in ".!?" else f"{part}." for part in parts if part)

    def draw(self, canvas: Canvas, look: Look) -> None:
        pass

    def hover(self, at: Point) -> None:
        """The pointer has moved over this widget."""

    def enter(self) -> None:
        """A key has moved the focus here."""

    def press(self, press: Press, entering: bool, scale: float) -> None:
        """The pointer has gone down on this widget, which had no focus if `entering`."""
        self.drag(press.at)

    def drag(self, at: Point) -> None:
        """The pointer is held down, having been pressed on this widget."""

    def drop(self, at: Point) -> None:
        """The pointer, pressed on this widget, was let go somewhere else."""

    def key(self, key: Key) -> bool:
        """A key while this has the focus. Returns whether it was used."""
        return False

    def typed(self, typed: TextInput) -> None:
        """Text has been typed while this has the focus."""


def shortcut(
    intent: Intent, action: Callback, *, why_not: str | None = None, anytime: bool = False, repeats: bool = False
) -> Widget:
    """A control with nothing to show: only its keys work it."""
    return Widget(
        intent.brief,
        FRect(),
        action,
        intent=intent,
        why_not=why_not,
        anytime=anytime,
        repeats=repeats,
        focusable=False,
        sound=None,
    )


def widget_at(widgets: list[Widget], point: Point) -> Widget | None:
    return next((widget for widget in reversed(widgets) if widget.rect.collidepoint(point)), None)


def hint_width(canvas: Canvas, intent: Intent | None) -> float:
    button = intent and canvas.keymap.button(intent)
    return 0 if not button else 24 if button in FACE_BUTTONS else max(21, text.width(cap(button), _HINT) + 11)


def draw_face_button(canvas: Canvas, button: str, at: Point, colour: Colour) -> None:
    for name, (across, down) in FACE_BUTTONS.items():
        place = at[0] + 7 * across, at[1] + 7 * down
        canvas.dot(place, *((4.6, colour) if name == button else (3, faded(colour, 0.35))))


def draw_hint(canvas: Canvas, intent: Intent, at: Point, colour: Colour) -> None:
    button = canvas.keymap.button(intent)
    if button in FACE_BUTTONS:
        draw_face_button(canvas, button, at, colour)
    elif button:
        canvas.box(centred(at, hint_width(canvas, intent), 21), None, 5, faded(colour, 0.55))
        canvas.text(cap(button), at, _HINT._replace(colour=colour), "centre")


@dataclass
class Hotspot(Widget):
    """A control that its owner paints."""

    paint: Callable[[Canvas, FRect, Look], None] | None = None

    def draw(self, canvas: Canvas, look: Look) -> None:
        if self.paint:
            self.paint(canvas, self.rect, look)


class Choice(Hotspot):
    """One of the answers to a question that the screen asks."""

    prompts = True


@dataclass
class Button(Widget):
    """A raised, glossy button."""

    role = plater("control", "button")
    prompts = True
    colour: Colour = CREAM
    size: float = 24

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, live, intent, depth = self.rect, not self.why_not, self.intent if look.hinted else None, 5
        colour, ink = (self.colour, INK) if live else (SLATE, mix(MUTED, SLATE, 0.18))
        sink = depth - 1 if look.pressed and live else -1 if look.hovered and live else 0
        face = FRect(rect.x, rect.y + sink, rect.w, rect.h - depth)
        canvas.box(FRect(rect.x, rect.y + depth, *face.size), mix(colour, BLACK, 0.42), self.radius)
        if look.hovered and live:
            colour = mix(colour, WHITE, 0.2)
        canvas.box(face, mix(colour, WHITE, 0.34 * live), self.radius, faded(WHITE, 0.35 if live else 0.05), to=colour)
        hint = (width := hint_width(canvas, intent)) and width + 12
        style = heading(self.size, ink)
        # A label stays centred on the button while it clears the hint.
        clear = text.width(self.label, style) <= face.w - 2 * hint - 24
        x = face.centerx if clear else face.centerx - hint / 2 + 2
        canvas.text(self.label, (x, face.centery), style, "centre", face.w - hint - 18)
        if intent:
            draw_hint(canvas, intent, (face.right - 12 - width / 2, face.centery), ink)


@dataclass
class Flat(Widget):
    """A quiet button: a word on a bar, or one option of several."""

    selected: bool = False
    filled: bool = True
    size: float = 17

    @property
    def state(self) -> str:
        return pgettext("option", "chosen") if self.selected else self.reading

    def draw(self, canvas: Canvas, look: Look) -> None:
        live = not self.why_not
        ink = INK if self.selected else CREAM if live else mix(MUTED, SLATE, 0.18)
        fill = AQUA if self.selected else STEEL if look.hovered and live else SLATE if self.filled else None
        if fill:
            canvas.box(self.rect, mix(fill, BLACK, 0.2) if look.pressed else fill, self.radius)
        hint = (width := hint_width(canvas, self.intent) * look.hinted) and width + 7
        at = self.rect.centerx - hint / 2, self.rect.centery
        used = canvas.text(self.label, at, bold(self.size, ink), "centre", self.rect.w - hint - 8)
        if self.intent and look.hinted:
            draw_hint(
                canvas,
                self.intent,
                (at[0] + used / 2 + hint / 2 + 3.5, at[1]),
                ink if self.selected or look.hovered else MUTED,
            )


@dataclass
class Toggle(Widget):
    role = plater("control", "switch")
    on: bool = False
    size: float = 19

    @property
    def state(self) -> str:
        return pgettext("switch", "on") if self.on else pgettext("switch", "off")

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = self.rect
        if look.hovered:
            canvas.box(rect, SLATE, self.radius)
        hint = hint_width(canvas, self.intent) if self.intent and look.hinted else 0
        room = rect.w - 76 - (hint + 7 if hint else 0)
        used = canvas.text(self.label, (rect.x + 12, rect.centery), bold(self.size), room=room)
        if self.intent and hint:
            draw_hint(canvas, self.intent, (rect.x + 19 + used + hint / 2, rect.centery), MUTED)
        track = centred((rect.right - 34, rect.centery), 46, 24)
        canvas.box(track, AQUA if self.on else STEEL, 12)
        knob = track.centerx + (11 if self.on else -11), track.centery
        canvas.dot(knob, 9, NIGHT if self.on else CREAM)
        if self.on:
            canvas.art("icons/check", knob, 12, AQUA)


@dataclass
class Slider(Widget):
    """Sets a percentage."""

    takes_keys = True
    role = plater("control", "slider")
    value: int = 0
    change: Callable[[int], object] | None = None

    @property
    def state(self) -> str:
        return number(self.value / 100, ".0%")

    @property
    def track(self) -> FRect:
        return FRect(self.rect.x + self.rect.w * 0.4, self.rect.centery - 4, self.rect.w * 0.6 - 80, 8)

    def draw(self, canvas: Canvas, look: Look) -> None:
        track = self.track
        if look.hovered:
            canvas.box(self.rect, SLATE, self.radius)
        canvas.row(self.label, number(self.value / 100, ".0%"), self.rect.inflate(-24, 0), bold(19), body(18, MUTED))
        canvas.meter(track, self.value / 100, AQUA, STEEL)
        canvas.dot((track.x + track.w * self.value / 100, track.centery), 11, GOLD if look.pressed else CREAM)

    def drag(self, at: Point) -> None:
        if at[0] > self.track.x - 24:
            self._set(5 * round(20 * (at[0] - self.track.x) / self.track.w))

    def key(self, key: Key) -> bool:
        step = {"left": -10, "right": 10}.get(key.name, 0)
        self._set(self.value + step)
        return bool(step)

    def _set(self, value: int) -> None:
        value = max(0, min(100, value))
        if self.change and value != self.value:
            self.change(value)


def choices(
    group: Hashable, rect: FRect, options: Mapping[T, str], chosen: T, choose: Callable[[T], object], title: str = ""
) -> Iterator[Widget]:
    """One of a few options, side by side. Each one's id is (group, option). `title` is said before each."""
    for cell, (option, label) in zip(split(rect, len(options)), options.items(), strict=True):
        name = labelled(title, label) if title else label
        yield Flat(
            label, cell, partial(choose, option), id=(group, option), name=name, selected=option == chosen, radius=10
        )
