"""Holds the arrows of docs/architecture.md."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

GAME = Path(__file__).parent.parent / "game"
VALUES = tuple(
    f"game.engine.{name}"
    for name in (
        "action",
        "bankroll",
        "cards",
        "hands",
        "parse_visit",
        "rules",
        "settlement",
        "spot",
        "validity",
        "words",
    )
)
RULES = ("game.engine", "game.strategy", "game.learn", "game.voyage", "game.profile")
DRAWING = ("game.ui", "game.art", "pygame")
MAY_IMPORT = {
    "language": ("regex",),
    "engine": (),
    "strategy": ("numpy", *VALUES),
    "learn": RULES[:2],
    "voyage": (*RULES[:2], "numpy"),
    "profile": (*RULES, "platformdirs", "filelock", "cattrs"),
    "phones": (*RULES[:2], "game.profile.party", "game.ui.assets", "websockets", "ifaddr"),
    # pygame and the app are loaded only for a window or a picture, which tests/test_cli.py holds.
    "cli": (
        *RULES,
        "game.__version__",
        "game.app",
        "game.phones.addresses",
        "game.platform.window",
        "game.ui.assets",
        "game.views.strategy_card",
        "pygame",
    ),
    "platform": (
        "pygame",
        "prism",
    ),
    "ui": ("game.platform", "game.profile.preferences", "pygame", "cachetools", "bidi", "fontTools"),
    "art": (*DRAWING, "game.engine.cards", "game.engine.bankroll", "segno"),
    "views": (*DRAWING, *RULES),
    "scenes": (*DRAWING, *RULES, "game.views", "game.platform", "game.phones", "cachetools"),
}
MODULES = {
    ".".join(path.relative_to(GAME.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in GAME.rglob("*.py")
}


def imports(path):
    """Imports inside functions and for type checking count too."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in MODULES or node.module == "game" else node.module


def test_every_package_has_its_arrows():
    assert {path.parent.name for path in GAME.glob("*/__init__.py")} == set(MAY_IMPORT)


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_point_one_way(package):
    used = {name for path in (GAME / package).rglob("*.py") for name in imports(path)}
    outside = {name for name in used if name.split(".")[0] not in sys.stdlib_module_names}
    allowed = (f"game.{package}", "game.language", *MAY_IMPORT[package])
    assert outside and {name for name in outside if not name.startswith(allowed)} == set()


def test_there_is_no_import_circle():
    graph = {name: {used for used in imports(path) if used in MODULES} for name, path in MODULES.items()}
    assert set(TopologicalSorter(graph).static_order()) == set(MODULES)


def test_only_the_phones_server_can_send_anything():
    networking = {"socket", "asyncio", "websockets", "http", "urllib", "ssl", "subprocess", "webbrowser"}
    users = {name for name, path in MODULES.items() if networking & {used.split(".")[0] for used in imports(path)}}
    assert users == {"game.phones.server"}


def test_the_title_is_reached_without_numpy_which_is_slow_to_import():
    code = "import sys, game.app, game.cli.play, game.profile.writer; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False, capture_output=True).returncode == 0
