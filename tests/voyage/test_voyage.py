"""A run's commands: the port, the tools, the market and the chart."""

from copy import deepcopy
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.engine.cards import DECK, spell
from game.engine.hands import Category
from game.engine.parse import parse_cards
from game.engine.table import RefusedError
from game.engine.typed import InputError
from game.voyage import chart
from game.voyage.charm_kinds import Kind, Need, Rarity
from game.voyage.charms import Charm
from game.voyage.chart import PORTS, PRIZE_PEARLS, Port, Prize, Stop
from game.voyage.house_rules import Boss, HouseRule
from game.voyage.market import PRICE, REROLL_PRICE
from game.voyage.port_rules import PortRules
from game.voyage.run import Earning, Leg, Offer, is_valid, new_run
from game.voyage.seeds import parse_seed
from game.voyage.ships import Level, Ship
from game.voyage.voyage import Voyage
from game.voyage.wares import SMALLEST_DECK, Mark, SeaChart, Tool, Work
from tests.voyage.runs import PAIR_LOSES, PAIR_UNANSWERED, PAIR_WINS, TIED, at_table, stack

RULES = PortRules()


def raised(voyage):
    voyage.deal()
    return voyage.raise_()


def refused(command, *arguments, **named):
    run = command.__self__.run
    before = deepcopy(run)
    with pytest.raises(RefusedError) as refusal:
        command(*arguments, **named)
    assert run == before
    return str(refusal.value)


def pass_port(voyage):
    voyage.run.visit.tally = voyage.run.visit.toll
    voyage.deal()
    voyage.fold()
    voyage.go_ashore()


def at_market(*charms, offer=None, **fields):
    voyage = at_table(*charms)
    pass_port(voyage)
    vars(voyage.run).update(fields, offer=offer or voyage.run.offer)
    return voyage.market


@pytest.mark.parametrize(
    ("deal", "outcome", "pay", "raises"),
    [
        (PAIR_UNANSWERED, "no_qualify", 20, 4),
        (PAIR_WINS, "win", 60, 3),
        (TIED, "tie", 0, 4),
        (PAIR_LOSES, "lose", 0, 3),
    ],
)
def test_a_raise_is_paid_and_spent_by_its_outcome(monkeypatch, deal, outcome, pay, raises):
    stack(monkeypatch, deal)
    played = raised(voyage := at_table())
    run, visit = voyage.run, voyage.run.visit
    assert (played.outcome.value, played.pay, played.times) == (outcome, pay, pay // 20)
    assert (visit.tally, visit.raises_left, visit.raises_spent, visit.hands_left) == (pay, raises, 4 - raises, 9)
    assert (run.hands_played, run.hands_paid, run.score) == (1, {Category.ONE_PAIR: 1} if pay else {}, (0, pay))
    assert visit.paid == [Category.ONE_PAIR] * bool(pay)


def test_a_fold_costs_only_the_hand_and_is_never_the_best_hand(monkeypatch):
    stack(monkeypatch, "As Ks Qs Js Ts / 2d 2h 5c 7d 9h", PAIR_WINS, PAIR_UNANSWERED)
    voyage = at_table()
    voyage.deal()
    assert (voyage.fold().dealer, voyage.run.visit.raises_left, voyage.run.best) == (None, 4, None)
    raised(voyage), raised(voyage)
    best = voyage.run.best
    assert (best.port, best.category, best.chips, best.odds, best.boost, best.times) == (1, 1, 10, 2, 1, 3)


def test_a_swap_takes_up_to_three_cards_once_from_the_shoe(monkeypatch):
    stack(monkeypatch, f"{PAIR_WINS} / Kd 4h 4d")
    voyage = at_table()
    assert refused(voyage.swap, ()) == refused(voyage.fold) == refused(voyage.ask) == "Deal a hand first."
    voyage.deal()
    assert refused(voyage.deal) == "Raise or Fold first."
    assert refused(voyage.swap, ()) == refused(voyage.swap, parse_cards("Ad")) == "Pick the cards to swap first."
    assert refused(voyage.swap, parse_cards("Ks Kh 9d 5c")) == "A swap takes at most 3 cards."
    voyage.swap(parse_cards("2s 9d 5c"))
    assert (spell(voyage.view.cards), voyage.view.swapped) == ("Ks Kh Kd 4h 4d", 3)
    assert refused(voyage.swap, parse_cards("Ks")) == "This hand has no swap left."


def test_a_toll_ends_the_port_at_once_and_earns_pearls(monkeypatch):
    stack(monkeypatch, PAIR_WINS)
    voyage = at_table(toll=120, pearls=11)
    raised(voyage)
    assert voyage.run.leg is Leg.TABLE and refused(voyage.go_ashore) and refused(voyage.sail, voyage.fork[0])
    raised(voyage)
    earnings = {
        Earning.TOLL: RULES.toll_pearls,
        Earning.SPARE_HANDS: 8,
        Earning.PRIZE: PRIZE_PEARLS,
        Earning.INTEREST: 2,
    }
    run = voyage.run
    assert (run.leg, run.visit.earnings, run.ports_passed) == (Leg.RECEIPT, earnings, 1)
    assert run.pearls == 11 + sum(earnings.values()) and refused(voyage.deal) == "This port's hands are over."


@pytest.mark.parametrize(("deal", "hands"), [(PAIR_LOSES, 4), (TIED, 10)])
def test_running_out_breaks_a_plank_and_the_last_one_sinks_the_ship(monkeypatch, deal, hands):
    stack(monkeypatch, deal)
    voyage = at_table(pearls=99)
    run = voyage.run
    for planks in (2, 1, 0):
        assert [raised(voyage).after.hands_played for _ in range(hands)][-1] == hands
        assert (run.leg, voyage.planks, run.ports_passed, run.tolls_missed) == (Leg.RECEIPT, planks, 0, 3 - planks)
        earned = {Earning.CONSOLATION: 0, Earning.INTEREST: RULES.most_interest}
        assert run.visit.earnings == (earned if planks else {})
        voyage.go_ashore()
        if planks:
            assert voyage.fork == (run.stop,) and run.offer.free is None
            voyage.sail(run.stop)
            assert (len(run.route), run.visit.tries, run.visit.tally) == (1, 3 - planks, 0)
    assert run.leg is Leg.SUNK and run.over and not run.won and refused(voyage.sail_on)


@pytest.mark.parametrize(("tally", "pearls"), [(1, 1), (500, 4), (501, 5), (999, 8)])
def test_a_missed_toll_earns_more_the_nearer_it_was(tally, pearls):
    voyage = at_table(toll=1_000)
    voyage.run.visit.tally, voyage.run.visit.hands_left = tally, 1
    voyage.deal()
    assert voyage.fold().after.earnings[Earning.CONSOLATION] == pearls


@pytest.mark.parametrize("seed", "ABCD")
def test_a_run_may_start_at_a_market_that_offers_a_bender_and_changes_no_card(seed):
    voyage = Voyage(run := replace(new_run(seed), leg=Leg.OUTFITTING))
    assert (run.leg, run.ports_passed, run.offer.charms[0].kind, voyage.fork) == (
        Leg.HARBOUR,
        0,
        Kind.BEND,
        (run.stop,),
    )
    voyage.sail(run.stop)
    assert (run.visit, run.shuffled()) == ((plain := at_table(seed=seed).run).visit, plain.shuffled())


def test_each_hand_and_each_try_has_its_own_cards_whatever_was_done_before():
    def hands(swapping, tries=0):
        voyage, dealt = at_table(), []
        voyage.run.visit.tries = tries
        for _ in range(3):
            voyage.deal()
            dealt.append(voyage.view.cards)
            swapping and voyage.swap(voyage.view.cards[:2])
            voyage.fold()
        return dealt

    assert hands(True) == hands(False) and len({*hands(False), *hands(False, tries=1)}) == 6


def test_seven_tolls_win_and_the_ship_may_sail_on_to_higher_ones():
    voyage, tolls = at_table(), []
    run = voyage.run
    for number in range(1, 20):
        tolls.append(chart.toll_at(run.level, Stop(number, Port.PALM_HARBOUR), RULES))
        assert (run.stop.number, bool(run.stop.boss)) == (number, number in range(3, 20, 2))
        pass_port(voyage)
        assert (run.won, run.leg is Leg.WON) == (number >= PORTS, number == PORTS) and is_valid(run)
        if run.leg is Leg.WON:
            assert len({stop.port for stop in run.route}) == PORTS and run.stop.port is Port.FIRE_MOUNTAIN
            voyage.sail_on()
        assert len(voyage.fork) == 1 + number % 2
        assert refused(voyage.sail, Stop(number + 1, Port.PALM_HARBOUR)) == "No course leads to Palm Harbour."
        promised = voyage.toll_at(stop := voyage.fork[-1])
        voyage.sail(stop)
        assert run.visit.toll == promised
    assert tolls[:PORTS] == list(run.level.tolls) and all(b > 2 * a for a, b in pairwise(tolls[6:]))
    assert {stop.boss for stop in run.route} == {*Boss, None}


@pytest.mark.parametrize("seed", "ABCDEF")
def test_the_bosses_are_on_the_chart_from_the_start_and_a_fork_is_a_choice(seed):
    voyage = at_table(seed=seed)
    foretold, rules = voyage.boss_stops, []
    while voyage.run.stop.number < PORTS:
        pass_port(voyage)
        if len(fork := voyage.fork) == 2:
            assert fork[0].port is not fork[1].port and fork[0].prize is not fork[1].prize
            rules += [stop.rule for stop in fork]
        voyage.sail(fork[0])
        assert voyage.boss_stops == foretold
    assert [stop.number for stop in foretold] == [3, 5, 7] and len(set(rules) - {HouseRule.CALM}) == 6


def test_a_fork_offers_a_port_that_was_not_visited_while_there_is_one():
    voyage = at_table()
    while voyage.run.stop.number < PORTS:
        pass_port(voyage)
        assert not {stop.port for stop in voyage.fork} & {stop.port for stop in voyage.run.route}
        voyage.sail(voyage.fork[0])


def test_charms_are_dearer_from_the_third_step():
    prices = [at_table(level=level).market.price(Charm.MIRROR) for level in (Level.STEP_2, Level.STEP_3)]
    assert prices == [Rarity.RARE.price, Rarity.RARE.price + 1]


def test_a_toll_follows_the_rule_the_level_and_the_royal_seal():
    stop = Stop(2, Port.MANGO_BAY, HouseRule.EBB_TIDE)
    assert chart.toll_at(Level.MIDDLE, stop, RULES) == round(Level.MIDDLE.tolls[1] * stop.rule.toll / 100, -1)
    assert at_table(level=Level.STEP_5).toll_at(stop) == 1.25 * at_table(level=Level.HARD).toll_at(stop) // 1
    sealed, plain = at_table(Charm.ROYAL_SEAL), at_table()
    assert sealed.toll_at(stop) == plain.toll_at(stop) * (100 - sealed.build.rules.toll_cut) // 100
    asleep = replace(stop, boss=Boss.SANDMAN)
    assert sealed.toll_at(asleep) == plain.toll_at(asleep)


@pytest.mark.parametrize(
    ("rule", "idle", "at_work"),
    [
        (HouseRule.NEEDS_PAIR, at_table(Charm.BLACK_FLAG), at_table()),
        (HouseRule.CLEAR_WATER, at_table(Charm.LIGHTHOUSE), at_table()),
        (Boss.SANDMAN, at_table(), at_table(Charm.CROWN)),
        (Boss.WITCH, at_table(), at_table(levels={Category.ONE_PAIR: 1})),
        (Boss.JESTER, at_table(ship=Ship.CATAMARAN), at_table()),
    ],
)
def test_a_rule_that_does_nothing_for_this_ship_says_so(rule, idle, at_work):
    stop = Stop(2, Port.MANGO_BAY, **{"boss" if isinstance(rule, Boss) else "house_rule": rule})
    assert idle.rule_words(stop) == f"{rule.words} That changes nothing for your ship."
    assert at_work.rule_words(stop) == rule.words + " That leaves 1 card." * (rule is Boss.JESTER)


def with_tool(monkeypatch, tool, *charms, **fields):
    stack(monkeypatch, f"{PAIR_WINS} / Kd 4h 4d Jc Js Ad")
    voyage = at_table(*charms, tools=[tool], **fields)
    assert refused(voyage.use, tool) == "A tool is used in a hand. Deal first."
    voyage.deal()
    return voyage


def test_the_oar_and_the_bucket_give_new_cards(monkeypatch):
    for tool, cards, swaps in ((Tool.OAR, "Ks Kh 9d 5c 2s", 2), (Tool.BUCKET, "Kd 4h 4d Jc Js", 1)):
        voyage = with_tool(monkeypatch, tool)
        voyage.use(tool)
        assert (spell(voyage.view.cards), voyage.view.swaps_left) == (cards, swaps)
        assert refused(voyage.use, tool) == f"{tool.title} is not aboard." and is_valid(voyage.run)
        voyage.fold()
        voyage.deal()
        assert voyage.view.swaps_left == 1


def test_the_boat_hook_changes_the_dealers_first_card_and_the_shoe_moves_on(monkeypatch):
    voyage = with_tool(monkeypatch, Tool.BOAT_HOOK, Charm.CROWS_NEST)
    assert spell(voyage.view.foreseen) == "Kd"
    voyage.use(Tool.BOAT_HOOK)
    assert [spell(cards) for cards in (voyage.view.shown, voyage.view.foreseen, voyage.view.gone)] == ["Kd", "4h", "7s"]
    assert spell(voyage.raise_().dealer) == "Kd 7h Qd 8c 3s"


def test_the_other_tools_do_their_one_thing(monkeypatch):
    voyage = with_tool(monkeypatch, Tool.SANDGLASS, broken_planks=1)
    run, visit = voyage.run, voyage.run.visit
    run.tools += [Tool.WHETSTONE, Tool.MALLET, Tool.BOOMERANG]
    visit.raises_left, visit.raises_spent = 3, 1
    for tool in list(run.tools):
        voyage.use(tool)
    assert (visit.hands_left, visit.raises_left, visit.raises_spent, voyage.planks) == (12, 4, 0, 3)
    assert (run.levels, run.tools, voyage.view.score.base) == ({Category.ONE_PAIR: 1}, [], (18, 3))


@pytest.mark.parametrize(
    ("tool", "charms", "rule", "why"),
    [
        (Tool.PERISCOPE, [Charm.LIGHTHOUSE], HouseRule.CALM, "never shows more than 4"),
        (Tool.BOAT_HOOK, [], HouseRule.FOG, "shows no card"),
        (Tool.BOOMERANG, [], HouseRule.CALM, "spent no Raise"),
        (Tool.MALLET, [], HouseRule.CALM, "No plank is broken"),
    ],
)
def test_a_tool_that_would_do_nothing_is_not_used_up(monkeypatch, tool, charms, rule, why):
    assert why in refused(with_tool(monkeypatch, tool, *charms, rule=rule).use, tool)


def test_the_parrot_answers_a_few_times_and_once_for_a_whole_hand():
    voyage = at_table()
    for left in (2, 1, 0):
        voyage.deal()
        voyage.ask(), voyage.ask()
        assert voyage.asks_left == left
        voyage.fold()
    voyage.deal()
    assert "no more answers" in refused(voyage.ask)


def test_a_ware_costs_its_price_once_and_a_prize_makes_one_free():
    offer = Offer([Charm.CROWN, Charm.MIRROR], [SeaChart.THREE, SeaChart.PAIR], [Tool.OAR], free=Prize.CHART)
    market = at_market(offer=offer, pearls=Rarity.COMMON.price + 2 * PRICE)
    run = market.run
    assert market.words(SeaChart.PAIR) == "One Pair gains a level: 10 × 2 becomes 18 × 3."
    for ware, price in ((SeaChart.THREE, 0), (SeaChart.PAIR, PRICE), (Tool.OAR, PRICE), (Charm.CROWN, 4)):
        before = run.pearls
        assert market.price(ware) == price
        market.buy(ware)
        assert run.pearls == before - price and refused(market.buy, ware) == f"{ware.title} is not on offer."
    assert refused(market.buy, Charm.MIRROR) == f"The price is {Rarity.RARE.price}, and you have 0."
    assert (run.charms, run.tools) == ([Charm.CROWN], [Tool.OAR])
    assert Voyage(run).build.levels == [1, 2, 1, 2, 1, 1, 1, 1, 1, 1]
    assert Voyage(run).build.pay_table[1:6] == [(18, 3), (18, 4), (23, 7), (23, 8), (23, 10)]


def test_a_full_hold_trades_in_one_step_and_never_promises_what_a_sale_cannot_pay_for():
    aboard = [Charm.CROWN, Charm.DRUM, Charm.VOLCANO, Charm.GULL, Charm.MANGO]
    market = at_market(*aboard, offer=Offer([Charm.MIRROR]), growth={Charm.VOLCANO: 4}, pearls=6)
    assert (
        market.needs_trade(Charm.MIRROR) and not market.needs_trade(Tool.OAR) and not market.needs_trade(SeaChart.PAIR)
    )
    assert market.why_not_take(Charm.MIRROR) == "The price is 10, and even with a trade you would have 9."
    market.run.pearls = 7
    assert "no room" in refused(market.buy, Charm.MIRROR) and "cannot make room" in refused(
        market.buy, Charm.MIRROR, Tool.OAR
    )
    assert refused(market.buy, Charm.MIRROR, Charm.GULL) == "The price is 10, and with that trade you would have 8."
    market.buy(Charm.MIRROR, Charm.VOLCANO)
    assert (market.run.charms[2], market.run.pearls, market.run.growth) == (Charm.MIRROR, 0, {})
    market.move(Charm.MIRROR, 1)
    market.sell(Charm.MANGO)
    assert (market.run.charms, market.run.pearls) == ([Charm.CROWN, Charm.MIRROR, Charm.DRUM, Charm.GULL], 1)
    assert refused(market.sell, Charm.MANGO) == "Mango is not aboard."


def test_work_marks_cards_or_throws_them_overboard_down_to_the_smallest_deck():
    market = at_market(offer=Offer(work=[Work.ODDS, Work.OVERBOARD]), pearls=20, overboard=list(DECK[:14]))
    for cards in ((), DECK[:1], DECK[-3:]):
        assert refused(market.buy, Work.ODDS, cards=cards) == "Pick from 1 to 2 cards of the deck."
    market.buy(Work.ODDS, cards=DECK[-2:])
    assert refused(market.buy, Work.OVERBOARD, cards=DECK[20:23]) == "Pick from 1 to 2 cards of the deck."
    market.buy(Work.OVERBOARD, cards=(DECK[-1], DECK[20]))
    assert (market.run.marks, len(market.run.deck)) == ({DECK[-2]: Mark.ODDS}, SMALLEST_DECK)
    market.run.route.append(Stop(2, Port.MANGO_BAY))
    market.open(None)
    assert [bool(work.mark) for work in market.run.offer.work] == [True] and len(market.run.offer.tools) == 1


def test_other_charms_are_shown_once_for_a_price_and_nothing_is_sold_at_the_table():
    market = at_market(pearls=REROLL_PRICE - 1)
    first = deepcopy(market.run.offer)
    assert len(first.wares) == 5 and "The price is" in refused(market.reroll)
    market.run.pearls += 1
    market.reroll()
    offer = market.run.offer
    assert (market.run.pearls, offer.charts, len({*first.charms, *offer.charms})) == (0, first.charts, 6)
    assert "no other charms" in refused(market.reroll)
    assert refused(at_table(Charm.CROWN).market.sell, Charm.CROWN) == "The market is not open."


@pytest.mark.parametrize(
    ("need", "charms", "fields"),
    [
        (Need.NOTHING, [], {}),
        (Need.FLUSHES, [Charm.RAINBOW], {}),
        (Need.FLUSHES, [], {"levels": {Category.FLUSH: 1}}),
        (Need.STRAIGHTS, [Charm.FLYING_FISH], {}),
        (Need.SETS, [Charm.MINNOW], {}),
        (Need.CARDS_OVERBOARD, [], {"overboard": list(DECK[:4])}),
        (Need.LEVELS, [], {"levels": {Category.ONE_PAIR: 2}}),
    ],
)
def test_a_market_offers_every_charm_that_the_ship_could_use_and_no_other(need, charms, fields):
    market, offered = at_market(*charms, hands_paid={Category.ONE_PAIR: 2, Category.FLUSH: 3}, **fields), set()
    for market.run.visit.tries in range(300):
        last = set(market.run.offer.charms)
        market.open(None)
        assert not last & set(market.run.offer.charms)
        offered |= set(market.run.offer.charms)
        assert market.run.offer.charts[0] is SeaChart.FLUSH is not market.run.offer.charts[1]
    met = need, Need.NOTHING, *[Need.TWOS] * (need is not Need.CARDS_OVERBOARD)
    assert offered == {charm for charm in Charm if charm.needs in met} - set(charms)


def test_any_commands_leave_a_valid_run_whose_tally_never_falls():
    rng = Random(5)
    for number in range(6):
        voyage = Voyage(run := new_run(f"S{number}", Level.EASY, list(Ship)[number % 5]))
        market = voyage.market
        for _ in range(400):
            ware, held = rng.choice([*market.wares, Tool.OAR]), rng.choice([None, *run.charms, *run.tools])
            cards, visit, tally = run.hand.cards if run.hand else DECK, run.visit, run.visit.tally
            run.tools = run.tools or [rng.choice(list(Tool))]
            command, *arguments = rng.choice(
                [
                    *((voyage.deal,), (voyage.raise_,), (voyage.go_ashore,), (voyage.sail_on,), (market.reroll,)),
                    *((voyage.swap, rng.sample(cards, rng.randrange(5))), (voyage.use, run.tools[0])),
                    *((voyage.sail, rng.choice(voyage.fork)), (market.buy, ware, held, rng.sample(DECK, 2))),
                ]
            )
            try:
                command(*arguments)
            except RefusedError as refusal:
                assert str(refusal).endswith(".")
            assert is_valid(run) and run.pearls >= 0 and visit.tally >= tally


@pytest.mark.parametrize("typed", ["k7pm2x", " K7P M2X ", "K7P-M2X", "#K7PM2X", "“K7PM2X”", "Ｋ７ＰＭ２Ｘ"])
def test_a_seed_is_read_however_it_is_typed(typed):
    assert parse_seed(typed) == "K7PM2X"


@pytest.mark.parametrize("typed", ["", "seed!", "A" * 13])
def test_what_is_no_seed_is_refused(typed):
    with pytest.raises(InputError, match="seed"):
        parse_seed(typed)
