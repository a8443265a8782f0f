"""Tables with further cards, the swap and a choice of Raise, through the real app and against independent judges."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import ceil
from random import Random

import pytest

from game.engine.action import Move
from game.engine.bankroll import Currency, Purse
from game.engine.cards import DECK, faces
from game.engine.deck import Deal, Origin, Shoe
from game.engine.parse import parse_cards, parse_deal, parse_spot
from game.engine.rules import casino
from game.engine.table import Seat, Table
from game.profile.codec import decode
from game.profile.mode import Mode
from game.profile.session import TableSession
from game.profile.tables import OwnTable, TableId
from game.scenes.explorer import picker
from game.scenes.explorer.scene import Explorer, Tab
from game.scenes.lobby import choices_form, editor
from game.scenes.lobby.form import Step
from game.scenes.table import deciding
from game.scenes.table.layout import SOLO
from game.scenes.table.scene import TableScene
from game.scenes.table.setup import TableSetup
from game.scenes.table.solo import SoloFelt
from game.scenes.table.venue import CLUBHOUSE
from game.ui.intents import ACTIVATE, BACK
from game.views import keys
from tests.scenes import judge
from tools.brute_force import brute_actions
from tools.legibility import faults
from tools.monkey import CHOICES_TABLE, Monkey
from tools.monkey_lifts import to_table
from tools.tours.lobby import fill, mean

CHOICES = ("--shown", "3", "--dead-cards", "20", "--swap-fee", "0.5", "--raise-to", "4")
DRAWING = "Kh 9h 6h 2h 5c / 8d Jc 8s 4c 3d"


def spelt(cards):
    return [str(card) for card in cards]


def face_up(hand):
    return tuple(sprite.card for sprite in hand.cards if sprite.card)


def name(action):
    return f"Swap {action.card.face}" if action.card else f"Raise {action.multiple}×" if action.multiple else "Fold"


def listed(text):
    """Each action on screen, with its value and whether it is marked best."""
    rows = re.findall(r"^([+−]?[\d,]+\.\d+)\n(Fold|Raise \d+×|Swap \S+)( · best)?$", text, re.MULTILINE)
    return {name: (float(value.replace("−", "-").replace(",", "")), bool(best)) for value, name, best in rows}


def check_values(game, view, complete=False):
    shown, true = listed(game.text), brute_actions(view)
    values = {name(action): value for action, value in true.items()}
    for action, (value, best) in shown.items():
        assert value == pytest.approx(float(values[action] * view.ante), abs=0.051)
        assert best == (values[action] == max(values.values()))
    for move in {action.move for action in true}:
        kind = [name(action) for action in true if action.move is move]
        assert max(values[one] for one in kind if one in shown) == max(map(values.get, kind))
    assert len(shown) == (len(true) if complete else min(6, len(true)))


def sit(game, rules, deal, next_card="Qh", ante=10):
    """At a table with no betting panel, whose next card is known."""
    dealt = replace(parse_deal(deal), rest=parse_cards(next_card))
    table = Table(rules, [Seat("You", Purse(Currency.CHIPS, 1000, 1000))], Shoe(Random(1), [dealt]))
    table.set_ante(0, ante)
    setup = TableSetup("Test", TableSession(table, game.context.profile, Mode.LESSON), SOLO, CLUBHOUSE, [SoloFelt()])
    game.stage.push(TableScene(game.context, setup))
    game.settle()
    mean(game, keys.DEAL)


@pytest.mark.parametrize("by_mouse", [True, False], ids=["mouse", "keys"])
def test_what_is_shown_over_seeded_hands_is_what_the_judges_count(start, by_mouse):
    game, rng, balance = start("table", *CHOICES, "--learning", ante=7, seed=5 + by_mouse), Random(3), 10_000
    use = game.click if by_mouse else game.mean
    for _ in range(8):
        use(keys.DEAL)
        board, view, fee = game.controller.board, game.controller.table.view(0), 0
        assert face_up(board.dealer) == view.spot.shown and len(view.spot.shown) == 3
        dead = sorted(view.spot.dead, key=lambda card: (-card.rank, card.suit))
        assert "\n".join(["DEAD CARDS", *(card.face[:-1] for card in dead)]) in game.text and len(dead) == 20
        assert f"shows {faces(view.spot.shown)}. Dead cards: {faces(dead)}." in game.description
        check_values(game, view)
        if rng.random() < 0.6:
            place, before, fee = rng.randrange(5), face_up(board.seats[0]), ceil(7 / 2)
            use(keys.NUMBERS[place])
            assert f"Swap for {fee}" in game.text
            use(keys.SWAP)
            assert set(before) - set(face_up(board.seats[0])) == {before[place]}
            assert game.controller.shown_balance(0) == balance - 7 - fee
            check_values(game, game.controller.table.view(0))
        hand, multiple = spelt(face_up(board.seats[0])), rng.choice((0, 2, 3, 4))
        assert judge.name(hand) in game.text
        if multiple:
            game.click((deciding.Id.SIZE, multiple)) if by_mouse else game.press(*["up"] * (multiple - 2))
            assert game.widget(keys.RAISE).label == f"Raise {7 * multiple}"
        use(keys.RAISE if multiple else keys.FOLD)
        dealer = spelt(face_up(board.dealer))
        assert len(dealer) == (5 if multiple else 3)
        outcome, stake = judge.Table().outcome(hand, multiple and dealer), 7 * multiple
        nets = {"fold": -7, "unqualified": 7, "tie": 0, "lose": -7 - stake, "win": 7 + stake * judge.Table().odds(hand)}
        balance += nets[outcome] - fee
        assert {judge.signed(nets[outcome] - fee), f"{balance:,}"} <= set(game.text.split("\n"))
        assert all(words in game.text for words in judge.Table().why(hand, multiple and dealer))
        assert (f"SWAP {fee}" in game.text) == bool(fee)


@pytest.mark.parametrize("screen", ["table", "practice"])
def test_hidden_cards_and_the_next_card_reach_no_pixel_and_no_word(start, screen):
    hand, shown, seen = parse_cards("Kh 9h 6h 2h 5c"), parse_cards("8d Jc 4s"), []
    others = [card for card in DECK if card not in hand + shown]
    for unseen in (others[:-20], others[:-20][::-1]):
        game = start(screen, *CHOICES, "--learning", "--reduced-motion")
        deal = Deal((hand,), (*shown, *unseen[:2]), Origin.SET_UP, (*unseen[2:], *others[-20:]))
        game.context.chance.shoe.set_up.append(deal)
        seen.append([])
        for intent in (keys.DEAL, keys.HINT, keys.HINT, keys.NUMBERS[3], keys.LARGER_RAISE, keys.FOLD, keys.REVIEW):
            # The dealer's words are chosen by chance.
            game.mean(intent)
            game.controller.dealer.say("")
            game.settle()
            game.wait(0.1)
            seen[-1].append((hash(game.pixels()), game.description))
    assert seen[0] == seen[1] and len(set(seen[0])) >= 5


def test_the_new_card_shows_only_once_the_old_one_is_gone(start):
    game = start(None, speed="normal")
    sit(game, casino(swap_fee=Fraction(1, 2)), DRAWING)
    mean(game, keys.NUMBERS[3])
    game.mean(keys.SWAP)
    for _ in game.frames():
        held = spelt(face_up(game.controller.board.seats[0]))
        assert "5c" not in held and ("Qh" in held or "Flush" not in game.text)
    assert held == ["Kh", "Qh", "9h", "6h", "2h"] and "You swapped the 5♣ for the Q♥" in game.description


def test_what_cannot_be_done_says_why_and_moves_no_chip(start):
    game = start("table", "--swap-fee", "2", "--raise-to", "10", ante=10, balance=45)

    def refusal(*intents):
        game.mean(*intents)
        game.step()
        return game.text

    assert "Deal a hand first" in refusal(keys.SWAP)
    assert "Pick one of your own cards" in refusal(keys.DEAL, keys.SWAP)
    assert "smallest Raise here is 2×" in refusal(keys.SMALLER_RAISE)
    game.wheel(1)
    assert "costs 40, and the balance is only 35" in refusal(keys.LARGER_RAISE)
    assert game.widget(keys.RAISE).label == "Raise 30" and game.controller.shown_balance(0) == 35
    assert "only once" in refusal(keys.NUMBERS[0], keys.SWAP, keys.NUMBERS[1])
    assert "costs 20, and the balance is only 15" in refusal(keys.RAISE) and game.controller.table.turn == 0
    assert "A swap costs 20, and the balance is only 5" in refusal(keys.FOLD, keys.DEAL, keys.SWAP)


def test_a_double_press_picks_once_and_each_hand_starts_from_the_smallest_raise(start):
    game = start("table", *CHOICES)
    mean(game, keys.DEAL, keys.LARGER_RAISE)
    game.wait(1)
    game.deliberate = False
    game.click(keys.NUMBERS[2], times=2)
    assert game.controller.board.picked == face_up(game.controller.board.seats[0])[2]
    game.deliberate = True
    mean(game, keys.RAISE)
    assert game.controller.table.records[0].action.multiple == 3 and not game.controller.table.records[0].view.spot.swap
    mean(game, keys.DEAL)
    assert game.widget(keys.RAISE).label == "Raise 20" and game.controller.board.picked is None


@pytest.mark.parametrize(
    ("changes", "deal", "moves", "words"),
    [
        ({"swap_fee": Fraction(0)}, DRAWING, "4wr", ["+110", "1,110"]),
        ({"swap_fee": Fraction(1, 2)}, DRAWING, "4wr", ["SWAP 5", "+105", "1,105"]),
    ],
)
def test_a_swaps_fee_is_shown_where_it_lies(start, changes, deal, moves, words):
    game = start(None, size=(960, 540))
    rules = replace(casino(swap_fee=Fraction(1, 2)), **changes)
    sit(game, rules, deal)
    game.press(*moves)
    game.settle()
    assert [part for part in words if part not in game.text + game.description] == []
    assert list(faults(game.frame)) == [] and (not moves or not game.controller.board.seats[0].stakes)
    view = game.controller.table.view(0)
    for scene in (lambda: game.mean(keys.RULES), lambda: game.stage.push(Explorer.of(game.context, view))):
        scene()
        game.hover((0, 0))
        game.settle()
        assert list(faults(game.frame)) == []
    assert "Fold" in listed(game.text)


def test_the_coach_and_the_review_name_the_choice_that_cost_most(start):
    game = start("practice", *CHOICES, deal=DRAWING)
    mean(game, keys.DEAL)
    view = game.controller.table.view(0)
    values = brute_actions(view)
    best, worst = max(values, key=values.get), min((one for one in values if one.move is Move.SWAP), key=values.get)
    assert not listed(game.text)
    mean(game, keys.HINT, keys.HINT)
    assert f"{name(best)} is best" in game.text
    mean(game, keys.NUMBERS[face_up(game.controller.board.seats[0]).index(worst.card)], keys.SWAP)
    after = brute_actions(game.controller.table.view(0))
    last = max(after, key=after.get)
    mean(game, *[keys.LARGER_RAISE] * (last.multiple - 2), keys.RAISE if last.multiple else keys.FOLD)
    cost = float(values[best] - values[worst])
    assert "Wrong swap" in game.text and f"{name(best)} does better by {cost:.2f} Antes" in game.text
    mean(game, keys.REVIEW)
    assert f"cost {10 * cost:.2f}" in game.text and f"{worst.card.face} out" in game.text
    assert "counts at its own worth" in game.text and "0 of 1\nMore cards and choices" in game.text
    game.click("Hand 1")
    game.settle()
    check_values(game, view, complete=True)


def test_the_deck_replaces_the_first_card_once_the_chosen_up_card_is_gone(start):
    game = start(None)
    mean(game, keys.EXPLORE)
    tab = game.on(Explorer).hand
    game.click(picker.Id.MORE)
    # As a cell of the chart does.
    tab.show(parse_spot("As Kh Jd 8c 3s", "8d"))
    game.settle()
    game.click(game.widget(picker.Id.DECK).cell_rect((0, 1)).center)
    assert spelt(tab.spot.hand) == ["2h", "Kh", "Jd", "8c", "3s"]


def test_the_explorer_takes_further_and_dead_cards_by_typing_and_by_mouse(start):
    game = start(None, "--swap-fee", "1", "--raise-to", "3", "--shown", "2")
    mean(game, keys.EXPLORE)
    tab = game.on(Explorer).hand
    fill(game, picker.Id.UP_FIELD, "8d Qc 7h")
    fill(game, picker.Id.DEAD_FIELD, "As")
    assert not listed(game.text) and "Finish or correct" in game.text
    fill(game, picker.Id.DEAD_FIELD, "Ah 2h")
    game.click(picker.Id.MORE, picker.Id.DEAD)
    deck = game.widget(picker.Id.DECK)
    game.click(*(deck.cell_rect(cell).center for cell in ((0, 1), (3, 2), (12, 0))))
    game.settle()
    assert spelt(tab.spot.dead) == ["Ah", "5d"] and len(tab.spot.shown) == 4 and "cannot be dead" in game.text
    game.wait(9)
    check_values(game, tab.view, complete=True)
    for other in (Tab.CHART, Tab.STRATEGIES):
        game.click(other)
        assert "not counted" in game.text and "not counted" in game.description


def test_my_casino_takes_the_choices_keeps_them_and_guesses_no_edge(start, tmp_path):
    game = start("table", profile=tmp_path / "me.json")
    mean(game, keys.TABLES, keys.NEW_CASINO)
    assert "Dead cards" not in game.text
    game.click(editor.Id.MORE, *((Step.UP, field) for field in choices_form.Id), editor.Id.MORE)
    fill(game, editor.Id.SWAP, "1/3")
    assert "Not counted" in game.text and "1/3× Ante" in game.text and "Any hand" not in game.text
    game.click(editor.Id.DONE)
    mean(game, keys.VISIT)
    assert "not counted for a table with a choice of Raise" in game.text
    mean(game, keys.RULES, keys.CARD)
    assert "not counted for a table with a choice of Raise" in game.text and not game.stage.top.animating
    mean(game, BACK, ACTIVATE)
    own = OwnTable(shown=2, dead=5, swap_fee=Fraction(1, 3), raise_to=3)
    game.context.profile_manager.flush()
    assert game.controller.table.rules == own.rules
    assert decode((tmp_path / "me.json").read_bytes()).saved.progress.casinos == [own]


def test_sprint_and_drills_keep_to_the_game_that_they_know(start):
    game = start("practice", *CHOICES)
    mean(game, keys.SPRINT, keys.DRILL, keys.DEAL)
    assert game.on(TableScene).controller.board.origin is Origin.SHUFFLED
    assert "Rules: Classic" in start("sprint", *CHOICES).text


@pytest.mark.parametrize("seed", range(2))
def test_a_monkey_plays_such_a_table(counted_once, tmp_path, seed):
    monkey = Monkey(seed, tmp_path / "history.jsonl", partial(to_table, TableId.OWN), CHOICES_TABLE)
    ledgers = monkey.game.context.profile.ledgers
    monkey.run(150)
    assert any(not entry.record.view.rules.is_plain for ledger in ledgers.values() for entry in ledger.entries)
