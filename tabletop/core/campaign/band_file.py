"""How a band's record gets onto the disk and back."""

from pathlib import Path

import msgspec

from tabletop.core.campaign.band import FORMAT, Band
from tabletop.core.errors import LoadError, Unavailable, without_full_stop
from tabletop.core.i18n import _
from tabletop.core.storage.files import checked, is_too_deep, write_safely
from tabletop.core.storage.save_file import NewerFormat, previous_copy, read_json, set_aside


def load(path: Path) -> tuple[Band, str | None]:
    """The band, or its previous copy with a notice that says so. It changes no file. Raises LoadError."""
    try:
        return _read(path), None
    except (NewerFormat, Unavailable):
        raise
    except LoadError as error:
        try:
            band = _read(previous_copy(path))
        except LoadError:
            raise error from None
        notice = _("{problem}. The band goes on from the copy saved before that one.")
        return band, notice.format(problem=without_full_stop(error))


def write(path: Path, band: Band) -> None:
    """Raises OSError, or NewerFormat rather than replace what a later version wrote."""
    if path.is_file():
        try:
            _read(path)
        except NewerFormat:
            raise
        except Unavailable as error:
            raise error.cause from error
        except LoadError:
            set_aside(path)
    write_safely(path, msgspec.json.format(msgspec.json.encode(band)), previous_copy(path))


def _read(path: Path) -> Band:
    band = checked(read_json(path, FORMAT), Band, str(path))
    if is_too_deep(band.terms):
        raise LoadError(_("{file}: {place}: is nested too deeply").format(file=path, place="terms"))
    return band
