"""The tour's stops on a Voyage, and a player who sails one by its keys."""

from collections.abc import Iterator

from game.engine.action import Action, Move
from game.scenes.voyage import dock, hold, market
from game.strategy.actions import best_action
from game.ui import dialogs
from game.ui.intents import ACTIVATE, BACK
from game.views import keys
from game.voyage.charms import Charm
from game.voyage.chart import STAGES, Level
from game.voyage.run import Leg, Run
from tools.driver import Driver
from tools.tours.lobby import mean


def run_of(game: Driver) -> Run:
    run = game.context.profile.logbook.run
    assert run
    return run


def choose(game: Driver, action: Action) -> None:
    """By its keys, at instant speed or with each animation let finish."""
    view = game.controller.board.view
    assert view
    if action.card:
        held = [sprite.card for sprite in game.controller.board.seats[0].cards]
        game.mean(keys.NUMBERS[held.index(action.card)], keys.SWAP)
    elif action.move is Move.RAISE:
        game.mean(*[keys.LARGER_RAISE] * (action.multiple - view.raises[0]), keys.RAISE)
    else:
        game.mean(keys.FOLD)


def skip(game: Driver) -> None:
    game.stage.top.timeline.skip()
    game.step()


def play_port(game: Driver, well: bool = True) -> None:
    """Every hand that is left: at its best, or with a Raise whatever it holds."""
    controller = game.controller
    while run_of(game).leg is Leg.TABLE:
        if view := controller.board.view:
            controller.decide(best_action(view) if well or not view.raises else Action(Move.RAISE, view.raises[-1]))
        else:
            controller.deal()
        controller.timeline.skip()
    game.settle()


def sail_on(game: Driver) -> None:
    """From a table whose toll is due to the next one, buying nothing."""
    for intent in (keys.DEAL, keys.CONTINUE, keys.NUMBERS[0]):
        game.mean(intent)
        skip(game)


def refit(game: Driver, chips: int, *charms: Charm) -> None:
    """From the dock: the waiting run goes on with this purse and hold."""
    run = run_of(game)
    run.chips, run.charms = chips, dict.fromkeys(charms, 1_200)
    run.offer = [charm for charm in run.offer if charm not in charms]
    mean(game, keys.CONTINUE)


def go_ashore(game: Driver) -> None:
    game.mean(BACK)
    game.click(dialogs.Id.YES)


def first_voyage(game: Driver) -> Iterator[str]:
    game.settle()
    yield "dock"
    mean(game, keys.SEED)
    game.type("bad seed!")
    game.mean(ACTIVATE)
    yield "seed"
    mean(game, BACK, keys.CONTINUE)
    yield "pick"
    game.mean(keys.NUMBERS[0])
    game.wait(0.7)
    yield "sailing"
    game.settle()
    game.settle()
    yield "arrival"
    mean(game, keys.DEAL)
    yield "lesson"
    mean(game, keys.ASK, keys.NUMBERS[4])
    yield "advice"
    mean(game, keys.SWAP, keys.RAISE, keys.CHARMS)
    yield "charm"
    mean(game, keys.CHART)
    yield "chart"
    mean(game, BACK)
    game.stage.top.focus = keys.DEAL
    play_port(game)
    yield "toll-due"
    game.mean(keys.DEAL)
    game.wait(1.5)
    yield "toll"
    game.settle()
    yield "market"
    mean(game, keys.NUMBERS[1])
    game.hover((market.Id.BUY, run_of(game).offer[0]))
    yield "bought"
    mean(game, keys.CONTINUE)
    yield "fork"
    mean(game, keys.NUMBERS[1], BACK)
    yield "leaving"
    game.click(dialogs.Id.YES)
    game.settle()
    yield "waiting"
    refit(game, 150, *run_of(game).charms)
    play_port(game, well=False)
    yield "short"
    game.mean(keys.DEAL)
    game.wait(1)
    yield "sinking"
    game.settle()
    yield "wreck"


def long_voyage(game: Driver) -> Iterator[str]:
    """With a full hold of the wordiest charms, to the last toll."""
    charms = Charm.TIDE_CHART, Charm.FISHING_NET, Charm.BLACK_FLAG, Charm.CORAL_HEART, Charm.TREASURE_CHEST
    game.click((dock.Id.LEVEL, Level.HARD))
    mean(game, keys.CONTINUE, keys.NUMBERS[0])
    go_ashore(game)
    refit(game, 99_000, *charms)
    for stage in range(STAGES - 1):
        play_port(game)
        if stage == STAGES - 2:
            mean(game, keys.DEAL)
            yield "market"
            mean(game, keys.CONTINUE)
            yield "last-fork"
            mean(game, ACTIVATE)
        else:
            sail_on(game)
    mean(game, keys.DEAL)
    game.hover(hold.Id.HOUSE_RULE)
    yield "finale"
    play_port(game, well=False)
    yield "last-toll"
    game.mean(keys.DEAL)
    game.wait(2.4)
    yield "homeward"
    game.settle()
    game.wait(0.4)
    yield "won"
    mean(game, keys.NUMBERS[0])
    yield "explorer"
    mean(game, BACK, BACK)
    yield "records"
