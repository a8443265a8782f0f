"""Makers of the steps about a round: qualifying, payouts and decisions. Every answer comes from the engine."""

from collections.abc import Callable
from fractions import Fraction

from game.engine.cards import QUEEN, Cards, rank_name
from game.engine.deck import Deal, Origin
from game.engine.hands import Category, arrange, evaluate
from game.engine.rules import Rules
from game.engine.settlement import BetKind, Decision, Fate, Outcome, Settlement, settle, showdown
from game.engine.spot import SeatView, Spot
from game.engine.words import comparison, hand_name, percent, sentence, signed
from game.learn.coach import grade
from game.learn.course.card_questions import named
from game.learn.course.hands import hand_of, hands_of, unqualified
from game.learn.course.steps import Aid, Answer, Kit, Maker, Question, Row, SetHand, Show
from game.learn.ideas import Case, Idea, by_the_rules, idea_of, rule_applied, spot_for, spot_in
from game.learn.pays import bet_name, fate
from game.learn.search import find
from game.strategy.explain import decision_name, in_antes, reason
from game.strategy.odds import odds

_ANTES = (5, 10, 20, 25, 50)
Showdown = Callable[[Kit], tuple[Cards, Cards]]


def spot_rows(spot: Spot, lit: frozenset[int] | None = None) -> list[Row]:
    return [
        Row("Dealer", (spot.up,), "The up card"),
        Row("You", arrange(spot.hand), hand_name(evaluate(spot.hand)), lit),
    ]


def amounts(kind: str, text: str, rows: list[Row], replies: list[tuple[int, str]], aid: Aid | None = None) -> Question:
    """A choice of amounts. The first is right; a slip that comes to the same amount as an earlier one is dropped."""
    distinct = dict(reversed(replies))
    answers = [Answer(signed(amount), amount == replies[0][0], distinct[amount]) for amount in sorted(distinct)]
    return Question(kind, text, rows, answers, aid)


def winning(*categories: Category) -> Showdown:
    def deal(kit: Kit) -> tuple[Cards, Cards]:
        player, dealer = hands_of(kit.rng, kit.rng.choice(categories), Category.ONE_PAIR)
        return player, dealer

    return deal


def losing(kit: Kit) -> tuple[Cards, Cards]:
    dealer, player = winning(Category.TWO_PAIR, Category.THREE_OF_A_KIND)(kit)
    return player, dealer


def unanswered(*categories: Category) -> Showdown:
    """The dealer does not qualify."""

    def deal(kit: Kit) -> tuple[Cards, Cards]:
        # A player without a pair gets a hand below the dealer's, which makes the point.
        kind = kit.rng.choice(categories)
        player = hand_of(kit.rng, kind, wanted=lambda value: kind > Category.HIGH_CARD or value.ranks[0] < QUEEN)
        return player, unqualified(kit.rng, player)

    return deal


def set_hand(cards: Showdown, text: str, advice: str, moral: str) -> Maker:
    def make(kit: Kit) -> SetHand:
        player, dealer = (tuple(kit.rng.sample(hand, len(hand))) for hand in cards(kit))
        return SetHand(text, Deal((player,), dealer, Origin.SET_UP), advice, moral)

    return make


def raise_size(kit: Kit) -> Question:
    ante, times = kit.rng.choice(_ANTES), kit.rules.raise_multiple
    rule = f"A Raise is always exactly {times}× the Ante"
    answers = [
        Answer(f"{ante}", False, f"That only matches the Ante. {rule}."),
        Answer(f"{ante * times}", True, f"{rule}, so you then have {ante * (times + 1)} in play."),
        Answer(f"{ante * (times + 1)}", False, f"That is the Ante and the Raise together. {rule}."),
        Answer("Any amount", False, f"There is no choice of size. {rule}."),
    ]
    text = f"Your Ante is {ante}, and you like this hand. How many more chips does a Raise take?"
    return Question("raise", text, spot_rows(spot_in(kit.rng, Case.GOOD_PAIR)), answers)


def fold_cost(kit: Kit) -> Question:
    ante = kit.rng.choice(_ANTES)
    replies = [
        (settle(kit.rules, Outcome.FOLD, Category.HIGH_CARD, ante).net, "A Fold loses the Ante, and nothing more."),
        (0, "Folding is not free: the Ante is already on the table, and stays there."),
        (
            settle(kit.rules, Outcome.LOSE, Category.HIGH_CARD, ante).net,
            "That is what a lost Raise costs. You never raised.",
        ),
    ]
    return amounts(
        "fold",
        f"Your Ante is {ante}, and you Fold. What is your result?",
        spot_rows(spot_for(kit.rng, Idea.WEAK)),
        replies,
    )


def qualifies(dealer: Callable[[Kit], Cards]) -> Maker:
    def make(kit: Kit) -> Question:
        cards = dealer(kit)
        value, needed = evaluate(cards), kit.rules.qualifier.label
        yes = kit.rules.qualifies(value)
        if not yes:
            why = f"{hand_name(value)} is below {needed}. Without a pair, it takes both an Ace and a King."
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


def payout(cards: Showdown) -> Maker:
    def make(kit: Kit) -> Question:
        rules, ante = kit.rules, kit.rng.choice(_ANTES)
        player, dealer = cards(kit)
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
        text = f"You Ante {ante} and Raise {won[BetKind.RAISE].stake}. What do you win or lose in all?"
        return amounts("payout", text, [named(dealer, "Dealer"), named(player, "You")], replies, Aid.PAY_TABLE)

    return make


def clear_spot(kit: Kit, idea: Idea, decision: Decision | None = None, tempting: bool = True) -> Spot:
    """A spot where the rule of thumb is also exactly right, and not by a hair."""

    def clear(spot: Spot) -> bool:
        result = odds(kit.rules, spot)
        return result.best is by_the_rules(spot) and not result.near_tie

    return find(lambda: spot_for(kit.rng, idea, decision, tempting), clear)


def decide(idea: Idea, decision: Decision | None = None) -> Maker:
    def make(kit: Kit) -> Question:
        spot, answers = clear_spot(kit, idea, decision), []
        for choice in (Decision.FOLD, Decision.RAISE):
            graded, name = grade(SeatView(kit.rules, spot, 1, can_raise=True), choice), decision_name(kit.rules, choice)
            reply = f"{rule_applied(spot)} {reason(kit.rules, spot)}"
            if graded.mistake:
                reply = f"{rule_applied(spot)} On average a {name} does {in_antes(graded.cost)} Antes worse."
            answers.append(Answer(name, not graded.mistake, reply, decision=choice, cost=graded.cost))
        return Question("decide", "Raise or Fold?", spot_rows(spot), answers, idea=idea_of(spot))

    return make


def _losing_raise(kit: Kit) -> Spot:
    return find(lambda: clear_spot(kit, Idea.PAIR), lambda spot: odds(kit.rules, spot).raise_ev <= Fraction(-1, 10))


def losing_raise_shown(kit: Kit) -> Show:
    spot = _losing_raise(kit)
    text = (
        "Here is the puzzle of this game. A small pair loses chips on average when you Raise. "
        "But a Fold loses the whole Ante, every time.\n\nThe right play is the one that loses less."
    )
    return Show(text, spot_rows(spot), odds=spot)


def lesser_loss(kit: Kit) -> Question:
    spot, ante = _losing_raise(kit), 100
    loss = round(-odds(kit.rules, spot).raise_ev * ante)
    text = f"At an Ante of {ante}, raising this hand loses about {loss} on average. What should you do?"
    answers = [
        Answer("Fold", False, f"A Fold loses all {ante}, which is worse than losing {loss}.", decision=Decision.FOLD),
        Answer(
            "Raise",
            True,
            f"Losing {loss} beats losing {ante}, though it will not feel like it.",
            decision=Decision.RAISE,
        ),
    ]
    return Question("lesser loss", text, spot_rows(spot), answers, idea=Idea.PAIR)


def rule_shown(idea: Idea, text: str) -> Maker:
    def make(kit: Kit) -> Show:
        spot = clear_spot(kit, idea, Decision.RAISE)
        ranks = evaluate(spot.hand).ranks
        lit = {ranks.index(spot.up.rank)} if idea is Idea.RULE_1 else {2} if idea is Idea.RULE_2 else {2, 3}
        return Show(f"{text}\n\nThe exact odds beside the cards say why.", spot_rows(spot, frozenset(lit)), odds=spot)

    return make


def matching_card(kit: Kit) -> Question:
    spot = clear_spot(kit, Idea.RULE_1, Decision.RAISE)
    up = rank_name(spot.up.rank)
    answers = [
        Answer(card.face, True, reason(kit.rules, spot), 1, place)
        if card.rank == spot.up.rank
        else Answer(
            card.face, False, f"That is your {rank_name(card.rank)}. Look for the rank of the dealer's {up}.", 1, place
        )
        for place, card in enumerate(arrange(spot.hand))
    ]
    return Question("match", "One of your cards turns this hand into a Raise. Choose it.", spot_rows(spot), answers)


def fourth_card(kit: Kit) -> Question:
    spot, ordinals = clear_spot(kit, Idea.RULE_3, Decision.RAISE), ("highest", "second", "third", "fourth", "fifth")
    answers = [
        Answer(card.face, True, rule_applied(spot), 1, place)
        if ordinal == "fourth"
        else Answer(
            card.face,
            False,
            f"The {rank_name(card.rank)} is your {ordinal} card. Count to four from the Ace.",
            1,
            place,
        )
        for place, (card, ordinal) in enumerate(zip(arrange(spot.hand), ordinals, strict=True))
    ]
    return Question("fourth", "Which card does rule 3 compare with the up card? Choose it.", spot_rows(spot), answers)


def expected_loss(kit: Kit) -> Question:
    ante, hands, edge = kit.rng.choice(_ANTES), 100, kit.game.perfect.house_edge
    total = ante * hands
    replies = [
        (-round(edge * total), f"You ante {total:,} in all, and the House keeps {percent(edge)} of it."),
        (0, "Perfect play makes the edge as small as it can be, but not zero."),
        (round(edge * total), "The edge belongs to the House, even against perfect play."),
        (-total // 2, f"Nothing so cruel. The edge is {percent(edge)} of the {total:,} you ante."),
    ]
    text = f"You play {hands} hands perfectly, at an Ante of {ante}. What is your result, on average?"
    return amounts("edge", text, [], replies, Aid.EDGES)
