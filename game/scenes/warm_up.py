"""Makes slow artwork early, in spare frames, so that a first visit to a screen is as quick as the next.

Nothing depends on it: a picture that is missing from the list is made when it is first drawn.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from game.art import cards, chips, dealer, felt
from game.art.dealer import Expression, Who
from game.engine.bankroll import Currency
from game.engine.cards import DECK, TEN
from game.learn.pays import pay_rows, pay_title
from game.profile.party import CHARACTERS
from game.profile.tables import CLASSIC
from game.scenes.casino.table import casino_table
from game.scenes.context import Context
from game.scenes.course import runner
from game.scenes.course.islands import CourseMap
from game.scenes.explorer.scene import Explorer
from game.scenes.home.seats import PORTRAIT
from game.scenes.home.set_up import HomeSetUp
from game.scenes.lobby.scene import TableLobby
from game.scenes.progress.page import ProgressScene
from game.scenes.review import ReviewScene
from game.scenes.rules import RulesScene
from game.scenes.settings import SettingsScene
from game.scenes.table import drawing, spectacle
from game.scenes.table.betting import RACK_CHIP
from game.scenes.table.layout import DEALER, SOLO, ring
from game.scenes.table.venue import CASINO, CLUBHOUSE
from game.scenes.voyage.entrance import dock
from game.strategy.odds import load_counter
from game.ui.canvas import Canvas, Viewport
from game.ui.scene import Scene
from game.ui.sprites import CACHE
from game.ui.widgets import Callback, Look
from game.views.ambient import Ambient
from game.views.dealer import Dealer
from game.views.hand import CardStyle, draw_hand, laid
from game.views.parrot import Mood, draw_perched
from game.views.pay_table import print_pays

_SECONDS_A_FRAME = 0.006
# In a very large window the list does not all fit, and its end would push its start out of the cache.
_MOST_OF_CACHE = 0.9
# Making one of these changes nothing of the player's.
_SCREENS: tuple[Callable[[Context], Scene], ...] = (
    SettingsScene,
    RulesScene,
    partial(ReviewScene, currency=Currency.GOLD),
    lambda context: TableLobby(context, CLASSIC, sit=partial(casino_table, context), practise=None),
    dock,
    HomeSetUp,
    ProgressScene,
    CourseMap,
    Explorer,
)


class WarmUp:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._viewport: Viewport | None = None
        self._steps: Iterator[Callback] = iter(())

    def do_next(self) -> bool:
        """Returns whether there may be more to do."""
        if self._viewport != self._context.stage.viewport:
            self._viewport = self._context.stage.viewport
            self._steps = _steps(self._context, Canvas(self._viewport))
        until = time.perf_counter() + _SECONDS_A_FRAME
        while CACHE.currsize < _MOST_OF_CACHE * CACHE.maxsize and (step := next(self._steps, None)):
            step()
            if time.perf_counter() > until:
                return True
        return False


def _steps(context: Context, canvas: Canvas) -> Iterator[Callback]:
    """The likeliest first. They draw on a canvas that nobody sees."""
    stage, viewport, hand = context.stage, canvas.viewport, SOLO.seats[0].cards
    yield partial(felt.table, viewport, SOLO.shape, CASINO.dress)
    yield partial(drawing.draw_setting, canvas, SOLO, CASINO.dress, Dealer(CASINO.dealer, Ambient()))
    yield partial(drawing.draw_empty_places, canvas, SOLO)
    pays = tuple(row[1:] for row in pay_rows(CLASSIC.rules))
    yield partial(print_pays, canvas, pay_title(CLASSIC.rules), pays, SOLO.left, None, False)
    for value in chips.RACK:
        yield partial(chips.draw_chip, canvas, value, (0, 0), RACK_CHIP, Currency.GOLD)
    for face in Expression:
        yield partial(dealer.draw_body, canvas, CASINO.dealer, face, blink=True, talking=True)
    yield partial(dealer.draw_arms, canvas, CASINO.dealer, *dealer.resting())
    for spread in (DEALER, hand):
        yield partial(draw_hand, canvas, laid(spread, [None] * 5), CardStyle(Currency.GOLD, False))
    for card in DECK:
        if card.rank > TEN:
            yield partial(cards.picture_of, canvas, card, hand.width, context.preferences.four_colour)
    for sound in stage.audio.names():
        yield partial(stage.audio.load, sound)
    for mood in get_args(Mood):
        yield partial(draw_perched, canvas, mood, (), SOLO.speech)
    yield partial(felt.dusk, viewport)
    for shape, dress in (
        (SOLO.shape, CLUBHOUSE.dress),
        (SOLO.shape, CASINO.dress_for(Currency.DIAMONDS)),
        (ring(1).shape, CLUBHOUSE.dress),
    ):
        yield partial(felt.table, viewport, shape, dress)
    for character in CHARACTERS:
        yield partial(dealer.draw_portrait, canvas, Who(character.key), Expression.CALM, (0, 0), PORTRAIT)
    yield partial(runner.draw_felt, canvas)
    for mood in get_args(Mood):
        yield partial(runner.draw_coach, canvas, mood)
    yield partial(spectacle.room, viewport)
    yield partial(stage.jobs.start, lambda _: load_counter())
    for screen in _SCREENS:
        scene = screen(context)
        yield partial(scene.paint, canvas)
        for widget in scene.widgets():
            yield partial(widget.draw, canvas, Look(False, False, False))
