"""Announces trophies and makes the offer to remember, over any screen, once what earned them has been shown."""

from game.language import _
from game.scenes.context import Context
from game.scenes.progress.remembering import Offer
from game.scenes.table.scene import TableScene
from game.ui.news import News

# Seconds to enjoy a first star before being asked anything.
OFFER_AFTER = 1.5


class TrophyNotifier:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._since_star = 0.0

    def update(self, dt: float, changed: bool) -> bool:
        """`changed` says whether anything has happened. Returns whether it put anything on screen."""
        stage, profile = self._context.stage, self._context.profile
        # A hand is booked before it is shown, and a table under Settings stands still.
        if any(scene.timeline.busy for scene in stage.scenes if scene is stage.top or isinstance(scene, TableScene)):
            return False
        if changed:
            profile.award_standing()
        if profile.unannounced and not stage.news.showing:
            trophy = profile.unannounced.pop(0)
            stage.news.show(News(trophy.art, _("Trophy"), trophy.title, trophy.task))
            stage.audio.play("medal")
            return True
        if self._context.profile_manager.offered or stage.top.overlay or not any(profile.course.stars.values()):
            return False
        self._since_star += dt
        if self._since_star >= OFFER_AFTER:
            stage.push(Offer(self._context, quitting=False))
        return self._context.profile_manager.offered
