"""The controls that work on every screen: mute, speech, and putting a notice away."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.language import _
from game.ui import popups
from game.ui.intents import DESCRIBE, MUTE, SPEECH
from game.ui.stage import Stage
from game.ui.widgets import Widget, shortcut


def global_controls(stage: Stage[Any], others: list[Widget]) -> Iterator[Widget]:
    """A notice keeps clear of `others`."""
    yield shortcut(MUTE, partial(_toggle_mute, stage), anytime=True)
    yield shortcut(SPEECH, partial(_toggle_speech, stage), anytime=True)
    if stage.preferences.speech:
        yield shortcut(DESCRIBE, partial(_ask_for_description, stage), anytime=True)
    if stage.notices:
        yield popups.notice(str(stage.notices[0]), partial(stage.notices.pop, 0), stage.viewport.bounds, others)


def _toggle_mute(stage: Stage[Any]) -> None:
    stage.preferences.muted = not stage.preferences.muted
    if not stage.preferences.muted:
        stage.say(_("Sound is on."))
    elif key := stage.keymap.hint(MUTE):
        stage.say(_("Sound is off. {key} turns it on.", key=key))
    else:
        stage.say(_("Sound is off. The menu turns it on."))


def _toggle_speech(stage: Stage[Any]) -> None:
    stage.preferences.speech = not stage.preferences.speech
    if not stage.preferences.speech:
        stage.say(_("Speech is off."))
    elif key := stage.keymap.hint(SPEECH):
        stage.say(_("Speech is on. {key} turns it off.", key=key))
    else:
        stage.say(_("Speech is on. The menu turns it off."))


def _ask_for_description(stage: Stage[Any]) -> None:
    stage.input.describe_requests += 1
