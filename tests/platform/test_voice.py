"""The real speech library, in a process of its own, and a speech-dispatcher that the test starts for itself."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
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
# It says each line of its input, and an empty line hushes it.
SPEAKER = """
import sys
from game.platform.speech import SystemVoice

voice = SystemVoice()
for line in sys.stdin:
    voice.say(line.strip()) if line.strip() else voice.hush()
voice.close()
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


def play(folder, script=PLAYER):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, env=alone_in(folder), text=True, **pipes)


def until(condition):
    for _ in range(1500):
        if condition():
            return True
        time.sleep(0.02)
    return False


@contextmanager
def server(folder, then="true", note="$DATA"):
    """Its synthesiser writes to a file, which therefore holds what was really spoken, and not only queued."""
    (log := folder / "spoken").touch()
    (folder / "scribe.conf").write_text(
        f"GenericExecuteSynth \"printf %s \\'{note}\\' >> {log}; {then}\"\n"
        'AddVoice "en" "MALE1" "scribe"\nAddVoice "fr" "MALE1" "greffier"\nDefaultVoice "scribe"\n'
    )
    (folder / "speechd.conf").write_text(
        f'AudioOutputMethod "libao"\nAddModule "scribe" "sd_generic" "{folder}/scribe.conf"\nDefaultModule scribe\n'
    )
    (folder / ".libao").write_text("default_driver=null\n")
    (folder / "socket").unlink(missing_ok=True)
    flags = ["-s", "-t", "60", "-C", folder, "-L", folder, "-P", folder / "pid", "-c", "unix_socket"]
    with subprocess.Popen(["speech-dispatcher", *flags, "-S", folder / "socket"], env=alone_in(folder)) as process:
        try:
            assert until((folder / "socket").exists)
            yield log
        finally:
            process.terminate()


def tell(speaker, *lines):
    print(*lines, sep="\n", file=speaker.stdin, flush=True)


def test_a_hush_empties_speech_dispatchers_queue(folder):
    with play(folder, SPEAKER) as speaker, server(folder, then="sleep 50") as log:
        tell(speaker, "one", "two", "three")
        assert until(log.read_text)
        tell(speaker, "", "four")
        until(lambda: log.read_text().strip() != "one")
        assert log.read_text().replace(" ", "") == "onefour"
        speaker.communicate(timeout=30)


def test_speech_outlives_a_restart_of_speech_dispatcher(folder):
    with play(folder, SPEAKER) as speaker:
        for words in ("one", "two"):
            with server(folder) as log:
                tell(speaker, words)
                assert until(lambda words=words: words in log.read_text())
        assert (speaker.communicate(timeout=30)[1], speaker.returncode) == ("", 0)


def test_speech_dispatcher_takes_a_voice_of_the_games_language(folder):
    in_french = "from game.language import use; use('fr')" + SPEAKER
    with server(folder, note="$VOICE: $DATA") as log, play(folder, in_french) as speaker:
        tell(speaker, "bonjour")
        assert until(log.read_text)
        speaker.communicate(timeout=30)
    assert log.read_text().strip() == "greffier: bonjour"


def test_a_hand_is_spoken_by_speech_dispatcher(folder):
    with server(folder) as log, play(folder) as game:
        until(lambda: "Balance 10,050" in log.read_text(errors="replace") or game.poll() is not None)
        shown, errors = game.communicate(timeout=30)
    said = log.read_text(errors="replace")
    assert (game.returncode, errors) == (0, "") and "no voice" not in shown
    assert 0 < said.index("The dealer has King of diamonds") < said.index("You win 50")


def test_with_no_server_the_screen_says_so(folder):
    with play(folder) as game:
        until(lambda: game.poll() is not None)
        shown, errors = game.communicate(timeout=30)
    assert (game.returncode, errors) == (0, "") and "no voice answers" in shown and "10,050" in shown
