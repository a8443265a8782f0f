"""The tour's stops in the lobby, and at all that it leads to."""

from collections.abc import Iterator

from game.profile.tables import TableId
from game.scenes import card
from game.scenes.lobby import editor, visit
from game.scenes.lobby.scene import Id
from game.ui.intents import ACTIVATE, BACK, Intent
from game.views import keys
from tools.driver import Driver, Target


def mean(game: Driver, *intents: Intent) -> None:
    for intent in intents:
        game.mean(intent)
        game.settle()


def fill(game: Driver, field: Target, text: str) -> None:
    """Replace a field's text, and wait for what follows from it."""
    game.stage.top.focus = None
    game.click(field)
    game.type(text)
    game.wait(0.4)
    game.settle()


def choose(game: Driver, table: TableId) -> None:
    """From another table, to the lobby with this one chosen."""
    game.settle()
    mean(game, keys.TABLES)
    game.click((Id.TABLE, table))
    game.settle()


def lobby(game: Driver) -> Iterator[str]:
    mean(game, keys.TABLES)
    yield "tables"
    mean(game, BACK)
    for table in (TableId.JACKPOT, TableId.HIGH_STAKES, TableId.CARNIVAL):
        choose(game, table)
        mean(game, ACTIVATE)
        yield table.name.lower()
    mean(game, keys.TABLES, keys.VISIT)
    yield "visit"
    game.click((visit.Id.GIVEN, visit.Id.RISK), visit.Id.JACKPOT)
    fill(game, visit.Id.HANDS, "40")
    yield "visit-risk"
    fill(game, visit.Id.HANDS, "5k")
    yield "visit-refused"


def own_table(game: Driver) -> Iterator[str]:
    choose(game, TableId.OWN)
    mean(game, keys.EDIT)
    yield "form"
    game.click(editor.Id.JACKPOT, editor.Id.FIVE_PLUS_ONE)
    fill(game, editor.Id.CAP, "1")
    yield "fault"
    fill(game, editor.Id.CAP, "5k")
    fill(game, editor.Id.METER, "187,412")
    fill(game, editor.Id.PAYS, "100 50 20 7 8 4 3 2 1")
    yield "warning"
    game.click(editor.Id.DONE)
    game.settle()
    yield "lobby"
    mean(game, keys.PRACTICE)
    yield "practice"
    mean(game, BACK, ACTIVATE, keys.JACKPOT, keys.MAX, keys.FIVE_PLUS_ONE, keys.NUMBERS[1], keys.DEAL, keys.RAISE)
    yield "table"
    mean(game, keys.REVIEW)
    game.wait(9)
    yield "review"
    game.click("Hand 1")
    game.settle()
    yield "explorer"
    game.click("Strategies")
    yield "strategies"
    mean(game, BACK, BACK, keys.RULES)
    for page in range(3, 7):
        mean(game, keys.NUMBERS[page - 1])
        yield f"rules-{page}"
    mean(game, keys.CARD)
    game.settle()
    yield "card"
    game.click(card.Id.SAVE, card.Id.SAVE)
    yield "card-exists"
