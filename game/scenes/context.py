"""What every screen is handed. It holds nothing of its own: services, settings and progress stay apart."""

from dataclasses import dataclass, replace

from game.learn.chance import Chance
from game.profile.manager import ProfileManager
from game.profile.options import Options
from game.profile.preferences import Preferences
from game.profile.profile import Profile
from game.scenes.figures import Figures
from game.ui.scene import Scene
from game.ui.stage import Stage


@dataclass(frozen=True)
class Context:
    stage: Stage[Scene]
    figures: Figures
    chance: Chance
    preferences: Preferences
    profile: Profile
    profile_manager: ProfileManager

    def understudy(self) -> "Context":
        """One for a scene that is only rehearsed, which must touch neither the player's progress nor their luck."""
        return replace(self, chance=Chance(0), profile=Profile())


def open_context(options: Options, profile_manager: ProfileManager) -> Context:
    profile, preferences = profile_manager.profile, profile_manager.preferences
    for purse in profile.purses.values():
        purse.ante, purse.side_bets = options.ante, options.side_bets
    stage = Stage[Scene](preferences, profile.notices)
    return Context(
        stage, Figures(stage.jobs), Chance(options.seed, options.deals), preferences, profile, profile_manager
    )
