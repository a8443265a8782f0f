"""Every intent of the game in one table. It binds the keys, prints their hints, and fills the rules page's list."""

from game.art.chips import RACK
from game.ui.intents import ACTIVATE, BACK, DISMISS, FULLSCREEN, MUTE, NEXT_FOCUS, Intent, intent

DEAL = intent("deal", "space")
RAISE = intent("raise, or stay in", "r")
FOLD = intent("fold, or go out", "f")
SWAP = intent("swap the card picked with 1 to 5, where allowed", "w")
LARGER_RAISE = intent("a larger Raise, where there is a choice", "up", "+", "=")
SMALLER_RAISE = intent("a smaller Raise", "down", "-")
NUMBERS = tuple(intent(f"choice {number}", str(number)) for number in range(1, 10))
MORE = intent("Ante up a step (or the wheel)", "up", "+", "=")
LESS = intent("Ante down a step", "down", "-")
HALF = intent("halve the Ante", "/")
DOUBLE = intent("double the Ante", "d", "*")
MAX = intent("the largest Ante that leaves a Raise", "x")
UNDO = intent("undo a chip", "backspace")
CLEAR = intent("clear the Ante", "delete")
AMOUNT = intent("type an exact Ante", "a")
JACKPOT = intent("place or take back the jackpot chip", "j")
FIVE_PLUS_ONE = intent("send chips to the 5+1 spot, or to the Ante", "y")
CURRENCY = intent("switch currency, between hands", "c")
REFILL = intent("take a free refill, or buy in again", "b")
TABLES = intent("other tables, between hands", "o")
VISIT = intent("lobby: plan a visit", "v")
EDIT = intent("lobby: enter the rules of My casino", "n")
CARD = intent("rules: the strategy card", "c")
LEARNING = intent("Learning mode", "l")
REVIEW = intent("review your hands", "v")
DESCRIBE = intent("say again what is on the table", "i")
EXPLORE = intent("the strategy explorer, from the title, the lobby or the course", "e")
HINT = intent("practice: a hint, then the answer", "t")
DRILL = intent("practice: choose a drill", "k")
SPRINT = intent("Sprint, from the title or practice", "g")
PRACTICE = intent("practice, from the course or the lobby", "p")
PAUSE = intent("Sprint: pause", "p")
PEEK = intent("home game: peek at your cards", "p")
NEXT_SEAT = intent("home game: bet for the next seat", "n")
SIT_OUT = intent("home game: sit out, or come back", "o")
STAKES = intent("home game: change the stakes", "k")
RULES = intent("rules (F1 too), from the title, a table or a lesson", "h", "f1")
SETTINGS = intent("settings, from the title or a table", "s")
PAGE_UP = intent("a page back", "page up")
PAGE_DOWN = intent("a page on", "page down")
CONTINUE = intent("go on", "space")
STEP_BACK = intent("lesson: a step back", "backspace", "page up")


def listing() -> list[tuple[str, str]]:
    """Each key and what it does."""
    chips = f"1 to {len(RACK)}", "add a chip: " + ", ".join(f"{value:,}" for value in RACK)
    table: tuple[Intent, ...] = (
        MORE,
        LESS,
        HALF,
        DOUBLE,
        MAX,
        UNDO,
        CLEAR,
        AMOUNT,
        JACKPOT,
        FIVE_PLUS_ONE,
        CURRENCY,
        REFILL,
    )
    table += (SWAP, LARGER_RAISE, SMALLER_RAISE)
    lobby = (TABLES, VISIT, EDIT, CARD)
    modes = (LEARNING, REVIEW, DESCRIBE, STEP_BACK, EXPLORE, HINT, DRILL, SPRINT, PAUSE, PEEK, NEXT_SEAT, SIT_OUT)
    everywhere = (RULES, SETTINGS, MUTE, FULLSCREEN, DISMISS, NEXT_FOCUS, ACTIVATE, BACK)
    rows = [(meant.hint, meant.meaning) for meant in (DEAL, RAISE, FOLD, *table, *lobby, *modes, STAKES, *everywhere)]
    return [*rows[:3], chips, *rows[3:]]
