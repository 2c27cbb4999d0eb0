"""Taking the player's version of a pack out of their levels, without losing any of it."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tabletop.core.errors import LoadError
from tabletop.core.folders import own_levels
from tabletop.core.i18n import _
from tabletop.core.packs.folders_of_files import new_place_aside
from tabletop.core.packs.pack_rules import Pack
from tabletop.core.storage.file_names import fit_for_a_file, folded
from tabletop.core.storage.files import rename
from tabletop.robin_hood.packs import contents
from tabletop.robin_hood.packs.free_names import is_numbered_from
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.loading.campaign_files import campaign_files, read_campaign
from tabletop.robin_hood.rules.loading.campaign_roads import adventures_for, own_folder


class OldVersion:
    def __init__(self, id: str, pack: Pack, known: Mapping[str, Path], adventures: Mapping[str, Path]) -> None:
        self.id, self.file, self._known, self._adventures = id, known[id], known, adventures
        self.heirs: dict[str, str] = {}
        """By the new campaign's names for its chapters, the ids that they take over."""
        self._chapters: list[Path] = []
        if pack.is_campaign:
            self._find_chapters(pack)
        self.titles = [_title(self.file, pack.is_campaign), *(_title(file, False) for file in self._chapters)]

    def _find_chapters(self, pack: Pack) -> None:
        """Those go with it that lie in its folder, or of which the pack has a new version."""
        try:
            names = read_campaign(self.file).adventures()
        except LoadError:
            names = list(pack.chapters)
        named, folder = adventures_for(self.file, self._adventures), own_folder(self.file)
        files = {named[name].absolute() for name in names if name in named and not contents.is_shipped(named[name])}
        old = {id: file for id, file in self._adventures.items() if file.absolute() in files}
        self.heirs = {name: name for name in pack.chapters if name in old}
        for name in pack.chapters:
            ids = [id for id in old if is_numbered_from(id, name) and id not in self.heirs.values()]
            if ids and name not in self.heirs:
                self.heirs[name] = ids[0]
        self._chapters = [
            file
            for id, file in old.items()
            if id in self.heirs.values() or (folder and file.absolute().is_relative_to(folder))
        ]

    def why_it_must_stay(self) -> str | None:
        """Files of one name are numbered by their order, so moving one could give another its id."""
        for known, leaving in ((self._known, [self.file]), (self._adventures, self._chapters)):
            freed = [id for id, file in known.items() if file in leaving]
            for id, file in known.items():
                name = contents.name_of(file)
                if file not in leaving and id != name and any(is_numbered_from(one, name) for one in freed):
                    message = _("It cannot be replaced while {file} has the same name. Rename that, or keep both.")
                    return message.format(file=file)
        return None

    @contextmanager
    def set_aside(self) -> Iterator[Path]:
        """Gives the folder to which it has moved, and moves it back if anything then fails. Raises OSError."""
        leaving = [self.file, *self._chapters]
        staying = [file for file in (*self._adventures.values(), *campaign_files().values()) if file not in leaving]
        wholes = dict.fromkeys(_folder_of_its_own(file, staying) or file for file in leaving)
        aside, moved = new_place_aside(fit_for_a_file(self.id) or "pack"), []
        try:
            for file in leaving:
                if file in wholes:
                    _copy_what_it_needs(file, aside)
            for whole in wholes:
                (to := aside / whole.relative_to(own_levels())).parent.mkdir(parents=True, exist_ok=True)
                rename(whole, to)
                moved.append((whole, to))
            yield aside
        except BaseException:
            for whole, to in moved:
                rename(to, whole)
            shutil.rmtree(aside, ignore_errors=True)
            raise


def _folder_of_its_own(story: Path, staying: list[Path]) -> Path | None:
    folder = own_levels() / story.relative_to(own_levels()).parts[0]
    is_shared = folded(folder.name) in contents.SPECIAL_FOLDERS or any(one.is_relative_to(folder) for one in staying)
    return None if is_shared or folder == story else folder


def _copy_what_it_needs(story: Path, aside: Path) -> None:
    """Its maps and pictures stay where they are, since its neighbours may use them."""
    with suppress(LoadError):  # a campaign, or an adventure that is broken
        for _path, file in contents.needed_by(story, story.stem, ""):
            for root in (own_levels(), own_levels().resolve()):
                if file != story and file.is_relative_to(root):
                    (to := aside / file.relative_to(root)).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy2(file, to)
                    break


def _title(file: Path, is_campaign: bool) -> str:
    try:
        return (read_campaign(file) if is_campaign else levels.read_adventure(file)).title
    except LoadError:
        return file.name
