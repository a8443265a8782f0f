"""No words say or suggest that a maximum payout cuts a win, unless it does."""

from dataclasses import replace

import pytest

from game.engine.hands import Category
from game.engine.rules import casino
from game.engine.settlement import Outcome, settle
from game.learn.blocks import Paragraph
from game.learn.rulebook import casino_page
from game.strategy.advice import cap_note
from game.strategy.whole_game import analyse


def is_cut(rules, ante):
    return any(bet.capped for hand in Category for bet in settle(rules, Outcome.WIN, hand, ante).bets)


@pytest.mark.parametrize(("cap", "ante"), [(5000, 10), (5000, 25), (5000, 26), (199, 1), (500_000, 2500)])
def test_the_rules_page_speaks_of_cuts_only_where_there_are_some(cap, ante):
    rules = casino(max_payout=cap)
    sections = casino_page(rules, analyse(rules, ante=ante), ante).sections.values()
    text = " ".join(block.text for blocks in sections for block in blocks if isinstance(block, Paragraph))
    assert rules.cap_cuts(ante) == is_cut(rules, ante)
    effect = "cuts the best wins" if is_cut(rules, ante) else "cuts nothing"
    assert text.count(f"for an Ante of {ante:,}, where the maximum payout {effect}.") == 2
    assert ("adds to the house edge" in text) == is_cut(rules, rules.max_ante)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (casino(max_payout=5000), "Antes up to 25 lose nothing to that."),
        (casino(max_payout=500_000), "That never cuts a win at this table."),
        (casino(max_payout=199), "That cuts the best win at any Ante."),
        (replace(casino(max_payout=5000), min_ante=50), "That cuts the best win at any Ante."),
    ],
)
def test_the_note_on_cards_and_in_the_terminal(rules, words):
    assert cap_note(rules) == f"The Raise wins at most {rules.max_payout:,}. {words}"
