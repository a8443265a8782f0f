"""Every intent of the game in one table. It binds the keys, prints their hints, and fills the rules page's list."""

from game.art.chips import RACK
from game.language import _, later, number, plater
from game.ui.intents import ACTIVATE, BACK, DESCRIBE, DISMISS, FULLSCREEN, MENU, MUTE, NEXT_FOCUS, SPEECH, intent
from game.ui.keymap import Keymap

DEAL = intent(plater("key's job", "deal"), "space", pad=("rt",))
RAISE = intent(later("raise, or stay in"), "r", pad=("north",))
FOLD = intent(later("fold, or go out"), "f", pad=("west",))
SWAP = intent(later("swap the card picked with 1 to 5, where allowed"), "w", pad=("lt",))
LARGER_RAISE = intent(
    later("a larger Raise, where there is a choice"), "up", "+", "=", pad=("rb",), brief=later("a larger Raise")
)
SMALLER_RAISE = intent(later("a smaller Raise"), "down", "-", pad=("lb",))
NUMBERS = tuple(intent(later("choice {number}", number=choice), str(choice)) for choice in range(1, 10))
MORE = intent(later("Ante up a step"), "up", "+", "=", pad=("rb",))
LESS = intent(later("Ante down a step"), "down", "-", pad=("lb",))
HALF = intent(later("halve the Ante"), "/")
DOUBLE = intent(later("double the Ante"), "d", "*")
MAX = intent(later("the largest Ante that leaves a Raise"), "x")
UNDO = intent(later("undo a chip"), "backspace")
CLEAR = intent(later("clear the Ante"), "delete")
AMOUNT = intent(later("type an exact Ante"), "a")
JACKPOT = intent(later("place or take back the jackpot chip"), "j")
FIVE_PLUS_ONE = intent(later("send chips to the 5+1 spot, or to the Ante"), "y")
CURRENCY = intent(later("switch currency, between hands"), "c")
REFILL = intent(later("take a free refill, or buy in again"), "b")
TABLES = intent(later("other tables, between hands"), "o")
VISIT = intent(later("lobby: plan a visit"), "v")
TRIP = intent(later("plan a casino trip, from the title"), "t")
NEW_CASINO = intent(later("lobby: add a casino of your own"), "n")
EDIT = intent(later("lobby: change or remove your casino"), "d")
CARD = intent(later("rules or planner: the strategy card"), "c")
REHEARSE = intent(later("planner or card: rehearse the visit"), "r")
LEARNING = intent(later("Learning mode"), "l", pad=("select",))
REVIEW = intent(later("review your hands"), "v")
EXPLORE = intent(later("the strategy explorer, from the title, the lobby or the course"), "e")
HINT = intent(
    later("practice: a hint, the answer, and afterwards the odds"),
    "t",
    pad=("lt",),
    brief=later("a hint, then the answer"),
)
DRILL = intent(later("practice: choose a drill"), "k")
SPRINT = intent(later("Sprint, from the title or practice"), "g", brief=later("Sprint"))
PRACTICE = intent(later("practice, from the course, the lobby or Progress"), "p")
PAUSE = intent(later("Sprint: pause"), "p", pad=("start",))
PEEK = intent(later("home game: peek at your cards; hold it, or tap"), "p", pad=("lt",))
TAKE_SEAT = intent(later("home game: take a seat with this pad, between hands"), pad=("lt",))
NEXT_SEAT = intent(later("home game: bet for the next seat"), "n")
SIT_OUT = intent(later("home game: sit out, or come back"), "o")
STAKES = intent(later("home game: change the stakes"), "k")
PHONES = intent(later("home game: phones"), "w")
PLAY_FOR = intent(later("home game: play on for an absent guest"), "g")
VOYAGE = intent(later("the Voyage, from the title"), "v")
DAILY = intent(later("Voyage: today's daily one"), "d")
SEED = intent(later("Voyage: type a seed, or copy this one"), "k")
# The left trigger swaps at the same table. A Voyage has no Learning mode, so that button is free.
ASK = intent(later("Voyage: ask the parrot"), "t", pad=("select",), brief=later("ask the parrot"))
CHARMS = intent(
    later("Voyage: read each charm and the house rule"), "c", brief=later("read each charm and the house rule")
)
CHART = intent(later("Voyage: the chart, from the table or the market"), "o")
DECK = intent(later("Voyage: your deck and the levels of your hands"), "d", brief=later("your deck"))
REDRAW = intent(later("Voyage: a new offer at the market"), "n")
NEW_VOYAGE = intent(later("Voyage: start a new one, at the dock or the ending"), "n", brief=later("a new Voyage"))
LOGBOOK = intent(later("Voyage: the logbook, from the dock"), "l", brief=later("the logbook"))
RULES = intent(later("rules (F1 too), from the title, a table or a lesson"), "h", "f1")
SETTINGS = intent(later("settings, from the title or a table"), "s")
PAGE_UP = intent(later("a page back"), "page up", pad=("lb",))
PAGE_DOWN = intent(later("a page on"), "page down", pad=("rb",))
CONTINUE = intent(later("go on"), "space", pad=("rt",))
STEP_BACK = intent(later("lesson: a step back"), "backspace", "page up", pad=("lb",))


def listing(keymap: Keymap) -> list[tuple[str, str]]:
    """Each key and what it does."""
    chips = _("1 to {last}", last=len(RACK)), _("add a chip: {values}", values=", ".join(map(number, RACK)))
    table = (MORE, LESS, HALF, DOUBLE, MAX, UNDO, CLEAR, AMOUNT, JACKPOT, FIVE_PLUS_ONE, CURRENCY, REFILL)
    choices = (SWAP, LARGER_RAISE, SMALLER_RAISE)
    lobby = (TABLES, TRIP, VISIT, NEW_CASINO, EDIT, CARD, REHEARSE)
    modes = (LEARNING, REVIEW, DESCRIBE, STEP_BACK, EXPLORE, HINT, DRILL, SPRINT, PAUSE, PEEK, NEXT_SEAT, SIT_OUT)
    voyage = (VOYAGE, DAILY, SEED, ASK, CHARMS, CHART, DECK, REDRAW, NEW_VOYAGE, LOGBOOK)
    everywhere = (RULES, SETTINGS, MUTE, SPEECH, FULLSCREEN, DISMISS, NEXT_FOCUS, ACTIVATE, BACK)
    listed = (DEAL, RAISE, FOLD, *table, *choices, *lobby, *modes, STAKES, PHONES, PLAY_FOR, *voyage, *everywhere)
    rows = [(Keymap(moved=keymap.moved).hint(meant), meant.meaning) for meant in listed]
    return [*rows[:3], chips, (_("Wheel"), _("Ante up or down")), *rows[3:]]


def pad_listing() -> list[tuple[str, str]]:
    """Each button of a pad and what it does."""
    listed = (ACTIVATE, BACK, MENU, DEAL, RAISE, FOLD, MORE, LESS, LEARNING, SWAP, HINT, ASK, PEEK, TAKE_SEAT, PAUSE)
    rows = [(Keymap(by_pad=True).hint(meant), meant.meaning) for meant in listed]
    return [(_("Stick, D-pad"), _("move the focus; away from a table, LB and RB do too")), *rows]
