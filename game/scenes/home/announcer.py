"""What the middle of a home table says: who acts now, what went wrong, and why a seat won or lost."""

from typing import NamedTuple

from game.engine.settlement import Decision, Outcome
from game.engine.words import signed
from game.language import _, all_of, ngettext, pgettext
from game.language.letters import set_apart
from game.scenes.home.evening import Evening
from game.scenes.table import result
from game.scenes.table.controller import TableController

_MOST_NAMED, _MOST_WARNED = 4, 2


class Announcement(NamedTuple):
    title: str
    words: str
    warning: bool = False


def announce(controller: TableController, evening: Evening) -> Announcement:
    if controller.betting and evening.all_dealt:
        seat = controller.bettor
        played = seat is not None and controller.board.seats[seat].settlement
        return (
            result_of(controller, seat or 0)
            if played
            else Announcement(_("That was the last round"), _("On to the podium."))
        )
    return _between_rounds(controller, evening) if controller.betting else _in_round(controller, evening)


def _between_rounds(controller: TableController, evening: Evening) -> Announcement:
    table, seat, terms = controller.table, controller.bettor, controller.table.rules.terms
    said = Announcement(_("Place your bets"), _qualifier(controller))
    if seat is not None:
        name, paid = table.seats[seat].name, controller.board.seats[seat].settlement
        if paid:
            said = result_of(controller, seat)
        if table.seats[seat].sitting_out:
            said = said._replace(title=_("{name} is sitting out", name=name))
        elif controller.session.lone_person is None:
            said = Announcement(
                _("{name}'s Bet", name=name) if terms.home else _("{name}'s Ante", name=name),
                _("Last round: {result}", result=said.words) if paid else said.words,
            )
    if short := [number for number in table.playing if not table.covers_minimum(number)]:
        return Announcement(said.title, _cannot_cover(controller, short), True)
    if waiting := evening.yet_to_bet():
        # A result at this screen keeps its reason until the next bet is touched.
        explains = seat is not None and controller.board.seats[seat].paid
        said = said._replace(title=_waiting_for(waiting)) if explains else said._replace(words=_waiting_for(waiting))
    if thin := [number for number in table.playing if table.leaves_no_raise(number)]:
        return Announcement(said.title, _too_little_left(controller, thin), True)
    return said


def _in_round(controller: TableController, evening: Evening) -> Announcement:
    board, terms = controller.board, controller.table.rules.terms
    if board.turn is None:
        if board.finished:
            return Announcement(_("Round settled"), _("The House: {profit} so far.", profit=signed(board.house_profit)))
        return Announcement(
            _("Showdown") if any(seat.decision for seat in board.seats) else _("Dealing"), _qualifier(controller)
        )
    if board.dealer.value:
        return result_of(controller, board.turn)
    guest = evening.guests[board.turn]
    title = _("{name}'s turn", name=guest.name)
    if guest.character:
        return Announcement(
            title,
            pgettext(
                "a computer player and how it plays",
                "{name} {plays}.",
                name=guest.name,
                plays=guest.character.temperament.summary,
            ),
        )
    if board.turn in controller.session.on_phones:
        if guest.name in evening.away and board.turn not in controller.session.decided:
            return Announcement(
                title, _("{name}'s phone is away. Wait for it, or play on for them.", name=guest.name), True
            )
        waiting = evening.yet_to_decide()
        return Announcement(title, _waiting_for(waiting) if waiting else _("Everyone has decided."))
    if not board.deciding:
        return Announcement(title, _("Everyone else, look away. Hold Peek, or click your cards."))
    if not controller.busy and (refusal := controller.table.why_not_decide(board.turn, Decision.RAISE)):
        return Announcement(title, refusal, True)
    return Announcement(title, _("Stay in or go out?") if terms.home else _("Raise or fold?"))


def result_of(controller: TableController, seat: int) -> Announcement:
    shown, name, rules = controller.board.seats[seat], controller.table.seats[seat].name, controller.table.rules
    paid = shown.settlement
    if paid is None:
        return Announcement(_("{name} shows", name=name), "")
    if paid.outcome is Outcome.FOLD or shown.value is None:
        if rules.terms.home:
            return Announcement(
                _("{name} went out", name=name), _("The House collects the Bet of {amount:,}.", amount=paid.staked)
            )
        return Announcement(
            _("{name} folded", name=name), _("The House collects the Ante of {amount:,}.", amount=paid.staked)
        )
    if paid.outcome is Outcome.TIE:
        title = _("{name} ties", name=name)
    elif paid.outcome is Outcome.LOSE:
        title = _("{name} loses {amount:,}", name=name, amount=-paid.net)
    else:
        title = _("{name} wins {amount:,}", name=name, amount=paid.net)
    return Announcement(title, result.why(rules, paid.outcome, shown.value, controller.board.dealer.value))


def _waiting_for(names: tuple[str, ...]) -> str:
    if len(names) <= _MOST_NAMED:
        return _("Waiting for {names}.", names=", ".join(map(set_apart, names)))
    return ngettext("Waiting for {count} player.", "Waiting for {count} players.", len(names))


def _qualifier(controller: TableController) -> str:
    return _("The dealer qualifies with {qualifier} or better.", qualifier=controller.table.rules.qualifier.label)


def _cannot_cover(controller: TableController, seats: list[int]) -> str:
    if len(seats) > _MOST_WARNED:
        return ngettext(
            "{count} player cannot cover the minimum. Buy in, or sit out.",
            "{count} players cannot cover the minimum. Buy in, or sit out.",
            len(seats),
        )
    names = all_of(controller.table.seats[seat].name for seat in seats)
    return ngettext(
        "{names} cannot cover the minimum. Buy in, or sit out.",
        "{names} cannot cover the minimum. Buy in, or sit out.",
        len(seats),
        names=names,
    )


def _too_little_left(controller: TableController, seats: list[int]) -> str:
    count, names = len(seats), all_of(controller.table.seats[seat].name for seat in seats)
    if count > _MOST_WARNED:
        names = ngettext("{count} player", "{count} players", count)
    if controller.table.rules.terms.home:
        return ngettext(
            "{names} would have too little left for the Double-up.",
            "{names} would have too little left for the Double-up.",
            count,
            names=names,
        )
    return ngettext(
        "{names} would have too little left for the Raise.",
        "{names} would have too little left for the Raise.",
        count,
        names=names,
    )
