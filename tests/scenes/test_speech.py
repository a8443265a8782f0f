"""The game as it is heard."""

import re

import pytest

from game.engine.cards import DECK
from game.engine.hands import evaluate
from game.scenes.course.runner import LessonScene
from game.scenes.settings import Id as Setting
from game.ui.intents import DESCRIBE, DISMISS, SPEECH
from game.ui.narrator import NO_VOICE, describe
from game.views.pronounce import pronounce
from tools.hands import CLOSE_CALL, ROYAL, TWO_PAIR
from tools.tour import tours, visit

CARDS = {pronounce(card.face): card for card in DECK}


def cards_in(words):
    return [CARDS[name] for name in re.findall("|".join(CARDS), words)]


def hear(game, *keys):
    game.ear.heard()
    for key in keys:
        game.press(key)
        game.settle()
    return game.ear.heard()


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        ("10♠ A♥, against 2♦.", "Ten of spades, Ace of hearts, against Two of diamonds."),
        ("Pays 1,000:1 (+20), or −5.2%.", "Pays 1,000 to 1 (plus 20), or minus 5.2 percent."),
        ("A-K-10 and 5-4-3-2-A", "Ace King Ten and Five Four Three Two Ace"),
        ("Pays 100-50-7-5-4", "Pays 100, 50, 7, 5, 4"),
        ("2× the Ante · <0.01%", "2 times the Ante, less than 0.01 percent"),
        ("✓ Right\n‹ Back, key Esc", "Right. Back, key Escape"),
        ("−$7.50 of €1,200, or £1.", "minus 7.50 dollars of 1,200 euros, or 1 pound."),
        ("2–3× the Ante", "2 to 3 times the Ante"),
        ("Ace-King, 5+1", "Ace-King, 5 plus 1"),
    ],
)
def test_symbols_are_said_as_words(shown, said):
    assert pronounce(shown) == said


@pytest.mark.parametrize("tour", tours())
def test_every_stop_is_described_in_plain_words(counted_once, tour, monkeypatch):
    # Nobody is looking, and drawing would take most of the time.
    monkeypatch.setattr("game.ui.display.Display.present", lambda *_: None)
    for stop, game in visit(tour, (640, 360), "--speed", "instant", "--speech"):
        scene = game.stage.top
        assert scene.title and len(scene.situation().split()) >= 4, stop
        controls = [widget for widget in scene.controls() if widget.focusable]
        assert all(re.search(r"\w", pronounce(widget.name)) for widget in controls), stop
        words = " ".join(
            (
                game.ear.heard(),
                pronounce(describe(scene)),
                *(pronounce(one.spoken(game.stage.keymap)) for one in controls),
            )
        )
        assert not re.findall(r".{0,20}(?:[^\w\s.,:;!?'’()-]|\d:1\b).{0,20}", words), stop


def test_a_files_place_is_said_in_words_on_any_system():
    assert pronounce(r"C:\Games\me.json") == "C: backslash Games backslash me.json"
    assert pronounce("/games/me.json") == "slash games slash me.json"


def test_nothing_is_said_until_the_key_asks_for_it(start):
    game = start(None)
    assert hear(game, "tab", "i") == "" and not game.ear.hushes
    game.mean(SPEECH)
    said = game.ear.heard()
    assert said.startswith("Speech is on.") and "Caribbean Stud." in said and "Or: Play; " in said
    game.mean(SPEECH)
    assert game.ear.heard() == "Speech is off." and hear(game, "tab", "s") == ""


def test_the_setting_is_kept_and_the_flag_is_not(start, tmp_path):
    file = tmp_path / "me.json"
    start(None, "--speech", profile=file)
    game = start(None, profile=file)
    assert not game.context.preferences.speech
    game.press("s")
    game.click((Setting.SWITCH, "speech"))
    assert start(None, profile=file).context.preferences.speech


def test_with_no_voice_a_notice_stays_and_play_goes_on(start):
    game = start("table", "--speech", deal=TWO_PAIR)
    game.ear.failed = True
    game.wait(20)
    game.press("space", "r")
    assert str(NO_VOICE) in game.text and game.controller.shown_balance(0) == 10_050
    game.mean(DISMISS)
    game.wait(1)
    assert str(NO_VOICE) not in game.text


def test_the_notice_goes_when_the_voice_comes_back(start):
    game = start("table", "--speech")
    for failed in (True, False):
        game.ear.failed = failed
        game.wait(1)
        assert (str(NO_VOICE) in game.text) == failed


def test_the_focus_says_its_name_its_state_and_why_not(start):
    game = start("table", "--speech")
    assert "Settings." in hear(game, "space", "s")
    for target, said in (
        ((Setting.SPEED, "slow"), "Speed: Slow."),
        ((Setting.SPEED, "instant"), "Speed: Instant, chosen."),
        (Setting.RESET, f"Reset balances, button. Unavailable: {game.controller.why_not_betting()}"),
        (Setting.MUSIC, "Music volume, slider, 60 percent."),
    ):
        game.tab_to(target)
        assert game.ear.said[-1] == said
    assert hear(game, "right") == "70 percent"
    game.tab_to("Four-colour deck")
    assert game.ear.said[-1] == "Four-colour deck, switch, off." and hear(game, "return") == "on"
    assert hear(game, "escape").startswith("Caribbean Stud.\nYou hold")


def test_a_key_that_was_moved_is_named_where_it_is_now(start):
    game = start("table", "--speech")
    game.context.preferences.keys = {"f": "q"}
    assert "Fold, key Q; Raise 20, key R." in hear(game, "space")


def test_typing_and_every_refusal_are_said(start):
    game = start("table", "--speech")
    assert "Ante, text field, 10." in hear(game, "a")
    keys = "1", ",", "backspace", "5", "left"
    assert [hear(game, key) for key in keys] == ["1", "comma", "comma deleted", "5", "5"]
    assert "text field, 15." in hear(game, "f3") and "Ante 15." in hear(game, "return")
    hear(game, "space")
    assert hear(game, "c") == hear(game, "c") == "You can switch currency only between hands."


def test_cards_and_results_are_read_in_order_once_and_never_early(start):
    game = start("table", "--speech", deal="Qh Qs Jd Jc 4s / 2d Kc 9h 7s Kd", speed="normal")
    game.ear.heard()
    board, said = game.controller.board, []
    for key in ("space", "r"):
        game.press(key)
        for _ in game.frames():
            up = {one.card for hand in (board.dealer, *board.seats) for one in hand.cards if one.turn > 0.5}
            new = game.ear.heard()
            assert set(cards_in(new)) <= up and ("You win" not in new or board.seats[0].counted)
            said += new.splitlines()
    starts = "You hold", "The dealer shows", "Balance 9,990", "Choose", "The dealer has", "Two Pair beats", "You win 50"
    assert len(said) == 9 and all(map(str.startswith, said, (*starts, "Balance 10,050", "Deal")))


def test_a_press_cuts_the_voice_short_unless_it_skips(start):
    game = start("table", "--speech", speed="normal")
    before = game.ear.hushes
    game.press("space")
    game.wait(0.3)
    game.press("space")
    assert game.ear.hushes == before + 1 and "You hold" in game.ear.heard()


def test_a_folded_hand_keeps_the_dealers_cards_and_an_unnamed_hand_its_name(start):
    game = start("table", "--speech", "--read-own-cards", deal=TWO_PAIR)
    said = hear(game, "space", "i").replace("Two Pair, 2 to 1", "")
    assert "Two Pair" not in said and "Queens" not in said
    said += hear(game, "f", "i", "v", "i") + " ".join(
        pronounce(one.spoken(game.stage.keymap)) for one in game.stage.top.controls()
    )
    assert "Queens and Jacks" in said and len(set(cards_in(said))) == 6


def test_at_home_a_hand_is_said_only_while_it_is_peeked_at(start):
    game = start("home", "--speech", deal="As Ks Qs Js 9d / 3s 3h 3d 8c 8d / 2d 2h 5c 7d 9h")
    game.click("Person in seat 2", "Start")
    assert len(set(cards_in(hear(game, "space", "i")))) == 1
    assert "Ace of spades" in hear(game, "p")
    assert len(set(cards_in(hear(game, "r", "i")))) == 1
    assert "Ace of spades" not in hear(game, "p", "i")


def test_a_trophy_is_said_after_the_hand_that_won_it(start):
    game = start("table", "--speech", deal=(ROYAL, CLOSE_CALL))
    said = hear(game, "space", "r")
    assert 0 < said.index("You win 2,010") < said.index("Trophy: Sunken Crown")


def test_the_exam_keeps_its_books_closed(start):
    game = start("learn", "--speech")
    game.click("Final exam")
    game.settle()
    hear(game, "space")
    assert hear(game, "h") == "The books are closed until this test is over."
    step = game.on(LessonScene).step
    game.click(next(answer for answer in step.answers if not answer.right).label)
    game.mean(DESCRIBE)
    said = game.ear.heard()
    assert "A miss." in said and "The answer" not in said and pronounce(step.right_answer.reply) not in said


def test_the_rules_are_read_by_section_and_by_paragraph(start):
    game = start(None, "--speech")
    hear(game, "h")
    section, first, second = (hear(game, key) for key in ("2", "down", "down"))
    assert first.startswith("Best first") and second.startswith("Royal Flush: Ace of")
    assert f"{first} {second}" in section and "High Card" in section


def test_a_chart_has_a_summary_and_reads_its_cells(start):
    game = start(None, "--speech")
    assert re.search(r"of \d+ cells, \d+ say Raise", hear(game, "e", "2"))
    game.tab_to("Chart")
    assert hear(game, "down").startswith("Ace King Queen Jack Nine against a King: Raise.")


def test_ten_hands_are_played_by_ear(start):
    game = start("table", "--speech")
    said, balance = game.ear.heard(), 10_000
    for _ in range(10):
        said = hear(game, re.search(r"Deal, button, key (\w+)", said)[1].lower())
        move = "Raise" if re.search("You hold .*(Pair|Three [A-Z]|Straight|Flush|Full|Ace-King)", said) else "Fold"
        said = hear(game, re.search(rf"{move}[ \d]*, key (\w)", said)[1].lower())
        if total := re.search(r"You (win|lose) ([\d,]+)", said):
            balance += int(total[2].replace(",", "")) * (1 if total[1] == "win" else -1)
    assert game.controller.table.rounds == 10 and balance == game.controller.shown_balance(0) != 10_000


def test_the_first_lesson_is_passed_by_ear(start):
    game = start("learn", "--speech")
    said = hear(game, "return")
    for _ in range(30):
        if "Lesson complete" in said:
            break
        keys = dict(re.findall(r"(?:Choose: |; )([^,;]+), key (\d)", said))
        hands = {
            name: evaluate(cards_in(cards))
            for name, cards in re.findall(r"^(.*[Hh]and.*?): (.* of .*)", said, re.M)
            if keys and not name.startswith("Choose")
        }
        best_first = [keys.get(name) for name in sorted(hands, key=hands.get, reverse=True)]
        if not keys:
            presses = [re.search(r"Continue, button, key (\w+)", said)[1].lower()]
        elif "called" in said:
            presses = [keys[hands["This hand"].category.label]]
        else:
            presses = best_first if "in order" in said else best_first[:1]
        said = hear(game, *presses)
    assert "3 stars" in said and game.context.profile.course.stars == {"ranks": 3}
