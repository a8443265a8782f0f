import json
from fractions import Fraction
from threading import Event

import pygame
import pytest

from game.engine.bankroll import Currency
from game.engine.rules import NO_SIDE_BETS, Jackpot, Qualifier, SideBets, casino
from game.engine.words import percent
from game.profile.codec import decode
from game.profile.tables import OwnTable, TableId
from game.scenes import card
from game.scenes.lobby import editor
from game.scenes.lobby.booth import OWN_VENUES, VENUES
from game.scenes.lobby.form import Step
from game.scenes.lobby.scene import Lobby
from game.scenes.practice.sprint import SprintScene
from game.scenes.table.scene import TableScene
from game.scenes.title import TitleScene
from game.scenes.trip import form
from game.scenes.trip.planner import VisitScene
from game.strategy.budget import Budget
from game.strategy.plan import Plan, Visit
from game.strategy.visit import visit as count_visit
from game.strategy.whole_game import perfect_play
from game.ui import dialogs, news
from game.ui.intents import ACTIVATE, BACK
from game.views import keys, visit_report
from tools.tours.lobby import choose, fill, mean

FULL_HOUSE = "Qh Js Qs Jd Qc / Kd 7s 9h Kc 2d"


def sit(game, table):
    choose(game, table)
    mean(game, ACTIVATE)


def edit(game):
    mean(game, keys.TABLES, keys.NEW_CASINO)


def test_the_placards_give_each_price(start):
    mean(game := start(), keys.TABLES)
    for figure in ("5.22%", "3.70%", "1.04%", "34.52% edge", "8.56% edge", "218,047", "Antes over 125"):
        assert figure in game.text
    assert (
        "−$26.12\nAn hour at $10" in game.text and "−$130.61\nAn hour at $50" in game.text and "2,500" not in game.text
    )
    assert "House edge 5.22%" in game.description


def test_each_table_has_its_own_dealer_and_felt():
    venues = [*VENUES.values(), *OWN_VENUES]
    assert len({venue.dealer for venue in venues}) == len({venue.dress for venue in venues}) == len(venues)


@pytest.mark.parametrize("table", list(VENUES)[1:], ids=lambda table: table.name)
def test_sitting_down_replaces_the_table_and_keeps_the_purse(start, table):
    game = start()
    purse = game.controller.table.seats[0].purse
    sit(game, table)
    assert [type(scene) for scene in game.stage.scenes] == [TitleScene, TableScene]
    assert (game.controller.table.rules, game.controller.venue) == (
        game.context.profile.tables[table.value].rules,
        VENUES[table],
    )
    assert game.controller.table.seats[0].purse is purse and purse.side_bets == NO_SIDE_BETS
    assert f"Table: {table.value}" in game.text


def test_the_keys_alone_choose_a_table(start):
    mean(game := start(), keys.TABLES)
    game.press("right", "right", "left", "return")
    assert game.controller.table.rules == casino(jackpot=Jackpot())


def test_tables_change_only_between_hands(start):
    mean(game := start(), keys.DEAL, keys.TABLES)
    assert game.on(TableScene) and "Finish this hand first." in game.text


def test_no_bet_follows_the_player_and_play_is_always_the_standard_game(start):
    sit(game := start(), TableId.JACKPOT)
    mean(game, keys.JACKPOT, keys.CURRENCY, keys.JACKPOT, keys.TABLES, BACK)
    purses = [game.context.profile.purses[kind] for kind in (Currency.GOLD, Currency.DIAMONDS)]
    assert [purse.side_bets for purse in purses] == [SideBets(jackpot=True)] * 2
    sit(game, TableId.CARNIVAL)
    assert [purse.side_bets for purse in purses] == [NO_SIDE_BETS] * 2
    sit(game, TableId.HIGH_STAKES)
    mean(game, BACK, ACTIVATE)
    assert (game.controller.table.rules, purses[1].ante) == (casino(), 10) and "JACKPOT" not in game.text


def test_the_placard_follows_the_typing_and_a_rising_table_only_warns(start):
    edit(game := start())
    fill(game, editor.Id.PAYS, "100 to 1, 50 to 1, 20, 7, 8, 4, 3, 2, 1")
    fill(game, editor.Id.CAP, "$5K")
    rules = casino(pays=(100, 50, 20, 7, 8, 4, 3, 2, 1), max_payout=5000)
    assert "Flush pays 8, more than Full House" in game.text and "Antes over 25" in game.text
    assert percent(perfect_play(rules).house_edge) in game.text
    game.click(editor.Id.DONE)
    mean(game, ACTIVATE)
    assert game.controller.table.rules == rules


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        (editor.Id.PAYS, "100 50 20", "has nine numbers"),
        (editor.Id.CAP, "1", "below the Raise"),
        (editor.Id.CAP, "-5", "below the Raise"),
        (editor.Id.CAP, "1.000", "two readings"),
        (editor.Id.METER, "9,999", "not from 10,000"),
        (editor.Id.PRIZES, "500 100", "has three numbers"),
        (editor.Id.ODDS, "lots", "not a whole number"),
    ],
)
def test_a_bad_table_names_its_cause_and_is_not_taken(start, field, typed, cause):
    edit(game := start())
    game.click(editor.Id.JACKPOT, editor.Id.FIVE_PLUS_ONE)
    fill(game, field, typed)
    assert cause in game.text and "HOUSE EDGE" not in game.text and game.widget(field).wrong
    game.click(editor.Id.DONE, BACK, dialogs.Id.YES)
    assert game.on(Lobby) and game.context.profile.casinos == []


def test_the_mouse_alone_describes_a_table_and_going_back_plays_it(start):
    (game := start()).context.profile.keep_casino(OwnTable())
    sit(game, TableId.OWN)
    game.click(keys.TABLES, keys.EDIT, (editor.Id.QUALIFIER, Qualifier.PAIR), editor.Id.JACKPOT)
    game.click((Step.UP, editor.Id.CAP), (Step.UP, editor.Id.CAP), (Step.DOWN, editor.Id.METER), editor.Id.DONE, BACK)
    assert game.controller.table.rules == casino(Qualifier.PAIR, max_payout=1500, jackpot=Jackpot(75_000))


def test_my_casino_is_remembered_but_a_table_from_flags_is_not(start, tmp_path):
    file = tmp_path / "me.json"
    edit(game := start(profile=file))
    fill(game, editor.Id.CAP, "3000")
    game = start("table", "--max-payout", "800", "--jackpot", "20k", profile=file)
    assert "Table: Custom table" in game.text and game.controller.table.seats[0].purse.side_bets.jackpot
    mean(game, keys.TABLES, keys.VISIT)
    fill(game, form.Id.ANTE, "25")
    game = start(profile=file)
    profile = game.context.profile
    assert (game.controller.table.rules, profile.casinos, profile.budgets) == (
        casino(),
        [OwnTable(max_payout=3000)],
        {},
    )


@pytest.mark.parametrize("table", [{"pays": []}, {"pays": [1] * 8}, {"max_payout": 1}, {"jackpot": {"meter": 5}}])
def test_an_impossible_rule_is_dropped_from_a_stored_table(table):
    saved, repairs, _ = decode(json.dumps({"version": 1, "progress": {"own_table": table | {"dead": 2}}}).encode())
    assert (saved.progress.casinos, list(repairs)) == ([OwnTable(dead=2)], [f"progress.casinos.0.{min(table)}"])


def test_practice_says_whose_rules_it_uses_and_changes_them(start):
    game = start("practice")
    assert "Rules: Classic" in game.text
    game.context.profile.keep_casino(OwnTable(qualifier=Qualifier.PAIR, max_payout=400, jackpot=Jackpot()))
    sit(game, TableId.OWN)
    assert (
        game.controller.table.rules == casino(Qualifier.PAIR, max_payout=400)
        and game.controller.currency is Currency.CHIPS
    )
    assert "Rules: My casino" in game.text and "Maximum payout 400" in game.text
    mean(game, keys.SPRINT)
    assert "Rules: My casino" in game.text
    mean(game, keys.CONTINUE)
    sprint = game.on(SprintScene).sprint
    sprint.score, sprint.seconds_left = 500, 0.01
    game.wait(0.2)
    assert "no record" in game.text and game.context.profile.best_sprint == 0


def test_review_and_explorer_follow_a_capped_hand_with_side_bets(start):
    game = start("table", "--max-payout", "1000", "--five-plus-one", "100", ante=100, deal=FULL_HOUSE)
    mean(game, keys.DEAL, keys.RAISE, keys.REVIEW)
    edge = perfect_play(game.controller.table.rules, 100).house_edge
    assert "Ante +100 · Raise +1,000 capped · 5+1 bonus of 100: +2,000" in game.text
    assert f"−{float(100 * edge):.1f}\nHouse edge\n−8.6\nSide bets' edge" in game.text and "kept back 400" in game.text
    game.click("Hand 1", "Strategies")
    game.wait(news.SECONDS)
    game.settle()
    assert "Capped: at an Ante of 100" in game.text and percent(edge, 3) in game.text
    mean(game, keys.AMOUNT)
    game.type("5")
    mean(game, ACTIVATE)
    assert "Figures at an Ante of 5" in game.text and "Capped" not in game.text and "5.224%" in game.text


def test_the_rules_page_is_true_at_its_table(start):
    mean(game := start("table", "--qualifier", "pair", "--jackpot", "150k", "--max-payout", "5k"), keys.RULES)
    assert "No other bet" not in game.text
    game.click("Side bets")
    game.settle()
    assert "The meter stands at 150,000. House edge 19.90%" in game.text
    game.click("Strategy")
    game.settle()
    assert "you hold a card of the up card's rank" in game.text.lower() and "Shackleford" not in game.text


def test_a_reset_takes_back_side_bets_and_restarts_the_meter(start):
    mean(game := start("table", "--jackpot", "50k", deal=FULL_HOUSE), keys.DEAL, keys.RAISE, keys.SETTINGS)
    assert game.controller.shown_meter() == 49_900
    game.click("Reset balances", dialogs.Id.YES, BACK)
    assert (game.controller.shown_meter(), game.controller.table.seats[0].purse.side_bets) == (50_000, NO_SIDE_BETS)


def test_a_reset_leaves_an_ante_that_the_table_takes(start):
    sit(game := start(), TableId.HIGH_STAKES)
    game.click(keys.SETTINGS, "Reset balances", dialogs.Id.YES, BACK)
    assert game.controller.why_not_deal() is None


def test_the_explorer_opens_under_the_chosen_tables_rules(start):
    choose(game := start(), TableId.CARNIVAL)
    game.click(keys.EXPLORE, "Strategies")
    game.settle()
    edge = perfect_play(game.context.profile.tables["Carnival"].rules).house_edge
    assert "Pays 100-50-25-10-7-5-3-2-1" in game.text and percent(edge, 3) in game.text


def test_a_visit_is_planned_in_both_directions(start):
    mean(game := start(), keys.TABLES, keys.VISIT)
    assert all(
        figure in game.text for figure in ("With $500, over 200 hands", "18.68%", "34.68%", "−$98.38", "exactly")
    )
    game.click((form.Id.IN_HOURS, False), (form.Id.FROM_RISK, True))
    fill(game, form.Id.HANDS, "30")
    game.settle()
    found = game.on(VisitScene).result
    assert f"Bring ${found.bankroll:,}" in game.text
    assert found.broke <= Fraction(5, 100) < count_visit(Plan(casino(), 10, 30), found.bankroll - 1).broke
    fill(game, form.Id.HANDS, "2,001")
    assert "is not from 1 to 2,000" in game.text and "Bring" not in game.text


def test_a_count_can_be_stopped_and_started_again(start):
    mean(game := start(), keys.TABLES)
    # The one worker is kept busy, so that the count cannot finish first.
    gate = Event()
    game.stage.jobs.start(lambda _: gate.wait(10))
    game.mean(keys.VISIT)
    assert "Counting" in game.text
    game.click("Stop")
    gate.set()
    game.settle()
    assert "Stopped." in game.text
    game.click("Count")
    game.settle()
    assert "18.68%" in game.text


def test_a_result_on_a_grid_is_not_called_exact():
    words = visit_report.words(Budget(), Visit(500, 0, 0, 0, {5: 0, 50: 0, 95: 0}, (), grain=4))
    assert "not exact" in words and "steps of $4" in words


def test_the_card_is_written_only_when_asked_and_never_over_a_file_unasked(start):
    mean(game := start(), keys.RULES, keys.CARD)
    folder = game.context.profile_manager.pictures
    assert "House edge 5.22%" in game.text and list(folder.iterdir()) == []
    game.settle()
    assert "Drawing the card" not in game.text
    fill(game, card.Id.NAME, "../mine")
    game.click(card.Id.SAVE)
    assert "cannot have" in game.text
    (file := folder / "mine.png").write_text("precious")
    fill(game, card.Id.NAME, "mine")
    assert str(file)[-100:] in game.text.replace("\n", "")
    game.click(card.Id.SAVE)
    mean(game, ACTIVATE)
    assert file.read_text() == "precious"
    game.click(card.Id.SAVE, dialogs.Id.YES)
    assert "Saved as" in game.text and pygame.image.load(file).width == 1080 and list(folder.iterdir()) == [file]
    game.context.profile_manager.pictures = folder / "gone"
    game.click(card.Id.SAVE)
    assert "nothing was written" in game.text


def test_my_casino_offers_only_the_qualifiers_of_real_tables(start):
    edit(game := start())
    assert "A pair" in game.text and "Any hand" not in game.text


def test_the_card_judges_the_jackpot_at_the_meter_as_it_stands(start):
    game = start(deal="As Ks Qs Js Ts / 9s Kd Ah 3c 2d", jackpot=250_000)
    mean(game, keys.DEAL, keys.RAISE, keys.RULES, keys.CARD)
    assert "Jackpot: Skip it. House edge 60.84% at a meter of 10,000" in game.text


@pytest.mark.parametrize("opening", [keys.VISIT, keys.NEW_CASINO], ids=["visit", "editor"])
def test_esc_leaves_a_screen_that_opened_in_a_field_but_only_the_field_after_typing(start, opening):
    mean(game := start(), keys.TABLES)
    mean(game, opening, BACK)
    game.on(Lobby)
    mean(game, opening)
    screen = game.stage.top
    game.press("end", "escape")
    assert game.stage.top is screen and not screen.typing


def test_the_rules_page_keeps_its_place_when_the_count_comes_in(start):
    game, gate = start(qualifier="pair", jackpot=20_000), Event()
    game.stage.jobs.start(lambda _: gate.wait(10))
    game.mean(keys.RULES)
    game.click("Limits")
    game.wait(0.3)
    assert game.stage.top.animating
    gate.set()
    game.settle()
    assert game.widget("Limits").selected and "The Ante is from 1 to 2,500" in game.text


def test_a_reset_clears_the_last_hand_from_the_table(start):
    game = start(deal=FULL_HOUSE)
    mean(game, keys.DEAL, keys.RAISE)
    assert "+140 · 7:1" in game.text
    game.click(keys.SETTINGS, "Reset balances", dialogs.Id.YES, BACK)
    assert "+140 · 7:1" not in game.text and "10,000" in game.text


def test_learning_mode_shows_a_side_bets_pays_when_it_wins_and_while_bets_are_placed(start):
    game = start("table", "--learning", jackpot=20_000, deal=[FULL_HOUSE, "Qh 9s 7s 4d 2c / Kd 7c 9h Kc 2d"])
    mean(game, keys.DEAL, keys.RAISE)
    assert "JACKPOT PAYS" in game.text
    mean(game, keys.DEAL, keys.FOLD)
    assert "Luck and skill" in game.text
    mean(game, keys.JACKPOT)
    assert "JACKPOT PAYS" in game.text and "Luck and skill" not in game.text
