"""A run in progress. Each command has one validator, `why_not_...`, and writes all that it does into `run` at once."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from math import ceil

from game.engine.cards import HAND_SIZE, Cards
from game.engine.hands import evaluate
from game.engine.rules import MAX_SHOWN
from game.engine.settlement import Outcome
from game.language import _, ngettext
from game.voyage import chart
from game.voyage.chart import PORTS, PRIZE_PEARLS, Prize, Stop
from game.voyage.forecast import HandView
from game.voyage.house_rules import HouseRule
from game.voyage.market import Market, require
from game.voyage.port_rules import INTEREST_ON, PortRules
from game.voyage.run import BestHand, Earning, Hand, Leg, Run, Swap, Visit
from game.voyage.scoring import Build, build_of
from game.voyage.wares import EXTRA_HANDS, Tool

# A missed toll earns a Pearl for each such part of it that was won, so that giving up on purpose earns nothing.
CONSOLATION_PARTS = 8


@dataclass(frozen=True)
class PlayedHand:
    port: int
    hand: Hand
    # As the hand was dealt, and as it was decided.
    dealt: HandView
    view: HandView
    # None after a Fold, which shows no more of them.
    dealer: Cards | None
    outcome: Outcome
    pay: int
    pearls: int
    # The port's contest just after the hand.
    after: Visit

    @property
    def times(self) -> int:
        return self.view.build.rules.times(self.outcome) if self.pay else 0


class Voyage:
    def __init__(self, run: Run, on_hand: Callable[[PlayedHand], None] = lambda played: None) -> None:
        self.run, self.market, self._on_hand = run, Market(run), on_hand
        if run.leg is Leg.ARRIVING:
            self._arrive(tries=0)
        elif run.leg is Leg.OUTFITTING:
            self._arrive(tries=0)
            self._open_market()

    @property
    def build(self) -> Build:
        """At the table it is under the port's rule."""
        return build_of(self.run, self.run.stop.rule if self.run.leg is Leg.TABLE else HouseRule.CALM)

    @property
    def most_planks(self) -> int:
        return self.market.rules.planks

    @property
    def planks(self) -> int:
        return 0 if self.run.leg is Leg.SUNK else max(0, self.most_planks - self.run.broken_planks)

    @property
    def asks_left(self) -> int:
        return max(0, self.market.rules.asks - self.run.asked)

    # The table

    @property
    def view(self) -> HandView | None:
        return self._view_of(self.run.hand) if self.run.hand else None

    def _hidden(self, hand: Hand) -> tuple[Cards, Cards]:
        """The dealer's cards, and the shoe."""
        deck = self.run.shuffled()
        taken = 2 * HAND_SIZE + len(hand.hooked) + sum(len(swap.out) for swap in hand.swaps)
        return ((deck[0], *hand.hooked)[-1], *deck[1:HAND_SIZE]), deck[taken:]

    def _view_of(self, hand: Hand) -> HandView:
        run, build = self.run, replace(self.build, tools=tuple(hand.tools))
        (dealer, shoe), swapped = self._hidden(hand), [card for swap in hand.swaps for card in swap.out]
        unhooked = (run.shuffled()[0], *hand.hooked)[:-1]
        return HandView(
            build,
            hand.cards,
            dealer[: build.rules.shown],
            shoe[: build.rules.foreseen],
            (*run.overboard, *swapped, *unhooked),
            max(0, build.rules.swaps - len(hand.swaps)),
            len(swapped),
            run.visit.needed,
            run.visit.hands_left == 1,
        )

    def _as_dealt(self) -> Hand:
        return Hand(self.run.shuffled()[HAND_SIZE : 2 * HAND_SIZE])

    def _in_play(self, refusal: str | None) -> Hand:
        require(refusal)
        assert self.run.hand
        return self.run.hand

    def why_not_deal(self) -> str | None:
        if self.run.leg is not Leg.TABLE:
            return _("This port's hands are over.")
        return _("Raise or Fold first.") if self.run.hand else None

    def deal(self) -> None:
        require(self.why_not_deal())
        self.run.hand = self._as_dealt()

    def why_not_decide(self) -> str | None:
        return None if self.run.hand else self.why_not_deal() or _("Deal a hand first.")

    def why_not_swap(self, out: Cards) -> str | None:
        if not (view := self.view):
            return self.why_not_decide()
        if not view.swaps_left:
            return _("This hand has no swap left.")
        if not out or not set(out) <= set(view.cards):
            return _("Pick the cards to swap first.")
        if len(set(out)) > (most := view.build.rules.swap_size):
            return ngettext("A swap takes one card here.", "A swap takes at most {count} cards.", most)
        return None

    def swap(self, out: Cards) -> None:
        self._draw(self._in_play(self.why_not_swap(out)), out)

    def _draw(self, hand: Hand, out: Cards) -> None:
        """Each new card takes the place of one that goes."""
        out = tuple(card for card in hand.cards if card in out)
        new = dict(zip(out, self._hidden(hand)[1], strict=False))
        hand.swaps.append(Swap(out, tuple(new.values())))
        hand.cards = tuple(new.get(card, card) for card in hand.cards)

    def why_not_use(self, tool: Tool) -> str | None:
        if tool not in self.run.tools:
            return _("{name} is not aboard.", name=tool.title)
        if not (view := self.view):
            return _("A tool is used in a hand. Deal first.")
        if tool is Tool.PERISCOPE and len(view.shown) == MAX_SHOWN:
            return _("The dealer never shows more than {max_shown} cards.", max_shown=MAX_SHOWN)
        if tool is Tool.BOAT_HOOK and not view.shown:
            return _("The dealer shows no card to change.")
        if tool is Tool.BOOMERANG and not self.run.visit.raises_spent:
            return _("You have spent no Raise at this port.")
        if tool is Tool.MALLET and not self.run.broken_planks:
            return _("No plank is broken.")
        return None

    def use(self, tool: Tool) -> None:
        run, hand = self.run, self._in_play(self.why_not_use(tool))
        run.tools.remove(tool)
        hand.tools.append(tool)
        match tool:
            case Tool.BOOMERANG:
                run.visit.raises_left += 1
                run.visit.raises_spent -= 1
            case Tool.BOAT_HOOK:
                hand.hooked.append(self._hidden(hand)[1][0])
            case Tool.BUCKET:
                self._draw(hand, hand.cards)
            case Tool.SANDGLASS:
                run.visit.hands_left += EXTRA_HANDS
            case Tool.WHETSTONE:
                run.gain_level(self._view_of(hand).score.value.category)
            case Tool.MALLET:
                run.broken_planks -= 1

    def why_not_ask(self) -> str | None:
        if not (view := self.view) or (self.run.hand and self.run.hand.asked):
            return self.why_not_decide()
        if not view.swaps_left:
            return _("The parrot advises on swaps, and this hand has none left.")
        return None if self.asks_left else _("The parrot has no more answers on this Voyage.")

    def ask(self) -> None:
        """One ask lasts for the whole hand."""
        hand = self._in_play(self.why_not_ask())
        self.run.asked += not hand.asked
        hand.asked = True

    def fold(self) -> PlayedHand:
        return self._settle(self._in_play(self.why_not_decide()), None)

    def raise_(self) -> PlayedHand:
        hand = self._in_play(self.why_not_decide())
        return self._settle(hand, self._hidden(hand)[0])

    def _settle(self, hand: Hand, dealer: Cards | None) -> PlayedHand:
        run, visit, view, dealt = self.run, self.run.visit, self._view_of(hand), self._view_of(self._as_dealt())
        rules, score = view.build.rules, view.score
        outcome = _outcome(view, dealer) if dealer else Outcome.FOLD
        pay, category = score.pay(rules.times(outcome)), score.value.category
        pearls = score.pearls if pay else rules.fold_pearls * (outcome is Outcome.FOLD)
        run.hand = None
        run.pearls += pearls
        run.hands_played += 1
        visit.tally += pay
        visit.hands_played += 1
        visit.hands_left -= 1
        visit.raises_spent += rules.spends_raise(outcome)
        visit.raises_left -= rules.spends_raise(outcome)
        if pay:
            visit.paid = [*visit.paid, category]
            run.hands_paid[category] = run.hands_paid.get(category, 0) + 1
        if pay > run.score[1]:
            factors = score.chips, score.odds, score.boost, rules.times(outcome)
            run.best = BestHand(run.stop.number, hand.cards, category, *factors, pay)
        for charm in view.build.awake:
            if growth := charm.effect.growth:
                lost = growth.lost_on_defeat and outcome is Outcome.LOSE
                run.growth[charm] = 0 if lost else run.growth.get(charm, 0) + growth.after(outcome, category, pay > 0)
        if visit.made or not visit.hands_left or not visit.raises_left:
            self._end_visit()
        played = PlayedHand(run.stop.number, hand, dealt, view, dealer, outcome, pay, pearls, copy(visit))
        self._on_hand(played)
        return played

    def _end_visit(self) -> None:
        run, visit, rules = self.run, self.run.visit, self.build.rules
        if visit.made:
            visit.earnings = {Earning.TOLL: rules.toll_pearls, Earning.SPARE_HANDS: visit.hands_left}
            visit.earnings[Earning.PRIZE] = PRIZE_PEARLS * (run.stop.prize is Prize.PEARLS)
            visit.mended = self.mends_plank(run.stop)
            run.broken_planks -= visit.mended
        else:
            run.broken_planks += 1
            run.tolls_missed += 1
            visit.earnings = {Earning.CONSOLATION: ceil(CONSOLATION_PARTS * visit.tally / visit.toll)}
        visit.earnings[Earning.INTEREST] = min(rules.most_interest, run.pearls // INTEREST_ON)
        if not self.planks:
            visit.earnings = {}
        run.pearls += sum(visit.earnings.values())
        run.leg = Leg.RECEIPT

    # Between ports

    def go_ashore(self) -> None:
        run = self.run
        require(None if run.leg is Leg.RECEIPT else _("This port's hands are not over."))
        if not run.visit.made and not self.planks:
            run.leg = Leg.SUNK
        elif run.visit.made and run.stop.number == PORTS:
            run.leg = Leg.WON
        else:
            self._open_market()

    def sail_on(self) -> None:
        require(None if self.run.leg is Leg.WON else _("Only a ship that has won can sail on."))
        self._open_market()

    def _open_market(self) -> None:
        run = self.run
        run.leg = Leg.HARBOUR
        self.market.open(run.stop.prize if run.visit.made and run.stop.prize is not Prize.PEARLS else None)

    @property
    def fork(self) -> tuple[Stop, ...]:
        """The next ports, which can be seen at any time. Until its toll is made, it is this port."""
        run = self.run
        return (run.stop,) if run.leg is Leg.HARBOUR and not run.visit.made else chart.fork(run.seed, run.route)

    @property
    def boss_stops(self) -> list[Stop]:
        """Those of the seven ports that the ship has met, or has yet to."""
        run = self.run
        ahead = (number for number in range(len(run.route) + 1, PORTS + 1) if chart.has_boss(number))
        return [stop for stop in run.route if stop.boss] + [chart.boss_stop(run.seed, number) for number in ahead]

    def mends_plank(self, stop: Stop) -> bool:
        """Whether making this port's toll would mend a plank."""
        return bool(stop.boss and self.run.broken_planks)

    def toll_at(self, stop: Stop) -> int:
        """With the charms now aboard."""
        return chart.toll_at(self.run.level, stop, build_of(self.run, stop.rule).rules)

    def rule_words(self, stop: Stop) -> str:
        """What a port's rule does, and whether that is anything for this ship as it is."""
        under, without = build_of(self.run, stop.rule), build_of(self.run, HouseRule.CALM)
        # Some fields differ and yet have nothing to work on.
        idle = replace(
            under.rules,
            asleep=under.rules.asleep * bool(under.charms),
            charts_count=under.rules.charts_count or not under.gained,
        )
        if stop.rule is HouseRule.CALM or stop.rule.effect.bonuses or idle != without.rules:
            return " ".join((stop.rule.words, *_what_is_left(under.rules, without.rules)))
        return " ".join((stop.rule.words, _("That changes nothing for your ship.")))

    def why_not_sail(self, stop: Stop) -> str | None:
        if self.run.leg is not Leg.HARBOUR:
            return _("Make this port's toll first.")
        return None if stop in self.fork else _("No course leads to {port}.", port=stop.port.title)

    def sail(self, stop: Stop) -> None:
        require(self.why_not_sail(stop))
        again, visit = stop == self.run.stop, self.run.visit
        if not again:
            self.run.route.append(stop)
        self._arrive(visit.tries + (visit.hands_played > 0) if again else 0)

    def _arrive(self, tries: int) -> None:
        run = self.run
        rules = build_of(run, run.stop.rule).rules
        run.leg = Leg.TABLE
        run.visit = Visit(self.toll_at(run.stop), tries, hands_left=rules.hands, raises_left=rules.raises)


def _what_is_left(rules: PortRules, usual: PortRules) -> Iterator[str]:
    """Where a rule takes something away, this spares the player the sum."""
    if usual.swaps and not rules.swaps:
        yield _("That leaves you no swap.")
    if rules.swap_size < usual.swap_size:
        yield ngettext("That leaves {count} card.", "That leaves {count} cards.", rules.swap_size)
    if rules.win_times < usual.win_times:
        yield _("That leaves ×{times}.", times=rules.win_times)


def _outcome(view: HandView, dealer: Cards) -> Outcome:
    mine, theirs = view.score.value, evaluate(dealer)
    if theirs < view.build.rules.qualifier.floor:
        return Outcome.NO_QUALIFY
    return Outcome.WIN if mine > theirs else Outcome.TIE if mine == theirs else Outcome.LOSE
