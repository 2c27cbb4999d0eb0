import pytest

import tabletop
from tabletop.core.simulation import choose
from tabletop.hasha.view import music
from tests.hasha.view.around_the_table import Group


def at_the_cards(launch, seed=1):
    group = Group(launch, seed=seed)
    group.look_in_turn()
    group.decree()
    return group


def test_chips_cards_and_each_step_of_a_march_are_heard(launch, heard):
    group = at_the_cards(launch)
    assert set(heard) == {"clappers", "coin"}
    heard.clear()
    group.press("t", "j")
    assert heard == ["card", "card"]
    heard.clear()
    group.player.press("return")
    group.player.wait(6)
    assert heard == ["reveal", "card", "card", "clash", *["march"] * group.view.duels[0].march]


def test_undo_is_silent(launch, heard):
    group = at_the_cards(launch)
    heard.clear()
    for _decision in range(2):
        group.press("ctrl+z")
        group.click("I agree")
    assert group.view.stake is None and heard == []


def test_what_is_heard_does_not_depend_on_the_cards(launch, heard):
    def sounds(seed, keys):
        heard.clear()
        group = at_the_cards(launch, seed)
        group.press(*keys)
        group.player.window.close()
        return list(heard)

    assert sounds(1, "qhq") == sounds(2, "tmw") != []


@pytest.mark.parametrize("game", ["hasha", "keikoku"])
def test_the_music_tightens_towards_the_end_and_is_the_same_from_every_seat(game):
    match, played = tabletop.new_game(game, seed=1), []
    while True:
        (same,) = {music.soundscape(match.view(seat)).music for seat in (None, *range(match.setup.players))}
        played.append(same)
        if not match.to_act():
            break
        match.apply(match.to_act()[0], choose(match, match.to_act()[0], "easy"))
    assert set(played[:10]) == {music.CALM} and played[-2:] == [music.TENSE, music.ENDING]
