"""Moves between a run's screens. They take one another's place above the dock, and none knows which comes next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.language import _, later
from game.profile.profile import Profile
from game.scenes.context import Context
from game.scenes.rules import RulesScene, Tab
from game.ui.dialogs import Confirm
from game.ui.scene import Scene
from game.voyage.run import Run
from game.voyage.voyage import Voyage

_UNSAVED = later("This Voyage is not saved. It waits at the dock, but it is lost when you quit.")
_COULD_BE_SAVED = later(
    "This Voyage is not saved. It waits at the dock, but it is lost when you quit. “Remember me” in Settings keeps it."
)


def is_kept(context: Context) -> bool:
    return context.profile_manager.saving and not context.profile_manager.custom_start


def open_run(profile: Profile) -> Voyage:
    """The logbook's run, with each of its hands recorded in the profile."""
    assert profile.logbook.run
    return Voyage(profile.logbook.run, profile.record_voyage_hand)


class Screens(NamedTuple):
    """The router hands these in, so that the screens need not import one another."""

    for_leg: Callable[["Navigator"], Scene]
    chart: Callable[["Navigator"], Scene]
    deck: Callable[["Navigator"], Scene]


@dataclass
class Navigator:
    context: Context
    voyage: Voyage
    screens: Screens
    # False for the screen that a run is resumed on, which acts nothing out again.
    under_way: bool = False

    @property
    def run(self) -> Run:
        return self.voyage.run

    def open(self) -> None:
        stage = self.context.stage
        stage.audio.set_intensity(None if self.run.over else self.run.stop.number - 1)
        stage.push(self.screens.for_leg(self))
        self.under_way = True

    def go_on(self) -> None:
        self.context.stage.pop()
        self.open()

    def show_chart(self) -> None:
        self.context.stage.push(self.screens.chart(self))

    def show_deck(self) -> None:
        self.context.stage.push(self.screens.deck(self))

    def show_rules(self) -> None:
        self.context.stage.push(RulesScene(self.context, Tab.VOYAGE))

    def leave(self) -> None:
        stage, manager = self.context.stage, self.context.profile_manager
        if self.run.over or self.run.untouched or is_kept(self.context):
            self._to_dock()
        else:
            message = _UNSAVED if manager.remembering or manager.guest or manager.custom_start else _COULD_BE_SAVED
            stage.push(
                Confirm(stage, _("Leave the Voyage?"), str(message), _("Keep sailing"), _("Leave"), self._to_dock)
            )

    def _to_dock(self) -> None:
        self.context.stage.audio.set_intensity(None)
        self.context.stage.pop()
