"""Robin Hood's rules, under the names that `Rules`, `CampaignRules` and `OwnLevelRules` in `core` ask for."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from tabletop.core.errors import LoadError
from tabletop.core.game import Event, Options, Setup
from tabletop.core.level_parts.own_levels import SlowSetUp
from tabletop.core.options import refuse_other_seats
from tabletop.robin_hood.rules.actions import parse
from tabletop.robin_hood.rules.chapters import after_a_loss, chapter_options, memories_of, variants
from tabletop.robin_hood.rules.events import EVENTS
from tabletop.robin_hood.rules.file_check import check
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.loading.campaign_files import campaigns, memory_texts, offer
from tabletop.robin_hood.rules.loading.options import band, completed, refuse_misfit, terms
from tabletop.robin_hood.rules.log import tell
from tabletop.robin_hood.rules.play.play_context import Play
from tabletop.robin_hood.rules.play.set_up import lay_out
from tabletop.robin_hood.rules.queries.player_view import outlaw_name
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.state import Snapshot, State, play_on
from tabletop.robin_hood.rules.state_checks import state_problems

__all__ = ["EVENTS", "check", "offer", "parse", "restore", "roles", "set_up", "start", "tell", "title"]
__all__ += ["after_a_loss", "campaigns", "chapter_options", "memories_of", "memory_texts", "variants"]
__all__ += ["set_up_again", "slow_set_up"]


def set_up(seed: int, options: Options) -> Setup:
    chosen = completed(options)
    return set_up_from(levels.adventure_files()[chosen["adventure"]], seed, chosen)


def slow_set_up(seed: int, options: Options) -> SlowSetUp | None:
    chosen = completed(options)
    if chosen["adventure"] in levels.shipped_adventures():
        return None
    return partial(set_up_from, levels.adventure_files()[chosen["adventure"]], seed, chosen)


def set_up_again(played: Setup, seed: int, options: Options) -> Setup:
    """A shipped story is read afresh, for its corrections. A player's own is not: its id may now name another file."""
    shipped = levels.shipped_adventures().get(str(options.get("adventure")))
    if shipped and levels.read_adventure(shipped).title == levels.level_of(played.level).adventure.title:
        return set_up(seed, options)
    return _setup(seed, options, played.level)


def set_up_from(
    adventure: Path, seed: int, options: Options, report: Callable[[float], None] = lambda share: None
) -> Setup:
    return _setup(seed, options, levels.gather(adventure, report))


def _setup(seed: int, options: Options, level: dict[str, str]) -> Setup:
    setup = Setup(seed, len(band(options)), dict(options), level)
    refuse_misfit(levels.level_of(setup.level), terms(options))
    return setup


def start(setup: Setup) -> tuple[State, Sequence[Event]]:
    level, chosen = levels.level_of(setup.level), terms(setup.options)
    _band(setup)
    refuse_misfit(level, chosen)
    play = lay_out(level, setup.seed, chosen)
    play_on(play)
    return State(play), tuple(play.happened)


def restore(setup: Setup, snapshot: Any) -> State:
    stored, level = msgspec.convert(snapshot, Snapshot), levels.level_of(setup.level)
    for problem in state_problems(level, _band(setup), stored.position, stored.secrets):
        raise LoadError(f"state.{problem}")
    return State(Play(level, setup.seed, stored.position, stored.secrets))


def title(setup: Setup) -> str:
    level = levels.level_of(setup.level)
    return level.open_level.words.on_the_cover(level.adventure.title)


def roles(options: Options) -> list[str]:
    return [outlaw_name(name) for name in band(options)]


def _band(setup: Setup) -> list[Name]:
    outlaws = band(setup.options)
    refuse_other_seats(setup, len(outlaws))
    return outlaws
