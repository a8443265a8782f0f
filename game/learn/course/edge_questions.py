"""Makers of the steps about the house edge and betting systems."""

from game.engine.words import percent
from game.language import _, later, pgettext
from game.learn.course.steps import Answer, Bar, Chart, Experiment, Question, Show, StepContext
from game.learn.course.table_questions import ANTES, amounts
from game.strategy.strategies import PERFECT, THREE_RULES

_WAYS = {
    PERFECT.name: later("Perfect play"),
    THREE_RULES.name: later("What you learned"),
    "pair": later("Fold all Ace-King"),
    "always": later("Never fold"),
}
_RUNS = (
    (
        later("You have won four hands in a row."),
        later("You have won five hands in a row."),
        later("You have won six hands in a row."),
    ),
    (
        later("You have lost four hands in a row."),
        later("You have lost five hands in a row."),
        later("You have lost six hands in a row."),
    ),
)


def _edges(context: StepContext) -> Chart:
    edges = {name: context.game.totals[name].house_edge for name in _WAYS}
    bars = [
        Bar(str(_WAYS[name]), percent(edge, 3), float(edge), edge <= edges[THREE_RULES.name])
        for name, edge in edges.items()
    ]
    return Chart(_("The house edge, for each way of playing"), bars)


def edge(context: StepContext) -> Show:
    text = _(
        "Even perfect play loses {percent} of each Ante on average to the casino, the House. That is the "
        "house edge.\n\nWhat you have learned is all but perfect.",
        percent=percent(context.game.perfect.house_edge),
    )
    return Show(text, aid=_edges(context))


def expected_loss(context: StepContext) -> Question:
    ante, hands, edge = context.rng.choice(ANTES), 100, context.game.perfect.house_edge
    total = ante * hands
    replies = [
        (
            -round(edge * total),
            _("You ante {total:,} in all, and the House keeps {percent} of it.", total=total, percent=percent(edge)),
        ),
        (0, _("Perfect play makes the edge as small as it can be, but not zero.")),
        (round(edge * total), _("The edge belongs to the House, even against perfect play.")),
        (
            -total // 2,
            _("Nothing so cruel. The edge is {percent} of the {total:,} you ante.", percent=percent(edge), total=total),
        ),
    ]
    text = _(
        "You play {hands} hands perfectly, at an Ante of {ante}. What is your result, on average?",
        hands=hands,
        ante=ante,
    )
    return amounts("edge", text, [], replies, _edges(context))


def swings(context: StepContext) -> Experiment:
    text = _("Each line is a perfect player's chips. Can changing the Ante help? Try both Double buttons.")
    return Experiment(text, context.game)


def systems(context: StepContext) -> Question:
    share = percent(context.game.perfect.house_edge)
    answers = [
        Answer(
            _("Double on a loss"),
            False,
            _("A run of losses outgrows your chips, and bigger Antes pay the edge on more."),
        ),
        Answer(
            _("Double on a win"),
            False,
            _("One loss takes the doubled Ante back, and bigger Antes pay the edge on more."),
        ),
        Answer(
            _("None of them"),
            True,
            _("Every chip you ante loses {percent} on average, in whatever order you bet it.", percent=share),
        ),
    ]
    return Question(
        "systems", _("So which betting system turns the edge in your favour?"), [], answers, _edges(context)
    )


def streak(context: StepContext) -> Question:
    why = _("The deck is shuffled for every hand, so nothing is ever due, and no run has to last.")
    answers = [
        Answer(pgettext("chances", "Better"), False, why),
        Answer(pgettext("chances", "Worse"), False, why),
        Answer(pgettext("chances", "The same"), True, why),
    ]
    run = context.rng.choice(context.rng.choice(_RUNS))
    return Question("streak", f"{run} " + _("How are your chances on the next?"), [], answers, _edges(context))
