"""Builds the game as one download for this system, which runs without Python, and makes it play a hand."""

import argparse
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame

from game.cli.output import PROGRAM
from tools.program import NOTICES, SELF_CHECK

ROOT = Path(__file__).resolve().parent.parent
LARGEST = 60_000_000
DEAL = "Qh Qs Jd Jc 4s / Kd Kc 9h 7s 2d"
# Two pair beats the dealer's kings: the Ante of 10 pays 1 to 1, and the Raise of 20 pays 2 to 1.
EXPECTED = {"decision": "raise", "outcome": "win", "net": 50, "balance": 10_050}
# Every Linux desktop has these, and its graphics drivers fail with a copy older than their own.
_SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


class BuildError(Exception):
    pass


def build(out: Path, work: Path) -> tuple[Path, Path]:
    """The download, and the program to run. They differ on macOS, where a program is a folder and is zipped."""
    name = f"{PROGRAM}-{_SYSTEM}-{platform.machine().lower()}"
    if _SYSTEM == "macos":
        _freeze("Caribbean Stud", work / "dist", work)
        app, download = work / "dist/Caribbean Stud.app", out / f"{name}.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, download], check=True)
        return download, app / "Contents/MacOS/Caribbean Stud"
    _freeze(name, out, work)
    program = out / (f"{name}.exe" if _SYSTEM == "windows" else name)
    return program, program


def _freeze(name: str, out: Path, work: Path) -> None:
    # PyInstaller turns it into the system's own icon format.
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets/icons/app.svg", (1024, 1024)), work / "icon.png")
    words = ["--noconfirm", "--log-level=WARN", f"--distpath={out}", f"--workpath={work}", "tools/program.spec"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *words, "--", name], cwd=ROOT, check=True)


def is_left_to_the_system(library: str) -> bool:
    return Path(library).name.startswith(_SYSTEM_LIBRARIES)


def check_size(download: Path) -> int:
    if (size := download.stat().st_size) >= LARGEST:
        raise BuildError(f"{download.name} is {size / 1e6:.1f} MB, and must be under {LARGEST / 1e6:.0f} MB.")
    return size


def check_play(command: list[str | Path], folder: Path) -> None:
    """In an empty folder, and with no Python on the path."""
    history = folder / "history.jsonl"
    bare = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")} | {"PATH": ""}
    words = [*command, SELF_CHECK, "--deal", DEAL, "--history", history]
    done = subprocess.run(words, cwd=folder, env=bare, input=b"", capture_output=True, timeout=300)
    if done.returncode:
        raise BuildError(f"The program ended with status {done.returncode}.\n{done.stderr.decode(errors='replace')}")
    lines = history.read_text(encoding="utf-8").splitlines() if history.exists() else []
    played = [{field: json.loads(line).get(field) for field in EXPECTED} for line in lines]
    if played != [EXPECTED]:
        raise BuildError(f"The program's history should be {[EXPECTED]}, and is {played}.")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.build", description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder for the download (dist)")
    out = parser.parse_args().out.resolve()
    with tempfile.TemporaryDirectory() as work, tempfile.TemporaryDirectory() as empty:
        try:
            out.mkdir(parents=True, exist_ok=True)
            download, program = build(out, Path(work))
            shutil.copy(Path(work) / NOTICES, out / f"{download.stem}-{NOTICES}")
            size = check_size(download)
            check_play([program], Path(empty))
        except (BuildError, OSError, subprocess.TimeoutExpired) as error:
            sys.exit(f"The build failed: {error}")
        except subprocess.CalledProcessError:
            sys.exit('The build failed, for the reason above. It needs the build extra: pip install ".[build]"')
    print(f"{download}: {size / 1e6:.1f} MB. It played a hand correctly.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
