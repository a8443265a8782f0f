"""The home game through the real app."""

import json

import pygame
import pytest

from game.engine.bankroll import Currency
from game.scenes.home import set_up
from game.scenes.home.set_up import HomeSetUp
from game.views import keys
from tools.driver import press
from tools.hands import SEVEN_HANDS

THREE = "Qh Qs Jd Jc 4s / 8s 6h 5d 3c 2c / 3s 3h 9d 7c 5s / Kd Kc 9h 7s 2d"


def three_people(start, use="click", deal=THREE, **flags):
    game = start("home", deal=deal, **flags)
    for label in ("Person in seat 2", "Person in seat 3", "Start"):
        getattr(game, use)(label)
    game.settle()
    return game


def fill(game, label, typed):
    game.click(label)
    game.press("backspace")
    game.type(typed)


def test_enter_starts_one_person_and_three_computers(start):
    game = start("home")
    assert "favour the players, by 83.07%" in game.text and "staying in is always right" in game.text
    game.press("return", "space")
    assert (len(game.controller.table.seats), game.controller.session.people) == (4, [0])
    assert [[sprite.turn for sprite in seat.cards] for seat in game.controller.board.seats] == [[1] * 5] + [[0] * 5] * 3


@pytest.mark.parametrize(
    ("option", "edge"), [("A pair", "87.46%"), ("Bonus off", "38.22%"), ("Casino", "House keeps 5.22%")]
)
def test_the_set_up_shows_the_exact_edge_of_the_chosen_rules(start, option, edge):
    game = start("home")
    game.click(option)
    game.settle()
    assert edge in game.text


@pytest.mark.parametrize(
    ("label", "typed", "problem"),
    [
        ("Name of seat 1", " ", "This seat needs a name."),
        ("Name of seat 1", "MARISOL", "Another seat has this name."),
        ("Name of seat 1", "\u0378", "No font on this computer"),
        ("Name of seat 1", "Bartholomew", "The limit is 10 characters."),
        ("Table minimum", "500", "The minimum, 500, is above the maximum, 100."),
        ("Starting chips", "4", "must cover the minimum"),
        ("Starting chips", "lots", "not a whole number"),
    ],
)
def test_set_up_problems_are_explained_in_place(start, label, typed, problem):
    game = start("home")
    fill(game, label, typed)
    assert problem in game.text
    game.click("Start")
    assert game.on(HomeSetUp)


def test_names_take_accents_and_show_a_counter(start):
    game = start("home")
    fill(game, "Name of seat 1", "Zoe\u0308")
    assert "3/10" in game.text
    game.click("Start")
    assert game.controller.table.seats[0].name == "Zoë"


def test_there_are_one_to_seven_seats(start):
    game = start("home")
    game.click(*["+ Add a seat"] * 3)
    assert "Add a seat" not in game.text
    game.click(*["Remove seat 1"] * 7, "Start", "Deal")
    assert (len(game.controller.table.seats), game.controller.board.finished) == (1, True)


@pytest.mark.parametrize("by", ["mouse", "keys"])
def test_a_three_person_round(start, tmp_path, by):
    game = three_people(start, "click" if by == "mouse" else "key_in", history=tmp_path / "h")
    if by == "mouse":
        game.click("Seat 2", "Chip 5", "Deal", "Peek", keys.RAISE, "Peek", keys.FOLD, "Peek", keys.RAISE)
    else:
        game.press("n", "2", "space", "p", "r", "p", "f", "p", "r")
    lines = [json.loads(line) for line in (tmp_path / "h").read_text().splitlines()]
    assert [(line["seat"], line["net"], line["balance"]) for line in lines] == [
        (1, 60, 1060),
        (2, -15, 985),
        (3, -20, 980),
    ]
    assert {(line["mode"], line["rules"], line["currency"]) for line in lines} == {("home", "home", "chips")}
    assert "+30\n1:1 + 2:1\n+30\n1:1 + 2:1" in game.text and "−25\nHouse" in game.text
    assert [seat.purse.ante for seat in game.controller.table.seats] == [10, 15, 10]
    assert [game.context.profile.purses[kind].balance for kind in (Currency.GOLD, Currency.DIAMONDS)] == [10_000, 1000]


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_double_press_cannot_decide_for_the_next_person(start, speed):
    game = three_people(start, speed=speed)
    press(game, "space", "p")
    game.press("r", "r", "r", "f", "return", "space")
    assert (game.controller.table.turn, game.controller.board.looking) == (1, None)
    assert "Player 2's turn" in game.text


def test_a_late_press_neither_opens_nor_decides_the_next_persons_hand(start):
    game = three_people(start, speed="normal")
    press(game, "space", "p")
    game.click(keys.FOLD)
    game.deliberate = False
    game.wait(0.5)
    press(game, "p")
    game.deliberate = True
    assert game.controller.board.looking is None
    press(game, "p", "return")
    assert (game.controller.board.looking, game.controller.table.turn) == (1, 1)


def test_esc_in_a_name_keeps_the_set_up(start):
    game = start("home")
    fill(game, "Name of seat 1", "Ana")
    game.press("escape")
    assert game.on(HomeSetUp) and "Ana" in game.text


def test_no_seats_cards_reach_anothers_pixels_and_a_hand_that_went_out_is_never_shown(start):
    def seen_by_the_others(second):
        game = three_people(start, deal=THREE.replace("8s 6h 5d 3c 2c", second), speed="fast")
        shown = []
        for key, private in (("l", 0), ("space", 0), ("p", 0), ("r", 0), ("p", 1), ("f", 1), ("p", 0), ("r", 0)):
            game.press(key)
            frames = [hash(game.pixels()) for _ in game.frames(0.04)]
            shown += frames[-1:] if key == "f" else [] if private else frames
        return shown

    assert seen_by_the_others("8s 6h 5d 3c 2c") == seen_by_the_others("As Ah Ad Ac Ks")


def test_learning_mode_is_for_the_seat_that_is_looking_and_closes_with_the_hand(start):
    game = three_people(start)
    game.press("l", "space")
    assert "Exact odds" not in game.text
    game.press("p")
    assert "Two Pair" in game.text and "Stay in · best" in game.text
    game.step(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert "Exact odds" not in game.text and game.controller.board.seats[0].cards[0].card is None


def test_new_stakes_bring_bets_inside_them(start):
    game = start("home")
    game.press("return", "k", "2", "0", "tab", "3", "0", "return")
    assert [seat.purse.ante for seat in game.controller.table.seats] == [20, 30, 30, 30]


def test_a_short_seat_is_warned_then_buys_in_or_sits_out(start):
    game = start("home", deal=THREE)
    fill(game, "Starting chips", "12")
    game.click("Person in seat 2", "Start")
    assert "too little left for the Double-up" in game.text
    game.press("space", "p", "r")
    assert game.controller.table.turn == 0
    game.press("f", "p", "f", "space")
    assert "cannot cover the minimum" in game.text and game.controller.table.rounds == 1
    game.press("b", "o", "space")
    assert game.controller.table.playing == [0, 2] and game.controller.table.rounds == 2
    assert "2 buy-ins" in game.text and "Sitting out" in game.text


def test_standings_sum_to_zero_in_every_frame_and_computers_are_quick(start):
    game = start("home", deal=SEVEN_HANDS, speed="normal")
    press(game, "return", "space")
    game.press("r")
    board, revealed_at = game.controller.board, None
    for seconds in game.frames(0.05):
        assert sum(seat.profit for seat in board.seats) + board.house_profit == 0
        revealed_at = revealed_at or (board.turn is None and seconds)
    assert revealed_at < 3.2
    assert board.house_profit == game.controller.table.house_profit != 0


def test_casino_payouts_get_a_home_page_that_describes_them(start):
    game = start("home")
    game.click("Casino", "Start", "Rules")
    assert "stays in by adding 2× the first bet" in game.text and "never shown" not in game.text


@pytest.mark.parametrize(
    ("payouts", "why"), [("Bonus on", "A Flush would earn a bonus of 5:1"), ("Bonus off", "so both bets win")]
)
def test_a_big_hand_against_no_qualifier_is_told_what_it_really_missed(start, payouts, why):
    game = start("home", deal="2h 5h 7h 9h Jh / Qs 9d 7c 4s 2d")
    game.click(payouts, "Start", "Deal", keys.RAISE)
    assert why in game.text


@pytest.mark.parametrize("away", [pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.KEYDOWN, key=pygame.K_h)])
def test_looking_away_closes_a_hand_that_is_still_opening(start, away):
    game = three_people(start, speed="normal")
    press(game, "space")
    game.press("p")
    game.step(away)
    game.settle()
    assert [sprite.card for sprite in game.controller.board.seats[0].cards] == [None] * 5


def test_enter_still_starts_after_a_click(start):
    game = start("home")
    game.click("Remove seat 2")
    game.press("return")
    assert len(game.controller.table.seats) == 3


def test_arrows_move_into_a_selected_name(start):
    game = start("home")
    game.click("Name of seat 1")
    game.press("right", "left", "backspace")
    assert "Player1" in game.text


def test_the_rules_open_on_the_home_page(start):
    game = start("home")
    press(game, "return", "h", "2")
    assert "What if everyone goes out?" in game.text and "1× Bet" in game.text


def test_stakes_up_and_down_again_leave_bets_and_buy_ins_as_they_were(start):
    game = start("home")
    game.click("Start")
    table = game.controller.table
    before = [(seat.purse.ante, seat.purse.balance, seat.purse.refills) for seat in table.seats]
    for stakes in ((1000, 1000), (5, 1000)):
        game.controller.session.set_stakes(*stakes)
    assert [(seat.purse.ante, seat.purse.balance, seat.purse.refills) for seat in table.seats] == before


def test_a_computer_buys_in_at_the_deal_for_a_minimum_bet_and_its_double_up(start):
    game = start("home")
    game.click("Start")
    game.controller.session.set_stakes(1000, 1000)
    game.press("space")
    assert [(seat.purse.given, seat.purse.refills) for seat in game.controller.table.seats] == [(1000, 0)] + [
        (3000, 1)
    ] * 3


def test_the_set_up_is_as_it_was_left(start):
    game = start("home")
    fill(game, "Name of seat 1", "Ana")
    fill(game, "Table maximum", "2k")
    game.click("Remove seat 2", "A pair", "Casino")
    game.settle()
    left = game.text
    game.click("‹ Back", "Home game")
    game.settle()
    assert game.text == left and "Ana" in left and "Marisol" not in left


@pytest.mark.parametrize(
    ("payouts", "ruling"),
    [
        ("Bonus on", "No bonus: each bet pays 1:1"),
        ("Bonus off", "Each bet pays 1:1"),
        ("Casino", "The first bet pays 1:1; the second is returned"),
    ],
)
def test_the_rulings_follow_the_payouts(start, payouts, ruling):
    game = start("home")
    game.click(payouts)
    press(game, "h", "2")
    assert ruling in game.text and ("bonus multiply" in game.text) == (payouts == "Bonus on")


def test_an_evening_of_five_rounds_ends_on_the_podium(start):
    game = start("home")
    game.click((set_up.Id.ROUNDS, 5), "Start")
    game.press(*("space", "r") * 5)
    seats = game.controller.table.seats
    best = max(seats, key=lambda seat: seat.purse.profit)
    assert "Round 5 of 5" in game.text and "Deal" not in game.text
    game.press("space")
    game.settle()
    assert f"{best.name} takes the evening!" in game.description and f"+{best.purse.profit}" in game.text
    game.press("return")
    assert game.on(HomeSetUp)


def test_after_the_last_round_only_the_podium_is_offered(start):
    game = start("home", deal=[THREE] * 5)
    game.click((set_up.Id.ROUNDS, 5), "Start")
    game.press(*("space", "r") * 5, "3", "k", "o")
    game.wheel(1)
    seat = game.controller.table.seats[0]
    assert (seat.purse.ante, seat.sitting_out) == (10, False)
    assert "Player 1 wins 60" in game.text and "Podium" in game.text and "Stakes" not in game.text


def test_computer_players_say_a_line_and_react_only_to_what_all_can_see(start):
    def before_the_showdown(hand):
        game = start("home", deal=f"Qh Qs Jd Jc 4s / {hand} / Kd Kc 9h 7s 2d", speed="fast")
        press(game, "return", "space")
        game.press("r")
        while game.controller.board.seats[1].decision is None:
            game.step(dt=0.05)
        return game.text, game.controller.board.seats[1].face

    assert before_the_showdown("As Ah Ad Ac Ks") == before_the_showdown("8s 6h 5d 3c 2c")
    assert "“The odds say in.”" in before_the_showdown("As Ah Ad Ac Ks")[0]
