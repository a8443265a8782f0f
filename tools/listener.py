"""A voice that writes down what it is given, and `python -m tools.listener [TOUR...]`, which prints it for a tour."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from tools.tour import tours, visit


class Listener:
    failed = False

    def __init__(self) -> None:
        self.said: list[str] = []
        self.hushes = 0

    def say(self, words: str) -> None:
        self.said.append(words)

    def hush(self) -> None:
        self.hushes += 1

    def close(self) -> None:
        pass

    def heard(self) -> str:
        """What has been said since this was last asked, an utterance to a line."""
        said, self.said = self.said, []
        return "\n".join(said)


@contextmanager
def listening() -> Iterator[Listener]:
    """Meanwhile, any game that speaks does so to the listener, and never to the system."""
    listener = Listener()
    with patch("game.ui.narrator.Voice", lambda: listener):
        yield listener


def main() -> None:
    with listening() as listener:
        for tour in sys.argv[1:] or tours():
            for stop, _ in visit(tour, (640, 360), "--speech", "--speed", "instant"):
                print(f"{listener.heard()}\n--- {stop}")


if __name__ == "__main__":
    main()
