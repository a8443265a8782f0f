"""Makers of the steps about a round: its bets, qualifying and payouts. Every answer comes from the engine."""

from collections.abc import Callable

from game.engine.cards import QUEEN, Cards
from game.engine.deck import Deal, Origin
from game.engine.hands import Category, arrange, evaluate
from game.engine.rules import Rules
from game.engine.settlement import BetKind, Decision, Fate, Outcome, Settlement, settle, showdown
from game.engine.spot import Spot
from game.engine.words import comparison, hand_name, sentence, signed
from game.learn.course.card_questions import named
from game.learn.course.hands import hand_of, hands_of, unqualified
from game.learn.course.steps import Aid, Answer, Beside, Maker, Question, Row, SetHand, Show, StepContext
from game.learn.ideas import Case, by_the_rules, spot_in
from game.learn.pays import bet_name, fate

ANTES = (5, 10, 20, 25, 50)
Showdown = Callable[[StepContext], tuple[Cards, Cards]]


def spot_rows(spot: Spot, lit: frozenset[int] | None = None) -> list[Row]:
    return [
        Row("Dealer", (spot.up,), "The up card"),
        Row("You", arrange(spot.hand), hand_name(evaluate(spot.hand)), lit),
    ]


def amounts(kind: str, text: str, rows: list[Row], replies: list[tuple[int, str]], aid: Aid | None = None) -> Question:
    """A choice of amounts. The first is right, and a wrong one that repeats an earlier amount is dropped."""
    distinct = dict(reversed(replies))
    answers = [Answer(signed(amount), amount == replies[0][0], distinct[amount]) for amount in distinct]
    return Question(kind, text, rows, answers, aid)


def winning(*categories: Category) -> Showdown:
    def deal(context: StepContext) -> tuple[Cards, Cards]:
        player, dealer = hands_of(context.rng, context.rng.choice(categories), Category.ONE_PAIR)
        return player, dealer

    return deal


def losing(context: StepContext) -> tuple[Cards, Cards]:
    dealer, player = winning(Category.TWO_PAIR, Category.THREE_OF_A_KIND)(context)
    return player, dealer


def qualified_dealer(context: StepContext) -> tuple[Cards, Cards]:
    """Against a dealer who qualifies, won or lost."""
    return context.rng.choice((losing, winning(Category.TWO_PAIR)))(context)


def unqualified_dealer(*categories: Category) -> Showdown:
    """The dealer does not qualify."""

    def deal(context: StepContext) -> tuple[Cards, Cards]:
        # A player without a pair gets a hand below the dealer's, which makes the point.
        kind = context.rng.choice(categories)
        player = hand_of(context.rng, kind, wanted=lambda value: kind > Category.HIGH_CARD or value.ranks[0] < QUEEN)
        return player, unqualified(context.rng, player)

    return deal


def set_hand(cards: Showdown, text: str, advice: str, moral: str) -> Maker:
    def make(context: StepContext) -> SetHand:
        player, dealer = (tuple(context.rng.sample(hand, len(hand))) for hand in cards(context))
        return SetHand(text, Deal((player,), dealer, Origin.SET_UP), advice, moral)

    return make


def played_hand(step: SetHand) -> Show:
    """A hand that has been played. After a Fold the dealer's cards stay hidden here too."""
    rows = spot_rows(step.spot)
    if by_the_rules(step.spot) is Decision.RAISE:
        rows[0] = named(arrange(step.deal.dealer), "Dealer")
    return Show(step.moral, rows)


def raise_size(context: StepContext) -> Question:
    ante, times = context.rng.choice(ANTES), context.rules.raise_multiple
    rule = f"A Raise is always exactly {times}× the Ante"
    answers = [
        Answer(f"{ante}", False, f"That only matches the Ante. {rule}."),
        Answer(f"{ante * times}", True, f"{rule}, so you then have {ante * (times + 1)} in play."),
        Answer(f"{ante * (times + 1)}", False, f"That is the Ante and the Raise together. {rule}."),
        Answer("Any amount", False, f"There is no choice of size. {rule}."),
    ]
    text = f"Your Ante is {ante}, and you like this hand. How many more chips does a Raise take?"
    return Question("raise", text, spot_rows(spot_in(context.rng, Case.GOOD_PAIR)), answers)


def fold_cost(context: StepContext) -> Question:
    ante = context.rng.choice(ANTES)
    replies = [
        (settle(context.rules, Outcome.FOLD, Category.HIGH_CARD, ante).net, "A Fold loses the Ante, and nothing more."),
        (0, "Folding is not free: the Ante is already on the table, and stays there."),
        (
            settle(context.rules, Outcome.LOSE, Category.HIGH_CARD, ante).net,
            "That is what a lost Raise costs. You never raised.",
        ),
    ]
    return amounts(
        "fold",
        f"Your Ante is {ante}, and you Fold. What is your result?",
        spot_rows(spot_in(context.rng, Case.NO_ACE)),
        replies,
    )


def qualifies(dealer: Callable[[StepContext], Cards]) -> Maker:
    def make(context: StepContext) -> Question:
        cards = dealer(context)
        value, needed = evaluate(cards), context.rules.qualifier.label
        yes = context.rules.qualifies(value)
        if not yes:
            why = f"{hand_name(value)} is below {needed}. With only high cards, it takes both an Ace and a King."
        elif value.is_ace_king:
            why = "It holds both an Ace and a King, which is just enough."
        else:
            why = f"Even a small pair ranks above {needed}, so it needs no Ace or King."
        answers = [Answer("It qualifies", yes, why), Answer("It does not", not yes, why)]
        return Question("qualifies", "Does this dealer qualify?", [Row("Dealer", cards)], answers)

    return make


def _itemised(rules: Rules, paid: Settlement) -> str:
    bets = (
        f"the {bet_name(rules, bet.kind)} {'' if bet.fate is Fate.WON else 'is '}{fate(bet)} ({signed(bet.net)})"
        for bet in paid.bets
    )
    return sentence(", and ".join(bets)) + "."


def payout(cards: Showdown, closed_books: bool = False) -> Maker:
    def make(context: StepContext) -> Question:
        rules, ante = context.rules, context.rng.choice(ANTES)
        player, dealer = cards(context)
        mine, theirs = evaluate(player), evaluate(dealer)
        outcome = showdown(rules, mine, theirs)
        paid = {other: settle(rules, other, mine.category, ante) for other in Outcome}
        why = comparison(mine, theirs) + "."
        if outcome is Outcome.NO_QUALIFY:
            why = f"{hand_name(theirs)} does not qualify, so the hands are not compared."
        replies = [(paid[outcome].net, f"{why} {_itemised(rules, paid[outcome])}")]
        won = paid[Outcome.WIN]
        if outcome is Outcome.WIN:
            replies += [
                (won[BetKind.RAISE].net, "That is the Raise alone. The Ante wins as well, at 1:1."),
                (
                    won.staked * won[BetKind.RAISE].odds,
                    "Only the Raise is paid by the table. The Ante always pays 1:1.",
                ),
                (won.staked, "That pays the Raise at 1:1. Find your hand in the pay table."),
            ]
        else:
            replies += [
                (won.net, f"That would be a win against a dealer who qualifies. {why}"),
                (paid[Outcome.LOSE].net, f"That would be a loss to a dealer who qualifies. {why}"),
                (paid[Outcome.FOLD].net, "That is what a Fold costs, but you raised.")
                if outcome is Outcome.LOSE
                else (0, "The Raise only comes back, but the Ante does win."),
            ]
        listed = f" The pay table lists your hand at {won[BetKind.RAISE].odds}:1." * closed_books
        text = f"You Ante {ante} and Raise {won[BetKind.RAISE].stake}.{listed} What do you win or lose in all?"
        rows = [named(dealer, "Dealer"), named(player, "You")]
        return amounts("payout", text, rows, replies, None if closed_books else Beside.PAY_TABLE)

    return make
