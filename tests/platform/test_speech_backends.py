"""`SystemVoice` over stand-ins for prismatoid's back ends. Each has the habits of that back end's source."""

import sys
import time
from types import SimpleNamespace

import pytest

from game.platform import speech_backends
from game.platform.speech import SystemVoice


class Nvda:
    """It queues, and its `stop` empties the queue. JAWS and Orca do the same."""

    features = SimpleNamespace(supports_is_speaking=False, supports_stop=True)

    def __init__(self):
        self.queue, self.heard, self.running = [], [], True

    def output(self, words, interrupt=False):
        if not self.running:
            raise RuntimeError("Backend not available")
        if interrupt:
            self.queue.clear()
        self.queue.append(words)

    def stop(self):
        self.queue.clear()

    def finish_phrase(self):
        until(lambda: self.queue)
        self.heard.append(self.queue.pop(0))


class Sapi(Nvda):
    features = SimpleNamespace(supports_is_speaking=True, supports_stop=True)

    @property
    def speaking(self):
        return bool(self.queue)


class OneCore(Sapi):
    """A phrase replaces the one that is playing."""

    def output(self, words, interrupt=False):
        super().output(words, interrupt=True)


class VoiceOver(Nvda):
    """It gathers the phrases that come together, and cannot be stopped."""

    features = SimpleNamespace(supports_is_speaking=False, supports_stop=False)

    def stop(self):
        raise NotImplementedError


def until(condition):
    for _ in range(4000):
        if condition():
            return
        time.sleep(0.005)
    raise AssertionError("it never happened")


@pytest.fixture(params=[Nvda, Sapi, OneCore, VoiceOver])
def system(request, monkeypatch):
    def create_best():
        if not system.backend.running:
            raise ValueError("Invalid or unsupported backend")
        return system.backend

    context = SimpleNamespace(create_best=create_best)
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context))
    monkeypatch.setattr(speech_backends, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(speech_backends, "_OPENING_SECONDS", 0)
    system = SimpleNamespace(backend=request.param(), voice=SystemVoice())
    yield system
    system.voice.close()


def test_every_phrase_is_heard_in_order(system):
    for words in (phrases := ["one", "two", "three"]):
        system.voice.say(words)
    for _ in phrases:
        system.backend.finish_phrase()
    assert system.backend.heard == phrases


def test_a_hush_drops_all_that_came_before_it(system):
    for words in ("one", "two", "three"):
        system.voice.say(words)
    until(lambda: system.backend.queue)
    system.voice.hush()
    system.voice.say("four")
    until(lambda: "four" in system.backend.queue)
    assert system.backend.queue == ["four"] and not system.voice.failed


def test_a_restarted_screen_reader_loses_no_phrase(system):
    system.voice.say("one")
    system.backend.finish_phrase()
    system.backend.running, system.backend = False, type(system.backend)()
    system.voice.say("two")
    system.backend.finish_phrase()
    assert system.backend.heard == ["two"] and not system.voice.failed


def test_speech_comes_back_by_itself(system):
    system.backend.running = False
    system.voice.say("one")
    until(lambda: system.voice.failed)
    system.backend.running = True
    system.voice.say("two")
    system.backend.finish_phrase()
    until(lambda: not system.voice.failed)
    assert system.backend.heard == ["two"]


@pytest.mark.parametrize("system", [Nvda], indirect=True)
def test_without_the_speech_library_the_voice_reports_failure(system, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    system.voice.say("one")
    until(lambda: system.voice.failed)
    assert not system.backend.queue
