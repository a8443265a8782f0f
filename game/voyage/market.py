"""A port's market. Each command has one validator, `why_not_...`, and writes all that it does into the run at once."""

from random import Random

from game.engine.cards import Cards
from game.engine.hands import Category
from game.engine.table import RefusedError
from game.language import _
from game.voyage.charm_kinds import Kind, Need, Rarity
from game.voyage.charms import Charm
from game.voyage.chart import Prize
from game.voyage.house_rules import HouseRule
from game.voyage.port_rules import Bend, PortRules
from game.voyage.run import Leg, Offer, Run
from game.voyage.scoring import build_of
from game.voyage.seeds import stream
from game.voyage.wares import SMALLEST_DECK, SeaChart, Tool, Ware, Work, pay_table

# What can be aboard, and so be sold.
Held = Charm | Tool
CHARMS_OFFERED = 3
PRICE, OVERBOARD_PRICE, REROLL_PRICE = 3, 5, 3
_FLUSH_BENDS = Bend.FOUR_CARD_FLUSH | Bend.COLOURS_ARE_SUITS | Bend.ACES_SUIT_ANY
_STRAIGHT_BENDS = Bend.FOUR_CARD_STRAIGHT | Bend.STRAIGHT_SKIPS
_SET_BENDS = Bend.FACES_PAIR | Bend.LOW_CARDS_PAIR | Bend.TWOS_PAIR_WITH_ANY
_PRIZES = {SeaChart: Prize.CHART, Tool: Prize.TOOL, Work: Prize.WORK}


def require(refusal: str | None) -> None:
    if refusal:
        raise RefusedError(refusal)


class Market:
    def __init__(self, run: Run) -> None:
        self.run = run

    @property
    def rules(self) -> PortRules:
        """No port's rule reaches a market."""
        return build_of(self.run, HouseRule.CALM).rules

    @property
    def wares(self) -> list[Ware]:
        return self.run.offer.wares

    def open(self, free: Prize | None) -> None:
        """The first port's market has only charms and sea charts, so that a newcomer has less to read."""
        run, usual = self.run, SeaChart.nearest(self.run.usual_hand or Category.ONE_PAIR)
        # The last market's charms are carried in, so that the draw passes them over.
        rng, offer = self._stream("market"), Offer(run.offer.charms, free=free)
        # One chart is always for the type of hand that has been paid most often.
        offer.charts = [usual, rng.choice([chart for chart in SeaChart if chart is not usual])]
        if run.stop.number > 1:
            offer.tools = [rng.choice(list(Tool))]
            offer.work = [rng.choice([work for work in Work if work.mark])]
            offer.work += [Work.OVERBOARD] * (len(run.deck) > SMALLEST_DECK)
        run.offer = offer
        self._draw_charms()

    def _stream(self, *purpose: object) -> Random:
        run = self.run
        return stream(run.seed, *purpose, run.stop.number, run.visit.tries, run.visit.hands_played > 0)

    def _draw_charms(self) -> None:
        run, offer = self.run, self.run.offer
        rng = self._stream("charms", offer.rerolls)
        drawn = sorted(Charm, key=lambda charm: rng.expovariate(charm.rarity.weight))
        met, left_out = self._needs_met(), (*run.charms, *offer.charms)
        drawn = [charm for charm in drawn if met[charm.needs] and charm not in left_out]
        # Builds start from a charm that bends the hand, so the first markets always offer a cheap one.
        if run.stop.number == 1 and all(charm.kind is not Kind.BEND for charm in run.charms):
            bender = next(charm for charm in drawn if charm.kind is Kind.BEND and charm.rarity is Rarity.COMMON)
            drawn = [bender, *(charm for charm in drawn if charm is not bender)]
        offer.charms = drawn[:CHARMS_OFFERED]

    def _needs_met(self) -> dict[Need, bool]:
        run, bends = self.run, self.rules.bends
        return {
            Need.NOTHING: True,
            Need.FLUSHES: bool(bends & _FLUSH_BENDS) or Category.FLUSH in run.levels,
            Need.STRAIGHTS: bool(bends & _STRAIGHT_BENDS) or Category.STRAIGHT in run.levels,
            Need.SETS: bool(bends & _SET_BENDS) or Category.THREE_OF_A_KIND in run.levels,
            Need.TWOS: any(card.rank == 2 for card in run.deck),
            Need.CARDS_OVERBOARD: bool(run.overboard),
            Need.LEVELS: sum(run.levels.values()) > 1,
        }

    def words(self, ware: Ware) -> str:
        if not isinstance(ware, SeaChart):
            return ware.words
        category, levels = ware.category, build_of(self.run, HouseRule.CALM).levels
        chips, odds = pay_table(levels)[category]
        new_chips, new_odds = pay_table([level + (kind == category) for kind, level in enumerate(levels)])[category]
        return _(
            "{hand} gains a level: {chips} × {odds} becomes {new_chips} × {new_odds}.",
            hand=category.label,
            chips=chips,
            odds=odds,
            new_chips=new_chips,
            new_odds=new_odds,
        )

    def full_price(self, ware: Ware) -> int:
        if isinstance(ware, Charm):
            return ware.rarity.price + self.rules.dearer
        return OVERBOARD_PRICE if ware is Work.OVERBOARD else PRICE

    def price(self, ware: Ware) -> int:
        return 0 if (free := self.run.offer.free) and free is _PRIZES.get(type(ware)) else self.full_price(ware)

    def resale(self, held: Held) -> int:
        return (held.rarity.price if isinstance(held, Charm) else PRICE) // 3

    def aboard(self, ware: Ware) -> list[Held]:
        """What is aboard of the same sort."""
        return [*self.run.charms] if isinstance(ware, Charm) else [*self.run.tools] if isinstance(ware, Tool) else []

    def needs_trade(self, ware: Ware) -> bool:
        return len(self.aboard(ware)) >= (self.rules.hold if isinstance(ware, Charm) else self.rules.tool_places)

    def most_cards(self, work: Work) -> int:
        return work.cards if work.mark else min(work.cards, len(self.run.deck) - SMALLEST_DECK)

    def _why_not_open(self) -> str | None:
        return None if self.run.leg is Leg.HARBOUR else _("The market is not open.")

    def why_not_take(self, ware: Ware) -> str | None:
        """Whether it can be had at all: as it is, or with no room aboard by the best trade."""
        if refusal := self._why_not_open():
            return refusal
        if ware not in self.wares:
            return _("{name} is not on offer.", name=ware.title)
        price, pearls = self.price(ware), self.run.pearls
        if not self.needs_trade(ware):
            return (
                _("The price is {price}, and you have {pearls}.", price=price, pearls=pearls)
                if price > pearls
                else None
            )
        most = pearls + max(map(self.resale, self.aboard(ware)))
        return (
            _("The price is {price}, and even with a trade you would have {most}.", price=price, most=most)
            if price > most
            else None
        )

    def why_not_buy(self, ware: Ware, trade: Held | None = None, cards: Cards = ()) -> str | None:
        if refusal := self.why_not_take(ware):
            return refusal
        if trade and trade not in self.aboard(ware):
            return _("{name} cannot make room for it.", name=trade.title)
        if not trade and self.needs_trade(ware):
            return _("There is no room aboard. Choose what to trade for it.")
        if trade and self.price(ware) > (means := self.run.pearls + self.resale(trade)):
            return _(
                "The price is {price}, and with that trade you would have {means}.", price=self.price(ware), means=means
            )
        if isinstance(ware, Work) and not (
            set(cards) <= set(self.run.deck) and 0 < len(cards) <= self.most_cards(ware)
        ):
            return _("Pick from 1 to {most} cards of the deck.", most=self.most_cards(ware))
        return None

    def buy(self, ware: Ware, trade: Held | None = None, cards: Cards = ()) -> None:
        require(self.why_not_buy(ware, trade, cards))
        run, offer, price = self.run, self.run.offer, self.price(ware)
        place = self.aboard(ware).index(trade) if trade else len(self.aboard(ware))
        if trade:
            self.sell(trade)
        run.pearls -= price
        if not price:
            offer.free = None
        match ware:
            case Charm():
                offer.charms.remove(ware)
                run.charms.insert(place, ware)
            case Tool():
                offer.tools.remove(ware)
                run.tools.insert(place, ware)
            case SeaChart():
                offer.charts.remove(ware)
                run.gain_level(ware.category)
            case Work():
                offer.work.remove(ware)
                self._work(ware, cards)

    def _work(self, work: Work, cards: Cards) -> None:
        for card in dict.fromkeys(cards):
            if work.mark:
                self.run.marks[card] = work.mark
            else:
                self.run.marks.pop(card, None)
                self.run.overboard.append(card)

    def why_not_sell(self, held: Held) -> str | None:
        return self._why_not_open() or (
            None if held in self.aboard(held) else _("{name} is not aboard.", name=held.title)
        )

    def sell(self, held: Held) -> None:
        require(self.why_not_sell(held))
        self.run.pearls += self.resale(held)
        if isinstance(held, Charm):
            self.run.charms.remove(held)
            self.run.growth.pop(held, None)
        else:
            self.run.tools.remove(held)

    def move(self, charm: Charm, place: int) -> None:
        require(self.why_not_sell(charm))
        self.run.charms.remove(charm)
        self.run.charms.insert(place, charm)

    def why_not_reroll(self) -> str | None:
        if self.run.offer.rerolls:
            return _("The merchant has no other charms.")
        short = _("The price is {price}, and you have {pearls}.", price=REROLL_PRICE, pearls=self.run.pearls)
        return self._why_not_open() or (short if self.run.pearls < REROLL_PRICE else None)

    def reroll(self) -> None:
        require(self.why_not_reroll())
        self.run.pearls -= REROLL_PRICE
        self.run.offer.rerolls += 1
        self._draw_charms()
