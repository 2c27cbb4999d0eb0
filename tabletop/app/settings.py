"""The player's settings, and the file that keeps them."""

from typing import Annotated, Any

import msgspec
import tomli_w
from msgspec import Meta
from msgspec.structs import replace

from tabletop.core import folders
from tabletop.core.errors import LoadError
from tabletop.core.files import read_toml, write_safely
from tabletop.core.words import _

FORMAT = 1


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: int = FORMAT
    text_size: Annotated[int, Meta(ge=100, le=200)] = 100
    full_screen: bool = False
    pace: Annotated[float, Meta(ge=0.25, le=8)] = 1.0
    volume: Annotated[int, Meta(ge=0, le=100)] = 75
    reduced_motion: bool = False
    switches: dict[str, dict[str, bool]] = {}
    """By game, then by key."""

    def switched(self, game: str, key: str, on: bool) -> dict[str, dict[str, bool]]:
        return {**self.switches, game: {**self.switches.get(game, {}), key: on}}


class _Header(msgspec.Struct):
    format: int = FORMAT


class SettingsFile:
    """A file that cannot be read is never written: changes then last until the program ends."""

    def __init__(self) -> None:
        self.path = folders.home() / "settings.toml"
        self.problem: str | None = None
        self.now = self._read() or Settings()

    def change(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)
        # It is read again because someone may have edited it since.
        if self.problem is None and self._read():
            try:
                write_safely(self.path, tomli_w.dumps(msgspec.to_builtins(self.now)).encode())
            except OSError as error:
                self._give_up(_("{file}: cannot be written: {cause}").format(file=self.path, cause=error.strerror))

    def _read(self) -> Settings | None:
        try:
            if not self.path.exists():
                return Settings()
            if (found := read_toml(self.path, _Header).format) > FORMAT:
                message = _("{file}: format: a newer Tabletop wrote these settings (format {found})")
                raise LoadError(message.format(file=self.path, found=found))
            return read_toml(self.path, Settings)
        except (LoadError, OSError) as error:
            self._give_up(str(error))
            return None

    def _give_up(self, cause: str) -> None:
        self.problem = _("{cause}. The file is left as it is, and changes last until you quit.").format(cause=cause)
