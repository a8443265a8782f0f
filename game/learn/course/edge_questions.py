"""Makers of the steps about the house edge and betting systems."""

from game.engine.words import percent
from game.learn.course.steps import Answer, Bar, Chart, Experiment, Question, Show, StepContext
from game.learn.course.table_questions import ANTES, amounts
from game.strategy.strategies import PERFECT, THREE_RULES

_WAYS = {
    PERFECT.name: "Perfect play",
    THREE_RULES.name: "What you learned",
    "pair": "Fold all Ace-King",
    "always": "Never fold",
}


def _edges(context: StepContext) -> Chart:
    edges = {name: context.game.totals[name].house_edge for name in _WAYS}
    bars = [
        Bar(_WAYS[name], percent(edge, 3), float(edge), edge <= edges[THREE_RULES.name]) for name, edge in edges.items()
    ]
    return Chart("The house edge, for each way of playing", bars)


def edge(context: StepContext) -> Show:
    text = (
        f"Even perfect play loses {percent(context.game.perfect.house_edge)} of each Ante on average to the casino, "
        "the House. That is the house edge.\n\nWhat you have learned is all but perfect."
    )
    return Show(text, aid=_edges(context))


def expected_loss(context: StepContext) -> Question:
    ante, hands, edge = context.rng.choice(ANTES), 100, context.game.perfect.house_edge
    total = ante * hands
    replies = [
        (-round(edge * total), f"You ante {total:,} in all, and the House keeps {percent(edge)} of it."),
        (0, "Perfect play makes the edge as small as it can be, but not zero."),
        (round(edge * total), "The edge belongs to the House, even against perfect play."),
        (-total // 2, f"Nothing so cruel. The edge is {percent(edge)} of the {total:,} you ante."),
    ]
    text = f"You play {hands} hands perfectly, at an Ante of {ante}. What is your result, on average?"
    return amounts("edge", text, [], replies, _edges(context))


def swings(context: StepContext) -> Experiment:
    text = "Each line is a perfect player's chips. Can changing the Ante help? Try both Double buttons."
    return Experiment(text, context.game)


def systems(context: StepContext) -> Question:
    share = percent(context.game.perfect.house_edge)
    answers = [
        Answer(
            "Double on a loss", False, "A run of losses outgrows your chips, and bigger Antes pay the edge on more."
        ),
        Answer(
            "Double on a win", False, "One loss takes the doubled Ante back, and bigger Antes pay the edge on more."
        ),
        Answer("None of them", True, f"Every chip you ante loses {share} on average, in whatever order you bet it."),
    ]
    return Question("systems", "So which betting system turns the edge in your favour?", [], answers, _edges(context))


def streak(context: StepContext) -> Question:
    why = "The deck is shuffled for every hand, so nothing is ever due, and no run has to last."
    answers = [Answer("Better", False, why), Answer("Worse", False, why), Answer("The same", True, why)]
    run = f"{context.rng.choice(('won', 'lost'))} {context.rng.choice(('four', 'five', 'six'))} hands in a row"
    return Question("streak", f"You have {run}. How are your chances on the next?", [], answers, _edges(context))
