"""Every word on a phone. The page's own files hold none, so each phone can have its own language."""

from collections.abc import Iterable
from enum import Enum
from fractions import Fraction
from typing import NamedTuple

from game.engine.cards import Card, Suit, rank_name
from game.engine.hands import HandValue
from game.engine.rules import Rules
from game.engine.settlement import Decision
from game.engine.words import comparison, hand_name, percent, signed
from game.strategy.explain import decision_name

LANGUAGES = ("en",)


class Text(Enum):
    # In the page as it is served. `index.html` names each as $NAME.
    GAME = "Caribbean Stud"
    OFFLINE = "Looking for the table…"
    OFFLINE_WHY = "Check the Wi-Fi. If the host has left, the game is over."
    PEEK = "Hold or tap to see your cards"
    YOUR_CARDS = "Your cards"
    CHIPS_TO_BET = "Chips to bet"
    NO_SCRIPT = "This page needs JavaScript."

    # Joining
    ASK_CODE = "Type the code that the big screen shows after the address."
    CODE = "Code"
    CONTINUE = "Continue"
    WRONG_CODE = "That is not tonight's code."
    WAIT_TO_GUESS = "Wait a moment, then try the code again."
    ASK_NAME = "Your phone is your hand. Nobody else sees your cards."
    REMOVED = "The host has removed your seat. Join again by the same name to get your chips back."
    YOUR_NAME = "Your name"
    JOIN = "Take a seat"
    NO_NAME = "Type a name first."
    LONG_NAME = "A name has at most {limit} characters."
    ODD_NAME = "The table cannot show one of those characters. Use letters and digits."
    NAME_TAKEN = "That name is taken. If the seat is yours, ask the host to remove it, then join again."
    TABLE_FULL = "All {seats} seats are taken."
    UNREADABLE = "The table could not read that message."

    # Away from the table
    WELCOME = "Welcome, {name}!"
    BEFORE_GAME = "You have a seat. The host will start the game."
    NEXT_ROUND = "You will be seated for the next round."
    TABLE_CLOSED = "The host has closed the table"
    SEAT_KEPT = "Your seat is kept, in case there is another game."
    HOST_LEFT = "The host has left"
    GOODBYE = "Thanks for playing. You can close this page."
    FIRST_PLACE = "You take the evening!"
    PLACE = "Place {rank} of {players}"
    EVENING_RESULT = "Chips won or lost over the evening"

    # Betting
    BALANCE = "Balance: {amount:,}"
    ROUND = "Round {number:,}"
    ROUND_OF = "Round {number:,} of {rounds:,}"
    PLACE_BET = "Place your bet"
    STAKES = "Bets run from {lowest:,} to {highest:,}."
    LEAVES_NO_RAISE = "leaves too little to stay in"
    BET_REFUSED = "The table cannot take that bet."
    BET_PLACED = "Your bet is in"
    HOST_DEALS = "The host will deal."
    WAITING_FOR = "Waiting for {names}."
    SITTING_OUT = "You are sitting out"
    WATCH = "Watch the big screen."
    SHORT = "Not enough chips"
    SHORT_WHY = "The smallest bet is {lowest:,}. Buy in again, or sit out."
    ADD_CHIP = "Add {amount:,}"
    THOUSANDS = "{thousands}K"
    LOWEST_BET = "Back to the smallest bet, {amount:,}"
    BET = "Bet {amount:,}"
    CHANGE_BET = "Change my bet"
    BUY_IN = "Buy in"
    SIT_OUT = "Sit out"
    COME_BACK = "Come back"

    # A hand
    DEALER_SHOWS = "The dealer shows {cards}."
    YOU_HOLD = "You hold {cards}: {hand}."
    SPADE = "{rank} of spades"
    HEART = "{rank} of hearts"
    DIAMOND = "{rank} of diamonds"
    CLUB = "{rank} of clubs"
    YOUR_MOVE = "Your move"
    YOUR_BET = "Your bet is {amount:,}."
    CANNOT_STAY = "Your bet is {amount:,}, and you have too few chips to stay in."
    STAY_REFUSED = "You have too few chips to stay in."
    COSTS = "for {amount:,} more"
    LOSES = "and lose {amount:,}"
    AVERAGE = "{amount} on average"
    BEST_AVERAGE = "best: {amount} on average"
    CHANCES = "You win {win}, tie {tie} and lose {lose}."
    STAYED_IN = "You are in for {amount:,}"
    WENT_OUT = "You are out"
    WON = "You win {amount:,}!"
    LOST = "You lose {amount:,}"
    TIED = "A tie"
    COLLECTED = "The House collects your bet of {amount:,}."
    NO_QUALIFY = "The dealer's {hand} does not qualify."
    REASON = "{comparison}."
    REASON_WITH_BONUS = "{comparison}. The win includes a bonus of {amount:,}."


_CARDS = {Suit.SPADES: Text.SPADE, Suit.HEARTS: Text.HEART, Suit.DIAMONDS: Text.DIAMOND, Suit.CLUBS: Text.CLUB}


class Words(NamedTuple):
    """One phone's language. The names of hands and decisions are the game's own, and pass through here too."""

    language: str

    def say(self, text: Text, **gaps: object) -> str:
        return text.value.format(**gaps)

    def listed(self, items: Iterable[str]) -> str:
        return ", ".join(items)

    def number(self, amount: int) -> str:
        return f"{amount:,}"

    def signed(self, amount: int) -> str:
        return signed(amount)

    def percent(self, share: Fraction) -> str:
        return percent(share)

    def cards(self, cards: Iterable[Card]) -> str:
        return self.listed(self.say(_CARDS[card.suit], rank=rank_name(card.rank)) for card in cards)

    def hand(self, value: HandValue) -> str:
        return hand_name(value)

    def comparison(self, one: HandValue, other: HandValue) -> str:
        return comparison(one, other)

    def decision(self, rules: Rules, decision: Decision) -> str:
        return decision_name(rules, decision)


def words_for(accepted: str) -> Words:
    """`accepted` is a browser's Accept-Language, which lists its favourite first."""
    wanted = (tag.partition(";")[0].partition("-")[0].strip().lower() for tag in accepted.split(","))
    return Words(next((language for language in wanted if language in LANGUAGES), LANGUAGES[0]))
