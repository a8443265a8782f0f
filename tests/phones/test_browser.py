"""The page in real Chromium, at a phone's size. CI on Linux requires these; elsewhere they skip without the browser."""

import os
import socket
import sys
from importlib.util import find_spec

import pytest

from game.scenes.home.set_up import Id
from tests.phones.browser import CHROMIUM, FLAGS, LARGE, SMALL, USUAL, BrowserPhone

REQUIRED = os.environ.get("CI") and sys.platform == "linux"
pytestmark = [
    pytest.mark.skipif(
        not (REQUIRED or (CHROMIUM and find_spec("playwright"))),
        reason='the phones\' page needs Chromium, and pip install -e ".[browser]"',
    ),
    pytest.mark.xdist_group("browser"),
]
THREE = "Qh Qs Jd Jc 4s / Ts 6h 5d 3c 2c / 3s 3h 9d 7c 5s / Kd Kc 9h 7s 2d"
ONE = "Qh Qs Jd Jc 4s / Kd Kc 9h 7s 2d"


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    assert CHROMIUM, "Chromium is not installed"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)


@pytest.fixture
def browser(chromium):
    yield chromium
    for context in chromium.contexts:
        context.close()


@pytest.fixture
def seated(host, browser):
    """One guest alone at a table."""

    def seated(name="Ana", size=USUAL, deal=ONE, amounts=()):
        game = host(deal=deal)
        phone = BrowserPhone(browser, game, size).join(name)
        game.click(*["Remove seat 1"] * 4, "House rules")
        for label, typed in amounts:
            game.click(label)
            game.type(typed)
        game.click("Start")
        return game, phone

    return seated


def test_three_guests_play_an_evening_to_the_podium_with_a_reload_in_mid_hand(host, browser):
    game = host(deal=[THREE] * 5)
    sizes = {"Ana": SMALL, "Ben": USUAL, "Cy": LARGE}
    ana, ben, cy = phones = [BrowserPhone(browser, game, size).join(name) for name, size in sizes.items()]
    game.click(*["Remove seat 1"] * 3, "House rules", (Id.ROUNDS, 5), "Start")
    ana.tap("Add 5")
    for number in range(1, 6):
        for phone, bet in zip(phones, (15, 10, 10), strict=True):
            phone.tap(f"Bet {bet}")
        ben.sees("Your move")
        if number == 2:
            ben.page.reload()
            ben.tap("Your cards")
            assert (ben.cards(), ben.cards("#dealer")) == (["10s", "6h", "5d", "3c", "2c"], ["Kd"])
        for phone, choice in ((cy, "Stay in"), (ben, "Go out"), (ana, "Stay in")):
            phone.sees(f"Round {number} of 5")
            phone.tap(choice)
        for phone, result in zip(phones, ("You win 90!", "The House collects", "You lose 20"), strict=True):
            phone.sees(result)
            assert phone.faults() == []
    assert "Two Pair beats a Pair of Kings." in ana.text and "1,450" in ana.text and len(ana.cards("#dealer")) == 5
    game.click("Podium")
    for phone, words in zip(phones, ("You take the evening!\n\n+450", "Place 2 of 3", "−100"), strict=True):
        phone.sees(words)
    served, home = [request.sizes() for request in ana.requests], f"http://{game.context.phones.room.server.host}/"
    assert sum(size["responseBodySize"] + size["responseHeadersSize"] for size in served) < 300_000
    assert all(request.url.startswith(home) for request in ana.requests)
    game.click("Done", "‹ Back")
    for phone in phones:
        phone.sees("The host has left")
        assert phone.errors == []


def test_cards_and_odds_show_only_while_held_or_after_a_tap(seated):
    game, phone = seated()
    game.press("l")
    phone.tap("Bet 10")
    hand, page = phone.button("Your cards"), phone.page

    def is_open():
        heard = page.locator("#table").aria_snapshot()
        signs = {bool(phone.cards()), "Two Pair" in phone.text, "%" in phone.text, "Queen of hearts" in heard}
        assert len(signs) == 1
        return signs.pop()

    assert not is_open()
    hand.tap()
    assert is_open() and phone.cards() == ["Qs", "Qh", "Jd", "Jc", "4s"]
    hand.tap()
    assert not is_open()
    hand.hover()
    page.mouse.down()
    page.wait_for_timeout(400)
    assert is_open()
    page.mouse.up()
    assert not is_open()
    page.wait_for_timeout(400)
    hand.press("Enter")
    assert is_open()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert not is_open()
    hand.tap()
    phone.tap("Go out")
    phone.sees("You are out")
    assert not is_open()


def test_a_screen_reader_is_told_everything_and_every_control_has_a_name(seated):
    _, phone = seated()
    phone.sees("Place your bet")
    heard = phone.page.locator("#table").aria_snapshot()
    assert all(
        words in heard for words in ("Balance: 1,000", 'button "Add 25"', 'button "Back to the smallest bet, 5"')
    )
    phone.tap("Bet 10")
    phone.sees("Your move")
    said = " ".join(phone.page.locator("[aria-live]").all_text_contents())
    assert "Your move" in said and "The dealer shows King of diamonds." in said and "Queen" not in said


def test_a_tap_meant_for_the_bet_does_not_decide_the_hand(seated):
    game, phone = seated()
    phone.page.clock.install()
    phone.tap("Bet 10")
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    phone.button("Stay in").dispatch_event("click")
    phone.page.clock.resume()
    phone.tap("Go out")
    phone.sees("You are out")
    assert game.controller.table.seats[0].purse.balance == 990


def test_a_phone_finds_its_seat_after_its_socket_dies_unnoticed_and_in_a_second_tab(seated):
    _, phone = seated()
    sockets, dead = [], []

    def relay(route):
        """A dead socket delivers nothing, though it reads as open."""
        sockets.append(route)
        route.connect_to_server().on_message(lambda message: route in dead or route.send(message))

    phone.page.route_web_socket("**/table?*", relay)
    phone.page.clock.install()
    phone.page.reload()
    phone.button("Bet 10")
    dead += sockets
    phone.tap("Bet 10")
    phone.page.clock.run_for(7000)
    phone.sees("Your move")
    dead += sockets
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.until(lambda: sockets[-1] not in dead)
    first, phone.page = phone.page, phone.new_tab()
    phone.tap("Stay in")
    phone.page = first
    phone.sees("You win 60!")


def test_typing_the_code_and_a_name_that_looks_like_markup(host, browser, monkeypatch):
    monkeypatch.setattr("game.phones.room.SECONDS_BETWEEN_GUESSES", 0)
    game = host()
    room = game.context.phones.room
    phone = BrowserPhone(browser, game, SMALL, f"http://{room.server.host}")
    phone.fill("Code", "nope")
    phone.sees("That is not tonight's code.")
    phone.fill("Code", f" {room.code.lower()} ")
    phone.fill("Your name", "Rufus")
    phone.sees("That name is taken.")
    assert phone.faults() == []
    phone.page.reload()
    phone.join("<b>x</b>")
    assert "Welcome, <b>x</b>!" in phone.text and phone.page.locator("b").count() == 0 and phone.errors == []


@pytest.mark.parametrize("size", [SMALL, LARGE, (740, 330)], ids=["small", "large", "on its side"])
def test_the_longest_words_and_figures_fit(seated, size):
    amounts = {"Starting chips": "250,000", "Table maximum": "100,000", "Table minimum": "100,000"}
    game, phone = seated("W" * 10, size, "Qh Qs Qd Jc Js / 7d 7c 7h 3s 3d", amounts.items())
    game.press("l")
    for words, button in (("Place your bet", "Bet 100,000"), ("Your move", "Your cards"), ("%", "Stay in")):
        phone.sees(words)
        assert phone.faults() == []
        phone.tap(button)
    phone.sees("The win includes a bonus of 1,400,000.")
    assert phone.faults() == []


def test_a_table_that_vanishes_without_a_word_is_looked_for(seated):
    game, phone = seated()
    phone.sees("Place your bet")
    room, game.context.phones.room = game.context.phones.room, None
    room.server.stop()
    # The port is held, so that the page's tries reach nobody else.
    with socket.create_server(room.server.address):
        phone.sees("Looking for the table")
