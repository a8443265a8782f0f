"""Makers of the steps about Raise or Fold. Every answer comes from the exact odds."""

from collections.abc import Callable
from fractions import Fraction

from game.engine.bankroll import FIRST_ANTE
from game.engine.cards import ACE, KING, QUEEN, Card, a_rank, rank_name
from game.engine.hands import arrange, evaluate
from game.engine.settlement import Decision
from game.engine.spot import SeatView, Spot
from game.engine.words import sentence
from game.language import _
from game.learn.coach import grade
from game.learn.course.steps import Answer, Maker, Question, Row, Show, StepContext
from game.learn.course.table_questions import spot_rows
from game.learn.ideas import Case, proves_case, rule_applied, spot_in, with_suits
from game.learn.ranks import the_rank, your_rank
from game.learn.search import find
from game.strategy.explain import decision_name, in_antes, reason
from game.strategy.odds import odds
from game.strategy.strategies import THREE_RULES_TEXT

Wanted = Callable[[Spot], bool]
_FOURTH = 3


def clear_spot(context: StepContext, case: Case, wanted: Wanted = lambda __: True) -> Spot:
    """A spot where the rule of thumb is also exactly right, and the decision is no near-tie."""

    def clear(spot: Spot) -> bool:
        if not (wanted(spot) and proves_case(spot)):
            return False
        result = odds(context.rules, spot)
        return result.best is case.decision and not result.near_tie

    return find(lambda: spot_in(context.rng, case), clear)


def holds_ace_and_king(spot: Spot) -> bool:
    return {ACE, KING} <= {card.rank for card in spot.hand}


def decide(*cases: Case, wanted: Wanted = lambda __: True) -> Maker:
    def make(context: StepContext) -> Question:
        spot, answers = clear_spot(context, context.rng.choice(cases), wanted), []
        for choice in (Decision.FOLD, Decision.RAISE):
            graded, name = (
                grade(SeatView(context.rules, spot, 1, can_raise=True), choice),
                decision_name(context.rules, choice),
            )
            reply = rule_applied(spot)
            if graded.mistake and choice is Decision.FOLD:
                reply += " " + _("A Fold here costs {antes} Antes on average.", antes=in_antes(graded.cost))
            elif graded.mistake:
                reply += " " + _("A Raise here costs {antes} Antes on average.", antes=in_antes(graded.cost))
            answers.append(Answer(name, not graded.mistake, reply, decision=choice, cost=graded.cost))
        return Question("decide", _("Raise or Fold?"), spot_rows(spot), answers, spot=spot)

    return make


def _losing_raise(context: StepContext, case: Case) -> Spot:
    return clear_spot(context, case, lambda spot: odds(context.rules, spot).raise_ev <= Fraction(-1, 10))


def odds_panel(context: StepContext) -> Show:
    spot = clear_spot(context, Case.GOOD_PAIR)
    text = _(
        "How do we know? The odds panel counts every hand the dealer could hold.\n\nAt the top: how often a "
        "Raise ends each way.\n\nBelow: the chips that Fold and Raise each win or lose, on average. The higher "
        "is best."
    )
    return Show(text, spot_rows(spot), odds=spot)


def losing_raise_shown(context: StepContext) -> Show:
    spot = _losing_raise(context, Case.SMALL_PAIR)
    # From the figure as the panel prints it, so that the sum can be checked by eye.
    loss = round(-float(odds(context.rules, spot).raise_ev) * FIRST_ANTE, 1)
    gap = FIRST_ANTE - loss
    text = _(
        "Raising this pair loses {loss:.1f} chips on average. But a Fold loses all {ante}, so Raise is right."
        "\n\nThe gap, {gap:.1f} chips, is what a Fold would cost. We count costs in Antes: {gap:.1f} of {ante} "
        "is {antes:.2f} Antes.",
        loss=loss,
        ante=FIRST_ANTE,
        gap=gap,
        antes=gap / FIRST_ANTE,
    )
    return Show(text, spot_rows(spot), odds=spot)


def smaller_loss(context: StepContext) -> Question:
    case, ante = context.rng.choice((Case.SMALL_PAIR, Case.NO_ACE)), 100
    spot = _losing_raise(context, case)
    loss = round(-odds(context.rules, spot).raise_ev * ante)
    text = _(
        "At an Ante of {ante}, raising this hand loses about {loss} on average. What should you do?",
        ante=ante,
        loss=loss,
    )
    reply = _(
        "A Fold loses the Ante, {ante}. Losing {less} beats losing {more}.",
        ante=ante,
        less=min(loss, ante),
        more=max(loss, ante),
    )
    answers = [
        Answer(decision_name(context.rules, choice), choice is case.decision, reply, decision=choice)
        for choice in (Decision.FOLD, Decision.RAISE)
    ]
    return Question("lesser loss", text, spot_rows(spot), answers, spot=spot)


def _rule(number: int) -> str:
    return _("Rule {number}: Raise Ace-King when {condition}.", number=number, condition=THREE_RULES_TEXT[number - 1])


def rule_1(context: StepContext) -> Show:
    spot = clear_spot(context, Case.MATCH)
    up = spot.up.rank
    why = sentence(
        _(
            "{your_rank} blocks the dealer: it is one {rank} fewer for the dealer to make a pair with.",
            your_rank=your_rank(up),
            rank=rank_name(up),
        )
    )
    lit = frozenset({evaluate(spot.hand).ranks.index(spot.up.rank)})
    return Show(f"{_rule(1)}\n\n{why}", spot_rows(spot, lit), odds=spot)


def rule_2(context: StepContext) -> Show:
    spot = clear_spot(context, context.rng.choice((Case.QUEEN_HELD, Case.JACK_HELD)))
    why = _("A match is not enough here. This dealer often has Ace-King too, and then the third cards decide.")
    return Show(f"{_rule(2)}\n\n{why}", spot_rows(spot, frozenset({2})), odds=spot)


def rule_3(context: StepContext) -> Show:
    spot = clear_spot(context, Case.FOURTH_ABOVE)
    fourth = evaluate(spot.hand).ranks[_FOURTH]
    here = _(
        "Here: Ace, King, Queen, then {fourth_card}, which is above {the_rank}.",
        fourth_card=the_rank(fourth),
        the_rank=the_rank(spot.up.rank),
    )
    return Show(f"{_rule(3)}\n\n{here}", spot_rows(spot, frozenset({2, _FOURTH})), odds=spot)


def why_the_fourth(context: StepContext) -> Show:
    spot = clear_spot(context, Case.FOURTH_ABOVE, lambda spot: spot.up.rank > 2)

    def rest() -> tuple[Card, ...] | None:
        return with_suits(context.rng, (ACE, KING, QUEEN, context.rng.randrange(2, spot.up.rank)), spot.hand)

    dealer = arrange((spot.up, *find(rest, lambda cards: evaluate((spot.up, *cards)).is_ace_king)))
    text = _(
        "Why the Queen? It beats every Ace-King without one.\n\nWhy the fourth card? Against Ace-King-Queen, "
        "fourth cards decide. The dealer's is the up card or higher, so yours must top the up card to have a "
        "chance."
    )
    lit, hand = frozenset({_FOURTH}), arrange(spot.hand)
    rows = [
        Row(_("Dealer"), dealer, sentence(_("{the_rank} was the up card", the_rank=the_rank(spot.up.rank))), lit),
        Row(_("You"), hand, sentence(_("{your_rank} wins it", your_rank=your_rank(hand[_FOURTH].rank))), lit),
    ]
    return Show(text, rows)


def summary(context: StepContext) -> Show:
    rows = []
    for number, case in enumerate((Case.MATCH, Case.JACK_HELD, Case.FOURTH_ABOVE), 1):
        spot = clear_spot(context, case)
        rows.append(
            Row(
                _("Rule {number}", number=number),
                arrange(spot.hand),
                _("Raise against {a_rank}", a_rank=a_rank(spot.up.rank)),
            )
        )
    rules = "\n".join(f"{number}. {sentence(str(rule))}." for number, rule in enumerate(THREE_RULES_TEXT, 1))
    return Show(_("Raise Ace-King when any one of these holds. Otherwise Fold.") + f"\n{rules}", rows)


def matching_card(context: StepContext) -> Question:
    spot = clear_spot(context, Case.MATCH)
    answers = []
    for place, card in enumerate(arrange(spot.hand)):
        right = card.rank == spot.up.rank
        miss = _(
            "That is {your_rank}. Look for the rank of the dealer's {rank}.",
            your_rank=your_rank(card.rank),
            rank=rank_name(spot.up.rank),
        )
        answers.append(Answer(card.face, right, reason(context.rules, spot) if right else miss, 1, place))
    return Question(
        "match", _("Which of your cards blocks the dealer? Choose it."), spot_rows(spot), answers, spot=spot
    )


def _not_the_fourth(rank: int, place: int) -> str:
    where = {
        0: _("{the_rank} is your highest card.", the_rank=the_rank(rank)),
        1: _("{the_rank} is your second card.", the_rank=the_rank(rank)),
        2: _("{the_rank} is your third card.", the_rank=the_rank(rank)),
        4: _("{the_rank} is your fifth card.", the_rank=the_rank(rank)),
    }
    return sentence(where[place]) + " " + _("Count down to the fourth from the Ace.")


def fourth_card(context: StepContext) -> Question:
    spot = clear_spot(context, context.rng.choice((Case.FOURTH_ABOVE, Case.FOURTH_BELOW)))
    answers = []
    for place, card in enumerate(arrange(spot.hand)):
        reply = rule_applied(spot) if place == _FOURTH else _not_the_fourth(card.rank, place)
        answers.append(Answer(card.face, place == _FOURTH, reply, 1, place))
    text = _("Which card does rule 3 compare with the up card? Choose it.")
    return Question("fourth", text, spot_rows(spot), answers, spot=spot)
