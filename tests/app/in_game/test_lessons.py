import pytest

from tabletop.core import folders
from tabletop.core.coaching import lesson
from tabletop.games import GAMES
from tabletop.hasha.view.pieces import court_place
from tabletop.scythe.rules.actions import parse
from tests.scythe.view.at_the_table import Group


def begin(player, game, index=0):
    for words in ("Practice", GAMES[game].title):
        player.click(words)
    player.click("Begin", index)
    player.settle()
    return player.app.host


def at_scythe(player):
    group = Group.__new__(Group)
    group.player = player
    return group


def follow_in_scythe(player):
    def asked_for(match, seat):
        legal = set(map(str, match.legal_actions(seat)))
        return parse(next(action for action in player.app.host.to_do if action in legal))

    at_scythe(player).take_a_step(asked_for)


def follow_in_hasha(player):
    verb, *words = player.app.host.to_do[0].split()
    if verb == "call":
        for side, card in enumerate(words):
            player.click_at(player.pixel_of(court_place(side, int(card))))
    else:
        player.click(
            {"stake": "Red {} · Blue {}", "reveal": "Show the cards"}.get(verb, "Replace Blue’s").format(*words)
        )


def to_the_end(player, follow, on_each_step=lambda: None):
    for _step in range(80):
        if player.controls("Play on from here"):
            return
        on_each_step()
        if turn := next((words for words in ("Next", "Go on") if player.controls(words)), None):
            player.click(turn)
        else:
            follow(player)
        player.settle()
    raise AssertionError(f"stuck at {player.app.host.to_do}")


def test_the_worked_round_ends_with_both_armies_on_17(launch):
    player = launch(size=(1280, 720))
    host = begin(player, "hasha")
    to_the_end(player, follow_in_hasha)
    assert player.sees("Both capitals stand") and tuple(host.table.director.shown.armies) == (17, 17)
    assert not player.faults() and not list(folders.saves().glob("*"))
    player.click("Leave the lesson")
    assert "Finished" in player.texts() and player.controls("Again")


@pytest.mark.parametrize(("index", "abilities", "stars"), [(0, "speed", 0), (1, "riverwalk", 1)])
def test_scythes_lessons_are_played_on_the_mat_and_the_map_and_can_be_played_on(launch, index, abilities, stars):
    player = launch(size=(1280, 720))
    begin(player, "scythe", index)
    to_the_end(player, follow_in_scythe)
    player.click("Play on from here")
    match = player.app.host.match
    saxony = match.view(0).position.players[0]
    assert abilities in saxony.abilities and len(saxony.stars) == stars
    assert match.seating.assisted and player.app.host.path and not player.faults()


def test_a_move_that_the_page_does_not_ask_for_is_refused_kindly(launch):
    player = launch(size=(1280, 720))
    host = begin(player, "hasha")
    for words in ("Next", "Next", "Red 4 · Blue 4"):
        player.click(words)
    assert host.match.played() == 0 and player.sees("asks for something else")


def test_a_move_of_the_page_is_refused_if_it_comes_too_early(launch):
    player = launch(size=(1280, 720))
    host = begin(player, "scythe", 1)
    for words in ("Next", "Next"):
        player.click(words)
    assert host.act(0, "choose move") is None
    assert "asks for something else" in host.act(0, "skip") and "skip" in host.to_do


def test_check_names_the_page_whose_moves_cannot_be_played(tmp_path):
    text = next((folders.LEVELS / "hasha" / "lessons").glob("*.toml")).read_text(encoding="utf-8")
    (file := tmp_path / "lesson.toml").write_text(text.replace("1 card 5", "1 card 4"), encoding="utf-8")
    assert lesson.check(file, GAMES["hasha"]) == [f"{file}: pages[3]: its moves cannot be played"]


def test_the_prompt_says_when_to_read_and_a_blue_label_can_be_clicked(launch):
    player = launch(size=(1280, 720))
    host = begin(player, "hasha")
    assert player.sees("then choose Next")
    for words in ("Next", "Next"):
        player.click(words)
    player.settle()
    label = next(sprite for name, sprite in player.scene._sprite_layer.sprites.items() if "suggested" in str(name))
    player.click_at(label.rect.move(player.scene.camera.origin).center)
    assert host.match.played() == 1 and not player.sees("then choose Next")
