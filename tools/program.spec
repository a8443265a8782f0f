# What PyInstaller puts in the program. `python -m tools.build` runs this, and gives it the program's name.

import sys
from importlib.metadata import distribution
from pathlib import Path
from typing import get_args

from PyInstaller.utils.hooks import collect_submodules

from game import __version__
from game.strategy.swap_store import STORED
from game.ui.assets import font_path
from game.ui.theme import Face
from tools.build import ROOT, is_left_to_the_system
from tools.notices import notices
from tools.program import NOTICES

name, work = sys.argv[1], Path(workpath).parent
fonts = {font_path(face) for face in get_args(Face)}
# The game finds these by name at run time, so PyInstaller cannot see that they are used.
hidden = [*collect_submodules("game"), *(font.parents[1].name for font in fonts)]
datas = [(ROOT / "assets", "game/assets"), *((font, f"{font.parents[1].name}/files") for font in fonts)]
datas.append((STORED, "game/strategy"))
# Optional imports of the libraries, which would come along only because they are installed.
unused = ["PIL", "scipy", "setuptools", "pkg_resources", "tkinter", "pytest", "hypothesis", "mypy", "yaml"]
unused += ["readline", "curses", "babel", "sqlite3"]
binaries = []
if sys.platform == "linux":
    unused.append("prism")
else:
    # prismatoid puts this folder on its own path as it loads, and what is in it needs cffi.
    native = Path(distribution("prismatoid").locate_file("prism/_native"))
    binaries = [
        (file, "prism/_native") for file in native.iterdir() if file.suffix in (".so", ".dylib", ".pyd", ".dll")
    ]
    hidden.append("_cffi_backend")

found = Analysis(
    [ROOT / "tools/program.py"], pathex=[ROOT], binaries=binaries, datas=datas, hiddenimports=hidden, excludes=unused
)
# Each entry is a name in the program, the path that it comes from, and its kind.
binaries = [entry for entry in found.binaries if not is_left_to_the_system(entry[0])]
# The game never opens pygame's default font.
datas = [entry for entry in found.datas if not entry[0].endswith("freesansbold.ttf")]
text = notices(
    [Path(entry[1]) for entry in (*found.pure, *found.scripts, *datas)], [Path(entry[1]) for entry in binaries]
)
(work / NOTICES).write_text(text, encoding="utf-8")
datas.append((NOTICES, str(work / NOTICES), "DATA"))

code, icon = (PYZ(found.pure), found.scripts), str(work / "icon.png")
if sys.platform == "darwin":
    program = EXE(*code, name=name, console=False, exclude_binaries=True)
    plist = {"NSAppleEventsUsageDescription": "Caribbean Stud speaks through VoiceOver when speech is on."}
    BUNDLE(
        COLLECT(program, binaries, datas, name=name),
        name=f"{name}.app",
        icon=icon,
        version=__version__,
        info_plist=plist,
    )
else:
    # A Linux program has no icon of its own, only its window's.
    EXE(*code, binaries, datas, name=name, console=False, icon=icon if sys.platform == "win32" else None)
