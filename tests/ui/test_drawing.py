from copy import deepcopy

import pygame
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.art import charts
from game.profile.saved import Saved, capture
from game.ui import shapes, text
from game.ui.assets import AssetError
from game.ui.canvas import Canvas, Viewport
from game.ui.compositor import Compositor
from game.ui.sprites import CACHE, sprite
from game.ui.theme import NIGHT, WHITE, Style, body, heading
from tools.hands import ROYAL
from tools.legibility import faint, faults


def test_repainting_only_the_changes_gives_the_same_pixels_as_painting_afresh(start):
    game = start(deal=ROYAL, speed="normal")
    for key in ("3", "space", "r"):
        game.press(key)
        for _ in range(45):
            game.step(dt=0.04)
            afresh = game.app.window.get_surface().copy()
            Compositor().paint(afresh, game.frame.stamps)
            assert pygame.image.tobytes(afresh, "RGB") == pygame.image.tobytes(game.app.window.get_surface(), "RGB")


def _tile(colour):
    tile = pygame.Surface((20, 20), pygame.SRCALPHA if len(colour) == 4 else 0, 32)
    tile.fill(colour)
    return tile


_GROUND = (pygame.transform.scale(_tile((9, 9, 9)), (400, 40)), 0, 0, 255, None)
_STAMPS = [
    (_tile((200, 0, 0, 120)), 10, 10, 255, None),
    (_tile((0, 200, 0, 120)), 15, 15, 255, (0, 0, 25, 40)),
    (_tile((0, 0, 200)), 12, 5, 255, None),
    (_tile((200, 200, 0)), 380, 10, 100, None),
    (_tile((0, 200, 200, 90)), 390, 15, 255, None),
]


@given(st.lists(st.lists(st.sampled_from(_STAMPS), max_size=5), min_size=2, max_size=8))
@example([[_STAMPS[3], _STAMPS[0], _STAMPS[4]], [_STAMPS[0], _STAMPS[0]]])
def test_that_holds_however_stamps_come_go_repeat_or_change_places(frames):
    compositor, window, afresh = Compositor(), shapes.opaque((400, 40)), shapes.opaque((400, 40))
    for stamps in frames:
        compositor.paint(window, [_GROUND, *stamps])
        Compositor().paint(afresh, [_GROUND, *stamps])
        assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(afresh, "RGB")


@pytest.mark.parametrize(("flags", "seconds"), [((), 30), (("--reduced-motion",), 0)])
def test_a_table_left_alone_or_with_reduced_motion_draws_nothing(start, flags, seconds):
    game = start("table", *flags)
    pictures = {hash(game.pixels()) for _ in range(3) if not game.wait(0.2)}
    assert len(pictures) == (3 if seconds else 1)
    game.wait(seconds)
    frame = game.frame
    game.wait(2)
    assert game.frame is frame


def test_the_cache_is_bounded_and_keeps_what_is_in_use():
    sheet = sprite(lambda number: pygame.Surface((2000, 2000)))
    kept, dropped = sheet(0), sheet(1)
    for number in range(2, 22):
        sheet(number)
        assert sheet(0) is kept
    assert sheet(1) is not dropped and CACHE.currsize <= CACHE.maxsize
    CACHE.clear()


@pytest.mark.parametrize("order", [(1, 2, 3, 4, 0), (4, 0, 1, 2, 3)])
def test_a_stamp_that_moves_through_the_pile_repaints_only_its_own_place(order):
    stamps = [(_tile((200, 0, 0)), 90 * place, 10, 255, None) for place in range(5)]
    compositor, window = Compositor(), shapes.opaque((400, 40))
    compositor.paint(window, [_GROUND, *stamps])
    window.fill((0, 0, 0))
    compositor.paint(window, [_GROUND, *(stamps[place] for place in order)])
    assert sum(window.get_at((90 * place + 5, 15)).r == 200 for place in range(5)) == 1


def warm_up(game):
    CACHE.clear()
    game.stage.preferences.reduced_motion = True
    for _ in range(2):
        game.settle()
        while game.app.use_spare_time():
            pass


@pytest.mark.parametrize("door", ["Play", "Learn", "Voyage", "Practice", "Settings"])
def test_a_first_visit_finds_its_backdrop_made(start, door):
    game = start(None, size=(654, 372))
    warm_up(game)
    made = set(CACHE.values())
    game.click(door)
    assert game.frame.stamps[0][0] in made


@pytest.mark.parametrize("flags", [(), ("--swap-fee", "1", "--dead-cards", "3", "--start", "practice")])
def test_warming_up_changes_nothing_of_the_players(start, flags):
    game = start(None, *flags)

    def state():
        context = game.context
        saved = capture(context.profile, context.preferences, Saved(), game.options)
        return saved, context.chance.lessons.getstate(), game.text

    game.stage.preferences.reduced_motion = True
    before = deepcopy(state())
    warm_up(game)
    assert state() == before


@pytest.mark.parametrize("face", ["heading", "regular", "semibold"])
def test_no_letter_is_drawn_blank(start, face):
    start()
    for letter in "Дčğαệß中":
        assert text.render(letter, face, 30, WHITE).get_bounding_rect().w > 0, letter
        assert text.width(f"{letter}'s", Style(face, 30, WHITE)) > text.width("'s", Style(face, 30, WHITE)) + 8


def test_missing_glyphs_are_told_from_real_ones(start):
    start()
    assert [text.can_draw(character) for character in "aéÅñ♠ \u0378\ue000\u200b\x00"] == [True] * 6 + [False] * 4


def test_missing_artwork_is_named(start):
    start()
    with pytest.raises(AssetError, match=r"assets/cards/joker\.svg is missing"):
        shapes.artwork("cards/joker", 50)


def test_the_legibility_check_finds_each_kind_of_fault(start):
    start()
    canvas = Canvas(Viewport((1280, 720)))
    canvas.text("one", (100, 100), body())
    canvas.text("two", (105, 102), body())
    canvas.text("over the edge", (1260, 300), body())
    canvas.text("tiny", (300, 300), body(9))
    canvas.text("far too many words", (500, 500), body(), room=40)
    canvas.paragraph("a b c d e f g h i j k", pygame.FRect(700, 100, 30, 20), body())
    canvas.text("dark", (300, 600), body(17, NIGHT))
    kinds = {fault.split(":")[0] for fault in faults(canvas)}
    assert kinds == {"overlapping", "outside the window", "too small", "wider than its room", "too long for its box"}
    assert [fault.split(": ")[1] for fault in faint(canvas)] == ["'dark'"]


def test_backdrops_of_an_old_window_size_are_let_go(start):
    game = start()
    game.resize((1000, 600))
    game.settle()
    assert CACHE
    assert all(surface.width <= 1010 for surface in CACHE.values())


@pytest.mark.parametrize("values", [(1, 1), (0, 2), (2, 0)])
@pytest.mark.parametrize("scale", [1, 3])
def test_thin_chart_lines_thicken_with_the_window(start, scale, values):
    start()
    canvas = Canvas(Viewport((1280 * scale, 720 * scale)))
    charts.draw_threads(canvas, pygame.FRect(0, 0, 100, 100), [charts.Series(values, (255, 255, 255))], (0, 2))
    picture = canvas.stamps[0][0]
    ink = sum(picture.get_at((50, y)).a for y in range(picture.height)) / 255
    # One to two stage units wide, and a column cuts a diagonal for √2 times its width.
    assert 0.9 * scale <= ink <= 2 * 2**0.5 * scale


def test_a_cyrillic_name_is_whole_in_a_heading(start):
    start()
    widths = []
    for words in ("Дима's turn", "'s turn"):
        (canvas := Canvas(Viewport((1280, 720)))).text(words, (0, 100), heading(30))
        widths.append(canvas.stamps[0][0].get_bounding_rect().w)
    assert widths[0] > widths[1] + 50
