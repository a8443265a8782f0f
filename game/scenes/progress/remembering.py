"""Being remembered: the one offer, forgetting, and a true line about what is saved."""

from collections.abc import Iterator
from enum import Enum, auto

from pygame import FRect

from game.language import _, later
from game.profile.manager import ProfileManager
from game.scenes.context import Context
from game.ui.canvas import Canvas
from game.ui.dialogs import Confirm, Dialog
from game.ui.intents import BACK
from game.ui.layout import split
from game.ui.theme import CREAM, GOLD, MUTED, body
from game.ui.widgets import Button, Widget, shortcut
from game.views.parrot import draw_parrot


class Id(Enum):
    YES = auto()
    NO = auto()


def footer(profile_manager: ProfileManager) -> str:
    """For the title, and wherever else there is room for only a few words."""
    if profile_manager.saving:
        return _("Play chips only. Saved on this computer, and sent nowhere.")
    return _("Play chips only. Nothing is saved or sent anywhere.")


def status(profile_manager: ProfileManager) -> str:
    if profile_manager.trouble:
        return profile_manager.trouble
    if profile_manager.guest:
        return _("You are playing as a guest, so nothing is saved.")
    if not profile_manager.remembering:
        return _("Nothing is saved unless you switch on “Remember me” in Settings.")
    if profile_manager.custom_start:
        return _("Settings and learning are saved. With chosen cards or balances, chips and records are not.")
    return _("Your settings, balances and progress are saved on this computer, and sent nowhere.")


def remember(context: Context) -> bool:
    """Returns whether all is well so far."""
    profile_manager = context.profile_manager
    if refusal := profile_manager.remember():
        context.stage.refuse(refusal)
    return profile_manager.saving


def ask_to_forget(context: Context) -> None:
    def forget() -> None:
        if refusal := context.profile_manager.forget():
            context.stage.refuse(refusal)
        else:
            context.stage.say(_("Your profile is deleted. Next time, the game starts afresh."))

    message = _(
        "This deletes your saved settings, balances, stars and trophies for good. You keep them only until you quit."
    )
    context.stage.push(Confirm(context.stage, _("Forget you?"), message, _("Keep my profile"), _("Forget me"), forget))


def leave_game(context: Context) -> None:
    """What a Quit button does. Closing the window never asks."""
    if context.profile.has_played and not context.profile_manager.offered:
        context.stage.push(Offer(context, quitting=True))
    else:
        context.stage.quit()


class Offer(Dialog):
    """After a star it opens by itself, so neither answer has the focus: a press meant for the lesson does nothing."""

    def __init__(self, context: Context, quitting: bool) -> None:
        super().__init__(context.stage, later("Shall I remember you?"), 660, 330)
        self._context, self._quitting = context, quitting
        self.focus = Id.NO if quitting else None
        context.profile_manager.offered = True

    def widgets(self) -> Iterator[Widget]:
        no, yes = split(self.footer, 2, 16)
        if self._quitting:
            yield Button(_("Just quit"), no, self.stage.quit, id=Id.NO, colour=CREAM, size=22)
            yield shortcut(BACK, self.stage.pop)
        else:
            yield Button(_("No, thanks"), no, self.stage.pop, id=Id.NO, intent=BACK, colour=CREAM, size=22)
        label = _("Remember me and quit") if self._quitting else _("Remember me")
        yield Button(label, yes, self._accept, id=Id.YES, colour=GOLD, size=22)

    def situation(self) -> str:
        if self._context.profile_manager.custom_start:
            return _(
                "I can keep your stars and settings in one file on this computer. Otherwise they go when you quit."
            )
        return _(
            "I can keep your stars, trophies, balances and settings in one file on this computer. Otherwise they "
            "go when you quit."
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_parrot(canvas, "happy", (self.inner.x + 66, self.rect.y + 156), 132)
        words = FRect(self.inner.x + 156, self.rect.y + 88, self.inner.w - 156, 88)
        canvas.paragraph(self.situation(), words, body(21), centred=True)
        aside = _("Nothing is sent. You can change your mind in Settings.")
        canvas.paragraph(aside, FRect(words.x, words.bottom + 8, words.w, 44), body(17, MUTED))

    def _accept(self) -> None:
        self.stage.pop()
        if not remember(self._context):
            return
        if not self._quitting:
            self.stage.say(_("I will remember you on this computer."))
            return
        # A failure must be read before the window goes.
        self._context.profile_manager.flush()
        if self._context.profile_manager.saving:
            self.stage.quit()
