"""The rules pages as data. Every figure on them is read or computed from the rules they describe."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from game.engine.bankroll import Currency
from game.engine.hands import Category
from game.engine.parse import parse_hand
from game.engine.rules import JACKPOT_STAKE, MAX_FIVE_PLUS_ONE, MAX_SEATS, Rules
from game.engine.settlement import BetKind, Fate, Outcome, settle
from game.engine.words import counted, percent, sentence, signed
from game.learn.blocks import Block, Example, Page, Paragraph, TextTable, numbered
from game.learn.choice_sections import steps_of_a_hand, unqualified
from game.learn.pays import fate, pay_rows, pay_title
from game.learn.table_sections import maximum_payout, not_counted_yet, side_bets, strategy
from game.strategy.advice import cap_effect
from game.strategy.strategies import BLOCK, EVERY_STRATEGY, STRATEGIES, THREE_RULES, Strategy
from game.strategy.whole_game import HANDS, WholeGame, why_not_countable

COUNTING = "counting…"
# Large enough that no refund is rounded away.
_ROUND_ANTE = 100


RANK_NOTES = {
    Category.ROYAL_FLUSH: ("Ace down to Ten, all in one suit", "As Ks Qs Js Ts"),
    Category.STRAIGHT_FLUSH: ("five in a row, all in one suit", "9h 8h 7h 6h 5h"),
    Category.FOUR_OF_A_KIND: ("all four cards of one rank", "Qs Qh Qd Qc 4d"),
    Category.FULL_HOUSE: ("three of one rank and two of another", "Ks Kh Kc 7d 7s"),
    Category.FLUSH: ("any five cards of one suit", "Ad Jd 8d 6d 3d"),
    Category.STRAIGHT: ("five ranks in a row, in any suits", "Tc 9d 8s 7h 6c"),
    Category.THREE_OF_A_KIND: ("three cards of one rank", "8s 8h 8c Kd 3s"),
    Category.TWO_PAIR: ("two cards of one rank and two of another", "Jh Jc 5s 5d Ac"),
    Category.ONE_PAIR: ("two cards of one rank", "Ts Td Kc 6h 2s"),
    Category.HIGH_CARD: ("nothing better, so the highest card counts", "Ah Kc 9d 5s 3h"),
}


def compared(game: WholeGame) -> list[Strategy]:
    """The strategies to list. `block` is among them only at a table where it beats the three rules."""
    blocks = game.totals[BLOCK.name].house_edge < game.totals[THREE_RULES.name].house_edge
    return list((EVERY_STRATEGY if blocks else STRATEGIES).values())


def edge_summary(rules: Rules, game: WholeGame) -> str:
    edge, terms = game.perfect.house_edge, rules.terms
    if edge >= 0:
        return f"With perfect play the House keeps {percent(edge)} of each {terms.ante}, on average."
    always = f", and {terms.raising} is always right" if game.perfect.raise_rate == 1 else ""
    return f"These rules favour the players, by {percent(-edge)} of each {terms.ante} on average{always}."


def _facts(rules: Rules) -> list[tuple[str, str]]:
    return [
        ("Dealer qualifies with", sentence(rules.qualifier.label)),
        (f"{rules.terms.raise_bet} size", f"{rules.raise_sizes} {rules.terms.ante}"),
        ("Top bonus" if rules.has_bonus else "Top pay", f"{max(rules.pay_table):,}:1"),
        ("Decks", "1") if rules.max_payout is None else ("Maximum payout", f"{rules.max_payout:,}"),
    ]


def _showdown(rules: Rules) -> TextTable:
    cases = {
        Outcome.NO_QUALIFY: "The dealer does not qualify",
        Outcome.WIN: "Your hand is higher",
        Outcome.TIE: "The hands tie (a push)",
        Outcome.LOSE: "The dealer's hand is higher",
    }
    rows = [("Showdown", rules.terms.ante, rules.terms.raise_bet)]
    for outcome, case in cases.items():
        paid = settle(rules, outcome, Category.ROYAL_FLUSH, _ROUND_ANTE)
        raised = fate(paid[BetKind.RAISE])
        if outcome is Outcome.WIN:
            raised = "pays by the pay table" if len(set(rules.raise_pays)) > 1 else raised
            raised += ", plus the bonus on both" if rules.has_bonus else ""
        rows.append((case, fate(paid[BetKind.ANTE]), raised))
    return TextTable(rows, (0.4, 0.2, 0.4))


def _hand_ranks() -> Iterator[Block]:
    yield Paragraph("Best first. Ranks run from Two up to Ace, and no suit is better than another.")
    for kind, (note, cards) in RANK_NOTES.items():
        yield Example(kind.label, sentence(note), parse_hand(cards))
    yield Paragraph(
        "Two hands of one type compare the cards that make them, then each side card (kicker) from the highest down. "
        "If all five ranks match, they tie. The Ace also plays low, but only in A-2-3-4-5, the lowest straight."
    )


def _pay_table(rules: Rules, game: WholeGame | None) -> TextTable:
    if not rules.is_plain:
        return TextTable([("Your winning hand", pay_title(rules)), *(row[1:] for row in pay_rows(rules))], (0.4, 0.6))
    rows = [("Your winning hand", pay_title(rules), "How often it is dealt")]
    for kinds, label, pays in pay_rows(rules):
        share = game and Fraction(sum(game.hands_by_category[kind] for kind in kinds), HANDS)
        rows.append(
            (label, pays, COUNTING if not share else percent(share, 1) if share > 0.1 else f"1 in {round(1 / share):,}")
        )
    return TextTable(rows, (0.4, 0.25, 0.35))


def _house_edge(rules: Rules, game: WholeGame | None, ante: int) -> list[Block]:
    if refusal := why_not_countable(rules):
        return [Paragraph(refusal)]
    if game is None:
        return [not_counted_yet(rules, ante)]
    staked = f"That is {percent(abs(game.perfect.per_chip_staked))} of all the chips put in play, Raises included."
    if effect := cap_effect(rules, ante):
        staked += f" {effect}"
    if rules.swap_fee is not None:
        staked += f" Perfect play swaps in {percent(game.perfect.swap_rate)} of hands, and the other ways never do."
    if rules.jackpot or rules.five_plus_one:
        staked += " Side bets are left out."
    return [
        Paragraph(f"{edge_summary(rules, game)} {staked} It is counted over all {game.perfect.deals:,} deals."),
        TextTable(
            [("Way of playing", "What it does", "House edge")]
            + [(s.title, sentence(s.summary), percent(game.totals[s.name].house_edge, 3)) for s in compared(game)],
            (0.27, 0.55, 0.18),
        ),
    ]


def casino_page(
    rules: Rules, game: WholeGame | None, ante: int = 1, meter: int | None = None, limits: Sequence[str] = ()
) -> Page:
    """`game` is counted at `ante`, and `meter` is where the jackpot stands."""
    how_often = f", which is {percent(game.qualify_share, 1)} of hands" if game else ""
    extras = rules.jackpot or rules.five_plus_one
    before = (
        "Side bets, which you never need, also come before the cards."
        if extras
        else "No other bet comes before the cards."
    )
    example = settle(rules, Outcome.WIN, Category.TWO_PAIR, max(rules.min_ante, min(10, rules.max_ante)))
    first, second = example.bets
    sections: dict[str, list[Block]] = {
        "How to play": [
            Paragraph("You play five cards against the dealer's five. One 52-card deck is shuffled for every hand."),
            *numbered(f"Place an Ante and press Deal. {before}", *steps_of_a_hand(rules, how_often)),
            _showdown(rules),
            unqualified(),
        ],
        "Hand ranks": list(_hand_ranks()),
        "Pay table": [
            _pay_table(rules, game),
            Paragraph(
                f"Say you Ante {first.stake}, Raise {second.stake} and beat a qualifying dealer "
                f"with Two Pair. The Ante wins {first.net} and the Raise {second.net:,}{' (capped)' * second.capped}: "
                f"{signed(example.net)} in all."
            ),
            *maximum_payout(rules),
        ],
        **({"Side bets": side_bets(rules, meter)} if extras else {}),
        "Strategy": strategy(rules, game, ante),
        "House edge": _house_edge(rules, game, ante),
        "Limits": [
            Paragraph(text, "•")
            for text in limits
            or (
                f"The Ante is from {rules.min_ante:,} to {rules.max_ante:,}, in whole chips.",
                *[f"The Raise wins at most {rules.max_payout or 0:,}."] * (rules.max_payout is not None),
                *[f"The jackpot takes exactly {counted(JACKPOT_STAKE, 'chip')}."] * bool(rules.jackpot),
                *[f"The 5+1 bonus takes from 1 to {MAX_FIVE_PLUS_ONE:,}."] * bool(rules.five_plus_one),
                "You can Raise only if your balance covers it. An Ante too large to Raise behind is still allowed.",
                f"{Currency.GOLD.label} and {Currency.DIAMONDS.label} have separate balances. Switch between hands.",
                f"With fewer than {rules.smallest_full_bet} left, you are offered a free refill.",
                "These are play chips, and nothing is sent. Starting again resets the balances, unless you ask in "
                "Settings to be remembered.",
            )
        ],
    }
    return Page(_facts(rules), sections)


def _rulings(rules: Rules) -> TextTable:
    rows = [
        ("Question", "Ruling"),
        ("What does the dealer need?", f"{sentence(rules.qualifier.label)} or better; the host chooses"),
        ("Is there a bonus?", f"{'Yes' if rules.has_bonus else 'No'}; the host chooses"),
    ]
    if rules.has_bonus:
        rows.append(("What does the bonus multiply?", "The first bet and the second together"))
    first, second = settle(rules, Outcome.NO_QUALIFY, Category.ROYAL_FLUSH).bets
    if second.fate is Fate.WON:
        ending = f"{'No bonus: each' if rules.has_bonus else 'Each'} bet {fate(second)}"
    else:
        ending = f"The first bet {fate(first)}; the second is {fate(second)}"
    rows += [
        ("What if the dealer does not qualify?", ending),
        ("What about a tie?", "Both bets are returned"),
        ("What if everyone goes out?", "The dealer still shows"),
    ]
    return TextTable(rows, (0.46, 0.54))


def home_page(rules: Rules, casino: Rules, game: WholeGame | None) -> Page:
    example = settle(rules, Outcome.WIN, Category.TWO_PAIR, 50)
    first, second = example.bets
    bonus = f" and a bonus of {example.bonus}" if rules.has_bonus else ""

    added = "an equal sum" if rules.raise_multiple == 1 else f"{rules.raise_multiple}× the first bet"

    def contrast(of: Rules) -> tuple[str, ...]:
        unqualified = settle(of, Outcome.NO_QUALIFY, Category.HIGH_CARD)[BetKind.RAISE]
        scaled = (
            "a bonus on the whole bet" if of.has_bonus else "the second bet" if max(of.raise_pays) > 1 else "nothing"
        )
        shows = "the dealer still shows" if of.dealer_always_shows else "the cards stay hidden"
        return f"{of.raise_multiple}× the first", fate(unqualified), scaled, shows

    topics = ("The second bet is", "Dealer fails: second bet", "The pay table sets", "If nobody stays in")
    sections: dict[str, list[Block]] = {
        "How to play": [
            Paragraph(f"Up to {MAX_SEATS} seats play against the House, never against each other."),
            *numbered(
                "Each seat bets between the table's minimum and maximum. The host can change those between rounds.",
                "Cards are dealt face down, and each player sees only their own. The dealer shows one card.",
                f"From the dealer's left, each player stays in by adding {added}, or goes out and loses the bet.",
                f"The dealer shows the other four cards, and qualifies with {rules.qualifier.label} or better.",
            ),
            _showdown(rules),
            Paragraph(
                f"Say you bet {first.stake}, stay in for {second.stake} and beat a qualifying dealer "
                f"with Two Pair. The two bets win {example.net - example.bonus}{bonus}: "
                f"{signed(example.net)} in all."
            ),
        ],
        "Rulings": [
            Paragraph("The rules as they are passed around leave some things open. This table plays them so:"),
            _rulings(rules),
        ],
        "Differences": [
            TextTable(
                [("", "Casino game", "This home game"), *zip(topics, contrast(casino), contrast(rules), strict=True)],
                (0.34, 0.3, 0.36),
            ),
            *[Paragraph("For real decisions, the host can choose casino payouts for the whole table.")]
            * bool(rules.unqualified_raise_pays),
        ],
        "Hand ranks": list(_hand_ranks()),
        "Pay table": [_pay_table(rules, game)],
        "Who is ahead": [Paragraph(edge_summary(rules, game) if game else "Counting every possible deal…")],
    }
    return Page(_facts(rules), sections)
