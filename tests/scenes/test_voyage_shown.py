"""Whole Voyages, with all that is shown and said held against the independent judge."""

from collections import Counter
from copy import deepcopy
from fractions import Fraction
from math import ceil
from random import Random

import pytest

from game.engine.cards import DECK, faces
from game.engine.hands import arrange
from game.engine.words import percent
from game.scenes.voyage import market as market_scene
from game.scenes.voyage.ending import EndingScene
from game.scenes.voyage.router import embark
from game.scenes.voyage.table import aboard
from game.scenes.voyage.table.scene import PortScene
from game.ui import dialogs
from game.ui.intents import BACK
from game.views import keys
from game.voyage.charms import Charm
from game.voyage.chart import PORTS, PRIZE_PEARLS, Prize
from game.voyage.house_rules import HouseRule
from game.voyage.market import OVERBOARD_PRICE, PRICE
from game.voyage.run import Leg
from game.voyage.ships import Level, Ship
from game.voyage.wares import Mark, SeaChart, Tool, Work
from tests.voyage.judge import TYPES, Judge, outcome, rank
from tools.tours.voyage import start_at

HEADLINES = {"win": "you beat the dealer", "no_qualify": "dealer does not qualify", "lose": "dealer wins", "tie": "tie"}
VERDICTS = {"win": "You beat", "no_qualify": "does not qualify", "lose": "You lose", "tie": "a tie", "fold": "folded"}
PRIZES = {SeaChart: Prize.CHART, Tool: Prize.TOOL, Work: Prize.WORK}


def number(value):
    return f"{int(value):,}" if value == int(value) else f"{float(value):,}"


def share(chance):
    return "100%" if chance == 1 else percent(chance, 1)


def tags(hand):
    return Counter(("×" if stat == "boost" else "+") + number(amount) for _, stat, amount in hand.steps)


class Passenger:
    """Sails by the keys, and checks each screen before it goes on."""

    def __init__(self, game, run, seed):
        self.game, self.run, self.rng = game, run, Random(seed)
        self.best, self.tolls_seen = (0, None), {}

    @property
    def lines(self):
        return self.game.text.splitlines()

    def shows(self, *wanted):
        """These lines, one straight after another."""
        assert "\n" + "\n".join(map(str, wanted)) + "\n" in self.game.text + "\n"

    def says(self, *wanted):
        description = self.game.description
        assert all(words in description for words in wanted), (wanted, description)

    def press(self, *intents):
        for intent in intents:
            self.game.mean(intent)
            self.game.settle()

    @property
    def tags(self):
        return Counter(
            line
            for line in self.lines
            if line[:1] in ("+", "×") and line[1:].replace(".", "").replace(",", "").isdigit()
        )

    def check_signboard(self, visit):
        stop, hands, raises = self.run.stop, visit.hands_left, visit.raises_left
        self.shows(f"Port {stop.number} of {PORTS}", stop.port.title, f"Toll {visit.toll:,}", f"{visit.tally:,}")
        left = (
            "Last Raise" if raises == 1 else f"{raises} Raises left",
            "Last hand" if hands == 1 else f"{hands} hands left",
        )
        self.shows(*left)
        self.says(f"The tally is {visit.tally:,}", f"{visit.toll:,}", *(() if visit.made else left))

    def check_hand(self):
        run, judge, view = self.run, Judge(self.run), self.game.on(PortScene).board.view
        hand = judge.score(run.hand.cards, sum(len(swap.out) for swap in run.hand.swaps))
        self.check_signboard(run.visit)
        self.shows(f"{run.pearls:,}")
        for kind, name in enumerate(TYPES):
            level = judge.level(kind)
            self.shows(name, *[f"★{level}"] * (level > 1), judge.pays(kind)[0], "×", judge.pays(kind)[1])
        worth = number(int(hand.worth))
        self.shows(
            number(hand.chips), "chips", "×", number(hand.odds), "odds", "×", number(hand.boost), "boost", "=", worth
        )
        assert self.tags == tags(hand)
        self.says(
            f"You hold {faces(arrange(run.hand.cards))}", f"{hand.chips:,} chips × {hand.odds:,} odds", f"= {worth}."
        )
        dealer = *run.hand.hooked[-1:], *run.shuffled()[bool(run.hand.hooked) : 5]
        shown = dealer[: judge.terms["shown"]]
        self.says(f"The dealer shows {faces(shown) or 'no card'}.")
        assert tuple(one.card for one in self.game.on(PortScene).board.dealer.cards if one.card) == shown
        assert not any(card.face in self.game.description for card in dealer[len(shown) :])
        for ending in view.endings:
            end, pay = ending.outcome.value, int(hand.worth * judge.times(ending.outcome.value))
            fate = "and the toll!" if pay >= run.visit.needed else "Raise spent" if judge.spends(end) else "Raise back"
            result = f"{f'{pay:,}' if pay else 'Nothing'}, {fate}"
            self.says(f"{HEADLINES[end]}: {result}")
            (line,) = (n for n, line in enumerate(self.lines) if "%" in line and HEADLINES[end] in line)
            assert share(ending.chance) in self.lines[line] and (end == "tie" or self.lines[line + 1] == result)
        return judge, hand

    def swap(self, judge):
        board = self.game.on(PortScene).board
        view, cards = board.view, board.cards
        self.press(keys.NUMBERS[4])
        drawn = view.foreseen[:1] or view.unseen
        counts = Counter(rank((*cards[:4], card), judge.terms)[0] for card in drawn)
        for kind, count in counts.items():
            self.shows(judge.pays(kind)[0], "×", judge.pays(kind)[1], share(Fraction(count, len(drawn))))
            self.says(f"{TYPES[kind]} {share(Fraction(count, len(drawn)))}")
        assert sum(line.endswith("%") for line in self.lines) == len(counts) and "Swap 1 card" in self.lines
        more = self.rng.randrange(judge.terms["swap_size"])
        self.press(*keys.NUMBERS[4 - more : 4], keys.SWAP)
        assert set(self.run.hand.swaps[-1].out) == set(cards[4 - more :]) and set(board.cards) == set(
            self.run.hand.cards
        )

    def play_hand(self):
        game, run = self.game, self.run
        self.press(keys.DEAL)
        if tools := [
            one.intent for one in game.stage.top.widgets() if one.intent in aboard.TOOL_KEYS and not one.why_not
        ]:
            self.press(tools[0])
            game.stage.toast = None
            game.stage.fade = 0.01
            game.settle()
        judge, hand = self.check_hand()
        if game.on(PortScene).board.view.swaps_left:
            self.swap(judge)
            judge, hand = self.check_hand()
        before, folding = deepcopy(run), self.rng.random() < 0.2
        dealer = *run.hand.hooked[-1:], *run.shuffled()[bool(run.hand.hooked) : 5]
        self.press(keys.FOLD if folding else keys.RAISE)
        if isinstance(game.stage.top, dialogs.Confirm):
            game.key_in(dialogs.Id.YES)
            game.settle()
        end = "fold" if folding else outcome(hand.ranked, dealer, judge.terms)
        pay, visit = int(hand.worth * judge.times(end)), before.visit
        visit.tally, visit.hands_left = visit.tally + pay, visit.hands_left - 1
        visit.raises_left -= judge.spends(end)
        self.check_signboard(visit)
        self.check_result(judge, hand, end, pay, dealer)
        pearls = before.pearls + (hand.pearls if pay else judge.terms["fold_pearls"] * folding)
        self.shows(pearls)
        self.best = max(self.best, (pay, TYPES[hand.type]), key=lambda best: best[0])
        return visit, pearls, judge.terms

    def check_result(self, judge, hand, end, pay, dealer):
        (verdict,) = (line for line in self.lines if VERDICTS[end] in line)
        assert ("is spent" in verdict, f"×{judge.times(end)}," in verdict) == (judge.spends(end), judge.times(end) > 1)
        self.says(verdict)
        assert (faces(arrange(dealer)) in self.game.description) == (end != "fold")
        # No charm glows on a hand that is not paid.
        assert self.tags == (tags(hand) if pay else {}) and ("chips" in self.lines) == bool(pay)
        if pay:
            times = ("×", judge.times(end), "paid") * (judge.times(end) > 1)
            self.shows(
                number(hand.chips),
                "chips",
                "×",
                number(hand.odds),
                "odds",
                "×",
                number(hand.boost),
                "boost",
                *times,
                "=",
                f"{pay:,}",
            )
            self.says(f"You are paid {pay:,}.")

    def play_port(self):
        run = self.run
        assert run.visit.toll == self.tolls_seen.get(run.stop, run.visit.toll)
        if run.stop.rule is not HouseRule.CALM:
            self.says(run.stop.rule.title, run.stop.rule.words)
            self.shows(run.stop.rule.title, run.stop.rule.words)
            assert run.stop.rule.words in self.game.stage.top.situation()
        planks, broken = Judge(run).terms["planks"], run.broken_planks
        while run.leg is Leg.TABLE:
            visit, pearls, terms = self.play_hand()
        self.press(keys.DEAL)
        earned = {"Interest on savings": min(terms["most_interest"], pearls // 5)}
        if visit.made:
            earned |= {"The toll": terms["toll_pearls"], "Spare hands": visit.hands_left}
            earned["The port's prize"] = PRIZE_PEARLS * (run.stop.prize is Prize.PEARLS)
            self.says(
                f"You won {visit.tally:,} against a toll of {visit.toll:,}.", f"Port {run.stop.number} of 7 is passed"
            )
        else:
            earned = earned | {"For the try": ceil(8 * visit.tally / visit.toll)} if planks > run.broken_planks else {}
            self.shows("A plank breaks!", f"{visit.toll - visit.tally:,} short")
            self.says(f"{visit.toll - visit.tally:,} short of the toll of {visit.toll:,}.")
        self.shows(f"{visit.tally:,}", f"Toll {visit.toll:,}")
        mended = bool(visit.made and run.stop.boss and broken)
        assert ("A plank is mended." in self.lines) == ("A plank is mended." in self.game.description) == mended
        for name, count in earned.items():
            assert (
                (f"\n+{count}\n{name}\n" in self.game.text)
                == (f"{name}: {count} Pearl" in self.game.description)
                == bool(count)
            )
        self.shows(pearls + sum(earned.values()))
        self.says(f"Pearls: {pearls + sum(earned.values())}. Planks: {planks - run.broken_planks}.")
        self.press(keys.CONTINUE)

    def shop(self):
        game, run = self.game, self.run
        wares, free = run.offer.wares, run.stop.prize if run.visit.made else None
        for place, ware in enumerate(wares):
            price = ware.rarity.price + Judge(run).terms["dearer"] if isinstance(ware, Charm) else PRICE
            price = OVERBOARD_PRICE if ware is Work.OVERBOARD else price
            price *= free is None or PRIZES.get(type(ware)) is not free
            words = f"{ware.title}, for {price} Pearls"
            assert words in game.description and words in game.widget((market_scene.Id.WARE, place)).offer(
                game.stage.keymap
            )
            card = self.lines[self.lines.index(ware.title) :]
            assert next(line for line in card if line.isdigit()) == str(price)
            assert isinstance(ware, SeaChart) or (ware.words in card and ware.words in game.description)
            if isinstance(ware, SeaChart | Tool) and price <= run.pearls and len(run.tools) < 2:
                pearls, free = run.pearls - price, free if price else None
                self.press(keys.NUMBERS[place])
                self.shows(pearls)
                assert run.pearls == pearls
        tolls = [line for line in self.lines if line.startswith("Toll ")]
        if not run.visit.made:
            self.tolls_seen[run.stop] = int(tolls[0].removeprefix("Toll ").replace(",", ""))
            return self.press(keys.CONTINUE)
        self.press(keys.CONTINUE)
        stops = game.stage.top.voyage.fork
        self.shows("Choose your next port" if len(stops) > 1 else f"{stops[0].boss.title} is waiting")
        for stop, toll in zip(stops, tolls, strict=True):
            self.shows(*toll.split(), stop.port.title, stop.rule.title)
            self.says(
                f"Port {stop.number}, {stop.port.title}, has a toll of {toll[5:]}.", stop.rule.words, stop.prize.words
            )
            self.tolls_seen[stop] = int(toll[5:].replace(",", ""))
        self.press(keys.NUMBERS[choice := self.rng.randrange(len(stops))])
        assert run.stop == stops[choice]
        return None

    def sail(self):
        embark(self.game.context)
        self.game.settle()
        while True:
            self.play_port()
            if self.run.over:
                break
            self.shop()
        run, (pay, kind) = self.run, self.best
        assert self.game.on(EndingScene) and ("You made it!" if run.leg is Leg.WON else "Sunk!") in self.lines
        self.shows("1 port passed" if run.ports_passed == 1 else f"{run.ports_passed} ports passed")
        self.says("All 7 tolls are paid." if run.won else f"You were {run.visit.needed:,} short of the toll")
        self.shows("paid", f"{pay:,}")
        self.shows(run.hands_played, "Hands played")
        self.says(f"Your best hand paid {pay:,}: {kind}")
        self.press(BACK)


@pytest.mark.parametrize(
    ("seed", "ship", "level", "charms", "leg"),
    [
        (1, Ship.SLOOP, Level.EASY, "COMPASS POWDER_KEG MIRROR COCONUT ROYAL_SEAL", Leg.WON),
        (2, Ship.GALLEON, Level.EASY, "OCTOPUS ROPE_LADDER CONCH TIDE_CHART DOUBLOON TURTLE_SHELL", Leg.WON),
        (3, Ship.RAFT, Level.STEP_5, "LIFEBUOY LANTERN SANDCASTLE", Leg.SUNK),
        (4, Ship.CATAMARAN, Level.HARD, "GULL FLAMINGO", Leg.SUNK),
    ],
)
def test_a_whole_voyage_shows_and_says_what_the_judge_finds(start, seed, ship, level, charms, leg):
    game = start("voyage", "--reduced-motion")
    log = game.context.profile.logbook
    log.ship, log.level = ship, level
    run, rng = start_at(game, f"J{seed}", 1, *(Charm[name] for name in charms.split())), Random(seed)
    run.marks = {card: rng.choice(list(Mark)) for card in rng.sample(DECK, 16)}
    run.tools = rng.sample([Tool.FIRECRACKER, Tool.BOAT_HOOK, Tool.BUCKET, Tool.PERISCOPE], 2)
    Passenger(game, run, seed).sail()
    assert run.leg is leg
