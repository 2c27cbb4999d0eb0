"""Says one thing after another, in a thread of its own. Everyone hears it, so it must never be given a secret."""

import threading
from collections import deque
from collections.abc import Callable
from typing import Protocol

from tabletop.core.i18n import _
from tabletop.core.languages.catalogues import ORIGINAL
from tabletop.core.level_parts.emphasis import unmarked
from tabletop.ui.speech.system_voices import SpeechFailed, SystemVoices

RATES = {"slow": 0.42, "steady": 0.5, "quick": 0.57}
"""On Prism's scale, whose middle is a voice's own speed."""
_LOOKS_EVERY = 0.25
"""Seconds. The first look also gives the engine time to begin."""


class Engine(Protocol):
    def names(self) -> list[str]: ...
    def speak(self, words: str, voice: str, rate: float) -> None: ...
    def is_speaking(self) -> bool: ...
    def stop(self) -> None: ...


class Narrator:
    """No call waits for the engine: on macOS the engine waits for the drawing loop."""

    def __init__(self, open_engine: Callable[[str], Engine] = SystemVoices) -> None:
        """`open_engine` is given a language."""
        self.open_engine = open_engine
        self.is_on, self.voice, self.speed = False, "", "steady"
        self.voices: list[str] | None = None
        """None until they have been looked for. Without any, the narrator is silent."""
        self._language = ORIGINAL
        self._has_looked_in_vain = self._must_reopen = False
        self._waiting: deque[str] = deque()
        self._is_saying = self._must_stop = self._is_closing = False
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None

    def turn(self, on: bool) -> None:
        if on and not self.is_on:
            self._has_looked_in_vain = False
        self.is_on = on
        if not on:
            self.hush()

    def speak_in(self, language: str) -> None:
        with self._changed:
            if language == self._language:
                return
            self._language, self._must_reopen = language, True
            self.voices, self._has_looked_in_vain = None, False
            self.hush()
        if self.is_on:
            self.look_for_voices()

    def say(self, words: str) -> None:
        """After whatever is being said. With no voice, it looks again only when it is turned on or tried out."""
        if self.is_on and not self._has_looked_in_vain:
            self.try_out(words)

    def try_out(self, words: str) -> None:
        """Even while it is off."""
        if words.strip():
            with self._changed:
                self._waiting.append(unmarked(words))
                self._changed.notify()
            self.look_for_voices()

    def hush(self) -> None:
        with self._changed:
            self._waiting.clear()
            self._must_stop = True
            self._changed.notify()

    @property
    def is_speaking(self) -> bool:
        with self._changed:
            return bool(self._waiting) or (self._is_saying and not self._must_stop)

    def look_for_voices(self) -> None:
        """It looks afresh if it has found none, or the engine has failed."""
        with self._changed:
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="narrator", daemon=True)
                self._thread.start()

    def close(self) -> None:
        """Linux's engine is a program of its own, and would talk on after we have gone."""
        with self._changed:
            thread, self._is_closing = self._thread, self._thread is not None
            self.hush()
        if thread:
            thread.join(_LOOKS_EVERY)

    def _run(self) -> None:
        try:
            self._speak_with_one_engine()
        finally:
            with self._changed:
                goes_on = self._must_reopen and not self._is_closing
                self._thread, self._is_saying, self._is_closing = None, False, False
                if goes_on:
                    self.look_for_voices()
                else:
                    self._waiting.clear()

    def _speak_with_one_engine(self) -> None:
        with self._changed:
            language, self._must_reopen = self._language, False
        names: list[str] = []
        try:
            engine = self.open_engine(language)
            names = engine.names()
            self._found(names, in_vain=not names)
            while words := self._next():
                engine.speak(words, self.voice, RATES[self.speed])
                self._see_it_out(engine)
        except SpeechFailed:
            # An engine that has a voice and fails later is opened again for the next line.
            self._found([], in_vain=not names)

    def _found(self, voices: list[str], in_vain: bool) -> None:
        with self._changed:
            if not self._must_reopen:
                self.voices, self._has_looked_in_vain = voices, in_vain

    def _next(self) -> str | None:
        with self._changed:
            self._is_saying = False
            self._changed.wait_for(lambda: self._waiting or self._is_closing or self._must_reopen)
            self._is_saying, self._must_stop = not (self._is_closing or self._must_reopen), False
            return self._waiting.popleft() if self._is_saying else None

    def _see_it_out(self, engine: Engine) -> None:
        while True:
            with self._changed:
                must_stop = self._changed.wait_for(lambda: self._must_stop, _LOOKS_EVERY)
            if must_stop:
                engine.stop()
            if must_stop or not engine.is_speaking():
                return


narrator = Narrator()


def no_voice() -> str:
    # Translators: name your own language in place of English.
    return _("This computer has no English voice to read with. One can be added in its own speech settings.")
