"""A trip from the title: casinos of your own, the plan, the card and the rehearsal; and the drill of swaps."""

import json
from dataclasses import replace
from fractions import Fraction
from random import Random
from threading import Event

import pytest

from game.engine.bankroll import Currency
from game.engine.parse import parse_spot
from game.engine.rules import Jackpot, casino
from game.engine.spot import SeatView
from game.engine.words import money, percent
from game.learn.drills import swap_spot
from game.profile.codec import decode
from game.profile.tables import CLASSIC, OASIS, OwnTable
from game.scenes.card import CardScene
from game.scenes.lobby import editor
from game.scenes.lobby.scene import Id, Lobby
from game.scenes.table.scene import TableScene
from game.scenes.trip import form
from game.scenes.trip.outcome import OutcomeScene
from game.scenes.trip.planner import VisitScene
from game.strategy.actions import best_action
from game.strategy.odds import odds
from game.strategy.swap_rules import swap_by
from game.strategy.whole_game import known_swap_rules, perfect_play
from game.ui import dialogs
from game.ui.intents import ACTIVATE, BACK
from game.views import keys
from tools.hands import FULL_HOUSE
from tools.tours.lobby import add_casino, fill, mean

WEAK, LOSES = "Qs 9h 7d 4c 2s / Kd Kc 8h 5s 3d", "3s 3h 7d 4c 2s / Kd Kc 8h 5s 9d"


def plan(game, **typed):
    """From the trip's lobby."""
    mean(game, ACTIVATE)
    for field, text in typed.items():
        fill(game, form.Id[field.upper()], text)


def press(game, *targets):
    for target in targets:
        game.click(target)
        game.settle()


def test_a_pad_goes_from_the_title_to_the_rehearsal(start, plug):
    pad = plug(game := start(None))
    for target, scene in (
        (keys.TRIP, Lobby),
        (ACTIVATE, VisitScene),
        (keys.CARD, CardScene),
        (keys.REHEARSE, TableScene),
    ):
        for _ in game.stage.top.controls():
            if game.stage.top.focus != target:
                pad.press("rb")
        pad.press("south")
        game.settle()
        game.on(scene)
    assert "Hand 1 of 200" in game.text


def test_casinos_and_their_plans_are_kept_renamed_and_removed(start, tmp_path):
    mean(game := start(None, profile=(file := tmp_path / "me.json")), keys.TRIP)
    add_casino(game, "Ship", minimum="$5")
    plan(game, bankroll="€600", ante="7,50", hours="2h30")
    assert "With €600, over 125 hands at an Ante of €7.50" in game.text and "€19.59" in game.text
    press(game, BACK)
    add_casino(game, "Port", minimum="25", cap="3000")
    mean(game := start(None, profile=file), keys.TRIP)
    cut = percent(perfect_play(casino(max_payout=3000), 25).house_edge)
    assert "−€19.59\nAn hour at €7.50" in game.text and f"{cut}\nof an Ante of $25" in game.text
    press(game, "Ship", keys.EDIT)
    fill(game, editor.Id.NAME, "Boat")
    press(game, editor.Id.DONE, ACTIVATE)
    assert "Plan a visit: Boat" in game.text and "With €600, over 125 hands" in game.text
    press(game, BACK, keys.EDIT, editor.Id.REMOVE, dialogs.Id.YES)
    profile = game.context.profile
    assert (profile.casinos, profile.budgets) == ([OwnTable(max_payout=3000, min_ante=25, name="Port")], {})
    assert "Classic is chosen" in game.description


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "needs a name"), ("oasis  poker", "has this name"), ("SHIP", "has this name")]
)
def test_a_casino_needs_a_name_of_its_own(start, name, cause):
    mean(game := start(None), keys.TRIP)
    add_casino(game, "Ship")
    add_casino(game, name)
    assert cause in game.text and len(game.context.profile.casinos) == 1


def test_a_new_casino_that_is_left_untouched_is_not_added(start):
    mean(game := start(None), keys.TRIP, keys.NEW_CASINO, BACK)
    assert game.on(Lobby) and not game.context.profile.casinos


@pytest.mark.parametrize(("change", "casinos"), [({}, []), ({"max_payout": 900}, [OwnTable(max_payout=900)])])
def test_version_1s_casino_is_taken_over_if_it_was_entered(change, casinos):
    own = {"pays": [100, 50, 20, 7, 5, 4, 3, 2, 1], "qualifier": "ace_king", "jackpot": None, "shown": 1, "dead": 0}
    saved, repairs, _ = decode(json.dumps({"version": 1, "progress": {"own_table": own | change}}).encode())
    assert (saved.progress.casinos, repairs) == (casinos, {})


def test_a_pad_and_a_mouse_reach_each_of_many_casinos(start, plug):
    pad = plug(game := start(None))
    game.context.profile.casinos += [OwnTable(name=f"Casino {number}") for number in range(12)]
    mean(game, keys.TRIP)
    for name in game.context.profile.tables:
        pad.press("right")
        assert game.widget(name).reading == "chosen"
    press(game, Id.EARLIER, Id.EARLIER, Id.EARLIER)
    assert "Classic" in game.text and "12 ›" in game.text and "Oasis Poker is chosen" in game.description


def test_renaming_the_table_behind_the_lobby_keeps_the_player_at_it(start):
    mean(game := start(), keys.TABLES)
    add_casino(game, "Ship", minimum="25")
    mean(game, ACTIVATE, keys.TABLES, keys.EDIT)
    fill(game, editor.Id.NAME, "Boat")
    press(game, editor.Id.DONE, BACK)
    assert "Table: Boat" in game.text and "ANTE 25" in game.text


def test_a_slow_count_is_stopped_by_its_button_and_by_leaving(start):
    game, gate = start(None), Event()
    game.context.profile.keep_casino(casino_ := OwnTable(swap_fee=Fraction(2)))
    game.stage.jobs.start(lambda _: gate.wait(10))
    game.mean(keys.TRIP)
    first = game.context.figures.edge(casino_.rules, 10)
    assert "Counting every deal" in game.text
    game.click("Stop counting")
    assert first.cancelled and "Not counted yet" in game.text
    game.click("Count its edge")
    second = game.context.figures.edge(casino_.rules, 10)
    assert not second.cancelled
    game.mean(BACK)
    gate.set()
    assert second.cancelled


def test_a_rehearsal_is_played_in_cents_with_a_silent_coach_and_chips_of_its_own(start, tmp_path):
    game = start(None, "--learning", deal=[FULL_HOUSE, WEAK, LOSES], history=(history := tmp_path / "history"))
    profile = game.context.profile
    profile.keep_casino(OwnTable(jackpot=Jackpot(150_000)))
    before = {kind: replace(purse, meters=dict(purse.meters)) for kind, purse in profile.purses.items()}
    mean(game, keys.TRIP)
    plan(game, bankroll="$600", ante="7.50", pace="3", hours="1")
    game.click(form.Id.JACKPOT)
    game.wait(0.4)
    game.settle()
    press(game, keys.REHEARSE)
    mean(game, keys.DEAL)
    assert "591.50" in game.text and "Raise 15" in game.text and "Average" not in game.text
    mean(game, keys.RAISE)
    assert "+211.50" in game.text and "150,000" in game.text and "Balance 811.50." in game.description
    mean(game, keys.DEAL, keys.RAISE, keys.MORE, keys.LEARNING)
    assert "silent" in game.toast and "mistake" not in game.text.lower() and "ANTE 7.50" in game.text
    mean(game, keys.DEAL, keys.RAISE, keys.DEAL)
    cost = money(Fraction(15, 2) * odds(casino(), parse_spot("Qs 9h 7d 4c 2s", "Kd")).margin, "$")
    assert game.on(OutcomeScene) and "After 3 hands, your $600 is $764.50" in game.text and "You: +$164.50" in game.text
    assert f"1 mistake in 3 hands cost you {cost}" in game.text and f"Fold, not Raise: {cost}" in game.text
    assert (profile.purses, history.read_text()) == (before, "") and not profile.ledgers[Currency.GOLD].entries
    mean(game, keys.CONTINUE)
    game.on(VisitScene)


def test_a_rehearsal_stops_at_broke_with_no_refill_and_can_be_begun_again(start):
    mean(game := start(None, deal=[LOSES]), keys.TRIP)
    plan(game, bankroll="29")
    press(game, keys.REHEARSE)
    assert "can cost $30" in game.toast
    fill(game, form.Id.BANKROLL, "32")
    press(game, keys.REHEARSE)
    mean(game, keys.DEAL, keys.RAISE, keys.REFILL)
    assert "Broke at hand 1" in game.text and "Free refill" not in game.text and "never refilled" in game.toast
    mean(game, keys.DEAL)
    assert "You went broke after 1 hand, with $2 left" in game.text and "No mistake in 1 hand" in game.text
    mean(game, keys.REHEARSE)
    assert game.controller.shown_balance(0) == 32 and len(game.stage.scenes) == 4


def test_a_rehearsal_that_is_ended_early_is_placed_among_visits_of_its_length(start):
    mean(game := start(None, deal=[WEAK]), keys.TRIP, ACTIVATE)
    press(game, keys.REHEARSE, keys.DEAL, BACK, dialogs.Id.YES)
    lower = percent(Fraction(2_726_592_727_512, 19_933_230_517_200), 1)
    assert "your $500 is $490" in game.text and f"{lower} of visits of 1 hand end lower" in game.text


def test_the_drill_of_swaps_needs_both_answers_and_the_card_gives_them():
    rng, rules = Random(1), known_swap_rules(OASIS.rules, 10)
    spots = [swap_spot(rng, OASIS.rules) for _ in range(60)]
    best = [best_action(SeatView(OASIS.rules, spot, 10, can_raise=True)).card for spot in spots]
    assert 20 < best.count(None) < 40 and best == [(found := swap_by(rules, spot)) and found[1] for spot in spots]


def test_a_drill_leads_to_a_table_that_can_deal_it_and_the_coach_names_the_rule(start):
    game = start("practice", deal="Kh 9h 6h 2h 5c / 8d Jc 4s 3s 2d")
    press(game, keys.DRILL, "Swaps", keys.DEAL, keys.DRILL, "Rule 1")
    assert game.controller.table.rules == OASIS.rules and "Finish this hand" in game.toast
    mean(game, keys.FOLD)
    assert "Drill: Swaps" in game.text and "Draw to a flush with no pair" in game.text
    press(game, keys.DRILL, "Rule 1")
    assert game.controller.table.rules == CLASSIC.rules and "Drill: Rule 1" in game.text


def test_sprint_has_a_button_at_the_practice_table(start):
    press(game := start("practice"), "Sprint")
    assert str(game.stage.top.title) == "Sprint"


def test_the_rules_page_leaves_a_slow_count_to_the_card(start):
    press(game := start("table", "--swap-fee", "3"), keys.RULES, "House edge")
    assert "Open its strategy card to count it." in game.text and not game.stage.top.animating
