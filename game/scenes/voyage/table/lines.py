"""What a port's dealer says. Each boss has lines of their own. No line can hint at a hidden card."""

from enum import Enum, auto

from game.art.dealer import Expression
from game.voyage.house_rules import Boss


class Occasion(Enum):
    WELCOME = auto()
    FOLD = auto()
    PAID = auto()
    WELL_PAID = auto()
    UNPAID = auto()
    TOLL_MADE = auto()
    TOLL_MISSED = auto()


_LINES = {
    Occasion.WELCOME: (
        "Welcome ashore!",
        "Tie up and take a seat.",
        "A new sail in the harbour!",
        "Here for the toll?",
    ),
    Occasion.FOLD: ("Away they go.", "Saving your Raise?", "Let that one drift.", "There are more in the sea."),
    Occasion.PAID: ("That one pays.", "A little nearer.", "Up goes the tally.", "Yours.", "Every bit counts."),
    Occasion.WELL_PAID: ("What a haul!", "Now that is a hand!", "My poor tray!", "Ring the ship's bell!"),
    Occasion.UNPAID: ("Mine, this time.", "So it goes.", "Not that one, sailor."),
    Occasion.TOLL_MADE: ("That is the toll. Sail on!", "Paid in full!", "The harbour is yours."),
    Occasion.TOLL_MISSED: ("Not enough, I am afraid.", "Short of the toll. I am sorry."),
}
# One line for each occasion, in its order.
_BOSS_LINES = {
    Boss.WIDOW: (
        "Leave your Hearts at the door. I did.",
        "Letting go gets easier.",
        "Take it. It never made me happy.",
        "Oh! I almost felt something.",
        "Now you know how it feels.",
        "Go, then. They all do.",
        "Stay and mourn with me.",
    ),
    Boss.SANDMAN: (
        "Hush. Your first charm is so very tired.",
        "Yes, rest your eyes.",
        "Mm? Oh, take it quietly.",
        "Who is making that racket?",
        "Was it all a dream?",
        "Well, now I am awake. Off you go.",
        "Sleep on it, sailor.",
    ),
    Boss.COLLECTOR: (
        "Show me something I do not have.",
        "Quite right. Worthless.",
        "Under glass it goes.",
        "Exquisite! Name your price.",
        "Mine is the finer specimen.",
        "The set is complete. How tiresome.",
        "Your ship will look well in a bottle.",
    ),
    Boss.ADMIRAL: (
        "Short rations here. Make each Raise count!",
        "A retreat is noted.",
        "A hit. A small one.",
        "A broadside! All hands!",
        "Outgunned, sailor.",
        "I strike my colours. Carry on.",
        "Dismissed!",
    ),
    Boss.WITCH: (
        "Your charts are blank now, dearie.",
        "Into the pot it goes.",
        "A crumb for the little fish.",
        "Who taught you that spell?",
        "Just as the shells foretold.",
        "Curses! Take your charts and go.",
        "The deep is patient, dearie.",
    ),
    Boss.MISER: (
        "I pay less here. Candles cost money.",
        "Good. That was free.",
        "Must you? I had just counted those.",
        "Robbery! Daylight robbery!",
        "A penny saved.",
        "Ruined! Shut the door behind you.",
        "No toll, no discount.",
    ),
    Boss.DUCHESS: (
        "Pairs are so common, darling.",
        "One should think so.",
        "It will do, I suppose.",
        "Now that has breeding!",
        "Did you dress in the dark?",
        "You may call again. Do not.",
        "Someone show the sailor out.",
    ),
    Boss.JESTER: (
        "Pick a card! But only just a card.",
        "Was it something I said?",
        "Ha! Beginner's luck.",
        "Hey, I do the tricks here!",
        "And that is the punch line.",
        "The joke is on me. Bravo!",
        "No plank? No laughing matter. Ha!",
    ),
    Boss.TEMPEST: (
        "Be quick. The weather is turning.",
        "Another hand overboard!",
        "A breeze. Nothing more.",
        "You dare out-thunder me?",
        "Swept away!",
        "The clouds part. This once.",
        "Hear the timbers crack!",
    ),
}
_FACES = Expression.SMILE, Expression.CALM, Expression.SMILE, Expression.WOW, Expression.CALM, Expression.SMILE
_BOSS_FACES = Expression.SLY, Expression.CALM, Expression.CALM, Expression.WOW, Expression.SLY, Expression.SORRY


def line_for(occasion: Occasion, boss: Boss | None, turn: int) -> tuple[str, Expression]:
    """`turn` goes round an ordinary dealer's lines."""
    place = list(Occasion).index(occasion)
    if boss:
        return _BOSS_LINES[boss][place], (*_BOSS_FACES, Expression.SMILE)[place]
    return _LINES[occasion][turn % len(_LINES[occasion])], (*_FACES, Expression.SORRY)[place]
