"""A review's work in the background, and what is kept of it."""

from concurrent.futures import Future

import pytest

from tabletop.core import folders
from tabletop.core.coaching import kept_reviews, results
from tabletop.core.coaching.review import Review
from tabletop.core.errors import IllegalAction
from tabletop.session.bot_worker import BotFailure, BotWorker
from tabletop.session.review_work import ReviewWork
from tests.core.coaching.reviewed_games import EASY, ME, YOU, CardCoach, finished


class SlowWorker(BotWorker):
    """Answers only when it is told to."""

    def __init__(self):
        self.asked = []

    def think(self, question, *about):
        self.asked.append((coming := Future(), question, about))
        return coming

    def answer_one(self):
        self.asked = [one for one in self.asked if not one[0].cancelled()]
        coming, question, about = self.asked.pop(0)
        coming.set_result(question(*about))


def worked(match, worker=None, **options):
    work = ReviewWork(Review(match), worker or BotWorker(), **options)
    while work.work():
        pass
    return work


def asked_of_the_coach(*seats, **options):
    worked(finished(*seats, coach=(coach := CardCoach()), **options))
    return len(coach.judged) + coach.forecasts


def test_the_coach_is_asked_nothing_but_through_the_worker_and_people_come_before_computers():
    coach, worker = CardCoach(), SlowWorker()
    work = ReviewWork(Review(finished(ME, EASY, EASY, coach=coach)), worker)
    assert work.work() and work.progress == 0 and not coach.forecasts and not coach.judged
    shares = []
    while not work.has_judged_people:
        shares.append(work.progress)
        worker.answer_one()
        work.work()
    assert shares == sorted(set(shares)) and {view.seat for view, _played in coach.judged} == {0}
    assert work.review.summary(0).is_complete and work.is_busy
    work.pause()


def test_a_second_opening_asks_nothing_and_shows_the_same():
    first = worked(finished(ME, EASY, EASY)).review
    again = ReviewWork(Review(finished(ME, EASY, EASY)), SlowWorker()).review
    assert again.graph() == first.graph() and all(again.judgements(seat) == first.judgements(seat) for seat in range(3))
    assert asked_of_the_coach(ME, EASY, EASY) == 0


def test_a_half_done_review_goes_on_and_leaves_the_worker_free():
    coach, worker = CardCoach(), SlowWorker()
    work = ReviewWork(Review(finished(ME, EASY, EASY, coach=coach)), worker)
    while len(coach.judged) < 5:
        work.work()
        worker.answer_one()
    work.pause()
    assert all(coming.cancelled() for coming, _question, _about in worker.asked)
    rest = asked_of_the_coach(ME, EASY, EASY)
    kept_reviews.forget(work.review.match.id)
    assert rest + len(coach.judged) + coach.forecasts == asked_of_the_coach(ME, EASY, EASY)


def recalled(match):
    return ReviewWork(Review(match), SlowWorker()).review


def test_after_an_undo_only_the_shared_past_is_recalled():
    match = finished(ME, EASY, EASY)
    played = worked(match).review.judgements()[3].decision.played
    other_way = match.rewound(played)
    other_way.apply(0, next(one for one in other_way.legal_actions(0) if one != match.steps()[played].action))
    other_way.apply(seat := other_way.to_act()[0], other_way.legal_actions(seat)[0])
    review = recalled(other_way)
    assert len(review.judgements()) == 3 and max(review.verdicts) < played and max(review.forecasts) <= played


def test_verdicts_of_a_finished_game_are_not_recalled_once_it_is_taken_up_again():
    for seats, allowed in ((ME, YOU, EASY), set()), ((ME, EASY, EASY), {0}):
        match = finished(*seats)
        worked(match)
        review = recalled(match.rewound(match.played() - 3))
        assert review.has_forecast and {review.steps[played].seat for played in review.verdicts} == allowed


def test_nothing_is_recalled_for_another_game_of_the_same_id():
    match, other = finished(), finished(seed=6)
    worked(match)
    other.id = match.id
    assert not recalled(other).verdicts and not recalled(other).forecasts


@pytest.mark.parametrize("changed", ["i18n.language", "coaching.kept_reviews.coach_edition"])
def test_nothing_is_recalled_in_another_language_or_from_another_coach(monkeypatch, changed):
    worked(finished())
    monkeypatch.setattr(f"tabletop.core.{changed}", lambda *game: "another")
    assert not recalled(finished()).verdicts


@pytest.mark.parametrize(
    "damage", [lambda good: b"", lambda good: good[:-9], lambda good: good.replace(b"0.1,", b"0.9,"), bytes.upper]
)
def test_a_damaged_file_is_ignored_and_replaced(damage):
    whole = asked_of_the_coach()
    (path,) = folders.reviews().iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert asked_of_the_coach() == whole and asked_of_the_coach() == 0


def test_a_review_works_where_nothing_can_be_kept(home):
    (home / "cache").write_text("in the way")
    assert worked(finished()).review.summary(0).is_complete


def test_only_the_latest_reviews_are_kept(monkeypatch):
    monkeypatch.setattr(kept_reviews, "MOST_KEPT", 1)
    worked(finished())
    worked(finished(seed=6))
    assert len(list(folders.reviews().iterdir())) == 1


def test_a_failure_is_told_and_neither_kept_nor_counted_in_the_record():
    class Broken(BotWorker):
        def think(self, question, *about):
            coming = Future()
            coming.set_exception(BotFailure("it fell over"))
            return coming

    results.enter(match := finished(ME, EASY, EASY))
    assert "it fell over" in worked(match, Broken()).trouble
    assert results.read()[0][0].players[0].accuracy is None and asked_of_the_coach(ME, EASY, EASY)


def test_a_tried_move_a_hint_and_a_wanted_turn_go_before_the_rest():
    match, worker = finished(ME, EASY, EASY), SlowWorker()
    mistake = worked(match, people_only=True).review.mistakes()[0]
    work, played = ReviewWork(Review(match), worker), mistake.decision.played
    highest = work.review.position(played).legal_actions(0)[-1]
    for action, is_good_enough in (str(highest), True), (mistake.verdict.played, False):
        work.work()
        asked = work.try_move(played, 0, [action])
        assert not asked.done()
        worker.answer_one()
        assert asked.result().grade.is_good_enough == is_good_enough
    assert asked.result().cost == mistake.cost and work.review.judgement(played) == mistake

    work.work()
    hint = work.hint(played, 0)
    worker.answer_one()
    assert hint.result().reason == "Seat 0 does best with it."

    wanted = next(turn for turn in reversed(work.review.turns) if turn.is_computers)
    work.judge_next(wanted)
    for _action in range(wanted.played, wanted.end):
        assert work.is_coming(wanted)
        work.work()
        worker.answer_one()
    work.pause()
    assert not work.is_coming(wanted)


def test_an_unfinished_game_gives_no_hint_for_a_rival_nor_for_the_turn_in_progress():
    work = ReviewWork(Review(finished(ME, EASY, EASY).rewound(1)), BotWorker())
    for played, seat in (0, 1), (0, 0), (1, 0):
        with pytest.raises(IllegalAction):
            work.hint(played, seat)


def test_each_persons_accuracy_goes_into_the_entry_of_that_very_game():
    match, other = finished(ME, YOU, EASY), finished(ME, YOU, EASY, seed=6)
    other.id = match.id
    results.enter(match)
    worked(other)
    (before,), _problems = results.read()
    assert [player.accuracy for player in before.players] == [None] * 3
    review = worked(match).review
    (entry,), _problems = results.read()
    assert [one.accuracy for one in entry.players] == [review.summary(0).accuracy, review.summary(1).accuracy, None]
    assert entry.ended_at == before.ended_at
