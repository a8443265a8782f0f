"""The certificate that passing the exam earns."""

from collections.abc import Iterator

from pygame import FRect

from game.language import _, later, ngettext, number, stated
from game.learn.course.progress import Certificate
from game.learn.course.steps import COURSE_RULES
from game.scenes.context import Context
from game.scenes.screen import Screen
from game.strategy.explain import in_antes
from game.strategy.whole_game import WholeGame
from game.ui.canvas import Canvas, centred
from game.ui.theme import CREAM, GOLD, HEIGHT, INK, WIDTH, body, bold, heading
from game.views.parrot import APPROVING, ASIDE, draw_parrot
from game.views.scores import right_of

_PARCHMENT = (246, 226, 184)


def _costs(certificate: Certificate, game: WholeGame | None) -> Iterator[tuple[str, str]]:
    # Rounded first, so that the lines add up as printed.
    edge, cost = round(100 * game.perfect.house_edge, 2) if game else None, round(certificate.cost, 2)
    yield _("The house edge, which nobody escapes"), "…" if edge is None else _("{antes} Antes", antes=in_antes(edge))
    yield (
        _("Your mistakes, as this exam measured them"),
        _("{antes} Antes", antes=number(cost, ".2f") if cost or not certificate.cost else "<" + number(0.01)),
    )
    yield _("Your cost per 100 hands"), "…" if edge is None else _("{antes} Antes", antes=in_antes(edge + cost))


def draw_certificate(canvas: Canvas, certificate: Certificate, game: WholeGame | None, sheet: FRect) -> None:
    canvas.box(sheet, CREAM, 10, to=_PARCHMENT)
    canvas.box(sheet.inflate(-20, -20), None, 6, GOLD, 5)
    canvas.box(sheet.inflate(-38, -38), None, 3, ASIDE, 1)
    for corner in ("topleft", "topright", "bottomleft", "bottomright"):
        canvas.art("icons/star", getattr(sheet.inflate(-36, -36), corner), 34)
    x, y = sheet.midtop
    canvas.text(_("Certificate"), (x, y + 70), heading(54, INK), "centre", sheet.w - 120)
    canvas.text(_("The holder can play Caribbean Stud"), (x, y + 124), bold(23, ASIDE), "centre", sheet.w - 120)
    score = ngettext(
        "{count} of {asked} right, with the books closed",
        "{count} of {asked} right, with the books closed",
        certificate.right,
        asked=certificate.asked,
    )
    canvas.text(score, (x, y + 172), heading(28, APPROVING), "centre", sheet.w - 120)
    *parts, total = _costs(certificate, game)
    for line, (label, figure) in enumerate(parts):
        canvas.row(label, figure, centred((x, y + 228 + 34 * line), 580, 30), body(20, INK), bold(20, INK))
    canvas.box(centred((x, y + 285), 580, 1.5), ASIDE)
    canvas.row(*total, centred((x, y + 310), 580, 34), bold(24, INK), bold(26, INK))
    foot = sheet.bottom - 92
    draw_parrot(canvas, "happy", (x - 236, foot - 4), 112)
    canvas.text("Calypso", (x - 170, foot), heading(28, INK), room=190)
    canvas.text(_("Coach and examiner"), (x - 170, foot + 30), body(17, ASIDE), room=210)
    canvas.art("islands/seal", (x + 230, foot), 104)


class CertificateScene(Screen):
    back_label = later("‹ Map")

    def __init__(self, context: Context) -> None:
        super().__init__(context, later("Your best pass"))

    def situation(self) -> str:
        certificate, game = self.context.profile.course.certificate, self.context.figures.whole_game(COURSE_RULES)
        if certificate is None:
            return ""
        costs = " ".join(stated(label, figure) for label, figure in _costs(certificate, game.result))
        return f"{right_of(certificate.right, certificate.asked)}. {costs}"

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if certificate := self.context.profile.course.certificate:
            game = self.context.figures.whole_game(COURSE_RULES).result
            draw_certificate(canvas, certificate, game, centred((WIDTH / 2, HEIGHT / 2 + 20), 800, 510))
