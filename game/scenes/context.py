"""What every screen is handed: the stage, the figures, chance, the player's settings and progress, and phones."""

from dataclasses import dataclass

from game.learn.chance import Chance
from game.phones.addresses import Address
from game.phones.switch import Phones
from game.profile.manager import ProfileManager
from game.profile.options import Options
from game.profile.preferences import Preferences
from game.profile.profile import Profile
from game.scenes.figures import Figures
from game.ui import text
from game.ui.canvas import Viewport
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
    phones: Phones


def open_context(options: Options, profile_manager: ProfileManager, viewport: Viewport) -> Context:
    profile, preferences = profile_manager.profile, profile_manager.preferences
    for purse in profile.purses.values():
        purse.ante, purse.side_bets = options.ante, options.side_bets
    stage = Stage[Scene](preferences, profile.notices, viewport)
    chance, phones = Chance(options.seed, options.deals), Phones(Address(*options.phones_address or ()), text.can_draw)
    return Context(stage, Figures(stage.jobs), chance, preferences, profile, profile_manager, phones)
