"""The player's settings, and the file that keeps them."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from tabletop.core import folders
from tabletop.core.errors import LoadError, without_full_stop
from tabletop.core.i18n import _
from tabletop.core.storage.files import not_written, parse_toml, read_text, write_safely
from tabletop.core.storage.home_lock import our_turn

FORMAT = 1
LARGEST = 2**19


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: int = FORMAT
    language: str = ""
    """Empty to follow the system."""
    text_size: Annotated[int, Meta(ge=100, le=200)] = 100
    full_screen: bool = False
    pace: Annotated[float, Meta(ge=0.25, le=8)] = 1.0
    volume: Annotated[int, Meta(ge=0, le=100)] = 75
    """Of all sound. The next three are shares of it."""
    music_volume: Annotated[int, Meta(ge=0, le=100)] = 75
    ambience_volume: Annotated[int, Meta(ge=0, le=100)] = 75
    effects_volume: Annotated[int, Meta(ge=0, le=100)] = 100
    reduced_motion: bool = False
    narrator: bool = False
    narrator_voices: dict[str, str] = {}
    """By language."""
    narrator_speed: Literal["slow", "steady", "quick"] = "steady"
    switches: dict[str, dict[str, bool]] = {}
    """Each game's own on/off settings, by game and then by key."""

    def is_on(self, game: str, key: str, default: bool) -> bool:
        return self.switches.get(game, {}).get(key, default)

    def switched(self, game: str, key: str, on: bool) -> dict[str, dict[str, bool]]:
        return {**self.switches, game: {**self.switches.get(game, {}), key: on}}


class _Header(msgspec.Struct):
    format: int = FORMAT


class SettingsFile:
    """A file that cannot be read is never written. Changes wait in memory until it can be read and written."""

    def __init__(self) -> None:
        self.path = folders.home() / "settings.toml"
        self.problem: str | None = None
        self.now = self._read() or Settings()
        self._unsaved: dict[str, Any] = {}
        self._unsaved_switches: dict[tuple[str, str], bool] = {}

    def change(self, **changes: Any) -> None:
        before, self.now = self.now, replace(self.now, **changes)
        for game, switches in changes.pop("switches", {}).items():
            for key, on in switches.items() - before.switches.get(game, {}).items():
                self._unsaved_switches[game, key] = on
        self._unsaved |= changes
        with our_turn():
            # An editor or another copy of the program may have changed it, so only our own changes are made to it.
            if stored := self._read():
                self._write(stored)

    def _write(self, stored: Settings) -> None:
        import tomli_w

        for (game, key), on in self._unsaved_switches.items():
            stored = replace(stored, switches=stored.switched(game, key, on))
        try:
            write_safely(self.path, tomli_w.dumps(msgspec.to_builtins(replace(stored, **self._unsaved))).encode())
        except OSError as error:
            self._explain(not_written(self.path, error))
        else:
            self.problem, self._unsaved, self._unsaved_switches = None, {}, {}

    def _read(self) -> Settings | None:
        try:
            if not self.path.exists():
                return Settings()
            text = read_text(self.path, LARGEST)
            if (found := parse_toml(text, _Header, str(self.path)).format) > FORMAT:
                message = _("{file}: format: a newer Tabletop wrote these settings (format {found})")
                raise LoadError(message.format(file=self.path, found=found))
            return parse_toml(text, Settings, str(self.path))
        except (LoadError, OSError) as error:
            self._explain(str(error))
            return None

    def _explain(self, cause: str) -> None:
        message = _("{cause}. The file is left as it is, and changes last until you quit.")
        self.problem = message.format(cause=without_full_stop(cause))
