"""Prints what the game says on the tours that are named, or on all: `python -m tools.transcript table course`."""

import sys

from tools.tour import tours, visit


def main() -> None:
    for tour in sys.argv[1:] or tours():
        for stop, game in visit(tour, (640, 360), "--speech", "--speed", "instant"):
            print(f"{game.ear.heard()}\n--- {stop}")


if __name__ == "__main__":
    main()
