"""Takes the monkey from the title to places that chance alone would seldom find."""

from collections.abc import Callable
from fractions import Fraction
from random import Random

from game.engine.rules import SideBets
from game.learn.course.lessons import LESSONS
from game.learn.course.progress import Certificate
from game.profile.tables import CLASSIC, HOUSE_TABLES, TableId
from game.scenes.casino.table import casino_table
from game.scenes.course import islands
from game.scenes.lobby.editor import OwnTableScene
from game.scenes.lobby.scene import TripLobby
from game.scenes.progress.remembering import Offer
from game.scenes.trip.planner import VisitScene
from game.scenes.voyage.navigator import open_run
from game.scenes.voyage.router import dock, embark
from game.views import keys
from game.voyage.run import Leg
from game.voyage.wares import Tool
from tools.bots.buying import AtRandom
from tools.bots.playing import by_habit
from tools.driver import Driver

Lift = Callable[[Driver, Random], None]


def to_table(table: TableId, game: Driver, rng: Random) -> None:
    """With every side bet placed, and now and then with a form open."""
    context = game.context
    listing = next((one for one in context.profile.tables.values() if one.id is table), CLASSIC)
    context.stage.push(casino_table(context, listing))
    controller = game.controller
    controller.table.seats[0].purse.side_bets = SideBets(True, 5)
    controller.table.seats[0].fit_bets(controller.table.rules)
    if not controller.why_not_deal():
        controller.deal()
    if rng.random() < 0.3:
        own = listing.id is TableId.OWN
        context.stage.push(OwnTableScene(context, lambda *_: None, listing) if own else VisitScene(context, listing))


def to_trip(game: Driver, rng: Random) -> None:
    """To a table's planner, and mostly on to its card, its rehearsal, or the rehearsal's outcome."""
    context = game.context
    context.stage.push(TripLobby(context))
    context.stage.push(VisitScene(context, rng.choice(HOUSE_TABLES)))
    game.settle()
    ended = keys.REHEARSE, keys.DEAL, keys.FOLD, "End", "End it"
    _work(game, *rng.choice(((), (keys.CARD,), (keys.REHEARSE,), (keys.REHEARSE,), ended)))


def to_sea(game: Driver, rng: Random) -> None:
    """Back to the run with things to play with, and often on by habit to the end of a port or two."""
    profile = game.context.profile
    run = profile.logbook.waiting or profile.logbook.start(f"M{rng.randrange(10**6)}")
    voyage, run.tools, run.pearls = open_run(profile), rng.sample(list(Tool), 2), run.pearls + 20
    for _ in range(rng.randrange(3)):
        if run.leg is Leg.HARBOUR:
            voyage.sail(AtRandom(rng.randrange(100))(voyage))
        if run.leg is Leg.TABLE and not run.hand:
            run.visit.toll = min(run.visit.toll, run.visit.tally + 200)
            by_habit(voyage)
        if run.leg is Leg.RECEIPT and rng.random() < 0.8:
            voyage.go_ashore()
    game.stage.push(dock(game.context))
    embark(game.context)


def _to_lesson(game: Driver, rng: Random) -> None:
    """Or to the certificate, with the course done."""
    course = game.context.profile.course
    course.tested_out, course.certificate = [lesson.key for lesson in LESSONS], Certificate(19, 20, Fraction(1, 9))
    _work(game, "Learn", islands.Id.CERTIFICATE if rng.random() < 0.2 else rng.choice(LESSONS).title)


def _to_logbook(game: Driver, _: Random) -> None:
    game.stage.push(dock(game.context))
    _work(game, keys.LOGBOOK)


def _to_seed(game: Driver, _: Random) -> None:
    game.stage.push(dock(game.context))
    _work(game, keys.SEED)


def _to_offer(game: Driver, rng: Random) -> None:
    if not game.context.profile_manager.remembering:
        game.stage.push(Offer(game.context, quitting=rng.random() < 0.5))


def _work(game: Driver, *targets: object) -> None:
    """As far as they can be worked: the monkey may have left a form wrong, and an offer may come between."""
    for target in targets:
        wanted = (one for one in game.stage.top.controls() if target in (one.id, one.intent, one.name, one.label))
        if (widget := next(wanted, None)) is None or widget.why_not or not widget.action:
            return
        widget.action()
        game.stage.top.timeline.skip()


_WAYS = (
    ("Practice", keys.DRILL),
    ("Practice", keys.SPRINT, "Start"),
    ("Home game",),
    ("Home game", "Start"),
    ("Home game", "Start", keys.DEAL, keys.FOLD, "End the evening", "End it"),
    ("Home game", keys.PHONES, "Start", keys.PHONES),
    ("Play", keys.TABLES),
    ("Progress",),
    ("Progress", keys.CONTINUE),
)


def to_anywhere(game: Driver, rng: Random) -> None:
    lifts: list[Lift] = [to_sea, to_trip, _to_lesson, _to_lesson, _to_logbook, _to_seed, _to_offer]
    if (pick := rng.randrange(len(lifts) + len(_WAYS))) < len(lifts):
        lifts[pick](game, rng)
    else:
        _work(game, *_WAYS[pick - len(lifts)])
