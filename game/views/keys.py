"""Every intent of the game in one table. It binds the keys, prints their hints, and fills the rules page's list."""

from game.art.chips import RACK
from game.ui.intents import ACTIVATE, BACK, DESCRIBE, DISMISS, FULLSCREEN, MENU, MUTE, NEXT_FOCUS, SPEECH, intent
from game.ui.keymap import Keymap

DEAL = intent("deal", "space", pad=("rt",))
RAISE = intent("raise, or stay in", "r", pad=("north",))
FOLD = intent("fold, or go out", "f", pad=("west",))
SWAP = intent("swap the card picked with 1 to 5, where allowed", "w", pad=("lt",))
LARGER_RAISE = intent("a larger Raise, where there is a choice", "up", "+", "=", pad=("rb",), brief="a larger Raise")
SMALLER_RAISE = intent("a smaller Raise", "down", "-", pad=("lb",))
NUMBERS = tuple(intent(f"choice {number}", str(number)) for number in range(1, 10))
MORE = intent("Ante up a step", "up", "+", "=", pad=("rb",))
LESS = intent("Ante down a step", "down", "-", pad=("lb",))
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
TRIP = intent("plan a casino trip, from the title", "t")
NEW_CASINO = intent("lobby: add a casino of your own", "n")
EDIT = intent("lobby: change or remove your casino", "d")
CARD = intent("rules or planner: the strategy card", "c")
REHEARSE = intent("planner or card: rehearse the visit", "r")
LEARNING = intent("Learning mode", "l", pad=("select",))
REVIEW = intent("review your hands", "v")
EXPLORE = intent("the strategy explorer, from the title, the lobby or the course", "e")
HINT = intent(
    "practice: a hint, the answer, and afterwards the odds", "t", pad=("lt",), brief="a hint, then the answer"
)
DRILL = intent("practice: choose a drill", "k")
SPRINT = intent("Sprint, from the title or practice", "g", brief="Sprint")
PRACTICE = intent("practice, from the course, the lobby or Progress", "p")
PAUSE = intent("Sprint: pause", "p", pad=("start",))
PEEK = intent("home game: peek at your cards; hold it, or tap", "p", pad=("lt",))
TAKE_SEAT = intent("home game: take a seat with this pad, between hands", pad=("lt",))
NEXT_SEAT = intent("home game: bet for the next seat", "n")
SIT_OUT = intent("home game: sit out, or come back", "o")
STAKES = intent("home game: change the stakes", "k")
PHONES = intent("home game: phones", "w")
PLAY_FOR = intent("home game: play on for an absent guest", "g")
VOYAGE = intent("the Voyage, from the title", "v")
DAILY = intent("Voyage: today's daily one", "d")
SEED = intent("Voyage: type a seed, or copy this one", "k")
# The left trigger swaps at the same table. A Voyage has no Learning mode, so that button is free.
ASK = intent("Voyage: ask the parrot", "t", pad=("select",), brief="ask the parrot")
CHARMS = intent("Voyage: read each charm and the house rule", "c", brief="read each charm and the house rule")
CHART = intent("Voyage: the chart, from the table or the market", "o")
DECK = intent("Voyage: your deck and the levels of your hands", "d", brief="your deck")
REDRAW = intent("Voyage: a new offer at the market", "n")
NEW_VOYAGE = intent("Voyage: start a new one, at the dock or the ending", "n", brief="a new Voyage")
LOGBOOK = intent("Voyage: the logbook, from the dock", "l", brief="the logbook")
RULES = intent("rules (F1 too), from the title, a table or a lesson", "h", "f1")
SETTINGS = intent("settings, from the title or a table", "s")
PAGE_UP = intent("a page back", "page up", pad=("lb",))
PAGE_DOWN = intent("a page on", "page down", pad=("rb",))
CONTINUE = intent("go on", "space", pad=("rt",))
STEP_BACK = intent("lesson: a step back", "backspace", "page up", pad=("lb",))


def listing(keymap: Keymap) -> list[tuple[str, str]]:
    """Each key and what it does."""
    chips = f"1 to {len(RACK)}", "add a chip: " + ", ".join(f"{value:,}" for value in RACK)
    table = (MORE, LESS, HALF, DOUBLE, MAX, UNDO, CLEAR, AMOUNT, JACKPOT, FIVE_PLUS_ONE, CURRENCY, REFILL)
    choices = (SWAP, LARGER_RAISE, SMALLER_RAISE)
    lobby = (TABLES, TRIP, VISIT, NEW_CASINO, EDIT, CARD, REHEARSE)
    modes = (LEARNING, REVIEW, DESCRIBE, STEP_BACK, EXPLORE, HINT, DRILL, SPRINT, PAUSE, PEEK, NEXT_SEAT, SIT_OUT)
    voyage = (VOYAGE, DAILY, SEED, ASK, CHARMS, CHART, DECK, REDRAW, NEW_VOYAGE, LOGBOOK)
    everywhere = (RULES, SETTINGS, MUTE, SPEECH, FULLSCREEN, DISMISS, NEXT_FOCUS, ACTIVATE, BACK)
    listed = (DEAL, RAISE, FOLD, *table, *choices, *lobby, *modes, STAKES, PHONES, PLAY_FOR, *voyage, *everywhere)
    rows = [(Keymap(moved=keymap.moved).hint(meant), meant.meaning) for meant in listed]
    return [*rows[:3], chips, ("Wheel", "Ante up or down"), *rows[3:]]


def pad_listing() -> list[tuple[str, str]]:
    """Each button of a pad and what it does."""
    listed = (ACTIVATE, BACK, MENU, DEAL, RAISE, FOLD, MORE, LESS, LEARNING, SWAP, HINT, ASK, PEEK, TAKE_SEAT, PAUSE)
    rows = [(Keymap(by_pad=True).hint(meant), meant.meaning) for meant in listed]
    return [("Stick, D-pad", "move the focus; away from a table, LB and RB do too"), *rows]
