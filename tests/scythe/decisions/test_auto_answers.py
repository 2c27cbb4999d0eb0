from tabletop.scythe.decisions.auto_answers import answer
from tests.scythe.rules.europa import sit
from tests.scythe.rules.random_games import moments


def test_an_automatic_answer_is_legal_and_a_gain_is_taken_in_full():
    kinds = set()
    for match in moments(3, crowded=True)[:-1]:
        position = match.view().position
        assert answer(position, takes_gains=False, takes_recruit_bonuses=False) is None
        if action := answer(position, takes_gains=True, takes_recruit_bonuses=True):
            kinds.add(kind := position.tasks[0].kind)
            legal = match.legal_actions(match.to_act()[0])
            assert action == legal[0] if kind == "gain" else action in legal
    assert kinds == {"gain", "produce"}


def test_a_village_is_always_asked_about():
    saxony = sit("saxony", "nordic")[0].put(workers="c7 c7 b7").play("choose produce, use produce")
    assert str(answer(saxony.position, True, True)) == "produce 1 b7"
    assert answer(saxony.play("produce 1 b7").position, True, True) is None
