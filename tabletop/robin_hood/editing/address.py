"""Where a value lies in an adventure's files."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Role = Literal["story", "map", "base"]
"""The adventure's file, its map's, and that of the map which this one extends."""
Keys = tuple[str | int, ...]


@dataclass(frozen=True)
class Address:
    """Written like a path: `STORY / "passages" / 3 / "text"`."""

    role: Role
    keys: Keys = ()

    def __truediv__(self, key: str | int) -> Address:
        return Address(self.role, (*self.keys, key))

    @property
    def parent(self) -> Address:
        return Address(self.role, self.keys[:-1])

    def lies_in(self, other: Address) -> bool:
        return self.role == other.role and self.keys[: len(other.keys)] == other.keys


STORY, MAP, BASE = Address("story"), Address("map"), Address("base")
