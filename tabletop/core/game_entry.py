"""A game as the rest of the program finds it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from tabletop.core.game import Bot, Migrations, Rules
from tabletop.core.i18n import _

if TYPE_CHECKING:
    from tabletop.core.campaign.chapters import CampaignRules
    from tabletop.core.coach import Coach
    from tabletop.core.decision import Describer
    from tabletop.core.drill import Drills
    from tabletop.core.level_parts.own_levels import OwnLevelRules
    from tabletop.core.packs.pack_rules import PackRules
    from tabletop.core.phone_page import PageMaker
    from tabletop.core.puzzle import Puzzles


def _fixed_title(title: str, players: int, level_files: Sequence[str]) -> str:
    return _(title)


@dataclass(frozen=True, kw_only=True)
class Game:
    """Each part is given by a function that imports it, so that nothing of a game is loaded until it is needed.

    Those functions' return types are where mypy checks a game against the interfaces.
    """

    id: str
    english_title: str
    english_blurb: str
    """Both are marked with `N_`."""
    players: range
    cooperative: bool = False
    minutes: tuple[int, int] | None = None
    """How long a game usually takes, from and to."""

    rules: Callable[[], Rules]
    describer: Callable[[], Describer]
    bots: Callable[[], Mapping[str, Bot]]
    """By level: "easy", "normal" and "hard"."""
    coach: Callable[[], Coach]
    screens: Callable[[], Any]
    """Gives a `table.table.Screens`, a type that this layer may not import."""

    title_of_save: Callable[[str, int, Sequence[str]], str] = _fixed_title
    """`Rules.title` in the reader's language, from a save's English one, its seats and the names in `Setup.level`."""
    migrations: Callable[[], Migrations] = Migrations
    phone_page: Callable[[], PageMaker] | None = None
    campaigns: Callable[[], CampaignRules] | None = None
    own_levels: Callable[[], OwnLevelRules] | None = None
    packs: Callable[[], PackRules] | None = None
    puzzles: Callable[[], Puzzles] | None = None
    drills: Callable[[], Drills] | None = None
    workshop: Callable[[], Any] | None = None
    """Gives a `table.workshop_interface.Workshop`."""

    @property
    def title(self) -> str:
        return _(self.english_title)

    @property
    def blurb(self) -> str:
        return _(self.english_blurb)

    def bot(self, level: str) -> Bot:
        return self.bots()[level]

    def campaign_rules(self) -> CampaignRules:
        assert self.campaigns, f"{self.id} has no campaigns"
        return self.campaigns()
