import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.cards import DECK, spell
from game.engine.parse import (
    MAX_TEXT,
    InputError,
    parse_amount,
    parse_cards,
    parse_deal,
    parse_hand,
    parse_pays,
    parse_spot,
)

SUITS = [
    ("s", "S", "♠", "♤", "♠\ufe0f"),
    ("h", "H", "♥", "♡", "♥\ufe0f", "❤\ufe0f"),
    ("d", "D", "♦", "♢"),
    ("c", "C", "♣", "♧"),
]


@given(st.lists(st.sampled_from(DECK), min_size=5, max_size=5, unique=True), st.data())
def test_every_spelling_reads_back(cards, data):
    def pick(*options):
        return data.draw(st.sampled_from(options))

    words = []
    for card in cards:
        rank = pick("T", "t", "10") if card.rank == 10 else pick(str(card)[0], str(card)[0].lower())
        words.append(pick("{}", "[{}]", "'{}'").format(rank + pick(*SUITS[card.suit])))
    text = pick("{}", "[{}]", "({})", " {}\r\n").format(pick("", " ", ",", ", ", "-", "\t", "\xa0").join(words))
    assert parse_hand(text) == tuple(cards)


@given(st.text() | st.text("0123456789AKQJTshdc♠ ,-/", max_size=40))
def test_any_text_is_read_or_refused_in_one_line(text):
    for parse in (parse_cards, parse_hand, parse_deal, parse_amount, parse_pays):
        try:
            parse(text)
        except InputError as error:
            assert len(str(error).splitlines()) == 1


@given(st.integers(-(10**12), 10**12), st.sampled_from(["{}", "{:,}", "  {:,} ", "{:+}"]))
def test_amounts_read_back(amount, form):
    assert parse_amount(form.format(amount)) == amount


@pytest.mark.parametrize(("text", "amount"), [("2 500", 2500), ("2, 500", 2500), ("−1", -1), ("２５", 25)])
def test_amounts_as_people_type_them(text, amount):
    assert parse_amount(text) == amount


@pytest.mark.parametrize("text", ["abc", "2.500", "25,00", "1e3", "1_000", "2 5", "½"])
def test_an_unclear_amount_is_never_guessed(text):
    with pytest.raises(InputError, match="not a whole number"):
        parse_amount(text)


@pytest.mark.parametrize(
    ("hand", "up", "cause"),
    [
        ("As As Jd 8c 3s", "8d", "As appears twice"),
        ("As Kh Jd 8c 3s", "8c", "8c appears twice"),
        ("As Kh Jd 8c", "8d", "five cards, and this has 4"),
        ("As Kh Jd 8c 1s", "8d", 'Unknown rank "1"'),
        ("As Kh Jd 8c 11s", "8d", 'Unknown rank "11"'),
        ("As Kh Jd 8c 3x", "8d", 'Unknown suit "x"'),
        ("As Kh Jd 8c 3", "8d", "no suit"),
        ("As Kh Jd 8c 3s", "8d 9d", "one card, and this has 2"),
    ],
)
def test_bad_cards_name_the_cause(hand, up, cause):
    with pytest.raises(InputError, match=cause):
        parse_spot(hand, up)


@pytest.mark.parametrize("parse", [parse_cards, parse_amount, parse_deal, parse_pays])
def test_a_megabyte_is_refused_at_a_stated_limit(parse):
    with pytest.raises(InputError, match=f"limit is {MAX_TEXT}"):
        parse("9" * 1_000_000)


def test_a_deal_has_hands_and_then_the_dealer():
    deal = parse_deal("As Ks Qs Js Ts / 2c 3c 4c 5c 7d / 9h 2d 2h 5d 7h")
    assert [spell(hand) for hand in deal.hands] == ["As Ks Qs Js Ts", "2c 3c 4c 5c 7d"]
    assert str(deal.dealer[0]) == "9h"
