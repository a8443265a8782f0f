"""What follows a good result, tier by tier."""

from fractions import Fraction

from pygame import FRect

from game.art import particles
from game.art.chips import coin_art
from game.art.dealer import CHEER_RIGHT
from game.engine.bankroll import Currency
from game.engine.settlement import BetKind
from game.language import _
from game.scenes.table.layout import SeatPlace
from game.scenes.table.moves import Moves
from game.scenes.table.spectacle import SHOWPIECE, Spectacle, WinBanner
from game.scenes.table.tiers import Occasion, Tier
from game.ui.theme import HEIGHT, WIDTH
from game.ui.timeline import Script, linear, overshoot
from game.views.hand import laid

FANFARES = {
    Tier.SMALL: "win-small",
    Tier.POPPING: "win-medium",
    Tier.BANNER: "win-big",
    Tier.GRAND: "win-huge",
    Tier.ROYAL: "win-royal",
}
_BANNER_SECONDS, _RISE, _TITLE_DROP = 1.5, 0.4, 0.3
# The seconds of the count-up, and how many times the coins and fireworks come round. A Royal Flush stays long
# enough to fetch somebody.
_SPECTACLES = {Tier.GRAND: (2.2, 1), Tier.ROYAL: (3.4, 5)}
_ROUND_SECONDS, _OVERLAP = 3.6, 1.7
_FIREWORKS = ((170, 250), (1110, 230), (330, 90), (960, 80), (110, 470), (1180, 420))


def title_of(occasion: Occasion) -> str:
    plain_jackpot = occasion.kind is BetKind.JACKPOT and occasion.tier is not Tier.ROYAL
    return _("JACKPOT!") if plain_jackpot else occasion.category.label.upper()


def _rarity(occasion: Occasion) -> str:
    hand, hands = occasion.category.label, occasion.one_in
    if occasion.kind is BetKind.JACKPOT:
        return _("{hand} with the jackpot: 1 hand in {hands:,}", hand=hand, hands=hands)
    if occasion.kind is BetKind.FIVE_PLUS_ONE:
        return _("{hand} on the 5+1: 1 hand in {hands:,}", hand=hand, hands=hands)
    if occasion.swapped:
        return _("{hand}: 1 hand in {hands:,} as dealt", hand=hand, hands=hands)
    return _("{hand}: 1 hand in {hands:,}", hand=hand, hands=hands)


def counted_after(tier: Tier) -> float:
    """The seconds from the start of a spectacle to the end of its count-up."""
    return _RISE + _TITLE_DROP + _SPECTACLES[tier][0]


def banner(moves: Moves, occasion: Occasion, place: SeatPlace, currency: Currency) -> Script:
    shown = moves.board.banner = WinBanner(title_of(occasion), arrived=moves.calm)
    moves.timeline.tween(shown, 0.28, overshoot, arrived=1)
    moves.shake()
    sources = [place.spots[BetKind.ANTE], place.spots[BetKind.RAISE]]
    moves.shower(particles.fountain(coin_art(currency), sources, 60, _BANNER_SECONDS))
    yield 0.3
    moves.cue("coins")
    yield _BANNER_SECONDS - 0.3
    if moves.board.banner is shown:
        moves.board.banner = None


def spectacle(moves: Moves, occasion: Occasion, total: int, place: SeatPlace, currency: Currency) -> Script:
    timeline, (counting, rounds) = moves.timeline, _SPECTACLES[occasion.tier]
    won = Fraction(total, moves.board.unit)
    shown = moves.board.spectacle = Spectacle(
        title_of(occasion), _rarity(occasion), won, laid(SHOWPIECE, occasion.cards)
    )
    moves.dealer.open_hands(timeline, CHEER_RIGHT, 0.2)
    timeline.tween(shown, 0.12, linear, dim=1)
    for sprite, (x, y) in zip(shown.cards, place.cards.places, strict=True):
        end = {"x": sprite.x, "y": sprite.y, "size": 1.0}
        if not moves.calm:
            sprite.x, sprite.y, sprite.size = x, y, place.cards.width / sprite.width
        timeline.tween(sprite, 0.5, overshoot, **end)
    yield _RISE
    yield timeline.tween(shown, 0 if moves.calm else _TITLE_DROP, overshoot, title_in=1)
    moves.shake()
    moves.cue("coins")
    timeline.play(moves.count_up(shown, counting))
    for round_ in range(rounds):
        # Each fall of coins but the last runs on into the next.
        falling = _ROUND_SECONDS + _OVERLAP * (round_ < rounds - 1)
        moves.shower(
            particles.rain(coin_art(currency), FRect(0, 0, WIDTH, HEIGHT), round(26 * falling) + round_, falling)
        )
        for number, at in enumerate(_FIREWORKS):
            if number < len(shown.cards):
                moves.pop(shown.cards[number])
            if not moves.calm and (number < len(_FIREWORKS) - 1 or round_ < rounds - 1):
                moves.cue("firework")
                moves.shower(particles.firework(round_ + number, at))
            yield _ROUND_SECONDS / len(_FIREWORKS)
    yield timeline.tween(shown, 0.06, linear, dim=0)
    moves.board.spectacle = None
    yield 0.3
    moves.rest()
