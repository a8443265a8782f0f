"""Says what changes on the stage. It compares what the top scene describes now with what it described before."""

import sys
from collections.abc import Callable, Hashable, Iterator
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from game.language import Words, _, later, pgettext, stated
from game.language.letters import letters
from game.platform.speech import Voice
from game.ui.entry import spelt
from game.ui.fields import Entry, Field
from game.ui.intents import ACTIVATE, DESCRIBE, DISMISS, NEXT_FOCUS, SPEECH, Intent
from game.ui.news import News
from game.ui.popups import Toast
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets import Widget

NO_VOICE = {
    "win32": later(
        "Speech is on, but no voice answers. It needs 64-bit Python, and a screen reader or a Windows voice."
    ),
    "darwin": later("Speech is on, but no voice answers. It needs macOS 11 or newer."),
}.get(
    sys.platform,
    later("Speech is on, but no voice answers. It needs the speech-dispatcher package and one of its voices."),
)
# Seconds between checks of an animating scene for something new to say.
_CHECK_SECONDS = 0.1


@dataclass
class _Seen:
    scene: Scene
    page: Hashable
    busy: bool
    lines: list[str]
    widgets: dict[Hashable, Widget]
    # Copied, because a text field's state changes in place.
    states: dict[Hashable, str]
    focused: Widget | None
    typing: Entry | None


def describe(scene: Scene) -> str:
    """Where the player is and what can be done there, in words. It tells nothing that the screen hides."""
    keymap, widgets = scene.stage.keymap, [widget for widget in scene.controls() if widget.focusable]
    usable = "; ".join(widget.offer(keymap) for widget in widgets if not widget.why_not)
    focused = scene.focused(widgets)
    focus = _("The focus is on {control}", control=focused.spoken(keymap)) if focused else ""
    parts = f"{scene.title}.", scene.situation(), scene.details(), focus, _("Controls: {controls}.", controls=usable)
    return "\n".join(filter(None, parts))


class _Events(NamedTuple):
    """A change in any of these is something new to answer, even if the screen looks the same."""

    presses: int
    releases: int
    describe_requests: int
    toast: Toast | None


def _events(stage: Stage[Scene]) -> _Events:
    return _Events(stage.input.presses, stage.input.releases, stage.input.describe_requests, stage.toast)


def _look(scene: Scene) -> _Seen:
    widgets = {widget.id: widget for widget in scene.controls() if widget.focusable}
    focused = widgets.get(scene.focus)
    return _Seen(
        scene,
        scene.page,
        scene.timeline.busy,
        [line.strip() for line in scene.situation().splitlines() if line.strip()],
        widgets,
        {id: widget.state for id, widget in widgets.items()},
        focused,
        copy(focused.entry) if isinstance(focused, Field) else None,
    )


class Narrator:
    def __init__(self, stage: Stage[Scene], pronounce: Callable[[str], str], new_voice: Callable[[], Voice]) -> None:
        """`pronounce` turns the symbols in a text into words."""
        self._stage, self._pronounce, self._new_voice = stage, pronounce, new_voice
        self._voice: Voice | None = None
        self._on = self._complained = self._changed = False
        self._since_look = 0.0
        self._seen: _Seen | None = None
        # The scenes that dialogs lie over, as they were last told.
        self._beneath: list[_Seen] = []
        self._events = _events(stage)
        self._notice: Words | None = None
        # The notice that there is no voice, in the language that it was posted in.
        self._news: News | None = None

    def update(self, dt: float, changed: bool) -> bool:
        """`changed` says whether the picture has. Returns whether it put anything on screen."""
        stage = self._stage
        if stage.preferences.speech != self._on:
            self._switch()
        if not (self._on and self._voice):
            return False
        self._changed |= changed
        self._since_look += dt
        seen = self._seen
        urgent = (
            _events(stage) != self._events
            or not seen
            or (seen.scene, seen.busy) != (stage.top, stage.top.timeline.busy)
        )
        if urgent or (self._changed and self._since_look >= _CHECK_SECONDS):
            self._changed, self._since_look = False, 0
            self._narrate(self._voice)
        return self._show_failure(self._voice.failed)

    def close(self) -> None:
        if self._voice:
            self._voice.close()

    def _switch(self) -> None:
        self._on, self._seen, self._notice, self._complained = not self._on, None, None, False
        self._events, self._beneath = _events(self._stage), []
        if NO_VOICE in self._stage.notices:
            self._stage.notices.remove(NO_VOICE)
        if self._voice is None:
            self._voice = self._new_voice()
        self._voice.hush()
        help_ = _(
            "Speech is on. Move with {next_key}, and choose with {choose_key}. Hear the whole screen with "
            "{describe_key}. Switch speech off with {speech_key}.",
            next_key=self._key(NEXT_FOCUS),
            choose_key=self._key(ACTIVATE),
            describe_key=self._key(DESCRIBE),
            speech_key=self._key(SPEECH),
        )
        self._voice.say(self._pronounce(help_ if self._on else _("Speech is off.")))

    def _key(self, intent: Intent) -> str:
        return self._stage.keymap.aloud(intent) or _("the Start menu")

    def _show_failure(self, failed: bool) -> bool:
        """Posts the notice when the voice fails, and removes it when the voice is back. True if either happened."""
        if failed == self._complained:
            return False
        self._complained = failed
        if failed:
            self._stage.notices.append(NO_VOICE)
        elif NO_VOICE in self._stage.notices:
            self._stage.notices.remove(NO_VOICE)
        return True

    def _narrate(self, voice: Voice) -> None:
        stage, before, now = self._stage, self._seen, _look(self._stage.top)
        events, last = _events(stage), self._events
        if events.presses != last.presses and not _only_skipped(before, now):
            voice.hush()
        toast = stage.toast.words if stage.toast and stage.toast is not last.toast else ""
        told = self._told(before, now)
        said = (
            [describe(now.scene)]
            if events.describe_requests != last.describe_requests
            else [toast, *_changes(before, now, told)]
        )
        for words in map(self._pronounce, (*said, *self._messages())):
            if words:
                voice.say(words)
        if before and now.busy and (before.scene, before.page) == (now.scene, now.page):
            # An animating scene leaves lines out. Keep them, so that they are not said again when they return.
            now.lines = list(dict.fromkeys((*before.lines, *now.lines)))
        self._seen, self._events = now, events

    def _told(self, before: _Seen | None, now: _Seen) -> list[str]:
        """The lines already said for this scene, so that closing a dialog does not say them again."""
        if before is None or before.scene is now.scene:
            return []
        left = next((seen for seen in self._beneath if (seen.scene, seen.page) == (now.scene, now.page)), None)
        covered = self._stage.scenes[:-1] if now.scene.overlay else []
        self._beneath = [seen for seen in (*self._beneath, before) if seen.scene in covered]
        return left.lines if left else []

    def _messages(self) -> Iterator[str]:
        notice, news = next(iter(self._stage.notices), None), self._stage.news.showing
        if notice and notice not in (self._notice, NO_VOICE):
            yield _("Notice: {notice} Put it away with {key}.", notice=notice, key=self._key(DISMISS))
        if news and news != self._news:
            yield f"{stated(news.kind, news.title)} {news.words}"
        self._notice, self._news = notice, news


def _only_skipped(before: _Seen | None, now: _Seen) -> bool:
    """Whether a press only skipped an animation. Any other press cuts the voice short."""
    return bool(before and before.busy and (before.scene, before.page) == (now.scene, now.page))


def _changes(before: _Seen | None, now: _Seen, told: list[str]) -> Iterator[str]:
    if before is None or before.scene is not now.scene:
        yield f"{now.scene.title}."
        before = None
    keymap, focus = now.scene.stage.keymap, now.focused and now.focused.id
    stayed = before is not None and focus == (before.focused and before.focused.id)
    if before:
        yield from _worked(before, now, stayed)
    if before and before.page != now.page:
        before = None
    yield from (line for line in now.lines if line not in (before.lines if before else told))
    if now.focused and not (stayed and before and before.focused and before.focused.name == now.focused.name):
        yield now.focused.spoken(keymap)
    known = {(widget.id, widget.name) for widget in before.widgets.values()} if before else set()
    new = [w for w in now.widgets.values() if w.prompts and w is not now.focused and (w.id, w.name) not in known]
    if offers := "; ".join(widget.offer(keymap) for widget in new if not widget.why_not):
        another = now.focused and now.focused.prompts
        if any(keymap.aloud(widget.intent) for widget in new):
            yield _("Or: {offers}.", offers=offers) if another else _("Choose: {offers}.", offers=offers)
        else:
            key = keymap.hint(NEXT_FOCUS)
            yield (
                _("Or, with {key}: {offers}.", key=key, offers=offers)
                if another
                else _("Choose, with {key}: {offers}.", key=key, offers=offers)
            )


def _worked(before: _Seen, now: _Seen, stayed: bool) -> Iterator[str]:
    """The new state of each control whose state has changed."""
    for id, widget in now.widgets.items():
        state, here = now.states[id], widget is now.focused
        if here and stayed and before.typing and now.typing:
            yield _edit(before.typing, now.typing)
        elif state and state != before.states.get(id, state) and before.widgets[id].name == widget.name:
            if not here:
                yield f"{widget.name}, {state}."
            elif stayed and before.page == now.page:
                yield state


def _edit(old: Entry, new: Entry) -> str:
    """What was typed, deleted, selected or moved to."""
    if new.selection:
        return "" if (old.value, old.span) == (new.value, new.span) else _("{text}, selected", text=new.selection)
    if new.value == old.value:
        return (
            ""
            if new.span == old.span
            else spelt("".join(letters(new.value[new.caret :])[:1])) or pgettext("of the text in a field", "end")
        )
    if typed := new.value[old.span[0] : new.caret]:
        return spelt(typed)
    return _("{spelt} deleted", spelt=spelt(old.value[new.caret : new.caret + len(old.value) - len(new.value)]))
