"""The exam, and the short test that lets a poker player skip the first lessons."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.engine.cards import JACK, KING, QUEEN
from game.engine.hands import Category as Hand
from game.language import Words, _, later
from game.learn.course import card_questions as cards
from game.learn.course import table_questions as table
from game.learn.course.decision_questions import decide, holds_ace_and_king
from game.learn.course.hands import ace_high, hand_of
from game.learn.course.steps import Bar, Chart, Lesson, Maker, Question, Show, StepContext, TestRules, Topic
from game.learn.ideas import Case

_CLOSE_RANKS = (
    (Hand.THREE_OF_A_KIND, Hand.TWO_PAIR),
    (Hand.STRAIGHT, Hand.THREE_OF_A_KIND),
    (Hand.FLUSH, Hand.STRAIGHT),
    (Hand.FULL_HOUSE, Hand.FLUSH),
)
_MIDDLING = (Hand.THREE_OF_A_KIND, Hand.STRAIGHT, Hand.FLUSH, Hand.FULL_HOUSE)


def _on(topic: Topic, maker: Maker, context: StepContext) -> Question:
    question = maker(context)
    assert isinstance(question, Question)
    return replace(question, topic=topic)


def _test(
    key: str, title: Words, goal: Words, welcome: Words, test: TestRules, topics: dict[Topic, Sequence[Maker]]
) -> Lesson:
    questions: list[Maker] = [partial(_on, topic, maker) for topic, makers in topics.items() for maker in makers]

    def terms(context: StepContext) -> Show:
        text = _(
            "You get one try at each question, and no help. To pass, get {pass_mark} of {questions} right, with "
            "at most one miss in any topic.",
            pass_mark=test.pass_mark,
            questions=len(questions),
        )
        bars = [Bar(topic.title, str(len(makers)), len(makers), True) for topic, makers in topics.items()]
        return Show(f"{welcome}\n\n{text}", aid=Chart(_("Questions on each topic"), bars))

    return Lesson(key, title, goal, (terms, questions), read_own_cards=not test.skips, test=test)


# The cases that players most often get wrong are asked twice, since it takes two misses to fail a topic.
# For the same reason, each topic of decisions has at least two hands to Raise and two to Fold.
EXAM = _test(
    "exam",
    later("Final exam"),
    later("Closed books and a pass mark. Pass it to earn your certificate."),
    later("Ready to prove it? I will explain any misses at the end."),
    TestRules(pass_mark=27),
    {
        Topic.RANKS: (cards.name_it(*_MIDDLING), cards.pick_winner(*_CLOSE_RANKS), cards.close_contest),
        Topic.QUALIFYING: (
            table.qualifies(lambda context: ace_high(context.rng, context.rng.choice((QUEEN, JACK)))),
            table.qualifies(
                lambda context: context.rng.choice((ace_high(context.rng, KING), hand_of(context.rng, Hand.ONE_PAIR)))
            ),
            table.payout(table.unqualified_dealer(*_MIDDLING), closed_books=True),
        ),
        Topic.PAYOUTS: (
            table.payout(table.winning(Hand.TWO_PAIR, *_MIDDLING), closed_books=True),
            table.payout(table.qualified_dealer, closed_books=True),
        ),
        Topic.PAIR_OR_FOLD: (
            *map(decide, (Case.SMALL_PAIR, Case.LONE_ACE) * 2),
            decide(Case.STRAIGHT_OR_FLUSH),
            decide(Case.STRAIGHT_OR_FLUSH, wanted=holds_ace_and_king),
            decide(Case.GOOD_PAIR, Case.NO_ACE),
        ),
        Topic.RULE_1: [decide(case) for case in (Case.MATCH, Case.NO_MATCH) * 2],
        Topic.RULE_2: [decide(case) for case in (Case.QUEEN_HELD, *(Case.JACK_HELD, Case.NEITHER_HELD) * 2)],
        Topic.RULE_3: [decide(case) for case in (Case.FOURTH_ABOVE, Case.FOURTH_BELOW, Case.NO_QUEEN) * 2],
    },
)

TEST_OUT = _test(
    "test-out",
    later("I know poker"),
    later("Pass a one-minute test to skip the first two islands."),
    later("Know your poker hands? Show me, and skip the first two islands."),
    TestRules(pass_mark=6, skips=(Topic.RANKS.lesson, Topic.KICKERS.lesson)),
    {
        Topic.RANKS: (
            cards.name_it(*_MIDDLING),
            cards.pick_winner(*_CLOSE_RANKS[:2]),
            cards.pick_winner(*_CLOSE_RANKS[2:]),
        ),
        Topic.KICKERS: (
            cards.close_contest,
            cards.deciding_card(ace_king=False),
            cards.deciding_card(ace_king=True),
            cards.wrapped_straight,
        ),
    },
)
