"""The table as a scene: what is on show when, betting by hand, the dealer, and the tiers of celebration."""

import pygame
import pytest

from game.art.dealer import Expression
from game.engine.cards import spell
from game.engine.hands import Category
from game.engine.rules import SideBets
from game.engine.settlement import BetKind
from game.scenes.table import betting
from game.scenes.table.layout import SOLO, chip_rack, deal_button, ring
from game.scenes.table.pays import paying_hand
from game.ui.canvas import Viewport
from game.views import keys
from tools.driver import press
from tools.hands import CLOSE_CALL, FULL_HOUSE, ROYAL, SHOWDOWNS, TWO_PAIR

SIDE_BETS = ("--jackpot", "100k", "--five-plus-one", "5")
CORNER = {"Learning", "Rules", "Settings", "Menu"}


def on_show(game):
    return {widget.name for widget in game.stage.top.widgets() if widget.rect} - CORNER


def purse(game):
    return game.controller.table.seats[0].purse


def drag(game, source, target):
    start = game.hover(source)
    game.step(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
    game.step(pygame.Event(pygame.MOUSEBUTTONUP, pos=game.hover(target), button=1))


@pytest.mark.parametrize(
    ("seed", "rounds"),
    [
        (1, ["Qc 5c Jh Qd Kd / 2d As Tc Js Ac", "4d 7d 2h Ad 3h / 4c 2s 5d 6d 6s"]),
        (7, ["7d Jh 8s Ts 4d / 2d Qd 7c 9c Ac", "5h Qc Kc 4h 7d / 3c 5c 8h 2d 4d"]),
        (-3, ["Td Js Qs Kh 6h / Ad 2c 8s 3h 2d", "Qc 9s 7h Qd As / 4c Ah 5c 2h 3s"]),
    ],
)
def test_a_seed_deals_what_it_dealt_in_the_first_release(start, seed, rounds):
    game = start(seed=seed)
    game.press("space", "r", "space", "r")
    played = (entry.record for entry in game.context.profile.ledgers[game.controller.currency].entries)
    assert [f"{spell(hand.view.spot.hand)} / {spell(hand.dealer)}" for hand in played] == rounds


def test_only_what_can_be_used_is_on_show(start):
    game = start(deal=TWO_PAIR, speed="normal")
    assert {"Deal", "Tables", "Chip 5", "Ante spot", "Diamonds"} <= on_show(game) and not {
        "Fold",
        "Max",
        "Undo",
    } & on_show(game)
    game.press("space")
    assert on_show(game) == set()
    game.settle()
    assert on_show(game) == {"Fold", "Raise 20"}


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (2560, 1080)], ids=str)
@pytest.mark.parametrize("layout", [SOLO, ring(7)], ids=["solo", "home"])
def test_fold_raise_deal_and_the_chips_never_share_a_place(layout, size):
    rects = [
        pygame.FRect(layout.fold),
        pygame.FRect(layout.raise_),
        deal_button(Viewport(size)),
        chip_rack(Viewport(size)),
    ]
    assert [rect.collidelistall(rects) for rect in rects] == [[0], [1], [2], [3]]


def test_keys_are_shown_to_a_newcomer_then_only_for_the_keyboard_or_on_hover(start):
    game = start()
    for hands in range(4):
        game.hover((640, 560))
        assert ("Space" in game.text) == (hands < 3)
        game.click("Deal", keys.FOLD)
    game.hover("Deal")
    assert "Space" in game.text and "Esc" not in game.text
    game.press("tab")
    assert "Esc" in game.text


def test_a_spot_takes_the_last_chip_used_and_a_dragged_chip_lands_only_on_a_spot(start):
    game, antes = start(), []
    for act in (
        lambda: game.click("Ante spot"),
        lambda: drag(game, "Chip 100", "Ante spot"),
        lambda: drag(game, "Chip 25", (640, 600)),
        lambda: game.click("Ante spot"),
        lambda: game.click("Ante spot", button=pygame.BUTTON_RIGHT),
    ):
        act()
        antes.append(purse(game).ante)
    assert antes == [15, 115, 115, 215, 115] and "ANTE 115" in game.text


def test_the_drawer_opens_from_the_tag_and_esc_or_a_deal_shuts_it(start):
    game = start()
    game.click("Ante controls")
    assert {"Max", "Undo", "Type"} <= on_show(game)
    game.press("escape")
    assert "Max" not in on_show(game) and str(game.stage.top.title) == "Caribbean Stud" and len(game.stage.scenes) == 2
    game.click("Ante controls", "Deal", keys.FOLD)
    assert "Max" not in on_show(game)


def test_side_bets_by_keys_and_by_mouse_and_undo_takes_each_back(start):
    game, placed = start("table", *SIDE_BETS), []
    for act in (
        lambda: game.press("j"),
        lambda: game.press("y", "3"),
        lambda: game.press("y", "1"),
        lambda: drag(game, "Chip 500", (betting.Id.SPOT, BetKind.JACKPOT)),
        lambda: game.click((betting.Id.SPOT, BetKind.FIVE_PLUS_ONE)),
        lambda: game.press(*["backspace"] * 5),
    ):
        act()
        placed.append((purse(game).ante, *purse(game).side_bets[:2]))
    assert placed == [(10, False, 5), (10, False, 30), (11, False, 30), (11, True, 30), (11, True, 31), (10, True, 5)]


def test_a_side_bet_that_leaves_no_raise_gets_the_warning(start):
    game = start("table", *SIDE_BETS, balance=35)
    assert "These bets leave no Raise: it would cost 20, and you would have 19." in game.text
    game.press("j")
    assert "no Raise" not in game.text and purse(game).side_bets == SideBets(False, 5)


def test_results_leave_the_spots_when_a_bet_changes(start):
    game = start(deal=TWO_PAIR)
    game.press("space", "r")
    assert "+40 · 2:1" in game.text
    game.press("up")
    assert "+40 · 2:1" not in game.text and "Two Pair beats" in game.text


@pytest.mark.parametrize(
    ("deal", "decision", "deciding", "after"),
    [
        (TWO_PAIR, "r", Category.TWO_PAIR, (Category.TWO_PAIR, True)),
        (TWO_PAIR, "f", Category.TWO_PAIR, (None, False)),
        (SHOWDOWNS["lose"], "r", Category.TWO_PAIR, (None, False)),
        (CLOSE_CALL, "r", Category.HIGH_CARD, (None, False)),
        ("As Qh Jd 8c 3s / 8d Qc 9h 4s 2d", "r", None, (None, False)),
    ],
)
def test_a_pay_row_lights_only_when_it_can_pay_or_has_paid(start, deal, decision, deciding, after):
    game = start(deal=deal)
    game.press("space")
    assert paying_hand(game.controller) == (deciding, False)
    game.press(decision)
    assert paying_hand(game.controller) == after


@pytest.mark.parametrize(
    ("deal", "flags", "sound", "shown"),
    [
        (SHOWDOWNS["kicker"], (), "win-small", None),
        (TWO_PAIR, (), "win-medium", None),
        (FULL_HOUSE, (), "win-big", "FULL HOUSE"),
        ("6s 6h 6d 6c 2s / Ad As Kc Qh 3d", (), "win-huge", "Four of a Kind: 1 hand in 4,165"),
        (ROYAL, (), "win-royal", "Royal Flush: 1 hand in 649,740"),
        ("Kh 9h 7h 4h 2h / Qd Js 8c 6d 4d", SIDE_BETS, "win-huge", "JACKPOT!"),
        (SHOWDOWNS["unqualified"], (), "honour", None),
        ("6s 6h 6d 9c 2s / Ad As Ac Qh 3d", ("--five-plus-one", "1"), "loss", None),
    ],
)
def test_each_tier_has_its_sound_and_any_press_ends_it(start, monkeypatch, deal, flags, sound, shown):
    game, heard = start("table", *flags, deal=deal, speed="fast"), []
    press(game, "space")
    monkeypatch.setattr(game.stage.audio, "play", heard.append)
    game.press("r")
    text, fuss = "", False
    for _ in range(20):
        game.step(dt=0.1)
        text, fuss = text + game.text, fuss or bool(game.controller.board.banner or game.controller.board.spectacle)
    assert [name for name in heard if name.startswith(("win", "honour", "loss"))] == [sound]
    assert (fuss, (shown or "") in text) == (shown is not None, True)
    game.press("q")
    assert (game.controller.board.spectacle, game.controller.board.showers, game.controller.table.rounds) == (
        None,
        [],
        1,
    )


def test_a_big_hand_is_a_moment_as_it_lands(start):
    game = start(deal=FULL_HOUSE)
    game.press("space")
    assert game.controller.dealer.expression is Expression.WOW and all(
        card.glow for card in game.controller.board.seats[0].cards
    )


def test_the_dealer_varies_his_lines(start):
    game, lines = start(deal=[CLOSE_CALL] * 6), []
    for _ in range(6):
        game.press("space")
        lines.append(game.controller.dealer.line)
        game.press("f")
    assert len(set(lines)) == 6


def test_a_capped_win_says_so(start):
    game = start("table", "--max-payout", "500", deal=ROYAL)
    game.press("space", "r")
    assert "+500 · capped" in game.text and "\n+510" in game.text


def test_reading_your_own_cards_leaves_them_unsorted_and_unnamed_until_you_decide(start):
    game = start("table", "--read-own-cards", deal="4s Jd Qh Jc Qs / Kd Kc 9h 7s 2d")
    game.press("space", "i")
    assert spell(card.card for card in game.controller.board.seats[0].cards) == "4s Jd Qh Jc Qs"
    assert "Queens" not in game.text and paying_hand(game.controller) == (None, False)
    game.press("r")
    assert "Two Pair, Queens and Jacks" in game.text


def test_i_says_what_is_on_the_table_and_no_more(start):
    game = start(deal=TWO_PAIR)
    game.press("space", "i")
    assert "You hold Q♠ Q♥ J♦ J♣ 4♠, Two Pair, Queens and Jacks. The dealer shows K♦. Balance 9,990" in game.toast
    assert "K♣" not in game.description and "Fold, key F; Raise 20, key R" in game.description
    game.press("r", "i")
    assert "You win 50: Ante of 10 wins 10 at 1:1; Raise of 20 wins 40 at 2:1." in game.toast


def test_a_card_lifts_under_the_pointer(start):
    game = start(deal=TWO_PAIR)
    game.press("space")
    game.hover(SOLO.seats[0].cards.places[1])
    assert [card.hover > 0 for card in game.controller.board.seats[0].cards] == [False, True, False, False, False]
