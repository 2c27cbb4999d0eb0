"""All that whole games and the puzzles say, in each language."""

import contextlib

import pytest

from tabletop.core import i18n
from tabletop.core.coaching.puzzle_attempt import position_of
from tabletop.hasha.bots import coach
from tabletop.hasha.bots.coaching import puzzles
from tabletop.hasha.decisions.describing import describe
from tabletop.hasha.decisions.phone_page import phone_page
from tabletop.hasha.entry import HASHA
from tabletop.hasha.rules.actions import Reveal, Stake
from tabletop.hasha.view import suggestion
from tabletop.session.game_log import whole_log
from tests import pseudo_language
from tests.hasha.coaching.games import mixed_game
from tests.hasha.coaching.test_puzzles import PUZZLES

NAMES = "A", "B", "C"
COACHED_ACTIONS = 10


def said_in_a_game(game):
    for match in mixed_game(game, 1, ["easy"]):
        for seat in match.to_act()[:1]:
            decision = describe(view := match.view(seat))
            page = phone_page(view, decision, None, NAMES[: match.setup.players])
            groups = [group for sheet in page.sheets for group in sheet.groups]
            items = [*decision.choices, *(item for group in groups for item in group.items)]
            yield from (page.prompt, page.role, *(sheet.title for sheet in page.sheets))
            yield from (text for group in groups for text in (group.title, group.note))
            yield from (text for item in items for text in (item.label, item.detail, getattr(item, "tag", "")))
            if match.played() < COACHED_ACTIONS:
                yield coach.hint(view, 1).reason
                verdict = coach.judge(view, decision.choices[0].actions, 1)
                yield from (verdict.played, verdict.better, verdict.reason) if verdict else ()
    yield from whole_log(match, None)


def said_in_the_puzzles():
    for puzzle in PUZZLES:
        match = position_of(puzzle, HASHA)
        view = match.view(puzzle.seat)
        yield from (puzzles.title(puzzle.kind), puzzles.blurb(puzzle.kind))
        yield from (puzzles.task(puzzle, view), puzzles.hint(puzzle, view))
        yield from (puzzles.mark(puzzle, view, (str(one),), view).why for one in match.legal_actions(puzzle.seat))


@pytest.mark.parametrize("code", ["de", "ja", pseudo_language.CODE])
def test_every_text_is_filled_in_and_none_is_left_in_english(code):
    with pseudo_language.installed() if code == pseudo_language.CODE else contextlib.nullcontext(), i18n.speaking(code):
        texts = [*said_in_a_game("hasha"), *said_in_a_game("keikoku"), *said_in_the_puzzles()]
    assert len(set(texts)) > 200 and not [text for text in texts if "{" in text]
    assert code == "de" or not pseudo_language.english_in(texts)


@pytest.mark.parametrize("code", ["en", "de", "ja"])
@pytest.mark.parametrize("action", [Stake(3, 5), Reveal()])
def test_two_suggestions_do_not_overlap_in_large_text(launch, code, action):
    launch()
    with i18n.speaking(code):
        red, blue = suggestion.marks(next(mixed_game("hasha", 1)).view(0), 0, action, 2)
    assert (red.size[0] + blue.size[0]) / 2 < blue.at[0] - red.at[0]
