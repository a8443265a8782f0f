"""The fixed list of files that a phone may fetch. No path is ever made from a request."""

import gzip
import html
from pathlib import Path
from string import Template
from typing import NamedTuple

from game.engine.cards import DECK, JACK, SUIT_LETTERS, Suit
from game.language import later, speaking, tag
from game.ui import assets

_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
# `index.html` names each as $NAME.
PAGE_WORDS = {
    "GAME": later("Caribbean Stud"),
    "OFFLINE": later("Looking for the table…"),
    "OFFLINE_WHY": later("Check the Wi-Fi. If the host has left, the game is over."),
    "PEEK": later("Hold or tap to see your cards"),
    "YOUR_CARDS": later("Your cards"),
    "CHIPS_TO_BET": later("Chips to bet"),
    "NO_SCRIPT": later("This page needs JavaScript."),
}
_COURTS = ("jack", "queen", "king")
_ASSETS = {
    **{f"/{name}.css": f"phone/{name}.css" for name in ("page", "table", "cards")},
    **{f"/{name}.js": f"phone/{name}.js" for name in ("page", "cards", "connection")},
    **{f"/suits/{SUIT_LETTERS[suit]}.svg": f"suits/{suit.name.lower()}.svg" for suit in Suit},
    **{
        f"/cards/{card}.svg": f"cards/{_COURTS[card.rank - JACK]}-{card.suit.name.lower()}.svg"
        for card in DECK
        if 0 <= card.rank - JACK < len(_COURTS)
    },
    **{
        f"/{name}.svg": f"{name}.svg"
        for name in (
            *("cards/back-gold", "cards/ace-wreath", "icons/app", "icons/coin", "icons/eye", "icons/undo"),
            *("coach/happy", "coach/cheer", "coach/think", "scenery/far-island", "scenery/palm-frond"),
            "scenery/sailboat",
        )
    },
}


class File(NamedTuple):
    kind: str
    gzipped: bytes


class Files:
    def __init__(self) -> None:
        paths = {url: assets.folder() / name for url, name in _ASSETS.items()}
        paths["/heading.ttf"] = assets.font_path("heading")
        self.listed = {url: File(_KINDS[path.suffix], gzip.compress(_read(path), 6)) for url, path in paths.items()}
        self._page = Template(_read(assets.folder() / "phone/index.html").decode())

    def page(self, language: str) -> File:
        with speaking(language):
            labels = {name: html.escape(str(words)) for name, words in PAGE_WORDS.items()}
            return File(_KINDS[".html"], gzip.compress(self._page.substitute(labels, language=tag()).encode()))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        raise assets.AssetError(path.name) from None
