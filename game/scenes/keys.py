"""Every key of the game in one table. It binds them, prints their hints, and fills the rules page's list."""

from game.art.chips import RACK
from game.ui.inputs import ACTIVATE, BACK, FULLSCREEN, MUTE, NEXT_FOCUS, Intent

DEAL = Intent("Space", ("space",), "deal")
RAISE = Intent("R", ("r",), "raise, or stay in")
FOLD = Intent("F", ("f",), "fold, or go out")
NUMBERS = tuple(Intent(str(number), (str(number),)) for number in range(1, 10))
MORE = Intent("↑", ("up", "+", "="), "Ante up a step (or the wheel)")
LESS = Intent("↓", ("down", "-"), "Ante down a step")
HALF = Intent("/", ("/",), "halve the Ante")
DOUBLE = Intent("D", ("d", "*"), "double the Ante")
MAX = Intent("X", ("x",), "the largest Ante that leaves a Raise")
UNDO = Intent("Bksp", ("backspace",), "undo a chip")
CLEAR = Intent("Del", ("delete",), "clear the Ante")
AMOUNT = Intent("A", ("a",), "type an exact Ante")
CURRENCY = Intent("C", ("c",), "switch currency, between hands")
REFILL = Intent("B", ("b",), "take a free refill, or buy in again")
LEARNING = Intent("L", ("l",), "Learning mode")
REVIEW = Intent("V", ("v",), "review your hands")
EXPLORE = Intent("E", ("e",), "the strategy explorer, from the title or the course")
HINT = Intent("T", ("t",), "practice: a hint, then the answer")
DRILL = Intent("K", ("k",), "practice: choose a drill")
SPRINT = Intent("G", ("g",), "practice: go to Sprint")
PRACTICE = Intent("P", ("p",))
PAUSE = Intent("P", ("p",))
PEEK = Intent("P", ("p",), "home game: peek at your cards; Sprint: pause")
NEXT_SEAT = Intent("N", ("n",), "home game: bet for the next seat")
SIT_OUT = Intent("O", ("o",), "home game: sit out, or come back")
STAKES = Intent("K", ("k",), "home game: change the stakes")
RULES = Intent("H", ("h", "f1"), "rules (F1 too), from the title, a table or a lesson")
SETTINGS = Intent("S", ("s",), "settings, from the title or a table")
PAGE_UP = Intent("PgUp", ("page up",))
PAGE_DOWN = Intent("PgDn", ("page down",))
CONTINUE = Intent("Space", ("space",))


def listing() -> list[tuple[str, str]]:
    chips = Intent(f"1 to {len(RACK)}", (), "add a chip: " + ", ".join(f"{value:,}" for value in RACK))
    table = (DEAL, RAISE, FOLD, chips, MORE, LESS, HALF, DOUBLE, MAX, UNDO, CLEAR, AMOUNT, CURRENCY, REFILL, LEARNING)
    modes = (REVIEW, EXPLORE, HINT, DRILL, SPRINT, PEEK, NEXT_SEAT, SIT_OUT, STAKES)
    everywhere = (RULES, SETTINGS, MUTE, FULLSCREEN, NEXT_FOCUS, ACTIVATE, BACK)
    return [(intent.hint, intent.meaning) for intent in (*table, *modes, *everywhere)]
