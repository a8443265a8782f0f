"""Every charm, house rule and port has a look of its own."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.art import felt
from game.art.furniture import RAIL_TOP
from game.scenes.table.layout import SOLO
from game.ui import assets
from game.ui.canvas import Canvas, Viewport
from game.ui.theme import CREAM, GOLD, body
from game.views.charms import RIMS, draw_charm, draw_house_rule, draw_tool
from game.views.ports import draw_port, draw_ship, look_of
from game.voyage.charm_kinds import Kind
from game.voyage.charms import Charm
from game.voyage.chart import Port
from game.voyage.house_rules import Boss, HouseRule
from game.voyage.ships import Ship
from game.voyage.wares import Tool
from tools.driver import Driver
from tools.legibility import faint

SMALL = 36
SHAPE = SOLO.shape


@pytest.fixture(scope="module", autouse=True)
def window():
    game = Driver(size=(640, 360))
    yield
    game.close()


def pixels(draw, *what, **how):
    canvas = Canvas(Viewport((1280, 720)))
    draw(canvas, *what, (SMALL / 2, SMALL / 2), SMALL, **how)
    picture = pygame.Surface((SMALL, SMALL))
    picture.blits([(surface, (x, y)) for surface, x, y, *_ in canvas.stamps])
    return pygame.surfarray.array3d(picture).astype(int)


def share_unlike(one, other):
    return (np.abs(one - other).max(axis=2) > 40).mean()


@pytest.mark.parametrize(
    ("draw", "kind"),
    [
        (draw_charm, Charm),
        (draw_house_rule, [*HouseRule, *Boss]),
        (draw_tool, Tool),
        (draw_ship, Ship),
        (draw_port, Port),
    ],
)
def test_no_two_look_alike_even_when_small(draw, kind):
    pictures = {one: pixels(draw, one) for one in kind}
    assert not [pair for pair in combinations(kind, 2) if share_unlike(*map(pictures.get, pair)) < 0.12]


@pytest.mark.parametrize(
    ("folder", "kind"), [("charms", Charm), ("house-rules", [*HouseRule, *Boss]), ("tools", Tool), ("ships", Ship)]
)
def test_no_drawing_is_left_over(folder, kind):
    assert {file.stem for file in (assets.folder() / folder).iterdir()} == {one.file for one in kind}


def test_a_kind_is_told_by_its_outline_as_well_as_its_colour():
    assert len({rim.colour for rim in RIMS.values()}) == len({rim.outline for rim in RIMS.values()}) == len(Kind)


def test_a_dim_charm_and_a_wreck_look_it():
    assert pixels(draw_charm, Charm.CROWN, dim=True).sum() < 0.8 * pixels(draw_charm, Charm.CROWN).sum()
    assert share_unlike(pixels(draw_ship, Ship.SLOOP), pixels(draw_ship, Ship.SLOOP, wrecked=True)) > 0.2


def test_each_port_has_its_own_dealer_sky_and_felt():
    looks = [look_of(port) for port in Port]
    assert len({look.dealer for look in looks}) == len(Port)
    tables = [felt.table(Viewport((320, 180)), SHAPE, look.dress) for look in looks]
    for area in ((0, 0, 320, RAIL_TOP // 4), (100, 80, 120, 60)):
        colours = [pygame.transform.average_color(table, area)[:3] for table in tables]
        assert min(np.abs(np.subtract(*pair)).sum() for pair in combinations(colours, 2)) > 35


@pytest.mark.parametrize("port", Port)
def test_print_reads_on_each_felt(port):
    canvas = Canvas(Viewport((960, 540)))
    canvas.stamp(felt.table(canvas.viewport, SHAPE, look_of(port).dress), 0, 0)
    for row, ink in enumerate((felt.PRINT, CREAM)):
        canvas.text("Dealer qualifies", (640, 430 + 30 * row), body(14, ink), "centre")
    canvas.text("Raise pays", (1100, 320), body(14, GOLD), "centre")
    assert len(canvas.lines) == 3
    assert not list(faint(canvas))
