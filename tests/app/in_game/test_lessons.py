import pytest

from tabletop.core import folders
from tabletop.core.coaching import lesson
from tabletop.games import GAMES
from tabletop.hasha.view.pieces import court_place
from tabletop.scythe.rules.actions import parse
from tests import pseudo_language
from tests.app.lobby.in_the_lobby import SMALL, click, seat
from tests.every_size import check_at_every_size
from tests.scythe.view.at_the_table import Group

WORKED_ROUND = 3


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
    """Each step comes after a slip, and a move is made as its page says: by dragging at once."""
    host, group = player.app.host, at_scythe(player)
    to_do = host.walkthrough.to_do
    assert host.table.in_words(0, to_do) in host.answer(0, ["bid 0"]) and host.walkthrough.to_do == to_do
    if "choose move" in to_do:
        drags = [("worker", "b8", "c7"), ("character", "a8", "c7")] if "onward c7" in to_do else [("mech", "d6", "h4")]
        for drag in drags:
            group.drag(*drag)
        return group.click("Done moving")

    def asked_for(match, seat):
        legal = set(map(str, match.legal_actions(seat)))
        return parse(next(action for action in to_do if action in legal))

    return group.take_a_step(asked_for)


def follow_in_hasha(player):
    verb, *words = player.app.host.walkthrough.to_do[0].split()
    if verb == "call":
        for side, card in enumerate(words):
            player.click_at(player.pixel_of(court_place(side, int(card))))
    elif verb in ("card", "chip"):
        player.press(words[0])
    elif verb == "intervene":
        player.click(f"Replace {words[0].title()}’s")
    else:
        player.click("Show the cards" if verb == "reveal" else "Red {} · Blue {}".format(*words))


def slip_and_follow_in_hasha(player):
    """First every number but the right one, which is every wrong card, chip, stake or first half of a call."""
    host = player.app.host
    played, right = host.match.played(), host.walkthrough.to_do[0].split()[1:2]
    for number in sorted(set("123456") - set(right)):
        host.table.decisions.on_key(number)
    assert host.match.played() == played and not host.table.decisions.calling and not host.pending()
    follow_in_hasha(player)


def to_the_end(player, follow, on_each_step=lambda: None):
    for _step in range(80):
        if player.app.host.walkthrough.is_over:
            return
        on_each_step()
        if turn := next((words for words in ("Next", "Go on") if player.controls(words)), None):
            player.click(turn)
        else:
            follow(player)
        player.settle()
    raise AssertionError(f"stuck at {player.app.host.walkthrough.to_do}")


def test_the_worked_round_ends_with_both_armies_on_17(launch):
    player = launch(size=(1280, 720))
    host = begin(player, "hasha", WORKED_ROUND)
    to_the_end(player, follow_in_hasha)
    assert player.sees("Both capitals stand") and tuple(host.table.director.shown.armies) == (17, 17)
    assert not player.faults() and not list(folders.saves().glob("*"))
    player.click("Leave the lesson")
    assert "Finished" in player.texts() and player.controls("Again")


@pytest.mark.parametrize(
    ("game", "index", "armies"),
    [("hasha", 0, (16, 10)), ("hasha", 1, (20, 17)), ("hasha", 2, (16, 22)), ("keikoku", 0, (22, 3))],
)
def test_a_duelling_lesson_ends_as_it_says_whatever_slips_come_on_the_way(launch, game, index, armies):
    player = launch(size=SMALL)
    host = begin(player, game, index)
    to_the_end(player, slip_and_follow_in_hasha)
    assert tuple(host.table.director.shown.armies) == armies and not player.faults()
    assert player.app.stores.progress.has_finished(game, host.lesson.id)


def test_half_a_wrong_call_is_refused_at_once_with_the_right_one(launch):
    player = launch(size=SMALL)
    host = begin(player, "hasha", WORKED_ROUND)
    click(player, "Next", "Next", "Red 3 · Blue 5").settle()
    player.click_at(player.pixel_of(court_place(0, 3)))
    assert player.sees(host.table.in_words(0, ["call 5 2"]))
    for side, card in ((1, 2), (0, 5)):
        player.click_at(player.pixel_of(court_place(side, card)))
    assert str(host.match.steps()[1].action) == "call 5 2"


def test_the_lobby_offers_newcomers_the_lesson_once_and_keeps_their_seats(launch):
    player = seat(click(launch(size=SMALL), "Hasha"), "Ada")
    pseudo_language.typed.add("Ada")
    check_at_every_size(player, "lesson-offer")
    click(player, "Teach us").settle()
    to_the_end(player, follow_in_hasha)
    click(player, "We are ready")
    assert player.window.top.choices.seats[0].name == "Ada" and not player.controls("Teach us")
    click(seat(player, "Ben"), "Skip")
    assert not player.controls("Teach us") and not player.faults()
    assert not click(player, "Cancel", "Hasha").controls("Teach us")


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
    host = begin(player, "hasha", WORKED_ROUND)
    for words in ("Next", "Next", "Red 4 · Blue 4"):
        player.click(words)
    assert host.match.played() == 0 and player.sees("asks for something else")


def test_a_move_of_the_page_is_refused_if_it_comes_too_early(launch):
    player = launch(size=(1280, 720))
    host = begin(player, "scythe", 1)
    for words in ("Next", "Next"):
        player.click(words)
    assert host.act(0, "choose move") is None
    assert "asks for something else" in host.act(0, "skip") and "skip" in host.walkthrough.to_do


def test_check_names_the_page_whose_moves_cannot_be_played(tmp_path):
    text = next((folders.LEVELS / "hasha" / "lessons").glob("*worked-round.toml")).read_text(encoding="utf-8")
    (file := tmp_path / "lesson.toml").write_text(text.replace("1 card 5", "1 card 4"), encoding="utf-8")
    assert lesson.check(file, GAMES["hasha"]) == [f"{file}: pages[3]: its moves cannot be played"]


def test_check_refuses_a_lesson_that_ends_on_a_move(tmp_path):
    text = next((folders.LEVELS / "keikoku" / "lessons").glob("*.toml")).read_text(encoding="utf-8")
    (file := tmp_path / "lesson.toml").write_text(text + 'you = ["chip 1"]', encoding="utf-8")
    assert "must end with a page that has no moves" in lesson.check(file, GAMES["keikoku"])[0]


def test_the_prompt_says_when_to_read_and_a_blue_label_can_be_clicked(launch):
    player = launch(size=(1280, 720))
    host = begin(player, "hasha", WORKED_ROUND)
    assert player.sees("then choose Next")
    for words in ("Next", "Next"):
        player.click(words)
    player.settle()
    label = next(sprite for name, sprite in player.scene._sprite_layer.sprites.items() if "suggested" in str(name))
    player.click_at(label.rect.move(player.scene.camera.origin).center)
    assert host.match.played() == 1 and not player.sees("then choose Next")
