"""The memories that every adventure may use."""

import functools
from collections.abc import Mapping

from tabletop.core.storage.files import read_toml
from tabletop.robin_hood.rules.loading.map_files import FOLDER
from tabletop.robin_hood.rules.schema.adventure import Memory


@functools.cache
def shipped_memories() -> Mapping[str, Memory]:
    return read_toml(FOLDER / "memories.toml", dict[str, Memory])
