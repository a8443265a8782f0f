"""Reads a frame as a player would: the words, cards and chips that were drawn, and where. It also listens."""

import math
import re
from collections import Counter
from fractions import Fraction

from pygame import FRect

from game.art import cards, chips
from game.engine.settlement import BetKind
from game.scenes.table.layout import DEALER, TRAY
from game.scenes.table.moves import Moves
from game.ui.audio import Audio
from game.ui.canvas import Canvas
from tests.scenes import judge

SPOTS = {"ante": BetKind.ANTE, "raise": BetKind.RAISE, "5+1": BetKind.FIVE_PLUS_ONE, "jackpot": BetKind.JACKPOT}
FANFARES = (None, "win-small", "win-medium", "win-big", "win-huge", "win-royal")
_RESULT_SOUNDS = {*FANFARES, "honour", "no-qualify", "push", "loss"}


def reads(shown, value):
    """Whether a printed figure is `value`, to the digits that it has."""
    digits = shown.replace("−", "-").replace(",", "").strip("<>%")
    step, error = Fraction(1, 10 ** len(digits.partition(".")[2])), abs(Fraction(digits) - value)
    if shown[0] in "<>":
        return 0 < error < step and (value < Fraction(digits)) == (shown[0] == "<")
    return error <= step / 2


def in_order(words, text):
    return re.search(".*".join(map(re.escape, words)), text) is not None


class Onlooker:
    def __init__(self, start, monkeypatch):
        self._start, self._drawn, self._faces = start, {}, {}
        self.heard, self.flights = [], []
        self._after(monkeypatch, cards, "picture_of", self._note_face)
        self._after(monkeypatch, cards, "draw_card", self._note_card)
        self._after(monkeypatch, chips, "draw_stack", self._note_stack)
        self._after(monkeypatch, Canvas, "box", self._note_box)
        self._after(monkeypatch, Moves, "fly", lambda _, moves, *flight, **how: self.flights.append(flight[:3]))
        monkeypatch.setattr(Audio, "play", lambda _, sound: self.heard.append(sound))

    def start(self, *arguments, **values):
        self.game = self._start(*arguments, **values)
        return self.game

    @staticmethod
    def _after(monkeypatch, owner, name, note):
        real = getattr(owner, name)

        def noted(*arguments, **named):
            note(result := real(*arguments, **named), *arguments, **named)
            return result

        monkeypatch.setattr(owner, name, noted)

    def _note(self, canvas, sort, what, at):
        """A frame may reuse the last one's stamps, so each is known by its identity, and kept to hold on to that."""
        if canvas.stamps:
            self._drawn[id(canvas.stamps[-1])] = sort, what, at, canvas.stamps[-1]

    def _note_face(self, picture, canvas, card, *_):
        self._faces[picture] = str(card)

    def _note_card(self, _, canvas, front, reverse, at, turn=1, **how):
        self._note(canvas, "card", self._faces[front] if front and turn > 0.5 else None, at)

    def _note_stack(self, _, canvas, amount, at, *how):
        if amount:
            self._note(canvas, "stack", amount, at)

    def _note_box(self, _, canvas, rect, *how, **named):
        self._note(canvas, "box", FRect(rect), rect.center)

    def _seen(self, wanted):
        drawn = (self._drawn.get(id(stamp)) for stamp in self.game.frame.stamps)
        return [(what, at) for sort, what, at, _ in filter(None, drawn) if sort == wanted]

    # Cards and chips

    def cards(self, spread=DEALER):
        """From left to right. None lies face down."""
        area = FRect(0, 0, spread.reach, spread.width)
        area.center = spread.centre
        return [card for card, at in sorted(self._seen("card"), key=lambda seen: seen[1]) if area.collidepoint(at)]

    def face_up(self):
        return {card for card, _ in self._seen("card") if card}

    def stacks(self):
        return self._seen("stack")

    def stakes(self, place):
        spots = {name: place.spots[kind] for name, kind in SPOTS.items() if kind in place.spots}
        return {name: amount for name, spot in spots.items() for amount, at in self.stacks() if math.dist(at, spot) < 5}

    def check_flights(self, place, bets):
        """Losses go to the tray. Winnings come from it, and go home with the stake."""
        ends = {"tray": TRAY, "player": place.purse} | {name: place.spots.get(kind) for name, kind in SPOTS.items()}
        named = {at: name for name, at in ends.items()}
        flown = Counter((n, named[a], named[b]) for n, a, b in self.flights if a in named and b in named)
        wanted = Counter([(bets["raise"].stake, "player", "raise")] if "raise" in bets else [])
        for spot, bet in bets.items():
            wanted[(bet.stake, spot, "tray") if bet.how == "lost" else (bet.stake + bet.net, spot, "player")] += 1
            wanted[bet.net, "tray", spot] += bet.net > 0
        assert flown == +wanted

    # Words

    def lines(self, rect):
        """The lines whose middles lie in a part of the stage, each with its middle."""
        frame = self.game.frame
        for line in frame.lines:
            picture, x, y, *_ = line.stamp
            middle = frame.viewport.to_stage((x + picture.width / 2, y + picture.height / 2))
            if FRect(rect).collidepoint(middle) and not line.floating:
                yield line.text, middle

    def words(self, rect):
        return [text for text, _ in self.lines(rect)]

    def near(self, at, width, height):
        return self.words((at[0] - width / 2, at[1] - height / 2, width, height))

    def rows(self, rect):
        """Each row of a list, from the top, as its words from left to right."""
        rows = {}
        for text, (_, y) in sorted(self.lines(rect), key=lambda line: line[1][0]):
            rows.setdefault(next((row for row in rows if abs(row - y) < 7), y), []).append(text)
        return [tuple(rows[y]) for y in sorted(rows)]

    def lit(self, rect):
        """The labels of a printed pay table's rows that have a box behind them."""
        boxes = (box for box, at in self._seen("box") if FRect(rect).collidepoint(at) and box.w > FRect(rect).w)
        return [self.rows(box)[0][0] for box in boxes]

    def figure(self, label):
        """The figure on the same row as a label."""
        found = re.search(rf"^([−+<>]?[\d,.]+%?)\n{re.escape(label)}$", self.game.text, re.MULTILINE)
        assert found, f"no figure beside {label!r} in {self.game.text!r}"
        return found[1]

    def has(self, line):
        return line in self.game.text.splitlines()

    def check_odds(self, table, hand, up, ante, names=("Fold", "Raise")):
        counts, worth = table.chances(hand, up), table.worth(hand, up, ante)
        for label, ways in {
            "You win": counts["unqualified"] + counts["win"],
            "dealer doesn't qualify": counts["unqualified"],
            "your hand is higher": counts["win"],
            "Tie": counts["tie"],
            "Dealer wins": counts["lose"],
        }.items():
            assert reads(self.figure(label), Fraction(100 * ways, counts.total())), label
        figures = set()
        for raised, name in enumerate(names):
            label = name + " · best" * (worth[raised] > worth[not raised])
            found = re.search(rf"^{label}\n([−+]?[\d,]+\.\d+)$", self.game.text, re.MULTILINE)
            assert found and reads(found[1], worth[raised]), label
            figures.add(found[1])
        assert len(figures) == 2, "the better decision can be told by its figure"

    def check_qualifies(self, table, dealer):
        tag = [] if not dealer else ["Qualifies"] if table.qualifies(dealer) else ["Doesn't qualify"]
        assert [tag for tag in ("Qualifies", "Doesn't qualify") if self.has(tag)] == tag

    # Sound

    def result_sounds(self):
        return [sound for sound in self.heard if sound in _RESULT_SOUNDS]

    def forget(self):
        self.heard.clear()
        self.flights.clear()


def sound_of(hand, up, outcome, bets):
    """What is heard as a person's hand is settled, if anything."""
    fuss = judge.fuss(hand, up, outcome, bets)
    if outcome == "unqualified" and fuss < 4 and judge.kind(hand) in judge.KINDS[:6]:
        return ["honour"]
    if outcome == "unqualified" and fuss == 1:
        return ["no-qualify"]
    return list(filter(None, [FANFARES[fuss] or {"tie": "push", "lose": "loss"}.get(outcome)]))
