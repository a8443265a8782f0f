"""Make the README's animation and pictures: python -m tools.readme_pictures"""

from pathlib import Path

import pygame
from PIL import Image

from tools.driver import Driver
from tools.hands import ROYAL, TWO_PAIR, deals
from tools.tour import visit

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
_STILLS = {
    "finale-decide": "voyage",
    "voyage-fork": "fork",
    "lobby-tables": "lobby",
    "trip-plan": "plan",
    "trip-outcome": "rehearsal",
    "course-map": "course",
    "practice-right": "coach",
    "explorer-chart-0": "chart",
    "home-settled": "home",
    "table-review": "review",
}
# These keep the animation under 2 MB.
_STEP, _SHOWN_AT, _QUALITY = 0.07, (768, 432), 58


def _picture(game: Driver) -> Image.Image:
    window = game.app.window.get_surface()
    return Image.frombytes("RGB", window.size, pygame.image.tobytes(window, "RGB"))


def animation() -> None:
    game, frames = Driver("--start", "table", *deals(TWO_PAIR, ROYAL), size=(960, 540)), []
    game.settle()
    for key, seconds in (("3", 0.5), ("space", 2), ("r", 3.6), ("space", 2.2), ("r", 5.2)):
        game.press(key)
        for _ in range(round(seconds / _STEP)):
            game.step(dt=_STEP)
            frames.append(_picture(game).resize(_SHOWN_AT, Image.Resampling.LANCZOS))
    game.close()
    frames[0].save(
        FOLDER / "table.webp",
        save_all=True,
        append_images=frames[1:],
        duration=round(_STEP * 1000),
        quality=_QUALITY,
        method=4,
        kmin=14,
        kmax=25,
    )


def stills() -> None:
    for wanted, name in _STILLS.items():
        for stop, game in visit(wanted.partition("-")[0], (1280, 720)):
            if stop == wanted:
                while game.stage.news.showing:
                    game.wait(1)
                _picture(game).save(FOLDER / f"{name}.webp", quality=82)
                break


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    animation()
    stills()
