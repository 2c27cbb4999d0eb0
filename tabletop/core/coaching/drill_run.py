"""Reading a game's drills from `levels/GAME/drills.json`, and playing one, with or without a screen."""

from pathlib import Path

import msgspec

from tabletop.core import folders
from tabletop.core.drill import MOST_TURNS, SEAT, TURNS, Drill, Drills, Standing
from tabletop.core.errors import LoadError
from tabletop.core.game import View
from tabletop.core.game_entry import Game
from tabletop.core.match import Match
from tabletop.core.seating import Seat, Seating
from tabletop.core.storage.files import checked, read_text


def file_of(game: Game) -> Path:
    return folders.LEVELS / game.id / "drills.json"


def shipped(game: Game) -> list[Drill]:
    """Raises LoadError."""
    path = file_of(game)
    try:
        return checked(msgspec.json.decode(read_text(path)), list[Drill], str(path))
    except (msgspec.DecodeError, RecursionError) as error:
        raise LoadError(f"{path}: {error}") from error


class Run:
    """One go at a drill. Whoever plays an action on the match then calls `follow`."""

    def __init__(self, game: Game, seed: int, options: dict[str, object]) -> None:
        assert game.drills
        self.drills: Drills = game.drills()
        self.match = Match(game, game.rules().set_up(seed, options))
        rivals = (Seat(bot="easy"),) * (self.match.setup.players - 1)
        self.match.seating = Seating((Seat(), *rivals), assisted=True)
        self.standings: list[Standing] = []
        """After each turn."""
        self.let_rivals_pass()

    def follow(self) -> None:
        view = self.match.view(SEAT)
        if self.drills.turns_done(view) > len(self.standings):
            self.standings.append(self.drills.standing(view))

    def rivals_pass(self) -> tuple[int, str] | None:
        """The seat and its action, if a rival is to act."""
        rival = next((seat for seat in self.match.to_act() if seat != SEAT), None)
        return None if rival is None else (rival, self.drills.passing(self.match.view(rival)))

    def let_rivals_pass(self) -> None:
        while passing := self.rivals_pass():
            self.match.play(*passing)

    def play(self, action: str, unasked: bool = False) -> None:
        """Raises IllegalAction."""
        self.match.play(SEAT, action, unasked=unasked)
        self.follow()
        self.let_rivals_pass()

    def now(self) -> Standing:
        return self.drills.standing(self.match.view(SEAT))

    def score(self) -> int | None:
        return self.standings[TURNS - 1].score if len(self.standings) >= TURNS else None

    def turns_to(self, goal: int) -> int | None:
        return next((turn for turn, one in enumerate(self.standings, 1) if one.developments >= goal), None)

    def is_over(self, goal: int) -> bool:
        return len(self.standings) >= (TURNS if self.turns_to(goal) else MOST_TURNS) or not self.match.to_act()

    def turns_in_words(self) -> list[str]:
        """Each finished turn."""
        setup, found = self.match.setup, list[str]()
        again, turn = Run(self.match.game, setup.seed, dict(setup.options)), list[tuple[View, str]]()
        for step in self.match.steps():
            if step.seat == SEAT:
                turn.append((again.match.view(SEAT), str(step.action)))
                again.play(str(step.action))
                if len(again.standings) > len(found):
                    found.append(self.drills.in_words(turn))
                    turn = []
        return found


def computers_run(game: Game, drill: Drill) -> Run:
    run = Run(game, drill.seed, drill.options)
    for turn in drill.line:
        for action in turn:
            run.play(action)
    return run
