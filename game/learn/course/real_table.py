"""The lesson about what a real casino adds: chips, manners, the jackpot, the maximum payout and a budget."""

from dataclasses import replace

from game.engine.bankroll import FIRST_ANTE
from game.engine.hands import Category
from game.engine.rules import JACKPOT_HANDS, JACKPOT_STAKE, LEAST_METER, METER_SHARES, Jackpot
from game.engine.words import percent, signed
from game.language import _, later, ngettext, number, pgettext
from game.learn.course.hands import hand_of
from game.learn.course.steps import Answer, Bar, Beside, Chart, Lesson, Pile, Piles, Question, Row, Show, StepContext
from game.learn.course.visit_figures import MAX_PAYOUT, PLAN
from game.learn.ideas import Case, spot_in
from game.strategy.side_bets import break_even_meter, jackpot_price

_JACKPOT = Jackpot()
_BETS = 100


def _keep_back(context: StepContext) -> Show:
    times = context.rules.raise_multiple
    text = _(
        "Before the deal, put your Ante on its spot, then leave it alone.\n\nKeep twice that back. With no "
        "chips to Raise, you must Fold even a Royal Flush."
    )
    piles = (
        Pile(pgettext("bet", "Ante"), FIRST_ANTE, _("on its spot")),
        Pile(pgettext("before an amount", "Keep back"), times * FIRST_ANTE, _("for the Raise")),
    )
    return Show(text, aid=Piles([piles]))


def _largest_ante(context: StepContext) -> Question:
    times = context.rules.raise_multiple
    chips = context.rng.choice((5, 10, 25, 50)) * times * (times + 1)
    best = chips // (times + 1)
    answers = [
        Answer(
            number(ante),
            ante == best,
            _("Its Raise takes {raise_bet}, and you keep {kept} back.", raise_bet=times * ante, kept=chips - ante)
            + f" {verdict}",
        )
        for ante, verdict in (
            (best, _("Just enough.")),
            (chips // times, _("Too few.")),
            (times * best, _("Too few.")),
            (best // 2, _("Safe, but not the largest.")),
        )
    ]
    text = _("You have {chips} chips left. What is the largest Ante that still lets you Raise?", chips=chips)
    return Question("largest ante", text, [], answers, Piles([[Pile(pgettext("before an amount", "You have"), chips)]]))


def _seats(context: StepContext) -> list[Row]:
    return [
        Row(pgettext("the player beside you", "Next seat"), ()),
        Row(_("You"), spot_in(context.rng, Case.SMALL_PAIR).hand),
    ]


def _handling(context: StepContext) -> Show:
    text = _(
        "Wait until all the cards are dealt. Hold yours in one hand, over the table.\n\nLay them face down, "
        "then add your Raise, or push them forward to Fold.\n\nNever show or tell them. That changes the odds, "
        "so casinos forbid it."
    )
    return Show(text, _seats(context))


# Each has a question, its explanation, and the answers with the right one first.
_MANNERS = (
    (
        later("The next player asks if you hold a King. What do you do?"),
        later("Nobody shares cards, by showing or by telling, until the hand is over."),
        (later("Say nothing"), later("Whisper it"), later("Show one card")),
    ),
    (
        later("You are going to Fold, and a friend is still deciding. What do you do with your cards?"),
        later("Even folded cards stay hidden: they would tell others what the dealer cannot hold."),
        (later("Lay them face down"), later("Show your friend"), later("Turn them up")),
    ),
    (
        later("You like these cards, and wish you had bet more. What may you do?"),
        later("The Ante is not touched after the deal, and the Raise has one size."),
        (later("Raise as usual"), later("Add to the Ante"), later("Make a bigger Raise")),
    ),
)


def _manners(context: StepContext) -> Question:
    text, why, labels = context.rng.choice(_MANNERS)
    answers = [Answer(str(label), place == 0, str(why)) for place, label in enumerate(labels)]
    return Question("manners", str(text), _seats(context), answers)


def _per_hundred(meter: int) -> float:
    return -float(jackpot_price(_JACKPOT, meter).house_edge) * _BETS * JACKPOT_STAKE


def _fair_meter() -> int:
    return round(break_even_meter(_JACKPOT))


def _jackpot_chart() -> Chart:
    results = {meter: _per_hundred(meter) for meter in (LEAST_METER, _JACKPOT.meter, 150_000, _fair_meter())}
    bars = [
        Bar(
            _("Meter at {meter:,}", meter=meter),
            ngettext("{count:,} chip", "{count:,} chips", round(abs(lost))),
            abs(lost),
            round(lost) >= 0,
        )
        for meter, lost in results.items()
    ]
    prizes = ", ".join(f"{hand.label} {prize}" for hand, prize in zip(JACKPOT_HANDS, _JACKPOT.pays, strict=True))
    caption = _(
        "Other prizes: Straight Flush {percent} of the meter, {prizes}.",
        percent=percent(1 / METER_SHARES[Category.STRAIGHT_FLUSH], 0),
        prizes=prizes,
    )
    return Chart(_("What {bets} jackpot bets lose, on average", bets=_BETS), bars, caption)


def _jackpot(context: StepContext) -> Show:
    text = _(
        "The jackpot is an extra bet of one chip on your own cards. It pays for a Flush or better, one hand "
        "in {hands}. A Royal Flush wins the big sum on show, the meter.\n\nIt is a fair bet only once that "
        "passes {fair_meter:,}.",
        hands=round(1 / jackpot_price(_JACKPOT).hit_rate),
        fair_meter=_fair_meter(),
    )
    return Show(text, aid=_jackpot_chart())


def _worth_a_chip(context: StepContext) -> Question:
    meter = round(_fair_meter() * context.rng.choice((0.3, 0.5, 0.8, 1.2, 1.4)) / 1000) * 1000
    result = _per_hundred(meter)
    if result > 0:
        why = _(
            "It is above {fair_meter:,}: {bets} bets average {amount} chips. Nearly all of the gain is in hands "
            "you may never see.",
            fair_meter=_fair_meter(),
            bets=_BETS,
            amount=signed(result),
        )
    else:
        why = _(
            "It is below {fair_meter:,}: {bets} bets average {amount} chips.",
            fair_meter=_fair_meter(),
            bets=_BETS,
            amount=signed(result),
        )
    answers = [Answer(_("It wins chips"), result > 0, why), Answer(_("It loses chips"), result < 0, why)]
    text = _("The meter shows {meter:,}. What does the jackpot bet do, on average?", meter=meter)
    return Question("jackpot", text, [], answers, _jackpot_chart())


def _best_win(context: StepContext, ante: int) -> int:
    return ante * context.rules.raise_multiple * context.rules.raise_pays[Category.ROYAL_FLUSH]


def _maximum(context: StepContext) -> Show:
    edges, whole = context.visit.edges, MAX_PAYOUT // _best_win(context, 1)
    text = _(
        "Read the table's sign. A maximum payout of {max_payout:,} is the most a Raise can win.\n\nAnte {ante},"
        " Raise {raise_bet}, and a Royal Flush at {odds}:1 just fits. With a bigger Ante, your best wins are "
        "cut short.",
        max_payout=MAX_PAYOUT,
        ante=whole,
        raise_bet=whole * context.rules.raise_multiple,
        odds=context.rules.raise_pays[Category.ROYAL_FLUSH],
    )
    bars = [
        Bar(_("Ante {ante:,}", ante=ante), percent(edge), float(edge), ante <= whole) for ante, edge in edges.items()
    ]
    return Show(
        text, aid=Chart(_("The house edge, with a maximum payout of {max_payout:,}", max_payout=MAX_PAYOUT), bars)
    )


def _under_the_maximum(context: StepContext) -> Question:
    maximum = context.rng.choice((2000, 4000, 10_000, 20_000))
    best = replace(context.rules, max_payout=maximum).largest_unharmed_ante
    assert best
    answers = [
        Answer(
            number(ante),
            ante == best,
            _(
                "Its Raise of {raise_bet} should win {best_win:,}.",
                raise_bet=ante * context.rules.raise_multiple,
                best_win=_best_win(context, ante),
            )
            + f" {verdict}",
        )
        for ante, verdict in (
            (best, _("That just fits.")),
            (best * 2, _("That is cut short.")),
            (best * 5, _("That is cut short.")),
            (best // 2, _("That fits, with room to spare.")),
        )
    ]
    text = _(
        "The maximum payout is {maximum:,}. What is the largest Ante at which a Royal Flush is paid in full?",
        maximum=maximum,
    )
    royal = Row(_("You"), hand_of(context.rng, Category.ROYAL_FLUSH))
    return Question("maximum", text, [royal], answers, Beside.PAY_TABLE)


def _budget_chart(context: StepContext) -> Chart:
    bars = [
        Bar(_("Bring {chips:,}", chips=chips), percent(risk, 1), risk, risk < 0.1)
        for chips, risk in context.visit.broke.items()
    ]
    title = _("The chance of running out in {hands} hands, at an Ante of {ante}", hands=PLAN.hands, ante=PLAN.ante)
    return Chart(title, bars, _("Counted exactly by the visit planner, for perfect play and no jackpot bet."))


def _budget(context: StepContext) -> Show:
    cost = context.game.perfect.house_edge * PLAN.ante * PLAN.hands
    text = _(
        "{hands} hands at an Ante of {ante} cost {cost} chips on average, but luck swings far wider.\n\nSo set "
        "a budget before you go: only what you are happy to lose. If it is too small, lower the Ante. When it"
        " is gone, stop.",
        hands=PLAN.hands,
        ante=PLAN.ante,
        cost=round(cost),
    )
    return Show(text, aid=_budget_chart(context))


def _least_budget(context: StepContext) -> Question:
    broke = context.visit.broke
    risk = context.rng.choice([risk for risk in (5, 15, 40) if 100 * min(broke.values()) <= risk])
    least = min(chips for chips, chance in broke.items() if 100 * chance <= risk)
    answers = []
    for chips, chance in broke.items():
        verdict = _("Too often.") if chips < least else _("That will do.") if chips == least else _("Less would do.")
        answers.append(
            Answer(
                number(chips),
                chips == least,
                _("It runs out {percent} of the time.", percent=percent(chance, 1)) + f" {verdict}",
            )
        )
    text = _(
        "You accept a chance of up to {percent} of running out. Which is the smallest budget that will do?",
        percent=percent(risk / 100, 0),
    )
    return Question("budget", text, [], answers, _budget_chart(context))


REAL_TABLE = Lesson(
    "real-table",
    later("At a real table"),
    later("Chips, manners, the jackpot, the maximum payout and a budget."),
    (
        *(_keep_back, _largest_ante),
        *(_handling, _manners),
        *(_jackpot, _worth_a_chip),
        *(_maximum, _under_the_maximum),
        *(_budget, _least_budget),
    ),
    read_own_cards=True,
)
