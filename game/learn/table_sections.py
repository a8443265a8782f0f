"""The parts of the casino's rules page that differ from table to table."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb

from game.engine.rules import HUNDREDTHS, JACKPOT_STAKE, LEAST_METER, METER_FEED, Rules
from game.engine.settlement import BetKind
from game.engine.words import counted, percent, sentence
from game.learn.blocks import Block, Paragraph, TextTable, numbered
from game.learn.pays import side_pay_tables
from game.strategy.advice import SWAP_NOTE, advice_from, cap_effect, cap_note, edge_words
from game.strategy.side_bets import BEST_OF_FIVE, BEST_OF_SIX, break_even_meter, prices
from game.strategy.strategies import THREE_RULES
from game.strategy.whole_game import HANDS, WholeGame, is_slow, why_not_countable

_CHANCES = {BetKind.JACKPOT: (BEST_OF_FIVE, HANDS), BetKind.FIVE_PLUS_ONE: (BEST_OF_SIX, comb(52, 6))}


def maximum_payout(rules: Rules) -> Iterator[Block]:
    if note := cap_note(rules):
        sentences = ["This table has a maximum payout.", note]
        if rules.cap_cuts(rules.max_ante):
            sentences.append("Where it cuts wins, it adds to the house edge.")
        sentences.append("The Ante's own win, returned stakes and side bets are outside the maximum.")
        yield Paragraph(" ".join(sentences))


def not_counted_yet(rules: Rules, ante: int) -> Paragraph:
    if is_slow(rules, ante):
        return Paragraph("This table's swap takes a while to count. Open its strategy card to count it.")
    return Paragraph("Counting every possible deal…")


def strategy(rules: Rules, game: WholeGame | None, ante: int) -> list[Block]:
    """The same as on the strategy card."""
    if why_not_countable(rules):
        return [
            Paragraph(
                "The standard game's rules of thumb do not hold at this table, and it has no strategy card. Every "
                "action still has an exact value: Learning mode, the coach and the explorer give them for each hand."
            )
        ]
    if game is None:
        return [not_counted_yet(rules, ante)]
    advice = advice_from(game, rules, ante)
    steps = advice.steps
    swapping: list[Block] = [Paragraph(advice.swap_lead)] if advice.swap_lead else []
    if advice.swap_rules:
        swapping += *numbered(*(rule.text for rule in advice.swap_rules)), Paragraph(str(SWAP_NOTE))
    lead = f"Raise with {steps.raises}." + f" Fold {steps.folds}." * bool(steps.folds)
    closing = f"{advice.closeness} {effect}" if (effect := cap_effect(rules, ante)) else advice.closeness
    if not steps.conditions:
        return [*swapping, Paragraph(lead), Paragraph(closing)]
    credit = " These three rules are Michael Shackleford's." * (advice.strategy is THREE_RULES)
    hands = steps.between if steps.between.startswith("Ace") else steps.between.lower()
    return [
        *swapping,
        Paragraph(f"{lead} With {hands}, {advice.conditions_lead}"),
        *numbered(*(sentence(rule) + "." for rule in steps.conditions)),
        Paragraph(f"Otherwise Fold.{credit} {closing}"),
    ]


def side_bets(rules: Rules, meter: int | None) -> list[Block]:
    blocks: list[Block] = [
        Paragraph(
            "A side bet is judged on the cards as dealt. It pays whether or not the dealer qualifies or wins, and "
            "after a Fold too, so it never changes the best decision. It stays placed until you take it back."
        )
    ]
    priced = prices(rules, meter)
    for kind, title, hands, rows in reversed(side_pay_tables(rules)):
        counts, total = _CHANCES[kind]
        price = f"{edge_words(priced[kind].house_edge)}; it wins {percent(priced[kind].hit_rate)} of hands."
        chances = [(*row, f"1 in {round(total / counts[hand]):,}") for hand, row in zip(hands, rows, strict=True)]
        grid = TextTable([("Hand", title, "How often"), *chances], (0.4, 0.25, 0.35))
        if kind is BetKind.JACKPOT:
            blocks += _jackpot(rules, meter, price, grid)
        else:
            blocks += Paragraph(f"The 5+1 bonus is on the best five of your cards and the up card. {price}"), grid
    return blocks


def _jackpot(rules: Rules, meter: int | None, price: str, grid: TextTable) -> list[Block]:
    assert rules.jackpot
    fair = round(break_even_meter(rules.jackpot))
    even = f"It breaks even at a meter of {fair:,}." if fair else "Its fixed prizes alone pay for it."
    return [
        Paragraph(
            f"The jackpot takes {counted(JACKPOT_STAKE, 'chip')}, which is never returned, on your own five cards. "
            f"The meter stands at {meter or rules.jackpot.meter:,}. {price} {even}"
        ),
        grid,
        Paragraph(
            "A percentage is of the meter as it stood at the deal, rounded down. Afterwards prizes come off the meter, "
            f"and {percent(Fraction(METER_FEED, HUNDREDTHS), 0)} of your chip goes on. It never falls below "
            f"{LEAST_METER:,}. Each currency has its own, and only your bets move it."
        ),
    ]
