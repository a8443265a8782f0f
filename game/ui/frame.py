"""Draws one frame of the stage: its scenes, their widgets, the focus, and the popups over them."""

from game.ui import popups, text
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.theme import BLACK, WHITE, WIDTH, faded
from game.ui.widgets import Look, widget_at


def draw_frame(stage: Stage[Scene]) -> Canvas:
    text.larger.set(stage.preferences.larger_text)
    canvas = Canvas(stage.viewport, stage.keymap)
    base = max(index for index, scene in enumerate(stage.scenes) if not scene.overlay)
    for covered in stage.scenes[base:-1]:
        _draw_covered(canvas, covered)
    _draw_top(canvas, stage)
    stage.news.draw(canvas, stage.preferences.reduced_motion)
    if stage.toast:
        stage.toast.draw(canvas, (WIDTH / 2, stage.top.toast_y))
    if stage.fade:
        canvas.veil(0.8 * stage.fade)
    return canvas


def _draw_covered(canvas: Canvas, scene: Scene) -> None:
    scene.paint(canvas)
    for widget in scene.widgets():
        widget.draw(canvas, Look(False, False, False, scene.hinted))
    scene.paint_over(canvas)
    canvas.veil(0.65)
    # Nothing under the veil is there to be read or used.
    canvas.lines.clear()
    canvas.kept_clear.clear()


def _draw_top(canvas: Canvas, stage: Stage[Scene]) -> None:
    scene, widgets, by_keyboard = stage.top, stage.top.controls(), stage.input.by_keyboard
    hovered = None if by_keyboard else widget_at(widgets, stage.input.pointer)
    focused, hinted = scene.focused(widgets), scene.hinted
    scene.paint(canvas)
    for widget in widgets:
        under = widget is hovered
        widget.draw(canvas, Look(under, under and stage.input.holds(widget.id), widget is focused, hinted or under))
        canvas.keep_clear(widget.rect)
    if focused and by_keyboard:
        canvas.box(focused.rect.inflate(10, 10), None, focused.radius + 5, faded(BLACK, 0.6), 5)
        canvas.box(focused.rect.inflate(8, 8), None, focused.radius + 4, WHITE, 2.5)
    scene.paint_over(canvas)
    if hovered and hovered.tip and not (stage.toast or stage.input.held):
        popups.draw_tip(canvas, hovered)
