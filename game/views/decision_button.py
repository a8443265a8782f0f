"""Fold and Raise have the same keys and colours at the table, in lessons and in Sprint."""

from pygame import FRect

from game.engine.settlement import Decision
from game.ui.theme import AQUA, CORAL
from game.ui.widgets import Button, Callback
from game.views import keys


def decision_button(
    decision: Decision,
    label: str,
    rect: FRect,
    act: Callback,
    why_not: str | None = None,
    size: float = 24,
) -> Button:
    """It is silent, since what the decision leads to has a sound of its own."""
    intent, colour = (keys.FOLD, CORAL) if decision is Decision.FOLD else (keys.RAISE, AQUA)
    return Button(
        label,
        rect,
        act,
        intent=intent,
        why_not=why_not,
        colour=colour,
        size=size,
        radius=18 if size > 24 else 12,
        sound=None,
    )
