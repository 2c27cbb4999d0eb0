"""The options of a new game, and their defaults."""

import math
from pathlib import Path
from typing import Any

from tabletop.core.errors import BadOption, LoadError
from tabletop.core.game import Option, Options, Pick
from tabletop.core.words import _
from tabletop.robin_hood.rules.book import Name
from tabletop.robin_hood.rules.levels import adventure_files, read_adventure

# Every adventure has one variant and one difficulty, and none offers the + mode.
_ONLY = {"variant": 1, "plus": False, "difficulty": "normal"}


def offer() -> list[Option]:
    adventures = sorted(map(_listed, adventure_files().values()), key=lambda entry: entry[0])
    # However many seats there are, these three orders give every band that has Robin in it.
    bands = (
        Pick(["robin", "marian", "john", "will"], _("Marian, then John")),
        Pick(["robin", "john", "will", "marian"], _("John, then Will")),
        Pick(["robin", "will", "marian", "john"], _("Will, then Marian")),
    )
    return [
        Option("adventure", _("Adventure"), tuple(pick for _chapter, pick in adventures)),
        Option("outlaws", _("Who joins Robin"), bands),
    ]


def _listed(file: Path) -> tuple[float, Pick]:
    """A broken adventure comes last, with what is wrong with it, and keeps nobody from the others."""
    try:
        adventure = read_adventure(file)
    except LoadError as error:
        return math.inf, Pick(file.stem, file.stem, str(error))
    return adventure.chapter, Pick(file.stem, adventure.title, adventure.blurb)


def completed(options: Options) -> dict[str, Any]:
    """Every option, with its default where it was not given. Raises BadOption."""
    known = ["players", "adventure", "outlaws", *_ONLY]
    for key, value in options.items():
        if key not in known:
            message = _('Robin Hood has no option "{key}". Its options are: {known}.')
            raise BadOption(message.format(key=key, known=", ".join(known)))
        if key in _ONLY and value != _ONLY[key]:
            raise BadOption(_("{key} can only be {value}.").format(key=key, value=_ONLY[key]))
    outlaws = band(options)
    adventure = options["adventure"] if "adventure" in options else offer()[0].picks[0].value
    if not isinstance(adventure, str) or adventure not in adventure_files():
        message = _('There is no adventure "{name}". The adventures are: {known}.')
        raise BadOption(message.format(name=adventure, known=", ".join(adventure_files())))
    return {"players": len(outlaws), "adventure": adventure, "outlaws": [name.value for name in outlaws], **_ONLY}


def band(options: Options) -> list[Name]:
    """The outlaw in each seat."""
    names = options.get("outlaws", list(Name))
    known = isinstance(names, list | tuple) and all(name in list(Name) for name in names)
    if not known or len(set(names)) < len(names):
        raise BadOption(_("outlaws must list different names from: {names}.").format(names=", ".join(Name)))
    players = options.get("players", len(names) if "outlaws" in options else 2)
    if type(players) is not int or players not in range(2, 5):
        raise BadOption(_("Robin Hood is for 2 to 4 players, not {players}.").format(players=players))
    if len(names) < players:
        raise BadOption(_("outlaws must name one for each of the {players} players.").format(players=players))
    return [Name(name) for name in names[:players]]
