"""The casino table through the real app, starting with the faults that players of other card games report."""

import json

import pygame
import pytest
from pygame import FRect

from game.art.dealer import Expression
from game.engine.bankroll import Currency
from game.engine.parse import parse_hand
from game.engine.rules import casino
from game.learn.chance import Chance
from game.scenes.rules import RulesScene
from game.scenes.table.animator import hangs_on_last_card
from game.scenes.table.layout import SOLO
from game.scenes.table.scene import TableScene
from game.scenes.title import TitleScene
from game.views import keys
from tools.driver import press
from tools.hands import CLOSE_CALL, ROYAL, SHOWDOWNS, TWO_PAIR

LOSS = SHOWDOWNS["lose"]


def purse(game, currency=Currency.GOLD):
    return game.context.profile.purses[currency]


def type_ante(game, typed):
    game.press("a")
    game.type(typed)
    game.press("return")


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_double_clicking_deal_deals_one_hand_and_decides_nothing(start, speed):
    game = start(balance=100, speed=speed)
    game.click("Deal", times=2)
    game.settle()
    assert (game.controller.table.rounds, purse(game).balance, game.controller.table.turn) == (1, 90, 0)


@pytest.mark.parametrize(
    "skip", ["r", "f", "space", "return", "escape", FRect(SOLO.fold).center, FRect(SOLO.raise_).center], ids=str
)
def test_a_press_during_an_animation_only_skips(start, skip):
    game = start(balance=100, speed="normal", deal=LOSS)
    act = game.click if isinstance(skip, tuple) else game.press
    game.press("space")
    game.wait(0.2)
    act(skip)
    assert (game.controller.busy, game.controller.table.turn, purse(game).balance) == (False, 0, 90)
    game.press("r")
    act(skip)
    assert (game.on(TableScene).controller.busy, game.controller.table.rounds, purse(game).balance) == (False, 1, 70)


def test_at_instant_speed_every_press_counts_even_within_one_frame(start):
    game = start(balance=100, deal=[LOSS, TWO_PAIR])
    game.step(*(pygame.Event(pygame.KEYDOWN, key=key) for key in (pygame.K_SPACE, pygame.K_r) * 2))
    assert purse(game).balance == 120


def test_hammering_deal_settles_each_hand_once(start, tmp_path):
    game, balances = start(balance=100, speed="normal", deal=LOSS, history=tmp_path / "h"), []
    press(game, "space")
    game.press("r")
    for _ in range(8):
        game.press("space")
        balances.append(purse(game).balance)
    assert balances == [70] + [60] * 7
    assert [json.loads(line)["balance"] for line in (tmp_path / "h").read_text().splitlines()] == [70]


def test_an_ante_that_leaves_no_raise_is_warned_of_and_allowed(start):
    game = start(balance=29, deal=TWO_PAIR)
    assert "This Ante leaves no Raise" in game.text
    game.press("l", "space")
    assert "A Raise costs 20, and the balance is only 19." in game.text
    assert "You cannot afford the Raise." in game.text
    game.press("r")
    assert (game.controller.table.turn, purse(game).balance) == (0, 19)

    game = start(balance=30, deal=TWO_PAIR)
    assert "no Raise" not in game.text
    game.press("space", "r")
    assert purse(game).balance == 80


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0", "The smallest Ante is 1."),
        ("-1", "The smallest Ante is 1."),
        ("−1", "The smallest Ante is 1."),
        ("2,501", "The largest Ante is 2,500."),
        ("abc", '"abc" is not a whole number.'),
        ("2001", "2,001 is more than the balance of 2,000."),
    ],
)
def test_a_bad_ante_is_refused_with_its_cause(start, typed, cause):
    game = start(balance=2000)
    type_ante(game, typed)
    assert cause in game.text
    assert (purse(game).ante, purse(game).balance) == (10, 2000)


@pytest.mark.parametrize(("typed", "balance"), [("1", 9999), (" 2,500 ", 7500)])
def test_the_smallest_and_largest_antes_work(start, typed, balance):
    game = start()
    type_ante(game, typed)
    game.press("space")
    assert purse(game).balance == balance


def test_a_kept_ante_above_the_balance_is_lowered(start):
    game = start(balance=34, deal=LOSS)
    game.press("space", "r")
    assert (purse(game).balance, purse(game).ante) == (4, 4)


@pytest.mark.parametrize("balance", [0, 1, 2])
def test_a_free_refill_leaves_the_other_currency_alone(start, balance):
    game = start(balance=balance)
    assert ("Deal, with no Raise" in game.text) == bool(
        balance
    ) and game.controller.dealer.expression is Expression.SORRY
    game.click("Free refill") if balance else game.press("space")
    assert (purse(game).balance, purse(game, Currency.DIAMONDS).balance) == (balance + 10_000, 1000)
    assert "refill" not in game.text


def test_undo_cannot_bring_back_an_ante_that_the_balance_does_not_cover(start):
    game = start(balance=0)
    game.press("delete", "backspace")
    assert (game.toast, purse(game).ante) == ("10 is more than the balance of 0.", 0)


def test_three_chips_are_enough_to_play_on(start):
    assert "refill" not in start(balance=3).text


def test_leaving_mid_hand_asks_first_and_dodges_nothing(start):
    game = start(balance=100, deal=LOSS)
    game.press("space", "escape")
    assert "Leave the table?" in game.text
    game.press("return")
    assert game.on(TableScene).controller.table.turn == 0
    game.click("Menu", "Fold and leave")
    assert game.on(TitleScene) and purse(game).balance == 90


def test_leaving_during_the_reveal_drops_no_win(start):
    game = start(balance=100, deal=TWO_PAIR, speed="normal")
    press(game, "space")
    game.press("r", "escape", "escape")
    assert game.on(TitleScene) and purse(game).balance == 150
    assert game.context.profile.ledgers[Currency.GOLD].running.net == 50


def test_balances_cannot_be_reset_mid_hand(start):
    game = start(balance=100, deal=LOSS)
    game.press("space", "s")
    game.click("Reset balances")
    assert game.toast == "Finish this hand first."
    game.press("escape", "r", "s")
    game.click("Reset balances", "Reset")
    assert purse(game).balance == 100


@pytest.mark.parametrize("presses", [(), ("space",), ("space", "escape"), ("space", "r"), ("a",)])
def test_closing_the_window_always_quits_at_once(start, presses):
    game = start(deal=ROYAL, speed="slow")
    for key in presses:
        game.settle()
        game.press(key)
    game.step(pygame.Event(pygame.QUIT))
    assert not game.stage.running


def test_a_resize_during_a_celebration_is_immediate(start):
    game = start(deal=ROYAL, speed="normal")
    press(game, "space")
    game.press("r")
    game.wait(3)
    game.resize((800, 600))
    assert game.controller.board.showers and game.frame.viewport.size == (800, 600)


def test_a_dragged_window_is_crisp_again_once_it_rests(start):
    game = start()
    for width in (700, 720, 740):
        game.resize((width, 400))
    game.wait(0.3)
    assert game.frame.viewport.size == (740, 400)


@pytest.mark.parametrize("learning", [(), ("--learning",)])
def test_nothing_gives_the_result_away_before_the_last_card_turns(start, learning):
    def frames(last):
        game = start("table", *learning, balance=35, deal=f"9s 9h Kd 7c 3s / Qd 8c 5h 2s {last}", speed="normal")
        press(game, "space")
        game.press("r")
        shown = []
        while game.controller.board.dealer.cards[-1].turn < 0.5:
            shown.append(hash(game.pixels()))
            game.step(dt=1 / 60)
        return shown

    losing = frames("Qc")
    assert len(losing) > 40
    assert losing == frames("2d") == frames("Jd")


def test_hole_cards_never_reach_the_pixels_or_the_file_after_a_fold(start, tmp_path):
    def everything(hole):
        path = tmp_path / hole
        game, shown = start("table", "--learning", deal=f"As Kh Jd 8c 3s / 8d {hole}", speed="normal", history=path), []
        game.context.figures.whole_game(casino())
        game.settle()
        for key in ("space", "f", "v"):
            game.press(key)
            shown += [hash(game.pixels()) for _ in game.frames(0.05)]
            game.settle()
            shown.append(hash(game.pixels()))
        return shown, path.read_text()

    assert everything("8h 8s Ad Ah") == everything("Qc 9h 4s 2d")


@pytest.mark.parametrize("decision", ["r", "f"])
@pytest.mark.parametrize("deal", SHOWDOWNS.values(), ids=list(SHOWDOWNS))
def test_skipped_equals_watched(start, deal, decision):
    def ending(finish):
        game, shown = start(deal=deal, speed="normal"), []
        # The scenery and a trophy's banner keep real time.
        game.controller.ambient.advance = game.context.profile.award = lambda *_: None
        for key in ("space", decision):
            game.press(key)
            finish(game)
            shown.append((game.text, hash(game.pixels()), purse(game).balance))
        return shown

    assert ending(lambda game: game.settle()) == ending(lambda game: game.press("z"))


def test_skipped_sounds_stay_silent(start, monkeypatch):
    game, heard = start(deal=ROYAL, speed="normal"), []
    monkeypatch.setattr(game.stage.audio, "play", heard.append)
    game.press("space", "z", "r", "z")
    assert heard == ["shuffle", "medal"]


def test_the_pace_at_normal_speed(start):
    """In game time, which the frame rate cannot change."""
    game = start(deal="3s Kd 9h 7c 9s / 2s 8c 5h Qd Qc", speed="normal")
    game.press("space")
    assert max(game.frames()) <= 1.2
    game.press("r")
    assert next(seconds for seconds in game.frames() if "beats" in game.text) <= 1.5


@pytest.mark.parametrize(("shown", "hangs"), [("Kd Kc 9h 7s", False), ("Qd 8c 5h 2s", True)])
def test_the_breath_comes_only_while_the_result_hangs_on_the_last_card(shown, hangs):
    assert hangs_on_last_card(casino(), [parse_hand("As Ks Qs Js Ts")], parse_hand(f"{shown} 3c")[:4]) is hangs


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("win", ["\n+50", "Two Pair beats a Pair of Kings", "+10 · 1:1", "+40 · 2:1", "RAISE 20", "Qualifies"]),
        ("kicker", ["the Seven kicker beats the Five"]),
        (
            "lose",
            ["−30", "Eights and Sevens beats Sevens and Threes", "−10\n−20"],
        ),
        ("tie", ["Push", "returned\nreturned"]),
        ("unqualified", ["+10 · 1:1", "Straight Flush would pay 50:1", "returned", "Doesn't qualify"]),
    ],
)
def test_the_result_says_who_won_and_why(start, name, phrases):
    game = start(deal=SHOWDOWNS[name])
    game.press("space", "r")
    assert [phrase for phrase in [*phrases, "Set-up hand"] if phrase not in game.text] == []


def test_a_whole_visit_by_mouse(start):
    game, antes = start(None, deal=[TWO_PAIR, LOSS]), []
    game.click("Play", "Ante controls")
    for control in ("Chip 25", "Chip 100", "Undo", "×2", "½", "+", "−", "Max", "Clear", "Chip 5", "Chip 5"):
        game.click(control)
        antes.append(purse(game).ante)
    assert antes == [35, 135, 35, 70, 35, 40, 35, 2500, 0, 5, 10]
    game.click("Chip 1", button=pygame.BUTTON_RIGHT)
    game.wheel(-1)
    assert purse(game).ante == 8
    game.click("Type", "2", "0", "OK", "Deal")
    assert "Diamonds" not in game.text
    game.click("Rules", "‹ Back", keys.RAISE, "Diamonds", "Deal", keys.FOLD)
    assert [(p.balance, p.ante) for p in (purse(game), purse(game, Currency.DIAMONDS))] == [(10_100, 20), (990, 10)]
    game.click("Settings", "Slow", "Four-colour deck", "Music volume", "‹ Back", "Menu", "Quit")
    preferences = game.context.preferences
    assert (preferences.speed, preferences.four_colour, preferences.music_volume < 60) == ("slow", True, True)
    assert not game.stage.running


def test_a_whole_visit_by_keys(start):
    game, antes = start(None, deal=[TWO_PAIR, LOSS]), []
    for key in ("return", "3", "4", "backspace", "d", "/", "up", "down", "x", "delete", "space", "2"):
        game.press(key)
        antes.append(purse(game).ante)
    assert antes == [10, 35, 135, 35, 70, 35, 40, 35, 2500, 0, 0, 5]
    game.press("a", "2", "0", "return", "space", "f1", "escape", "right", "return", "c", "space", "f")
    assert [(p.balance, p.ante) for p in (purse(game), purse(game, Currency.DIAMONDS))] == [(10_100, 20), (990, 10)]
    game.press("m", "f11", "s", "down", "left")
    game.key_in("Reduced motion")
    chosen = game.context.preferences
    assert (chosen.muted, chosen.fullscreen, chosen.effects_volume, chosen.reduced_motion) == (True, True, 90, True)
    game.press("escape", "escape")
    game.key_in("Quit")
    assert not game.stage.running


def test_reduced_motion_drops_shakes_and_particles(start):
    game = start("table", "--reduced-motion", deal=ROYAL, speed="normal")
    press(game, "space")
    game.press("r")
    assert {(len(game.controller.board.showers), game.controller.board.shake) for _ in game.frames(0.05)} == {(0, 0)}


def test_the_rules_scroll_and_leave_the_hand_alone(start):
    game = start(deal=CLOSE_CALL)
    game.press("space")
    before, read = game.text, ""
    press(game, "h")
    while game.on(RulesScene).scroll < game.on(RulesScene).reach:
        read += game.text
        game.press("page down")
    wanted = (
        "2× Ante",
        "100:1",
        "56.3% of hands",
        "1 in 649,740",
        "keeps 5.22%",
        "2.56% of all",
        "5.470%",
        "1 to 2,500",
    )
    assert [phrase for phrase in wanted if phrase not in read] == []
    game.press("escape")
    assert game.text == before


def test_learning_mode_shows_the_exact_odds_and_then_a_small_review(start):
    game = start(deal=CLOSE_CALL)
    game.press("space", "l")
    assert [
        figure
        for figure in ("52.23%\nYou win", "49.87%", "2.37%", "0.05%", "47.72%", "−10.0", "−8.6", "Raise · best")
        if figure not in game.text
    ] == []
    press(game, "f")
    assert "Luck and skill" in game.text and "A mistake" in game.text and "−1.4" in game.text


def test_a_seed_repeats_the_shuffles_and_no_seed_does_not(start):
    def first_hand():
        game = start()
        game.press("space")
        return game.controller.table.view(0).spot

    assert first_hand() == first_hand()
    assert Chance(None).shoe.deal(1) != Chance(None).shoe.deal(1)
