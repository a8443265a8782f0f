"""The maximum payout, the jackpot and the 5+1 bonus: each clause of docs/rules.md, then any table at all."""

import json
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from phevaluator import evaluate_cards

from game.engine.bankroll import Currency, Purse
from game.engine.cards import DECK
from game.engine.deck import Deal, Origin, Shoe
from game.engine.events import AntePlaced, MeterMoved, Revealed, SideBetPlaced
from game.engine.hands import Category
from game.engine.parse import parse_deal
from game.engine.rules import QUALIFIERS, FivePlusOne, Jackpot, SideBets, casino, home
from game.engine.settlement import BetKind, Decision
from game.engine.table import Phase, RefusedError, Seat, Table
from game.engine.validity import why_not_table
from game.learn.course.hands import hand_of
from game.profile.history import line_for
from game.profile.mode import Mode

RAISE, FOLD = Decision.RAISE, Decision.FOLD
BOTH = casino(jackpot=Jackpot(), five_plus_one=FivePlusOne())
KINGS = " / Kd Kc 9h 7c 2d"
ROYAL, STRAIGHT_FLUSH, QUADS, JUNK = (
    hand + KINGS for hand in ("As Ks Qs Js Ts", "2s 3s 4s 5s 6s", "3s 3h 3d 3c 5s", "3s 5h 8d Tc Qs")
)


def table_for(rules, *deals, balance=1000, ante=10, side=(True, 5)):
    table = Table(
        rules, [Seat("You", Purse(Currency.GOLD, balance, 1000, ante))], Shoe(Random(0), map(parse_deal, deals))
    )
    table.set_side_bets(0, SideBets(*side))
    return table


def play(table, decision=RAISE):
    table.deal()
    table.decide(0, decision)
    return table.records[0].settlement


@pytest.mark.parametrize(
    ("deal", "jackpot", "five_plus_one"),
    [
        (ROYAL, 99_999, 5000),
        (STRAIGHT_FLUSH, 9999, 1000),
        (QUADS, 499, 500),
        ("3s 3h 3d 5c 5s" + KINGS, 99, 100),
        ("3s 5s 8s Ts Qs / Ad Qh Jc Td 9h", 49, 75),
        ("3d 5d 8d Td Qs" + KINGS, -1, 75),
        ("Ad Qd Jd Td 4s" + KINGS, -1, 5000),
        ("As 2h 3d 4c 9s / 5d 5c 9h 7c 2d", -1, 50),
        ("Ks Kh 8d Tc Qs" + KINGS, -1, 35),
        # Only the dealer's first card counts.
        ("9s 9d 8d 8c Qs" + KINGS, -1, -5),
    ],
)
@pytest.mark.parametrize("decision", Decision)
def test_side_bets_pay_on_the_cards_as_dealt_whatever_follows(deal, jackpot, five_plus_one, decision):
    paid = play(table_for(BOTH, deal), decision)
    assert (paid[BetKind.JACKPOT].net, paid[BetKind.FIVE_PLUS_ONE].net) == (jackpot, five_plus_one)


def test_the_meter_pays_as_it_stood_then_loses_the_prize_and_gains_seventy_hundredths():
    table = table_for(BOTH, JUNK, JUNK, STRAIGHT_FLUSH, QUADS, ROYAL, QUADS, JUNK, JUNK)
    assert [(play(table)[BetKind.JACKPOT].net + 1, table.meter(0)) for _ in range(8)] == [
        (0, 100_000),
        (0, 100_001),
        (10_000, 90_002),
        (500, 89_502),
        (89_502, 10_000),
        (500, 10_000),
        (0, 10_000),
        (0, 10_001),
    ]


def test_each_purse_has_its_own_meter_and_side_bets_and_only_the_chip_moves_it():
    table = table_for(BOTH, QUADS, QUADS)
    gold = table.seats[0].purse
    play(table)
    table.switch_purse(0, Purse(Currency.DIAMONDS, 1000, 1000))
    assert (len(play(table).bets), table.meter(0)) == (2, 100_000)
    table.switch_purse(0, gold)
    assert (gold.side_bets, table.meter(0)) == (SideBets(True, 5), 99_500)


def test_the_events_follow_each_chip_and_a_fold_shows_nothing():
    table = table_for(BOTH, QUADS)
    assert table.deal()[:3] == [
        AntePlaced(0, 10, 990),
        SideBetPlaced(0, BetKind.JACKPOT, 1, 989),
        SideBetPlaced(0, BetKind.FIVE_PLUS_ONE, 5, 984),
    ]
    events = table.decide(0, FOLD)
    assert events[-2] == MeterMoved(0, 99_500) and not any(isinstance(event, Revealed) for event in events)
    assert [bet.hand for bet in table.records[0].settlement.bets] == [None, *[Category.FOUR_OF_A_KIND] * 2]


@pytest.mark.parametrize(("ante", "net", "withheld"), [(25, 5000, 0), (26, 5000, 200), (2500, 5000, 495_000)])
def test_the_cap_cuts_the_raises_win_alone_and_says_so(ante, net, withheld):
    paid = play(table_for(replace(BOTH, max_payout=5000), ROYAL, balance=10_000, ante=ante, side=(True, 10)))
    assert [bet.net for bet in paid.bets] == [ante, net, 99_999, 10_000]
    assert (paid[BetKind.RAISE].withheld, paid[BetKind.RAISE].capped) == (withheld, withheld > 0)


def test_the_largest_ante_is_half_the_cap_and_the_unharmed_one_follows_the_best_pay():
    assert [casino(max_payout=cap).max_ante for cap in (301, 5000, 10**6)] == [150, 2500, 2500]
    assert [casino(max_payout=cap).largest_unharmed_ante for cap in (None, 199, 5000, 10**7)] == [None, 0, 25, 2500]
    assert [casino(max_payout=5000).priced_ante(ante) for ante in (25, 26)] == [1, 26]


def test_side_bets_count_towards_what_the_balance_covers():
    table = table_for(BOTH, JUNK, balance=36)
    assert (table.leaves_no_raise(0), table.highest_with_raise(0), table.highest_ante(0)) == (False, 10, 30)
    assert (table.highest_five_plus_one(0), table.why_not_ante(0, 30)) == (25, None)
    assert "6 on side bets" in table.why_not_ante(0, 31)
    assert "leaves 26" in table.why_not_side_bets(0, SideBets(True, 26))
    table.set_side_bets(0, SideBets(True, 6))
    assert (table.leaves_no_raise(0), table.highest_with_raise(0)) == (True, 9)
    table.deal()
    assert not table.view(0).can_raise and table.why_not_side_bets(0, SideBets())


@pytest.mark.parametrize(
    ("balance", "ante", "side"), [(32, 10, (True, 5)), (29, 10, (True, 2)), (27, 10, (True, 0)), (25, 9, (False, 0))]
)
def test_side_bets_stay_placed_until_the_balance_cannot_cover_them(balance, ante, side):
    table = table_for(BOTH, JUNK, balance=balance)
    play(table, FOLD)
    assert (table.seats[0].purse.ante, table.seats[0].purse.side_bets) == (ante, SideBets(*side))


def test_tables_change_between_hands_and_side_bets_never_come_back_by_themselves():
    table = table_for(BOTH, QUADS, ante=100)
    table.deal()
    with pytest.raises(RefusedError, match="Finish"):
        table.set_rules(casino())
    table.decide(0, RAISE)
    table.set_rules(casino(max_payout=50))
    assert (table.seats[0].purse.ante, table.meter(0), table.highest_five_plus_one(0)) == (25, None, 0)
    table.set_rules(BOTH)
    assert (table.seats[0].purse.ante, table.seats[0].purse.side_bets, table.meter(0)) == (100, SideBets(), 99_500)


def test_a_seed_deals_the_same_cards_at_every_table():
    tables = table_for(BOTH), table_for(casino(), side=())
    for _ in range(10):
        for table in tables:
            play(table)
        assert len({(table.view(0).spot, table.records[0].dealer) for table in tables}) == 1


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ((casino(max_payout=1),), "below the Raise of 2."),
        ((casino(max_payout=100), 51), "below the Raise of 102: the largest Ante under it is 50"),
        ((replace(casino(), max_payout=100),), "below the Raise of 5,000"),
        ((casino(max_payout=10**9),), "at most 999,999,999"),
        ((casino(jackpot=Jackpot(9999)),), "from 10,000"),
        ((casino(jackpot=Jackpot(pays=(500, 100))),), "needs 3 pays"),
        ((casino(five_plus_one=FivePlusOne((1,) * 8)),), "needs 7 pays"),
        ((casino(pays=(1, 2)),), "needs 9 pays"),
        ((casino(pays=(-1,) * 9),), "from 0 to"),
        ((replace(home(), jackpot=Jackpot()),), "home game has no jackpot"),
        ((casino(), 2501), "largest Ante is 2,500"),
        ((casino(), 10, SideBets(True)), "no jackpot"),
        ((casino(), 10, SideBets(False, 1)), "no 5+1"),
        ((BOTH, 10, SideBets(False, 2501)), "from 1 to 2,500"),
    ],
)
def test_a_bad_table_gets_its_cause(table, cause):
    assert cause in why_not_table(*table)


def pays(count):
    return st.tuples(*[st.integers(0, 1000)] * count)


TABLES = st.builds(
    casino,
    st.sampled_from(QUALIFIERS),
    pays(9),
    st.none() | st.integers(2, 5000),
    st.none() | st.builds(Jackpot, st.integers(10_000, 10**6), pays(3)),
    st.none() | st.builds(FivePlusOne, pays(7)),
) | st.builds(home, st.sampled_from(QUALIFIERS), pays(9), st.booleans())


class GoodHands:
    """Deals each category as often as any other."""

    def __init__(self, rng):
        self.rng = rng

    def deal(self, seats):
        hand = hand_of(self.rng, self.rng.choice(list(Category)))
        return Deal((hand,), tuple(self.rng.sample([card for card in DECK if card not in hand], 5)), Origin.SELECTED)


def place(cards):
    """From 0 for a Royal Flush to 9 for High Card, by phevaluator."""
    best = min(evaluate_cards(*five) for five in combinations(cards, 5))
    return sum(best > last for last in (1, 10, 166, 322, 1599, 1609, 2467, 3325, 6185))


def settled_again(line):
    """Each bet's net from the line alone, with none of the game's code."""
    table, stakes, hand = line["table"], {bet["bet"]: bet["stake"] for bet in line["bets"]}, line["hand"]
    nets = {bet: -stake for bet, stake in stakes.items()}
    if line["decision"] == "raise":
        mine, theirs, bonus = evaluate_cards(*hand), evaluate_cards(*line["dealer"]), table["bonus_pays"][place(hand)]
        if theirs > {"ace-king": 6349, "pair": 6185}[table["qualifier"]]:
            nets |= {"ante": stakes["ante"], "raise": stakes["raise"] * table["unqualified_raise_pays"]}
        elif mine < theirs:
            won = min(stakes["raise"] * table["raise_pays"][place(hand)], table["max_payout"] or 10**18)
            nets |= {"ante": stakes["ante"] * (1 + bonus), "raise": won + stakes["raise"] * bonus}
        elif mine == theirs:
            nets |= {"ante": 0, "raise": 0}
    if "jackpot" in stakes:
        meter = table["jackpot"]["meter"]
        nets["jackpot"] += [meter, meter // 10, *table["jackpot"]["pays"], 0, 0, 0, 0, 0][place(hand)]
    if "five_plus_one" in stakes:
        odds = [*table["five_plus_one"]["pays"], -1, -1, -1][place([*hand, line["up"]])]
        nets["five_plus_one"] = stakes["five_plus_one"] * odds
    return nets


@settings(max_examples=60)
@given(st.lists(TABLES, min_size=1, max_size=3), st.integers(0, 10**6))
def test_under_any_table_no_chip_is_made_or_lost_and_a_history_line_settles_again(tables, seed):
    rng = Random(seed)
    purses = [Purse(kind, rng.choice((3, 40, 5000)), 100, bottomless=kind is Currency.CHIPS) for kind in Currency]
    table, booked = Table(tables[0], [Seat("You", purses[0])], GoodHands(rng)), 0
    for _ in range(100):
        command, *arguments = rng.choice(
            [
                *[(table.deal,), (table.decide, 0, RAISE)] * 3,
                (table.decide, 0, FOLD),
                (table.set_ante, 0, rng.randint(-1, 60)),
                *[(table.set_side_bets, 0, SideBets(rng.random() < 0.6, rng.choice((0, rng.randint(-1, 40)))))] * 2,
                (table.set_rules, rng.choice(tables)),
                (table.switch_purse, 0, rng.choice(purses)),
                (table.refill, 0),
            ]
        )
        before = repr(purses), table.rules, table.phase
        try:
            command(*arguments)
        except RefusedError:
            assert (repr(purses), table.rules, table.phase) == before
            continue
        assert all(purse.balance >= 0 for purse in purses)
        if command == table.decide:
            line = json.loads(json.dumps(line_for(Mode.TABLE, table.records[0])))
            assert {bet["bet"]: bet["net"] for bet in line["bets"]} == settled_again(line)
            assert line["net"] == sum(settled_again(line).values())
            booked += line["net"]
        if table.phase is Phase.ANTE:
            assert sum(purse.profit for purse in purses) == booked == -table.house_profit
            assert table.why_not_deal() is None or table.seats[0].purse.balance == 0
