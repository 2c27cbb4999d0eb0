"""Each shipped puzzle is searched again with the real rules, and every word of its markings is checked."""

from collections import Counter
from itertools import permutations, product

import pytest

from tabletop.core.coaching import puzzle_files
from tabletop.core.coaching.puzzle_attempt import Attempt, position_of
from tabletop.hasha.bots import coach
from tabletop.hasha.entry import HASHA
from tests.hasha.coaching.sentences import Sentences, replaced_in, told
from tests.hasha.coaching.true_reasons import against, ordered, pair
from tests.hasha.coaching.worlds import HEGEMON, Knowledge, Search, calls, play, stakes
from tests.puzzles import answer

PUZZLES = puzzle_files.shipped(HASHA)
right, wrong = Sentences(), Sentences()
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: f"{puzzle.kind}-{puzzle.id}")


def turn_of(known, action):
    """The stake, the call and the side replaced. After a stake, the call is of cards that have fought."""
    if known.view.stake:
        return known.view.stake, known.view.call, getattr(action, "side", None)
    fought = [[duel.cards[side] for duel in known.view.duels] for side in (0, 1)]
    return pair(action), next((red, blue) for red in fought[0] for blue in fought[1] if red != blue), None


def pairs_left(known, action):
    left = list(known.start.pairs)
    left.remove(tuple(sorted(known.view.stake or pair(action))))
    return left


def held(known, action, decision, red, blue, pairs=()):
    stake, call, replaced = turn_of(known, action)
    assert replaced == replaced_in(known, decision) or not known.view.stake
    replaced = replaced_in(known, decision)
    endings = known.endings(stake=stake, call=call, replaced=replaced)
    assert [red, blue] == [max(ending.armies[side] for ending in endings) for side in (0, 1)]
    assert list(pairs) == pairs_left(known, action)
    assert Search(HEGEMON).after_decision(known.worlds, stake, call, replaced)


for opening in ("", "Deny the bonus by calling cards that have fought. "):
    right(opening + "With <decision>, Red ends on <n> at most and Blue on <n>, so the round is yours.")(held)
    right(opening + "With <decision>, Red reaches <n> at most and Blue <n>. You then hold with <pairs>.")(held)

    @right(
        opening
        + "With <decision>, Red reaches <n> at most and Blue <n>. You then hold with <pairs> and your replacement."
    )
    def held_with_replacement(known, action, decision, *rest):
        assert known.may_replace and replaced_in(known, decision) is None
        held(known, action, decision, *rest)


def breached(known, action, red, blue, ending, pairs=None):
    stake, call, replaced = turn_of(known, action)
    shown = [one for one in known.endings(stake=stake, call=call, replaced=replaced) if one.duel.cards == (red, blue)]
    assert ending == told(shown[0]) and shown[0].falls == (pairs is None)
    assert pairs in (None, pairs_left(known, action))
    worlds = ((world, cards) for world in known.worlds for cards in known.settings)
    played = [
        play(world, stake, call, cards, replaced)
        for world, cards in worlds
        if all(card in hand for card, hand in zip(cards, world.hands, strict=True))
    ]
    assert not Search(HEGEMON).after(one for one in played if one.duel.cards == (red, blue))


for closing in ("", " Replacing a card now is not safe either."):
    wrong("Red’s <n> may meet Blue’s <n>, and then <ending>." + closing)(breached)
    wrong(
        "Red’s <n> may meet Blue’s <n>, and then <ending>. With <pairs> left, a capital can fall whatever you do."
        + closing
    )(breached)


@right("The <n> beats <side>’s <list>, which are all that it can set, and takes the capital at once.")
def taken_at_once(known, action, card, enemy, cards):
    assert (card, enemy, cards) == (action.number, 1 - known.side, known.cards(enemy))
    assert {ending.round_goes_to for ending in against(known, card).values()} == {known.side}


@right(
    "The <n> takes the capital at once against <side>’s <list>. Otherwise you stand on <n> or further, "
    "and with your <list> you take it later, however the Hegemon stakes <pairs>."
)
def taken_now_or_later(known, action, card, enemy, now, point, kept, pairs):
    endings = against(known, card)
    assert (card, enemy, pairs) == (action.number, 1 - known.side, pairs_left(known, action))
    assert now == [other for other, ending in endings.items() if ending.round_goes_to == known.side]
    assert point == min(ending.armies[known.side] for ending in endings.values())
    assert sorted([card, *kept]) == list(known.view.hand)


@right(
    "After the <n> you stand on <n> or further. With your <list> you then take the capital, "
    "whatever <side> sets and however the Hegemon stakes <pairs>."
)
def taken_later(known, action, card, point, kept, enemy, pairs):
    taken_now_or_later(known, action, card, enemy, [], point, kept, pairs)


@wrong("<side> may set its <n>, and then <ending>.")
@wrong("<side> may set its <n>, and then <ending>. From there you can still be stopped.")
def escaped(known, action, enemy, other, ending):
    assert enemy != known.side and ending == told(against(known, action.number)[other])
    cards = ordered(known.side, action.number, other)
    worlds = [world for world in known.worlds if other in world.hands[enemy]]
    assert not Search(known.side).after(play(world, known.view.stake, known.view.call, cards) for world in worlds)


def outcomes(known, card):
    """For each order of the enemy's last two cards, whether the capital is taken after each last stake and call."""
    side, found = known.side, {}
    for world in known.worlds:
        for now, last in permutations(world.hands[1 - side]):
            endings = [first := play(world, known.view.stake, known.view.call, ordered(side, card, now))]
            if first.round_goes_to is None:
                then = first.position
                cards = ordered(side, *then.hands[side], last)
                endings = [play(then, stake, call, cards) for stake in stakes(then) for call in calls([then])]
            found[now, last] = [ending.round_goes_to == side for ending in endings]
    return found


@right(
    "<side> can play its last two cards in <n> ways. The <n> first takes the capital against <n> of them, "
    "such as <n> then <n>; the <n> first against <n> at best."
)
def better_order(known, action, enemy, count, card, many, now, last, other, few):
    good, bad = outcomes(known, card), outcomes(known, other)
    assert (enemy, count, card) == (1 - known.side, len(good), action.number)
    assert sum(map(all, good.values())) == many >= few + 2 and sum(map(any, bad.values())) == few
    assert all(good[now, last]) and not any(bad[now, last])


@wrong(
    "<side> can play its last two cards in <n> ways. The <n> first takes the capital against <n> of them at best, "
    "and fails against <n> then <n>."
)
def worse_order(known, action, enemy, count, card, few, now, last):
    bad = outcomes(known, card)
    assert (enemy, count, card, few) == (1 - known.side, len(bad), action.number, sum(map(any, bad.values())))
    assert not any(bad[now, last])


def is_right(known, puzzle, action):
    view = known.view
    if "last-two" in puzzle.kind:
        [other] = set(view.hand) - {action.number}
        own, others = outcomes(known, action.number), outcomes(known, other)
        return all(all(own[order]) for order in own if any(others[order]))
    if view.hand:
        return Search(known.side).after_card(known.worlds, view.stake, view.call, action.number)
    if view.stake:
        return Search(HEGEMON).after_decision(known.worlds, *turn_of(known, action))
    return Search(HEGEMON).after_stake(known.worlds, pair(action))


@each_puzzle
def test_only_the_solution_is_right_in_all_that_the_seat_cannot_see_and_each_marking_is_true(puzzle):
    start = position_of(puzzle, HASHA)
    known = Knowledge(start, puzzle.seat)
    for action in start.legal_actions(puzzle.seat):
        marking = answer(HASHA, puzzle, [str(action)], start)
        assert marking.is_solved == is_right(known, puzzle, action) == ((str(action),) == puzzle.solution)
        (right if marking.is_solved else wrong).check(marking.why, known, action)
    assert coach.hint(known.view, 0).actions == puzzle.solution


@each_puzzle
def test_hint_lists_the_cards_that_may_be_set(puzzle):
    start, listed = position_of(puzzle, HASHA), Sentences()

    @listed("Red’s card is its <list>, and Blue’s its <list>. <text>")
    def check(known, red, blue, _nudge):
        assert [red, blue] == [known.cards(0), known.cards(1)]

    listed.check(Attempt(puzzle, start).hint(), Knowledge(start, puzzle.seat))


def test_there_are_puzzles_of_every_grade_for_every_role():
    assert len(PUZZLES) >= 30
    assert len(Counter((puzzle.seat, puzzle.grade) for puzzle in PUZZLES)) == 9


def test_answer_is_marked_alike_however_the_hidden_cards_lie():
    left_to_luck = 0
    for puzzle in [puzzle for puzzle in PUZZLES if "replace" in puzzle.kind][::3]:
        start = position_of(puzzle, HASHA)
        for action in start.legal_actions(puzzle.seat):
            markings, armies = set(), set()
            for cards in product(*start.state.position.hands):
                attempt = Attempt(puzzle, start)
                attempt.match.state.position.chosen = cards
                markings.add(attempt.play([str(action)]))
                armies.add(attempt.match.view().armies)
            assert len(markings) == 1
            left_to_luck += len(armies) > 1
    assert left_to_luck
