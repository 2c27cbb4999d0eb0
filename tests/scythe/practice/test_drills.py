import pytest

from tabletop.core import folders
from tabletop.core.coaching import drill_run
from tabletop.core.drill import MOST_TURNS, SEAT, TURNS
from tabletop.core.errors import LoadError
from tabletop.scythe.entry import SCYTHE
from tabletop.session.progress import DrillBest
from tests.app.test_pad_reach import out_of_reach
from tests.every_size import check_at_every_size
from tests.scythe.practice.bake_drills import pairs

DRILLS = {drill.id: drill for drill in drill_run.shipped(SCYTHE)}
FIRST = DRILLS["nordic-industrial"]


def test_every_pair_has_a_drill_whose_par_is_what_its_line_comes_to():
    assert [(drill.row, drill.column) for drill in DRILLS.values()] == pairs() and len(DRILLS) == 47
    for drill in DRILLS.values():
        run = drill_run.computers_run(SCYTHE, drill)
        player = run.match.view(SEAT).position.players[SEAT]
        assert (player.faction, player.mat) == (drill.row, drill.column)
        assert tuple(run.standings) == drill.standings and run.is_over(drill.goal)
        assert (run.score(), run.turns_to(drill.goal)) == (drill.par, drill.par_turns)
        assert drill.goal > 1


@pytest.mark.parametrize("name", ["nordic-industrial", "togawa-agricultural"])
def test_whoever_is_short_of_the_goal_plays_on_but_not_for_ever(name):
    drill = DRILLS[name]
    run = drill_run.Run(SCYTHE, drill.seed, drill.options)
    start = run.now()
    while not run.is_over(drill.goal):
        run.play(run.drills.passing(run.match.view(SEAT)))
    assert run.standings == [start] * MOST_TURNS and run.turns_to(drill.goal) is None
    assert len(run.turns_in_words()) == MOST_TURNS


@pytest.mark.parametrize("text", ["[{", '[{"row": 1}]'])
def test_a_damaged_file_is_named(text, tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "LEVELS", tmp_path)
    (tmp_path / "scythe").mkdir()
    drill_run.file_of(SCYTHE).write_text(text)
    with pytest.raises(LoadError, match=r"drills\.json"):
        drill_run.shipped(SCYTHE)


def play(player, turns):
    host = player.window.top.host
    for turn in turns:
        for action in turn:
            assert host.act(SEAT, action) is None
        player.settle()


def test_a_drill_is_played_kept_and_compared_with_the_computer(launch):
    player = launch([SCYTHE], size=(1280, 720))
    for words in ("Practice", "Drills"):
        player.click(words)
        player.settle()
    assert not out_of_reach(player)
    player.click_on(player.window.top.find(("drill", "scythe", FIRST.id)))
    player.settle()
    assert player.sees("Turn 1 of 8") and not player.controls("Compare")
    play(player, FIRST.line[:1])
    assert player.sees("Turn 2 of 8")
    check_at_every_size(player, "drill")
    player.press("ctrl+z")
    player.settle()
    assert player.sees("Turn 1 of 8")
    play(player, [["end"], *FIRST.line[1:]])
    best = DrillBest(FIRST.par, FIRST.par_turns)
    assert player.sees("which is par") and player.app.stores.progress.of_drill("scythe", FIRST.id) == best
    check_at_every_size(player, "drill-compared")
    player.click("Watch the computer")
    player.settle()
    player.press("return")
    player.settle()
    assert player.sees(f"Turn 2 of {TURNS}") and player.window.top.host.act(SEAT, "choose trade")
    player.click("Leave")
    player.settle()
    assert player.sees("Drills 1/47") and not list(folders.saves().glob("*"))
    check_at_every_size(player, "drills")
