"""The title screen."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect, Surface

from game.art import cards, scenery
from game.art.scenery import Palm
from game.engine.cards import ACE, TEN, Card, Suit
from game.language import _, later, pgettext
from game.platform.inputs import Input
from game.scenes.casino.table import casino_table
from game.scenes.context import Context
from game.scenes.course.islands import CourseMap
from game.scenes.explorer.scene import Explorer
from game.scenes.home.set_up import HomeSetUp
from game.scenes.lobby.scene import TripLobby
from game.scenes.practice.table import practice_table, sprint_scene
from game.scenes.progress.page import ProgressScene
from game.scenes.progress.remembering import footer, leave_game
from game.scenes.rules import RulesScene
from game.scenes.settings import SettingsScene
from game.scenes.voyage.entrance import open_voyage
from game.ui import shapes
from game.ui.canvas import Canvas, Viewport
from game.ui.intents import ACTIVATE
from game.ui.layout import Column, split
from game.ui.scene import Scene
from game.ui.sprites import sprite
from game.ui.theme import AQUA, BLACK, CORAL, GOLD, MUTED, body, faded, heading
from game.ui.timeline import Script, overshoot
from game.ui.widgets import Button, Callback, Widget, shortcut
from game.views import keys
from game.views.ambient import Ambient
from game.views.corner import CornerButton

_MENU, _GAP = FRect(92, 272, 400, 400), 10
_HORIZON = 372
_SUN = (846, 118)
_PALMS = (Palm((1236, 330), 430, 160), Palm((1112, 168), 600, 232))
_FAN_PIVOT, _FAN_RADIUS, _FAN_STEP, _CARD = (846, 1030), 490, 12, 148


class Id(Enum):
    LEARN = auto()
    PRACTICE = auto()
    HOME = auto()
    PROGRESS = auto()
    QUIT = auto()


@sprite
def _shore(viewport: Viewport) -> Surface:
    picture, bounds = scenery.seascape(viewport, _HORIZON, _SUN), viewport.bounds
    for name, foot, width in (
        ("cloud-1", (830, 196), 400),
        ("cloud-2", (1010, 310), 380),
        ("cloud-2", (-140, 290), 400),
    ):
        scenery.stand(picture, viewport, name, foot, width)
    scenery.stand(picture, viewport, "far-island", (610, _HORIZON + 1), 290)
    scenery.stand(picture, viewport, "sailboat", (1066, _HORIZON + 20), 58)
    for palm in _PALMS:
        palm.paint_trunk(picture, viewport)
    for tile in range(math.floor(bounds.left / 1280), math.ceil(bounds.right / 1280)):
        scenery.stand(picture, viewport, "beach", (640 + 1280 * tile, 722), 1283)
    picture.fill((11, 18, 38), ((0, viewport.to_pixels((0, 719))[1]), viewport.size))
    return picture


@sprite
def _fanned(card: Card, width: int, degrees: float) -> Surface:
    """Turned a little too large and smoothed down, which keeps it crisp."""
    face, spread = cards.face(card, width * 5 // 4, False), width // 10
    picture = shapes.glow(face.size, spread, faded(BLACK, 0.45), spread).copy()
    shapes.paste(picture, face, picture.width / 2, picture.height / 2 - spread / 4)
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(picture, degrees, 1), 4 / 5)


@dataclass
class _FanCard:
    card: Card
    degrees: float
    out: float = 0


class TitleScene(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context.stage)
        self._context = context
        self.title, self.focus = later("Caribbean Stud"), ACTIVATE
        self._ambient = Ambient()
        self._fan = [_FanCard(Card(rank, Suit.SPADES), (rank - TEN - 2) * _FAN_STEP) for rank in range(TEN, ACE + 1)]
        self.timeline.play(self._fan_in())
        if context.preferences.reduced_motion:
            self.timeline.skip()

    def widgets(self) -> Iterator[Widget]:
        def opening(scene: Callable[[Context], Scene]) -> Callback:
            return lambda: self.stage.push(scene(self._context))

        menu = Column(_MENU)
        yield Button(
            pgettext("verb", "Play"),
            menu.take(88, 14),
            opening(casino_table),
            intent=ACTIVATE,
            colour=GOLD,
            size=48,
            radius=22,
        )
        voyage = _("Continue Voyage") if self._context.profile.logbook.waiting else _("Voyage")
        sail = partial(open_voyage, self._context)
        yield Button(voyage, menu.take(60, _GAP), sail, intent=keys.VOYAGE, colour=CORAL, size=30, radius=16)
        learn, practice = split(menu.take(56, _GAP), 2, _GAP)
        yield Button(_("Learn"), learn, opening(CourseMap), id=Id.LEARN, colour=AQUA, size=26)
        yield Button(_("Practice"), practice, opening(practice_table), id=Id.PRACTICE, colour=AQUA, size=26)
        trip, home = split(menu.take(56, 18), 2, _GAP)
        yield Button(_("Casino trip"), trip, opening(TripLobby), intent=keys.TRIP, colour=AQUA, size=26)
        yield Button(_("Home game"), home, opening(HomeSetUp), id=Id.HOME, colour=AQUA, size=26)
        due = _("A review is due") if self._context.profile.ideas_due else ""
        quiet = (
            CornerButton(_("Progress"), FRect(), opening(ProgressScene), id=Id.PROGRESS, icon="progress", mark=due),
            CornerButton(_("Explorer"), FRect(), opening(Explorer), intent=keys.EXPLORE, icon="odds"),
            CornerButton(_("Rules"), FRect(), opening(RulesScene), intent=keys.RULES, icon="rules"),
            CornerButton(_("Settings"), FRect(), opening(SettingsScene), intent=keys.SETTINGS, icon="settings"),
            CornerButton(_("Quit"), FRect(), partial(leave_game, self._context), id=Id.QUIT, icon="leave"),
        )
        for button, cell in zip(quiet, split(menu.take(64), len(quiet)), strict=True):
            yield replace(button, rect=cell)
        yield shortcut(keys.SPRINT, opening(sprint_scene))

    def situation(self) -> str:
        return _("The title screen.") + " " + footer(self._context.profile_manager)

    @property
    def animating(self) -> bool:
        return super().animating or self._ambient.changed

    def update(self, dt: float) -> None:
        super().update(dt)
        self._ambient.advance(dt, self._context.preferences.reduced_motion)

    def intercept(self, event: Input) -> bool:
        self._ambient.touch()
        return False

    def paint(self, canvas: Canvas) -> None:
        canvas.stamp(_shore(canvas.viewport), 0, 0)
        scenery.draw_glitter(canvas, _SUN[0], _HORIZON, self._ambient.seconds, scenery.DUSK.light)
        for palm in _PALMS:
            scenery.draw_crown(canvas, palm, self._ambient.seconds)
        for fanned in self._fan:
            if fanned.out:
                angle, radius = math.radians(fanned.degrees), _FAN_RADIUS - 200 * (1 - fanned.out)
                at = _FAN_PIVOT[0] + radius * math.sin(angle), _FAN_PIVOT[1] - radius * math.cos(angle)
                canvas.image(_fanned(fanned.card, canvas.px(_CARD), -fanned.degrees), at, min(1, 2 * fanned.out))
        canvas.text(pgettext("the logo's first line", "CARIBBEAN"), (86, 106), heading(104, shine=True), room=640)
        canvas.text(pgettext("the logo's second line", "STUD POKER"), (86, 202), heading(93, shine=True), room=640)
        canvas.text(footer(self._context.profile_manager), (92, 698), body(17, MUTED), room=1100)

    def _fan_in(self) -> Script:
        for fanned in self._fan:
            yield 0.09
            self.timeline.tween(fanned, 0.45, overshoot, out=1)
