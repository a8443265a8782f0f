"""A run on the stage. Its screens take one another's place above the dock, and none knows which comes next."""

from collections.abc import Callable
from dataclasses import dataclass

from game.scenes.context import Context
from game.ui.dialogs import Confirm
from game.ui.scene import Scene
from game.voyage.run import Run
from game.voyage.voyage import Voyage


def is_kept(context: Context) -> bool:
    return context.keeper.saving and not context.keeper.staged


@dataclass
class Trip:
    context: Context
    voyage: Voyage
    scene_for: Callable[["Trip"], Scene]
    # Whether the next screen opens on a toll that has just been paid.
    just_paid: bool = False

    @property
    def run(self) -> Run:
        return self.voyage.run

    def open(self) -> None:
        stage = self.context.stage
        stage.audio.set_intensity(None if self.run.over else self.run.stage)
        stage.push(self.scene_for(self))
        self.just_paid = False

    def go_on(self) -> None:
        self.context.stage.pop()
        self.open()

    def pay_toll(self) -> None:
        self.voyage.pay_toll()
        self.context.profile.record_toll()
        self.just_paid = True
        self.go_on()

    def leave(self) -> None:
        stage = self.context.stage
        if self.run.over or is_kept(self.context):
            self._ashore()
        else:
            message = "This Voyage is not saved. It waits at the dock, but it is lost when you quit the game."
            stage.push(Confirm(stage, "Leave the Voyage?", message, "Keep sailing", "Leave", self._ashore))

    def _ashore(self) -> None:
        self.context.stage.audio.set_intensity(None)
        self.context.stage.pop()
