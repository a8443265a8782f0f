"""The tour's stops on a Voyage."""

from collections.abc import Iterator

from game.engine.hands import Category
from game.engine.parse import parse_cards
from game.profile.logbook import EarlierRecord
from game.scenes.voyage import chart, dock, logbook, market
from game.scenes.voyage.router import embark
from game.scenes.voyage.table import aboard
from game.scenes.voyage.table.scene import PortScene
from game.ui import dialogs
from game.ui.intents import ACTIVATE, BACK, Intent
from game.views import keys
from game.voyage.charms import Charm
from game.voyage.chart import PORTS, fork
from game.voyage.forecast import prospects
from game.voyage.run import Leg, Run
from game.voyage.ships import Level, Ship
from game.voyage.wares import Mark, Tool
from tools.driver import Driver
from tools.tours.lobby import mean


def run_of(game: Driver) -> Run:
    run = game.context.profile.logbook.run
    assert run
    return run


def pick_best(game: Driver) -> bool:
    """Picks the cards that the parrot would swap, by their keys. Returns whether there are any."""
    board = game.on(PortScene).board
    assert board.view
    out = prospects(board.view)[0].out
    game.mean(*(keys.NUMBERS[board.cards.index(card)] for card in out))
    return bool(out)


def play_port(game: Driver, choice: Intent = keys.RAISE) -> None:
    """Raises every hand that is left as it is dealt, or Folds it."""
    while run_of(game).leg is Leg.TABLE:
        if not run_of(game).hand:
            game.mean(keys.DEAL)
            game.stage.top.timeline.skip()
        game.mean(choice)
        if isinstance(game.stage.top, dialogs.Confirm):
            game.click(dialogs.Id.YES)
        game.stage.top.timeline.skip()
    game.settle()


def start_at(game: Driver, seed: str, port: int, *charms: Charm) -> Run:
    """From the dock: a run that is arriving at this port with these charms. `embark` opens it."""
    log = game.context.profile.logbook
    run, log.seasoned = log.start(seed), True
    run.leg = Leg.ARRIVING
    while len(run.route) < port:
        run.route.append(fork(seed, run.route)[0])
    run.charms = list(charms)
    log.meet(charms)
    return run


def first_voyage(game: Driver) -> Iterator[str]:
    game.settle()
    yield "dock"
    mean(game, keys.SEED)
    game.type("bad seed!")
    game.mean(ACTIVATE)
    yield "seed"
    mean(game, BACK, keys.RULES)
    yield "rules"
    mean(game, keys.NUMBERS[2])
    yield "rules-market"
    mean(game, keys.NUMBERS[3])
    yield "rules-bosses"
    mean(game, BACK, keys.CONTINUE)
    yield "arrival"
    mean(game, keys.DEAL)
    yield "lesson"
    pick_best(game)
    game.settle()
    yield "lesson-swap"
    mean(game, keys.SWAP)
    yield "lesson-raise"
    mean(game, keys.RAISE)
    yield "lesson-result"
    run_of(game).visit.tally = run_of(game).visit.toll - 10
    play_port(game)
    yield "port-over"
    mean(game, keys.DEAL)
    yield "receipt"
    mean(game, keys.CONTINUE)
    yield "market"
    mean(game, keys.NUMBERS[0])
    yield "bought"
    mean(game, keys.CONTINUE)
    yield "fork"
    game.hover(next(widget.id for widget in reversed(list(game.stage.top.widgets())) if widget.about))
    yield "boss-ahead"
    mean(game, keys.NUMBERS[1])
    game.settle()
    mean(game, BACK)
    yield "leaving"
    game.click(dialogs.Id.YES)
    game.settle()
    yield "waiting"
    run_of(game).broken_planks = 2
    mean(game, keys.CONTINUE)
    play_port(game, keys.FOLD)
    mean(game, keys.DEAL)
    yield "plank"
    mean(game, keys.CONTINUE)
    yield "market-again"
    mean(game, keys.CONTINUE)
    play_port(game, keys.FOLD)
    mean(game, keys.DEAL)
    game.mean(keys.CONTINUE)
    game.wait(1)
    yield "sinking"
    game.settle()
    yield "sunk"
    mean(game, keys.CONTINUE)
    yield "outfitting"


def long_voyage(game: Driver) -> Iterator[str]:
    """With a full hold, from the sixth port to past the last."""
    charms = Charm.COMPASS, Charm.RAINBOW, Charm.SANDCASTLE, Charm.MIRROR, Charm.TIDE_CHART, Charm.CORAL_HEART
    game.click((dock.Id.LEVEL, Level.HARD), (dock.Id.LEVEL, Level.STEP_1), (dock.Id.SHIP, 1), (dock.Id.SHIP, 1))
    game.settle()
    yield "dock"
    assert game.context.profile.logbook.ship is Ship.GALLEON
    run = start_at(game, "TOUR", PORTS - 1, *charms)
    run.tools, run.growth, run.pearls = [Tool.FIRECRACKER, Tool.PERISCOPE], {Charm.SANDCASTLE: 13}, 12
    run.levels, run.hands_paid = {Category.FLUSH: 4, Category.THREE_OF_A_KIND: 1}, {Category.FLUSH: 9}
    run.hands_played = 14
    run.marks = dict(zip(run.deck[8:], list(Mark) * 6, strict=False))
    run.overboard = list(parse_cards("2s 2c 3s 3c"))
    embark(game.context)
    game.settle()
    yield "arrival"
    mean(game, keys.DEAL, keys.ASK)
    yield "advice"
    mean(game, keys.ASK)
    yield "picked"
    run.visit.hands_left = 1
    mean(game, keys.SWAP)
    run.visit.toll = 10_000
    mean(game, aboard.TOOL_KEYS[0])
    game.stage.toast = None
    game.hover((aboard.Id.CHARM, Charm.SANDCASTLE))
    yield "charm"
    game.hover((640, 10))
    yield "decide"
    mean(game, keys.DECK)
    yield "deck"
    mean(game, BACK, keys.FOLD)
    yield "fold"
    mean(game, BACK)
    game.mean(keys.RAISE)
    while not ((count := game.on(PortScene).board.count) and count.boost > 1):
        game.wait(0.1)
    yield "count"
    game.settle()
    yield "paid"
    play_port(game)
    mean(game, keys.DEAL)
    yield "receipt"
    run.pearls = 40
    mean(game, keys.CONTINUE)
    yield "market"
    mean(game, keys.NUMBERS[0])
    yield "trade"
    mean(game, BACK)
    game.click((market.Id.HELD, 2))
    game.settle()
    yield "held"
    mean(game, BACK, keys.NUMBERS[6], keys.NUMBERS[0])
    yield "work"
    mean(game, keys.CONTINUE)
    game.settle()
    mean(game, keys.CONTINUE)
    yield "last-fork"
    run.growth[Charm.SANDCASTLE] = 4_000
    game.click((chart.Id.PORT, fork(run.seed, run.route)[0]))
    game.settle()
    game.settle()
    yield "boss"
    mean(game, keys.DEAL)
    if pick_best(game):
        mean(game, keys.SWAP)
    yield "billions"
    play_port(game)
    mean(game, keys.DEAL)
    game.mean(keys.CONTINUE)
    game.wait(2.4)
    yield "homeward"
    game.settle()
    game.wait(0.4)
    yield "won"
    game.context.profile.logbook.earlier = {Level.EASY: EarlierRecord(3, 1, 7, 4_210)}
    mean(game, BACK)
    yield "records"
    mean(game, keys.LOGBOOK)
    yield "logbook"
    game.click((logbook.Id.TAB, logbook.Tab.WINS))
    yield "wins"
