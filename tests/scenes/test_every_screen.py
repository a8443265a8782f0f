from functools import partial

import pytest

from game.platform.inputs import ARROWS, Device, Key, PointerMove
from game.profile.tables import TableId
from game.ui import focus
from game.ui.canvas import Viewport
from game.ui.frame import draw_frame
from game.ui.pad_dialogs import commands
from tools.legibility import covered, faint, faults
from tools.monkey import OWN_TABLE, Monkey
from tools.monkey_lifts import to_anywhere, to_sea, to_table, to_trip
from tools.tour import tours, visit

SIZES, LARGER_TEXT_AT = ((960, 540), (1280, 720), (1680, 720)), ((1024, 768),)


def out_of_a_pads_reach(scene):
    """The shoulders step through every control, unless the screen uses them; then the D-pad, menu or a button must."""
    widgets = scene.controls()
    shoulders = [Key(name, device=Device.PAD) for name in ("lb", "rb")]
    if not all(any(widget.intent and widget.intent.meant_by(key) for widget in widgets) for key in shoulders):
        return []
    widgets, listed = [widget for widget in widgets if widget.focusable], [widget.id for widget in commands(scene)]
    reached = [widget for widget in widgets if widget.id == scene.focus] or widgets[:1]
    for widget in reached:
        for way in ARROWS.values():
            if not any((near := focus.toward(widgets, widget, way)) is other for other in reached):
                reached.append(near)
    found = [widget.id for widget in reached] + listed
    found += [widget.id for widget in widgets if widget.intent and widget.intent.bindings[Device.PAD]]
    return [widget.name for widget in widgets if widget.id not in found and not widget.why_not]


def with_each_popup(stage):
    """This screen with each of its tips, and then with its longest refusal."""
    before = stage.toast, stage.input.pointer, stage.input.device, stage.news.showing
    widgets, stage.toast, stage.news.showing = stage.top.controls(), None, None
    for widget in {widget.tip: widget for widget in widgets if widget.tip}.values():
        stage.input.note(PointerMove(widget.rect.center))
        yield draw_frame(stage)
    stage.input.device = Device.KEYBOARD
    stage.say(max((widget.why_not or "Sound is on." for widget in widgets), key=len))
    yield draw_frame(stage)
    stage.toast, stage.input.pointer, stage.input.device, stage.news.showing = before


@pytest.mark.parametrize("tour", tours())
@pytest.mark.parametrize("larger", [False, True], ids=["usual text", "larger text"])
def test_no_text_is_clipped_overlapping_outside_faint_or_under_a_popup(counted_once, pytestconfig, tour, larger):
    """One walk serves several windows: each stop is drawn again at the other sizes."""
    found, stops, (first, *others) = [], 0, LARGER_TEXT_AT if larger else SIZES
    for name, game in visit(
        tour, first, "--speed", "instant", *["--larger-text"] * larger, language=pytestconfig.option.language
    ):
        stops += 1
        for size in (*others, first):
            game.stage.viewport = Viewport(size)
            frame = game.frame if size == first else draw_frame(game.stage)
            found += [(name, size, fault) for fault in faults(frame)]
            found += [(name, size, control) for control in out_of_a_pads_reach(game.stage.top)]
            if size == first:
                found += [(name, fault) for popped in with_each_popup(game.stage) for fault in covered(popped)]
            if size == (1280, 720):
                found += [(name, fault) for fault in faint(frame)]
    assert stops and found == []


@pytest.mark.parametrize("seed", range(5))
def test_a_monkey_breaks_nothing(counted_once, tmp_path, seed):
    monkey = Monkey(seed, tmp_path / "history.jsonl", to_anywhere if seed > 1 else None)
    monkey.run(200)
    assert len(monkey.seen) > 3


@pytest.mark.parametrize("seed", [6, 13])
def test_a_monkey_sails(counted_once, tmp_path, seed):
    monkey = Monkey(seed, tmp_path / "history.jsonl", to_sea)
    monkey.run(200)
    assert monkey.seen["Market"] and monkey.seen["PortScene"]


@pytest.mark.parametrize("seed", range(2))
def test_a_monkey_plans_and_rehearses(counted_once, tmp_path, seed):
    monkey = Monkey(seed, tmp_path / "history.jsonl", to_trip)
    monkey.run(200)
    assert monkey.seen["VisitScene"] and monkey.seen["TableScene"]


@pytest.mark.parametrize("table", TableId, ids=lambda table: table.name)
def test_a_monkey_plays_every_table(counted_once, tmp_path, table):
    monkey = Monkey(list(TableId).index(table), tmp_path / "history.jsonl", partial(to_table, table), OWN_TABLE)
    profile = monkey.game.context.profile
    rules = profile.tables[table.value].rules
    monkey.run(120)
    assert any(entry.record.view.rules == rules for kind in profile.starts for entry in profile.ledgers[kind].entries)
