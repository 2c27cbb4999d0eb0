"""The options of a new game, as the lobby offers them."""

import math
from itertools import starmap
from pathlib import Path

from tabletop.core.errors import LoadError
from tabletop.core.folders import ART, own_levels
from tabletop.core.game import Option, Pick
from tabletop.core.i18n import N_, _, pgettext
from tabletop.core.problems import problems_behind
from tabletop.robin_hood.rules.loading.levels import adventure_files, read_adventure, shipped_adventures
from tabletop.robin_hood.rules.loading.lobby_picture import lobby_picture
from tabletop.robin_hood.rules.loading.translations import words_of
from tabletop.robin_hood.rules.queries.player_view import outlaw_name
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.book import Name

OWN_PICTURE = "robin-hood/own-adventure.jpg"
_COLOURS = {Name.ROBIN: "#58b83c", Name.MARIAN: "#f0bc2c", Name.JOHN: "#3c78dc", Name.WILL: "#2cc0b8"}
_ABILITIES = {
    Name.ROBIN: N_("His arrow flies farther when he has saved strength."),
    Name.MARIAN: N_("Her raven keeps a guard from his next capture."),
    Name.JOHN: N_("He draws one more cube when he has saved strength."),
    Name.WILL: N_("He runs farther, with one more moving figure."),
}

_Listed = tuple[Adventure | None, Pick]


def picture_of(adventure: str) -> str:
    return f"robin-hood/adventures/{adventure}.jpg"


def offer() -> list[Option]:
    shipped = shipped_adventures()
    # The first is the default, which a stranger's adventure must not become.
    listed = sorted(
        starmap(_listed, adventure_files().items()),
        key=lambda entry: (entry[1].value not in shipped, entry[0].chapter) if entry[0] else (True, math.inf),
    )
    with_variants = tuple(pick.value for book, pick in listed if book and book.variant_2)
    with_plus = tuple(pick.value for book, pick in listed if book and book.crest_turned and pick.value in shipped)
    variants = (Pick(1, "I"), Pick(2, "II", _("The story takes another turn, and has another solution.")))
    plain = Pick(False, pgettext("+ mode", "Off"), _("The + mode adds twists for a band that knows the game."))
    plus = Pick(
        True,
        pgettext("+ mode", "On"),
        _("Each won fight brings a wanted poster. The crest starts on I, and may turn in mid-game."),
    )
    difficulties = (
        Pick(
            "easy",
            pgettext("an adventure’s difficulty", "Easy"),
            _("For children: more time, hope and white cubes, and Guy never puts anyone out."),
        ),
        Pick("normal", pgettext("an adventure’s difficulty", "Normal"), is_default=True),
        Pick("hard", pgettext("an adventure’s difficulty", "Hard"), _("One hourglass fewer, and more violet cubes.")),
    )
    own = _("Drop a friend’s pack on this window to add it. Adventures of your own go in {folder}").format(
        folder=own_levels()
    )
    return [
        Option("adventure", _("Adventure"), tuple(pick for _book, pick in listed), note=own, has_own_levels=True),
        Option("difficulty", _("Difficulty"), difficulties),
        Option("variant", _("Variant"), variants, only_with=("adventure", with_variants)),
        Option("plus", _("+ mode"), (plain, plus), only_with=("adventure", with_plus)),
        *_outlaws(listed),
    ]


def _listed(name: str, file: Path) -> _Listed:
    """A broken adventure comes last, with what is wrong with it, and keeps nobody from the others."""
    baked = picture_of(name) if (ART / picture_of(name)).is_file() else ""
    try:
        adventure = read_adventure(file)
    except LoadError as error:
        return None, Pick(name, name, _what_is_wrong(error), picture=baked or OWN_PICTURE)
    picture = baked or lobby_picture(file, adventure) or OWN_PICTURE
    title, blurb = map(words_of(file).on_the_cover, (adventure.title, adventure.blurb))
    return adventure, Pick(name, title, blurb, picture=picture, author=adventure.author)


def _what_is_wrong(error: LoadError) -> str:
    """A card has room for one problem. Starting the adventure lists them all."""
    first, *others = problems_behind(error)
    return _("{problem} Start it to see all its problems.").format(problem=first) if others else str(first)


def _outlaws(listed: list[_Listed]) -> list[Option]:
    """Adventures differ in whom they need and whose ability counts, so each kind has an option of its own."""
    kinds: dict[tuple[Pick, ...], list[str]] = {}
    for book, pick in listed:
        kinds.setdefault(tuple(_outlaw(name, book) for name in Name), []).append(pick.value)
    return [
        Option("outlaws", pgettext("a seat’s role", "Outlaw"), picks, "each seat", ("adventure", tuple(adventures)))
        for picks, adventures in kinds.items()
    ]


def _outlaw(name: Name, book: Adventure | None) -> Pick:
    is_able = book is None or name in book.set_up.abilities
    ability = _(_ABILITIES[name])
    return Pick(
        name.value,
        outlaw_name(name),
        ability if is_able else _("{ability} (Not used in this adventure.)").format(ability=ability),
        picture=f"robin-hood/sprites/stand-{name}.webp",
        colour=_COLOURS[name],
        is_required=book is not None and name in book.set_up.required,
    )
