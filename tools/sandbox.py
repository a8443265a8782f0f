"""Keeps tests and tools, and every process they start, away from the real user's profile."""

import os
from pathlib import Path

# What platformdirs reads on Linux and macOS, and on Windows.
VARIABLES = ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")


def use_data_folder(folder: Path) -> None:
    os.environ.update(dict.fromkeys(VARIABLES, str(folder.absolute())))
