"""Reading and checking campaign files."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import Annotated

from msgspec import Meta, structs

from tabletop.core.campaign.chapters import Campaign, Chapter, ChapterSlot, Ending, StoryPage
from tabletop.core.errors import LoadError
from tabletop.core.folders import own_levels
from tabletop.core.game import Option
from tabletop.core.i18n import _, level_text
from tabletop.core.level_parts.reference_checks import repeated, unknown
from tabletop.core.level_parts.story_words import StoryWords
from tabletop.core.problems import N_, Keys, Problem, in_file, refuse
from tabletop.core.storage.files import read_toml, shortened
from tabletop.robin_hood.rules.checks.unknown_ids import NO_ADVENTURE, NO_MEMORY, NO_PICTURE, NO_SCENE
from tabletop.robin_hood.rules.loading import levels, lobby_offer
from tabletop.robin_hood.rules.loading.campaign_roads import adventures_for
from tabletop.robin_hood.rules.loading.level_kinds import Kind, files_of_kind
from tabletop.robin_hood.rules.loading.map_files import FOLDER
from tabletop.robin_hood.rules.loading.memories import shipped_memories
from tabletop.robin_hood.rules.loading.translations import words_of
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.base import Author, Data, Id, Text
from tabletop.robin_hood.rules.schema.board_look import Season
from tabletop.robin_hood.rules.schema.shipped_pictures import names_in, scene_file

CAMPAIGNS = FOLDER / "campaigns"
SPRITES = "robin-hood/sprites"
_BAND_TERMS = ("difficulty", "plus")


class EndingEntry(Data, frozen=True):
    line: Text
    picture: str = ""
    memory: str = ""


class RoadEntry(Data, frozen=True):
    adventure: Id
    picture: str = ""
    choice: str = ""
    endings: tuple[EndingEntry, ...] = ()


class ChapterEntry(Data, frozen=True):
    """A chapter. With several roads it is a fork, and its passage offers them."""

    roads: Annotated[tuple[RoadEntry, ...], Meta(min_length=1, max_length=2)]
    title: str = ""
    text: str = ""


class Closing(Data, frozen=True):
    title: Text
    text: Text
    picture: str = ""


class CampaignFile(Data, frozen=True):
    title: Text
    blurb: Text
    chapters: Annotated[tuple[ChapterEntry, ...], Meta(min_length=1, max_length=50)]
    closing: Closing
    author: Author = ""

    def adventures(self) -> list[str]:
        return [way.adventure for leg in self.chapters for way in leg.roads]


def campaign_files() -> dict[str, Path]:
    """By id: the shipped ones, then the player's, which are numbered like adventures if a name is taken."""
    found = {file.stem: file for file in sorted(CAMPAIGNS.glob("*.toml"))}
    for file in files_of_kind(levels.within_reach(own_levels()), Kind.CAMPAIGN):
        name = unicodedata.normalize("NFC", file.stem)
        ids = chain([name], (f"{name}-{number}" for number in count(2)))
        found[next(id for id in ids if id not in found)] = file
    return found


def campaigns() -> list[Campaign]:
    offered, adventures = lobby_offer.offer(), levels.adventure_files()
    found = [_campaign(id, file, offered, adventures) for id, file in campaign_files().items()]
    return sorted(found, key=lambda campaign: campaign.problem is not None)


def offer() -> list[Option]:
    """The options of a new game, with the adventures grouped by campaign."""
    groups: dict[str, str] = {}
    adventures = levels.adventure_files()
    for file in campaign_files().values():
        try:
            plan = read_campaign(file)
        except LoadError:
            continue
        ids = _ids_of_chapters(plan, file, adventures).values()
        # A stranger's title must not pass for a shipped campaign's.
        title = words_of(file)(plan.title)
        title = title if file.parent == CAMPAIGNS else _("Your own campaign: {title}").format(title=title)
        groups = dict.fromkeys(ids, shortened(title, 120)) | groups

    def grouped(option: Option) -> Option:
        picks = (replace(pick, group=groups.get(pick.value, _("Your own adventures"))) for pick in option.picks)
        return replace(option, picks=tuple(picks))

    return [grouped(option) if option.key == "adventure" and groups else option for option in lobby_offer.offer()]


def memory_texts() -> Mapping[str, str]:
    return {name: level_text(memory.text) for name, memory in shipped_memories().items()}


def campaign_problems(path: Path) -> list[Problem]:
    """The problems of the campaign file itself; each adventure is checked as its own file. Raises LoadError."""
    plan = read_toml(path, CampaignFile)
    return in_file(
        str(path), plan, [*_misfits(plan), *_loose_ends(plan, adventures_for(path, levels.adventure_files()))]
    )


def _roads(plan: CampaignFile) -> Iterator[tuple[Keys, RoadEntry]]:
    for index, leg in enumerate(plan.chapters):
        yield from ((("chapters", index, "roads", number), way) for number, way in enumerate(leg.roads))


def _loose_ends(plan: CampaignFile, adventures: Mapping[str, Path]) -> Iterator[Problem]:
    sprites = names_in("sprites")
    scenes, memories = [f"scene-{name}" for name in names_in("scenes")], {*memory_texts()}
    for file in filter(None, map(adventures.get, plan.adventures())):
        with suppress(LoadError):
            memories |= levels.read_adventure(file).memories.keys()
    for keys, way in _roads(plan):
        yield from unknown((*keys, "adventure"), way.adventure, adventures, NO_ADVENTURE)
        yield from unknown((*keys, "picture"), way.picture, sprites, NO_PICTURE)
        for index, ending in enumerate(way.endings):
            yield from unknown((*keys, "endings", index, "picture"), ending.picture, scenes, NO_SCENE)
            yield from unknown((*keys, "endings", index, "memory"), ending.memory, memories, NO_MEMORY)
    yield from unknown(("closing", "picture"), plan.closing.picture, scenes, NO_SCENE)


def _misfits(plan: CampaignFile) -> Iterator[Problem]:
    yield from repeated(((*keys, "adventure"), way.adventure) for keys, way in _roads(plan))
    for index, leg in enumerate(plan.chapters):
        if leg.roads[1:] and not (leg.title and leg.text and all(way.choice for way in leg.roads)):
            yield Problem(("chapters", index), N_("A fork needs a title, a text, and a choice for each road."))


def read_campaign(path: Path) -> CampaignFile:
    plan = read_toml(path, CampaignFile)
    refuse(str(path), plan, _misfits(plan))
    return plan


def _ids_of_chapters(plan: CampaignFile, file: Path, adventures: Mapping[str, Path]) -> dict[str, str]:
    """By the names that the campaign uses. One that is missing keeps its name."""
    named, ids = adventures_for(file, adventures), {path.absolute(): id for id, path in adventures.items()}
    return {name: ids.get(named[name].absolute(), name) if name in named else name for name in plan.adventures()}


def _campaign(id: str, file: Path, offered: Sequence[Option], adventures: Mapping[str, Path]) -> Campaign:
    try:
        plan = _translated(read_campaign(file), words_of(file))
    except LoadError as error:
        return Campaign(id, id, problem=str(error))
    ids = _ids_of_chapters(plan, file, adventures)

    def chapter(way: RoadEntry) -> Chapter:
        return _chapter(structs.replace(way, adventure=ids[way.adventure]), offered, adventures)

    slots = tuple(
        ChapterSlot(tuple(chapter(way) for way in leg.roads), StoryPage(leg.title, leg.text)) for leg in plan.chapters
    )
    terms = _offered_with(list(ids.values()), offered, _BAND_TERMS)
    closing = StoryPage(plan.closing.title, plan.closing.text, scene_file(plan.closing.picture))
    return Campaign(id, plan.title, plan.blurb, slots, closing, terms, author=plan.author)


def _translated(plan: CampaignFile, words: StoryWords) -> CampaignFile:
    def road(way: RoadEntry) -> RoadEntry:
        endings = tuple(structs.replace(one, line=words(one.line)) for one in way.endings)
        return structs.replace(way, choice=words(way.choice), endings=endings)

    chapters = tuple(
        ChapterEntry(tuple(map(road, leg.roads)), words(leg.title), words(leg.text)) for leg in plan.chapters
    )
    closing = structs.replace(plan.closing, title=words(plan.closing.title), text=words(plan.closing.text))
    return structs.replace(plan, title=words(plan.title), blurb=words(plan.blurb), chapters=chapters, closing=closing)


def _chapter(way: RoadEntry, offered: Sequence[Option], adventures: Mapping[str, Path]) -> Chapter:
    picture = f"{SPRITES}/{way.picture}.webp" if way.picture in names_in("sprites") else None
    try:
        file = adventures.get(way.adventure)
        adventure = levels.read_adventure(file) if file else levels.adventure_called(way.adventure)
    except LoadError as error:
        scene, endings = lobby_offer.OWN_PICTURE, _endings(way, lobby_offer.OWN_PICTURE)
        return Chapter(way.adventure, way.adventure, "", picture, way.choice, (), str(error), scene, endings=endings)
    scene = offered[0].pick_of(way.adventure).picture
    openings = tuple(_opening_scene(adventure, variant) or scene for variant in adventure.variants())
    words = (words_of(file) if file else StoryWords()).on_the_cover
    usual = Ending(words(adventure.blurb), _victory_scene(adventure) or openings[0])
    return Chapter(
        way.adventure,
        words(adventure.title),
        words(adventure.blurb),
        picture,
        way.choice,
        _offered_with([way.adventure], offered, (*_BAND_TERMS, "outlaws")),
        scene=scene,
        season=_season_name(adventure.season),
        openings=openings,
        endings=(*_endings(way, usual.picture), usual),
        veil=f"robin-hood/backdrops/forest-{adventure.season}.jpg",
        author=adventure.author,
        memory_texts=tuple((name, words(memory.text)) for name, memory in adventure.memories.items()),
    )


def _season_name(season: Season) -> str:
    return {"spring": _("Spring"), "summer": _("Summer"), "autumn": _("Autumn"), "winter": _("Winter")}[season]


def _endings(way: RoadEntry, otherwise: str) -> tuple[Ending, ...]:
    return tuple(Ending(one.line, scene_file(one.picture) or otherwise, one.memory) for one in way.endings)


def _opening_scene(adventure: Adventure, variant: int) -> str:
    sections = (one for one in adventure.passages if one.id == adventure.opening and one.variant in (None, variant))
    return next((scene_file(section.picture) for section in sections), "")


def _victory_scene(adventure: Adventure) -> str:
    """Nothing, unless all its victories show the same."""
    pictures = {passage.picture for passage in adventure.passages if passage.do.end == "victory"}
    return scene_file(pictures.pop()) if len(pictures) == 1 else ""


def _offered_with(adventures: Sequence[str], offered: Sequence[Option], keys: Sequence[str]) -> tuple[Option, ...]:
    fitting = {one.key: one for one in offered if any(one.is_offered_with({"adventure": name}) for name in adventures)}
    return tuple(replace(fitting[key], only_with=None) for key in keys if key in fitting)
