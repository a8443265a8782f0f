"""The built program's `--self-check`: it loads all that it might need later, and plays a hand unseen."""

import pkgutil
import sys
from importlib import import_module
from typing import get_args

import game
from game.art.qr_code import draw_qr_code
from game.language import ENGLISH
from game.phones.files import Files
from game.ui.assets import font_path
from game.ui.canvas import Canvas
from game.ui.theme import Face
from tools.driver import Driver


def check(flags: list[str]) -> int:
    """`flags` are the game's own, such as --deal and --history. Whatever is missing raises."""
    for module in pkgutil.walk_packages(game.__path__, "game."):
        if module.name != "game.__main__":
            import_module(module.name)
    if sys.platform != "linux":
        import_module("prism")
    for face in get_args(Face):
        font_path(face)
    player = Driver("--start", "table", "--speed", "instant", *flags)
    try:
        # The phones' page and its QR code, with no socket opened.
        Files().page(ENGLISH)
        draw_qr_code(Canvas(player.stage.viewport), "self-check", (0, 0), 100)
        import_module("ifaddr")
        for key in ("space", "r"):
            player.press(key)
            player.settle()
    finally:
        player.close()
    return 0
