"""A logged hand, played again on a real table: to resume it, to review it, and to share out its win."""

from contextlib import suppress
from typing import NamedTuple

from game.engine.action import FOLD, raise_by, swap
from game.engine.bankroll import Currency, Purse
from game.engine.deck import Deal
from game.engine.events import Event, HandRecord
from game.engine.settlement import settle_hand
from game.engine.spot import SeatView
from game.engine.table import RefusedError, Seat, Table
from game.voyage.charms import Charm, in_order
from game.voyage.run import Hand, Run, deal_of, rules_at


class Decks:
    """The seed's deck for one hand, or for whichever is coming."""

    def __init__(self, run: Run, hand: Hand | None = None) -> None:
        self._run, self._hand = run, hand

    def deal(self, seats: int) -> Deal:
        return deal_of(self._run.seed, self._hand or self._run.coming_hand)


def table_before(run: Run, hand: Hand, decks: Decks) -> Table:
    rules = run.rules_of(hand)
    return Table(rules, [Seat("You", Purse(Currency.CHIPS, hand.chips, 0, rules.min_ante))], decks)


def play_again(table: Table, hand: Hand) -> list[Event]:
    """As far as it has been played."""
    events = table.deal()
    if hand.swapped is not None and (view := table.view(0)):
        events += table.decide(0, swap(view.spot.hand[hand.swapped]))
    if hand.outcome:
        events += table.decide(0, raise_by(hand.multiple) if hand.multiple else FOLD)
    return events


def record_of(run: Run, hand: Hand) -> HandRecord:
    """Of a settled hand."""
    table = table_before(run, hand, Decks(run, hand))
    play_again(table, hand)
    return table.records[0]


def record_if_unchanged(run: Run, hand: Hand) -> HandRecord | None:
    """None for a hand that was played under other tuning, and would not come out the same today."""
    with suppress(RefusedError):
        if (record := record_of(run, hand)).settlement.net == hand.net:
            return record
    return None


class Shares(NamedTuple):
    """A hand's net: what it would have been with no charm, and what each charm that fired added in turn."""

    base: int
    # In the order of counting out. A larger Raise that lost is a part below zero.
    parts: dict[Charm, int]

    @property
    def net(self) -> int:
        return self.base + sum(self.parts.values())


def shares_of(run: Run, hand: Hand) -> Shares:
    """The same cards and choices are settled with one more charm each time, at the nearest Raise then allowed."""
    record, charms, moment = record_of(run, hand), tuple(in_order(hand.charms)), run.moment_of(hand)
    nets = []
    for count in range(len(charms) + 1):
        rules = rules_at(run.route[hand.stage].house_rule, charms[:count], moment)
        multiple = min(max(hand.multiple, rules.raises[0]), rules.raises[-1])
        nets.append(settle_hand(SeatView(rules, record.view.spot, moment.ante, True), record.dealer, multiple).net)
    steps = zip(charms, nets, nets[1:], strict=False)
    return Shares(nets[0], {charm: after - before for charm, before, after in steps if after != before})


def seeing(run: Run, hand: Hand) -> list[Charm]:
    """The charms that show more cards at this hand's deal."""
    charms, moment, house_rule = tuple(in_order(hand.charms)), run.moment_of(hand), run.route[hand.stage].house_rule
    tables = (rules_at(house_rule, charms[:count], moment) for count in range(len(charms) + 1))
    cards = [rules.shown + rules.dead for rules in tables]
    return [charm for charm, before, after in zip(charms, cards, cards[1:], strict=False) if after > before]
