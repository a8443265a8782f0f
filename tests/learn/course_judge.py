"""Works out each step's answers and numbers for itself, by playing the cards at a real table."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

from phevaluator import evaluate_cards

from game.engine.bankroll import Currency, Purse
from game.engine.deck import Deal, Origin, Shoe
from game.engine.hands import Category, evaluate
from game.engine.rules import Qualifier, casino
from game.engine.settlement import BetKind, Decision, Outcome, settle
from game.engine.spot import Spot
from game.engine.table import Seat, Table
from game.learn.course.steps import Order, Question, SetHand, Show
from game.strategy.odds import odds

RULES = casino()
BUDGETS = (100, 250, 400, 600)
PERFECT_DEALS = {
    201: 16_759_740, 101: 156_929_720, 41: 2_832_435_800, 15: 16_624_475_280, 11: 21_856_990_280, 9: 43_805_516_100,
    7: 234_242_908_320, 5: 488_012_139_360, 3: 2_343_248_003_808, 1: 4_532_514_033_720, 0: 321_623_100,
    -1: 9_523_005_974_460, -3: 2_726_592_727_512,
}  # fmt: skip
# Names and rule numbers, which are not figures.
NOT_FIGURES = re.compile(r"[Rr]ule \d|^\d\. |5-4-3-2-A|K-A-2-3-4|2 to 10|\d+[♠♥♦♣]", re.MULTILINE)


def numbers(text):
    return [
        found.replace(",", "") for found in re.findall(r"\d[\d,]*\d(?:\.\d+)?|\d(?:\.\d+)?", NOT_FIGURES.sub("", text))
    ]


def amount(label):
    return int(label.replace("−", "-").replace(",", ""))


def strength(row):
    return -evaluate_cards(*map(str, row.cards))


def played(player, dealer, ante, decision):
    purse = Purse(Currency.CHIPS, 10_000, 0, ante)
    table = Table(RULES, [Seat("", purse)], Shoe(Random(0), [Deal((player,), dealer, Origin.SET_UP)]))
    table.deal()
    table.decide(0, decision)
    return table.records[0].settlement


def spot_of(step):
    rows = step.rows
    return Spot(rows[1].cards, rows[0].cards[0]) if len(rows) == 2 and len(rows[0].cards) == 1 else None


def jackpot_result(meter):
    """Of 100 bets."""
    return 100 * ((4 * meter + 36 * (meter // 10) + 624 * 500 + 3744 * 100 + 5108 * 50) / 2_598_960 - 1)


def royal_wins(ante, maximum=None):
    return settle(casino(max_payout=maximum), Outcome.WIN, Category.ROYAL_FLUSH, ante)[BetKind.RAISE].net


@cache
def broke(budget):
    """In 100 hands at an Ante of 10, followed Ante by Ante from the published outcomes of perfect play."""
    chances, total = {budget // 10: 1.0}, sum(PERFECT_DEALS.values())
    for _ in range(100):
        playing, chances = {antes: chance for antes, chance in chances.items() if antes >= 3}, Counter()
        for antes, chance in playing.items():
            for net, deals in PERFECT_DEALS.items():
                chances[min(300, antes + net)] += chance * deals / total
    return 1 - sum(playing.values())


def real_table_figures(step, game):
    quoted = [float(number) for number in numbers(step.text)]
    antes = [amount(answer.label) for answer in getattr(step, "answers", ()) if answer.label.isdigit()]
    match getattr(step, "kind", None):
        case "largest ante":
            return [figure for ante in antes for figure in (2 * ante, quoted[0] - ante)]
        case "jackpot":
            return [100, 218_047, jackpot_result(int(quoted[0]))]
        case "maximum":
            return [figure for ante in antes for figure in (2 * ante, royal_wins(ante))]
        case "budget":
            return [100 * broke(budget) for budget in BUDGETS]
    if "jackpot" in step.text:
        return [218_047, 1 / 0.0036615]
    if "maximum payout" in step.text:
        return [5000, 25, 50, 100]
    return [100, 10, 1000 * game.perfect.house_edge] if "budget" in step.text else []


def right_answers(step, game):
    rows, quoted = step.rows, [int(number) for number in numbers(step.text)]
    match step.kind:
        case "name":
            return lambda a: a.label == evaluate(rows[0].cards).category.label
        case "winner":
            one, other = map(strength, rows)
            return lambda a: a.row == (None if one == other else int(other > one))
        case "kicker":
            place = next(n for n in range(5) if rows[0].cards[n].rank != rows[1].cards[n].rank)
            return lambda a: (a.row, a.place) == (int(strength(rows[1]) > strength(rows[0])), place)
        case "qualifies":
            return lambda a: (
                (a.label == "It qualifies") == (strength(rows[0]) >= -evaluate_cards("As", "Kh", "4d", "3c", "2s"))
            )
        case "raise":
            return lambda a: (
                a.label == str(played(rows[1].cards, rows[0].cards, quoted[0], Decision.RAISE)[BetKind.RAISE].stake)
            )
        case "fold" | "payout":
            paid = played(
                rows[1].cards, rows[0].cards, quoted[0], Decision.FOLD if step.kind == "fold" else Decision.RAISE
            )
            return lambda a: amount(a.label) == paid.net
        case "decide":
            return lambda a: a.decision is odds(RULES, spot_of(step)).best
        case "lesser loss":
            assert quoted[1] == round(-odds(RULES, spot_of(step)).raise_ev * quoted[0])
            return lambda a: a.decision is odds(RULES, spot_of(step)).best
        case "match":
            return lambda a: rows[1].cards[a.place].rank == rows[0].cards[0].rank
        case "fourth":
            return lambda a: rows[1].cards[a.place] == sorted(rows[1].cards)[1]
        case "edge":
            return lambda a: (
                amount(a.label) == round(Fraction(game.perfect.net, game.perfect.deals) * quoted[0] * quoted[1])
            )
        case "largest ante":
            return lambda a: 3 * amount(a.label) <= quoted[0] < 3 * (amount(a.label) + 1)
        case "manners":
            return lambda a: a.label in ("Say nothing", "Lay them face down", "Raise as usual")
        case "jackpot":
            return lambda a: (a.label == "It wins chips") == (jackpot_result(quoted[0]) > 0)
        case "maximum":
            return lambda a: (
                royal_wins(amount(a.label)) == royal_wins(amount(a.label), quoted[0])
                and royal_wins(amount(a.label) + 1) > royal_wins(amount(a.label) + 1, quoted[0])
            )
        case "budget":
            return lambda a: amount(a.label) == min(b for b in BUDGETS if 100 * broke(b) <= quoted[0])
        case "streak":
            return lambda a: a.label == "The same"
        case "systems":
            return lambda a: a.label == "None of them" and game.perfect.net < 0
    raise AssertionError(f"no judge for {step.kind}")


def true_figures(step, game):
    """Every number that the step may quote."""
    figures = [
        RULES.raise_multiple,
        1,
        1 / game.ace_king_share,
        100 * game.qualify_share,
        100 * (1 - game.ace_king_share),
    ]
    figures += [100 * game.totals[name].house_edge for name in ("perfect", "three-rules", "always")]
    given = [int(number) for number in numbers(step.text)][:2] if isinstance(step, Question) else []
    ante = given[0] if given else 10 if "a Raise of" in step.text or getattr(step, "odds", None) else 1
    figures += real_table_figures(step, game)
    if "To pass" in step.text:
        figures += [27, 30, 6, 7]
    figures += [ante, ante * 2, ante * 3]
    if isinstance(step, Question) and step.kind == "edge":
        figures += [given[1], given[0] * given[1]]
    if isinstance(step, Question | Show) and len(step.rows) == 2:
        for outcome in Outcome:
            paid = settle(RULES, outcome, evaluate(step.rows[1].cards).category, ante)
            figures += [paid.net, paid[BetKind.RAISE].net, paid[BetKind.RAISE].odds]
        if spot := spot_of(step):
            result = odds(RULES, spot)
            figures += [count / 1631.85 for count in result.counts] + [result.margin, result.raise_ev * ante]
            figures += [result.margin * ante]
            ace_kings = odds(casino(Qualifier.PAIR), spot).no_qualify - result.no_qualify
            figures += [ace_kings / 1631.85, 100 * result.win / max(1, ace_kings)]
            figures += [100 * (1 - 135_751 / 163_185), 100 * (1 - 123_410 / 163_185), 0.1]
    return [abs(float(figure)) for figure in figures]


def judge(step, game):
    texts = [step.text]
    if isinstance(step, Question):
        is_right = right_answers(step, game)
        assert [answer.right for answer in step.answers] == [is_right(answer) for answer in step.answers], step
        assert sum(answer.right for answer in step.answers) == 1 < len(step.answers)
        assert len({answer.label for answer in step.answers}) == len(step.answers)
        assert all(answer.reply for answer in step.answers)
        texts += [answer.reply for answer in step.answers]
    if isinstance(step, Question | Order):
        cards = [card for row in step.rows for card in row.cards]
        assert len(set(cards)) == len(cards), "one deck"
    if isinstance(step, Order):
        best = max(step.rows, key=strength)
        assert [step.refusal([], n) is None for n in range(len(step.rows))] == [row is best for row in step.rows]
    if isinstance(step, SetHand):
        best = odds(RULES, Spot(step.deal.hands[0], step.deal.dealer[0])).best
        assert best.value.title() in step.advice
        outcome = played(step.deal.hands[0], step.deal.dealer, 1, best).outcome
        assert outcome is (
            Outcome.FOLD if "Fold" in step.moral else Outcome.NO_QUALIFY if "not qualify" in step.moral else Outcome.WIN
        )
    figures = true_figures(step, game)
    for text in texts:
        for number in numbers(text):
            slack = (1 if f">{number}%" in text or f"<{number}%" in text else 0.5001) * 10 ** -len(
                number.partition(".")[2]
            )
            assert any(abs(figure - float(number)) <= slack for figure in figures), f"{number} in {text!r}"
