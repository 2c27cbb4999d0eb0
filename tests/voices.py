"""A speech engine that only takes notes."""

import time

from tabletop.ui.speech.system_voices import SpeechFailed


def wait_for(condition, meanwhile=lambda: None):
    give_up = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < give_up
        meanwhile()
        time.sleep(0.002)


class PretendedVoices:
    """It goes on saying each thing until it is stopped, or `finish` is called."""

    def __init__(self):
        self.installed, self.said, self.saying, self.manner = ["Alice", "Bob"], [], None, None
        self.foreign, self.language = {"de": ["Hedda", "Stefan"]}, "en"

    def open(self, language):
        self.language = language
        if not self.names():
            raise SpeechFailed
        return self

    def names(self):
        return self.installed if self.language == "en" else self.foreign.get(self.language, [])

    def speak(self, words, voice, rate):
        self.saying, self.manner = words, (voice, rate)
        self.said.append(words)

    def is_speaking(self):
        return self.saying is not None

    def stop(self):
        self.saying = None

    finish = stop
