"""Small boxes over a scene: a question, and a form to type into."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.language import Words, _, number
from game.ui.canvas import Canvas, centred
from game.ui.fields import Entry, Field
from game.ui.intents import ACTIVATE, BACK
from game.ui.layout import split
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import AQUA, CORAL, CREAM, GOLD, HEIGHT, MUTED, SALMON, WIDTH, body, bold, heading
from game.ui.widgets import Button, Callback, Flat, Widget


class Id(Enum):
    YES = auto()
    FIELD = auto()
    DIGIT = auto()
    CLEAR = auto()


class Dialog(Scene):
    overlay = True

    def __init__(self, stage: Stage[Scene], title: Words, width: float, height: float) -> None:
        super().__init__(stage)
        self.title = title
        self.rect = centred((WIDTH / 2, HEIGHT / 2), width, height)
        self.inner = self.rect.inflate(-64, -56)
        self.footer = FRect(self.inner.x, self.inner.bottom - 52, self.inner.w, 52)

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, GOLD)
        canvas.text(str(self.title), (self.rect.centerx, self.rect.y + 44), heading(32), "centre", self.inner.w)


class Confirm(Dialog):
    """The safe answer has the focus, so a stray Enter changes nothing."""

    def __init__(self, stage: Stage[Scene], title: str, message: str, no: str, yes: str, action: Callback) -> None:
        super().__init__(stage, title, 580, 264)
        self._message, self._no, self._yes, self._action = message, no, yes, action
        self.focus = BACK

    def widgets(self) -> Iterator[Widget]:
        left, right = split(self.footer, 2, 16)
        yield Button(self._no, left, self.stage.pop, intent=BACK, colour=AQUA, size=22)
        yield Button(self._yes, right, self._confirm, id=Id.YES, colour=CORAL, size=22)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box = FRect(self.inner.x, self.rect.y + 76, self.inner.w, 92)
        canvas.paragraph(self._message, box, body(20), "centre", centred=True)

    def situation(self) -> str:
        return self._message

    def _confirm(self) -> None:
        self.stage.pop()
        self._action()


class AmountForm(Dialog):
    """Asks for amounts, by keyboard or by its own keypad. `submit` returns a refusal, or None once it has acted."""

    def __init__(
        self, stage: Stage[Scene], title: str, note: str, amounts: Mapping[str, int], submit: Callable[..., str | None]
    ) -> None:
        super().__init__(stage, title, 560, 390)
        self._note, self._submit = note, submit
        self._labels = list(amounts)
        self._entries: dict[Hashable, Entry] = {
            (Id.FIELD, n): Entry(number(amount), 16) for n, amount in enumerate(amounts.values())
        }
        self._refusal: str | None = None
        self.focus = Id.FIELD, 0

    def widgets(self) -> Iterator[Widget]:
        for (field, entry), label, rect in zip(self._entries.items(), self._labels, self._boxes(), strict=True):
            action = self._finish if self.stage.input.by_keyboard else None
            yield Field(
                label, rect, action, id=field, entry=entry, changed=self._edited, wrong=bool(self._refusal), size=26
            )
        keypad = split(FRect(self.inner.x, self.rect.y + 172, self.inner.w, 40), 10, 5)
        for digit, rect in zip("1234567890", keypad, strict=True):
            yield Flat(
                digit,
                rect,
                partial(self._tap, digit),
                id=(Id.DIGIT, digit),
                repeats=True,
                focusable=False,
                radius=8,
                size=19,
            )
        yield Flat(
            _("Clear"),
            FRect(self.inner.right - 70, self.rect.y + 78, 70, 28),
            self._clear,
            id=Id.CLEAR,
            focusable=False,
            size=15,
        )
        left, right = split(self.footer, 2, 16)
        yield Button(_("Cancel"), left, self.stage.pop, intent=BACK, colour=CREAM, size=22)
        yield Button(_("OK"), right, self._finish, intent=ACTIVATE, colour=GOLD, size=22)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for label, rect in zip(self._labels, self._boxes(), strict=True):
            canvas.text(label, (rect.x + 2, rect.y - 16), bold(16, MUTED), room=rect.w)
        problem = self._problem
        box = FRect(self.inner.x, self.rect.y + 226, self.inner.w, 70)
        canvas.paragraph(problem or self._note, box, body(19, SALMON if problem else MUTED), "centre", centred=True)

    def situation(self) -> str:
        return self._problem or self._note

    @property
    def _problem(self) -> str | None:
        return next((entry.refusal for entry in self._entries.values() if entry.refusal), self._refusal)

    def _boxes(self) -> list[FRect]:
        return split(FRect(self.inner.x, self.rect.y + 112, self.inner.w, 48), len(self._entries), 16)

    def _current(self) -> Entry:
        return self._entries.get(self.focus) or next(iter(self._entries.values()))

    def _tap(self, digit: str) -> None:
        self._current().insert(digit)
        self._edited()

    def _clear(self) -> None:
        self._current().set("")
        self._edited()

    def _edited(self) -> None:
        self._refusal = None

    def _finish(self) -> None:
        self._refusal = self._submit(*(entry.value for entry in self._entries.values()))
        if self._refusal is None:
            self.stage.pop()
            return
        self.stage.audio.play("refuse")
        for entry in self._entries.values():
            entry.select()
