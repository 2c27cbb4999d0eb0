"""Hasha's puzzles, under the names that `core.puzzle.Puzzles` asks for.

Each is one choice in a round's last turns. It is marked by a search over all that the seat cannot see, and so never by
how the hidden cards happen to lie.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tabletop.core.i18n import N_, _, run_on
from tabletop.core.puzzle import Marking, Puzzle
from tabletop.hasha.bots.coaching import puzzle_marking
from tabletop.hasha.bots.coaching.endgame import Endgame
from tabletop.hasha.bots.coaching.phrases import one_of
from tabletop.hasha.rules.actions import parse
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import BLUE, RED, PlayerView


@dataclass(frozen=True)
class Kind:
    """Its texts are in English, and are looked up when they are shown."""

    title: str
    blurb: str
    task: str
    nudge: str
    mark: Callable[[PlayerView, Any], Marking]


KINDS = {
    "1-show-or-replace": Kind(
        N_("Show or replace"),
        N_("As Hegemon, spend your one replacement at the right moment."),
        N_("You are the Hegemon. Which decision lets you keep both capitals to the end, whatever is set?"),
        N_("A replacement settles one card of this duel, but you will not have it for a later one."),
        puzzle_marking.of_decision,
    ),
    "2-the-safe-stake": Kind(
        N_("The safe stake"),
        N_("As Hegemon, find the one stake that keeps both capitals."),
        N_("You are the Hegemon. Which stake lets you keep both capitals to the end, whatever is set?"),
        N_("Ask where each army could stand after this duel, and which chips you would have left."),
        puzzle_marking.of_stake,
    ),
    "3-the-sure-capital": Kind(
        N_("The sure capital"),
        N_("As Red or Blue, find the card after which nobody can stop you."),
        N_("You are {side}, and the replacement is spent. Which card makes you sure of the capital in this round?"),
        N_("Count on the smaller chip of each pair that is left, and on no bonus."),
        puzzle_marking.of_sure_card,
    ),
    "4-the-last-two-cards": Kind(
        N_("The last two cards"),
        N_("As Red or Blue, play them in the order that gives the better chance."),
        N_("You are {side}, and the replacement is spent. Which card now gives the better chance of the capital?"),
        N_("Work out which of the two duels you must win, and which you can afford to lose."),
        puzzle_marking.of_order,
    ),
}


def title(kind: str) -> str:
    return _(KINDS[kind].title)


def blurb(kind: str) -> str:
    return _(KINDS[kind].blurb)


def task(puzzle: Puzzle, view: PlayerView) -> str:
    return _(KINDS[puzzle.kind].task).format(side=side_name(RED if view.seat == view.states[RED] else BLUE))


def hint(puzzle: Puzzle, view: PlayerView) -> str:
    red, blue = map(one_of, Endgame.of(view).cards)
    line = _("Red’s card is its {red}, and Blue’s its {blue}.")
    return run_on([line.format(red=red, blue=blue), _(KINDS[puzzle.kind].nudge)])


def mark(puzzle: Puzzle, start: PlayerView, played: tuple[str, ...], now: PlayerView) -> Marking:
    return KINDS[puzzle.kind].mark(start, parse(played[0]))
