"""The real speech library, in a process of its own, and a speech-dispatcher that the test starts for itself."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("speech-dispatcher") or os.environ.get("CI")),
    reason="needs speech-dispatcher",
)
# It plays until its input is closed, or it has no voice.
PLAYER = """
import select, sys
from tools.driver import Driver

deal = "Qh Qs Jd Jc 4s / Kd Kc 9h 7s 2d"
game = Driver("--start", "table", "--speed", "instant", "--deal", deal, size=(640, 360), aloud=True)
assert "prism" not in sys.modules
game.press("f2", "space", "r")
while not (game.stage.notices or select.select([sys.stdin], [], [], 0.02)[0]):
    game.step(dt=0.02)
game.step()
print(game.text)
game.close()
"""


@pytest.fixture
def folder():
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


def alone_in(folder):
    """An environment from which neither the desktop's screen reader nor its speech server can be reached or started."""
    homes = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(folder))
    return homes | {
        "PATH": os.environ["PATH"],
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",
        "SPEECHD_ADDRESS": f"unix_socket:{folder}/socket",
        "SPEECHD_CMD": shutil.which("false"),
    }


def play(folder):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", PLAYER], cwd=ROOT, env=alone_in(folder), text=True, **pipes)


def until(condition):
    for _ in range(1500):
        if condition():
            return True
        time.sleep(0.02)
    return False


def test_a_hand_is_spoken_by_speech_dispatcher(folder):
    """Its synthesiser writes to a file, which therefore holds what was really spoken, and not only queued."""
    (log := folder / "spoken").touch()
    (folder / "scribe.conf").write_text(
        f"GenericExecuteSynth \"printf %s \\'$DATA\\' >> {log}\"\n"
        'AddVoice "en" "MALE1" "scribe"\nDefaultVoice "scribe"\n'
    )
    (folder / "speechd.conf").write_text(
        f'AudioOutputMethod "libao"\nAddModule "scribe" "sd_generic" "{folder}/scribe.conf"\nDefaultModule scribe\n'
    )
    (folder / ".libao").write_text("default_driver=null\n")
    flags = ["-s", "-t", "60", "-C", folder, "-L", folder, "-P", folder / "pid", "-c", "unix_socket"]
    with subprocess.Popen(["speech-dispatcher", *flags, "-S", folder / "socket"], env=alone_in(folder)) as server:
        try:
            assert until((folder / "socket").exists)
            with play(folder) as game:
                until(lambda: "Balance 10,050" in log.read_text(errors="replace") or game.poll() is not None)
                shown, errors = game.communicate(timeout=30)
        finally:
            server.terminate()
    said = log.read_text(errors="replace")
    assert (game.returncode, errors) == (0, "") and "no voice" not in shown
    assert 0 < said.index("The dealer has King of diamonds") < said.index("You win 50")


def test_with_no_server_the_screen_says_so(folder):
    with play(folder) as game:
        until(lambda: game.poll() is not None)
        shown, errors = game.communicate(timeout=30)
    assert (game.returncode, errors) == (0, "") and "no voice answers" in shown and "10,050" in shown
