"""Robin Hood's puzzles: one move that reaches a tile, or comes within a move of it, and ends hidden."""

from enum import StrEnum

from tabletop.core.i18n import N_, _
from tabletop.core.puzzle import Marking, Puzzle
from tabletop.robin_hood.bots.intentions import tile_name
from tabletop.robin_hood.rules.actions import parse
from tabletop.robin_hood.rules.geometry.chain import Chain, saves_strength
from tabletop.robin_hood.rules.queries.legal_actions import figures_to_lay
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.routing.reach import Reach
from tabletop.robin_hood.rules.schema.lengths import Point


class Kind(StrEnum):
    TOUCH = "1-the-shady-side"
    WAIT = "2-lie-in-wait"
    WALK = "3-save-your-strength"


_TITLES = {Kind.TOUCH: N_("The shady side"), Kind.WAIT: N_("Lie in wait"), Kind.WALK: N_("Save your strength")}
_BLURBS = {
    Kind.TOUCH: N_("Touch a place in one move, and stay hidden."),
    Kind.WAIT: N_("It is two moves away. Hide where the second will reach it."),
    Kind.WALK: N_("Hide within a move of it, and keep the long figure back."),
}
_TASKS = {
    Kind.TOUCH: N_("Move {name} to touch {place}, ringed in blue, and end hidden."),
    Kind.WAIT: N_("{name} needs two moves to touch {place}, ringed in blue. Make the first, and end it hidden."),
    Kind.WALK: N_("{name} needs two moves to touch {place}, ringed in blue. Make the first a walk that ends hidden."),
}
_SOLVED = {
    Kind.TOUCH: N_("{name} touches {place} from the shadows, where no guard can make a capture."),
    Kind.WAIT: N_("{name} is hidden, and one more move reaches {place}."),
    Kind.WALK: N_("{name} is hidden, has put a white cube into the bag, and can reach {place} with one more move."),
}


def title(kind: str) -> str:
    return _(_TITLES[Kind(kind)])


def blurb(kind: str) -> str:
    return _(_BLURBS[Kind(kind)])


def target(puzzle: Puzzle) -> str:
    return str(puzzle.facts["target"])


def task(puzzle: Puzzle, view: PlayerView) -> str:
    return _filled(_(_TASKS[Kind(puzzle.kind)]), puzzle, view)


def hint(puzzle: Puzzle, view: PlayerView) -> str:
    straight, answer = (_end_of(move, puzzle, view) for move in (puzzle.facts["straight"], puzzle.solution[0]))
    east, south = answer[0] - straight[0], answer[1] - straight[1]
    if abs(east) > abs(south):
        direction = _("east") if east > 0 else _("west")
    else:
        direction = _("south") if south > 0 else _("north")
    return _("The straight way ends in the light. Look for shadow farther {direction}.").format(direction=direction)


def mark(puzzle: Puzzle, start: PlayerView, played: tuple[str, ...], now: PlayerView) -> Marking:
    """The move is judged on the board as it was, so nothing that the story does next can change the outcome."""
    kind, move, tile = Kind(puzzle.kind), parse(played[0]), target(puzzle)
    at, collisions = _end_of(played[0], puzzle, start), start.collisions(puzzle.seat)
    if collisions.clearings_at(at):
        fault = _("{name} ends in the light, where a guard could make a capture.")
    elif kind is Kind.WALK and isinstance(move, Chain) and not saves_strength(move.figures):
        fault = _("{name} is hidden, but that was a run. A walk lays only short figures.")
    elif collisions.touches_tile(at, tile):
        fault = ""
    elif kind is Kind.TOUCH:
        fault = _("{name} is hidden, but does not touch {place}.")
    elif Reach(collisions, at, figures_to_lay(start, puzzle.seat)).touching(tile, at):
        fault = ""
    else:
        fault = _("{name} is hidden, but from there even a run falls short of {place}.")
    return Marking(not fault, _filled(fault or _(_SOLVED[kind]), puzzle, start))


def _end_of(notation: str, puzzle: Puzzle, start: PlayerView) -> Point:
    move = parse(notation)
    return move.stand if isinstance(move, Chain) else start.position.outlaws[puzzle.seat].at


def _filled(words: str, puzzle: Puzzle, view: PlayerView) -> str:
    return words.format(name=view.name(puzzle.seat), place=tile_name(view, target(puzzle)))
