"""Reading and checking the map, the mats and the cards."""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from tabletop.core.errors import LoadError
from tabletop.core.folders import LEVELS
from tabletop.core.i18n import _, listed
from tabletop.core.level_parts.reference_checks import ids_in, repeated
from tabletop.core.problems import N_, Problem, in_file, problems_behind, refuse
from tabletop.core.storage.files import parse_toml, read_text
from tabletop.scythe.rules.content import card_checks, map, mats
from tabletop.scythe.rules.content.cards import BonusTile, Deck, Encounter, FactoryCard, Objective, TilesFile

FOLDER = LEVELS / "scythe"


class Level:
    """All that is printed in the box. Copies of a game share it, and it holds no secret."""

    def __init__(self, texts: Mapping[str, str]) -> None:
        self.texts = dict(texts)
        self.map = map.Map(self._read("map.toml"))
        printed: mats.MatsFile = self._read("mats.toml")
        self.factions, self.mats, self.banned = printed.factions, printed.mats, printed.banned
        for faction in sorted(self.factions.keys() ^ self.map.homes.keys()):
            raise LoadError(_("map.toml, mats.toml: only one of them has {faction}").format(faction=faction))
        self.encounters: dict[int, Encounter] = {card.id: card for card in self._read("encounters.toml").cards}
        self.factory_cards: dict[int, FactoryCard] = {card.id: card for card in self._read("factory.toml").cards}
        self.objectives: dict[int, Objective] = {card.id: card for card in self._read("objectives.toml").cards}
        self.tiles: dict[str, BonusTile] = {tile.id: tile for tile in self._read("bonus-tiles.toml").tiles}

    def __reduce__(self) -> tuple[Any, ...]:
        # A bot's process then reads the level once, however many views it is sent.
        return level_of, (self.texts,)

    def _read(self, name: str) -> Any:
        if name not in self.texts:
            raise LoadError(_('setup.level: there is no file "{name}"').format(name=name))
        schema, faults = _FILES[name]
        file: Any = parse_toml(self.texts[name], schema, name)
        refuse(name, file, faults(file))
        return file


def shipped() -> dict[str, str]:
    return {name: read_text(FOLDER / name) for name in _FILES}


def level_of(texts: Mapping[str, str]) -> Level:
    return _level(tuple(texts.items()))


def check(path: Path) -> list[str]:
    if path.name not in _FILES:
        return [_("{file}: is none of Scythe's files: {names}").format(file=path, names=listed(_FILES, "plain"))]
    schema, faults = _FILES[path.name]
    try:
        file: Any = parse_toml(read_text(path), schema, str(path))
        return [str(fault) for fault in in_file(str(path), file, faults(file))]
    except LoadError as error:
        return [str(fault) for fault in problems_behind(error)]


@functools.lru_cache(4)
def _level(texts: tuple[tuple[str, str], ...]) -> Level:
    return Level(dict(texts))


def _map_faults(file: map.MapFile) -> Iterator[Problem]:
    yield from map.faults(file)
    for faction in mats.BASE_FACTIONS:
        if all(base.faction != faction for base in file.bases):
            yield Problem(("bases",), N_('The faction "{name}" has none.').format(name=faction))


_FILES: dict[str, tuple[type, Callable[[Any], Iterable[Problem]]]] = {
    "map.toml": (map.MapFile, _map_faults),
    "mats.toml": (mats.MatsFile, mats.faults),
    "encounters.toml": (Deck[Encounter], card_checks.encounter_faults),
    "factory.toml": (Deck[FactoryCard], card_checks.factory_faults),
    "objectives.toml": (Deck[Objective], card_checks.objective_faults),
    "bonus-tiles.toml": (TilesFile, lambda file: repeated(ids_in("tiles", file.tiles))),
}
