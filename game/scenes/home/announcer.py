"""What the middle of a home table says: who acts now, what went wrong, and why a seat won or lost."""

from typing import NamedTuple

from game.engine.settlement import Decision, Outcome
from game.engine.words import signed
from game.scenes.home.evening import Evening
from game.scenes.table import result
from game.scenes.table.controller import TableController

_MOST_NAMED = 4


class Announcement(NamedTuple):
    title: str
    words: str
    warning: bool = False


def announce(controller: TableController, evening: Evening) -> Announcement:
    if controller.betting and evening.all_dealt:
        seat = controller.bettor
        played = seat is not None and controller.board.seats[seat].settlement
        return (
            result_of(controller, seat or 0) if played else Announcement("That was the last round", "On to the podium.")
        )
    return _between_rounds(controller, evening) if controller.betting else _in_round(controller, evening)


def _between_rounds(controller: TableController, evening: Evening) -> Announcement:
    table, seat, terms = controller.table, controller.bettor, controller.table.rules.terms
    said = Announcement("Place your bets", _qualifier(controller))
    if seat is not None:
        name, paid = table.seats[seat].name, controller.board.seats[seat].settlement
        if paid:
            said = result_of(controller, seat)
        if table.seats[seat].sitting_out:
            said = said._replace(title=f"{name} is sitting out")
        elif controller.session.lone_person is None:
            said = Announcement(f"{name}'s {terms.ante}", f"Last round: {said.words}" if paid else said.words)
    if short := [number for number in table.playing if not table.covers_minimum(number)]:
        return Announcement(
            said.title, f"{_who(controller, short)} cannot cover the minimum. Buy in, or sit out.", True
        )
    if waiting := evening.yet_to_bet():
        # A result at this screen keeps its reason until the next bet is touched.
        explains = seat is not None and controller.board.seats[seat].paid
        said = said._replace(title=_waiting_for(waiting)) if explains else said._replace(words=_waiting_for(waiting))
    if thin := [number for number in table.playing if table.leaves_no_raise(number)]:
        return Announcement(
            said.title, f"{_who(controller, thin)} would have too little left for the {terms.raise_bet}.", True
        )
    return said


def _in_round(controller: TableController, evening: Evening) -> Announcement:
    board, terms = controller.board, controller.table.rules.terms
    if board.turn is None:
        if board.finished:
            return Announcement("Round settled", f"The House: {signed(board.house_profit)} so far.")
        return Announcement(
            "Showdown" if any(seat.decision for seat in board.seats) else "Dealing", _qualifier(controller)
        )
    if board.dealer.value:
        return result_of(controller, board.turn)
    guest = evening.guests[board.turn]
    title = f"{guest.name}'s turn"
    if guest.character:
        return Announcement(title, f"{guest.name} {guest.character.temperament.summary}.")
    if board.turn in controller.session.on_phones:
        if guest.name in evening.away and board.turn not in controller.session.decided:
            return Announcement(title, f"{guest.name}'s phone is away. Wait for it, or play on for them.", True)
        waiting = evening.yet_to_decide()
        return Announcement(title, _waiting_for(waiting) if waiting else "Everyone has decided.")
    if not board.deciding:
        return Announcement(title, "Everyone else, look away. Hold Peek, or click your cards.")
    if not controller.busy and (refusal := controller.table.why_not_decide(board.turn, Decision.RAISE)):
        return Announcement(title, refusal, True)
    return Announcement(title, f"{terms.raise_} or {terms.fold.lower()}?")


def result_of(controller: TableController, seat: int) -> Announcement:
    shown, name, rules = controller.board.seats[seat], controller.table.seats[seat].name, controller.table.rules
    paid = shown.settlement
    if paid is None:
        return Announcement(f"{name} shows", "")
    if paid.outcome is Outcome.FOLD or shown.value is None:
        return Announcement(
            f"{name} {rules.terms.folded}", f"The House collects the {rules.terms.ante} of {paid.staked:,}."
        )
    verbs = {Outcome.TIE: "ties", Outcome.LOSE: f"loses {-paid.net:,}"}
    title = f"{name} {verbs.get(paid.outcome, f'wins {paid.net:,}')}"
    return Announcement(title, result.why(rules, paid.outcome, shown.value, controller.board.dealer.value))


def _waiting_for(names: tuple[str, ...]) -> str:
    return f"Waiting for {', '.join(names)}." if len(names) <= _MOST_NAMED else f"Waiting for {len(names)} players."


def _qualifier(controller: TableController) -> str:
    return f"The dealer qualifies with {controller.table.rules.qualifier.label} or better."


def _who(controller: TableController, seats: list[int]) -> str:
    return (
        " and ".join(controller.table.seats[seat].name for seat in seats) if len(seats) < 3 else f"{len(seats)} players"
    )
