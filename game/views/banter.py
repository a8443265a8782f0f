"""What the dealer says. A moment is something that everyone at the table can see, so no line can hint at a card."""

from collections import deque
from enum import Enum, auto
from random import Random

from game.art.dealer import Expression


class TableEvent(Enum):
    FIRST_VISIT = auto()
    WELCOME = auto()
    DECIDE = auto()
    BIG_DEAL = auto()
    FOLD = auto()
    NO_QUALIFY = auto()
    UNPAID = auto()
    UNANSWERED = auto()
    WIN = auto()
    GOOD_WIN = auto()
    GREAT_WIN = auto()
    SIDE_WIN = auto()
    TIE = auto()
    LOSE = auto()
    BAD_BEAT = auto()
    BROKE = auto()
    REFILL = auto()
    SHOWDOWN = auto()
    HOUSE_UP = auto()
    HOUSE_DOWN = auto()


_LINES: dict[TableEvent, tuple[Expression, *tuple[str, ...]]] = {
    TableEvent.FIRST_VISIT: (Expression.CALM, "Welcome! Your Ante is down. Press Deal to play."),
    TableEvent.WELCOME: (
        Expression.CALM,
        "Good evening.",
        "Pull up a chair.",
        "Lovely night for cards.",
        "Make yourself at home.",
    ),
    TableEvent.DECIDE: (
        Expression.CALM,
        *("Raise or fold?", "Your call.", "Take your time.", "What will it be?", "Over to you.", "In or out?"),
        *("No hurry. The tide can wait.", "Have a good look."),
    ),
    TableEvent.BIG_DEAL: (
        Expression.WOW,
        "Well, look at those!",
        "Did I deal that?",
        "Now there's a sight.",
        "Oh, my.",
    ),
    TableEvent.FOLD: (
        Expression.CALM,
        "Folded.",
        "Away they go.",
        "As you wish.",
        "Back to the sea with them.",
        "Let that one drift.",
    ),
    TableEvent.NO_QUALIFY: (
        Expression.SLY,
        *("I don't qualify. Ante pays.", "Nothing here. The Ante is yours.", "No hand for me."),
        *("Driftwood. I pay the Ante.", "I came up short."),
    ),
    TableEvent.UNPAID: (Expression.SLY, "No hand for me, and no pay for you.", "I don't qualify. Take your bets back."),
    TableEvent.UNANSWERED: (
        Expression.SORRY,
        *(
            "That hand deserved better of me.",
            "Such cards, and I don't qualify. Sorry!",
            "A beauty, and I let it down.",
        ),
    ),
    TableEvent.WIN: (
        Expression.SMILE,
        "Yours.",
        "That beats me.",
        "Nicely done.",
        "You have me.",
        "Player wins.",
        "Good enough!",
    ),
    TableEvent.GOOD_WIN: (
        Expression.SMILE,
        "A handsome hand!",
        "Now that pays.",
        "Smooth sailing!",
        "A pleasure to pay.",
        "Lovely cards.",
    ),
    TableEvent.GREAT_WIN: (
        Expression.WOW,
        "Ring the ship's bell!",
        "What a hand!",
        "They'll hear of this on every island!",
    ),
    TableEvent.SIDE_WIN: (Expression.SMILE, "Your side bet pays.", "Something on the side for you."),
    TableEvent.TIE: (Expression.WOW, "Card for card! A push.", "A dead heat. Fancy that."),
    TableEvent.LOSE: (
        Expression.CALM,
        "Mine, this time.",
        "The House has it.",
        "That one's mine.",
        "Dealer's hand.",
        "So it goes.",
    ),
    TableEvent.BAD_BEAT: (
        Expression.SORRY,
        "Hard luck. That was a good hand.",
        "Cruel cards. I'm sorry.",
        "You did nothing wrong.",
    ),
    TableEvent.BROKE: (
        Expression.SORRY,
        *("The tide goes out for everyone. Refills are on the house.", "No shame in it. Here, chips are free."),
    ),
    TableEvent.REFILL: (Expression.SMILE, "There you are. On the house.", "Fresh from the treasure chest."),
    TableEvent.SHOWDOWN: (Expression.CALM, "Let's see mine.", "Cards up, everyone.", "Here we go."),
    TableEvent.HOUSE_UP: (Expression.SLY, "The House thanks you.", "A round for the House.", "My tray feels heavier."),
    TableEvent.HOUSE_DOWN: (Expression.SMILE, "A round for the table!", "You'll sink me yet.", "Well played, all."),
}


class Banter:
    """Uses all of a moment's lines before it repeats one. It shuffles with its own generator, not the deck's."""

    def __init__(self, seed: int = 0) -> None:
        rng = Random(seed)
        self._lines = {moment: deque(rng.sample(lines, len(lines))) for moment, (_, *lines) in _LINES.items()}

    def on(self, moment: TableEvent) -> tuple[str, Expression]:
        self._lines[moment].rotate()
        return self._lines[moment][0], _LINES[moment][0]
