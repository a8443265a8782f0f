"""More cards shown, dead cards, the swap and a choice of Raise, from the deal to the history line."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from game.engine.action import FOLD, legal_actions, raise_by, swap
from game.engine.bankroll import Currency, Purse
from game.engine.deck import Shoe
from game.engine.events import Swapped
from game.engine.parse import parse_cards, parse_deal
from game.engine.rules import FivePlusOne, Jackpot, SideBets, casino
from game.engine.settlement import BetKind
from game.engine.table import RefusedError, Seat, Table
from game.learn.coach import Verdict, feedback
from game.profile.history import line_for
from game.profile.mode import Mode
from game.profile.profile import Profile
from game.strategy.actions import actions_for, cost_of

RULES = casino(jackpot=Jackpot(), five_plus_one=FivePlusOne(), swap_fee=Fraction(1, 4), raise_to=4)
FIVE, QUEEN = parse_cards("5c Qh")
DRAW = replace(parse_deal("Kh 9h 6h 2h 5c / 8d Jc Js 4d 3s"), rest=(QUEEN,))


def dealt(rules=RULES, *deals, balance=1000, seed=0, side=()):
    table = Table(rules, [Seat("You", Purse(Currency.GOLD, balance, 1000))], Shoe(Random(seed), deals))
    table.set_side_bets(0, SideBets(*side))
    return table, table.deal()


def test_a_swap_takes_the_next_card_and_its_fee_is_one_more_bet():
    table, _ = dealt(RULES, DRAW, side=(True, 5))
    assert table.decide(0, swap(FIVE)) == [Swapped(0, 4, 3, 981)]
    assert (table.view(0).spot.hand[4], table.turn) == (QUEEN, 0)
    table.decide(0, raise_by(4))
    line = line_for(Mode.TABLE, table.records[0])
    # The side bets go by the cards as dealt, which were no Flush.
    nets = {"ante": 10, "raise": 200, "swap": -3, "jackpot": -1, "five_plus_one": -5}
    assert {bet["bet"]: bet["net"] for bet in line["bets"]} == nets
    assert (line["hand"][4], line["swap"], line["balance"]) == ("5c", {"out": "5c", "in": "Qh"}, 1201)
    assert (line["best"], line["cost"], line["table"]["swap_fee"]) == ("swap", 0, "1/4")


@pytest.mark.parametrize(
    ("rules", "balance", "actions", "cause"),
    [
        (casino(), 99, [swap(FIVE)], "no swap"),
        (RULES, 99, [swap(FIVE), swap(QUEEN)], "only once"),
        (RULES, 99, [swap(QUEEN)], "your own cards"),
        (RULES, 12, [swap(FIVE)], "A swap costs 3, and the balance is only 2"),
        (RULES, 99, [raise_by(5)], "2–4× the Ante"),
        (RULES, 40, [swap(FIVE), raise_by(3)], "A Raise costs 30, and the balance is only 27"),
    ],
)
def test_an_illegal_action_is_refused_with_its_cause_and_is_not_listed(rules, balance, actions, cause):
    table, _ = dealt(rules, DRAW, balance=balance)
    for action in actions[:-1]:
        table.decide(0, action)
    view = table.view(0)
    with pytest.raises(RefusedError, match=cause):
        table.decide(0, actions[-1])
    assert table.view(0) == view and actions[-1] not in dict(actions_for(view))
    assert table.seats[0].purse.balance == view.chips


def test_a_seed_deals_the_same_cards_and_the_same_swap_at_any_table():
    hands = set()
    for rules in (RULES, replace(RULES, shown=4, dead=30)):
        table, _ = dealt(rules, seed=5)
        table.decide(0, swap(table.view(0).spot.hand[0]))
        table.decide(0, raise_by(2))
        (record,) = table.records
        assert len(set(record.view.spot.seen + record.dealer)) == 11 + rules.dead
        hands.add((record.view.spot.hand, record.dealer))
    assert len(hands) == 1


@pytest.mark.parametrize("shown", range(5))
def test_hidden_cards_and_the_next_card_reach_no_view_event_odds_or_line(shown):
    rules, seen = casino(shown=shown, dead=3, swap_fee=Fraction(1, 2)), []
    deal = Shoe(Random(shown)).deal(1)
    hidden = deal.dealer[shown:] + deal.rest[:-3]
    for cards in (hidden, hidden[::-1]):
        other = replace(deal, dealer=deal.dealer[:shown] + cards[: 5 - shown], rest=cards[5 - shown :] + deal.rest[-3:])
        table, events = dealt(rules, other)
        valued = actions_for(table.view(0))
        events += table.decide(0, FOLD)
        seen.append((events, valued, table.records, line_for(Mode.TABLE, table.records[0])))
    assert seen[0] == seen[1] and len(table.view(0).spot.seen) == 8 + shown


def test_the_coach_and_the_ledger_price_every_choice():
    rng, profile, costs = Random(1), Profile(), Fraction(0)
    for seed in range(30):
        table, _ = dealt(replace(RULES, shown=1 + seed % 4), balance=rng.choice([12, 31, 500]), seed=seed)
        while table.turn is not None:
            costs += cost_of(table.view(0), action := rng.choice(legal_actions(table.view(0))))
            table.decide(0, action)
        (record,) = table.records
        assert profile.record(record, Mode.TABLE).grade.verdict is feedback(record).verdict
        assert bool(record.before_swap) == bool(record.settlement[BetKind.SWAP].stake)
    ledger = profile.ledgers[Currency.GOLD]
    assert (ledger.tables, ledger.split([]).mistakes, list(profile.mastery.mistakes)) == ([], -10 * costs, [])


def test_the_coach_names_the_swap_that_was_missed():
    table, _ = dealt(RULES, DRAW)
    table.decide(0, FOLD)
    said = feedback(table.records[0])
    assert (said.verdict, said.headline) == (Verdict.WRONG, "Wrong Fold")
    assert said.remark.startswith("Swap 5♣ does better by") and "9 of them to a Flush" in said.reason
