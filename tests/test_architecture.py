"""Holds the arrows of docs/architecture.md."""

import ast
import sys
from pathlib import Path

import pytest

GAME = Path(__file__).parent.parent / "game"
VALUES = tuple(f"game.engine.{name}" for name in ("cards", "hands", "rules", "settlement", "spot", "words"))
MAY_IMPORT = {
    "engine": ("game.engine",),
    "strategy": ("game.strategy", "numpy", *VALUES),
    "learn": ("game.learn", "game.strategy", "game.engine"),
    "ui": ("game.ui", "game.platform", "game.profile.preferences", "pygame"),
    "art": ("game.art", "game.ui", "pygame", "game.engine.cards", "game.engine.bankroll"),
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_point_one_way(package):
    used = {name for path in (GAME / package).rglob("*.py") for name in imports(path)}
    outside = {name for name in used if name.split(".")[0] not in sys.stdlib_module_names}
    assert outside and {name for name in outside if not name.startswith(MAY_IMPORT[package])} == set()


def test_nothing_can_send_anything():
    used = {name.split(".")[0] for path in GAME.rglob("*.py") for name in imports(path)}
    assert used.isdisjoint({"socket", "http", "urllib", "ssl", "subprocess", "webbrowser"})
