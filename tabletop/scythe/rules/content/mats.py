"""Faction mats and player mats, as their file gives them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, get_args

import msgspec

from tabletop.core.level_parts.reference_checks import each_id, repeated
from tabletop.core.problems import N_, Problem
from tabletop.scythe.rules.content.map import FactionId, Terrain
from tabletop.scythe.rules.content.terms import BOTTOMS, CUBES, TOPS, Bottom, FactionAbility, MechAbility, Top

MatId = Literal["industrial", "engineering", "patriotic", "mechanical", "agricultural", "militant", "innovative"]
FACTION_IDS: tuple[FactionId, ...] = get_args(FactionId)
MAT_IDS: tuple[MatId, ...] = get_args(MatId)
# Only these are in every level. One that was saved before the game gained a faction or a mat must stay sound.
BASE_FACTIONS: tuple[FactionId, ...] = ("nordic", "rusviet", "crimea", "saxony", "polania")
BASE_MATS: tuple[MatId, ...] = ("industrial", "engineering", "patriotic", "mechanical", "agricultural")
INVADERS = frozenset({*FACTION_IDS, *MAT_IDS} - {*BASE_FACTIONS, *BASE_MATS})
"""The factions and mats of Invaders from Afar."""

Few = Annotated[int, msgspec.Meta(ge=0, le=8)]


class Faction(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    power: Few
    cards: Few
    ability: FactionAbility
    mechs: tuple[MechAbility, MechAbility, MechAbility, MechAbility]
    riverwalk: tuple[Terrain, ...] = ()
    """The terrains that Riverwalk leads onto."""


class MatSection(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    top: Top
    bottom: Bottom
    cost: Few
    slots: Few
    coins: Few


class Mat(msgspec.Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    number: int | Annotated[str, msgspec.Meta(pattern="^[0-9]{1,3}[a-z]\\Z")]
    popularity: Few
    coins: Few
    sections: tuple[MatSection, ...]

    def rank(self) -> tuple[int, str]:
        """The lowest plays first. "2a" comes between 2 and 3."""
        return (self.number, "") if isinstance(self.number, int) else (int(self.number[:-1]), self.number[-1])

    def under(self, top: str) -> MatSection:
        return self.section_with[top]

    @cached_property
    def section_with(self) -> dict[str, MatSection]:
        """Each section, by its top action and by its bottom action."""
        return {action: section for section in self.sections for action in (section.top, section.bottom)}


class MatsFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    factions: dict[FactionId, Faction]
    mats: dict[MatId, Mat]
    banned: tuple[tuple[FactionId, MatId], ...] = ()


def faults(file: MatsFile) -> Iterator[Problem]:
    for missing in (
        *(("factions", name) for name in BASE_FACTIONS if name not in file.factions),
        *(("mats", name) for name in BASE_MATS if name not in file.mats),
    ):
        yield Problem(missing, N_("This is missing."))
    for name, faction in file.factions.items():
        yield from repeated(each_id(("factions", name, "mechs"), faction.mechs))
    yield from repeated(
        (("factions", name, "ability"), one.ability) for name, one in file.factions.items() if one.ability == "maifuku"
    )
    yield from repeated((("mats", key, "number"), str(mat.number)) for key, mat in file.mats.items())
    for key, mat in file.mats.items():
        keys = "mats", key, "sections"
        actions = sorted(action for section in mat.sections for action in (section.top, section.bottom))
        if actions != sorted((*TOPS, *BOTTOMS)):
            yield Problem(keys, N_("They must hold each top action and each bottom action once."))
        if sum(section.slots for section in mat.sections) != len(CUBES):
            yield Problem(keys, N_("The slots must add up to {cubes}.").format(cubes=len(CUBES)))
        if any(section.slots >= section.cost for section in mat.sections):
            yield Problem(keys, N_("Each cost must be higher than its slots."))
