"""The options of a new game, and their defaults."""

from dataclasses import dataclass
from typing import Any, get_args

from tabletop.core.errors import BadOption
from tabletop.core.game import Options
from tabletop.core.i18n import _, listed
from tabletop.core.level_parts.reference_checks import unknown
from tabletop.core.options import refuse_unknown
from tabletop.robin_hood.rules.checks.unknown_ids import NO_MEMORY
from tabletop.robin_hood.rules.loading.levels import Level, adventure_files, shipped_adventures
from tabletop.robin_hood.rules.queries.player_view import outlaw_name
from tabletop.robin_hood.rules.schema.book import Name, Variant
from tabletop.robin_hood.rules.schema.numbers import Difficulty

FIRST_ADVENTURE = "the-millers-flour"
_KEYS = ("players", "adventure", "outlaws", "variant", "plus", "difficulty", "memories")


@dataclass(frozen=True)
class Terms:
    """The options, as the rules use them."""

    band: list[Name]
    variant: Variant
    plus: bool
    difficulty: Difficulty
    memories: tuple[str, ...]


def completed(options: Options) -> dict[str, Any]:
    """Every option, with its default where it was not given. Raises BadOption."""
    refuse_unknown(_("Robin Hood"), options, _KEYS)
    adventure = options.get("adventure", FIRST_ADVENTURE)
    if not isinstance(adventure, str) or adventure not in adventure_files():
        message = _('There is no adventure "{name}". The adventures are: {known}.')
        raise BadOption(message.format(name=adventure, known=listed(adventure_files(), "plain")))
    chosen = terms(options)
    if chosen.plus and adventure not in shipped_adventures():
        raise BadOption(_("plus can only be false: players’ own adventures do not offer the + mode."))
    return {
        "players": len(chosen.band),
        "adventure": adventure,
        "outlaws": [name.value for name in chosen.band],
        "variant": chosen.variant,
        "plus": chosen.plus,
        "difficulty": chosen.difficulty,
        "memories": list(chosen.memories),
    }


def terms(options: Options) -> Terms:
    variant, plus = options.get("variant", 1), options.get("plus", False)
    difficulty, memories = options.get("difficulty", "normal"), options.get("memories", ())
    if type(variant) is not int or variant not in (1, 2):
        raise BadOption(_("variant must be 1 or 2, not {value!r}.").format(value=variant))
    if type(plus) is not bool:
        raise BadOption(_("plus must be true or false, not {value!r}.").format(value=plus))
    if difficulty not in get_args(Difficulty):
        raise BadOption(_("difficulty must be easy, normal or hard, not {value!r}.").format(value=difficulty))
    memories = [memories] if isinstance(memories, str) else memories
    if not isinstance(memories, list | tuple) or not all(isinstance(memory, str) for memory in memories):
        raise BadOption(_("memories must be a list of names."))
    return Terms(band(options), 1 if plus or variant == 1 else 2, plus, difficulty, tuple(dict.fromkeys(memories)))


def refuse_misfit(level: Level, chosen: Terms) -> None:
    """Raises BadOption when the adventure cannot be played on these terms."""
    adventure = level.adventure
    for name in adventure.set_up.required:
        if name not in chosen.band:
            raise BadOption(_("This adventure needs {name} in the band.").format(name=outlaw_name(name)))
    if chosen.variant not in adventure.variants():
        raise BadOption(_("variant can only be 1: {title} has one variant.").format(title=adventure.title))
    if chosen.plus and not adventure.crest_turned:
        raise BadOption(_("plus can only be false: {title} does not offer the + mode.").format(title=adventure.title))
    for problem in unknown(("memories",), chosen.memories, level.memories, NO_MEMORY):
        raise BadOption(str(problem))


def band(options: Options) -> list[Name]:
    """The outlaw in each seat."""
    names = options.get("outlaws", list(Name))
    known = isinstance(names, list | tuple) and all(name in list(Name) for name in names)
    if not known or len(set(names)) < len(names):
        raise BadOption(_("outlaws must list different names from: {names}.").format(names=listed(Name, "plain")))
    players = options.get("players", len(names) if "outlaws" in options else 2)
    if type(players) is not int or players not in range(2, 5):
        raise BadOption(_("Robin Hood is for 2 to 4 players, not {players!r}.").format(players=players))
    if len(names) < players:
        raise BadOption(_("outlaws must name one for each of the {players} players.").format(players=players))
    return [Name(name) for name in names[:players]]
