"""What a home evening shows, from the first bet to the podium, against the independent judge."""

from random import Random

import pytest
from pygame import FRect

from game.scenes.home import set_up
from game.views import keys
from tests.scenes import deals, judge
from tests.scenes.onlooker import SPOTS, in_order, sound_of
from tools.legibility import faint

BETS = {"Player 1": 10, "Marisol": 15, "Rufus": 50, "Barnaby": 20}
# What each computer player needs staying in to gain over going out, in bets.
NEEDS = {"Marisol": 0, "Rufus": -100, "Barnaby": 0.1}


def rounds_for(rng, table):
    """The person ties, wins, meets a dealer who does not qualify, goes out and loses."""
    wanted = (("Flush", "win"), ("Two Pair", "unqualified"), ("One Pair", "win"), ("One Pair", "lose"))
    pairs = [[cards.split() for cards in ["8s 8h Kd 7c 3s", "8d 8c Kh 7s 3d"]]]
    pairs += [deals.showdown(rng, table, kind, outcome) for kind, outcome in wanted]
    for hand, dealer in pairs:
        rest = rng.sample([card for card in judge.DECK if card not in hand + dealer], 15)
        yield dict(zip(BETS, (hand, rest[:5], rest[5:10], rest[10:]), strict=True)), dealer


def check_seat(eye, place, name, hand, bets, balance):
    assert eye.near((place.purse[0] + 20, place.purse[1]), 130, 46)[:2] == [name, f"{balance:,}"]
    for spot in ("ante", "raise"):
        shown = eye.near(place.spots[SPOTS[spot]], 40, 40)
        assert shown == ([judge.signed(bets[spot].net), bets[spot].how] if spot in bets else [])
    # A computer player who goes out never shows.
    seen = "raise" in bets or name not in NEEDS
    assert set(eye.cards(place.cards)) == (set(hand) if seen else {None})
    assert (eye.near((place.purse[0], place.label_y), 60, 14) == [judge.short_name(hand)]) == seen
    column = [text for text, _ in eye.lines((place.purse[0] - 30, 400, 60, 200))]
    assert f"{judge.signed(judge.net(bets))} in all" in column and not list(faint(eye.game.frame))
    eye.check_flights(place, bets)


def check_podium(eye, profits):
    best = max(profits, key=profits.get)
    assert len(set(profits.values())) == len(profits)
    assert eye.has(f"{best} takes the evening!")
    assert eye.has(f"After 5 rounds. The House: {judge.signed(-sum(profits.values()))}")
    for rank, name in enumerate(sorted(profits, key=profits.get, reverse=True), 1):
        assert f"\n{rank}{'. ' if rank > 3 else chr(10)}{name}\n{judge.signed(profits[name])}\n" in eye.game.text
    heights = {text: y for text, (_, y) in eye.lines((0, 200, 1280, 440)) if text in profits}
    assert min(heights, key=heights.get) == best


@pytest.mark.parametrize(
    ("options", "table"),
    [
        (["Bonus on"], judge.Table("home")),
        (["Bonus off", "A pair"], judge.Table("plain", "pair")),
        (["Casino"], judge.Table("casino")),
    ],
    ids=["bonus", "plain", "casino"],
)
def test_an_evening(eye, options, table):
    rounds = list(rounds_for(Random(7), table))
    game = eye.start("home", "--learning", deal=[deals.flag(*hands.values(), dealer) for hands, dealer in rounds])
    for seat in (2, 3, 4):
        game.click(f"Computer in seat {seat}")
    game.click(*options, (set_up.Id.ROUNDS, 5), "Start")
    layout, profits = game.controller.layout, dict.fromkeys(BETS, 0)
    names = ("Fold", "Raise") if table.game == "casino" else ("Go out", "Stay in")
    for number, (hands, dealer) in enumerate(rounds, 1):
        own, up, stays = hands["Player 1"], dealer[0], number != 4
        game.mean(keys.DEAL)
        game.settle()
        assert eye.face_up() == {*own, up} and eye.has(f"Round {number} of 5")
        assert [eye.stakes(place) for place in layout.seats] == [{"ante": bet} for bet in BETS.values()]
        assert eye.words(layout.raise_)[0] == f"{names[1]} {10 * table.multiple}"
        eye.check_odds(table, own, up, 10, names)
        eye.forget()
        game.mean(keys.RAISE if stays else keys.FOLD)
        game.settle()
        assert set(eye.cards()) == set(dealer)
        eye.check_qualifies(table, dealer)
        for (name, hand), place in zip(hands.items(), layout.seats, strict=True):
            worth = table.worth(hand, up, 1)
            staying = worth[True] - worth[False] > NEEDS[name] if name in NEEDS else stays
            bets = table.settle(hand, outcome := table.outcome(hand, dealer if staying else None), BETS[name])
            profits[name] += (net := judge.net(bets))
            check_seat(eye, place, name, hand, bets, 1000 + profits[name])
            if name not in NEEDS:
                told = f"{name} " + (f"wins {net:,}" if net > 0 else f"loses {-net}" if net else "ties")
                assert not stays or in_order([told + "\n", *table.why(hand, dealer)], game.text)
                assert stays or f"The House collects the {'Ante' if table.game == 'casino' else 'bet'} of 10." in (
                    game.text.replace("Bet", "bet")
                )
                assert eye.result_sounds() == sound_of(hand, up, outcome, bets)
                assert [row.removesuffix(" or less") for row in eye.lit(layout.left)] == [judge.kind(hand)] * (
                    outcome == "win"
                )
        standings = [(name, judge.signed(profits[name])) for name in sorted(profits, key=lambda name: -profits[name])]
        assert eye.rows(FRect(layout.right))[1:] == [*standings, ("House", judge.signed(-sum(profits.values())))]
    game.click("Podium")
    game.settle()
    check_podium(eye, profits)
