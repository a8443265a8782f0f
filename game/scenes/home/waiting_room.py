"""Where phones wait while no table is open: on the set-up's list of seats."""

from collections.abc import Mapping

from game.phones.commands import Command
from game.phones.state import Standby, State
from game.profile.party import Guest
from game.scenes.home.form import Form
from game.scenes.home.phone_seats import PhoneSeats
from game.ui.audio import Audio


class WaitingRoom:
    """The `Seating` of the set-up and the podium."""

    def __init__(self, form: Form, audio: Audio) -> None:
        self._form, self._audio = form, audio
        # The latest table since phones were turned on.
        self.table: PhoneSeats | None = None

    def others(self) -> list[Guest]:
        return [chair.guest for chair in self._form.chairs if not chair.on_phone]

    def obey(self, name: str, command: Command) -> None:
        """There is nothing to play yet."""

    def update(self, connected: Mapping[str, bool]) -> bool:
        if self._form.phone_names == list(connected):
            return False
        self._form.seat_phones(connected)
        self._audio.play("chip")
        return True

    def state(self, name: str) -> State:
        return (self.table and self.table.last_word(name)) or Standby.BEFORE_GAME
