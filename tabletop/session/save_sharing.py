"""Naming a save, and copying it out of the folder of saved games or into it. Each raises Mistake."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tabletop.core import folders
from tabletop.core.errors import LoadError, Mistake, Unavailable
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, run_on
from tabletop.core.loading import save_loader
from tabletop.core.storage import save_file
from tabletop.core.storage.file_names import fit_for_a_file, write_new
from tabletop.core.storage.files import LARGEST_FILE, not_written, read_bytes, write_safely
from tabletop.core.storage.home_lock import our_turn
from tabletop.session import save_summary_cache, saved_game_list
from tabletop.session.saved_game_list import StoredSave


def rename(path: Path, name: str) -> None:
    """The name goes inside the save. Its file keeps its name, by which a band knows it, and its date."""
    with our_turn():
        for copy, save in _readable_copies(path):
            if save.name != name:
                try:
                    status = copy.stat()
                    write_safely(copy, save_file.relabelled(copy, name=name))
                    os.utime(copy, ns=(status.st_atime_ns, status.st_mtime_ns))
                except OSError as error:
                    raise Mistake(not_written(copy, error)) from error


def export(stored: StoredSave) -> Path:
    """Copy it to a new file among the player's documents, or in the home folder if those cannot be written."""
    with our_turn():
        copies = _readable_copies(stored.path)
        copy = next((copy for copy, save in copies if save.is_sound()), copies[0][0])
        content = save_file.relabelled(copy, id=stored.id, saved_at=_milliseconds(stored))
    stem = f"{fit_for_a_file(stored.heading) or 'Tabletop'} {stored.when:%Y-%m-%d}"
    try:
        return write_new(folders.exports(), stem, save_file.EXPORTED_SUFFIX, content)
    except OSError as error:
        with suppress(OSError):
            return write_new(folders.home() / "exported", stem, save_file.EXPORTED_SUFFIX, content)
        raise Mistake(not_written(folders.exports(), error)) from error


def examine(path: Path, games: Mapping[str, Game]) -> StoredSave:
    """A file from anywhere, if it is a save that loads. This runs the game's rules, so it is for the main thread."""
    try:
        if path.is_dir():
            raise LoadError(_("“{name}” is a folder. Drop the saved game itself.").format(name=path.name))
        status = path.stat()
        if status.st_size > LARGEST_FILE:
            message = _("“{name}” is too large to be a saved game, which is at most {limit:g} MB.")
            raise LoadError(message.format(name=path.name, limit=LARGEST_FILE / 2**20))
        if not path.is_file() or not _begins_as_a_save(read_bytes(path, 400)):
            message = _("“{name}” is not a saved game. Those are {suffix} files, such as Export makes.")
            raise LoadError(message.format(name=path.name, suffix=save_file.EXPORTED_SUFFIX))
    except OSError as error:
        raise LoadError(_("{file}: cannot be read: {cause}").format(file=path, cause=error.strerror)) from error
    try:
        save = save_loader.check(path, games)
    except LoadError as error:
        message = _("“{name}” cannot be opened as a saved game.").format(name=path.name)
        raise LoadError(run_on([message, str(error)])) from error
    return saved_game_list.stored_save(path, save_summary_cache.listing_of(save, path), status.st_mtime, games)


def import_copy(examined: StoredSave) -> Path:
    """Add a copy to the saved games, as the latest. The file itself is only read."""
    assert examined.game
    path = saved_game_list.new_path(examined.game)
    with our_turn():
        # Another computer's `order` means nothing here.
        order = max(save_file.now(), saved_game_list.highest_order() + 1)
        content = save_file.relabelled(examined.path, id=examined.id, saved_at=_milliseconds(examined), order=order)
        try:
            write_safely(path, content)
        except OSError as error:
            raise Mistake(not_written(path, error)) from error
    return path


def _readable_copies(path: Path) -> list[tuple[Path, save_file.Save]]:
    """The save and its previous copy, or the one of them that can be read."""
    found, errors = [], []
    for copy in (path, save_file.previous_copy(path)):
        try:
            found.append((copy, save_file.read(copy)))
        except (save_file.NewerFormat, Unavailable):
            raise
        except LoadError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    return found


def _milliseconds(stored: StoredSave) -> int:
    """A copy carries its date inside, since a format 1 save has only its file's."""
    return max(0, round(stored.when.timestamp() * 1000))


def _begins_as_a_save(start: bytes) -> bool:
    return start.decode(json.detect_encoding(start), errors="ignore").lstrip().startswith("{")
