"""A visit in money and hours."""

import json
from fractions import Fraction

import pytest

from game import cli
from game.engine.parse import InputError
from game.engine.parse_visit import parse_hours, parse_money, spell_hours


@pytest.fixture
def visit(capsys):
    def visit(flags):
        status, printed = cli.main(["visit", "--json", *flags.split()]), capsys.readouterr()
        return printed.err if status else json.loads(printed.out)

    return visit


@pytest.mark.parametrize("typed", ["7.50", "$7.50", "7.5", "7,50", "€7,50", " US$ 7.50 ", "7.50 dollars", "＄７.５０"])
def test_money_is_read_as_people_type_it(typed):
    assert parse_money(typed, 1, 2500) == Fraction(15, 2)


@pytest.mark.parametrize("typed", ["2.5", "2,5", "2:30", "2h30", "2½", "2 1/2 hours", "150 min", "2 hours 30 minutes"])
def test_hours_are_read_as_people_type_them(typed):
    assert parse_hours(typed) == Fraction(5, 2)


def test_hours_are_spelt_so_that_they_read_back():
    assert all(parse_hours(spell_hours(hours := Fraction(minutes, 60))) == hours for minutes in range(1, 200))


@pytest.mark.parametrize(("typed", "cause"), [("2.30", "two readings"), ("0", "more than 0"), ("1/0", "not a number")])
def test_unclear_hours_are_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_hours(typed)


def test_cents_give_the_chances_of_twice_the_money_in_whole_chips(visit):
    cents = visit("--ante 7.50 --bankroll 300 --hours 3 --five-plus-one 2.50 --max-payout 500")
    whole = visit("--ante 15 --bankroll 600 --hands 150 --five-plus-one 5 --max-payout 1000")
    assert (cents["broke"], cents["ahead"], 2 * cents["mean"]) == pytest.approx(
        (whole["broke"], whole["ahead"], whole["mean"])
    )
    assert [2 * net for net in cents["percentiles"].values()] == list(whole["percentiles"].values())
    assert (cents["ante"], cents["hands"], cents["hours"]) == (7.5, 150, 3)


def test_the_jackpot_chip_is_still_1_beside_cents(visit):
    found = visit("--ante 7.50 --bankroll 600 --hours 1 --pace 40 --jackpot 100000")
    assert found["cost_per_hour"] == pytest.approx(40 * (7.5 * 0.052243 + 0.3452), abs=1e-3)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--hours 2 --hands 5", "one or the other"),
        ("--hours 50", "2,500 hands"),
        ("--ante 7.5051", "part of a cent"),
        ("--ante 9.50 --min-ante 10", "smallest Ante is 10"),
    ],
)
def test_a_bad_visit_names_its_cause(visit, flags, cause):
    assert cause in visit(f"--bankroll 600 {flags}")
