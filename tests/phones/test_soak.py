"""A thousand seeded rounds with dropped connections and bad messages. The judge keeps its own books."""

import json
from random import Random

import pygame

from tests.scenes import judge
from tools.phone import Phone

ROUNDS, CHIPS = 1000, 60
JUNK = ["{", "[1]", b"\x00", '{"do": "bet", "amount": 1e3}', '{"do": "join", "name": "Eve"}', '{"do": "stay_in"}']


class Guest:
    def __init__(self, phone, rng):
        self.phone, self.rng, self.balance, self.sent = phone, rng, CHIPS, []

    def tap(self, label):
        self.phone.send(**(command := self.phone.command(label)))
        self.sent.append(command)
        if self.rng.random() < 0.05:
            self.phone.send(**command)

    def misbehave(self):
        phone, roll = self.phone, self.rng.random()
        if roll < 0.02:
            phone.disconnect()
            phone.connect()
        elif roll < 0.03:
            phone.send_raw("x" * 2000)
            phone.connect()
        elif roll < 0.08:
            phone.send_raw(self.rng.choice(JUNK))
        elif roll < 0.11:
            phone.send(do="ready", amount=self.rng.choice((-10, 0, 101, 10**20)), round_id=phone.view["round_id"])
        elif roll < 0.16 and (old := [one for one in self.sent[-30:] if one["round_id"] != phone.view["round_id"]]):
            phone.send(**self.rng.choice(old))

    def bet(self):
        self.misbehave()
        if any(button["label"] == "Buy in" for button in self.phone.view["buttons"]):
            self.tap("Buy in")
            self.balance += CHIPS
        if self.rng.random() < 0.2:
            self.tap(self.rng.choice(("Add 1", "Add 5", "Back to")))
        self.ante = self.phone.command("Bet")["amount"]
        self.tap("Bet")

    def decide(self):
        self.misbehave()
        self.hand = [card["code"] for card in self.phone.view["hand"]]
        self.stays = self.balance >= 3 * self.ante and self.rng.random() < 0.6
        self.tap("Raise" if self.stays else "Fold")

    def settle(self, rules):
        view = self.phone.view
        dealer = [card["code"] for card in view["dealer"]]
        net = judge.net(rules.settle(self.hand, rules.outcome(self.hand, dealer if self.stays else None), self.ante))
        self.balance += net
        assert view["balance"] == f"{self.balance:,}"
        return net


def test_every_chip_adds_up(evening, each_class_is_counted_once, tmp_path):
    game, *phones = evening("Ana", "Ben", "Cy", chips=str(CHIPS), clicks=["Casino"], history=tmp_path / "h")
    game.step(pygame.Event(pygame.WINDOWMINIMIZED))
    rng, rules, table, nets = Random(21), judge.Table("casino"), game.controller.table, []
    guests = [Guest(phone, rng) for phone in phones]
    for number in range(1, ROUNDS + 1):
        for act in (Guest.bet, Guest.decide):
            for guest in rng.sample(guests, len(guests)):
                act(guest)
        while table.turn is not None:
            game.step()
        nets += [guest.settle(rules) for guest in guests]
        assert (table.rounds, table.house_profit) == (number, -sum(nets))
        assert [seat.purse.balance for seat in table.seats] == [guest.balance for guest in guests]
    assert [json.loads(line)["net"] for line in (tmp_path / "h").read_text().splitlines()] == nets
    assert all(seat.purse.refills for seat in table.seats) and Phone(game, "Di").view["balance"] == str(CHIPS)
