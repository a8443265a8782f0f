"""Render every screen and state to PNG, at any size: python -m tools.screenshots --size 1920x1080 [TOUR ...]"""

import argparse
from pathlib import Path

from game.language import ENGLISH, codes
from tools.pseudo import PSEUDO
from tools.tour import tours, visit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=f"any of {', '.join(tours())}; all by default")
    parser.add_argument("--size", action="append", metavar="1280x720", help="repeat it for several sizes")
    parser.add_argument("--out", type=Path, default=Path("shots"))
    parser.add_argument("--language", choices=(*codes(), PSEUDO), default=ENGLISH)
    arguments = parser.parse_args()
    if unknown := set(arguments.tours) - set(tours()):
        parser.error(f"there is no tour called {unknown.pop()}")
    for size in arguments.size or ["1280x720"]:
        folder = arguments.out / size
        folder.mkdir(parents=True, exist_ok=True)
        width, height = map(int, size.split("x"))
        for tour in arguments.tours or tours():
            for name, game in visit(tour, (width, height), language=arguments.language):
                game.save(folder / f"{name}.png")
        print(f"{len(list(folder.glob('*.png')))} pictures in {folder}")


if __name__ == "__main__":
    main()
