"""A lesson: a game whose moves are laid down, with a few words before each."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from tabletop.core.errors import IllegalAction, LoadError, Mistake
from tabletop.core.folders import LEVELS
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.core.match import Match
from tabletop.core.seating import Seat, Seating
from tabletop.core.storage.files import read_toml

FOLDER = "lessons"


class Page(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    you: tuple[str, ...] = ()
    """What the pupil is to do, in notation. A page without any is turned by a button."""
    others: tuple[str, ...] = ()
    """What the other seats do meanwhile or afterwards, in order: the seat's number, then the action."""

    @property
    def has_moves(self) -> bool:
        return bool(self.you or self.others)


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    blurb: str
    seed: int
    options: dict[str, Any]
    pupil: int
    pages: tuple[Page, ...]
    before: tuple[str, ...] = ()
    """Played before the lesson begins, written as `Page.others` are."""
    for_group: bool = False
    """It shows no player's secrets, and the lobby offers it to a table of newcomers."""
    id: str = ""
    """Progress is kept under it. Unless the file gives one, it is the file's name."""

    def match(self, game: Game) -> Match:
        match = Match(game, game.rules().set_up(self.seed, self.options))
        seats = tuple(Seat(bot=None if seat == self.pupil else "easy") for seat in range(match.setup.players))
        match.seating = Seating(seats, assisted=True)
        for move in self.before:
            match.play(*by_seat(move))
        return match

    def can_be_played(self, match: Match, you: Sequence[str], others: Sequence[str]) -> bool:
        """Plays the rest of a page on the match. The other seats go first wherever they may."""
        yours, theirs = list(you), [by_seat(move) for move in others]
        try:
            while yours or theirs:
                is_theirs = theirs and (theirs[0][0] in match.to_act() or not yours)
                match.play(*(theirs.pop(0) if is_theirs else (self.pupil, yours.pop(0))))
        except IllegalAction:
            return False
        return True


def by_seat(move: str) -> tuple[int, str]:
    seat, _space, action = move.partition(" ")
    return int(seat), action


def shipped(game: Game) -> list[Lesson]:
    read = {path: read_toml(path, Lesson) for path in sorted((LEVELS / game.id / FOLDER).glob("*.toml"))}
    return [msgspec.structs.replace(lesson, id=lesson.id or path.stem) for path, lesson in read.items()]


def check(path: Path, game: Game) -> list[str]:
    try:
        lesson = read_toml(path, Lesson)
    except LoadError as error:
        return [str(error)]
    if not lesson.pages or lesson.pages[-1].has_moves:
        return [_("{file}: pages: the lesson must end with a page that has no moves").format(file=path)]
    try:
        match = lesson.match(game)
        for number, page in enumerate(lesson.pages):
            if not lesson.can_be_played(match, page.you, page.others):
                return [_("{file}: pages[{n}]: its moves cannot be played").format(file=path, n=number)]
    except (Mistake, ValueError) as error:
        return [f"{path}: {error}"]
    return []
