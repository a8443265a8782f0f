"""An independent judge of the Voyage. It knows a charm, a tool, a ship or a rule only by reading its words."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise
from math import ceil
from types import SimpleNamespace

from phevaluator import evaluate_cards

from game.engine.cards import rank_name
from game.voyage.charms import Charm
from game.voyage.house_rules import Boss
from game.voyage.port_rules import PortRules
from game.voyage.wares import FIRST_CHIPS, FIRST_ODDS, LEVEL_CHIPS, LEVEL_ODDS

TYPES = (
    *("High Card", "One Pair", "Two Pair", "Three of a Kind", "Straight", "Flush"),
    *("Full House", "Four of a Kind", "Straight Flush", "Royal Flush"),
)
RANK = {rank_name(rank).lower(): rank for rank in range(2, 15)}
NUMBER = r"([\d.]+)"
# phevaluator's worst number for each type, and for the least hands that qualify.
WORST = 7462, 6185, 3325, 2467, 1609, 1599, 322, 166, 10, 1
LEAST = {"ace-king": evaluate_cards(*["As", "Kh", "4d", "3c", "2s"]), "pair": 6185, "any": 7462}


def type_named(words):
    return [name.lower() for name in TYPES].index(
        words.removeprefix("a ").replace("pair", "one pair", words == "a pair")
    )


def cards_with(test):
    return lambda hand: sum(test(card.rank, str(card)[1]) for card in hand.live)


faces, aces = cards_with(lambda rank, _: 11 <= rank <= 13), cards_with(lambda rank, _: rank == 14)
WHEN = {
    "for each face card": lambda: faces,
    "for each ace": lambda: aces,
    "for each (h)eart|for each (d)iamond": lambda *suits: cards_with(lambda _, suit: suit in suits),
    "for each black card": lambda: cards_with(lambda _, suit: suit in "sc"),
    r"for each card from (\w+) to (\w+)": lambda low, high: cards_with(lambda rank, _: RANK[low] <= rank <= RANK[high]),
    "for each card that you swapped": lambda: lambda hand: hand.swapped,
    "for each pearl that you hold": lambda: lambda hand: hand.run.pearls,
    "for each raise that is left": lambda: lambda hand: hand.run.visit.raises_left,
    "for each empty place in the hold": lambda: lambda hand: hand.terms["hold"] - len(hand.run.charms),
    "for each level that you have gained": lambda: lambda hand: sum(hand.run.levels.values()),
    "for each card that is overboard": lambda: lambda hand: len(hand.run.overboard),
    "if the hand contains (a pair|two pair|three of a kind|a straight|a flush)": lambda name: (
        lambda hand: type_named(name) in hand.contents
    ),
    "if you swapped no card": lambda: lambda hand: hand.swapped == 0,
    "if you swapped three or more cards": lambda: lambda hand: hand.swapped >= 3,
    "if this type of hand has been paid at the port before": lambda: lambda hand: hand.type in hand.run.visit.paid,
    "on your last raise": lambda: lambda hand: hand.run.visit.raises_left == 1,
    "until you spend a raise at the port": lambda: lambda hand: hand.run.visit.raises_spent == 0,
    "with three or more red cards": lambda: lambda hand: cards_with(lambda _, suit: suit in "hd")(hand) >= 3,
    "with an ace in the hand": lambda: lambda hand: aces(hand) > 0,
    "with no face card": lambda: lambda hand: faces(hand) == 0,
    "for (one pair|two pair) or less": lambda name: lambda hand: hand.type <= type_named(name),
    "in a paid hand|for this hand|": lambda: lambda hand: 1,
}
GROWS = {
    "each time that you beat the dealer": lambda outcome, kind: outcome == "win",
    "with each fold": lambda outcome, kind: outcome == "fold",
    "with each paid hand of two pair or better": lambda outcome, kind: outcome in ("win", "no_qualify") and kind >= 2,
    "with each paid hand of three of a kind or better": lambda outcome, kind: (
        outcome in ("win", "no_qualify") and kind >= 3
    ),
    "with each paid hand": lambda outcome, kind: outcome in ("win", "no_qualify"),
}
MORE_OR_FEWER = {
    r"(?:each|the|this) port has (\d+) (more )?hands?(?: fewer)?": "hands",
    r"(?:each|the) port has (\d+) (more )?raises?(?: fewer)?": "raises",
    r"(?:each|this) hand has (\d+) (more )?swaps?(?: fewer)?": "swaps",
    r"a swap takes (\d+) (more )?cards?(?: fewer)?": "swap_size",
    r"the dealer shows (\d+) (more )?cards?(?: fewer| in this hand)?": "shown",
    r"you see (\d+) (more )card of the shoe": "foreseen",
    r"you see the next (\d+) (cards) of the shoe": "foreseen",
    r"beating the dealer pays the hand (\d+) (more )?times?(?: fewer)?": "win_times",
    r"a dealer who does not qualify pays the hand (\d+) (more )times": "miss_times",
    r"every toll is (\d+)(% lower)": "toll_cut",
    r"every toll is (\d+)(% higher)": "toll_rise",
    r"each fold earns (\d+) (pearl)s?": "fold_pearls",
    r"each toll earns (\d+) (more )?pearls?(?: fewer)?": "toll_pearls",
    r"(\d+) (more )?planks?(?: fewer)?": "planks",
    r"(\d+) (more )?answers?(?: fewer)? from the parrot": "asks",
    r"the parrot gives (\d+) (more )answers?": "asks",
    r"room for (\d+) (more )charm": "hold",
    r"each charm costs (\d+) (more )pearl": "dearer",
    r"the most interest is (\d+) (more )?pearls less": "most_interest",
}
SETTINGS = {
    "the dealer always qualifies": ("qualifier", "any"),
    "the dealer needs a pair to qualify": ("qualifier", "pair"),
    "your raise comes back when the dealer wins": ("loss_returns_raise", True),
    "every type of hand is back at level 1": ("charts_count", False),
    "marks count for nothing": ("marks_count", 0),
    "every mark on a card counts twice": ("marks_count", 2),
    "the first charm in the hold sleeps": ("asleep", 1),
    "hearts make no flush, and charms and marks that add or multiply ignore them": ("void", "h"),
    "four cards of one suit make a flush": ("flush_length", 4),
    "cards of one colour count as one suit in a flush": ("colours", True),
    "each ace counts as any suit in a flush": ("wild_aces", True),
    "four cards in a row make a straight": ("run_length", 4),
    "each step of a straight may skip a rank": ("step", 2),
    "jacks, queens and kings all pair with one another": ("faces_pair", True),
    "twos, threes and fours all pair with one another": ("lows_pair", True),
    "each two joins your best pair or set, or makes one": ("wild", True),
    "the charm to its left counts twice in a paid hand": ("mirror", True),
    "loses it all when the dealer wins": ("fragile", True),
}
# What these say is checked by tests of their own.
OTHER = (
    r"there is no house rule|a plain, sound ship, and a good one to learn on|the voyage as it is meant to be sailed"
    r"|(lower|higher) tolls|as captain( \+\d)?|the twos and threes start overboard"
    r"|take back a raise that you have spent|change the dealer's first card for the next one in the shoe"
    r"|swap all five of your cards|the type of hand that you hold gains a level, for good|mend a broken plank"
)
_REWORDED = {
    r"a marked card (gives )?": "",
    r"keep your usual swap": "this hand has 1 more swap",
    r"you see the next card of": "you see 1 more card of",
    r"(a straight|a flush)(.*)contains one": r"\1\2contains \1",
    r"(\+\d+ chips) and (\+\d+ odds)( for each ace)": r"\1\3, and \2\3",
    r"(?:each paid hand |if this hand is paid, it )?\bearns (\d+) pearls?(?<!fold earns 1 pearl)": r"+\1 pearls",
}


def read(words):
    """Every word must be understood."""
    text = words.lower()
    for pattern, plain in _REWORDED.items():
        text = re.sub(pattern, plain, text) if not re.search("(fold|toll) earns", text) else text
    said = SimpleNamespace(bonuses=[], more=Counter(), settings={}, grows=None)
    while text := re.sub(r"^[.,]? ?(and |but )?", "", text):
        text = text[_read_clause(text, said) :]
    return said


def _match(pattern, text):
    return re.match(rf"(?:{pattern})(?=[.,]|$)", text)


def _read_clause(text, said):
    for pattern, grows in GROWS.items():
        if found := _match(rf"gains \+{NUMBER} (chips|odds|boost) {pattern}", text):
            said.grows = found[2], Fraction(found[1]), grows
            return found.end()
    for pattern, when in WHEN.items():
        if found := _match(rf"(?:\+{NUMBER} (chips|odds|pearls)|×([\d.]*\d)) ?(?:{pattern})", text):
            said.bonuses.append((found[2] or "boost", Fraction(found[1] or found[3]), when(*found.groups()[3:])))
            return found.end()
    for pattern, field in MORE_OR_FEWER.items():
        if found := _match(pattern, text):
            assert bool(found[2]) != bool(re.search("fewer|less", found[0])), text
            said.more[field] += int(found[1]) if found[2] else -int(found[1])
            return found.end()
    for pattern, (field, value) in SETTINGS.items():
        if found := _match(pattern, text):
            said.settings[field] = value
            return found.end()
    found = _match(OTHER, text)
    assert found, f"The judge cannot read {text!r}."
    return found.end()


def terms_of(run, rule):
    """The rules in force, and the charms that are awake."""
    terms = vars(PortRules()) | {"qualifier": "ace-king", "void": "", "flush_length": 5, "run_length": 5, "step": 1}
    awake = run.charms[read(rule.words).settings.get("asleep", 0) :]
    own = (*awake, *(run.hand.tools if run.hand else ()))
    for source in (*run.level.in_force, run.ship, *((*own, rule) if isinstance(rule, Boss) else (rule, *own))):
        said = read(source.words)
        terms |= said.settings | {field: terms[field] + more for field, more in said.more.items()}
    for field, least, most in (("shown", 0, 4), ("foreseen", 0, 4), ("swap_size", 1, 4), ("raises", 1, 99)):
        terms[field] = max(least, min(most, terms[field]))
    return terms, awake


def rank(cards, terms):
    """The hand's type, the ranks that break a tie, and every type that it contains."""
    ranks = sorted((card.rank for card in cards), reverse=True)
    paired = [one for one in ranks if one != 2 or not terms.get("wild")]
    for flag, alike in (("faces_pair", {11, 12, 13}), ("lows_pair", {2, 3, 4})):
        if terms.get(flag):
            paired = [max(alike & set(paired)) if one in alike else one for one in paired]
    paired += [max(paired, key=lambda one: (paired.count(one), one))] * (5 - len(paired))
    paired = sorted(paired, key=lambda one: (paired.count(one), one), reverse=True)
    first, second, *_ = *sorted(Counter(paired).values(), reverse=True), 0
    tests = {0: True, 1: first >= 2, 2: second >= 2, 3: first >= 3, 6: (first, second) == (3, 2), 7: first >= 4}
    made = {kind: paired for kind, holds in tests.items() if holds}

    live = [card for card in cards if str(card)[1] != terms["void"]]
    suits = ("hd", "sc") if terms.get("colours") else "shdc"
    lengths = (
        sum(str(card)[1] in suit or (card.rank == 14 and "wild_aces" in terms) for card in live) for suit in suits
    )
    if max(lengths) >= terms["flush_length"]:
        made[5] = ranks
    for ace in (14, 1):
        for run in combinations(sorted(ace if one == 14 else one for one in ranks), terms["run_length"]):
            if all(0 < high - low <= terms["step"] for low, high in pairwise(run)):
                made[4] = max(made.get(4, []), list(range(run[-1], run[-1] - 5, -1)))
    if 4 in made and 5 in made:
        made[9 if ranks == [14, 13, 12, 11, 10] else 8] = made[4]
    return max(made), made[max(made)], set(made)


PLAIN = {"void": "", "flush_length": 5, "run_length": 5, "step": 1}


def outcome(mine, dealer, terms):
    """`mine` is what `rank` gave."""
    number = evaluate_cards(*map(str, dealer))
    if number > LEAST[terms["qualifier"]]:
        return "no_qualify"
    kind = sum(number <= worst for worst in WORST) - 1
    theirs = kind, rank(dealer, PLAIN)[1] if kind == mine[0] else []
    return "win" if mine[:2] > theirs else "tie" if mine[:2] == theirs else "lose"


class Judge:
    """Of a run as it stands now."""

    def __init__(self, run, rule=None):
        self.run, self.rule = run, rule or run.stop.rule
        self.terms, self.awake = terms_of(run, self.rule)
        self.bonuses = [(source, bonus) for source in self.awake for bonus in self._bonuses_of(source)]
        for source in (*(run.hand.tools if run.hand else ()), self.rule):
            self.bonuses += [(source, bonus) for bonus in read(source.words).bonuses]
        self.marks = {card: read(mark.words).bonuses * self.terms["marks_count"] for card, mark in run.marks.items()}

    def _bonuses_of(self, charm: Charm):
        said, place = read(charm.words), self.awake.index(charm)
        if said.settings.get("mirror"):
            return self._bonuses_of(self.awake[place - 1]) if place else []
        if said.grows:
            stat, amount, _ = said.grows
            return [(stat, (stat == "boost") + amount * self.run.growth.get(charm, 0), lambda hand: 1)]
        return said.bonuses

    def level(self, kind):
        return 1 + self.run.levels.get(kind, 0) * self.terms["charts_count"]

    def pays(self, kind):
        """No less than any lesser type."""
        columns = (FIRST_CHIPS, LEVEL_CHIPS), (FIRST_ODDS, LEVEL_ODDS)
        return tuple(
            max(first[one] + step * (self.level(one) - 1) for one in range(kind + 1)) for first, step in columns
        )

    def score(self, cards, swapped):
        ranked, live = rank(cards, self.terms), [card for card in cards if str(card)[1] != self.terms["void"]]
        hand = SimpleNamespace(run=self.run, terms=self.terms, live=live, swapped=swapped, ranked=ranked)
        hand.type, _, hand.contents = ranked
        hand.chips, hand.odds = self.pays(hand.type)
        hand.boost, hand.pearls, hand.steps = Fraction(1), 0, []
        marks = ((self.run.marks[card], bonus) for card in live for bonus in self.marks.get(card, ()))
        for source, (stat, amount, when) in (*marks, *self.bonuses):
            change, old = amount ** when(hand) if stat == "boost" else amount * when(hand), getattr(hand, stat)
            setattr(hand, stat, old * change if stat == "boost" else int(old + change))
            hand.steps += [(source, stat, change)] * (change != (stat == "boost"))
        hand.boost = Fraction(ceil(4 * hand.boost), 4)
        hand.worth = hand.chips * hand.odds * hand.boost
        return hand

    def times(self, outcome):
        return {"win": self.terms["win_times"], "no_qualify": self.terms["miss_times"]}.get(outcome, 0)

    def spends(self, outcome):
        return outcome == "win" or (outcome == "lose" and not self.terms["loss_returns_raise"])

    def endings(self, hand, shown, unseen):
        """Each outcome's chance, by dealing every holding that the dealer could have."""
        dealers = ((*shown, *hidden) for hidden in combinations(unseen, 5 - len(shown)))
        counts = Counter(outcome(hand.ranked, dealer, self.terms) for dealer in dealers)
        return {name: Fraction(count, counts.total()) for name, count in counts.items()}
