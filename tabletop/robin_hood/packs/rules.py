"""Robin Hood's `PackRules`."""

from tabletop.robin_hood.packs.examining import pack_of, packs_in
from tabletop.robin_hood.packs.ignored_files import ignored_files
from tabletop.robin_hood.packs.installing import install

__all__ = ["ignored_files", "install", "pack_of", "packs_in"]
