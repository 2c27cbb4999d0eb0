"""`tabletop review`, as a script would use it."""

import json

import pytest

import tabletop
from tabletop.cli import main
from tabletop.commands import game_review
from tabletop.core.coaching import kept_reviews
from tabletop.core.coaching.review import Review
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import play_out
from tabletop.session.bot_worker import BotWorker
from tabletop.session.review_work import ReviewWork


@pytest.fixture
def match():
    match = tabletop.new_game("keikoku", 2)
    play_out(match, ["random"] * 2)
    return match


@pytest.fixture
def run(capsys, tmp_path):
    def run(match, command, *flags):
        match.save(tmp_path / "game.json")
        return main([command, str(tmp_path / "game.json"), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("seat", [Seat(), Seat(bot="hard")])
def test_every_seat_of_a_scripts_game_is_judged_under_the_numbers_of_replay(run, match, seat):
    match.seating = Seating((seat, seat))
    status, out, err = run(match, "review", "--json")
    decisions = json.loads(out)["decisions"]
    assert (status, err) == (0, "") and {one["seat"] for one in decisions} == {0, 1}
    replayed, roles = run(match, "replay")[1], match.rules.roles(match.setup.options)
    for one in decisions:
        assert list(one) == ["action", "seat", "played", "better", "cost"] and 0 <= one["cost"] <= 1
        assert f"{one['action']:4}. {roles[one['seat']]}: " in replayed


def test_it_prints_the_screens_verdicts_on_several_cores_too(run, match, monkeypatch):
    match.seating = Seating((Seat("Mei\nLin"), Seat(bot="easy")))
    work = ReviewWork(Review(match), BotWorker(), people_only=True)
    while work.work():
        pass
    kept_reviews.forget(match.id)
    monkeypatch.setattr(game_review, "_DECISIONS_A_WORKER", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    assert run(match, "review", "--json")[1] == game_review.as_json(work.review) + "\n"
    monkeypatch.setattr(game_review, "answer", None)  # from here on, all is kept
    lines = run(match, "review")[1].splitlines()
    assert lines[-1].startswith(f"Mei\\nLin: accuracy {work.review.summary(0).accuracy:.0%} (Best ")
    assert sum("Better: " in line for line in lines) == len(work.review.costliest(count=99))


def test_an_unfinished_game_between_rivals_is_refused(run, match):
    status, out, err = run(match.rewound(5), "review", "--json")
    assert (status, out) == (1, "") and "game.json: the game is not over" in err and len(err.splitlines()) == 1
