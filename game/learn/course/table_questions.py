"""Makers of the steps about a round: its bets, qualifying and payouts. Every answer comes from the engine."""

from collections.abc import Callable

from game.engine.cards import QUEEN, Cards
from game.engine.deck import Deal, Origin
from game.engine.hands import Category, arrange, evaluate
from game.engine.settlement import BetKind, Decision, Fate, Outcome, Settlement, settle, showdown
from game.engine.spot import Spot
from game.engine.words import comparison, hand_name, signed
from game.language import Words, _, number
from game.learn.course.card_questions import named
from game.learn.course.hands import hand_of, hands_of, unqualified
from game.learn.course.steps import Aid, Answer, Beside, Maker, Question, Row, SetHand, Show, StepContext
from game.learn.ideas import Case, by_the_rules, spot_in

ANTES = (5, 10, 20, 25, 50)
Showdown = Callable[[StepContext], tuple[Cards, Cards]]


def spot_rows(spot: Spot, lit: frozenset[int] | None = None) -> list[Row]:
    return [
        Row(_("Dealer"), (spot.up,), _("The up card")),
        Row(_("You"), arrange(spot.hand), hand_name(evaluate(spot.hand)), lit),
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


def set_hand(cards: Showdown, text: Words, advice: Words, moral: Words) -> Maker:
    def make(context: StepContext) -> SetHand:
        player, dealer = (tuple(context.rng.sample(hand, len(hand))) for hand in cards(context))
        return SetHand(str(text), Deal((player,), dealer, Origin.SET_UP), str(advice), str(moral))

    return make


def played_hand(step: SetHand) -> Show:
    """A hand that has been played. After a Fold the dealer's cards stay hidden here too."""
    rows = spot_rows(step.spot)
    if by_the_rules(step.spot) is Decision.RAISE:
        rows[0] = named(arrange(step.deal.dealer), _("Dealer"))
    return Show(step.moral, rows)


def raise_size(context: StepContext) -> Question:
    ante, times = context.rng.choice(ANTES), context.rules.raise_multiple
    rule, total = _("A Raise is always exactly {times}× the Ante.", times=times), ante * (times + 1)
    answers = [
        Answer(number(ante), False, _("That only matches the Ante.") + f" {rule}"),
        Answer(
            number(ante * times),
            True,
            _(
                "A Raise is always exactly {times}× the Ante, so you then have {total} in play.",
                times=times,
                total=total,
            ),
        ),
        Answer(number(total), False, _("That is the Ante and the Raise together.") + f" {rule}"),
        Answer(_("Any amount"), False, _("There is no choice of size.") + f" {rule}"),
    ]
    text = _("Your Ante is {ante}, and you like this hand. How many more chips does a Raise take?", ante=ante)
    return Question("raise", text, spot_rows(spot_in(context.rng, Case.GOOD_PAIR)), answers)


def fold_cost(context: StepContext) -> Question:
    ante = context.rng.choice(ANTES)
    replies = [
        (
            settle(context.rules, Outcome.FOLD, Category.HIGH_CARD, ante).net,
            _("A Fold loses the Ante, and nothing more."),
        ),
        (0, _("Folding is not free: the Ante is already on the table, and stays there.")),
        (
            settle(context.rules, Outcome.LOSE, Category.HIGH_CARD, ante).net,
            _("That is what a lost Raise costs. You never raised."),
        ),
    ]
    return amounts(
        "fold",
        _("Your Ante is {ante}, and you Fold. What is your result?", ante=ante),
        spot_rows(spot_in(context.rng, Case.NO_ACE)),
        replies,
    )


def qualifies(dealer: Callable[[StepContext], Cards]) -> Maker:
    def make(context: StepContext) -> Question:
        cards = dealer(context)
        value, qualifier = evaluate(cards), context.rules.qualifier.label
        yes = context.rules.qualifies(value)
        if not yes:
            why = _(
                "{hand} is below {qualifier}. With only high cards, it takes both an Ace and a King.",
                hand=hand_name(value),
                qualifier=qualifier,
            )
        elif value.is_ace_king:
            why = _("It holds both an Ace and a King, which is just enough.")
        else:
            why = _("Even a small pair ranks above {qualifier}, so it needs no Ace or King.", qualifier=qualifier)
        answers = [Answer(_("It qualifies"), yes, why), Answer(_("It does not"), not yes, why)]
        return Question("qualifies", _("Does this dealer qualify?"), [Row(_("Dealer"), cards)], answers)

    return make


def _itemised(paid: Settlement) -> str:
    """What each bet came to, in a showdown that was not a tie."""
    ante, raised = paid[BetKind.ANTE], paid[BetKind.RAISE]
    on_ante, on_raise = signed(ante.net), signed(raised.net)
    if raised.fate is Fate.LOST:
        return _(
            "The Ante is lost ({on_ante}), and the Raise is lost ({on_raise}).", on_ante=on_ante, on_raise=on_raise
        )
    if raised.fate is Fate.RETURNED:
        return _(
            "The Ante pays 1:1 ({on_ante}), and the Raise is returned ({on_raise}).", on_ante=on_ante, on_raise=on_raise
        )
    return _(
        "The Ante pays 1:1 ({on_ante}), and the Raise pays {odds}:1 ({on_raise}).",
        on_ante=on_ante,
        odds=raised.odds,
        on_raise=on_raise,
    )


def payout(cards: Showdown, closed_books: bool = False) -> Maker:
    def make(context: StepContext) -> Question:
        rules, ante = context.rules, context.rng.choice(ANTES)
        player, dealer = cards(context)
        mine, theirs = evaluate(player), evaluate(dealer)
        outcome = showdown(rules, mine, theirs)
        paid = {other: settle(rules, other, mine.category, ante) for other in Outcome}
        why = comparison(mine, theirs) + "."
        if outcome is Outcome.NO_QUALIFY:
            why = _("{hand} does not qualify, so the hands are not compared.", hand=hand_name(theirs))
        replies = [(paid[outcome].net, f"{why} {_itemised(paid[outcome])}")]
        won = paid[Outcome.WIN]
        if outcome is Outcome.WIN:
            replies += [
                (won[BetKind.RAISE].net, _("That is the Raise alone. The Ante wins as well, at 1:1.")),
                (
                    won.staked * won[BetKind.RAISE].odds,
                    _("Only the Raise is paid by the table. The Ante always pays 1:1."),
                ),
                (won.staked, _("That pays the Raise at 1:1. Find your hand in the pay table.")),
            ]
        else:
            replies += [
                (won.net, _("That would be a win against a dealer who qualifies.") + f" {why}"),
                (paid[Outcome.LOSE].net, _("That would be a loss to a dealer who qualifies.") + f" {why}"),
                (paid[Outcome.FOLD].net, _("That is what a Fold costs, but you raised."))
                if outcome is Outcome.LOSE
                else (0, _("The Raise only comes back, but the Ante does win.")),
            ]
        text = _("You Ante {ante} and Raise {raise_bet}.", ante=ante, raise_bet=won[BetKind.RAISE].stake)
        if closed_books:
            text += " " + _("The pay table lists your hand at {odds}:1.", odds=won[BetKind.RAISE].odds)
        text += " " + _("What do you win or lose in all?")
        rows = [named(dealer, _("Dealer")), named(player, _("You"))]
        return amounts("payout", text, rows, replies, None if closed_books else Beside.PAY_TABLE)

    return make
