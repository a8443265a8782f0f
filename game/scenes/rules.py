"""The rules screen: headline facts over a page that scrolls."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.art import cards
from game.engine.cards import faces
from game.engine.hands import evaluate, made_count
from game.engine.rules import Rules, home
from game.engine.words import sentence
from game.language import Words, _, later, stated
from game.learn.blocks import Block, Example, Page, Paragraph, TextTable
from game.learn.rulebook import casino_page, home_page
from game.platform.inputs import Key, Wheel
from game.scenes.card import CardScene
from game.scenes.context import Context
from game.scenes.screen import Screen, in_bar
from game.scenes.stake import ante_button
from game.strategy.whole_game import WholeGame, is_slow, why_not_countable
from game.ui import text
from game.ui.canvas import Canvas, Point
from game.ui.layout import split
from game.ui.theme import AQUA, GOLD, MUTED, SLATE, STEEL, body, bold, heading
from game.ui.widgets import Button, Flat, Look, Widget, choices, shortcut
from game.views import keys
from game.views.voyage_rules import voyage_page

_FACTS = FRect(40, 66, 1200, 86)
_PANEL = FRect(256, 166, 984, 540)
_VIEW = FRect(_PANEL.x + 32, _PANEL.y + 10, _PANEL.w - 84, _PANEL.h - 20)
_CARD = FRect(40, 654, 200, 52)
_PROSE = body(19)
_HEADING, _GRID_ROW, _EXAMPLE, _GAP, _INDENT = 62, 33, 96, 12, 30


class Tab(Enum):
    CASINO = auto()
    HOME = auto()
    VOYAGE = auto()


class Id(Enum):
    TAB = auto()
    SCROLLBAR = auto()


_TITLES = {Tab.CASINO: later("Casino game"), Tab.HOME: later("Home game"), Tab.VOYAGE: later("Voyage")}


@dataclass
class _Scrollbar(Widget):
    scene: "RulesScene | None" = None

    def draw(self, canvas: Canvas, look: Look) -> None:
        assert self.scene
        track, length = self.rect.inflate(-16, 0), max(40, self.rect.h * _VIEW.h / (self.scene.reach + _VIEW.h))
        thumb = FRect(track.x, track.y + (track.h - length) * self.scene.scroll / self.scene.reach, track.w, length)
        canvas.box(track, SLATE, 4)
        canvas.box(thumb, GOLD if look.hovered else MUTED, 4)

    def drag(self, at: Point) -> None:
        assert self.scene
        self.scene.scroll_to(self.scene.reach * (at[1] - self.rect.y - 30) / (self.rect.h - 60))


class RulesScene(Screen):
    def __init__(
        self,
        context: Context,
        tab: Tab = Tab.CASINO,
        rules: Rules | None = None,
        ante: int | None = None,
        limits: Sequence[Words] = (),
    ) -> None:
        """It opens on a tab, with the rules of the table that it was opened from, and any `limits` of its own."""
        super().__init__(context, later("Rules"))
        self._tab, self._limits = tab, [str(limit) for limit in limits]
        self._rules = {Tab.CASINO: context.profile.rules, Tab.HOME: home()} | ({tab: rules} if rules else {})
        self._ante = context.profile.ante_at(self._rules[Tab.CASINO]) if ante is None else ante
        self.scroll = self._goal = 0.0
        # The block that is being read aloud by itself.
        self._reading: int | None = None
        self.focus = Id.TAB, tab
        self._lay_out()

    def widgets(self) -> Iterator[Widget]:
        yield from choices(
            Id.TAB,
            in_bar(self.stage, 400, 480),
            {tab: str(title) for tab, title in _TITLES.items()},
            self._tab,
            self._open_tab,
        )
        current = self._section
        for number, (title, top) in enumerate(self._tops):
            rect = FRect(40, _PANEL.y + number * 48, 200, 42)
            jump = partial(self.scroll_to, top)
            yield Flat(title, rect, jump, intent=keys.NUMBERS[number], selected=number == current, size=18)
        if self._tab is Tab.CASINO:
            rules = self._rules[Tab.CASINO]
            why_not = why_not_countable(rules)
            yield Button(
                _("Strategy card"), _CARD, self._open_card, intent=keys.CARD, why_not=why_not, colour=GOLD, size=21
            )
            yield from ante_button(self.stage, rules, self._ante, self._use_ante)
        yield _Scrollbar(
            _("Scroll"),
            FRect(_PANEL.right - 32, _VIEW.y + 8, 24, _VIEW.h - 16),
            id=Id.SCROLLBAR,
            scene=self,
            focusable=False,
        )
        yield replace(shortcut(keys.RULES, self.leave), label=_("close the rules"))
        yield from super().widgets()

    @property
    def _section(self) -> int:
        at_end = self._goal >= self.reach
        return [number for number, (__, top) in enumerate(self._tops) if top <= self._goal + 60 or at_end][-1]

    def _read_on(self, step: int) -> None:
        tops = [top for top, *__ in self._blocks]
        here = tops.index(self._tops[self._section][1]) if self._reading is None else self._reading
        there = max(0, min(len(tops) - 1, here + step))
        self.scroll_to(tops[there])
        self._reading = there

    def key(self, key: Key) -> bool:
        if self.context.preferences.speech and key.name in ("up", "down"):
            self._read_on(1 if key.name == "down" else -1)
            return True
        page = _VIEW.h - 60
        steps = {"up": -60, "down": 60, "page up": -page, "page down": page, "home": -self.reach, "end": self.reach}
        if key.name in steps:
            self.scroll_to(self._goal + steps[key.name])
        return key.name in steps

    def wheel(self, wheel: Wheel) -> None:
        self.scroll_to(self._goal - 80 * wheel.scroll)

    def scroll_to(self, place: float) -> None:
        self._goal, self._reading = max(0, min(self.reach, place)), None
        self.timeline.tween(self, 0 if self.context.preferences.reduced_motion else 0.18, scroll=self._goal)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._counted is not self._game:
            self._lay_out_in_place()

    def _lay_out_in_place(self) -> None:
        """New figures change the length of the text above, and the reader stays in their section."""
        section = self._section
        within = self._goal - self._tops[section][1]
        self._lay_out()
        self.scroll_to(self._tops[section][1] + within)
        self.timeline.skip()

    @property
    def animating(self) -> bool:
        return super().animating or (self._counted is None and self._counts)

    @property
    def _counts(self) -> bool:
        """A slow count is left to a screen that shows its progress."""
        rules = self._rules.get(self._tab)
        return rules is not None and not (why_not_countable(rules) or is_slow(rules, self._ante))

    @property
    def _game(self) -> WholeGame | None:
        return self.context.figures.whole_game(self._rules[self._tab], self._ante).result if self._counts else None

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for rect, (label, value) in zip(split(_FACTS, 4, 16), self._page.facts, strict=True):
            canvas.panel(rect)
            canvas.text(label, (rect.centerx, rect.y + 22), bold(16, MUTED), "centre", rect.w - 20)
            canvas.text(value, (rect.centerx, rect.y + 56), heading(34), "centre", rect.w - 20)
        canvas.panel(_PANEL)
        canvas.paragraph(
            _("Scroll with the wheel, ↑ ↓ or PgUp PgDn."), FRect(44, 602, 192, 46), body(16, MUTED), "centre"
        )
        with canvas.clipped(_VIEW.inflate(16, 0)):
            for top, height, block in self._blocks:
                rect = FRect(_VIEW.x, _VIEW.y + top - round(self.scroll), _VIEW.w, height)
                if rect.colliderect(_VIEW):
                    self._draw_block(canvas, block, rect)

    def situation(self) -> str:
        if self._reading is not None:
            return _in_words(self._blocks[self._reading][2])
        section = self._section
        start, end = [*(top for __, top in self._tops), self.reach + _VIEW.h][section : section + 2]
        guide = _("Keys 1 to {last} read a section, and ↑ and ↓ a paragraph.", last=len(self._tops))
        opening = (guide, " ".join(stated(label, value) for label, value in self._page.facts)) if section == 0 else ()
        # The narrator says only new lines. The whole page is one line, so a single paragraph still counts as new.
        blocks = (_in_words(block).rstrip(".") for top, __, block in self._blocks if start <= top < end - _GAP)
        return "\n".join((*opening, ". ".join(blocks)))

    def _open_card(self) -> None:
        rules = self._rules[Tab.CASINO]
        if rules.jackpot and (meter := self.context.profile.meter_at(rules)):
            rules = replace(rules, jackpot=replace(rules.jackpot, meter=meter))
        self.stage.push(CardScene(self.context, rules, self._ante))

    def _use_ante(self, ante: int) -> None:
        self._ante = ante
        self._lay_out_in_place()

    def _open_tab(self, tab: Tab) -> None:
        self._tab = tab
        self._lay_out()
        self.scroll_to(0)
        self.timeline.skip()

    def _current_page(self) -> Page:
        if self._tab is Tab.VOYAGE:
            return voyage_page()
        rules, profile = self._rules[self._tab], self.context.profile
        if self._tab is Tab.HOME:
            return home_page(rules, profile.rules, self._counted)
        return casino_page(rules, self._counted, self._ante, profile.meter_at(rules), self._limits)

    def _lay_out(self) -> None:
        self._counted = self._game
        self._page = self._current_page()
        listings: list[Block] = [
            TextTable([(title, _("What it does")), *((key, sentence(use)) for key, use in rows)], (0.2, 0.8))
            for title, rows in ((_("Key"), keys.listing(self.stage.keymap)), (_("Gamepad"), keys.pad_listing()))
        ]
        self._blocks: list[tuple[float, float, Block | str]] = []
        self._tops: list[tuple[str, float]] = []
        top = 0.0
        sections: list[tuple[str, list[Block]]] = [*self._page.sections.items(), (_("Keys"), listings)]
        for title, blocks in sections:
            self._tops.append((title, top))
            for block in (title, *blocks):
                self._blocks.append((top, _height(block), block))
                top += _height(block) + (0 if isinstance(block, str | Example) else _GAP)
        self.reach, self._reading = top - _VIEW.h, None
        self.scroll, self._goal = min(self.scroll, self.reach), min(self._goal, self.reach)

    def _draw_block(self, canvas: Canvas, block: Block | str, rect: FRect) -> None:
        match block:
            case str():
                canvas.text(block, (rect.x, rect.y + 34), heading(28, AQUA), room=rect.w)
            case Paragraph():
                indent = _INDENT if block.marker else 0
                canvas.text(block.marker, (rect.x + 4, rect.y + text.line_height(_PROSE) / 2), bold(19, GOLD))
                canvas.paragraph(block.text, FRect(rect.x + indent, rect.y, rect.w - indent, rect.h), _PROSE)
            case TextTable():
                _draw_grid(canvas, block, rect)
            case Example():
                canvas.text(block.title, (rect.x + 360, rect.y + 30), heading(22), room=rect.w - 360)
                canvas.text(block.note, (rect.x + 360, rect.y + 58), body(18, MUTED), room=rect.w - 360)
                made = made_count(evaluate(block.cards))
                for place, at in enumerate(cards.row_of((rect.x + 164, rect.y + 43), 66)):
                    cards.draw_face(
                        canvas, block.cards[place], at, 60, self.context.preferences.four_colour, dim=place >= made
                    )


def rules_button(context: Context, x: float, tab: Tab = Tab.CASINO, rules: Rules | None = None) -> Widget:
    def open_rules() -> None:
        context.stage.push(RulesScene(context, tab, rules))

    return Flat(
        _("Rules"), in_bar(context.stage, x, 100), open_rules, intent=keys.RULES, filled=False, size=18, anytime=True
    )


def _in_words(block: Block | str) -> str:
    match block:
        case str():
            return block
        case Paragraph():
            return f"{block.marker} {block.text}" if block.marker[:1].isdigit() else block.text
        case TextTable():
            return " ".join(f"{'; '.join(filter(None, row))}." for row in block.rows)
        case Example():
            return f"{stated(block.title, faces(block.cards))} {block.note}"


def _height(block: Block | str) -> float:
    match block:
        case str():
            return _HEADING
        case Paragraph():
            return text.height(block.text, _PROSE, _VIEW.w - (_INDENT if block.marker else 0))
        case TextTable():
            return len(block.rows) * _GRID_ROW + 4
        case Example():
            return _EXAMPLE


def _draw_grid(canvas: Canvas, grid: TextTable, rect: FRect) -> None:
    for number, row in enumerate(grid.rows):
        line = FRect(rect.x, rect.y + number * _GRID_ROW, rect.w, _GRID_ROW)
        if not line.colliderect(_VIEW):
            continue
        if number % 2 == 0:
            canvas.box(line, SLATE if number else STEEL, 6)
        x = line.x + 14
        for cell, share in zip(row, grid.shares, strict=True):
            canvas.text(cell, (x, line.centery), body(18) if number else bold(18), room=line.w * share - 20)
            x += line.w * share
