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
    parse_percent,
    parse_spot,
    pays_warning,
)
from game.engine.rules import RAISE_HANDS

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
        words.append(pick("{}", "[{}]", "'{}'").format(pick("{0}{1}", "{1}{0}").format(rank, pick(*SUITS[card.suit]))))
    text = pick("{}", "[{}]", "({})", " {}\r\n").format(pick("", " ", ",", ", ", "-", "\t", "\xa0").join(words))
    assert parse_hand(text) == tuple(cards)


@given(st.text() | st.text("0123456789AKQJTshdc♠ ,-/.:$²", max_size=40))
def test_any_text_is_read_or_refused_in_one_line(text):
    for parse in (parse_cards, parse_hand, parse_deal, parse_amount, parse_pays, parse_percent):
        try:
            parse(text)
        except InputError as error:
            assert len(str(error).splitlines()) == 1


@given(st.integers(-(10**12), 10**12), st.sampled_from(["{}", "{:,}", "  {:,} ", "{:+}"]))
def test_amounts_read_back(amount, form):
    assert parse_amount(form.format(amount)) == amount


AMOUNTS = {
    2500: ("2 500", "2, 500", "2\u202f500", "2'500", "2.5k", "2.50 K", "$2,500.00", "2.500,00", "２，５００", "٢٥٠٠"),
    50: ("$50", "50$", "€ 50", "50.00", "50.", "050", "50 chips", "\u200e50\n", ".05k"),
    1_000_000: ("1m", "1000k", "1.000.000", "10,00,000"),
    -1: ("−1", "-$1", "$-1"),
}


@pytest.mark.parametrize(("text", "amount"), [(text, amount) for amount in AMOUNTS for text in AMOUNTS[amount]])
def test_amounts_as_people_type_them(text, amount):
    assert parse_amount(text) == amount


REFUSED = {
    "not a whole number": ("abc", "1e3", "1_000", "2 5", "½", "10²", "50.5", "1.2345k", "2kk", "--5", ".", "1,2345"),
    "type 1000 or 1": ("1.000",),
    "type 1500k or 1.5k": ("1,500k", "1.500K"),
    "a comma parts thousands": ("1,5k", "25,00"),
    "letter O": ("1OO",),
    "Cyrillic": ("2к", "1О"),
}


@pytest.mark.parametrize(("text", "cause"), [(text, cause) for cause in REFUSED for text in REFUSED[cause]])
def test_an_unclear_amount_is_quoted_and_never_guessed(text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        parse_amount(text)
    assert f'"{text}"' in str(refusal.value)


@pytest.mark.parametrize("text", ["2.5", "2,5 %", "2.500%", "２．５％"])
def test_a_percentage(text):
    assert parse_percent(text) * 40 == 1


@pytest.mark.parametrize(
    "form",
    [
        "1000-50-25-10-7-5-3-2-1",
        "1,000–50–25–10–7–5–3–2–1",
        "1k - 50 - 25 - 10 - 7 - 5 - 3 - 2 - 1",
        "1,000,50,25,10,7,5,3,2,1",
        "1 000 50 25 10 7 5 3 2 1",
        "1000/50/25/10/7/5/3/2/1",
        "[1000; 50; 25; 10; 7; 5; 3; 2; 1.00]",
        "1,000:1,50:1,25:1,10:1,7:1,5:1,3:1,2:1,1:1",
        "1000 to 1, 50 TO 1, 25-to-1, 10to1, 7 : 1, 5/1, 3-1, 2, 1 to 1",
        "１０００、５０、２５、１０、７、５、３、２、１",
    ],
)
def test_pay_tables_as_people_type_them(form):
    assert parse_pays(form) == (1000, 50, 25, 10, 7, 5, 3, 2, 1)


def test_a_comma_before_three_digits_parts_pays_unless_something_else_does():
    assert parse_pays("1,000,200,100,20,15,10,7", RAISE_HANDS[:7]) == (1000, 200, 100, 20, 15, 10, 7)
    assert parse_pays("2,500, 200, 100, 20, 15, 10, 7", RAISE_HANDS[:7]) == (2500, 200, 100, 20, 15, 10, 7)
    assert parse_pays("$500,$100,$50", RAISE_HANDS[2:5]) == (500, 100, 50)


@given(st.lists(st.integers(0, 10**6), min_size=9, max_size=9), st.sampled_from([",", ", ", " ", ";", "-", ":1,"]))
def test_a_plain_list_means_what_it_says(pays, gap):
    assert parse_pays(gap.join(map(str, pays))) == tuple(pays)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,000,50,20,7,5,4,3,2", 'has 8: "1,000" is one number'),
        ("200,100,50,20,7,5,4,3,2,1", "has 10"),
        ("1.000,50,20,7,5,4,3,2,1", "two readings"),
        ("100,50,20,7,5,4,3,3:2,1", '"3:2" is not in odds to 1'),
        ("100 for 1,50,20,7,5,4,3,2,1", '"100 for 1" is not in odds to 1'),
        ("100,50,20,7,5,4,3,2,-1", '"-1" is not from 0'),
        ("100,50,20,7,5,4,3,2,one", '"one" is not a whole number'),
    ],
)
def test_a_bad_pay_table_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_pays(text)


def test_only_a_rising_pay_table_is_warned_of():
    assert pays_warning((100, 50, 20, 7, 5, 5, 3, 1, 1)) is None
    assert pays_warning((100, 50, 20, 7, 4, 5, 3, 2, 1)).startswith("Straight pays 5, more than Flush at 4")


@pytest.mark.parametrize("text", ["♠A ♥10", "sAhT", "A ♠ 10 ♥", "Ace of Spades, ten of hearts", "Ａｓ　１０ｈ"])
def test_cards_as_people_type_them(text):
    assert spell(parse_cards(text)) == "As Th"


@pytest.mark.parametrize(
    ("hand", "up", "cause"),
    [
        ("As As Jd 8c 3s", "8d", '"As" appears twice'),
        ("As Kh Jd 8c 3s", "8c", '"8c" appears twice'),
        ("As Kh Jd 8c", "8d", 'five cards, and "As Kh Jd 8c" has 4'),
        ("As Kh Jd 8c 1s", "8d", 'Unknown rank "1"'),
        ("As Kh Jd 8c 11s", "8d", 'Unknown rank "11"'),
        ("As Kh Jd 8c 3x", "8d", 'Unknown suit "x"'),
        ("As Kh Jd 8c 3", "8d", "no suit"),
        ("As Kh Jd 8c 3s", "8d 9d", 'one card, and "8d 9d" has 2'),
        ("♠A Kh Jd 8c 3s", "as", r'"♠A" appears twice \(also as "as"\)'),
        ("♠X Kh Jd 8c 3s", "8d", 'Unknown rank "X" in "♠X"'),
        ("Ａ☃ Kh Jd 8c 3s", "8d", 'Unknown suit "☃" in "Ａ☃"'),
        ("A Kh Jd 8c 3s", "8d", '"A" has no suit'),
        ("♠ Kh Jd 8c 3s", "8d", '"♠" has no rank'),
        ("Аs Kh Jd 8c 3s", "8d", '"А" in "Аs" is a Cyrillic letter'),
        ("As Kh Jd 8с 3s", "8d", '"с" in "8с" is a Cyrillic letter'),
        ("As Κh Jd 8c 3s", "8d", '"Κ" in "Κh" is a Greek letter'),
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
