"""The tour's stops at tables with further cards, the swap and a choice of Raise."""

from collections.abc import Iterator

from game.scenes.explorer import picker
from game.scenes.explorer.scene import Tab
from game.scenes.lobby import editor
from game.ui.intents import BACK
from game.views import keys
from tools.driver import Driver
from tools.tours.lobby import fill, mean

_HAND = ("--start", "table", "--deal", "Kh 9h 6h 2h 5c / 8d Jc 8s 4c 3d")
CHOICES = (*_HAND, "--shown", "2", "--dead-cards", "10", "--swap-fee", "0.5", "--raise-to", "4")
WORDIEST = (
    *(*_HAND, "--shown", "4", "--dead-cards", "30", "--swap-fee", "10", "--raise-to", "10", "--learning"),
    *("--jackpot", "150000", "--five-plus-one", "2500", "--ante", "2500", "--max-payout", "90000", "--balance", "1m"),
)


def choices(game: Driver) -> Iterator[str]:
    mean(game, keys.DEAL)
    yield "dealt"
    mean(game, keys.LEARNING, keys.NUMBERS[4], keys.LARGER_RAISE)
    yield "picked"
    mean(game, keys.SWAP)
    yield "swapped"
    mean(game, keys.RAISE)
    yield "result"
    mean(game, keys.REVIEW)
    yield "review"
    game.click("Hand 1")
    game.settle()
    yield "explorer"
    game.click(Tab.CHART)
    yield "no-chart"
    mean(game, BACK, BACK, keys.RULES)
    yield "rules"
    mean(game, keys.NUMBERS[3])
    yield "no-edge"


def choices_taught(game: Driver) -> Iterator[str]:
    mean(game, keys.DEAL, keys.HINT, keys.HINT)
    yield "answer"
    mean(game, keys.NUMBERS[0], keys.SWAP, keys.LARGER_RAISE, keys.RAISE)
    yield "wrong"


def choices_crowded(game: Driver) -> Iterator[str]:
    mean(game, keys.DEAL)
    yield "dealt"
    mean(game, keys.NUMBERS[0], *[keys.LARGER_RAISE] * 8)
    yield "picked"
    mean(game, keys.SWAP, keys.RAISE)
    yield "result"
    mean(game, keys.REVIEW)
    yield "review"
    game.click("Hand 1")
    game.click(picker.Id.FEWER)
    game.settle()
    yield "explorer"
    mean(game, BACK, BACK, keys.TABLES)
    yield "lobby"
    mean(game, keys.EDIT)
    yield "form"
    fill(game, editor.Id.SWAP, "eleven")
    yield "fault"
