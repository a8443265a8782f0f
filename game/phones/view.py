"""Turns a guest's state into what their page shows. The page only lays it out: it knows no rule and no word."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

from game.engine.cards import HAND_SIZE, Card, Suit, rank_index, rank_name
from game.engine.hands import Category, arrange, evaluate, made_count
from game.engine.settlement import Decision, Outcome, Settlement
from game.engine.spot import SeatView
from game.engine.words import comparison, hand_name, percent, signed
from game.language import _, later, number
from game.language.letters import set_apart
from game.phones.commands import Do
from game.phones.state import Hand, NextBet, Placed, Seated, Standby, State
from game.strategy.explain import decision_averages, decision_name
from game.strategy.odds import odds_for

Json = dict[str, Any]
# The page has a colour for each.
_CHIPS = (1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000)
_CHIPS_OFFERED, _TALLEST_STACK = 5, 9
# Its heading (None to welcome the guest by name), the sentence under it, and the parrot's mood.
_STANDBY = {
    Standby.NEEDS_CODE: (
        later("Caribbean Stud"),
        later("Type the code that the big screen shows after the address."),
        "think",
    ),
    Standby.NEEDS_NAME: (
        later("Caribbean Stud"),
        later("Your phone is your hand. Nobody else sees your cards."),
        "happy",
    ),
    Standby.REMOVED: (
        later("Caribbean Stud"),
        later("The host has removed your seat. Join again by the same name to get your chips back."),
        "think",
    ),
    Standby.BEFORE_GAME: (None, later("You have a seat. The host will start the game."), "cheer"),
    Standby.NEXT_ROUND: (None, later("You will be seated for the next round."), "cheer"),
    Standby.TABLE_CLOSED: (
        later("The host has closed the table"),
        later("Your seat is kept, in case there is another game."),
        "think",
    ),
    Standby.HOST_LEFT: (later("The host has left"), later("Thanks for playing. You can close this page."), "happy"),
}
# The field's name, its label and its button.
_FORMS = {
    Standby.NEEDS_CODE: ("code", later("Code"), later("Continue")),
    Standby.NEEDS_NAME: ("name", later("Your name"), later("Take a seat")),
    Standby.REMOVED: ("name", later("Your name"), later("Take a seat")),
}


def view_of(state: State, name: str) -> Json:
    if isinstance(state, Seated):
        return _table(state, name)
    return _podium(state) if isinstance(state, Placed) else _standby(state, name)


def _standby(state: Standby, name: str) -> Json:
    title, line, mood = _STANDBY[state]
    heading = str(title) if title else _("Welcome, {name}!", name=name)
    view: Json = {"screen": "beach", "title": heading, "line": str(line), "parrot": mood}
    if state in _FORMS:
        field, label, button = _FORMS[state]
        view["form"] = {"field": field, "label": str(label), "button": str(button)}
    # After a last view the connection is closed, and the page does not open another.
    return view | {"last": state in (Standby.NEEDS_CODE, Standby.HOST_LEFT)}


def _podium(placed: Placed) -> Json:
    first = placed.rank == 1
    return {
        "screen": "beach",
        "title": _("You take the evening!")
        if first
        else _("Place {rank} of {players}", rank=placed.rank, players=placed.players),
        "figure": signed(placed.profit),
        "line": _("Chips won or lost over the evening"),
        "parrot": "cheer" if first else "happy",
        "tone": _tone(placed.profit),
        "celebrate": first and placed.profit > 0,
    }


def _tone(net: int) -> str:
    return "win" if net > 0 else "loss" if net < 0 else ""


def _table(seated: Seated, name: str) -> Json:
    if seated.rounds:
        progress = _("Round {number:,} of {rounds:,}", number=seated.round_number, rounds=seated.rounds)
    else:
        progress = _("Round {number:,}", number=seated.round_number)
    view: Json = {
        "screen": "table",
        "round_id": seated.round_id,
        "name": name,
        "progress": progress,
        "balance": number(seated.balance),
        "balance_aloud": _("Balance: {amount:,}", amount=seated.balance),
        "four_colour": seated.four_colour,
        "title": _("You are sitting out"),
        "line": _("Watch the big screen."),
    }
    if seated.next_bet:
        view |= _betting(seated, seated.next_bet)
    if hand := seated.hand:
        view |= _cards(hand)
        view |= _result(hand, hand.settlement) if hand.settlement else _in_play(seated, hand)
    return view


def _button(label: str, style: str, do: Do, amount: int = 0, **more: object) -> Json:
    return {"label": label, "style": style, "command": {"do": do, "amount": amount}, **more}


# Between rounds


def _betting(seated: Seated, bet: NextBet) -> Json:
    lowest = seated.rules.min_ante
    sit_out = _button(_("Sit out"), "quiet", Do.SIT_OUT)
    buy_in = [_button(_("Buy in"), "aqua", Do.BUY_IN, note=signed(bet.buy_in))] if bet.buy_in else []
    if bet.sitting_out:
        return {"buttons": [_button(_("Come back"), "gold", Do.COME_BACK)]}
    if bet.highest < lowest:
        return {
            "title": _("Not enough chips"),
            "line": _("The smallest bet is {lowest:,}. Buy in again, or sit out.", lowest=lowest),
            "buttons": [sit_out, *buy_in],
        }
    stack = {"chips": [_chip(value) for value in _stack(bet.amount)], "label": number(bet.amount)}
    if bet.ready:
        return {
            "title": _("Your bet is in"),
            "line": _waiting(seated) or _("The host will deal."),
            "stack": stack,
            "buttons": [_button(_("Change my bet"), "quiet", Do.BET, bet.amount)],
        }
    warning = _("leaves too little to stay in") if bet.leaves_no_raise else ""
    place = _button(_("Bet {amount:,}", amount=bet.amount), "gold", Do.READY, bet.amount, note=warning)
    return {
        "title": _("Place your bet"),
        "line": _("Bets run from {lowest:,} to {highest:,}.", lowest=lowest, highest=bet.highest),
        "stack": stack,
        "rack": list(_rack(bet, lowest)),
        "buttons": [sit_out, *buy_in, place],
    }


def _chip(value: int) -> Json:
    label = _("{thousands}K", thousands=value // 1000) if value >= 1000 else str(value)
    return {"label": label, "style": f"chip chip-{value}"}


def _stack(amount: int) -> list[int]:
    """From the bottom up: the largest chip lies on top, where its number shows."""
    chips = []
    for value in reversed(_CHIPS):
        count, amount = divmod(amount, value)
        chips += [value] * count
    return chips[:_TALLEST_STACK][::-1]


def _rack(bet: NextBet, lowest: int) -> Iterator[Json]:
    """Each chip asks for a total, so a message that comes twice adds it once."""
    aloud = _("Back to the smallest bet, {amount:,}", amount=lowest)
    yield _button("", "chip reset", Do.BET, lowest, aloud=aloud, off=bet.amount == lowest)
    values = [value for value in _CHIPS if value <= bet.highest]
    # Where there are too many, they are spread from the smallest to the largest.
    for place in sorted({step * (len(values) - 1) // (_CHIPS_OFFERED - 1) for step in range(_CHIPS_OFFERED)}):
        value = values[place]
        total, aloud = min(bet.amount + value, bet.highest), _("Add {amount:,}", amount=value)
        yield _button(**_chip(value), do=Do.BET, amount=total, aloud=aloud, off=total == bet.amount)


def _waiting(seated: Seated) -> str:
    names = ", ".join(map(set_apart, seated.waiting_for))
    return _("Waiting for {names}.", names=names) if names else ""


# A hand


def _card(card: Card, made: bool = False) -> Json:
    return {"code": str(card), "index": rank_index(card.rank), "made": made}


def cards_aloud(cards: Iterable[Card]) -> str:
    return ", ".join(_card_aloud(card) for card in cards)


def _card_aloud(card: Card) -> str:
    rank = rank_name(card.rank)
    return {
        Suit.SPADES: _("{rank} of spades", rank=rank),
        Suit.HEARTS: _("{rank} of hearts", rank=rank),
        Suit.DIAMONDS: _("{rank} of diamonds", rank=rank),
        Suit.CLUBS: _("{rank} of clubs", rank=rank),
    }[card.suit]


def _cards(hand: Hand) -> Json:
    cards = arrange(hand.view.spot.hand)
    value = evaluate(cards)
    made = made_count(value) if value.category > Category.HIGH_CARD else 0
    return {
        "stack": None,
        "dealer": [*map(_card, hand.dealer), *[None] * (HAND_SIZE - len(hand.dealer))],
        "dealer_aloud": _("The dealer shows {cards}.", cards=cards_aloud(hand.dealer)),
        "hand": [_card(card, place < made) for place, card in enumerate(cards)],
        "hand_name": hand_name(value),
        "hand_aloud": _("You hold {cards}: {hand}.", cards=cards_aloud(cards), hand=hand_name(value)),
    }


def _in_play(seated: Seated, hand: Hand) -> Json:
    view = hand.view
    cost = view.ante * view.rules.raise_multiple
    if hand.decision:
        title = (
            _("You are in for {amount:,}", amount=view.ante + cost)
            if hand.decision is Decision.RAISE
            else _("You are out")
        )
        return {"title": title, "line": _waiting(seated) or _("Watch the big screen.")}
    go_out, stay_in = (decision_name(view.rules, decision) for decision in (Decision.FOLD, Decision.RAISE))
    return {
        "title": _("Your move"),
        "line": _("Your bet is {amount:,}.", amount=view.ante)
        if view.can_raise
        else _("Your bet is {amount:,}, and you have too few chips to stay in.", amount=view.ante),
        "buzz": True,
        "buttons": [
            _button(go_out, "coral", Do.GO_OUT, note=_("and lose {amount:,}", amount=view.ante)),
            _button(stay_in, "aqua", Do.STAY_IN, note=_("for {amount:,} more", amount=cost), off=not view.can_raise),
        ],
        "odds": _odds(view) if seated.odds_allowed else None,
    }


def _odds(view: SeatView) -> Json:
    """They would give the hand away, so the page shows them only with the cards."""
    odds = odds_for(view)
    averages = decision_averages(odds, view.ante)
    counts = {"win": odds.no_qualify + odds.win, "tie": odds.tie, "lose": odds.lose}
    shares = {outcome: percent(Fraction(count, odds.holdings)) for outcome, count in counts.items()}
    return {
        "line": _(
            "You win {win}, tie {tie} and lose {lose}.", win=shares["win"], tie=shares["tie"], lose=shares["lose"]
        ),
        "notes": [
            _("best: {amount} on average", amount=averages[decision])
            if decision is odds.best
            else _("{amount} on average", amount=averages[decision])
            for decision in (Decision.FOLD, Decision.RAISE)
        ],
    }


def _result(hand: Hand, paid: Settlement) -> Json:
    if paid.outcome is Outcome.FOLD:
        return {
            "title": _("You are out"),
            "line": _("The House collects your bet of {amount:,}.", amount=paid.staked),
            "tone": "loss",
        }
    own, dealer = evaluate(hand.view.spot.hand), evaluate(hand.dealer)
    if paid.outcome is Outcome.NO_QUALIFY:
        line = _("The dealer's {hand} does not qualify.", hand=hand_name(dealer))
    else:
        line = f"{comparison(own, dealer)}."
        if paid.bonus:
            line += " " + _("The win includes a bonus of {amount:,}.", amount=paid.bonus)
    if paid.net > 0:
        title = _("You win {amount:,}!", amount=paid.net)
    else:
        title = _("You lose {amount:,}", amount=-paid.net) if paid.net else _("A tie")
    return {"title": title, "line": line, "tone": _tone(paid.net), "face_up": True, "celebrate": paid.net > 0}
