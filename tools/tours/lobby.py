"""The tour's stops in the lobby, and at all that it leads to."""

from collections.abc import Iterator

from game.engine.words import money
from game.profile.tables import TableId
from game.scenes import card
from game.scenes.lobby import editor
from game.scenes.trip import form
from game.ui import dialogs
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
    mean(game, keys.NUMBERS[list(game.context.profile.tables).index(table.value)])


def lobby(game: Driver) -> Iterator[str]:
    mean(game, keys.TABLES)
    yield "tables"
    mean(game, BACK)
    for table in (TableId.JACKPOT, TableId.HIGH_STAKES, TableId.OASIS, TableId.CARNIVAL):
        choose(game, table)
        mean(game, ACTIVATE)
        yield table.name.lower()
    mean(game, keys.TABLES, keys.VISIT)
    yield "visit"
    game.click((form.Id.FROM_RISK, True), (form.Id.IN_HOURS, False), form.Id.JACKPOT)
    fill(game, form.Id.HANDS, "40")
    yield "visit-risk"
    fill(game, form.Id.HANDS, "5k")
    yield "visit-refused"


def own_table(game: Driver) -> Iterator[str]:
    mean(game, keys.TABLES, keys.NEW_CASINO)
    yield "form"
    game.click(editor.Id.MORE)
    yield "form-more"
    game.click(editor.Id.MORE, editor.Id.JACKPOT, editor.Id.FIVE_PLUS_ONE)
    fill(game, editor.Id.CAP, "1")
    yield "fault"
    fill(game, editor.Id.CAP, "5k")
    fill(game, editor.Id.METER, "187412")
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


def add_casino(game: Driver, name: str, **typed: str) -> None:
    """From a lobby. Each keyword names a field."""
    mean(game, keys.NEW_CASINO)
    for field, text in {"name": name, **typed}.items():
        fill(game, editor.Id[field.upper()], text)
    game.click(editor.Id.DONE)
    game.settle()


def trip(game: Driver) -> Iterator[str]:
    mean(game, keys.TRIP)
    yield "start"
    add_casino(game, "Harbour Lights", minimum="25", cap="3000")
    add_casino(game, "Wonder of the Waves!", minimum="5", cap="5000", swap="1")
    yield "casinos"
    mean(game, keys.EDIT)
    game.click(editor.Id.JACKPOT, editor.Id.FIVE_PLUS_ONE, editor.Id.REMOVE)
    yield "remove"
    mean(game, BACK)
    yield "form"
    game.click(editor.Id.DONE)
    mean(game, ACTIVATE)
    for field, text in ((form.Id.BANKROLL, "$600"), (form.Id.ANTE, money(7.5, "$")), (form.Id.HOURS, "3")):
        fill(game, field, text)
    game.click(form.Id.JACKPOT)
    game.wait(0.4)
    game.settle()
    yield "plan"
    game.click(keys.CARD)
    game.settle()
    yield "card"
    mean(game, keys.REHEARSE)
    yield "rehearsal"
    mean(game, keys.DEAL, keys.NUMBERS[4])
    yield "rehearsal-swap"
    mean(game, keys.FOLD, keys.DEAL, keys.RAISE)
    yield "rehearsal-won"
    for _ in range(8):
        mean(game, keys.DEAL, keys.RAISE)
    mean(game, BACK)
    yield "rehearsal-end"
    game.click(dialogs.Id.YES)
    game.settle()
    yield "outcome"
    mean(game, keys.CONTINUE)
    fill(game, form.Id.HOURS, "1 min")
    game.click(keys.REHEARSE)
    mean(game, keys.DEAL, keys.RAISE)
    yield "rehearsal-over"
    mean(game, keys.DEAL)
    yield "outcome-clean"


def swap_drill(game: Driver) -> Iterator[str]:
    mean(game, keys.DRILL)
    yield "drills"
    mean(game, keys.NUMBERS[8])
    yield "welcome"
    mean(game, keys.DEAL, keys.FOLD)
    yield "wrong"
    mean(game, keys.RULES, keys.NUMBERS[3])
    yield "strategy"
    mean(game, keys.NUMBERS[4])
    yield "edge"
    mean(game, BACK, keys.REVIEW)
    yield "review"
