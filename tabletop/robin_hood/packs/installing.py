"""Adding a pack to the player's levels, in a folder of its own."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from tabletop.core.errors import LoadError, Mistake
from tabletop.core.folders import own_levels
from tabletop.core.i18n import _
from tabletop.core.packs.archive import Files
from tabletop.core.packs.folders_of_files import staged
from tabletop.core.packs.pack_rules import Differs, IfDifferent, Installed, Pack
from tabletop.core.storage.file_names import folded
from tabletop.core.storage.files import not_written, rename
from tabletop.core.storage.home_lock import our_turn
from tabletop.robin_hood.packs import contents
from tabletop.robin_hood.packs.free_names import free_folder, free_name, is_numbered_from
from tabletop.robin_hood.packs.replacing import OldVersion
from tabletop.robin_hood.rules.loading import levels, lobby_offer
from tabletop.robin_hood.rules.loading.campaign_files import campaign_files, read_campaign


def install(pack: Pack, if_different: IfDifferent) -> Installed:
    try:
        with our_turn():
            installed = _install(pack, if_different)
    except OSError as error:
        raise Mistake(not_written(own_levels(), error)) from error
    if installed.is_new:
        lobby_offer.offer()  # paints its picture now, or the lobby would on the drawing loop
    return installed


def _install(pack: Pack, if_different: IfDifferent) -> Installed:
    adventures = levels.adventure_files()
    known = campaign_files() if pack.is_campaign else adventures
    versions = _versions_of(pack, known)
    for id in versions:
        if _is_the_same(pack, known[id], adventures):
            return Installed(id, known[id], {"adventure": id}, is_new=False)
    if not versions or if_different is IfDifferent.KEEP_BOTH:
        names = _names(pack, adventures, known, None)
        with staged(_renamed(pack, names)) as folder:
            return _moved_in(folder, pack, names, None)
    old = OldVersion(versions[0], pack, known, adventures)
    if if_different is IfDifferent.ASK:
        message = _("You have “{yours}” already, and “{title}” in this pack is different.")
        raise Differs(message.format(yours=old.titles[0], title=pack.title), old.titles, old.why_it_must_stay())
    if why := old.why_it_must_stay():
        raise Mistake(why)
    names = _names(pack, adventures, known, old)
    with staged(_renamed(pack, names)) as folder, old.set_aside() as aside:
        return _moved_in(folder, pack, names, aside)


def _versions_of(pack: Pack, known: Mapping[str, Path]) -> list[str]:
    """The ids of the player's own that have its name, or its title and author. The likeliest comes first."""
    name, likeness = PurePosixPath(pack.main_file).stem, {}
    for id, file in known.items():
        if contents.is_shipped(file):
            continue
        is_so_called = False
        with suppress(LoadError):
            story = read_campaign(file) if pack.is_campaign else levels.read_adventure(file)
            is_so_called = (story.title, story.author) == (pack.title, pack.author)
        if is_so_called or folded(id) == folded(name):
            likeness[id] = (not is_so_called, id != name, not is_numbered_from(id, name))
    return sorted(likeness, key=likeness.__getitem__)


def _is_the_same(pack: Pack, file: Path, adventures: Mapping[str, Path]) -> bool:
    try:
        own = contents.campaign_pack(file, adventures) if pack.is_campaign else contents.adventure_pack(file)
    except LoadError:
        return False
    return own.likeness == pack.likeness


def _names(pack: Pack, adventures: Collection[str], known: Collection[str], old: OldVersion | None) -> dict[str, str]:
    """By the paths of its stories, the ids that they get. A new version takes over the old one's, for the bands."""
    names = {pack.main_file: old.id} if old else {}
    names |= {pack.chapters[chapter]: id for chapter, id in old.heirs.items()} if old else {}
    for path in [pack.main_file, *pack.chapters.values()]:
        others = [PurePosixPath(other).stem for other in pack.files if other != path and _lie_together(path, other)]
        if path in names and folded(names[path]) in map(folded, others) and names[path] != PurePosixPath(path).stem:
            message = _("It cannot be replaced, because the pack has another file called {name}.toml. Keep both.")
            raise Mistake(message.format(name=names[path]))
        if path not in names:
            chapters = [names.get(one, name) for name, one in pack.chapters.items() if one != path]
            taken = known if path == pack.main_file else [*adventures, *chapters]
            names[path] = free_name(PurePosixPath(path).stem, [*taken, *others])
    return names


def _lie_together(path: str, other: str) -> bool:
    return other.endswith(".toml") and PurePosixPath(path).parent == PurePosixPath(other).parent


def _renamed(pack: Pack, names: Mapping[str, str]) -> Files:
    files = dict(pack.files)
    if changed := {chapter: names[path] for chapter, path in pack.chapters.items() if names[path] != chapter}:
        files[pack.main_file] = _with_roads_renamed(files[pack.main_file], changed)
    return {_new_path(path, names): content for path, content in files.items()}


def _new_path(path: str, names: Mapping[str, str]) -> str:
    """A translation follows its story."""
    stem, ending = contents.split_translation(path)
    story = f"{stem}.toml" if ending else path
    return str(PurePosixPath(path).with_name(names[story] + (ending or ".toml"))) if story in names else path


def _with_roads_renamed(campaign: bytes, names: Mapping[str, str]) -> bytes:
    import json

    import tomlkit

    text = campaign.decode(json.detect_encoding(campaign)).replace("\r\n", "\n").replace("\r", "\n")
    try:
        document = tomlkit.parse(text)
    except tomlkit.exceptions.TOMLKitError:  # it knows less of TOML than the game's reader; only comments are lost
        import tomli

        document = tomlkit.parse(tomlkit.dumps(tomli.loads(text)))
    for chapter in document.value["chapters"]:
        for road in chapter["roads"]:
            road["adventure"] = names.get(road["adventure"], road["adventure"])
    return tomlkit.dumps(document).encode()


def _moved_in(folder: Path, pack: Pack, names: Mapping[str, str], aside: Path | None) -> Installed:
    id = names[pack.main_file]
    rename(folder, place := own_levels() / free_folder(id))
    return Installed(id, place / _new_path(pack.main_file, names), {"adventure": id}, set_aside=aside)
