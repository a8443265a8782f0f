"""Plays a one-seat table from what is on screen, keeping its own books, and holds each picture up to the judge."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from pygame import FRect

from game.scenes.table.layout import MIDDLE, SOLO, VERDICT_Y
from game.views import keys
from game.views.purse import purse_rect
from tests.scenes import judge
from tests.scenes.onlooker import SPOTS, Onlooker, in_order, reads, sound_of

PLACE = SOLO.seats[0]


class Played(NamedTuple):
    hand: list
    up: str
    # None after a Fold.
    dealer: list | None
    ante: int
    bets: dict
    grade: str
    cost: Fraction
    idea: str


@dataclass
class SoloPlayer:
    eye: Onlooker
    table: judge.Table
    balance: int
    ante: int = 10
    five_plus_one: int = 0
    # In hundredths.
    meter: int = 0
    learning: bool = False
    # A lesson shows none.
    has_purse: bool = True
    # In practice the coach's verdict puts the pay table away.
    coached: bool = False
    played: list = field(default_factory=list)

    def bet(self, ante):
        self.ante = ante
        self.eye.game.press("a")
        self.eye.game.type(str(ante))
        self.eye.game.press("return")

    def deal(self, set_up=None):
        eye, game = self.eye, self.eye.game
        game.mean(keys.DEAL)
        game.settle()
        self.hand, (self.up, *hidden) = eye.cards(PLACE.cards), eye.cards()
        assert hidden == [None] * 4 and len(eye.face_up()) == 6
        assert set_up is None or (set(self.hand), self.up) == (set(set_up[0]), set_up[1][0])
        self._set_up = set_up
        assert [judge.RANKS.index(card[0]) for card in self.hand] == judge.ranks(self.hand)
        stakes = {"ante": self.ante, "5+1": self.five_plus_one, "jackpot": int(self.meter > 0)}
        assert eye.stakes(PLACE) == {spot: stake for spot, stake in stakes.items() if stake}
        assert eye.has(f"ANTE {self.ante:,}")
        assert ("Fold", f"Raise {2 * self.ante:,}") == (eye.words(SOLO.fold)[0], eye.words(SOLO.raise_)[0])
        self._check_standing(self.balance - sum(stakes.values()), None, can_pay=self.table.qualifies(self.hand))
        if self.learning:
            eye.check_odds(self.table, self.hand, self.up, self.ante)
        eye.forget()

    def decide(self, raised, watch=None):
        eye, table, hand, up = self.eye, self.table, self.hand, self.up
        eye.game.click(keys.RAISE if raised else keys.FOLD)
        if watch:
            watch()
        eye.game.settle()
        dealer = eye.cards() if raised else None
        assert eye.face_up() == {*hand, up, *(dealer or ())}
        assert not (raised and self._set_up) or set(dealer) == set(self._set_up[1])
        outcome = table.outcome(hand, dealer)
        bets = table.settle(hand, outcome, self.ante)
        if self.five_plus_one:
            bets["5+1"] = judge.five_plus_one(hand, up, self.five_plus_one)
        if self.meter:
            bets["jackpot"], self.meter = judge.jackpot(hand, self.meter)
        self.balance += judge.net(bets)
        self._check_standing(self.balance, dealer, can_pay=outcome == "win", pays_shown=not self.coached)
        self._check_bets(bets)
        assert in_order(table.why(hand, dealer), *eye.near((MIDDLE, VERDICT_Y), 100, 20))
        eye.check_flights(PLACE, bets)
        assert eye.result_sounds() == sound_of(hand, up, outcome, bets)
        spot = hand, up, self.ante, raised
        idea = judge.by_the_rules(hand, up)[0]
        self.played.append(Played(hand, up, dealer, self.ante, bets, table.grade(*spot), table.cost(*spot), idea))
        return self.played[-1]

    @property
    def right(self):
        return sum(each.grade != "wrong" for each in self.played)

    def _check_standing(self, balance, dealer, can_pay, pays_shown=True):
        eye, kind = self.eye, judge.kind(self.hand)
        assert eye.words(purse_rect(eye.game.stage.viewport)) == [f"{balance:,}"] * self.has_purse
        assert eye.near((MIDDLE, PLACE.label_y), 100, 20) == [judge.name(self.hand)]
        labels = [*judge.KINDS[:-2], "One Pair or less"]
        rows = [(row, f"{pay}:1") for row, pay in zip(labels, self.table.pays, strict=True)]
        assert eye.rows(SOLO.left)[1:] == rows * pays_shown
        assert eye.lit(SOLO.left) == [kind if kind in labels else labels[-1]] * (can_pay and pays_shown)
        assert not self.meter or f"JACKPOT\n{self.meter // 100:,}\n" in eye.game.text
        eye.check_qualifies(self.table, dealer)

    def _check_bets(self, bets):
        for spot, kind in SPOTS.items():
            x, y = PLACE.spots[kind]
            bet, shown = bets.get(spot), " · ".join(self.eye.words((x - 30, y + 58, 60, 44)))
            plain = bet and {"lost": judge.signed(bet.net), "returned": "returned"}.get(bet.how)
            assert shown == (plain or f"{judge.signed(bet.net)} · {bet.how}" if bet else ""), spot
        total = judge.net(bets)
        assert self.eye.words(FRect(SOLO.raise_).inflate(60, 0)) == [judge.signed(total) if total else "Push"]

    def check_split(self, expected):
        """`expected` is what perfect play would make of these hands."""
        total, mistakes = sum(judge.net(each.bets) for each in self.played), -sum(each.cost for each in self.played)
        first = "Edge of the deals" if self.eye.has("Edge of the deals") else "House edge"
        shown = [self.eye.figure(label) for label in (first, "Mistakes", "Luck", "Result")]
        assert reads(shown[0], expected) and reads(shown[1], mistakes) and reads(shown[3], total), shown
        house, mistakes, luck, total = (Fraction(part.replace("−", "-").replace(",", "")) for part in shown)
        assert house + mistakes + luck == total

    def check_review(self, expected):
        eye, game = self.eye, self.eye.game
        game.mean(keys.REVIEW)
        game.settle()
        if expected is not None:
            self.check_split(expected)
        assert reads(re.search(r"^(\S+%) right$", game.text, re.M)[1], Fraction(100 * self.right, len(self.played)))
        costs = {}
        for idea in judge.IDEAS:
            met = [each for each in self.played if each.idea == idea]
            right = sum(each.grade != "wrong" for each in met)
            assert f"\n{f'{right} of {len(met)}' if met else 'no hands yet'}\n{idea}\n" in game.text
            costs |= {idea: sum(each.cost for each in met)} if right < len(met) else {}
        weak = re.search(r"Weak spot: “(.*)” has cost (\S+) chips", game.text)
        assert (weak and weak[1]) == max(costs, key=costs.get, default=None)
        assert not weak or reads(weak[2], max(costs.values()))
        for number, each in list(enumerate(self.played, 1))[-8:]:
            shown, hand, dealer, decision, verdict, net, bets = eye.words(game.widget(f"Hand {number}").rect)
            assert (shown, set(hand.split()), net) == (str(number), judge.faces(each.hand), signed_net(each))
            assert set(re.findall(r"\w+[♠♥♦♣]", dealer)) == judge.faces(each.dealer or [each.up])
            figures = [judge.signed(bet.net) for bet in each.bets.values() if bet.net]
            assert in_order(figures, bets)
            assert decision == f"{'Raise' if each.dealer else 'Fold'}, Ante {each.ante:,}"
            assert reads(verdict[7:], each.cost) if each.grade == "wrong" else verdict == f"✓ {each.grade}"
        game.press("escape")
        game.settle()


def signed_net(played):
    return judge.signed(judge.net(played.bets))
