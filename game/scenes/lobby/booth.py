"""A table as the lobby shows it: its dealer and felt, under an awning with its name."""

from pygame import FRect, Surface

from game.art import cabana, cards, chips, dealer
from game.art.dealer import Expression, Who
from game.art.felt import Cloth, Dress
from game.engine.bankroll import Currency
from game.engine.cards import ACE, Card, Suit
from game.profile.tables import Listing, TableId
from game.scenes.table.venue import CASINO, Venue
from game.ui import shapes
from game.ui.canvas import Canvas, centred
from game.ui.sprites import sprite
from game.ui.theme import CORAL, CREAM, GOLD, ICE, INK, NIGHT, faded, heading

VENUES = {
    TableId.CLASSIC: CASINO,
    TableId.JACKPOT: Venue(Who.ODETTE, Dress(Cloth.CRIMSON)),
    TableId.CARNIVAL: Venue(Who.KOFI, Dress(Cloth.PLUM)),
    TableId.HIGH_STAKES: Venue(Who.MARISOL, Dress(Cloth.SLATE)),
    TableId.OASIS: Venue(Who.INES, Dress(Cloth.ROSE)),
}
# The player's own casinos take these in turn.
OWN_VENUES = (
    Venue(Who.BARNABY, Dress(Cloth.AMBER)),
    Venue(Who.PEARL, Dress(Cloth.INDIGO)),
    Venue(Who.RUFUS, Dress(Cloth.EMBER)),
)
TOP = 62
BOARDWALK = TOP + cabana.RAIL + 16
_DEALER_SCALE = 0.72
_CARD, _SPOT = 19, 30
_LAMP = (255, 196, 110)


def venue_of(listing: Listing) -> Venue:
    return OWN_VENUES[listing.place % len(OWN_VENUES)] if listing.id is TableId.OWN else VENUES[listing.id]


@sprite
def _lamplight(size: tuple[int, int]) -> Surface:
    return shapes.radial(size, faded(_LAMP, 0.62), faded(_LAMP, 0))


def draw_booth(canvas: Canvas, listing: Listing, x: float, chosen: bool, face: Expression) -> None:
    who, dress = venue_of(listing)
    width, rail = canvas.px(cabana.WIDTH), TOP + cabana.RAIL
    canvas.image(_lamplight((canvas.px(230), canvas.px(210))), (x, rail - 56), 1 if chosen else 0.3)
    canvas.image(cabana.shelter(width, dress.cloth), (x, TOP + cabana.FOOT / 2))
    with canvas.clipped(FRect(x - cabana.WIDTH / 2, TOP, cabana.WIDTH, cabana.RAIL + 4)):
        dealer.draw_body(canvas, who, face, at=(x, rail), scale=_DEALER_SCALE)
    canvas.image(cabana.table(width, dress.cloth), (x, TOP + (cabana.RAIL + cabana.FOOT) / 2))
    _draw_felt(canvas, listing, x, rail)
    hands = dealer.resting(at=(x, rail - 2), scale=_DEALER_SCALE)
    dealer.draw_arms(canvas, who, *hands, at=(x, rail), scale=_DEALER_SCALE)
    sign = centred((x, TOP + 24), 196, 34)
    canvas.box(sign, GOLD if chosen else NIGHT, 10, CREAM if chosen else GOLD, 2)
    canvas.text(listing.label, sign.center, heading(24, INK if chosen else GOLD), "centre", sign.w - 16)


def _draw_felt(canvas: Canvas, listing: Listing, x: float, rail: float) -> None:
    rules, y = listing.rules, rail + 63
    up, *hidden = cards.row_of((x, rail + 36), _CARD + 3)
    canvas.image(cards.face(Card(ACE, Suit.SPADES), canvas.px(_CARD), False, True), up)
    for at in hidden:
        canvas.image(cards.back(Currency.GOLD, canvas.px(_CARD)), at)
    for across, colour, offered in (
        (-54, ICE, rules.five_plus_one),
        (-18, GOLD, 1),
        (18, GOLD, 1),
        (54, CORAL, rules.jackpot),
    ):
        if offered:
            chips.draw_spot(canvas, (x + across, y - abs(across) / 12 + 3), _SPOT, colour)
    chips.draw_stack(canvas, max(5, rules.min_ante), (x - 18, y + 2), 18, Currency.GOLD)
