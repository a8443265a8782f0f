"""The rules pages say what each table does."""

from dataclasses import replace

import pytest

from game.engine.rules import FivePlusOne, Jackpot, Qualifier, casino, home
from game.learn.blocks import Example, Paragraph, TextTable
from game.learn.rulebook import casino_page, home_page
from tests.scenes import judge

EXTRAS = casino(max_payout=5000, jackpot=Jackpot(), five_plus_one=FivePlusOne())
AT_HOME = replace(casino(), dealer_always_shows=True)
PAGES = {
    "casino": (
        casino(),
        "Raise size | 2× Ante; Top pay | 100:1; Decks | 1; 1. Place an Ante; 4. After a Raise; which is 56.3% of hands;"
        "No other bet comes; does not qualify | pays 1:1 | returned; is higher | pays 1:1 | pays by the pay table\n;"
        "(a push) | returned | returned; is higher | lost | lost; Royal Flush | 100:1 | 1 in 649,740;"
        "Two Pair | 2:1 | 1 in 21; One Pair or less | 1:1 | 92.4%; Your winning hand | Raise pays;"
        "Say you Ante 10, Raise 20; wins 10 and the Raise 40: +50 in all; Fold anything below Ace-King. With Ace-King;"
        "Raise only if any of these holds; Shackleford's; costs just 0.0002% of; House keeps 5.22%; That is 2.56% of;"
        "Ace-King | 5.470%; from 1 to 2,500, in whole; fewer than 3 left",
        "Block the pair; Side bets; aximum; jackpot; 5+1; at most; Ante of",
    ),
    "extras": (
        EXTRAS,
        "Maximum payout | 5,000; Side bets, which you never need; Antes up to 25 lose nothing; The Raise wins at most "
        "5,000.\n; takes exactly 1 chip.; bonus takes from 1 to 2,500; Side bets are left out; for an Ante of 1, where;"
        "payout cuts nothing.; meter stands at 100,000. House edge 34.52%; at a meter of 218,047; 70% of your chip;"
        "Royal Flush | 100% | 1 in 649,740; Straight Flush | 10% |; Flush | 50 | 1 in 509;"
        "the up card. House edge 8.56%; Royal Flush | 1,000:1 | 1 in 108,290; Three of a Kind | 7:1 | 1 in 28",
        "Decks; No other bet; (capped)",
    ),
    "one extra": (
        casino(jackpot=Jackpot(pays=(5000, 100, 50))),
        "Side bets, which; Side bets are left out; Player's edge; fixed prizes alone",
        "5+1; breaks even",
    ),
    "small": (
        casino(max_payout=8),
        "Say you Ante 4, Raise 8; the Raise 8 (capped): +12; best win at any Ante",
        "Decks",
    ),
    "pair": (casino(Qualifier.PAIR), "with | A pair; Block the pair; With less than a pair, Raise only if:", "Shackle"),
    "home": (
        home(),
        "Double-up size | 1× Bet; Top bonus | 100:1; adding an equal sum; pays 1:1 | pays 1:1, plus the bonus on both;"
        "Say you bet 50, stay in for 50; win 100 and a bonus of 200: +300; bonus? | Yes; bonus multiply;"
        "No bonus: each bet pays 1:1; 2× the first | 1× the first; second bet | returned | pays 1:1;"
        "sets | the second bet | a bonus on the whole bet; stay hidden | the dealer still shows; For real decisions;"
        "One Pair | 1:1 | 42.3%; players, by 83.07% of each Bet on average, and staying in is always right; Up to 7",
        "or less; Counting",
    ),
    "plain": (
        home(bonus=False),
        "Top pay | 1:1; win 100: +100; bonus? | No; qualify? | Each bet pays 1:1; the second bet | nothing",
        "multiply; plus the bonus",
    ),
    "casino at home": (
        AT_HOME,
        "adding 2× the first bet; first bet pays 1:1; the second is returned; the second bet | the second bet",
        "For real decisions",
    ),
}


def page_of(rules, game):
    return home_page(rules, casino(), game) if rules.dealer_always_shows else casino_page(rules, game)


def blocks(page):
    return [block for section in page.sections.values() for block in section]


def read(page):
    lines = [*map(" | ".join, page.facts), *page.sections]
    for block in blocks(page):
        if isinstance(block, Paragraph):
            lines.append(f"{block.marker} {block.text}")
        elif isinstance(block, TextTable):
            lines += map(" | ".join, block.rows)
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("name", PAGES)
def test_a_page_states_its_own_table_and_no_other(counted, name):
    rules, said, unsaid = PAGES[name]
    text = read(page := page_of(rules, counted(rules)))
    assert [phrase for phrase in said.split(";") if phrase.lstrip(" ") not in text] == []
    assert [phrase for phrase in unsaid.split("; ") if phrase in text] == []
    for block in blocks(page):
        if isinstance(block, TextTable):
            assert sum(block.shares) == pytest.approx(1) and {len(row) for row in block.rows} == {len(block.shares)}
    examples = [block for block in blocks(page) if isinstance(block, Example)]
    assert [(one.title, judge.kind([*map(str, one.cards)])) for one in examples] == [(k, k) for k in judge.KINDS]


@pytest.mark.parametrize("rules", [casino(), home()], ids=["casino", "home"])
def test_a_page_quotes_no_share_until_it_is_counted(rules):
    text = read(page_of(rules, None))
    assert "%" not in text and "Counting every possible deal" in text and "100:1 | counting…" in text


def test_a_page_follows_the_meter_and_the_ante(counted):
    text = read(casino_page(EXTRAS, counted(EXTRAS), 100, 300_000))
    assert "stands at 300,000. Player's edge" in text and "for an Ante of 100," in text
