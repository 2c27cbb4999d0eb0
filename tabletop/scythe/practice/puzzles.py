"""Scythe's puzzles, under the names that `core.puzzle.Puzzles` asks for. An answer is marked by what comes of it."""

from tabletop.core.i18n import _
from tabletop.core.puzzle import Marking, Puzzle
from tabletop.scythe.practice import safe_bid, stop_the_star, win_this_turn
from tabletop.scythe.rules.player_view import PlayerView

BID, STOP, WIN = "safe-bid", "stop-the-star", "win-this-turn"
_WORDING = {
    BID: (safe_bid.TITLE, safe_bid.BLURB),
    STOP: (stop_the_star.TITLE, stop_the_star.BLURB),
    WIN: (win_this_turn.TITLE, win_this_turn.BLURB),
}


def title(kind: str) -> str:
    return _(_WORDING[kind][0])


def blurb(kind: str) -> str:
    return _(_WORDING[kind][1])


def task(puzzle: Puzzle, view: PlayerView) -> str:
    return {BID: safe_bid.task, STOP: stop_the_star.task, WIN: win_this_turn.task}[puzzle.kind](view)


def hint(puzzle: Puzzle, view: PlayerView) -> str:
    if puzzle.kind == WIN:
        return win_this_turn.hint(puzzle.facts["stars"], puzzle.facts["may_lose"])
    return {BID: safe_bid.hint, STOP: stop_the_star.hint}[puzzle.kind](view)


def mark(puzzle: Puzzle, start: PlayerView, played: tuple[str, ...], now: PlayerView) -> Marking | None:
    return {BID: safe_bid.mark, STOP: stop_the_star.mark, WIN: win_this_turn.mark}[puzzle.kind](start, now)
