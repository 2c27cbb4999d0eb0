"""The language changes what the coach and the companions say, and nothing that they decide."""

from functools import partial
from itertools import islice

import pytest

from tabletop.core.coaching import puzzle_files
from tabletop.core.coaching.puzzle_attempt import Attempt, position_of
from tabletop.core.i18n import N_, speaking
from tabletop.core.languages.word_forms import ready
from tabletop.core.simulation import choose
from tabletop.robin_hood.bots import coach, intentions
from tabletop.robin_hood.bots.built_names import built_name
from tabletop.robin_hood.bots.coaching import puzzles
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import Question
from tests.in_every_language import check_advice, check_words, in_every_language
from tests.puzzles import answer
from tests.robin_hood.bots.band import GAME
from tests.robin_hood.coaching import mixed_games

ONE_OF_EACH_KIND = {puzzle.kind: puzzle for puzzle in puzzle_files.shipped(GAME)}


@pytest.mark.parametrize("seed", [2, 10])
def test_choices_hints_and_verdicts_differ_only_in_their_words(seed):
    match, faults = mixed_games.begin(seed), 0
    for seat, _action in islice(mixed_games.steps(match, seed), 40):
        view = match.view(seat)
        assert len(set(in_every_language(partial(choose, match, seat, "hard")).values())) == 1
        check_advice(partial(coach.hint, view, 0))
        for deed in deeds(view)[-1:]:
            faults += bool((verdict := check_advice(partial(coach.judge, view, [str(deed)], 0))) and verdict.cost)
        if view.asking()[0] is Question.MOVE:
            check_words(lambda view=view: [intentions.announced(view, view.asking()[1])])
    assert faults


@pytest.mark.parametrize("kind", ONE_OF_EACH_KIND)
def test_a_puzzle_is_worded_in_each(kind):
    puzzle = ONE_OF_EACH_KIND[kind]
    start = position_of(puzzle, GAME)

    def words():
        attempt = Attempt(puzzle, start.copy())
        whys = [answer(GAME, puzzle, actions, start.copy()).why for actions in (puzzle.solution, ["stay"])]
        return puzzles.title(kind), puzzles.blurb(kind), attempt.task(), attempt.hint(), *whys

    check_words(words)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Der Vogt|m|nom=der Vogt|acc=den Vogt|dat=dem Vogt", "zum Vogt (Plättchen 7), den Vogt (Plättchen 7)"),
        ("Edith", "zu Edith (Plättchen 7), Edith (Plättchen 7)"),
        ("A|B {x}", "zu A|B {x} (Plättchen 7), A|B {x} (Plättchen 7)"),
    ],
)
def test_a_numbered_tile_takes_the_case_of_its_name(name, expected):
    with speaking("de"):
        tile = built_name(N_("tile {number} ({name})"), name=ready(name), number=7)
    assert ready("{tile:zu dat}, {tile:acc}").format(tile=tile) == expected
