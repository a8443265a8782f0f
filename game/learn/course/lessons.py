"""The course. A lesson is a list of step makers; its cards are dealt anew each time, and its numbers are computed."""

from game.engine.bankroll import FIRST_ANTE
from game.engine.cards import ACE, JACK, KING, QUEEN, Cards
from game.engine.hands import Category as Hand
from game.engine.hands import arrange
from game.engine.settlement import BetKind, Outcome, settle
from game.engine.words import percent
from game.language import _, later, pgettext
from game.learn.course import card_questions as cards
from game.learn.course import decision_questions as decisions
from game.learn.course import edge_questions as edge
from game.learn.course import table_questions as table
from game.learn.course.asking import unsorted
from game.learn.course.decision_questions import decide
from game.learn.course.exams import EXAM
from game.learn.course.hands import ace_high, hand_of, of_ranks, unqualified
from game.learn.course.progress import CourseProgress
from game.learn.course.real_table import REAL_TABLE
from game.learn.course.steps import Beside, Lesson, Pile, Piles, Row, Show, StepContext, Topic
from game.learn.ideas import Case, spot_in


def _aim(context: StepContext) -> Show:
    player, dealer = table.winning(Hand.THREE_OF_A_KIND)(context)
    text = _(
        "Ahoy, I'm Calypso! The aim of this game is to win chips, our play money, by beating the dealer.\n\nYou"
        " each get five cards, called a hand. You bet more on a good hand, and give up a bad one. So first: "
        "what makes a hand good?"
    )
    return Show(
        text,
        [
            Row(_("Dealer"), dealer, pgettext("said of a hand", "Loses")),
            Row(_("You"), player, _("Win! You will soon see why")),
        ],
    )


def _ranks_and_suits(context: StepContext) -> Show:
    high, low = of_ranks(context.rng, (ACE, KING, QUEEN, JACK, 9), (7, 5, 4, 3, 2))
    text = _(
        "Each card has a rank: 2 to 10, then Jack (J), Queen (Q), King (K) and Ace (A), the highest.\n\nIt also"
        " has a suit (♠♥♦♣), and all suits are equal."
    )
    return Show(
        text,
        [
            Row(_("High ranks"), high, _("Ace, King, Queen, Jack, Nine")),
            Row(_("Low ranks"), low, _("Two is the lowest")),
        ],
    )


def _round(context: StepContext) -> Show:
    text = _(
        "Your aim is to beat the dealer's five cards. First you place a bet, the Ante. You then see your "
        "cards, and one of the dealer's: the up card.\n\nThen one choice. Raise: add {raise_multiple}× the "
        "Ante, and play on. Or Fold: give up, and lose the Ante.",
        raise_multiple=context.rules.raise_multiple,
    )
    return Show(text, table.spot_rows(spot_in(context.rng, Case.GOOD_PAIR)))


def _odds_written(context: StepContext) -> Show:
    text = _(
        "Wins are written as odds. 2:1, “two to one”, pays two chips for each chip you bet.\n\n1:1 is called "
        "even money. Either way, you keep your bet too."
    )
    rows = [
        (
            Pile(pgettext("before an amount", "You bet"), FIRST_ANTE),
            Pile(pgettext("before an amount", "{odds}:1 wins", odds=odds), odds * FIRST_ANTE, note),
        )
        for odds, note in ((1, _("even money")), (2, _("two to one")))
    ]
    return Show(text, aid=Piles(rows))


def _weak_hand(context: StepContext) -> tuple[Cards, Cards]:
    player = unqualified(context.rng)
    return player, hand_of(context.rng, Hand.ONE_PAIR, player)


def _qualifier(context: StepContext) -> Show:
    enough = ace_high(context.rng, KING)
    text = _(
        "After your Raise the dealer must qualify: hold both an Ace and a King, or any pair or better. That "
        "is {percent} of hands.\n\nIf not, your Ante wins even money and your Raise comes back, whatever you "
        "hold.",
        percent=percent(context.game.qualify_share, 0),
    )
    return Show(
        text,
        [
            cards.named(enough, _("Qualifies")),
            cards.named(ace_high(context.rng, QUEEN, enough), pgettext("the dealer does not qualify", "Does not")),
        ],
    )


def _pays(context: StepContext) -> Show:
    player, dealer = table.winning(Hand.TWO_PAIR)(context)
    bet = settle(context.rules, Outcome.WIN, Hand.TWO_PAIR, FIRST_ANTE)[BetKind.RAISE]
    text = _(
        "Beat a dealer who qualifies, and both bets win: the Ante at 1:1, and the Raise by this table. At "
        "{odds}:1, a Raise of {stake} wins {net}, and you keep the {stake}.\n\nLose, and both are lost. Tie, "
        "and both come back.",
        odds=bet.odds,
        stake=bet.stake,
        net=bet.net,
    )
    return Show(text, [cards.named(dealer, _("Dealer")), cards.named(player, _("You"))], aid=Beside.PAY_TABLE)


def _easy_hands(context: StepContext) -> Show:
    pair = hand_of(context.rng, Hand.ONE_PAIR, wanted=lambda value: value.ranks[0] == 2)
    text = _(
        "So when should you Raise? For {percent} of hands it is easy.\n\nRaise with any pair or better.\nFold "
        "anything below Ace-King: an Ace alone is not enough.",
        percent=percent(1 - context.game.ace_king_share, 0),
    )
    return Show(
        text,
        [
            cards.named(pair, pgettext("decision", "Raise")),
            cards.named(ace_high(context.rng, QUEEN, pair), pgettext("decision", "Fold")),
        ],
    )


def _read_your_own(context: StepContext) -> Show:
    hand = unsorted(context.rng, hand_of(context.rng, Hand.STRAIGHT))
    text = _(
        "No real dealer sorts or names your cards. From now on, neither will I, until you answer.\n\nLook for a"
        " pair, then for one suit or five in a row, then for an Ace with a King."
    )
    return Show(text, [Row(_("As dealt"), hand, _("Easy to miss")), cards.named(arrange(hand), _("Sorted"))])


def _ace_king(context: StepContext) -> Show:
    text = _(
        "One hand in {hands} is Ace-King high: an Ace and a King, but no pair, straight or flush. Only here "
        "does the up card matter.\n\nRaise if any one of three rules says so. If none does, Fold. This island's"
        " hands need only the first.",
        hands=round(1 / context.game.ace_king_share),
    )
    return Show(text, table.spot_rows(spot_in(context.rng, Case.NO_MATCH), frozenset({0, 1})))


LESSONS = (
    Lesson(
        "ranks",
        later("Hand ranks"),
        later("Name any hand, and say which of two is better."),
        (
            _aim,
            _ranks_and_suits,
            cards.ladder(
                later("Cards of the same rank make a hand stronger. Of these four, the best is on top."),
                *(Hand.THREE_OF_A_KIND, Hand.TWO_PAIR, Hand.ONE_PAIR, Hand.HIGH_CARD),
            ),
            cards.name_it(Hand.HIGH_CARD, Hand.ONE_PAIR, Hand.TWO_PAIR, Hand.THREE_OF_A_KIND),
            cards.pick_winner((Hand.THREE_OF_A_KIND, Hand.TWO_PAIR), (Hand.TWO_PAIR, Hand.ONE_PAIR)),
            cards.ladder(
                later("These use all five cards, and each beats Three of a Kind. Again the best is on top."),
                *(Hand.FULL_HOUSE, Hand.FLUSH, Hand.STRAIGHT),
            ),
            cards.name_it(Hand.STRAIGHT, Hand.FLUSH, Hand.FULL_HOUSE),
            cards.pick_winner((Hand.FLUSH, Hand.STRAIGHT), (Hand.FULL_HOUSE, Hand.FLUSH)),
            cards.ladder(
                later("And above them all, the treasures. The rarer a hand is, the higher it ranks."),
                *(Hand.ROYAL_FLUSH, Hand.STRAIGHT_FLUSH, Hand.FOUR_OF_A_KIND),
            ),
            cards.put_in_order(*list(Hand)[Hand.ONE_PAIR : Hand.STRAIGHT_FLUSH]),
        ),
    ),
    Lesson(
        "kickers",
        later("Kickers and ties"),
        later("Settle a close contest, and meet the lowest straight."),
        (
            cards.same_kind,
            cards.higher_pair,
            cards.kicker_shown,
            cards.deciding_card(ace_king=False),
            [cards.tied_hands, cards.deciding_card(ace_king=True)],
            cards.both_aces,
            [cards.low_straight, cards.wrapped_straight],
        ),
    ),
    Lesson(
        "round",
        later("A round"),
        later("Ante, look, then Raise or Fold, at the real table."),
        (
            _round,
            table.raise_size,
            _odds_written,
            table.set_hand(
                table.winning(Hand.TWO_PAIR, Hand.THREE_OF_A_KIND),
                later("Time to play one. Your Ante is already on the table."),
                later("A fine hand! Press Raise, and the dealer shows all five cards."),
                later("Your hand was higher, so both your bets won. “Qualifies” is our next lesson."),
            ),
            table.fold_cost,
            table.set_hand(
                _weak_hand,
                later("One more hand. They are not all so pretty."),
                later("Only High Card, and far too low to win. Let it go: press Fold."),
                later("You lost only the Ante. After a Fold the dealer's cards stay hidden."),
            ),
        ),
    ),
    Lesson(
        "qualify",
        later("Qualifying"),
        later("Know when the dealer plays, and what happens if not."),
        (
            _qualifier,
            [
                table.qualifies(lambda context: ace_high(context.rng, context.rng.choice((QUEEN, JACK)))),
                table.qualifies(lambda context: ace_high(context.rng, KING)),
                table.qualifies(
                    lambda context: hand_of(context.rng, Hand.ONE_PAIR, wanted=lambda value: max(value.ranks) < JACK)
                ),
            ],
            table.set_hand(
                table.unqualified_dealer(Hand.FLUSH, Hand.FULL_HOUSE),
                later("This next hand surprises every newcomer. See for yourself."),
                later("What a hand! Raise, and watch the dealer's cards."),
                later("Bad luck! The dealer did not qualify, so only your Ante won."),
            ),
            table.payout(table.unqualified_dealer(Hand.HIGH_CARD)),
        ),
    ),
    Lesson(
        "payouts",
        later("Payouts"),
        later("Work out what any hand wins or loses."),
        (
            _pays,
            table.payout(table.winning(Hand.TWO_PAIR, Hand.THREE_OF_A_KIND)),
            [
                table.payout(table.losing),
                table.payout(table.unqualified_dealer(Hand.STRAIGHT, Hand.THREE_OF_A_KIND)),
                table.payout(table.winning(Hand.STRAIGHT, Hand.FLUSH, Hand.FULL_HOUSE)),
            ],
            table.set_hand(
                table.winning(Hand.FOUR_OF_A_KIND),
                later("You have earned a treat. I may have stacked this deck."),
                later("Find your hand in the pay table, then Raise!"),
                later("The Ante won even money, and the pay table multiplied the Raise."),
            ),
        ),
    ),
    Lesson(
        "pair-or-fold",
        later("Pair or fold"),
        later("Play nearly every hand right, and see why a losing Raise can be best."),
        (
            _easy_hands,
            decisions.odds_panel,
            decisions.losing_raise_shown,
            _read_your_own,
            decisions.smaller_loss,
            [decide(Case.SMALL_PAIR), decide(Case.STRAIGHT_OR_FLUSH), decide(Case.LONE_ACE), decide(Case.NO_ACE)],
        ),
        read_own_cards=True,
    ),
    Lesson(
        "ace-king",
        later("Ace-King: rule 1"),
        later("The one real decision, and why a matching card helps."),
        (
            _ace_king,
            decisions.rule_1,
            decisions.matching_card,
            [decide(case) for case in (Case.MATCH, Case.NO_MATCH) * 2],
        ),
        read_own_cards=True,
    ),
    Lesson(
        "three-rules",
        later("Rules 2 and 3"),
        later("The two rules that finish your strategy."),
        (
            decisions.rule_2,
            [decide(Case.QUEEN_HELD, Case.JACK_HELD), decide(Case.NEITHER_HELD)],
            decisions.rule_3,
            decisions.why_the_fourth,
            decisions.fourth_card,
            [decide(Case.FOURTH_ABOVE), decide(Case.FOURTH_BELOW), decide(Case.NO_QUEEN), decide(Case.MATCH)],
            decisions.summary,
        ),
        read_own_cards=True,
    ),
    Lesson(
        "edge",
        later("Edge and swings"),
        later("What the game costs, and why no betting system helps."),
        (edge.edge, edge.expected_loss, edge.swings, edge.systems, edge.streak),
        read_own_cards=True,
    ),
    REAL_TABLE,
    EXAM,
)
# From here a player in a hurry can go straight to the exam.
LAST_EXAMINED = next(lesson for lesson in reversed(LESSONS) if lesson.key in {topic.lesson for topic in Topic})


def lesson_after(finished: Lesson, progress: CourseProgress) -> Lesson | None:
    """The next lesson that was not skipped by test. After that test itself, the search starts from the first."""
    following = LESSONS[LESSONS.index(finished) + 1 :] if finished in LESSONS else LESSONS
    return next((lesson for lesson in following if lesson.key not in progress.tested_out), None)
