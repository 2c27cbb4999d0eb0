"""What all of Robin Hood's level files are made of."""

from typing import Annotated

import msgspec
from msgspec import Meta

Id = Annotated[str, Meta(pattern=r"^[a-z][a-z0-9_-]*$", max_length=40)]
Text = Annotated[str, Meta(min_length=1, max_length=4000)]
Author = Annotated[str, Meta(max_length=80)]
FileName = Annotated[str, Meta(pattern=r"^[^/\\:\x00-\x1f]+\Z", max_length=120)]
"""Of a file beside the one that names it."""
Count = Annotated[int, Meta(ge=0, le=1000)]


class Data(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True):
    """A table in a level file."""
