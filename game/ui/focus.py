"""Moving the focus among widgets."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.widgets import Widget

_OFF_LINE = 150


def in_order(widgets: Sequence[Widget], current: Widget | None, step: int) -> Widget:
    if current is None:
        return widgets[0 if step > 0 else -1]
    place = next(index for index, widget in enumerate(widgets) if widget is current)
    return widgets[(place + step) % len(widgets)]


def toward(widgets: Sequence[Widget], current: Widget | None, direction: tuple[int, int]) -> Widget:
    """The nearest widget in a direction, favouring those in line. With none there, the focus stays."""
    if current is None:
        return widgets[0]
    axis, sign = int(direction[1] != 0), sum(direction)

    def gap(rect: FRect, along: int) -> float:
        apart = abs(rect.center[along] - current.rect.center[along])
        return apart - (rect.size[along] + current.rect.size[along]) / 2

    def distance(widget: Widget) -> float:
        aside = abs(widget.rect.center[1 - axis] - current.rect.center[1 - axis])
        off_line = max(0, gap(widget.rect, 1 - axis) + 8)
        # The sideways distance is capped, or a widget in line with no other could never be reached.
        return gap(widget.rect, axis) + off_line + min(3 * off_line, _OFF_LINE) + aside / 20

    def ahead(rect: FRect) -> bool:
        # Cards in a fan overlap, and are neighbours all the same.
        overlap = max(9, min(rect.size[axis], current.rect.size[axis]) / 3)
        return (rect.center[axis] - current.rect.center[axis]) * sign > 0 and gap(rect, axis) > -overlap

    return min((widget for widget in widgets if ahead(widget.rect)), key=distance, default=current)
