"""With Prism, but with engines made here in place of the system’s."""

from types import SimpleNamespace

import prism
import pytest

from tabletop.ui.speech.system_voices import SpeechFailed, SystemVoices, seconds_to_say

INSTALLED = [("Hedda", "de-DE"), ("Zira", "en-US"), ("Hazel", "en_GB"), ("Hazel+croak", "en-GB"), ("Esi", "enq")]


class Engine:
    def __init__(self, installed, tells=True):
        self.installed, self.voices_count, self.speaking = installed, len(installed), False
        self.features = SimpleNamespace(supports_is_speaking=tells)

    def get_voice_name(self, number):
        return self.installed[number][0]

    def get_voice_language(self, number):
        return self.installed[number][1]

    def speak(self, words, interrupt):
        self.said = words


def system_with(monkeypatch, language="en", **engines):
    def create(_context, engine):
        if engines[engine.name] is None:
            raise ValueError("Invalid or unsupported backend")
        return engines[engine.name]

    monkeypatch.setattr(prism.Context, "exists", lambda _context, engine: engine.name in engines)
    monkeypatch.setattr(prism.Context, "create", create)
    return SystemVoices(language)


def test_only_english_voices_are_offered_and_a_british_one_stands_in_for_one_that_has_gone(monkeypatch):
    voices = system_with(
        monkeypatch, NVDA=Engine([("Reader", "en-GB")]), ONE_CORE=None, SAPI=(sapi := Engine(INSTALLED))
    )
    assert voices.names() == ["Hazel", "Zira"]
    voices.speak("Good\0day", "Zira", 0.4)
    assert (sapi.voice, sapi.rate, sapi.said) == (1, 0.4, "Good day")
    voices.speak("Good day", "Uninstalled", 0.5)
    assert sapi.voice == 2


@pytest.mark.parametrize("engines", [{}, {"AV_SPEECH": None}, {"ONE_CORE": Engine(INSTALLED[:1])}])
def test_a_system_without_an_english_voice_has_no_speech(monkeypatch, engines):
    with pytest.raises(SpeechFailed):
        system_with(monkeypatch, **engines)


@pytest.mark.parametrize("tells", [False, True])
def test_the_length_of_a_speech_is_estimated_only_where_the_engine_cannot_tell(monkeypatch, tells):
    voices = system_with(monkeypatch, SPEECH_DISPATCHER=Engine(INSTALLED, tells))
    voices.speak("word " * 1000, "", 0.5)
    assert voices.is_speaking() is not tells


def test_another_language_takes_the_first_engine_that_speaks_it(monkeypatch):
    voices = system_with(monkeypatch, "de", ONE_CORE=Engine(INSTALLED[1:]), SAPI=Engine(INSTALLED))
    assert voices.names() == ["Hedda"]


def test_japanese_is_timed_by_its_letters_since_it_has_no_spaces():
    assert 3 < seconds_to_say("黒ネコが一ぴき、かくれがにやってきました。") < 6
