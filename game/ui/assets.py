"""Where the artwork, sounds and fonts are."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from game.ui.theme import Face

_FONTS: dict[Face, tuple[str, str]] = {
    "heading": ("fontpkg_lilita_one", "LilitaOne-Regular.ttf"),
    "heavy": ("font_source_sans_pro", "SourceSansPro-Black.ttf"),
    "regular": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "semibold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
}


class AssetError(Exception):
    def __init__(self, name: str) -> None:
        super().__init__(f"{name} is missing or damaged. Install the game again to mend it.")


@cache
def folder() -> Path:
    """Inside the package once installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "assets" if (package / "assets").is_dir() else package.parent / "assets"


def font_path(face: Face) -> Path:
    package, name = _FONTS[face]
    spec = find_spec(package)
    path = Path(spec.origin).parent / "files" / name if spec and spec.origin else None
    if path is None or not path.is_file():
        raise AssetError(f"The font {name}")
    return path
