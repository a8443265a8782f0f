"""A home game with phones, through the real app and real sockets."""

import json
import re
import socket

import pytest

from game.engine.cards import DECK
from game.phones.addresses import parse_address
from game.phones.view import cards_aloud
from game.scenes.home.set_up import Id
from tools import phone as phone_tool
from tools.driver import press
from tools.phone import Phone
from tools.virtual_pad import VirtualPad

HANDS = ["Qh Qs Jd Jc 4s", "8s 6h 5d 3c 2c", "3s 3h 9d 7c 5s", "Kd Kc 9h 7s 2d"]
THREE = " / ".join(HANDS)


def tap(label, *phones):
    for phone in phones:
        phone.tap(label)


def codes(cards):
    return {card["code"] for card in cards if card}


def balances(game):
    return [seat.purse.balance for seat in game.controller.table.seats]


def test_a_round_with_nobody_at_the_screen(evening, tmp_path):
    game, ana, ben, cy = evening("Ana", "Ben", "Cy", deal=THREE, history=tmp_path / "h")
    ana.tap("Add 25", "Add 5", "Bet 40")
    assert (
        ana.view["line"] == "Waiting for Ben, Cy." and "Waiting for Ben, Cy." in game.text and "✓ Bet 40" in game.text
    )
    tap("Bet 10", ben, cy)
    view = ana.view
    assert (codes(view["hand"]), codes(view["dealer"])) == (set(HANDS[0].split()), {"Kd"})
    assert (view["hand_name"], view["balance"], view["odds"]) == ("Two Pair, Queens and Jacks", "960", None)
    cy.tap("Stay in")
    ben.tap("Go out")
    assert game.text.count("✓ Decided") == 2 and "Waiting for Ana." in game.text and "Out" not in game.text
    assert (cy.view["title"], cy.view["balance"], balances(game)) == ("You are in for 20", "980", [960, 990, 990])
    ana.tap("Stay in")
    game.settle()
    assert [(phone.view["title"], phone.view["line"], phone.view["balance"]) for phone in (ana, ben, cy)] == [
        ("You win 240!", "Two Pair beats a Pair of Kings. The win includes a bonus of 160.", "1,240"),
        ("You are out", "The House collects your bet of 10.", "990"),
        ("You lose 20", "A Pair of Kings beats a Pair of Threes.", "980"),
    ]
    assert [json.loads(line)["net"] for line in (tmp_path / "h").read_text().splitlines()] == [240, -10, -20]
    assert game.controller.table.rounds == 1


@pytest.mark.parametrize(
    ("deal", "title", "line"),
    [
        ("2h 5h 7h 9h Jh / Qs 9d 7c 4s 2d", "You win 20!", "The dealer's Queen high does not qualify."),
        ("8s 8h Kd 7c 3s / 8d 8c Kh 7s 3d", "A tie", "Both have a Pair of Eights, equal card for card."),
    ],
)
def test_a_result_has_its_reason(evening, deal, title, line):
    _, ana = evening("Ana", deal=deal)
    ana.tap("Bet", "Stay in")
    assert (ana.view["title"], ana.view["line"]) == (title, line)


def test_decisions_are_announced_in_turn_and_no_phone_is_ahead_of_the_table(evening):
    game, *phones = evening("Ana", "Ben", "Cy", deal=THREE, speed="fast")
    tap("Bet", *phones)
    tap("Stay in", *reversed(phones))
    board, order = game.controller.board, []
    while not board.finished:
        game.step(dt=0.1)
        order += [number for number, seat in enumerate(board.seats) if seat.decision and number not in order]
        for phone, seat in zip(phones, board.seats, strict=True):
            view = phone.view
            assert (view["balance"] == "980" and "face_up" not in view) or seat.settlement
            assert codes(view["dealer"]) <= {"Kd", *(str(sprite.card) for sprite in board.dealer.cards)}
            assert seat.settlement or board.dealer.value or not any(sprite.card for sprite in seat.cards)
    assert order == [0, 1, 2]


def test_every_byte_sent_to_a_phone_holds_only_cards_that_it_may_see(evening, monkeypatch):
    heard, open_socket = {}, phone_tool.open_socket

    class Recording(socket.socket):
        def recv(self, size):
            heard[self.secret] = heard.get(self.secret, b"") + (data := super().recv(size))
            return data

    def recorded(host, code, secret, languages):
        (raw := Recording()).secret = secret
        raw.connect(parse_address(host))
        return open_socket(host, code, secret, languages, sock=raw)

    def told(phone):
        phone.read()
        sent = heard[phone.secret]
        return {str(card) for card in DECK if f'"{card}"'.encode() in sent or cards_aloud([card]).encode() in sent}

    monkeypatch.setattr(phone_tool, "open_socket", recorded)
    game, *phones = evening("Ana", "Ben", "Cy", deal=THREE)
    game.press("l")
    tap("Bet", *phones)
    late, nameless = Phone(game, "Di"), Phone(game)
    phones[0].tap("Stay in")
    phones[1].tap("Go out")
    phones[1].disconnect()
    phones[1].connect()
    assert [told(phone) for phone in phones] == [{*hand.split(), "Kd"} for hand in HANDS[:3]]
    phones[2].tap("Stay in")
    assert [told(phone) for phone in phones] == [{*hand.split(), *HANDS[3].split()} for hand in HANDS[:3]]
    assert told(late) == told(nameless) == set()
    assert not any(other.secret.encode() in heard[phones[0].secret] for other in phones[1:])


def test_what_a_phone_is_sent_and_the_table_shows_depend_on_no_hidden_card(evening):
    def before_the_showdown(deal):
        game, ana, ben, _ = evening("Ana", "Ben", "Cy", deal=deal)
        game.press("l", "space")
        tap("Stay in", ana, ben)
        ana.read()
        sent = [re.sub(r'"round_id": "\w+', "", message) for message in ana.received]
        return sent, game.text, game.description, game.pixels()

    other = f"{HANDS[0]} / As Ah Ad Ac Ks / Ts Th Td 2h 2s / Kd 8h 6d 4c 3d"
    assert before_the_showdown(THREE) == before_the_showdown(other)


def test_odds_reach_a_phone_only_if_the_host_allows_them(evening):
    game, ana = evening("Ana", deal="As Kh Qd 7c 3s / 5d 5c 9h 4s 2d", flags=["--learning"], clicks=["Casino"])
    ana.tap("Bet")
    assert ana.view["odds"] is None and "%" not in "".join(ana.received)
    game.click("Odds")
    # Of 163,185 holdings, 74,077 do not qualify, 4,986 lose and 84,122 win.
    assert ana.view["odds"]["line"] == "You win 48.45%, tie 0.00% and lose 51.55%."
    assert ana.view["odds"]["notes"] == ["best: −10.000 on average", "−10.009 on average"]
    assert "best" not in game.text


def test_a_person_at_the_screen_a_computer_and_a_phone_mix(evening):
    game, ana = evening("Ana", keep=2)
    ana.tap("Bet")
    assert ana.view["line"] == "The host will deal."
    game.press("space")
    assert not any(sprite.card for seat in game.controller.board.seats for sprite in seat.cards)
    game.press("p", "r", "p", "f")
    assert game.toast == "Ana decides on their phone." and game.controller.board.looking is None
    ana.tap("Stay in")
    assert game.controller.board.finished


def test_a_pad_keeps_its_seat_and_can_play_on_for_a_guest(evening):
    game, ana = evening("Ana", keep=2, clicks=["Person in seat 2"])
    pad = VirtualPad(game)
    try:
        pad.press("lt")
        ben = Phone(game, "Ben")
        assert "Pad 1 plays for Player 1." in game.description
        pad.press("rt", "lt", "north", "lt", "north", "start")
        game.click("Play on for Ana")
        assert ana.view["title"] == "You are in for 20" and ben.view["title"] == "Your move"
    finally:
        pad.unplug()


def test_a_phone_comes_back_to_its_seat_and_two_tabs_act_as_one(evening):
    game, ana, ben = evening("Ana", "Ben")
    tap("Bet", ana, ben)
    before = ana.view
    ana.disconnect()
    assert "Ana's phone is away" in game.text
    ana.connect()
    tab = Phone(game, secret=ana.secret)
    assert ana.view == tab.view == before and "away" not in game.text
    going_out = ana.command("Go out")
    tab.tap("Stay in")
    ana.send(**going_out)
    assert ana.view == tab.view and ana.view["title"] == "You are in for 20"


def test_a_double_tap_or_a_late_message_does_nothing(evening):
    game, ana, ben = evening("Ana", "Ben")
    sent = []
    for phone, label in ((ana, "Add 5"), (ana, "Bet"), (ben, "Bet"), (ana, "Stay in"), (ben, "Go out")):
        sent.append((phone, command := phone.command(label)))
        phone.send(**command)
        once = ana.view, ben.view, balances(game)
        phone.send(**command)
        assert (ana.view, ben.view, balances(game), phone.refusal) == (*once, "")
    for next_game in (False, True):
        if next_game:
            game.click("Leave", "Go out and leave", "Start")
        tap("Bet", ana, ben)
        before = ana.view, ben.view, balances(game)
        for phone, command in sent:
            phone.send(**command)
        assert (ana.view, ben.view, balances(game)) == before


@pytest.mark.parametrize("amount", [0, -5, 4, 101, 10**300])
def test_the_engine_judges_a_bet(evening, amount):
    game, ana = evening("Ana")
    ana.send(**ana.command("Bet") | {"amount": amount})
    assert ana.refusal == "The table cannot take that bet." and game.controller.table.rounds == 0


@pytest.mark.parametrize(
    "message",
    ["{", "[]", "null", "[" * 1000, b"\xff", '{"do": "win"}', '{"do": []}', '{"do": "bet", "seat": 1}']
    + [f'{{"do": "bet", "amount": {amount}}}' for amount in ("5.0", "true", '"5"', "NaN")],
)
def test_an_unreadable_message_is_told_so(evening, message):
    _, ana = evening("Ana")
    ana.send_raw(message)
    assert ana.refusal == "The table could not read that message."


def test_a_short_guest_is_warned_cannot_stay_in_and_buys_in_once(evening):
    game, ana = evening("Ana", chips="12")
    assert ana.view["buttons"][-1]["note"] == "leaves too little to stay in"
    ana.tap("Bet 10", "Stay in")
    assert ana.refusal == "You have too few chips to stay in." and ana.view["buttons"][1]["off"]
    ana.tap("Go out")
    assert [button["label"] for button in ana.view["buttons"]] == ["Sit out", "Buy in"]
    buy_in = ana.command("Buy in")
    ana.send(**buy_in)
    ana.send(**buy_in)
    assert (ana.view["balance"], balances(game)) == ("14", [14]) and "2 buy-ins" in game.text


def test_new_stakes_have_a_moved_bet_confirmed_again(evening):
    game, ana, ben = evening("Ana", "Ben")
    ana.tap("Bet 10")
    game.press("k", "5", "0", "return")
    ben.tap("Bet 50")
    assert game.controller.table.rounds == 0 and ana.view["title"] == "Place your bet"


def test_the_host_deals_plays_on_for_sits_out_and_removes_an_absent_guest(evening):
    game, ana, ben, cy = evening("Ana", "Ben", "Cy", deal=THREE, clicks=["Casino"])
    ana.disconnect()
    game.click("Deal", "Play on for Ana", "Play on for Ben", "Phones", "Remove Ana")
    assert game.toast == "Finish this hand first."
    cy.tap("Fold")
    assert game.controller.table.turn == 2
    game.click("Done", "Phones", "Sit Ben out", "Remove Ana", "Done")
    assert "Gone home" in game.text and "+50" in game.text and "Ana" not in game.text
    assert ben.view["title"] == "You are sitting out" and cy.view["line"] == "The House collects your bet of 10."
    cy.tap("Bet")
    assert game.controller.table.playing == [1] and "hand" not in ben.view
    new_phone = Phone(game, "ana")
    assert new_phone.view["line"] == "You will be seated for the next round."
    cy.tap("Fold")
    game.step()
    assert new_phone.view["balance"] == "1,050" and "Gone home" not in game.text


def test_the_last_seat_cannot_be_removed(evening):
    game, _ = evening("Ana")
    game.click("Ana", "Remove Ana")
    assert game.toast == "A table needs one seat at least."


def test_a_guest_joins_between_rounds_and_a_lone_players_cards_turn_secret(host, unhurried):
    game = host()
    game.click(*["+ Add a seat"] * 3, "Start", "Deal")
    ana = Phone(game, "Ana")
    press(game, "r")
    assert len(game.controller.table.seats) == 7 and ana.view["title"] == "Place your bet"
    assert game.controller.board.seats[0].cards[0].card and "Welcome, Ana!" in game.text
    game.press("space")
    assert not game.controller.board.seats[0].cards[0].card and len(ana.view["hand"]) == 5


def test_leaving_in_mid_round_honours_a_decision_and_the_phones_say_so(evening):
    game, ben, ana = evening("Ben", "Ana", deal=f"{HANDS[1]} / {HANDS[0]} / {HANDS[3]}")
    table = game.controller.table
    tap("Bet", ana, ben)
    ana.tap("Stay in")
    game.click("Leave", "Go out and leave")
    assert [seat.purse.balance for seat in table.seats] == [990, 1060]
    assert ana.view["title"] == "The host has closed the table"


def test_the_podium_reaches_the_phones_and_no_sixth_round_is_dealt(evening):
    game, ana, ben = evening("Ana", "Ben", deal=[f"{HANDS[0]} / {HANDS[1]} / {HANDS[3]}"] * 5, clicks=[(Id.ROUNDS, 5)])
    for _ in range(5):
        tap("Bet", ana, ben)
        tap("Stay in", ana, ben)
    for phone in (ana, ben):
        phone.send(do="ready", amount=10, round_id=phone.view["round_id"])
    assert ana.view["progress"] == "Round 5 of 5" and "buttons" not in ana.view
    game.click("Podium")
    assert [(phone.view["title"], phone.view["figure"]) for phone in (ana, ben)] == [
        ("You take the evening!", "+300"),
        ("Place 2 of 2", "−100"),
    ]
