"""Makers of the steps about hands: their names, their order, and what breaks a tie."""

from collections.abc import Sequence

from game.engine.cards import ACE, JACK, KING, QUEEN, RANKS, Cards
from game.engine.hands import Category, deciding_place, evaluate, made_count
from game.engine.words import comparison, hand_name, sentence
from game.language import Words, _, pgettext, stated
from game.learn.course.hands import hands_of, of_ranks
from game.learn.course.steps import Answer, Maker, Order, Question, Row, Show, StepContext
from game.learn.ranks import the_rank
from game.learn.rulebook import RANK_NOTES


def named(cards: Cards, label: str = "") -> Row:
    """A row that gives its hand's name, with the cards that make it lit."""
    value = evaluate(cards)
    lit = frozenset(range(made_count(value)))
    return Row(label, cards, hand_name(value), lit) if label else Row(hand_name(value), cards, "", lit)


def _hand_label(row: int) -> str:
    return _("Hand {letter}", letter="ABCD"[row])


def ladder(text: Words, *categories: Category) -> Maker:
    def make(context: StepContext) -> Show:
        hands = zip(categories, hands_of(context.rng, *categories), strict=True)
        return Show(
            str(text),
            [Row(kind.label, cards, sentence(str(RANK_NOTES[kind][0])), named(cards).lit) for kind, cards in hands],
        )

    return make


def naming(cards: Cards, options: Sequence[Category], aside: str = "") -> Question:
    value = evaluate(cards)
    answers = [
        Answer(kind.label, True, f"{stated(hand_name(value), RANK_NOTES[kind][0])} {aside}".strip())
        if kind is value.category
        else Answer(
            kind.label,
            False,
            _("{hand} means {meaning}.", hand=kind.label, meaning=RANK_NOTES[kind][0])
            + " "
            + (aside or _("Look again.")),
        )
        for kind in options
    ]
    return Question("name", _("What is this hand called?"), [Row(_("This hand"), cards)], answers)


def name_it(*options: Category) -> Maker:
    return lambda context: naming(hands_of(context.rng, context.rng.choice(options))[0], options)


def wrapped_straight(context: StepContext) -> Question:
    ranks = context.rng.choice(((QUEEN, KING, ACE, 2, 3), (KING, ACE, 2, 3, 4), (JACK, QUEEN, KING, ACE, 2)))
    cards = tuple(sorted(of_ranks(context.rng, ranks)[0], key=lambda card: ranks.index(card.rank)))
    aside = _("A straight cannot turn the corner: its Ace is at one end or the other.")
    return naming(cards, (Category.HIGH_CARD, Category.STRAIGHT), aside)


def which_hand_wins(context: StepContext, hands: Sequence[Cards]) -> Question:
    hands = context.rng.sample(list(hands), 2)
    values = [evaluate(cards) for cards in hands]
    tie, why = values[0] == values[1], comparison(*values) + "."
    answers = []
    for row, value in enumerate(values):
        right = not tie and value == max(values)
        lead = "" if right else _("Suits never break a tie.") if tie else _("That is the lower hand.")
        answers.append(Answer(_hand_label(row), right, f"{lead} {why}".lstrip(), row))
    answers.append(
        Answer(_("They tie"), tie, why if tie else _("Hands tie only when all five ranks match.") + f" {why}")
    )
    rows = [Row(_hand_label(row), cards) for row, cards in enumerate(hands)]
    return Question("winner", _("Which hand wins? Choose it."), rows, answers)


def pick_winner(*choices: tuple[Category, Category]) -> Maker:
    return lambda context: which_hand_wins(context, hands_of(context.rng, *context.rng.choice(choices)))


def put_in_order(*categories: Category) -> Maker:
    def make(context: StepContext) -> Order:
        hands = hands_of(context.rng, *context.rng.sample(categories, 4))
        rows = [Row(_hand_label(row), cards) for row, cards in enumerate(hands)]
        return Order(_("Put these in order. Choose the best hand first, then the next best, and so on."), rows)

    return make


def same_kind(context: StepContext) -> Show:
    low, high, *others = context.rng.sample(range(2, QUEEN), 8)
    low, high = sorted((low, high))
    wins, loses = of_ranks(context.rng, (high, high, *others[:3]), (low, low, ACE, *others[3:5]))
    text = _(
        "The same kind of hand? Then the higher cards win: the higher pair, whatever is beside it.\n\nHigh Card"
        " hands compare their top cards, then the next. The best start Ace, King: “Ace-King high”."
    )
    return Show(
        text, [named(wins, pgettext("said of a hand", "Wins")), named(loses, pgettext("said of a hand", "Loses"))]
    )


def higher_pair(context: StepContext) -> Question:
    """The lower pair has the flashier side cards."""
    low, high, *small = context.rng.sample(range(2, JACK), 5)
    low, high = sorted((low, high))
    return which_hand_wins(context, of_ranks(context.rng, (low, low, ACE, KING, QUEEN), (high, high, *small)))


def tied_hands(context: StepContext) -> Question:
    pair, *kickers = context.rng.sample(RANKS, 4)
    return which_hand_wins(context, of_ranks(context.rng, *[(pair, pair, *kickers)] * 2))


def low_straight(context: StepContext) -> Question:
    low = context.rng.randint(2, 4)
    return which_hand_wins(context, of_ranks(context.rng, (ACE, 2, 3, 4, 5), range(low, low + 5)))


def _parted_at(context: StepContext, made: Sequence[int], place: int) -> list[Cards]:
    """Two hands with equal ranks up to an index, at which the first has the higher card."""
    pool = [rank for rank in RANKS if rank not in made and (made[0] == made[1] or rank < QUEEN)]
    kickers = sorted(context.rng.sample(pool, 6 - len(made)), reverse=True)
    at = place - len(made)
    return of_ranks(
        context.rng, (*made, *kickers[: at + 1], *kickers[at + 2 :]), (*made, *kickers[:at], *kickers[at + 1 :])
    )


def close_contest(context: StepContext) -> Question:
    """Two hands of one kind."""
    contest = context.rng.choice((higher_pair, tied_hands, low_straight, None))
    return (
        contest(context)
        if contest
        else which_hand_wins(context, _parted_at(context, (ACE, KING), context.rng.choice((3, 4))))
    )


def kicker_shown(context: StepContext) -> Show:
    high, low = _parted_at(context, [context.rng.choice(RANKS)] * 2, 2)
    text = _("When the pairs match, the side cards decide, highest first. They are called kickers.")
    lit = frozenset({0, 1, 2})
    rows = [
        Row(pgettext("said of a hand", "Wins"), high, _("The higher kicker"), lit),
        Row(pgettext("said of a hand", "Loses"), low, "", lit),
    ]
    return Show(
        f"{text}\n\n{comparison(evaluate(high), evaluate(low))}. " + _("If all five ranks match, it is a tie."), rows
    )


def deciding_card(ace_king: bool) -> Maker:
    def make(context: StepContext) -> Question:
        made = (ACE, KING) if ace_king else [context.rng.choice(RANKS)] * 2
        hands = context.rng.sample(_parted_at(context, made, context.rng.choice((3, 4) if ace_king else (2, 3))), 2)
        values = [evaluate(cards) for cards in hands]
        deciding, winner = deciding_place(*values), values.index(max(values))
        assert deciding is not None
        answers = []
        for row, cards in enumerate(hands):
            for place, card in enumerate(cards):
                right = (row, place) == (winner, deciding)
                if right:
                    reply = comparison(*values) + "."
                elif place < deciding:
                    reply = _(
                        "The other hand matches {the_rank}. Move right, to the first place where they differ.",
                        the_rank=the_rank(card.rank),
                    )
                elif place == deciding:
                    reply = _(
                        "That is the right place, but {the_rank} is the lower of the two cards.",
                        the_rank=the_rank(card.rank),
                    )
                else:
                    reply = sentence(
                        _(
                            "{the_rank} never counts: the hands already differ further left.",
                            the_rank=the_rank(card.rank),
                        )
                    )
                answers.append(Answer(card.face, right, reply, row, place))
        rows = [Row(_hand_label(row), cards, hand_name(values[row])) for row, cards in enumerate(hands)]
        return Question("kicker", _("These two are close. Choose the one card that wins it."), rows, answers)

    return make


def both_aces(context: StepContext) -> Show:
    high, low = of_ranks(context.rng, (ACE, KING, QUEEN, JACK, 10), (ACE, 2, 3, 4, 5))
    text = _(
        "The Ace has a second job: it can count as one, in 5-4-3-2-A, the lowest straight.\n\nIt cannot sit in "
        "the middle: K-A-2-3-4 is no straight."
    )
    return Show(text, [named(high, _("Ace high")), named(low, _("Ace low"))])
