"""The card of words that appears beside a charm, a tool or a rule, under the pointer or the focus."""

from typing import NamedTuple

from pygame import FRect

from game.language import _, template
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.layout import Column
from game.ui.placement import place_popup
from game.ui.theme import BLACK, CREAM, INK, body, bold, faded, heading
from game.views.parrot import APPROVING, ASIDE
from game.voyage.charms import Charm
from game.voyage.effects import Stat, figure
from game.voyage.scoring import Build

_WIDTHS, _PADDING, _TITLE_HEIGHT = (280, 360, 230, 520), 12, 28
_LABEL, _WORDS, _STATUS = bold(14, ASIDE), body(17, INK), bold(17, APPROVING)
_GROWN = {
    Stat.CHIPS: template("It is now +{amount} chips."),
    Stat.ODDS: template("It is now +{amount} odds."),
    Stat.BOOST: template("It is now ×{amount}."),
}


class Note(NamedTuple):
    title: str
    words: str
    # What kind of thing it is, and what it is doing now.
    label: str = ""
    status: str = ""

    @property
    def spoken(self) -> str:
        """Without the title, which a control says as its name."""
        return " ".join(filter(None, (self.label and f"{self.label}.", self.words, self.status)))


def status_of(charm: Charm, build: Build) -> str:
    """What a charm that is aboard has come to, where its words alone do not say."""
    if charm not in build.awake:
        return _("It sleeps at this port.")
    if charm is Charm.MIRROR:
        place = build.awake.index(charm)
        mirrored = build.bonuses_of(charm) and build.awake[place - 1]
        return _("It mirrors: {name}.", name=mirrored.title) if mirrored else _("It has nothing to mirror now.")
    if charm.effect.growth:
        (bonus,) = build.bonuses_of(charm)
        return _GROWN[bonus.stat](amount=figure(bonus.amount))
    return ""


def note_for(charm: Charm, build: Build) -> Note:
    return Note(charm.title, charm.words, f"{charm.rarity.title} · {charm.kind.title}", status_of(charm, build))


def draw_note(canvas: Canvas, note: Note, beside: FRect) -> None:
    parts = [part for part in ((note.label, _LABEL), (note.words, _WORDS), (note.status, _STATUS)) if part[0]]

    def height(width: float) -> float:
        return sum(text.height(*part, width - 2 * _PADDING) for part in parts) + _TITLE_HEIGHT + 2 * _PADDING - 4

    rect = place_popup(canvas, [(width, height(width)) for width in _WIDTHS], beside.center, reach=0)
    rows = Column(rect.inflate(-2 * _PADDING, 4 - 2 * _PADDING))
    with canvas.floating():
        canvas.glow(rect.move(0, 3), faded(BLACK, 0.5), 14, 10)
        canvas.cover(rect)
        canvas.box(rect, CREAM, 14)
        canvas.text(note.title, rows.take(_TITLE_HEIGHT).midleft, heading(21, INK), room=rows.rest.w)
        for words, style in parts:
            canvas.paragraph(words, rows.take(text.height(words, style, rows.rest.w)), style)
