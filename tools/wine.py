"""Runs the tests, the build or the game with a Windows Python under Wine. It needs Linux, Wine and micromamba."""

import argparse
import filecmp
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from subprocess import PIPE, STDOUT

from platformdirs import user_cache_path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = "3.11"
MODULES = {"test": "pytest", "build": "tools.build", "play": "game"}
# pip reads a requirement's markers for the system it runs on, so it would leave these out.
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes", "prismatoid>=0.18.3,<0.19")
# Published only as source, which pip will not install for another system.
WITHOUT_WHEEL = "font-source-sans-pro"


def requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    named = (*project["dependencies"], *extras["dev"], *extras["test"], *extras["build"], *WINDOWS_ONLY)
    return sorted({one for one in named if ";" not in one and not one.startswith((project["name"], "ruff", "mypy"))})


def environment(cache: Path) -> dict[str, str]:
    python = "Z:" + str(cache / "python").replace("/", "\\")
    return os.environ | {
        "WINEPREFIX": str(cache / "prefix"),
        "WINEDEBUG": "-all",
        # No .NET, browser, menu entries or crash box, and Microsoft's C library: NumPy aborts on Wine's.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
        "WINEPATH": f"{python};{python}\\Library\\bin",
    }


def set_up(cache: Path) -> None:
    """Each step is taken once, and the packages again when pyproject.toml names others."""
    python, wheels, installed = cache / "python", cache / "wheels", cache / "installed.txt"
    cache.mkdir(parents=True, exist_ok=True)
    if not (python / "python.exe").exists():
        source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
        _run("micromamba", "create", "--yes", "--quiet", "--prefix", python, *source, f"python={PYTHON}")
    wanted = requirements()
    if not installed.exists() or installed.read_text().splitlines() != wanted:
        pip = (sys.executable, "-m", "pip", "--quiet")
        _run(*pip, "wheel", "--no-deps", "--wheel-dir", wheels, WITHOUT_WHEEL)
        system = ("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:", "--no-compile")
        target = ("--upgrade", "--target", python / "Lib/site-packages", "--find-links", wheels)
        _run(*pip, "install", *system, *target, *wanted)
        installed.write_text("\n".join(wanted))
    if not (cache / "prefix/system.reg").exists():
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=environment(cache), check=True)
    # A built program looks for the C library where Windows keeps it.
    library = cache / "prefix/drive_c/windows/system32/ucrtbase.dll"
    if not filecmp.cmp(python / library.name, library):
        library.unlink()
        shutil.copy2(python / library.name, library)


def _run(*words: str | Path) -> None:
    subprocess.run(words, check=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.wine", description=__doc__)
    usual = user_cache_path("caribbean-stud-wine")
    parser.add_argument("--cache", type=Path, default=usual, help=f"where Python and Wine's files go ({usual})")
    parser.add_argument("job", choices=MODULES)
    parser.add_argument("words", nargs=argparse.REMAINDER, help="passed on to pytest, the build or the game")
    arguments = parser.parse_args()
    cache = arguments.cache.resolve()
    if missing := [tool for tool in ("wine", "micromamba") if not shutil.which(tool)]:
        sys.exit(f"Install {' and '.join(missing)} first.")
    try:
        set_up(cache)
    except subprocess.CalledProcessError as error:
        sys.exit(f"The set-up stopped: {Path(error.cmd[0]).name} ended with status {error.returncode}.")
    command = ["wine", cache / "python/python.exe", "-m", MODULES[arguments.job], *arguments.words]
    # Windows Python cannot start on a Linux file as its stream, so all three are pipes.
    with subprocess.Popen(
        command, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=STDOUT, cwd=ROOT, env=environment(cache)
    ) as process:
        assert process.stdin and process.stdout
        process.stdin.close()
        while output := process.stdout.read(4096):
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return process.returncode


if __name__ == "__main__":
    sys.exit(main())
