"""The rules pages as data. Every figure on them is read or computed from the rules they describe."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from game.engine.hands import Category
from game.engine.parse import parse_hand
from game.engine.rules import JACKPOT_STAKE, MAX_FIVE_PLUS_ONE, MAX_SEATS, Rules
from game.engine.settlement import BetKind, Fate, Outcome, settle
from game.engine.words import percent, sentence, signed
from game.language import _, later, ngettext, number, pgettext
from game.learn.blocks import Block, Example, Page, Paragraph, TextTable, numbered
from game.learn.choice_sections import steps_of_a_hand, unqualified
from game.learn.pays import fate, pay_rows, pay_title, to_one
from game.learn.table_sections import maximum_payout, not_counted_yet, side_bets, strategy
from game.strategy.advice import cap_effect
from game.strategy.strategies import BLOCK, EVERY_STRATEGY, STRATEGIES, THREE_RULES, Strategy
from game.strategy.whole_game import HANDS, WholeGame, why_not_countable

# Large enough that no refund is rounded away.
_ROUND_ANTE = 100


RANK_NOTES = {
    Category.ROYAL_FLUSH: (later("Ace down to Ten, all in one suit"), "As Ks Qs Js Ts"),
    Category.STRAIGHT_FLUSH: (later("five in a row, all in one suit"), "9h 8h 7h 6h 5h"),
    Category.FOUR_OF_A_KIND: (later("all four cards of one rank"), "Qs Qh Qd Qc 4d"),
    Category.FULL_HOUSE: (later("three of one rank and two of another"), "Ks Kh Kc 7d 7s"),
    Category.FLUSH: (later("any five cards of one suit"), "Ad Jd 8d 6d 3d"),
    Category.STRAIGHT: (later("five ranks in a row, in any suits"), "Tc 9d 8s 7h 6c"),
    Category.THREE_OF_A_KIND: (later("three cards of one rank"), "8s 8h 8c Kd 3s"),
    Category.TWO_PAIR: (later("two cards of one rank and two of another"), "Jh Jc 5s 5d Ac"),
    Category.ONE_PAIR: (later("two cards of one rank"), "Ts Td Kc 6h 2s"),
    Category.HIGH_CARD: (later("nothing better, so the highest card counts"), "Ah Kc 9d 5s 3h"),
}


def compared(game: WholeGame) -> list[Strategy]:
    """The strategies to list. `block` is among them only at a table where it beats the three rules."""
    blocks = game.totals[BLOCK.name].house_edge < game.totals[THREE_RULES.name].house_edge
    return list((EVERY_STRATEGY if blocks else STRATEGIES).values())


def edge_summary(rules: Rules, game: WholeGame) -> str:
    edge, home = game.perfect.house_edge, rules.terms.home
    share = percent(abs(edge))
    if edge >= 0:
        if home:
            return _("With perfect play the House keeps {percent} of each Bet, on average.", percent=share)
        return _("With perfect play the House keeps {percent} of each Ante, on average.", percent=share)
    if game.perfect.raise_rate == 1:
        if home:
            return _(
                "These rules favour the players, by {percent} of each Bet on average, and staying in is always right.",
                percent=share,
            )
        return _(
            "These rules favour the players, by {percent} of each Ante on average, and raising is always right.",
            percent=share,
        )
    if home:
        return _("These rules favour the players, by {percent} of each Bet on average.", percent=share)
    return _("These rules favour the players, by {percent} of each Ante on average.", percent=share)


def _facts(rules: Rules) -> list[tuple[str, str]]:
    return [
        (_("Dealer qualifies with"), sentence(rules.qualifier.label)),
        (_("Double-up size") if rules.terms.home else _("Raise size"), f"{rules.raise_sizes} {rules.terms.ante}"),
        (_("Top bonus") if rules.has_bonus else _("Top pay"), to_one(max(rules.pay_table))),
        (_("Decks"), "1") if rules.max_payout is None else (_("Maximum payout"), number(rules.max_payout)),
    ]


def _showdown(rules: Rules) -> TextTable:
    cases = {
        Outcome.NO_QUALIFY: _("The dealer does not qualify"),
        Outcome.WIN: _("Your hand is higher"),
        Outcome.TIE: _("The hands tie (a push)"),
        Outcome.LOSE: _("The dealer's hand is higher"),
    }
    rows = [(_("Showdown"), rules.terms.ante, rules.terms.raise_bet)]
    for outcome, case in cases.items():
        paid = settle(rules, outcome, Category.ROYAL_FLUSH, _ROUND_ANTE)
        raised = fate(paid[BetKind.RAISE])
        if outcome is Outcome.WIN and len(set(rules.raise_pays)) > 1:
            raised = (
                _("pays by the pay table, plus the bonus on both") if rules.has_bonus else _("pays by the pay table")
            )
        elif outcome is Outcome.WIN and rules.has_bonus:
            raised = _("pays {odds:,}:1, plus the bonus on both", odds=paid[BetKind.RAISE].odds)
        rows.append((case, fate(paid[BetKind.ANTE]), raised))
    return TextTable(rows, (0.4, 0.2, 0.4))


def _hand_ranks() -> Iterator[Block]:
    yield Paragraph(_("Best first. Ranks run from Two up to Ace, and no suit is better than another."))
    for kind, (note, cards) in RANK_NOTES.items():
        yield Example(kind.label, sentence(str(note)), parse_hand(cards))
    yield Paragraph(
        _(
            "Two hands of one type compare the cards that make them, then each side card (kicker) from the "
            "highest down. If all five ranks match, they tie. The Ace also plays low, but only in A-2-3-4-5, the "
            "lowest straight."
        )
    )


def _pay_table(rules: Rules, game: WholeGame | None) -> TextTable:
    if not rules.is_plain:
        return TextTable(
            [(_("Your winning hand"), pay_title(rules)), *(row[1:] for row in pay_rows(rules))], (0.4, 0.6)
        )
    rows = [(_("Your winning hand"), pay_title(rules), _("How often it is dealt"))]
    for kinds, label, pays in pay_rows(rules):
        share = game and Fraction(sum(game.hands_by_category[kind] for kind in kinds), HANDS)
        rows.append(
            (
                label,
                pays,
                _("counting…")
                if not share
                else percent(share, 1)
                if share > 0.1
                else _("1 in {hands:,}", hands=round(1 / share)),
            )
        )
    return TextTable(rows, (0.4, 0.25, 0.35))


def _house_edge(rules: Rules, game: WholeGame | None, ante: int) -> list[Block]:
    if refusal := why_not_countable(rules):
        return [Paragraph(refusal)]
    if game is None:
        return [not_counted_yet(rules, ante)]
    staked = _(
        "That is {percent} of all the chips put in play, Raises included.",
        percent=percent(abs(game.perfect.per_chip_staked)),
    )
    if effect := cap_effect(rules, ante):
        staked += f" {effect}"
    if rules.swap_fee is not None:
        staked += " " + _(
            "Perfect play swaps in {percent} of hands, and the other ways never do.",
            percent=percent(game.perfect.swap_rate),
        )
    if rules.jackpot or rules.five_plus_one:
        staked += " " + _("Side bets are left out.")
    return [
        Paragraph(
            f"{edge_summary(rules, game)} {staked} "
            + _("It is counted over all {deals:,} deals.", deals=game.perfect.deals)
        ),
        TextTable(
            [(_("Way of playing"), _("What it does"), _("House edge"))]
            + [(s.title, sentence(s.summary), percent(game.totals[s.name].house_edge, 3)) for s in compared(game)],
            (0.27, 0.55, 0.18),
        ),
    ]


def _casino_example(rules: Rules) -> Paragraph:
    example = settle(rules, Outcome.WIN, Category.TWO_PAIR, max(rules.min_ante, min(10, rules.max_ante)))
    first, second = example.bets
    total = signed(example.net)
    bets = _(
        "Say you Ante {ante}, Raise {raise_bet} and beat a qualifying dealer with Two Pair.",
        ante=first.stake,
        raise_bet=second.stake,
    )
    if second.capped:
        wins = _(
            "The Ante wins {ante_win} and the Raise {raise_win:,} (capped): {total} in all.",
            ante_win=first.net,
            raise_win=second.net,
            total=total,
        )
    else:
        wins = _(
            "The Ante wins {ante_win} and the Raise {raise_win:,}: {total} in all.",
            ante_win=first.net,
            raise_win=second.net,
            total=total,
        )
    return Paragraph(f"{bets} {wins}")


def _limits(rules: Rules) -> Iterator[str]:
    yield _(
        "The Ante is from {min_ante:,} to {max_ante:,}, in whole chips.",
        min_ante=rules.min_ante,
        max_ante=rules.max_ante,
    )
    if rules.max_payout is not None:
        yield _("The Raise wins at most {max_payout:,}.", max_payout=rules.max_payout)
    if rules.jackpot:
        yield ngettext(
            "The jackpot takes exactly {count} chip.", "The jackpot takes exactly {count} chips.", JACKPOT_STAKE
        )
    if rules.five_plus_one:
        yield _("The 5+1 bonus takes from 1 to {most:,}.", most=MAX_FIVE_PLUS_ONE)
    yield _("You can Raise only if your balance covers it. An Ante too large to Raise behind is still allowed.")
    yield _("Gold Coins and Diamonds have separate balances. Switch between hands.")
    yield _(
        "With fewer than {smallest_full_bet} left, you are offered a free refill.",
        smallest_full_bet=rules.smallest_full_bet,
    )
    yield _(
        "These are play chips, and nothing is sent. Starting again resets the balances, unless you ask in "
        "Settings to be remembered."
    )


def casino_page(
    rules: Rules, game: WholeGame | None, ante: int = 1, meter: int | None = None, limits: Sequence[str] = ()
) -> Page:
    """`game` is counted at `ante`, and `meter` is where the jackpot stands."""
    extras = rules.jackpot or rules.five_plus_one
    before = (
        _("Side bets, which you never need, also come before the cards.")
        if extras
        else _("No other bet comes before the cards.")
    )
    sections: dict[str, list[Block]] = {
        _("How to play"): [
            Paragraph(_("You play five cards against the dealer's five. One 52-card deck is shuffled for every hand.")),
            *numbered(
                _("Place an Ante and press Deal.") + f" {before}",
                *steps_of_a_hand(rules, game.qualify_share if game else None),
            ),
            _showdown(rules),
            unqualified(),
        ],
        _("Hand ranks"): list(_hand_ranks()),
        _("Pay table"): [
            _pay_table(rules, game),
            _casino_example(rules),
            *maximum_payout(rules),
        ],
        **({_("Side bets"): side_bets(rules, meter)} if extras else {}),
        _("Strategy"): strategy(rules, game, ante),
        _("House edge"): _house_edge(rules, game, ante),
        _("Limits"): [Paragraph(text, "•") for text in limits or _limits(rules)],
    }
    return Page(_facts(rules), sections)


def _rulings(rules: Rules) -> TextTable:
    rows = [
        (_("Question"), _("Ruling")),
        (
            _("What does the dealer need?"),
            sentence(_("{qualifier} or better; the host chooses", qualifier=rules.qualifier.label)),
        ),
        (_("Is there a bonus?"), _("Yes; the host chooses") if rules.has_bonus else _("No; the host chooses")),
    ]
    if rules.has_bonus:
        rows.append((_("What does the bonus multiply?"), _("The first bet and the second together")))
    first, second = settle(rules, Outcome.NO_QUALIFY, Category.ROYAL_FLUSH).bets
    if second.fate is Fate.WON:
        ending = (
            _("No bonus: each bet pays {odds:,}:1", odds=second.odds)
            if rules.has_bonus
            else _("Each bet pays {odds:,}:1", odds=second.odds)
        )
    else:
        ending = _("The first bet pays {odds:,}:1; the second is returned", odds=first.odds)
    rows += [
        (_("What if the dealer does not qualify?"), ending),
        (_("What about a tie?"), _("Both bets are returned")),
        (_("What if everyone goes out?"), _("The dealer still shows")),
    ]
    return TextTable(rows, (0.46, 0.54))


def _home_example(rules: Rules) -> Paragraph:
    example = settle(rules, Outcome.WIN, Category.TWO_PAIR, 50)
    first, second = example.bets
    won, total = example.net - example.bonus, signed(example.net)
    bets = _(
        "Say you bet {bet}, stay in for {double_up} and beat a qualifying dealer with Two Pair.",
        bet=first.stake,
        double_up=second.stake,
    )
    if rules.has_bonus:
        wins = _(
            "The two bets win {won} and a bonus of {bonus}: {total} in all.", won=won, bonus=example.bonus, total=total
        )
    else:
        wins = _("The two bets win {won}: {total} in all.", won=won, total=total)
    return Paragraph(f"{bets} {wins}")


def home_page(rules: Rules, casino: Rules, game: WholeGame | None) -> Page:
    choice = (
        _("From the dealer's left, each player stays in by adding an equal sum, or goes out and loses the bet.")
        if rules.raise_multiple == 1
        else _(
            "From the dealer's left, each player stays in by adding {raise_multiple}× the first bet, or goes out "
            "and loses the bet.",
            raise_multiple=rules.raise_multiple,
        )
    )

    def contrast(of: Rules) -> tuple[str, ...]:
        unqualified = settle(of, Outcome.NO_QUALIFY, Category.HIGH_CARD)[BetKind.RAISE]
        scaled = (
            _("a bonus on the whole bet")
            if of.has_bonus
            else _("the second bet")
            if max(of.raise_pays) > 1
            else pgettext("the pay table sets", "nothing")
        )
        shows = _("the dealer still shows") if of.dealer_always_shows else _("the cards stay hidden")
        return _("{raise_multiple}× the first", raise_multiple=of.raise_multiple), fate(unqualified), scaled, shows

    topics = (_("The second bet is"), _("Dealer fails: second bet"), _("The pay table sets"), _("If nobody stays in"))
    sections: dict[str, list[Block]] = {
        _("How to play"): [
            Paragraph(
                _("Up to {max_seats} seats play against the House, never against each other.", max_seats=MAX_SEATS)
            ),
            *numbered(
                _("Each seat bets between the table's minimum and maximum. The host can change those between rounds."),
                _("Cards are dealt face down, and each player sees only their own. The dealer shows one card."),
                choice,
                _(
                    "The dealer shows the other four cards, and qualifies with {qualifier} or better.",
                    qualifier=rules.qualifier.label,
                ),
            ),
            _showdown(rules),
            _home_example(rules),
        ],
        _("Rulings"): [
            Paragraph(_("The rules as they are passed around leave some things open. This table plays them so:")),
            _rulings(rules),
        ],
        _("Differences"): [
            TextTable(
                [
                    ("", _("Casino game"), _("This home game")),
                    *zip(topics, contrast(casino), contrast(rules), strict=True),
                ],
                (0.34, 0.3, 0.36),
            ),
            *[Paragraph(_("For real decisions, the host can choose casino payouts for the whole table."))]
            * bool(rules.unqualified_raise_pays),
        ],
        _("Hand ranks"): list(_hand_ranks()),
        _("Pay table"): [_pay_table(rules, game)],
        _("Who is ahead"): [Paragraph(edge_summary(rules, game) if game else _("Counting every possible deal…"))],
    }
    return Page(_facts(rules), sections)
