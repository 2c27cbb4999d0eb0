"""Every decision by keys alone."""

from tabletop.hasha.rules.sight import Stage
from tests.hasha.view.around_the_table import SOLO, THREE, Group

RED, BLUE = 1, 2


def past_the_covers(group):
    for name in ("Mei", "Jun", "Ren"):
        group.press("return")
        assert group.player.sees(f"Only {name} may look"), "Enter passes nobody by"
        group.press("space", "return")


def test_three_people_play_a_round(launch):
    group = Group(launch)
    past_the_covers(group)
    group.press("5", "1", "backspace", "4", "2")
    assert (group.view.stake, group.view.call) == ((5, 3), (4, 2))
    group.press("p", "2")
    assert group.player.sees("Only Jun may look")
    group.press("escape")
    taken = group.match.view(0).held
    group.press("q", "h", "9")
    assert group.view.duels[0].cards == (group.match.view(RED).dealt[0], taken[1])
    while not group.player.controls("Next round"):
        group.press(str(group.view.pairs[0][0]), "1", "2")
        group.press(group.keys_of(RED)[0], group.keys_of(BLUE)[0], "return")
        assert not group.player.controls("Show the cards")
    group.press("return")
    assert group.view.round == 2 and group.player.sees("may look")


def test_a_button_reached_by_tab_does_not_hand_enter_on_to_an_intervention(launch):
    group = Group(launch)
    past_the_covers(group)
    for _stop in range(12):
        if not group.player.control("Red 2 · Blue 6").focused:
            group.press("tab")
    group.press("return", "1", "2", "q", "h", "return")
    [duel] = group.view.duels
    assert duel.stake == (2, 6) and duel.replaced is None


def test_a_number_that_cannot_be_used_is_answered(launch):
    group = Group(launch)
    past_the_covers(group)
    group.press("1")
    assert group.player.sees("No pair that is left has a 1")
    group.press("4", "1", "2", "3")
    assert group.player.sees("its own row of letters") and group.view.has_set == (False, False)


def test_keikoku_alone(launch):
    group = Group(launch, SOLO[:2])
    group.press("4")
    group.press("6")
    [duel] = group.view.duels
    assert (duel.stake[0], duel.cards[0]) == (4, 6)


def test_the_last_chip_sets_itself(launch):
    group = Group(launch, THREE[:2])
    for keys in ("qh", "wj", "ek", "rl"):
        assert not group.player.controls("Show the chips")
        for _chip_then_card in range(2):
            group.press(*keys, "return")
    group.press("return")
    assert group.view.stage is Stage.CARDS and group.view.stake == (6, 6)
