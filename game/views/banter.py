"""What the dealer says. A moment is something that everyone at the table can see, so no line can hint at a card."""

from collections import deque
from enum import Enum, auto
from random import Random

from game.art.dealer import Expression
from game.language import Message, Words, later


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


_LINES: dict[TableEvent, tuple[Expression, *tuple[Message, ...]]] = {
    TableEvent.FIRST_VISIT: (Expression.CALM, later("Welcome! Your Ante is down. Press Deal to play.")),
    TableEvent.WELCOME: (
        Expression.CALM,
        later("Good evening."),
        later("Pull up a chair."),
        later("Lovely night for cards."),
        later("Make yourself at home."),
    ),
    TableEvent.DECIDE: (
        Expression.CALM,
        *(
            later("Raise or fold?"),
            later("Your call."),
            later("Take your time."),
            later("What will it be?"),
            later("Over to you."),
            later("In or out?"),
        ),
        *(later("No hurry. The tide can wait."), later("Have a good look.")),
    ),
    TableEvent.BIG_DEAL: (
        Expression.WOW,
        later("Well, look at those!"),
        later("Did I deal that?"),
        later("Now there's a sight."),
        later("Oh, my."),
    ),
    TableEvent.FOLD: (
        Expression.CALM,
        later("Folded."),
        later("Away they go."),
        later("As you wish."),
        later("Back to the sea with them."),
        later("Let that one drift."),
    ),
    TableEvent.NO_QUALIFY: (
        Expression.SLY,
        *(later("I don't qualify. Ante pays."), later("Nothing here. The Ante is yours."), later("No hand for me.")),
        *(later("Driftwood. I pay the Ante."), later("I came up short.")),
    ),
    TableEvent.UNPAID: (
        Expression.SLY,
        later("No hand for me, and no pay for you."),
        later("I don't qualify. Take your bets back."),
    ),
    TableEvent.UNANSWERED: (
        Expression.SORRY,
        *(
            later("That hand deserved better of me."),
            later("Such cards, and I don't qualify. Sorry!"),
            later("A beauty, and I let it down."),
        ),
    ),
    TableEvent.WIN: (
        Expression.SMILE,
        later("Yours."),
        later("That beats me."),
        later("Nicely done."),
        later("You have me."),
        later("Player wins."),
        later("Good enough!"),
    ),
    TableEvent.GOOD_WIN: (
        Expression.SMILE,
        later("A handsome hand!"),
        later("Now that pays."),
        later("Smooth sailing!"),
        later("A pleasure to pay."),
        later("Lovely cards."),
    ),
    TableEvent.GREAT_WIN: (
        Expression.WOW,
        later("Ring the ship's bell!"),
        later("What a hand!"),
        later("They'll hear of this on every island!"),
    ),
    TableEvent.SIDE_WIN: (Expression.SMILE, later("Your side bet pays."), later("Something on the side for you.")),
    TableEvent.TIE: (Expression.WOW, later("Card for card! A push."), later("A dead heat. Fancy that.")),
    TableEvent.LOSE: (
        Expression.CALM,
        later("Mine, this time."),
        later("The House has it."),
        later("That one's mine."),
        later("Dealer's hand."),
        later("So it goes."),
    ),
    TableEvent.BAD_BEAT: (
        Expression.SORRY,
        later("Hard luck. That was a good hand."),
        later("Cruel cards. I'm sorry."),
        later("You did nothing wrong."),
    ),
    TableEvent.BROKE: (
        Expression.SORRY,
        *(
            later("The tide goes out for everyone. Refills are on the house."),
            later("No shame in it. Here, chips are free."),
        ),
    ),
    TableEvent.REFILL: (
        Expression.SMILE,
        later("There you are. On the house."),
        later("Fresh from the treasure chest."),
    ),
    TableEvent.SHOWDOWN: (
        Expression.CALM,
        later("Let's see mine."),
        later("Cards up, everyone."),
        later("Here we go."),
    ),
    TableEvent.HOUSE_UP: (
        Expression.SLY,
        later("The House thanks you."),
        later("A round for the House."),
        later("My tray feels heavier."),
    ),
    TableEvent.HOUSE_DOWN: (
        Expression.SMILE,
        later("A round for the table!"),
        later("You'll sink me yet."),
        later("Well played, all."),
    ),
}


class Banter:
    """Uses all of a moment's lines before it repeats one. It shuffles with its own generator, not the deck's."""

    def __init__(self, seed: int = 0) -> None:
        rng = Random(seed)
        self._lines = {moment: deque(rng.sample(lines, len(lines))) for moment, (_, *lines) in _LINES.items()}

    def on(self, moment: TableEvent) -> tuple[Words, Expression]:
        self._lines[moment].rotate()
        return self._lines[moment][0], _LINES[moment][0]
