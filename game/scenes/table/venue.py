"""Who deals at a table, and how it is dressed."""

from typing import NamedTuple

from game.art.dealer import Who
from game.art.felt import Cloth, Dress
from game.art.scenery import MOONLIT
from game.engine.bankroll import Currency


class Venue(NamedTuple):
    dealer: Who
    dress: Dress

    def dress_for(self, currency: Currency) -> Dress:
        """Diamonds are played by moonlight on blue, so that nobody mistakes the currency."""
        return Dress(Cloth.SAPPHIRE, MOONLIT) if currency is Currency.DIAMONDS else self.dress


CASINO = Venue(Who.HOUSE, Dress(Cloth.TEAL))
# Wherever the chips are not the player's own.
CLUBHOUSE = Venue(Who.HOUSE, Dress(Cloth.GREEN))
