from itertools import pairwise, product

import pygame
import pytest

from game.art import dealer, dealer_parts, dealer_rig
from game.art.dealer import Expression, Grip, Who
from game.ui.assets import AssetError
from game.ui.canvas import Canvas, Viewport
from game.ui.placement import place_popup

FULL_HD = (1920, 1080)
CARDS_TOP, FELT_TOP = 232, 218
SHOE, TRAY, BETS = (925, 250), (355, 250), (640, 420)


@pytest.fixture(autouse=True)
def display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.display.set_mode((8, 8))
    yield
    pygame.display.quit()


def new_canvas(size=(1280, 720)):
    return Canvas(Viewport(size))


def painted(canvas):
    picture = pygame.Surface(canvas.viewport.size, pygame.SRCALPHA)
    picture.blits([(surface, (x, y)) for surface, x, y, _, _ in canvas.stamps])
    return picture


def face(who, expression, **how):
    canvas = new_canvas()
    dealer.draw_body(canvas, who, expression, **how)
    return pygame.image.tobytes(painted(canvas).subsurface(560, 0, 160, 140), "RGBA")


def test_a_popup_keeps_off_the_dealers_face():
    canvas, nose = new_canvas(), (640, 86)
    dealer.draw_body(canvas, next(iter(Who)), Expression.CALM)
    assert not place_popup(canvas, [(316, 76)], nose, reach=400).collidepoint(nose)


@pytest.mark.parametrize("who", Who)
def test_every_expression_differs_and_can_talk_and_blink(who):
    faces = [face(who, expression, talking=talking) for expression, talking in product(Expression, (False, True))]
    assert len(set(faces)) == len(faces)
    assert face(who, Expression.CALM, blink=True) not in faces


@pytest.mark.parametrize("who", Who)
@pytest.mark.parametrize("expression", Expression)
def test_a_blink_and_an_open_mouth_cover_all_that_they_change(who, expression):
    head, patched = dealer._head(who, expression, 2), new_canvas()
    for picture in (head, dealer._shut_eyes(who, expression, 2), dealer._open_mouth(who, expression, 2)):
        dealer_parts.pin(patched, picture, 300 + 300j)
    whole = new_canvas()
    markup = dealer._head_markup(who, expression, blink=True, talking=True)
    dealer_parts.pin(whole, dealer_parts.cut_out(markup, dealer._HEAD, 2), 300 + 300j)
    one, other = (
        pygame.surfarray.array3d(painted(canvas).subsurface(150, 50, 300, 320)) for canvas in (patched, whole)
    )
    assert abs(one.astype(int) - other).max() < 60


@pytest.mark.parametrize("who", Who)
def test_no_part_is_cut_off_by_its_box(who):
    pieces = ["upper-arm", "lower-sleeve", "forearm-short", "forearm-long", *(f"hand-{grip}" for grip in Grip)]
    boxed = [(dealer_parts.part(who, name), dealer_parts.room(who, name)) for name in pieces]
    boxed += [(dealer._head_markup(who, expression), dealer._HEAD) for expression in Expression]
    for markup, box in boxed:
        assert dealer_parts.cut_out(markup, box, 1).size == dealer_parts.cut_out(markup, (-120, -120, 240, 240), 1).size


@pytest.mark.parametrize("who", Who)
@pytest.mark.parametrize("lean", [-1, -0.4, 0, 0.7, 1])
def test_the_torso_ends_under_the_rail_and_resting_hands_stay_off_the_cards(who, lean):
    canvas = new_canvas()
    dealer.draw_body(canvas, who, Expression.CALM, lean=lean)
    assert 205 < painted(canvas).get_bounding_rect().bottom <= FELT_TOP
    dealer.draw_arms(canvas, who, *dealer.resting(lean), lean=lean)
    assert painted(canvas).get_bounding_rect(min_alpha=128).bottom <= CARDS_TOP + 2 * abs(lean)


@pytest.mark.parametrize("who", [Who.HOUSE, Who.ODETTE])
def test_an_arm_is_in_one_piece_with_the_body_wherever_it_reaches(who):
    for target in product(range(480, 961, 60), range(40, 421, 76)):
        canvas, lean = new_canvas(), dealer.lean_towards(target)
        dealer.draw_body(canvas, who, Expression.CALM, lean=lean, breath=1)
        dealer.draw_arms(canvas, who, dealer.resting(lean)[0], target, Grip.REST, Grip.PUSH, lean=lean, breath=1)
        figure = pygame.mask.from_surface(painted(canvas).subsurface(400, 0, 600, 440), 200)
        assert len(figure.connected_components(10)) == 1, target


def test_hands_land_on_targets_on_the_table():
    for x, y in product(range(640, 851, 10), range(210, 271, 10)):
        for target, left in (((x, y), False), ((1280 - x, y), True)):
            palm = dealer.palm_at(target, left=left, lean=dealer.lean_towards(target))
            assert pygame.Vector2(palm).distance_to(target) < 7, target


def test_a_target_out_of_reach_is_pointed_at():
    for target in (SHOE, BETS, (5000, 900)):
        arm = dealer_rig.reach(complex(*target) - complex(*dealer.HOME), 0, False)
        wanted, reached = complex(*target) - complex(*dealer.HOME) - arm.shoulder, arm.palm - arm.shoulder
        assert abs(reached) > 160
        assert abs(reached / abs(reached) - wanted / abs(wanted)) < 0.08


@pytest.mark.parametrize("end", [SHOE, BETS, (500, 280), (756, 54)])
def test_the_elbow_never_snaps_on_the_way_from_rest(end):
    start, stop = complex(*dealer.REST_RIGHT), complex(*end) - complex(*dealer.HOME)
    elbows = [dealer_rig.reach(start + (stop - start) * step / 300, 0, False).elbow for step in range(301)]
    assert max(abs(after - before) for before, after in pairwise(elbows)) < 8


@pytest.mark.parametrize("size", [(960, 540), (3840, 2160)])
def test_breathing_makes_few_different_frames_of_few_stamps(size):
    frames = set()
    for step in range(51):
        canvas = new_canvas(size)
        dealer.draw_body(canvas, Who.HOUSE, Expression.CALM, blink=True, talking=True, breath=step / 50)
        dealer.draw_arms(canvas, Who.HOUSE, *dealer.resting(), breath=step / 50)
        frames.add(tuple(canvas.stamps))
    assert 2 <= len(frames) <= 4
    assert max(map(len, frames)) <= 12


@pytest.mark.parametrize("who", Who)
@pytest.mark.parametrize("size", [1, 33, 96])
def test_a_portrait_is_round_and_of_the_size_asked(who, size):
    canvas = new_canvas()
    dealer.draw_portrait(canvas, who, Expression.SMILE, (100, 100), size)
    picture = canvas.stamps[0][0]
    assert picture.size == (size, size)
    assert size == 1 or (picture.get_at((0, size - 1)).a, picture.get_at((size // 2, size // 2)).a) == (0, 255)


def test_missing_artwork_is_named():
    with pytest.raises(AssetError, match=r"assets/dealers/nobody\.svg"):
        dealer_parts.read("nobody")
    with pytest.raises(AssetError, match="tail"):
        dealer_parts.part(Who.HOUSE, "tail")


@pytest.mark.parametrize("size", [(1, 1), (320, 200), (1001, 777)])
@pytest.mark.parametrize("scale", [0.5, 1.3])
def test_any_window_scale_and_target_can_be_drawn(size, scale):
    canvas, at = new_canvas(size), (300, 400)
    shoulder = (at[0] + 49 * scale, at[1] - 52 * scale)
    for grip, target in product(Grip, (at, shoulder, (-9000, -9000))):
        dealer.draw_body(canvas, Who.INES, Expression.WOW, blink=True, talking=True, lean=7, at=at, scale=scale)
        dealer.draw_arms(canvas, Who.INES, target, target, grip, grip, at=at, scale=scale)
    assert len(canvas.stamps) == 12 * 12
