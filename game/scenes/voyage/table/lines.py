"""What a port's dealer says. Each boss has lines of their own. No line can hint at a hidden card."""

from enum import Enum, auto

from game.art.dealer import Expression
from game.language import Words, later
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
        later("Welcome ashore!"),
        later("Tie up and take a seat."),
        later("A new sail in the harbour!"),
        later("Here for the toll?"),
    ),
    Occasion.FOLD: (
        later("Away they go."),
        later("Saving your Raise?"),
        later("Let that one drift."),
        later("There are more in the sea."),
    ),
    Occasion.PAID: (
        later("That one pays."),
        later("A little nearer."),
        later("Up goes the tally."),
        later("Yours."),
        later("Every bit counts."),
    ),
    Occasion.WELL_PAID: (
        later("What a haul!"),
        later("Now that is a hand!"),
        later("My poor tray!"),
        later("Ring the ship's bell!"),
    ),
    Occasion.UNPAID: (later("Mine, this time."), later("So it goes."), later("Not that one, sailor.")),
    Occasion.TOLL_MADE: (later("That is the toll. Sail on!"), later("Paid in full!"), later("The harbour is yours.")),
    Occasion.TOLL_MISSED: (later("Not enough, I am afraid."), later("Short of the toll. I am sorry.")),
}
# One line for each occasion, in its order.
_BOSS_LINES = {
    Boss.WIDOW: (
        later("Leave your Hearts at the door. I did."),
        later("Letting go gets easier."),
        later("Take it. It never made me happy."),
        later("Oh! I almost felt something."),
        later("Now you know how it feels."),
        later("Go, then. They all do."),
        later("Stay and mourn with me."),
    ),
    Boss.SANDMAN: (
        later("Hush. Your first charm is so very tired."),
        later("Yes, rest your eyes."),
        later("Mm? Oh, take it quietly."),
        later("Who is making that racket?"),
        later("Was it all a dream?"),
        later("Well, now I am awake. Off you go."),
        later("Sleep on it, sailor."),
    ),
    Boss.COLLECTOR: (
        later("Show me something I do not have."),
        later("Quite right. Worthless."),
        later("Under glass it goes."),
        later("Exquisite! Name your price."),
        later("Mine is the finer specimen."),
        later("The set is complete. How tiresome."),
        later("Your ship will look well in a bottle."),
    ),
    Boss.ADMIRAL: (
        later("Short rations here. Make each Raise count!"),
        later("A retreat is noted."),
        later("A hit. A small one."),
        later("A broadside! All hands!"),
        later("Outgunned, sailor."),
        later("I strike my colours. Carry on."),
        later("Dismissed!"),
    ),
    Boss.WITCH: (
        later("Your charts are blank now, dearie."),
        later("Into the pot it goes."),
        later("A crumb for the little fish."),
        later("Who taught you that spell?"),
        later("Just as the shells foretold."),
        later("Curses! Take your charts and go."),
        later("The deep is patient, dearie."),
    ),
    Boss.MISER: (
        later("I pay less here. Candles cost money."),
        later("Good. That was free."),
        later("Must you? I had just counted those."),
        later("Robbery! Daylight robbery!"),
        later("A penny saved."),
        later("Ruined! Shut the door behind you."),
        later("No toll, no discount."),
    ),
    Boss.DUCHESS: (
        later("Pairs are so common, darling."),
        later("One should think so."),
        later("It will do, I suppose."),
        later("Now that has breeding!"),
        later("Did you dress in the dark?"),
        later("You may call again. Do not."),
        later("Someone show the sailor out."),
    ),
    Boss.JESTER: (
        later("Pick a card! But only just a card."),
        later("Was it something I said?"),
        later("Ha! Beginner's luck."),
        later("Hey, I do the tricks here!"),
        later("And that is the punch line."),
        later("The joke is on me. Bravo!"),
        later("No plank? No laughing matter. Ha!"),
    ),
    Boss.TEMPEST: (
        later("Be quick. The weather is turning."),
        later("Another hand overboard!"),
        later("A breeze. Nothing more."),
        later("You dare out-thunder me?"),
        later("Swept away!"),
        later("The clouds part. This once."),
        later("Hear the timbers crack!"),
    ),
}
_FACES = Expression.SMILE, Expression.CALM, Expression.SMILE, Expression.WOW, Expression.CALM, Expression.SMILE
_BOSS_FACES = Expression.SLY, Expression.CALM, Expression.CALM, Expression.WOW, Expression.SLY, Expression.SORRY


def line_for(occasion: Occasion, boss: Boss | None, turn: int) -> tuple[Words, Expression]:
    """`turn` goes round an ordinary dealer's lines."""
    place = list(Occasion).index(occasion)
    if boss:
        return _BOSS_LINES[boss][place], (*_BOSS_FACES, Expression.SMILE)[place]
    return _LINES[occasion][turn % len(_LINES[occasion])], (*_FACES, Expression.SORRY)[place]
