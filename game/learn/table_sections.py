"""The parts of the casino's rules page that differ from table to table."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb

from game.engine.rules import HUNDREDTHS, JACKPOT_STAKE, LEAST_METER, METER_FEED, Rules
from game.engine.settlement import BetKind
from game.engine.words import percent, sentence
from game.language import _, ngettext
from game.learn.blocks import Block, Paragraph, TextTable, numbered
from game.learn.pays import side_pay_tables
from game.strategy.advice import SWAP_NOTE, Advice, advice_from, cap_effect, cap_note, edge_words
from game.strategy.side_bets import BEST_OF_FIVE, BEST_OF_SIX, break_even_meter, prices
from game.strategy.strategies import BLOCK, THREE_RULES
from game.strategy.whole_game import HANDS, WholeGame, is_slow, why_not_countable

_CHANCES = {BetKind.JACKPOT: (BEST_OF_FIVE, HANDS), BetKind.FIVE_PLUS_ONE: (BEST_OF_SIX, comb(52, 6))}


def maximum_payout(rules: Rules) -> Iterator[Block]:
    if note := cap_note(rules):
        sentences = [_("This table has a maximum payout."), note]
        if rules.cap_cuts(rules.max_ante):
            sentences.append(_("Where it cuts wins, it adds to the house edge."))
        sentences.append(_("The Ante's own win, returned stakes and side bets are outside the maximum."))
        yield Paragraph(" ".join(sentences))


def not_counted_yet(rules: Rules, ante: int) -> Paragraph:
    if is_slow(rules, ante):
        return Paragraph(_("This table's swap takes a while to count. Open its strategy card to count it."))
    return Paragraph(_("Counting every possible deal…"))


def _between(advice: Advice) -> str:
    """What leads into the conditions for the hands between a sure Raise and a sure Fold."""
    if advice.strategy is BLOCK:
        return _("With less than a pair, Raise only if:")
    if len(advice.steps.conditions) > 1:
        return _("With Ace-King high, Raise only if any of these holds:")
    return _("With Ace-King high, Raise only if:")


def strategy(rules: Rules, game: WholeGame | None, ante: int) -> list[Block]:
    """The same as on the strategy card."""
    if why_not_countable(rules):
        return [
            Paragraph(
                _(
                    "The standard game's rules of thumb do not hold at this table, and it has no strategy card. Every "
                    "action still has an exact value: Learning mode, the coach and the explorer give them for "
                    "each hand."
                )
            )
        ]
    if game is None:
        return [not_counted_yet(rules, ante)]
    advice = advice_from(game, rules, ante)
    steps = advice.steps
    swapping: list[Block] = [Paragraph(advice.swap_lead)] if advice.swap_lead else []
    if advice.swap_rules:
        swapping += *numbered(*(rule.text for rule in advice.swap_rules)), Paragraph(str(SWAP_NOTE))
    lead = _("Raise with {hands}.", hands=steps.raises)
    if steps.folds:
        lead += " " + _("Fold {hands}.", hands=steps.folds)
    closing = f"{advice.closeness} {effect}" if (effect := cap_effect(rules, ante)) else advice.closeness
    if not steps.conditions:
        return [*swapping, Paragraph(lead), Paragraph(closing)]
    if advice.strategy is THREE_RULES:
        closing = _("These three rules are Michael Shackleford's.") + f" {closing}"
    return [
        *swapping,
        Paragraph(f"{lead} {_between(advice)}"),
        *numbered(*(sentence(rule) + "." for rule in steps.conditions)),
        Paragraph(_("Otherwise Fold.") + f" {closing}"),
    ]


def side_bets(rules: Rules, meter: int | None) -> list[Block]:
    blocks: list[Block] = [
        Paragraph(
            _(
                "A side bet is judged on the cards as dealt. It pays whether or not the dealer qualifies or wins, and"
                " after a Fold too, so it never changes the best decision. It stays placed until you take it back."
            )
        )
    ]
    priced = prices(rules, meter)
    for kind, title, hands, rows in reversed(side_pay_tables(rules)):
        counts, total = _CHANCES[kind]
        price = _(
            "{edge}; it wins {percent} of hands.",
            edge=edge_words(priced[kind].house_edge),
            percent=percent(priced[kind].hit_rate),
        )
        chances = [
            (*row, _("1 in {hands:,}", hands=round(total / counts[hand])))
            for hand, row in zip(hands, rows, strict=True)
        ]
        grid = TextTable([(_("Hand"), title, _("How often")), *chances], (0.4, 0.25, 0.35))
        if kind is BetKind.JACKPOT:
            blocks += _jackpot(rules, meter, price, grid)
        else:
            blocks += (
                Paragraph(_("The 5+1 bonus is on the best five of your cards and the up card.") + f" {price}"),
                grid,
            )
    return blocks


def _jackpot(rules: Rules, meter: int | None, price: str, grid: TextTable) -> list[Block]:
    assert rules.jackpot
    stake = ngettext(
        "The jackpot takes {count} chip, which is never returned, on your own five cards.",
        "The jackpot takes {count} chips, which are never returned, on your own five cards.",
        JACKPOT_STAKE,
    )
    stands = _("The meter stands at {meter:,}.", meter=meter or rules.jackpot.meter)
    fair = round(break_even_meter(rules.jackpot))
    even = _("It breaks even at a meter of {meter:,}.", meter=fair) if fair else _("Its fixed prizes alone pay for it.")
    return [
        Paragraph(f"{stake} {stands} {price} {even}"),
        grid,
        Paragraph(
            _(
                "A percentage is of the meter as it stood at the deal, rounded down. Afterwards prizes come off the "
                "meter, and {percent} of your chip goes on. It never falls below {least_meter:,}. Each currency has "
                "its own, and only your bets move it.",
                percent=percent(Fraction(METER_FEED, HUNDREDTHS), 0),
                least_meter=LEAST_METER,
            )
        ),
    ]
