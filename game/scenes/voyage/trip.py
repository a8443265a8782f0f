"""A run on the stage. Its screens take one another's place above the dock, and none knows which comes next."""

from collections.abc import Callable
from dataclasses import dataclass

from game.scenes.context import Context
from game.ui.dialogs import Confirm
from game.ui.scene import Scene
from game.voyage.run import Run
from game.voyage.voyage import Voyage


def is_kept(context: Context) -> bool:
    return context.profile_manager.saving and not context.profile_manager.custom_start


@dataclass
class Trip:
    context: Context
    voyage: Voyage
    scene_for: Callable[["Trip"], Scene]
    # False for the screen that a run is resumed on, which acts nothing out again.
    under_way: bool = False

    @property
    def run(self) -> Run:
        return self.voyage.run

    def open(self) -> None:
        stage = self.context.stage
        stage.audio.set_intensity(None if self.run.over else self.run.stage)
        stage.push(self.scene_for(self))
        self.under_way = True

    def go_on(self) -> None:
        self.context.stage.pop()
        self.open()

    def pay_toll(self) -> None:
        self.voyage.pay_toll()
        self.context.profile.record_toll()
        self.go_on()

    def leave(self) -> None:
        stage = self.context.stage
        if self.run.over or is_kept(self.context):
            self._ashore()
        else:
            message = "This Voyage is not saved. It waits at the dock, but it is lost when you quit."
            profile_manager = self.context.profile_manager
            message += " “Remember me” in Settings keeps it." * (
                not (profile_manager.remembering or profile_manager.guest or profile_manager.custom_start)
            )
            stage.push(Confirm(stage, "Leave the Voyage?", message, "Keep sailing", "Leave", self._ashore))

    def _ashore(self) -> None:
        self.context.stage.audio.set_intensity(None)
        self.context.stage.pop()
