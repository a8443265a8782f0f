"""A lesson's pictures, notes and replies say the same as its cards. `course_judge` sees to answers and figures."""

import re
from collections import Counter
from fractions import Fraction

import pytest

from game.learn.course.exams import EXAM, TEST_OUT
from game.learn.course.lessons import LESSONS, lesson_after
from game.learn.course.progress import CourseProgress
from game.learn.course.steps import Beside, Chart, Order, Piles, Question, SetHand, Show
from game.learn.course.table_questions import played_hand
from tests.learn.course_judge import amount, numbers
from tests.learn.players import all_steps, begin
from tests.scenes import judge

TABLE = judge.Table()
NAMES = dict(zip(judge.RANKS, judge.NAMES, strict=True))


@pytest.fixture(scope="module")
def steps(counts):
    runs = (begin(lesson, counts, seed) for lesson in (*LESSONS, TEST_OUT) for seed in range(3 if lesson.exam else 16))
    return [step for run in runs for step in all_steps(run)]


def asked(steps, *kinds):
    found = [step for step in steps if isinstance(step, Question) and step.kind in kinds]
    assert found
    return found


def saying(steps, words):
    found = [step for step in steps if words in step.text]
    assert found
    return found


def cards(row):
    return [str(card) for card in row.cards]


def lit(row):
    return [card[0] for place, card in enumerate(cards(row)) if place in row.lit]


def figures(text):
    return [Fraction(number) for number in numbers(text)]


def test_a_named_row_is_that_hand_with_its_made_cards_lit(steps):
    made = dict(zip(judge.KINDS, (5, 5, 4, 5, 5, 5, 3, 4, 2, 1), strict=True))
    for step in (step for step in steps if isinstance(step, Show | Question)):
        for row in (row for row in (*step.rows, *getattr(step, "solved", ())) if len(row.cards) == 5):
            hand = cards(row)
            assert row.label not in judge.KINDS or row.label == judge.kind(hand)
            assert not re.fullmatch(r"Pair of \w+|[\w-]+ high", row.note) or row.note == judge.name(hand)
            if row.lit and not getattr(step, "spot", None) and len(step.rows[0].cards) == 5 and row.label != "You":
                count = 2 if judge.name(hand) == "Ace-King high" else made[judge.kind(hand)]
                assert row.lit == set(range(count)) or "kickers" in step.text or "fourth card" in step.text


def test_the_row_that_is_said_to_win_does(steps):
    for step in (step for step in steps if isinstance(step, Show)):
        rows = {row.label: cards(row) for row in step.rows}
        if "Wins" in rows:
            wins, loses = rows["Wins"], rows["Loses"]
            assert judge.strength(wins) > judge.strength(loses) and {judge.kind(wins), judge.kind(loses)} == {
                "One Pair"
            }
            if "kickers" in step.text:
                ours, theirs = map(lit, step.rows)
                assert ours[:2] == theirs[:2] and ours[2] != theirs[2] and len(ours) == len(theirs) == 3
            else:
                assert judge.ranks(wins)[0] > judge.ranks(loses)[0] and "A" in "".join(loses)
        if "Qualifies" in rows:
            assert TABLE.qualifies(rows["Qualifies"]) and not TABLE.qualifies(rows["Does not"])
        if "Fold" in rows:
            assert (judge.name(rows["Raise"]), judge.name(rows["Fold"])) == ("Pair of Twos", "Ace-Queen high")
        if "Ace low" in rows:
            assert [judge.name(hand) for hand in rows.values()] == ["Straight, Ace high", "Straight, Five high"]
        if "High ranks" in rows:
            assert ", ".join(NAMES[card[0]] for card in rows["High ranks"]) == step.rows[0].note
            assert [judge.kind(hand) for hand in rows.values()] == ["High Card"] * 2 and rows["Low ranks"][4][0] == "2"
        if set(rows) <= set(judge.KINDS):
            assert list(rows) == sorted(rows, key=judge.KINDS.index)


def test_each_rule_is_shown_on_cards_that_it_raises_and_lights_those_that_count(steps):
    for number in (1, 2, 3):
        for step in saying(steps, f"Rule {number}: Raise Ace-King when"):
            (up,), hand = map(cards, step.rows)
            assert judge.by_the_rules(hand, up) == (judge.IDEAS[number + 1], True)
            assert lit(step.rows[1]) == [[up[0]], [hand[2][0]], ["Q", hand[3][0]]][number - 1]
            assert ("same rank", "Queen or Jack", "fourth-highest")[number - 1] in step.text
    for step in saying(steps, "Only here does the up card matter"):
        assert lit(step.rows[1]) == ["A", "K"]
    for step in saying(steps, "Why the fourth card?"):
        dealer, hand = map(cards, step.rows)
        assert TABLE.outcome(hand, dealer) == "win" and judge.ranks(hand)[:3] == judge.ranks(dealer)[:3]
        assert [(lit(row), NAMES[lit(row)[0]] in row.note) for row in step.rows] == [
            ([each[3][0]], True) for each in (dealer, hand)
        ]
    for step in saying(steps, "when any one of these holds"):
        assert re.findall(r"^(\d)\. ", step.text, re.MULTILINE) == ["1", "2", "3"]
        for number, row in enumerate(step.rows, 1):
            up = next(rank for rank, name in NAMES.items() if row.note.endswith(name))
            assert (row.label, *judge.by_the_rules(cards(row), up)) == (f"Rule {number}", judge.IDEAS[number + 1], True)
            assert (" an " in row.note) == (up in "8A")


def test_a_wrong_card_is_told_what_is_wrong_with_it(steps):
    for step in asked(steps, "kicker"):
        hands, deciding = [cards(row) for row in step.rows], step.right_answer.place
        assert deciding > 1 and {judge.kind(hand) for hand in hands} in ({"One Pair"}, {"High Card"})
        assert judge.kind(hands[0]) == "One Pair" or judge.name(hands[0]) == "Ace-King high"
        for answer in step.answers:
            place = answer.place
            words = "Move right" if place < deciding else "never counts" if place > deciding else "the lower of"
            assert ("kicker beats" if answer.right else words) in answer.reply
    assert {step.right_answer.place for step in asked(steps, "kicker")} == {2, 3, 4}
    for step in asked(steps, "fourth", "match"):
        for answer in step.answers:
            card = cards(step.rows[answer.row])[answer.place]
            assert {answer.label} == judge.faces([card])
            assert answer.right != answer.reply.startswith((f"That is your {NAMES[card[0]]}", f"The {NAMES[card[0]]}"))


def rank(card):
    return judge.RANKS.index(card[0])


def test_a_reply_fits_the_answer_that_was_given(steps):
    for step in asked(steps, "winner"):
        tie = step.right_answer.row is None
        assert [answer.row for answer in step.answers] == [0, 1, None]
        for answer in step.answers:
            lead = "Hands tie only" if answer.row is None else "Suits never" if tie else "That is the lower"
            assert answer.reply.startswith(lead) != answer.right
    for step in asked(steps, "name"):
        assert all(answer.reply.startswith(f"{answer.label} means") != answer.right for answer in step.answers)
        assert all(("Look again" in a.reply) == (not a.right and "corner" not in a.reply) for a in step.answers)
        if "corner" in step.right_answer.reply:
            held = {rank(card) for card in cards(step.rows[0])}
            assert any(held == {(low + up) % 13 for up in range(5)} for low in (9, 10, 11))
    for step in asked(steps, "qualifies"):
        hand = cards(step.rows[0])
        why = (
            "Even a small pair"
            if judge.kind(hand) == "One Pair"
            else "just enough"
            if TABLE.qualifies(hand)
            else "below"
        )
        assert why in step.right_answer.reply
    for step in asked(steps, "decide")[::8]:
        hand, up = [*map(str, step.spot.hand)], str(step.spot.up)
        assert [answer.label for answer in step.answers] == ["Fold", "Raise"]
        for answer in step.answers:
            cost = TABLE.cost(hand, up, 1, answer.label == "Raise")
            assert answer.cost == cost and (cost == 0 or cost >= 0.01) and ("here costs" in answer.reply) == bool(cost)
    for step in asked(steps, "lesser loss"):
        ante, loss = figures(step.text)
        assert loss >= ante / 10 and figures(step.right_answer.reply) == [ante, *sorted((ante, loss))]


def test_the_close_contests_are_of_every_sort(steps):
    contests = [sorted(map(cards, step.rows), key=judge.strength) for step in asked(steps, "winner")]
    close = [(low, high) for low, high in contests if judge.kind(low) == judge.kind(high)]
    assert {judge.kind(low) for low, _ in close} == {"High Card", "One Pair", "Straight"}
    for low, high in close:
        assert judge.kind(low) != "Straight" or judge.name(low) == "Straight, Five high" != judge.name(high)
        assert judge.kind(low) != "High Card" or judge.ranks(low)[:3] == judge.ranks(high)[:3]
    assert {len(step.rows) for step in steps if isinstance(step, Order)} == {4}


def test_each_wrong_amount_is_the_slip_that_its_reply_names(steps):
    for step in asked(steps, "payout", "fold", "raise"):
        ante, odds = int(figures(step.text)[0]), TABLE.odds(cards(step.rows[1]))
        slips = {
            "the Raise alone": 2 * ante * odds, "Only the Raise is paid": 3 * ante * odds, "the Raise at 1:1": 3 * ante,
            "would be a win": ante + 2 * ante * odds, "would be a loss": -3 * ante, "what a Fold costs": -ante,
            "only comes back": 0, "not free": 0, "lost Raise": -3 * ante, "only matches": ante, "together": 3 * ante,
        }  # fmt: skip
        for answer in (answer for answer in step.answers if not answer.right and answer.label != "Any amount"):
            assert [value for words, value in slips.items() if words in answer.reply] == [amount(answer.label)]
        if step.kind == "raise":
            assert figures(step.right_answer.reply) == [2, 3 * ante]
        if step.kind == "payout":
            outcome, reply = TABLE.outcome(*map(cards, reversed(step.rows))), step.right_answer.reply
            assert ("not compared" in reply, "is lost" in reply) == (outcome == "unqualified", outcome == "lose")
            assert outcome != "win" or f"Raise pays {odds}:1" in reply
            assert any("Fold costs" in answer.reply for answer in step.answers) == (outcome == "lose")
            assert (step.aid is Beside.PAY_TABLE) != (f"lists your hand at {odds}:1" in step.text) == bool(step.topic)
    for step in asked(steps, "edge"):
        hands, ante = figures(step.text)
        loss = round(judge.HOUSE_EDGE * hands * ante)
        assert {amount(answer.label) for answer in step.answers} == {-loss, 0, loss, -hands * ante // 2}
        assert hands == 100


def test_the_real_tables_verdicts_follow_its_sums(steps):
    for step in asked(steps, "largest ante"):
        chips = figures(step.text)[0]
        assert chips % 10 == 0 and step.aid.rows[0][0].chips == chips
        for answer in step.answers:
            spare = chips - 3 * amount(answer.label)
            assert figures(answer.reply) == [2 * amount(answer.label), chips - amount(answer.label)]
            assert ("Too few" if spare < 0 else "Safe" if spare else "Just enough") in answer.reply
    for step in asked(steps, "maximum"):
        for answer in step.answers:
            spare = figures(step.text)[0] - 200 * amount(answer.label)
            assert ("cut short" if spare < 0 else "room to spare" if spare else "just fits") in answer.reply
    for step in asked(steps, "jackpot"):
        meter, reply = figures(step.text)[0], step.right_answer.reply
        assert meter % 1000 == 0 and ("above" in reply, "may never see" in reply) == (meter > 218_047,) * 2
    assert len({step.right_answer.label for step in asked(steps, "jackpot")}) == 2
    for step in asked(steps, "budget"):
        assert figures(step.text)[0] % 5 == 0
        for answer in step.answers:
            over = amount(answer.label) - amount(step.right_answer.label)
            assert ("Too often" if over < 0 else "Less would do" if over else "That will do") in answer.reply
    for step in saying(steps, "Read the table's sign"):
        assert figures(step.text) == [5000, 25, 50, 100, 1]
    for step in saying(steps, "Raising this pair loses"):
        loss, ante, gap, *again, antes = figures(step.text)
        assert (loss + gap, again, antes) == (ante, [gap, ante], gap / ante) and loss >= 1


def test_a_charts_bars_are_as_long_as_their_figures_and_the_good_ones_are_marked(steps):
    charts = {step.aid.title: step.aid for step in steps if isinstance(getattr(step, "aid", None), Chart)}
    good = {bar.label for chart in charts.values() if "topic" not in chart.title for bar in chart.bars if bar.good}
    assert good == {"Perfect play", "What you learned", "Meter at 218,047", "Ante 25", "Bring 600"}
    for chart in charts.values():
        for bar in chart.bars:
            scale, places = 100 if "%" in bar.figure else 1, len(bar.figure.strip("%").partition(".")[2])
            assert round(Fraction(bar.length) * scale, places) == figures(bar.figure)[0]
            assert all(figure % 25 == 0 or figure == 218_047 for figure in figures(bar.label))
    shown = {bar.label: bar.figure for chart in charts.values() for bar in chart.bars}
    assert (shown["Perfect play"], shown["Fold all Ace-King"]) == ("5.224%", "5.470%")
    assert "Straight Flush 10% of the meter" in charts["What 100 jackpot bets lose, on average"].caption
    piles = {
        pile.label: pile.chips
        for step in steps
        if isinstance(step, Show) and isinstance(step.aid, Piles)
        for row in step.aid.rows
        for pile in row
    }
    assert piles == {"You bet": 10, "1:1 wins": 10, "2:1 wins": 20, "Ante": 10, "Keep back": 20}


@pytest.mark.parametrize(("test", "total", "mark"), [(EXAM, 30, 27), (TEST_OUT, 7, 6)], ids=["exam", "test-out"])
def test_a_test_asks_what_its_first_page_says(counts, test, total, mark):
    terms, *questions = all_steps(begin(test, counts))
    assert f"get {mark} of {total} right" in terms.text and len(questions) == total
    assert {bar.label: bar.length for bar in terms.aid.bars if bar.good} == Counter(q.topic.title for q in questions)
    kickers = [judge.kind(cards(q.rows[0])) for q in questions if q.kind == "kicker"]
    assert sorted(kickers) == ["High Card", "One Pair"] * (test is TEST_OUT)


def test_looking_back_at_a_hand_shows_the_dealer_only_after_a_raise(steps):
    for step in (step for step in steps if isinstance(step, SetHand)):
        dealer, own = played_hand(step).rows
        assert set(dealer.cards) == set(step.deal.dealer[: 1 if "Fold" in step.advice else 5])
        assert set(own.cards) == set(step.deal.hands[0])


def test_the_next_lesson_passes_over_those_that_were_tested_out_of():
    assert [lesson_after(lesson, CourseProgress()) for lesson in (TEST_OUT, *LESSONS)] == [*LESSONS, None]
    assert lesson_after(TEST_OUT, CourseProgress(tested_out=["ranks", "kickers"])) is LESSONS[2]
