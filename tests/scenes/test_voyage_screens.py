"""The Voyage's screens, one behaviour at a time. `test_voyage_shown.py` judges their figures."""

from dataclasses import replace
from datetime import date

import pytest

from game.engine.cards import spell
from game.engine.parse import parse_cards
from game.profile.logbook import EarlierRecord, Record
from game.profile.trophies import Trophy
from game.scenes.voyage import deck, dock, entrance, hold, logbook, market
from game.scenes.voyage.chart import ChartScene
from game.scenes.voyage.ending import EndingScene
from game.scenes.voyage.router import embark
from game.scenes.voyage.table import aboard, lines
from game.scenes.voyage.table.scene import PortScene
from game.ui import dialogs
from game.ui.intents import ACTIVATE, BACK
from game.views import keys
from game.views.amounts import amount
from game.voyage.charms import Charm
from game.voyage.chart import PORTS
from game.voyage.forecast import prospects
from game.voyage.house_rules import Boss
from game.voyage.run import Leg, Offer, Visit
from game.voyage.seeds import daily_seed
from game.voyage.ships import Level, Ship
from game.voyage.wares import Mark, SeaChart, Tool, Work
from tests.voyage.runs import PAIR_LOSES, PAIR_UNANSWERED, PAIR_WINS, stack
from tools.tours.lobby import mean
from tools.tours.voyage import play_port, run_of, start_at

ROYAL = "As Ks Qs Js Ts / 2d 2h 5c 7d 9h"


@pytest.fixture
def sail(start, monkeypatch):
    def sail(deal, *charms, port=1, flags=(), **fields):
        stack(monkeypatch, deal)
        game = start("voyage", *flags)
        vars(start_at(game, "TEST", port, *charms)).update(fields)
        embark(game.context)
        game.settle()
        return game

    return sail


def heard(game, monkeypatch):
    sounds = []
    monkeypatch.setattr(game.stage.audio, "play", sounds.append)
    monkeypatch.setattr(game.stage.audio, "climb", lambda name, step: sounds.append((name, step)))
    return sounds


def test_a_first_port_teaches_by_doing_and_shows_nothing_else(start, monkeypatch):
    stack(monkeypatch, f"{PAIR_WINS} / 4h 8d Jc", PAIR_UNANSWERED, "Ks Jh 9d 5c 2s / 7s 6h Qd 8c 3s / 4h 8d Tc")
    game = start("voyage")
    mean(game, keys.CONTINUE)
    assert f"Win the toll of {run_of(game).visit.toll} within 10 hands" in game.text
    mean(game, keys.DEAL)
    assert "Try picking 9♦ 5♣ 2♠." in game.text
    assert not {"boost", "Chart", "Deck"} & set(game.text.splitlines()) and "Ask" not in game.text
    mean(game, *keys.NUMBERS[2:5])
    mean(game, keys.RAISE)
    assert "Now press Swap" in game.text and game.toast == "Swap the picked cards first, or put them back."
    mean(game, keys.DEAL)
    assert "Raise, to be paid" in game.text
    mean(game, keys.RAISE)
    assert "a showdown spends one of your Raises" in game.text
    mean(game, keys.DEAL, keys.RAISE)
    assert "With less than Ace-King" in game.text
    mean(game, keys.DEAL, *keys.NUMBERS[2:5], keys.SWAP)
    assert "Fold, and keep your Raises" in game.text
    play_port(game)
    assert "That is the toll!" in game.text
    mean(game, keys.DEAL, keys.CONTINUE, keys.CONTINUE, keys.CONTINUE, keys.DEAL)
    assert {"boost", "Chart", "Deck", "Ask: 5 left"} <= set(game.text.splitlines()) and "Try picking" not in game.text


def test_cards_are_picked_and_unpicked_up_to_the_limit_and_space_never_decides(sail):
    game = sail(f"{PAIR_WINS} / Kd")
    mean(game, keys.DEAL, keys.DEAL)
    assert game.toast == "Raise or Fold first." and "Pick up to 3 cards to swap." in game.text
    mean(game, *keys.NUMBERS[1:5])
    assert game.toast == "A swap takes at most 3 cards." and "Swap 3 cards" in game.text
    game.click("Keep K♥", "Keep 9♦", "Swap 1 card")
    game.settle()
    assert spell(game.on(PortScene).board.cards) == "Ks Kh Kd 9d 2s" and "Pick" not in game.text
    mean(game, keys.NUMBERS[0])
    assert game.toast == "This hand has no swap left."


@pytest.mark.parametrize(
    ("deal", "needed", "hands", "asks"),
    [
        (ROYAL, 6_000, 5, "sure to make"),
        (ROYAL, 6_001, 5, None),
        (PAIR_WINS, 60, 1, "last hand"),
        (PAIR_WINS, 61, 1, None),
    ],
)
def test_folding_a_hand_that_would_make_the_toll_asks_first(sail, deal, needed, hands, asks):
    game = sail(deal)
    run = run_of(game)
    run.visit.toll, run.visit.hands_left = needed, hands
    mean(game, keys.DEAL, keys.FOLD)
    assert bool(run.hand) == bool(asks)
    if asks:
        assert asks in game.text
        mean(game, ACTIVATE, keys.FOLD)
        assert run.hand
        game.click(dialogs.Id.YES)
    assert run.visit.hands_played == 1


def test_the_parrot_names_the_best_swap_picks_it_and_plays_for_the_toll_on_the_last_hand(sail):
    game = sail("Ah Jh 8h 3h 3s / 9c 7s 6d 5c 2d / Kc")
    run_of(game).visit.toll = 50
    mean(game, keys.DEAL, keys.ASK)
    found = prospects(game.on(PortScene).board.view)
    standing = next(one for one in found if not one.out)
    for said in (game.text, game.description):
        assert "Swap 3♠." in said and "I look no further than this swap." in said
        assert f"pays {found[0].average:.0f} on average, against {standing.average:.0f} now." in said
    mean(game, keys.ASK, keys.SWAP)
    assert spell(run_of(game).hand.swaps[0].out) == "3s" and "There is no swap left." in game.text
    run_of(game).visit.hands_left = 2
    mean(game, keys.FOLD, keys.DEAL)
    assert "Ask: 4 left" in game.text
    mean(game, keys.ASK)
    assert "likeliest to make the toll" in game.text and "Swap 3♠." not in game.text


def test_the_parrots_advice_ends_with_the_swap_even_within_one_frame(sail):
    game = sail("Ah Jh 8h 3h 3s / 9c 7s 6d 5c 2d / Kc")
    mean(game, keys.DEAL, keys.ASK, keys.ASK)
    with game.in_one_frame(0):
        game.press("w", "t")
    assert game.on(PortScene).board.picked == () and len(run_of(game).hand.swaps) == 1


def test_the_count_out_adds_then_multiplies_faster_and_higher_and_gives_nothing_away(sail, monkeypatch):
    charms = Charm.POWDER_KEG, Charm.CROWN, Charm.MANGO, Charm.LANTERN, Charm.SPYGLASS
    game = sail(PAIR_WINS, *charms, flags=("--speed", "normal"), marks={parse_cards("9d")[0]: Mark.ODDS})
    mean(game, keys.DEAL)
    board, sounds, fired, totals = game.on(PortScene).board, heard(game, monkeypatch), {}, [0]
    game.mean(keys.RAISE)
    for seconds in game.frames():
        if not board.count:
            assert board.tally == 0 and "You beat" not in game.text
        else:
            totals.append(board.count.total)
            assert board.tally == 0 or board.count.flown == 1
            board.count.firing and fired.setdefault(board.count.firing.source, seconds)
    assert list(fired) == [Mark.ODDS, *charms[1:], charms[0]] and totals == sorted(totals)
    gaps = [b - a for a, b in zip(fired.values(), list(fired.values())[1:], strict=False)]
    assert gaps == sorted(gaps, reverse=True) and totals[-1] == board.tally == run_of(game).visit.tally
    notes = [one for one in sounds if one[0] in ("chips", "odds", "boost")]
    assert notes == list(zip(["odds", "chips", "odds", "chips", "odds", "boost"], range(6), strict=True))
    assert [one for one in sounds if one[:5] == "charm"][-1] == "charm-powder-keg" and "slam" in sounds


@pytest.mark.parametrize(("toll", "sound"), [(1_000, "total-small"), (200, "total-medium"), (70, "total-large")])
def test_the_celebration_grows_with_the_total_against_the_toll(sail, monkeypatch, toll, sound):
    game = sail(PAIR_WINS, flags=("--speed", "normal"))
    run_of(game).visit.toll = toll
    mean(game, keys.DEAL)
    sounds = heard(game, monkeypatch)
    mean(game, keys.RAISE)
    assert [one for one in sounds if one[:5] == "total"] == [sound] and "toll-made" not in sounds


def test_any_press_skips_the_count_and_does_nothing_else(sail):
    game = sail(ROYAL, Charm.CROWN, flags=("--speed", "normal"))
    mean(game, keys.DEAL)
    game.mean(keys.RAISE)
    game.wait(1.2)
    game.mean(keys.DEAL)
    assert not game.on(PortScene).timeline.busy and f"{run_of(game).visit.tally:,}" in game.text.splitlines()


def test_numbers_stay_readable_into_the_billions_and_beyond():
    assert [amount(n) for n in (999_999_999_999, 10**12, 4_567 * 10**15)] == ["999,999,999,999", "1.00e12", "4.56e18"]


def test_each_charm_and_the_rule_are_read_in_turn_with_what_they_have_come_to(sail):
    game = sail(PAIR_WINS, Charm.CROWN, Charm.MIRROR, Charm.DRUM, port=3, growth={Charm.DRUM: 4}, tools=[Tool.OAR])
    run = run_of(game)
    mean(game, BACK)
    game.click(dialogs.Id.YES)
    run.route[-1] = replace(run.stop, boss=Boss.SANDMAN)
    mean(game, keys.CONTINUE)
    assert "Asleep" in game.text and "Hush." in game.text
    for words in ("It sleeps at this port.", "nothing to mirror", "It is now +8 odds.", Tool.OAR.words, "Boss"):
        assert words not in game.text
        mean(game, keys.CHARMS)
        assert words in game.text
    mean(game, keys.CHARMS)
    assert game.stage.top.focus == keys.DEAL


def test_every_boss_has_lines_of_their_own():
    said = [lines.line_for(occasion, boss, 0)[0] for boss in (*Boss, None) for occasion in lines.Occasion]
    assert len(set(said)) == len(said)


def test_a_tool_shows_what_it_did(sail):
    game = sail(f"{PAIR_WINS} / Kd", tools=[Tool.BOAT_HOOK, Tool.PERISCOPE])
    mean(game, aboard.TOOL_KEYS[0])
    assert "Deal first" in game.toast
    mean(game, keys.DEAL, aboard.TOOL_KEYS[1], aboard.TOOL_KEYS[0])
    assert [one.card and str(one.card) for one in game.on(PortScene).board.dealer.cards] == [
        "Kd",
        "7h",
        "Qd",
        "8c",
        None,
    ]


def test_leaving_never_folds_and_the_hand_is_there_on_return(sail):
    game = sail(f"{PAIR_WINS} / Kd")
    mean(game, keys.DEAL, keys.NUMBERS[4], keys.SWAP)
    before = game.on(PortScene).situation()
    mean(game, BACK)
    assert "not saved" in game.text
    game.click(dialogs.Id.YES)
    mean(game, keys.NEW_VOYAGE)
    assert "ends that one for good" in game.text
    mean(game, BACK, keys.CONTINUE)
    assert game.on(PortScene).situation() == before


def test_the_chart_the_deck_and_the_rules_open_over_a_hand(sail):
    game = sail(PAIR_WINS, overboard=list(parse_cards("4c")), marks={parse_cards("As")[0]: Mark.BOOST})
    mean(game, keys.DEAL, keys.CHART)
    voyage = game.on(ChartScene).voyage
    assert all(f"{stop.boss.title}\nToll {voyage.toll_at(stop):,}" in game.text for stop in voyage.boss_stops)
    mean(game, keys.NUMBERS[0], keys.CHART, keys.DECK)
    assert "The deck has 51 cards" in game.text and f"A♠: {Mark.BOOST.words}" in game.text
    assert "Overboard: 4♣." in game.description
    mean(game, keys.DECK, keys.RULES)
    assert "within 10 hands, with 4 Raises" in game.text
    mean(game, BACK)
    assert game.on(PortScene).board.view and len(run_of(game).route) == 1


FULL_HOLD = Charm.CROWN, Charm.DRUM, Charm.VOLCANO, Charm.GULL, Charm.MANGO


def test_a_charm_is_traded_sold_and_moved_and_too_dear_is_said_before_any_sale(sail):
    offer = Offer([Charm.MIRROR, Charm.CRAB])
    game = sail(PAIR_WINS, *FULL_HOLD, leg=Leg.HARBOUR, offer=offer, visit=Visit(), pearls=3)
    run = run_of(game)
    assert "10\nToo dear" in game.text and "4\nTrade" in game.text
    mean(game, keys.NUMBERS[0])
    assert game.toast == "The price is 10, and even with a trade you would have 6."
    mean(game, keys.NUMBERS[1])
    assert "Trade: Volcano, and pay 1 Pearl" in game.description and "and pay 3 Pearls" in game.description
    mean(game, keys.NUMBERS[2])
    assert (run.charms[2], run.pearls) == (Charm.CRAB, 2) and "Crab is now aboard." in game.text
    game.click((market.Id.HELD, 2), (hold.Id.MOVE, -1))
    assert "Place 2 of 5" in game.text
    game.click("Sell for 1 Pearl", times=2)
    assert (run.charms, run.pearls) == ([Charm.CROWN, Charm.DRUM, Charm.GULL, Charm.MANGO], 3)
    mean(game, keys.REDRAW)
    assert run.pearls == 0 and all(charm.title in game.text for charm in run.offer.charms)
    assert set(run.offer.charms) <= set(game.context.profile.logbook.met)


def test_work_on_the_deck_is_paid_for_only_once_cards_are_picked(sail):
    offer = Offer(charts=[SeaChart.FLUSH], work=[Work.OVERBOARD])
    game = sail(PAIR_WINS, leg=Leg.HARBOUR, offer=offer, visit=Visit(), pearls=8)
    run = run_of(game)
    mean(game, keys.NUMBERS[1], keys.CONTINUE)
    assert run.pearls == 8 and game.on(market.Market)
    mean(game, keys.NUMBERS[1])
    game.press("return", "right", "return", "down", "return", "return", "right", "1")
    assert "Picked: A♠ K♠ Q♥." in game.on(deck.DeckWorkScene).situation()
    mean(game, keys.CONTINUE, keys.NUMBERS[0])
    assert (spell(run.overboard), run.pearls) == ("As Ks Qh", 0)
    assert "Overboard: A♠ K♠ Q♥." in game.text and "Flush is now level 2." in game.text


def win(game):
    run = run_of(game)
    run.route = [*run.route, *(replace(run.stop, number=number) for number in range(len(run.route) + 1, PORTS + 1))]
    run.visit.toll = 1
    play_port(game)
    mean(game, keys.DEAL, keys.CONTINUE)


def test_a_win_is_in_the_logbook_once_and_the_ship_may_sail_on(sail, monkeypatch):
    game = sail(PAIR_WINS, Charm.CROWN)
    profile, log = game.context.profile, game.context.profile.logbook
    win(game)
    best = run_of(game).best.pay
    assert set(profile.trophies) == {Trophy.VOYAGE, Trophy.TRUE_COURSE} and "Your best" not in game.text
    mean(game, keys.CONTINUE, keys.CONTINUE, keys.CONTINUE)
    assert "Port 8\n" in game.text
    run_of(game).visit.toll = 1
    play_port(game)
    assert (log.record(Ship.SLOOP, Level.EASY), log.won_with) == (Record(1, 1, 8, best), {Charm.CROWN: 1})
    stack(monkeypatch, PAIR_LOSES)
    run_of(game).broken_planks = 3
    mean(game, keys.DEAL, keys.CONTINUE, keys.CONTINUE, keys.CONTINUE)
    play_port(game)
    mean(game, keys.DEAL, keys.CONTINUE)
    assert "What a Voyage!" in game.text and "8 ports passed" in game.text
    mean(game, BACK, keys.LOGBOOK)
    assert "Crown" in game.text and "You have won a Voyage with it." in game.text
    game.click((logbook.Id.TAB, logbook.Tab.WINS))
    assert f"Won 1 of 1\n8 ports passed\nBest {best:,}" in game.text
    assert f"Sloop, as Deckhand: Won 1 of 1, 8 ports passed, best hand {best:,}." in game.description
    assert "earlier Voyage" not in game.description


@pytest.mark.parametrize(("port", "broken", "left"), [(3, 2, 1), (3, 0, 0), (2, 2, 2)])
def test_a_bosses_toll_mends_one_plank(sail, port, broken, left):
    game = sail(PAIR_WINS, port=port, broken_planks=broken)
    run_of(game).visit.toll = 1
    mean(game, keys.DEAL, keys.RAISE, keys.DEAL)
    assert "Toll paid!" in game.text and run_of(game).broken_planks == left
    assert ("A plank is mended." in game.text) == ("A plank is mended." in game.description) == (left < broken)
    if port == 2:
        mean(game, keys.CONTINUE, keys.CONTINUE)
        assert "A free sea chart. A plank is mended." in game.text


def test_the_dock_says_once_that_a_run_was_carried_over(start):
    game = start("voyage")
    start_at(game, "TEST", 2).carried_over = True
    game.stage.push(entrance.dock(game.context))
    game.settle()
    assert "The Voyage has new rules." in game.text
    mean(game, keys.CONTINUE, BACK)
    assert not run_of(game).carried_over and "new rules" not in game.text


def test_the_logbook_marks_the_earlier_voyages_records(start):
    game = start("voyage")
    game.context.profile.logbook.earlier = {Level.MIDDLE: EarlierRecord(3, 1, 7, 4_321)}
    mean(game, keys.LOGBOOK)
    game.click((logbook.Id.TAB, logbook.Tab.WINS))
    for told in (game.text, game.description):
        assert "The earlier Voyage, under other rules" in told and "4,321" in told


def test_a_seed_that_was_played_is_known_however_it_came(start, monkeypatch):
    stack(monkeypatch, PAIR_WINS)
    game, today = start("voyage"), date(2027, 1, 5)
    profile, log = game.context.profile, game.context.profile.logbook
    profile.today = lambda: today
    mean(game, keys.SEED)
    game.type(daily_seed(today).lower())
    mean(game, ACTIVATE)
    win(game)
    mean(game, BACK)
    assert "Its seed is known" in game.text
    mean(game, keys.DAILY)
    assert "sets no record" in game.toast and run_of(game).day == today and "To the table" in game.text
    mean(game, keys.CONTINUE)
    win(game)
    assert game.on(EndingScene) and "A known seed sets no record." in game.text
    assert not (profile.trophies or log.days or log.records or log.won_with)


def test_the_dock_chooses_any_ship_and_level_and_the_daily_ignores_them(start):
    game = start("voyage")
    assert "+5" not in game.text
    game.click((dock.Id.SHIP, -1), (dock.Id.LEVEL, Level.HARD), (dock.Id.LEVEL, Level.STEP_5))
    assert Ship.CATAMARAN.words in game.text and Level.STEP_5.words in game.text
    mean(game, keys.CONTINUE)
    assert (run_of(game).ship, run_of(game).level) == (Ship.CATAMARAN, Level.STEP_5)
    run_of(game).leg = Leg.SUNK
    mean(game, BACK, keys.DAILY)
    assert (run_of(game).ship, run_of(game).level, game.context.profile.logbook.counts) == (
        Ship.SLOOP,
        Level.MIDDLE,
        True,
    )
