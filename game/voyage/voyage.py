"""A run in progress. Each command has one validator, `why_not_...`, and writes all that it does into `run` at once."""

from game.engine.action import Action
from game.engine.events import Event, Swapped
from game.engine.settlement import Decision
from game.engine.table import Phase, RefusedError
from game.strategy.actions import ActionValue, actions_for
from game.voyage import chart
from game.voyage.charms import Charm, interest
from game.voyage.chart import ANTES, STAGES, Stop
from game.voyage.effects import Moment, Now
from game.voyage.replay import Decks, play_again, table_before
from game.voyage.run import HOLD, Leg, Run, Wreck, hands_at, offer_at, rules_at, toll_at

_ELSEWHERE = {
    Leg.PICK: "Pick a charm first.",
    Leg.TABLE: "Play this port's hands first.",
    Leg.TOLL: "Pay the toll first.",
    Leg.HARBOUR: "Sail to the next port first.",
    Leg.WON: "This Voyage is over.",
    Leg.WRECKED: "This Voyage is over.",
}


def _require(refusal: str | None) -> None:
    if refusal:
        raise RefusedError(refusal)


class Voyage:
    """Deal and decide here, and not on `table`, which is for reading."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.table = table_before(run, run.coming_hand, Decks(run))
        # What has happened in a hand that was left in play, for a screen to catch up on.
        self.resumed: list[Event] = []
        try:
            if run.in_play:
                self.resumed = play_again(self.table, run.in_play)
        except RefusedError:
            # The run was saved under other tuning, and today's does not allow the hand so far. It is dealt afresh.
            run.hands.pop()
            self.table = table_before(run, run.coming_hand, Decks(run))
        if run.leg is Leg.TABLE and not run.in_play:
            self._look_ahead()

    @property
    def stop(self) -> Stop:
        return self.run.route[-1]

    @property
    def ante(self) -> int:
        return ANTES[self.run.stage]

    @property
    def chips(self) -> int:
        """Less the stakes of a hand in play."""
        return self.table.seats[0].purse.balance

    @property
    def toll(self) -> int:
        run = self.run
        paid = run.tolls_paid[run.stage :]
        return paid[0] if paid else toll_at(run.level, run.stage, self.stop.house_rule, run.charms)

    @property
    def hands(self) -> int:
        return hands_at(self.stop.house_rule, self.run.charms)

    @property
    def hands_left(self) -> int:
        """The one in play included."""
        return max(0, self.hands - self.run.coming_hand.number) if self.run.leg in (Leg.PICK, Leg.TABLE) else 0

    @property
    def now(self) -> Now:
        """For `effect.now`. It moves on as soon as a hand is settled, so a screen keeps it while that plays out."""
        run, hand = self.run, self.run.coming_hand
        return Now(run.rules_of(hand), run.moment_of(hand), self.toll, run.chips)

    def _why_not_at(self, leg: Leg) -> str | None:
        return None if self.run.leg is leg else _ELSEWHERE[self.run.leg]

    def _add(self, chips: int) -> None:
        self.run.chips += chips
        self.table.seats[0].purse.give(chips)

    def _wreck(self, cause: Wreck) -> None:
        self.run.leg, self.run.wreck = Leg.WRECKED, cause

    # The first charm

    def why_not_pick(self, charm: Charm) -> str | None:
        if self.run.leg is not Leg.PICK:
            return "The first charm is already aboard."
        return None if charm in self.run.offer else f"The {charm.effect.name} is not on offer."

    def pick(self, charm: Charm) -> None:
        _require(self.why_not_pick(charm))
        self.run.charms[charm] = charm.effect.worth * self.ante
        self._sit_down()

    # The table

    def _sit_down(self) -> None:
        self.run.leg, self.run.offer, self.run.redraws, self.run.interest = Leg.TABLE, [], 0, 0
        self.lay_table()
        self._look_ahead()

    def lay_table(self) -> None:
        """Put the coming hand's rules on the table. A deal does so too; earlier, they could give a result away."""
        rules = self.run.rules_of(self.run.coming_hand)
        if self.table.phase is Phase.ANTE and self.run.leg is Leg.TABLE and rules != self.table.rules:
            self.table.set_rules(rules)

    def why_not_deal(self) -> str | None:
        return self._why_not_at(Leg.TABLE) or self.table.why_not_between_hands()

    def deal(self) -> list[Event]:
        _require(self.why_not_deal())
        self.lay_table()
        events = self.table.deal()
        self.run.hands.append(self.run.coming_hand)
        return events

    def why_not_decide(self, choice: Action | Decision) -> str | None:
        return self._why_not_at(Leg.TABLE) or self.table.why_not_decide(0, choice)

    def decide(self, choice: Action | Decision) -> list[Event]:
        _require(self.why_not_decide(choice))
        events, hand = self.table.decide(0, choice), self.run.hands[-1]
        if isinstance(events[0], Swapped):
            hand.swapped = events[0].place
            return events
        (record,) = self.table.records
        hand.multiple, hand.outcome, hand.net = record.action.multiple, record.settlement.outcome, record.settlement.net
        self.run.chips = record.balance
        self._look_ahead()
        return events

    def _look_ahead(self) -> None:
        run = self.run
        if self.hands_left:
            if run.chips < self.table.rules.smallest_full_bet:
                self._wreck(Wreck.STAKE)
            return
        if Charm.TREASURE_CHEST in run.charms:
            run.interest = interest(run.chips, self.ante)
            self._add(run.interest)
        run.leg = Leg.TOLL
        if run.chips < self.toll:
            self._wreck(Wreck.TOLL)

    def why_not_ask(self) -> str | None:
        if not (hand := self.run.in_play):
            return self._why_not_at(Leg.TABLE) or "Deal a hand first."
        return None if hand.asked or self.run.asks_left > 0 else "The parrot has no more advice on this Voyage."

    def ask(self) -> tuple[ActionValue, ...]:
        """Every action, best first. One ask lasts for the whole hand."""
        _require(self.why_not_ask())
        self.run.hands[-1].asked, view = True, self.table.view(0)
        assert view
        return actions_for(view)

    def why_not_pay_toll(self) -> str | None:
        return self._why_not_at(Leg.TOLL)

    def pay_toll(self) -> None:
        _require(self.why_not_pay_toll())
        run = self.run
        run.tolls_paid.append(self.toll)
        self._add(-self.toll)
        if run.stage == STAGES - 1:
            run.leg = Leg.WON
        else:
            run.leg, run.offer = Leg.HARBOUR, offer_at(run.seed, run.stage + 1, 0, run.charms)

    # The market

    @property
    def next_ante(self) -> int:
        return ANTES[min(self.run.stage + 1, STAGES - 1)]

    def price(self, charm: Charm) -> int:
        return charm.effect.worth * self.next_ante

    def resale(self, charm: Charm) -> int:
        return self.run.charms[charm] // 2

    @property
    def redraw_price(self) -> int:
        return (self.run.redraws + 1) * self.next_ante

    def _why_not_spend(self, what: str, price: int, *gained: Charm) -> str | None:
        """Nothing may be bought that would wreck the ship before its next hand."""
        if price > self.run.chips:
            return f"{what} costs {price:,}, and the purse holds {self.run.chips:,}."
        if (left := self.run.chips - price) < (needed := min(self.stake_at(stop, *gained) for stop in self.fork)):
            return f"That would leave {left:,}, and the next port's Ante and Raise take {needed:,}."
        return None

    def why_not_buy(self, charm: Charm) -> str | None:
        if refusal := self._why_not_at(Leg.HARBOUR):
            return refusal
        if charm not in self.run.offer:
            return f"The {charm.effect.name} is not on offer."
        if len(self.run.charms) >= HOLD:
            return f"The ship holds {HOLD} charms. Sell one first."
        return self._why_not_spend(f"The {charm.effect.name}", self.price(charm), charm)

    def buy(self, charm: Charm) -> None:
        _require(self.why_not_buy(charm))
        self.run.offer.remove(charm)
        self.run.charms[charm] = self.price(charm)
        self._add(-self.price(charm))

    def why_not_sell(self, charm: Charm) -> str | None:
        missing = None if charm in self.run.charms else f"The {charm.effect.name} is not aboard."
        return self._why_not_at(Leg.HARBOUR) or missing

    def sell(self, charm: Charm) -> None:
        _require(self.why_not_sell(charm))
        self._add(self.resale(charm))
        del self.run.charms[charm]

    def why_not_redraw(self) -> str | None:
        return self._why_not_at(Leg.HARBOUR) or self._why_not_spend("A new offer", self.redraw_price)

    def redraw(self) -> None:
        _require(self.why_not_redraw())
        run = self.run
        self._add(-self.redraw_price)
        run.redraws += 1
        run.offer = offer_at(run.seed, run.stage + 1, run.redraws, (*run.charms, *run.offer))

    # The fork

    @property
    def fork(self) -> tuple[Stop, ...]:
        """The next ports, which can be seen at any time: two, one before the finale, and none at it."""
        return chart.fork(self.run.seed, self.run.route)

    def toll_at(self, stop: Stop) -> int:
        """At a port of the fork, with the charms now aboard."""
        return toll_at(self.run.level, self.run.stage + 1, stop.house_rule, self.run.charms)

    def stake_at(self, stop: Stop, *gained: Charm) -> int:
        """An Ante and the smallest Raise there. A ship that arrives with less is wrecked."""
        charms = (*self.run.charms, *gained)
        moment = Moment(self.next_ante, hands_at(stop.house_rule, charms), 0)
        return rules_at(stop.house_rule, charms, moment).smallest_full_bet

    def why_not_sail(self, stop: Stop) -> str | None:
        return self._why_not_at(Leg.HARBOUR) or (
            None if stop in self.fork else f"No course leads to {stop.port.title}."
        )

    def sail(self, stop: Stop) -> None:
        _require(self.why_not_sail(stop))
        self.run.route.append(stop)
        self._sit_down()
