"""The course. A lesson is a list of step makers; its cards are dealt anew each time, and its numbers are computed."""

from game.engine.bankroll import FIRST_ANTE
from game.engine.cards import ACE, JACK, KING, QUEEN, Cards
from game.engine.hands import Category as Hand
from game.engine.settlement import BetKind, Decision, Outcome, settle
from game.engine.words import percent, sentence
from game.learn.course import card_questions as cards
from game.learn.course import table_questions as table
from game.learn.course.hands import ace_high, hand_of, of_ranks, unqualified
from game.learn.course.steps import Aid, Answer, Experiment, Kit, Lesson, Maker, Question, Row, Show
from game.learn.ideas import ACE_KING_IDEAS, Case, Idea, spot_for, spot_in
from game.strategy.strategies import THREE_RULES, THREE_RULES_TEXT


def _welcome(kit: Kit) -> Show:
    high, low = of_ranks(kit.rng, (ACE, KING, QUEEN, JACK, 9), (7, 5, 4, 3, 2))
    text = (
        "Ahoy, I'm Calypso! A poker hand is five cards.\n\nEach card has a rank: 2 to 10, then Jack, Queen, "
        "King and Ace, the highest. It also has a suit (♠♥♦♣), and all suits are equal."
    )
    return Show(
        text, [Row("High ranks", high, "Ace, King, Queen, Jack, Nine"), Row("Low ranks", low, "Two is the lowest")]
    )


def _round(kit: Kit) -> Show:
    text = (
        "Your aim is to beat the dealer's five cards. First you place a bet, the Ante. You then see your cards, "
        "and one of the dealer's: the up card.\n\n"
        f"Then one choice: Raise, by adding {kit.rules.raise_multiple}× the Ante, or Fold and lose the Ante."
    )
    return Show(text, table.spot_rows(spot_in(kit.rng, Case.GOOD_PAIR)))


def _weak_hand(kit: Kit) -> tuple[Cards, Cards]:
    player = unqualified(kit.rng)
    return player, hand_of(kit.rng, Hand.ONE_PAIR, player)


def _qualifier(kit: Kit) -> Show:
    enough = ace_high(kit.rng, KING)
    text = (
        f"After your Raise the dealer must qualify, with {kit.rules.qualifier.label} or better. That happens in "
        f"{percent(kit.game.qualify_share, 0)} of hands.\n\nIf not, you win as much as your Ante (1:1), "
        "and your Raise comes back, whatever you hold."
    )
    return Show(text, [cards.named(enough, "Qualifies"), cards.named(ace_high(kit.rng, QUEEN, enough), "Does not")])


def _pays(kit: Kit) -> Show:
    player, dealer = table.winning(Hand.TWO_PAIR)(kit)
    bet = settle(kit.rules, Outcome.WIN, Hand.TWO_PAIR, FIRST_ANTE)[BetKind.RAISE]
    text = (
        "Beat a dealer who qualifies, and both bets win: the Ante at 1:1, and the Raise by this table. "
        f"At {bet.odds}:1, a Raise of {bet.stake} wins {bet.net}, and you keep the {bet.stake}.\n\n"
        "Lose, and both are lost. Tie, and both come back."
    )
    return Show(text, [cards.named(dealer, "Dealer"), cards.named(player, "You")], aid=Aid.PAY_TABLE)


def _easy_hands(kit: Kit) -> Show:
    pair = hand_of(kit.rng, Hand.ONE_PAIR, wanted=lambda value: value.ranks[0] == 2)
    text = (
        f"Two rules settle {percent(1 - kit.game.ace_king_share, 0)} of hands, whatever the dealer shows.\n\n"
        "Raise with any pair or better.\nFold anything below Ace-King."
    )
    return Show(text, [cards.named(pair, "Raise"), cards.named(ace_high(kit.rng, QUEEN, pair), "Fold")])


def _ace_king(kit: Kit) -> Show:
    text = (
        f"One hand in {round(1 / kit.game.ace_king_share)} is Ace-King high: an Ace, a King and no pair. "
        "It is the only real decision.\n\nNow the up card matters. Three rules say when to Raise; otherwise Fold."
    )
    return Show(text, table.spot_rows(spot_for(kit.rng, Idea.RULE_1), frozenset({0, 1})))


def _summary(kit: Kit) -> Show:
    rows = []
    for number, idea in enumerate(ACE_KING_IDEAS, 1):
        spot = table.clear_spot(kit, idea, Decision.RAISE)
        rows.append(Row(f"Rule {number}", table.spot_rows(spot)[1].cards, f"Raise against {spot.up.face}"))
    rules = "\n".join(f"{number}. {sentence(rule)}." for number, rule in enumerate(THREE_RULES_TEXT, 1))
    return Show(f"With Ace-King, Raise only when:\n{rules}", rows)


def _edge(kit: Kit) -> Show:
    edges = {name: percent(totals.house_edge, 3) for name, totals in kit.game.totals.items()}
    return Show(
        f"Even perfect play loses {edges['perfect']} of each Ante on average to the casino, the House. "
        "That is the house edge.\n\n"
        f"What you have learned loses {edges[THREE_RULES.name]}. Never folding loses {edges['always']}.",
        aid=Aid.EDGES,
    )


def _swings(_: Kit) -> Experiment:
    return Experiment(
        "Each line is a player who never makes a mistake. Some get lucky, but the average sinks.\n\n"
        "Can changing your Ante help? Try both Double buttons, and more hands."
    )


def _systems(kit: Kit) -> Question:
    edge = percent(kit.game.perfect.house_edge)
    answers = [
        Answer(
            "Double on a loss",
            False,
            "It buys many small wins with a few ruinous losses. Bigger Antes just pay the edge on more chips.",
        ),
        Answer(
            "Double on a win", False, "The deck is shuffled for every hand, so a win says nothing about the next one."
        ),
        Answer("None of them", True, f"Every chip you ante loses {edge} on average, in whatever order you bet it."),
    ]
    return Question("systems", "So which betting system turns the edge in your favour?", [], answers, Aid.EDGES)


def _both_ways(idea: Idea, *extra: Decision | None) -> list[Maker]:
    return [table.decide(idea, decision) for decision in (*Decision, *extra)]


LESSONS = (
    Lesson(
        "ranks",
        "Hand ranks",
        "Name any hand, and say which of two is better.",
        (
            _welcome,
            cards.ladder(
                "Cards of the same rank make a hand stronger. Of these four, the best is on top.",
                *(Hand.THREE_OF_A_KIND, Hand.TWO_PAIR, Hand.ONE_PAIR, Hand.HIGH_CARD),
            ),
            cards.name_it(Hand.HIGH_CARD, Hand.ONE_PAIR, Hand.TWO_PAIR, Hand.THREE_OF_A_KIND),
            cards.pick_winner((Hand.THREE_OF_A_KIND, Hand.TWO_PAIR), (Hand.TWO_PAIR, Hand.ONE_PAIR)),
            cards.ladder(
                "These use all five cards, and each beats Three of a Kind. Again the best is on top.",
                *(Hand.FULL_HOUSE, Hand.FLUSH, Hand.STRAIGHT),
            ),
            cards.name_it(Hand.STRAIGHT, Hand.FLUSH, Hand.FULL_HOUSE),
            cards.pick_winner((Hand.FLUSH, Hand.STRAIGHT), (Hand.FULL_HOUSE, Hand.FLUSH)),
            cards.ladder(
                "And above them all, the treasures. The rarer a hand is, the higher it ranks.",
                *(Hand.ROYAL_FLUSH, Hand.STRAIGHT_FLUSH, Hand.FOUR_OF_A_KIND),
            ),
            cards.put_in_order(*list(Hand)[Hand.ONE_PAIR : Hand.STRAIGHT_FLUSH]),
        ),
    ),
    Lesson(
        "kickers",
        "Kickers and ties",
        "Settle a close contest, and meet the lowest straight.",
        (
            cards.same_kind,
            cards.higher_pair,
            cards.kicker_shown,
            cards.deciding_card(ace_king=False),
            [cards.dead_heat, cards.deciding_card(ace_king=True)],
            cards.both_aces,
            [cards.low_straight, cards.wrapped_straight],
        ),
    ),
    Lesson(
        "round",
        "A round",
        "Ante, look, then Raise or Fold, at the real table.",
        (
            _round,
            table.raise_size,
            table.set_hand(
                table.winning(Hand.TWO_PAIR, Hand.THREE_OF_A_KIND),
                "Time to play one. Your Ante is already on the table.",
                "A fine hand! Press Raise, and the dealer shows all five cards.",
                "Your hand was higher, so both your bets won. “Qualifies” is our next lesson.",
            ),
            table.fold_cost,
            table.set_hand(
                _weak_hand,
                "One more hand. They are not all so pretty.",
                "No pair, and not even an Ace. Let it go: press Fold.",
                "You lost only the Ante. After a Fold the dealer's cards stay hidden.",
            ),
        ),
    ),
    Lesson(
        "qualify",
        "Qualifying",
        "Know when the dealer plays, and what happens if not.",
        (
            _qualifier,
            [
                table.qualifies(lambda kit: ace_high(kit.rng, kit.rng.choice((QUEEN, JACK)))),
                table.qualifies(lambda kit: ace_high(kit.rng, KING)),
                table.qualifies(
                    lambda kit: hand_of(kit.rng, Hand.ONE_PAIR, wanted=lambda value: max(value.ranks) < JACK)
                ),
            ],
            table.set_hand(
                table.unanswered(Hand.FLUSH, Hand.FULL_HOUSE),
                "This next hand surprises every newcomer. See for yourself.",
                "What a hand! Raise, and watch the dealer's cards.",
                "Bad luck! The dealer did not qualify, so only your Ante won.",
            ),
            table.payout(table.unanswered(Hand.HIGH_CARD)),
        ),
    ),
    Lesson(
        "payouts",
        "Payouts",
        "Work out what any hand wins or loses.",
        (
            _pays,
            table.payout(table.winning(Hand.TWO_PAIR, Hand.THREE_OF_A_KIND)),
            [
                table.payout(table.losing),
                table.payout(table.unanswered(Hand.STRAIGHT, Hand.THREE_OF_A_KIND)),
                table.payout(table.winning(Hand.STRAIGHT, Hand.FLUSH, Hand.FULL_HOUSE)),
            ],
            table.set_hand(
                table.winning(Hand.FOUR_OF_A_KIND),
                "You have earned a treat. I may have stacked this deck.",
                "Find your hand in the pay table, then Raise!",
                "The Ante won even money, and the pay table multiplied the Raise.",
            ),
        ),
    ),
    Lesson(
        "pair-or-fold",
        "Pair or fold",
        "Two rules for nearly every hand, and why a losing Raise can be right.",
        (
            _easy_hands,
            [table.decide(Idea.PAIR), table.decide(Idea.WEAK), table.decide(Idea.WEAK)],
            table.losing_raise_shown,
            table.lesser_loss,
            [table.decide(Idea.PAIR), table.decide(Idea.WEAK)],
        ),
    ),
    Lesson(
        "ace-king",
        "Ace-King: rule 1",
        "The one real decision, and the card that blocks the dealer.",
        (
            _ace_king,
            table.rule_shown(Idea.RULE_1, f"Rule 1: Raise Ace-King when {THREE_RULES_TEXT[0]}."),
            table.matching_card,
            _both_ways(Idea.RULE_1, *Decision),
        ),
    ),
    Lesson(
        "three-rules",
        "Rules 2 and 3",
        "The two rules that finish your strategy.",
        (
            table.rule_shown(Idea.RULE_2, f"Rule 2: Raise Ace-King when {THREE_RULES_TEXT[1]}."),
            _both_ways(Idea.RULE_2, None),
            table.rule_shown(Idea.RULE_3, f"Rule 3: Raise Ace-King when {THREE_RULES_TEXT[2]}."),
            table.fourth_card,
            _both_ways(Idea.RULE_3, None),
            _summary,
        ),
    ),
    Lesson(
        "edge",
        "Edge and swings",
        "What the game costs, and why no betting system helps.",
        (_edge, table.expected_loss, _swings, _systems),
    ),
    Lesson(
        "exam",
        "Final exam",
        "Hands of every kind. Your first answer counts.",
        (
            [
                *(maker for idea in ACE_KING_IDEAS for maker in _both_ways(idea, *Decision)),
                *(table.decide(idea) for idea in (Idea.PAIR, Idea.WEAK) * 2),
            ],
        ),
        exam=True,
    ),
)
