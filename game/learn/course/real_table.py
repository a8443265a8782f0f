"""The lesson about what a real casino adds: chips, manners, the jackpot, the maximum payout and a budget."""

from dataclasses import replace

from game.engine.bankroll import FIRST_ANTE
from game.engine.hands import Category
from game.engine.rules import JACKPOT_HANDS, JACKPOT_STAKE, LEAST_METER, METER_SHARES, Jackpot
from game.engine.words import percent, signed
from game.learn.course.hands import hand_of
from game.learn.course.steps import Answer, Bar, Beside, Chart, Lesson, Pile, Piles, Question, Row, Show, StepContext
from game.learn.course.visit_figures import MAX_PAYOUT, PLAN
from game.learn.ideas import Case, spot_in
from game.strategy.side_bets import break_even_meter, jackpot_price

_JACKPOT = Jackpot()
_BETS = 100


def _keep_back(context: StepContext) -> Show:
    times = context.rules.raise_multiple
    text = (
        "Before the deal, put your Ante on its spot, then leave it alone.\n\n"
        "Keep twice that back. With no chips to Raise, you must Fold even a Royal Flush."
    )
    piles = Pile("Ante", FIRST_ANTE, "on its spot"), Pile("Keep back", times * FIRST_ANTE, "for the Raise")
    return Show(text, aid=Piles([piles]))


def _largest_ante(context: StepContext) -> Question:
    times = context.rules.raise_multiple
    chips = context.rng.choice((5, 10, 25, 50)) * times * (times + 1)
    best = chips // (times + 1)
    answers = [
        Answer(f"{ante}", ante == best, f"Its Raise takes {times * ante}, and you keep {chips - ante} back. {verdict}")
        for ante, verdict in (
            (best, "Just enough."),
            (chips // times, "Too few."),
            (times * best, "Too few."),
            (best // 2, "Safe, but not the largest."),
        )
    ]
    text = f"You have {chips} chips left. What is the largest Ante that still lets you Raise?"
    return Question("largest ante", text, [], answers, Piles([[Pile("You have", chips)]]))


def _seats(context: StepContext) -> list[Row]:
    return [Row("Next seat", ()), Row("You", spot_in(context.rng, Case.SMALL_PAIR).hand)]


def _handling(context: StepContext) -> Show:
    text = (
        "Wait until all the cards are dealt. Hold yours in one hand, over the table.\n\n"
        "Lay them face down, then add your Raise, or push them forward to Fold.\n\n"
        "Never show or tell them. That changes the odds, so casinos forbid it."
    )
    return Show(text, _seats(context))


# Each has a question, its explanation, and the answers with the right one first.
_MANNERS = (
    (
        "The next player asks if you hold a King. What do you do?",
        "Nobody shares cards, by showing or by telling, until the hand is over.",
        ("Say nothing", "Whisper it", "Show one card"),
    ),
    (
        "You are going to Fold, and a friend is still deciding. What do you do with your cards?",
        "Even folded cards stay hidden: they would tell others what the dealer cannot hold.",
        ("Lay them face down", "Show your friend", "Turn them up"),
    ),
    (
        "You like these cards, and wish you had bet more. What may you do?",
        "The Ante is not touched after the deal, and the Raise has one size.",
        ("Raise as usual", "Add to the Ante", "Make a bigger Raise"),
    ),
)


def _manners(context: StepContext) -> Question:
    text, why, labels = context.rng.choice(_MANNERS)
    return Question("manners", text, _seats(context), [Answer(label, label is labels[0], why) for label in labels])


def _per_hundred(meter: int) -> float:
    return -float(jackpot_price(_JACKPOT, meter).house_edge) * _BETS * JACKPOT_STAKE


def _fair_meter() -> int:
    return round(break_even_meter(_JACKPOT))


def _jackpot_chart() -> Chart:
    results = {meter: _per_hundred(meter) for meter in (LEAST_METER, _JACKPOT.meter, 150_000, _fair_meter())}
    bars = [
        Bar(f"Meter at {meter:,}", f"{abs(lost):.0f} chips", abs(lost), round(lost) >= 0)
        for meter, lost in results.items()
    ]
    prizes = ", ".join(f"{hand.label} {prize}" for hand, prize in zip(JACKPOT_HANDS, _JACKPOT.pays, strict=True))
    caption = (
        f"Other prizes: Straight Flush {percent(1 / METER_SHARES[Category.STRAIGHT_FLUSH], 0)} of the meter, {prizes}."
    )
    return Chart(f"What {_BETS} jackpot bets lose, on average", bars, caption)


def _jackpot(_: StepContext) -> Show:
    text = (
        "The jackpot is an extra bet of one chip on your own cards. It pays for a Flush or better, one hand in "
        f"{round(1 / jackpot_price(_JACKPOT).hit_rate)}. A Royal Flush wins the big sum on show, the meter.\n\n"
        f"It is a fair bet only once that passes {_fair_meter():,}."
    )
    return Show(text, aid=_jackpot_chart())


def _worth_a_chip(context: StepContext) -> Question:
    meter = round(_fair_meter() * context.rng.choice((0.3, 0.5, 0.8, 1.2, 1.4)) / 1000) * 1000
    result = _per_hundred(meter)
    why = f"It is {'above' if result > 0 else 'below'} {_fair_meter():,}: {_BETS} bets average {signed(result)} chips."
    if result > 0:
        why += " Nearly all of the gain is in hands you may never see."
    answers = [Answer("It wins chips", result > 0, why), Answer("It loses chips", result < 0, why)]
    text = f"The meter shows {meter:,}. What does the jackpot bet do, on average?"
    return Question("jackpot", text, [], answers, _jackpot_chart())


def _best_win(context: StepContext, ante: int) -> int:
    return ante * context.rules.raise_multiple * context.rules.raise_pays[Category.ROYAL_FLUSH]


def _maximum(context: StepContext) -> Show:
    edges, whole = context.visit.edges, MAX_PAYOUT // _best_win(context, 1)
    text = (
        f"Read the table's sign. A maximum payout of {MAX_PAYOUT:,} is the most a Raise can win.\n\n"
        f"Ante {whole}, Raise {whole * context.rules.raise_multiple}, and a Royal Flush at "
        f"{context.rules.raise_pays[Category.ROYAL_FLUSH]}:1 just fits. "
        "With a bigger Ante, your best wins are cut short."
    )
    bars = [Bar(f"Ante {ante:,}", percent(edge), float(edge), ante <= whole) for ante, edge in edges.items()]
    return Show(text, aid=Chart(f"The house edge, with a maximum payout of {MAX_PAYOUT:,}", bars))


def _under_the_maximum(context: StepContext) -> Question:
    maximum = context.rng.choice((2000, 4000, 10_000, 20_000))
    best = replace(context.rules, max_payout=maximum).largest_unharmed_ante
    assert best
    answers = [
        Answer(
            f"{ante}",
            ante == best,
            f"Its Raise of {ante * context.rules.raise_multiple} should win {_best_win(context, ante):,}. {verdict}",
        )
        for ante, verdict in (
            (best, "That just fits."),
            (best * 2, "That is cut short."),
            (best * 5, "That is cut short."),
            (best // 2, "That fits, with room to spare."),
        )
    ]
    text = f"The maximum payout is {maximum:,}. What is the largest Ante at which a Royal Flush is paid in full?"
    royal = Row("You", hand_of(context.rng, Category.ROYAL_FLUSH))
    return Question("maximum", text, [royal], answers, Beside.PAY_TABLE)


def _budget_chart(context: StepContext) -> Chart:
    bars = [Bar(f"Bring {chips:,}", percent(risk, 1), risk, risk < 0.1) for chips, risk in context.visit.broke.items()]
    title = f"The chance of running out in {PLAN.hands} hands, at an Ante of {PLAN.ante}"
    return Chart(title, bars, "Counted exactly by the visit planner, for perfect play and no jackpot bet.")


def _budget(context: StepContext) -> Show:
    cost = context.game.perfect.house_edge * PLAN.ante * PLAN.hands
    text = (
        f"{PLAN.hands} hands at an Ante of {PLAN.ante} cost {round(cost)} chips on average, "
        "but luck swings far wider.\n\n"
        "So set a budget before you go: only what you are happy to lose. If it is too small, lower the Ante. "
        "When it is gone, stop."
    )
    return Show(text, aid=_budget_chart(context))


def _least_budget(context: StepContext) -> Question:
    broke = context.visit.broke
    risk = context.rng.choice([risk for risk in (5, 15, 40) if 100 * min(broke.values()) <= risk])
    least = min(chips for chips, chance in broke.items() if 100 * chance <= risk)
    answers = []
    for chips, chance in broke.items():
        verdict = "Too often." if chips < least else "That will do." if chips == least else "Less would do."
        answers.append(Answer(f"{chips:,}", chips == least, f"It runs out {percent(chance, 1)} of the time. {verdict}"))
    text = f"You accept a chance of up to {risk}% of running out. Which is the smallest budget that will do?"
    return Question("budget", text, [], answers, _budget_chart(context))


REAL_TABLE = Lesson(
    "real-table",
    "At a real table",
    "Chips, manners, the jackpot, the maximum payout and a budget.",
    (
        *(_keep_back, _largest_ante),
        *(_handling, _manners),
        *(_jackpot, _worth_a_chip),
        *(_maximum, _under_the_maximum),
        *(_budget, _least_budget),
    ),
    read_own_cards=True,
)
