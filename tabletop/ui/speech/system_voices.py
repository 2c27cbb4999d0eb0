"""The system's speech engine, through Prism. Every call may block, and all must come from one thread."""

import time
from typing import Any

from tabletop.ui.text.line_breaks import JAPANESE_LETTER

_BEST_ACCENTS = ("en-gb", "de-de")
_WORDS_A_SECOND = 2.6
"""A little under espeak's, for an engine that cannot tell whether it is speaking."""
_JAPANESE_LETTERS_A_SECOND = 5
_USUAL_RATE = 0.5


class SpeechFailed(Exception):
    pass


class SystemVoices:
    """Raises SpeechFailed from any call."""

    def __init__(self, language: str) -> None:
        try:
            import prism
        except ImportError as error:  # its Linux build needs a recent C++ library
            raise SpeechFailed(error) from error
        self._error, self._context, self._ends_at = prism.PrismError, prism.Context(), 0.0
        # Prism's own choice would be a running screen reader, which has no voices to choose from.
        ids = prism.BackendId
        for engine in filter(self._context.exists, (ids.ONE_CORE, ids.SAPI, ids.AV_SPEECH, ids.SPEECH_DISPATCHER)):
            try:
                self._engine = self._context.create(engine)
                self._numbers = _voices_for_the_book(self._engine, language)
                self._engine.volume = 1
            except (prism.PrismError, ValueError):
                continue
            if self._numbers:
                return
        raise SpeechFailed("no voice speaks the language")

    def names(self) -> list[str]:
        """The most fitting first."""
        return list(self._numbers)

    def speak(self, words: str, voice: str, rate: float) -> None:
        """`rate` runs from 0 to 1. An unknown voice stands for the most fitting."""
        try:
            number = self._numbers.get(voice, next(iter(self._numbers.values())))
            self._engine.voice, self._engine.rate = number, rate
            self._engine.speak(words.replace("\0", " "), interrupt=True)
        except self._error as error:
            raise SpeechFailed(error) from error
        self._ends_at = time.monotonic() + seconds_to_say(words) * _USUAL_RATE / rate

    def is_speaking(self) -> bool:
        if not self._engine.features.supports_is_speaking:
            return time.monotonic() < self._ends_at
        try:
            return bool(self._engine.speaking)
        except self._error as error:
            raise SpeechFailed(error) from error

    def stop(self) -> None:
        try:
            self._engine.stop()
        except self._error as error:
            raise SpeechFailed(error) from error


def seconds_to_say(words: str) -> float:
    others, japanese = JAPANESE_LETTER.subn("", words)
    return len(others.split()) / _WORDS_A_SECOND + japanese / _JAPANESE_LETTERS_A_SECOND


def _voices_for_the_book(engine: Any, language: str) -> dict[str, int]:
    found = []
    for number in range(engine.voices_count):
        accent = engine.get_voice_language(number).lower().replace("_", "-")
        # espeak lists each voice a hundred times over, as "voice+variant".
        if accent.partition("-")[0] == language and "+" not in (name := engine.get_voice_name(number)):
            found.append((accent not in _BEST_ACCENTS, number, name))
    numbers: dict[str, int] = {}
    for _is_foreign, number, name in sorted(found):
        numbers.setdefault(name, number)
    return numbers
