"""List the text of a tour that missed gettext, or has no width limit: python -m tools.pseudo [TOUR ...]"""

import argparse
import re
from collections.abc import Iterator
from gettext import NullTranslations

from game.language.catalogues import LOADED
from tools.driver import Driver
from tools.tour import tours, visit

PSEUDO = "pseudo"
_ACCENTS = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_WORD = re.compile(r"[^\W\d_]{2,}")


def accented(text: str) -> str:
    return re.sub(r"(\{[^}]*\})|[^{]+", lambda part: part[1] or part[0].translate(_ACCENTS), text)


class Pseudo(NullTranslations):
    """English with an accent on every vowel, so that a plain vowel gives away a word that missed gettext."""

    def gettext(self, message: str) -> str:
        return accented(message)

    def pgettext(self, context: str, message: str) -> str:
        return accented(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return accented(msgid1 if n == 1 else msgid2)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        return self.ngettext(msgid1, msgid2, n)


LOADED[PSEUDO] = Pseudo()


def is_missed(text: str) -> bool:
    return any(word != accented(word) for word in _WORD.findall(text))


def findings(game: Driver) -> Iterator[str]:
    for line in game.frame.lines:
        if is_missed(line.text):
            yield f"shown: {line.text}"
        if line.room is None and _WORD.search(line.text):
            yield f"no width limit: {line.text}"
    said = [*game.ear.heard().splitlines(), *re.split(r"\n|; ", game.description)]
    for widget in game.stage.top.controls():
        said += [widget.tip or "", widget.about or "", widget.why_not or ""]
    yield from (f"spoken: {words}" for words in said if is_missed(words))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=f"any of {', '.join(tours())}; all by default")
    arguments, seen = parser.parse_args(), set()
    if unknown := set(arguments.tours) - set(tours()):
        parser.error(f"there is no tour called {unknown.pop()}")
    for tour in arguments.tours or tours():
        for stop, game in visit(tour, (640, 360), "--speed", "instant", "--speech", language=PSEUDO):
            for finding in findings(game):
                if finding not in seen:
                    seen.add(finding)
                    print(f"{stop}: {finding}")


if __name__ == "__main__":
    main()
