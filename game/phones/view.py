"""Turns a guest's state into what their page shows. The page only lays it out: it knows no rule and no word."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from game.engine.cards import HAND_SIZE, Card, rank_index
from game.engine.hands import Category, arrange, evaluate, made_count
from game.engine.settlement import Decision, Outcome, Settlement
from game.engine.spot import SeatView
from game.phones.commands import Do
from game.phones.state import Hand, NextBet, Placed, Seated, Standby, State
from game.phones.words import Text, Words
from game.strategy.explain import decision_averages
from game.strategy.odds import odds_for

Json = dict[str, Any]
# The page has a colour for each.
_CHIPS = (1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000)
_CHIPS_OFFERED, _TALLEST_STACK = 5, 9
# Its heading, the sentence under it, and the parrot's mood.
_STANDBY = {
    Standby.NEEDS_CODE: (Text.GAME, Text.ASK_CODE, "think"),
    Standby.NEEDS_NAME: (Text.GAME, Text.ASK_NAME, "happy"),
    Standby.REMOVED: (Text.GAME, Text.REMOVED, "think"),
    Standby.BEFORE_GAME: (Text.WELCOME, Text.BEFORE_GAME, "cheer"),
    Standby.NEXT_ROUND: (Text.WELCOME, Text.NEXT_ROUND, "cheer"),
    Standby.TABLE_CLOSED: (Text.TABLE_CLOSED, Text.SEAT_KEPT, "think"),
    Standby.HOST_LEFT: (Text.HOST_LEFT, Text.GOODBYE, "happy"),
}
# The field's name, its label and its button.
_FORMS = {
    Standby.NEEDS_CODE: ("code", Text.CODE, Text.CONTINUE),
    Standby.NEEDS_NAME: ("name", Text.YOUR_NAME, Text.JOIN),
    Standby.REMOVED: ("name", Text.YOUR_NAME, Text.JOIN),
}


def view_of(state: State, name: str, words: Words) -> Json:
    if isinstance(state, Seated):
        return _table(state, name, words)
    return _podium(state, words) if isinstance(state, Placed) else _standby(state, name, words)


def _standby(state: Standby, name: str, words: Words) -> Json:
    title, line, mood = _STANDBY[state]
    view: Json = {"screen": "beach", "title": words.say(title, name=name), "line": words.say(line), "parrot": mood}
    if state in _FORMS:
        field, label, button = _FORMS[state]
        view["form"] = {"field": field, "label": words.say(label), "button": words.say(button)}
    # After a last view the connection is closed, and the page does not open another.
    return view | {"last": state in (Standby.NEEDS_CODE, Standby.HOST_LEFT)}


def _podium(placed: Placed, words: Words) -> Json:
    first = placed.rank == 1
    return {
        "screen": "beach",
        "title": words.say(Text.FIRST_PLACE if first else Text.PLACE, rank=placed.rank, players=placed.players),
        "figure": words.signed(placed.profit),
        "line": words.say(Text.EVENING_RESULT),
        "parrot": "cheer" if first else "happy",
        "tone": _tone(placed.profit),
        "celebrate": first and placed.profit > 0,
    }


def _tone(net: int) -> str:
    return "win" if net > 0 else "loss" if net < 0 else ""


def _table(seated: Seated, name: str, words: Words) -> Json:
    progress = Text.ROUND_OF if seated.rounds else Text.ROUND
    view: Json = {
        "screen": "table",
        "round_id": seated.round_id,
        "name": name,
        "progress": words.say(progress, number=seated.round_number, rounds=seated.rounds),
        "balance": words.number(seated.balance),
        "balance_aloud": words.say(Text.BALANCE, amount=seated.balance),
        "four_colour": seated.four_colour,
        "title": words.say(Text.SITTING_OUT),
        "line": words.say(Text.WATCH),
    }
    if seated.next_bet:
        view |= _betting(seated, seated.next_bet, words)
    if hand := seated.hand:
        view |= _cards(hand, words)
        view |= _result(hand, hand.settlement, words) if hand.settlement else _in_play(seated, hand, words)
    return view


def _button(label: str, style: str, do: Do, amount: int = 0, **more: object) -> Json:
    return {"label": label, "style": style, "command": {"do": do, "amount": amount}, **more}


# Between rounds


def _betting(seated: Seated, bet: NextBet, words: Words) -> Json:
    say, lowest = words.say, seated.rules.min_ante
    sit_out = _button(say(Text.SIT_OUT), "quiet", Do.SIT_OUT)
    buy_in = [_button(say(Text.BUY_IN), "aqua", Do.BUY_IN, note=words.signed(bet.buy_in))] if bet.buy_in else []
    if bet.sitting_out:
        return {"buttons": [_button(say(Text.COME_BACK), "gold", Do.COME_BACK)]}
    if bet.highest < lowest:
        return {"title": say(Text.SHORT), "line": say(Text.SHORT_WHY, lowest=lowest), "buttons": [sit_out, *buy_in]}
    stack = {"chips": [_chip(value, words) for value in _stack(bet.amount)], "label": words.number(bet.amount)}
    if bet.ready:
        return {
            "title": say(Text.BET_PLACED),
            "line": _waiting(seated, words) or say(Text.HOST_DEALS),
            "stack": stack,
            "buttons": [_button(say(Text.CHANGE_BET), "quiet", Do.BET, bet.amount)],
        }
    warning = say(Text.LEAVES_NO_RAISE) if bet.leaves_no_raise else ""
    place = _button(say(Text.BET, amount=bet.amount), "gold", Do.READY, bet.amount, note=warning)
    return {
        "title": say(Text.PLACE_BET),
        "line": say(Text.STAKES, lowest=lowest, highest=bet.highest),
        "stack": stack,
        "rack": list(_rack(bet, lowest, words)),
        "buttons": [sit_out, *buy_in, place],
    }


def _chip(value: int, words: Words) -> Json:
    label = words.say(Text.THOUSANDS, thousands=value // 1000) if value >= 1000 else str(value)
    return {"label": label, "style": f"chip chip-{value}"}


def _stack(amount: int) -> list[int]:
    """From the bottom up: the largest chip lies on top, where its number shows."""
    chips = []
    for value in reversed(_CHIPS):
        count, amount = divmod(amount, value)
        chips += [value] * count
    return chips[:_TALLEST_STACK][::-1]


def _rack(bet: NextBet, lowest: int, words: Words) -> Iterator[Json]:
    """Each chip asks for a total, so a message that comes twice adds it once."""
    aloud = words.say(Text.LOWEST_BET, amount=lowest)
    yield _button("", "chip reset", Do.BET, lowest, aloud=aloud, off=bet.amount == lowest)
    values = [value for value in _CHIPS if value <= bet.highest]
    # Where there are too many, they are spread from the smallest to the largest.
    for place in sorted({step * (len(values) - 1) // (_CHIPS_OFFERED - 1) for step in range(_CHIPS_OFFERED)}):
        value = values[place]
        total, aloud = min(bet.amount + value, bet.highest), words.say(Text.ADD_CHIP, amount=value)
        yield _button(**_chip(value, words), do=Do.BET, amount=total, aloud=aloud, off=total == bet.amount)


def _waiting(seated: Seated, words: Words) -> str:
    return words.say(Text.WAITING_FOR, names=words.listed(seated.waiting_for)) if seated.waiting_for else ""


# A hand


def _card(card: Card, made: bool = False) -> Json:
    return {"code": str(card), "index": rank_index(card.rank), "made": made}


def _cards(hand: Hand, words: Words) -> Json:
    cards = arrange(hand.view.spot.hand)
    value = evaluate(cards)
    made = made_count(value) if value.category > Category.HIGH_CARD else 0
    return {
        "stack": None,
        "dealer": [*map(_card, hand.dealer), *[None] * (HAND_SIZE - len(hand.dealer))],
        "dealer_aloud": words.say(Text.DEALER_SHOWS, cards=words.cards(hand.dealer)),
        "hand": [_card(card, place < made) for place, card in enumerate(cards)],
        "hand_name": words.hand(value),
        "hand_aloud": words.say(Text.YOU_HOLD, cards=words.cards(cards), hand=words.hand(value)),
    }


def _in_play(seated: Seated, hand: Hand, words: Words) -> Json:
    view, say = hand.view, words.say
    cost = view.ante * view.rules.raise_multiple
    if hand.decision:
        title = say(Text.STAYED_IN if hand.decision is Decision.RAISE else Text.WENT_OUT, amount=view.ante + cost)
        return {"title": title, "line": _waiting(seated, words) or say(Text.WATCH)}
    go_out, stay_in = (words.decision(view.rules, decision) for decision in (Decision.FOLD, Decision.RAISE))
    return {
        "title": say(Text.YOUR_MOVE),
        "line": say(Text.YOUR_BET if view.can_raise else Text.CANNOT_STAY, amount=view.ante),
        "buzz": True,
        "buttons": [
            _button(go_out, "coral", Do.GO_OUT, note=say(Text.LOSES, amount=view.ante)),
            _button(stay_in, "aqua", Do.STAY_IN, note=say(Text.COSTS, amount=cost), off=not view.can_raise),
        ],
        "odds": _odds(view, words) if seated.odds_allowed else None,
    }


def _odds(view: SeatView, words: Words) -> Json:
    """They would give the hand away, so the page shows them only with the cards."""
    odds = odds_for(view)
    averages = decision_averages(odds, view.ante)
    counts = {"win": odds.no_qualify + odds.win, "tie": odds.tie, "lose": odds.lose}
    shares = {outcome: words.percent(Fraction(count, odds.holdings)) for outcome, count in counts.items()}
    return {
        "line": words.say(Text.CHANCES, **shares),
        "notes": [
            words.say(Text.BEST_AVERAGE if decision is odds.best else Text.AVERAGE, amount=averages[decision])
            for decision in (Decision.FOLD, Decision.RAISE)
        ],
    }


def _result(hand: Hand, paid: Settlement, words: Words) -> Json:
    say = words.say
    if paid.outcome is Outcome.FOLD:
        return {"title": say(Text.WENT_OUT), "line": say(Text.COLLECTED, amount=paid.staked), "tone": "loss"}
    own, dealer = evaluate(hand.view.spot.hand), evaluate(hand.dealer)
    if paid.outcome is Outcome.NO_QUALIFY:
        line = say(Text.NO_QUALIFY, hand=words.hand(dealer))
    else:
        reason = Text.REASON_WITH_BONUS if paid.bonus else Text.REASON
        line = say(reason, comparison=words.comparison(own, dealer), amount=paid.bonus)
    title = say(Text.WON if paid.net > 0 else Text.LOST if paid.net < 0 else Text.TIED, amount=abs(paid.net))
    return {"title": title, "line": line, "tone": _tone(paid.net), "face_up": True, "celebrate": paid.net > 0}
