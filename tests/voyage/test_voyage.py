import json
from copy import deepcopy
from dataclasses import replace
from datetime import date
from fractions import Fraction
from math import ceil, floor
from random import Random

import pytest
from phevaluator import evaluate_cards

from game.engine.action import FOLD, legal_actions, raise_by, swap
from game.engine.parse import InputError
from game.engine.spot import SeatView, Spot
from game.engine.table import RefusedError
from game.engine.validity import why_not_table
from game.profile.codec import _CONVERTER
from game.profile.history import line_for
from game.profile.mode import Mode
from game.profile.profile import Profile
from game.profile.session import VoyageSession
from game.strategy.actions import count_actions
from game.voyage.charms import Charm
from game.voyage.chart import FINALE, STAGES, Level, Port
from game.voyage.effects import Moment, Now
from game.voyage.ending import ending_of, is_valid
from game.voyage.house_rules import HouseRule
from game.voyage.replay import record_of, seeing, shares_of
from game.voyage.run import HOLD, Hand, Leg, Run, Wreck, deal_of, new_run, rules_at
from game.voyage.seeds import daily_seed, parse_seed
from game.voyage.voyage import Voyage
from tools.brute_force import brute_actions


def started(seed="A", *charms, chips=None):
    run = new_run(seed)
    run.chips = chips or run.chips
    voyage = Voyage(run)
    voyage.pick(run.offer[0])
    run.charms = dict.fromkeys(charms, 10)
    return voyage


def stored(run):
    return _CONVERTER.structure(json.loads(json.dumps(_CONVERTER.unstructure(run))), Run)


def any_command(voyage, rng):
    """Mostly one that is legal now."""
    view, run = voyage.table.view(0), voyage.run
    charm = rng.choice([*run.offer * 3, *run.charms, Charm.HOOK])
    action = rng.choice([*(legal_actions(view) if view else ()), raise_by(9)])
    commands = [("deal",), ("decide", action)] * 3 + [("ask",), ("pay_toll",), ("redraw",), ("pick", charm)]
    commands += [("buy", charm)] * 3 + [("sell", charm), ("sail", rng.choice([*voyage.fork, voyage.stop]))]
    return rng.choice(commands)


def wander(seed, chips):
    rng, voyage = Random(seed), Voyage(replace(new_run(str(seed), list(Level)[seed % 3]), chips=chips))
    while not voyage.run.over:
        name, *arguments = any_command(voyage, rng)
        if refusal := getattr(voyage, f"why_not_{name}")(*arguments):
            before = voyage.chips, voyage.run.leg, len(voyage.run.hands), dict(voyage.run.charms)
            with pytest.raises(RefusedError) as refused:
                getattr(voyage, name)(*arguments)
            assert str(refused.value) == refusal
            assert before == (voyage.chips, voyage.run.leg, len(voyage.run.hands), voyage.run.charms)
        else:
            getattr(voyage, name)(*arguments)
            yield voyage, name


def settled_again(line):
    """The net from the line alone, with none of the game's code."""

    def place(cards):
        return sum(evaluate_cards(*cards) > last for last in (1, 10, 166, 322, 1599, 1609, 2467, 3325, 6185))

    table, ante, swapped = line["table"], line["ante"], line.get("swap")
    twists = {"ante_pays": 1, "unqualified_ante_pays": 1, "fold_refund": 0, "loss_refund": 0} | (table["twists"] or {})
    hand = [swapped["in"] if swapped and card == swapped["out"] else card for card in line["hand"]]
    refunded = twists.get("swap_refund") and place(hand) < place(line["hand"])
    fee = ceil(ante * Fraction(table["swap_fee"])) if swapped and not refunded else 0
    if line["decision"] == "fold":
        return floor(ante * Fraction(twists["fold_refund"])) - ante - fee
    ranks = ["23456789TJQKA".index(card[0]) + 2 for card in hand]
    pair = max(ranks, key=ranks.count) if place(hand) == 8 else None
    odds = table["raise_pays"][place(hand)] + sum(
        boost["odds"] * (len(set(hand) & set(boost["each"])) if boost["each"] else 1)
        for boost in twists.get("boosts", ())
        if (not boost["pairs"] or pair in boost["pairs"]) and boost["swapped"] in (None, bool(swapped))
    )
    stake, mine, theirs = line["bets"][1]["stake"], evaluate_cards(*hand), evaluate_cards(*line["dealer"])
    won = min(stake * odds, table["max_payout"] or 10**18)
    if theirs > {"ace-king": 6349, "pair": 6185, "any": 7462}[table["qualifier"]]:
        anyway = twists.get("always_paid") == "two_pair" and place(hand) <= 7
        return ante * twists["unqualified_ante_pays"] + won * anyway - fee
    lost = floor(ante * Fraction(twists["loss_refund"])) - ante - stake
    return (ante * twists["ante_pays"] + won if mine < theirs else lost if mine > theirs else 0) - fee


@pytest.mark.parametrize("seed", range(8))
def test_any_run_keeps_its_books_and_can_be_resumed_after_any_command(seed):
    rng = Random(seed)
    for voyage, command in wander(seed, chips=10**6 if seed % 4 else 500):
        run = voyage.run
        assert voyage.chips >= 0 and len(run.charms) <= HOLD and run.asks_left >= 0
        assert run.in_play or voyage.chips == run.chips
        if command == "decide" and not run.in_play:
            (record,), hand = voyage.table.records, run.hands[-1]
            line = json.loads(json.dumps(line_for(Mode.VOYAGE, record)))
            assert settled_again(line) == hand.net == shares_of(run, hand).net == record.balance - hand.chips
            assert record_of(run, hand) == record
        if rng.random() < 0.15 or run.over:
            again = Voyage(stored(run))
            assert is_valid(again.run) and (again.run, again.chips, again.now) == (run, voyage.chips, voyage.now)
            assert not run.in_play or again.table.view(0) == voyage.table.view(0)
    ending = ending_of(run)
    assert [slip.cost for slip in ending.costliest] == sorted((slip.cost for slip in ending.costliest), reverse=True)
    if seed % 4:
        assert (ending.score, ending.ports_passed, ending.route[-1].port) == (run.chips, STAGES, FINALE)
        assert len({stop.port.dealer for stop in ending.route}) == STAGES and len(ending.costliest) == 3
    else:
        assert ending.wreck and not ending.score


def test_a_resumed_hand_is_not_dealt_again_and_its_swap_stands():
    voyage = started()
    voyage.deal()
    voyage.decide(swap(voyage.table.view(0).spot.hand[2]))
    again = Voyage(stored(voyage.run))
    view = again.table.view(0)
    assert (view, again.chips) == (voyage.table.view(0), voyage.run.chips - 30)
    assert again.why_not_deal() and "only once" in again.why_not_decide(swap(view.spot.hand[0]))


def test_two_players_on_one_seed_meet_the_same_cards_whatever_they_do():
    dealt = []
    for choices in (1, 2):
        rng, voyage = Random(choices), Voyage(replace(new_run("SAME"), chips=10**6))
        while not voyage.run.over:
            name, *arguments = any_command(voyage, rng)
            if not getattr(voyage, f"why_not_{name}")(*arguments):
                getattr(voyage, name)(*arguments)
        hands = (hand for hand in voyage.run.hands if hand.number < 6)
        dealt.append([record_of(voyage.run, hand).view.spot.as_dealt.hand for hand in hands])
    assert dealt[0] == dealt[1] and len(set(dealt[0])) == 6 * STAGES


def test_every_mix_of_charms_and_house_rules_is_a_valid_table_with_exact_values():
    rng = Random(3)
    for number, charm in enumerate(Charm):
        charms = tuple({charm: 0, **dict.fromkeys(rng.sample(list(Charm), HOLD - 1))})
        moment = Moment(20, rng.randint(1, 4), rng.randint(-2, 4))
        for house_rule in HouseRule:
            rules = rules_at(house_rule, charms, moment)
            assert why_not_table(rules) is None and rules == rules_at(house_rule, charms[::-1], moment)
            for effect in (house_rule.effect, *(one.effect for one in charms)):
                assert 0 < len(effect.now(Now(rules, moment, 12_000, 30_000))) <= 30 and len(effect.line) <= 80
        rules = rules_at(list(HouseRule)[number % len(HouseRule)], charms, moment)
        deal = deal_of("MIX", Hand(0, number, (), 0, 0))
        # All but a few cards are dead, so that brute force is quick.
        view = SeatView(rules, Spot(deal.hands[0], deal.dealer[: rules.shown], deal.rest[8:]), 20, True, chips=110)
        assert dict(count_actions(view)) == brute_actions(view)


def test_there_are_enough_charms_rules_and_ports_and_each_is_its_own():
    effects = [one.effect for one in (*Charm, *HouseRule)]
    assert len(Charm) >= 24 and len(HouseRule) > 10 and len({port.dealer for port in Port}) == len(Port)
    assert len({effect.name for effect in effects}) == len({effect.line for effect in effects}) == len(effects)


def test_each_charms_part_of_a_win_is_counted_in_turn():
    voyage = started("A", Charm.CORAL_HEART, Charm.SPYGLASS, Charm.CANNON, chips=10**4)
    hands = (Hand(0, number, tuple(voyage.run.charms), 0, 1000, multiple=4, outcome=True) for number in range(99))
    hand, record = next((hand, one) for hand in hands if (one := record_of(voyage.run, hand)).settlement.net > 200)
    hearts = sum(str(card)[1] == "h" for card in record.view.spot.hand)
    odds = record.settlement.bets[1].odds - hearts
    parts = {Charm.CANNON: 20 * odds, Charm.CORAL_HEART: 80 * hearts}
    assert hearts and shares_of(voyage.run, hand) == (20 + 60 * odds, parts)
    assert seeing(voyage.run, hand) == [Charm.SPYGLASS]


def fold_port(voyage):
    while voyage.run.leg is Leg.TABLE:
        voyage.deal()
        voyage.decide(FOLD)
    return voyage


def test_a_ship_is_wrecked_by_a_toll_or_a_stake_that_it_cannot_cover():
    assert fold_port(started(chips=99)).run.wreck is Wreck.STAKE
    needed = 8 * started().ante + started().toll
    assert fold_port(started(chips=needed - 1)).run.wreck is Wreck.TOLL
    voyage = fold_port(started(chips=needed))
    voyage.pay_toll()
    voyage.sail(voyage.fork[0])
    assert (voyage.run.wreck, voyage.chips) == (Wreck.STAKE, 0) and is_valid(voyage.run)


def test_the_parrot_advises_on_a_few_hands_and_one_ask_lasts_the_hand():
    voyage = started()
    for _ in range(Level.MIDDLE.terms.asks):
        voyage.deal()
        assert voyage.ask() == count_actions(voyage.table.view(0))
        voyage.decide(swap(voyage.table.view(0).spot.hand[0]))
        assert voyage.ask() == count_actions(voyage.table.view(0))
        voyage.decide(FOLD)
    voyage.deal()
    assert "no more advice" in voyage.why_not_ask()


def test_the_purse_charms_do_what_they_say():
    plain = fold_port(started(chips=700))
    voyage = fold_port(started("A", Charm.TREASURE_CHEST, Charm.ROYAL_SEAL, Charm.HOURGLASS, chips=700))
    assert (len(plain.run.hands), len(voyage.run.hands), voyage.run.interest, voyage.chips) == (8, 10, 100, 600)
    assert 0 <= plain.toll * 3 / 4 - voyage.toll < 5


def test_the_market_charges_and_refunds_what_it_says_and_never_strands_a_ship():
    voyage = fold_port(started(chips=10**4))
    voyage.pay_toll()
    chips, offer = voyage.chips, list(voyage.run.offer)
    voyage.buy(offer[0])
    voyage.sell(offer[0])
    voyage.redraw()
    assert voyage.chips == chips - voyage.price(offer[0]) // 2 - 30 and voyage.redraw_price == 60
    assert set(voyage.run.offer).isdisjoint(offer[1:])
    voyage.run.chips = voyage.price(voyage.run.offer[0]) + 1
    assert "That would leave 1," in voyage.why_not_buy(voyage.run.offer[0])


def test_a_sitting_books_hands_leaves_one_in_play_and_touches_no_other_purse():
    profile = Profile()
    purses, session = deepcopy(profile.purses), VoyageSession(started(), profile)
    session.deal()
    session.abandon()
    assert session.voyage.run.in_play and session.why_not_deal()
    session.decide(raise_by(2))
    assert len(session.recorded_hands) == 1 and profile.purses == purses
    assert not any(ledger.entries for ledger in profile.ledgers.values())


@pytest.mark.parametrize(
    "damage",
    [{"route": []}, {"seed": "no good"}, {"leg": Leg.WON}, {"leg": Leg.HARBOUR}]
    + [{"hands": [Hand(stage, 0, (), 0, chips, place)]} for stage, chips, place in ((3, 99, 0), (0, 99, 5))],
)
def test_a_damaged_run_is_not_valid(damage):
    assert not is_valid(replace(started().run, **damage))


def test_seeds_as_people_type_them():
    daily = daily_seed(date(2030, 1, 2))
    assert daily != daily_seed(date(2030, 1, 3)) and parse_seed(f" {daily[:3].lower()}-{daily[3:]} ") == daily
    for text in ("", "x" * 13, "a/b", "К7"):
        with pytest.raises(InputError):
            parse_seed(text)
