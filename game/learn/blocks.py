"""What a rules page is made of."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.engine.cards import Cards


@dataclass(frozen=True)
class Paragraph:
    text: str
    marker: str = ""


@dataclass(frozen=True)
class TextTable:
    """The first row is the header."""

    rows: Sequence[Sequence[str]]
    shares: Sequence[float]


@dataclass(frozen=True)
class Example:
    title: str
    note: str
    cards: Cards


Block = Paragraph | TextTable | Example


@dataclass(frozen=True)
class Page:
    # Four headline facts, each as (what it is, its value).
    facts: Sequence[tuple[str, str]]
    sections: dict[str, list[Block]]


def numbered(*steps: str) -> list[Block]:
    return [Paragraph(step, f"{number}.") for number, step in enumerate(steps, 1)]
