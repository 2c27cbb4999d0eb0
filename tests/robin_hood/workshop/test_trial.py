from tabletop.core import folders
from tabletop.robin_hood.editing.address import STORY
from tabletop.robin_hood.editing.trial import computer_games
from tabletop.robin_hood.workshop.top_bar import Tab
from tabletop.robin_hood.workshop.trial import run
from tabletop.session.bot_worker import BotProcess
from tests.robin_hood.workshop.bench import bench_of, open_workshop

COOK, HOUND = STORY / "passages" / 1, STORY / "passages" / 3


def wait_for(player, condition):
    while not condition():
        player.window.step()


def tried(player):
    player.press("f6")
    wait_for(player, lambda: not player.window.top.run.is_running)
    player.window.step()
    return player


def test_a_test_game_is_kept_nowhere_and_leads_back_to_the_workshop_as_it_was(launch):
    player = open_workshop(launch, tab="Adventure")
    bench = bench_of(player)
    bench.draft.set(HOUND / "title", "Just Typed")
    bench.play_from(HOUND)
    player.settle()
    assert player.sees("Just Typed") and player.faults() == []
    player.click("Hold out the sausages.")
    player.settle()
    assert player.app.host.result().winners
    player.click("Start again")
    player.settle()
    assert player.sees("Just Typed")
    player.click("Back to the workshop")
    assert player.window.top is bench and bench.tab is Tab.ADVENTURE and bench.draft.can_undo and not player.app.host
    assert not [*folders.saves().glob("*"), *folders.record().glob("*")]


def test_play_shows_the_problems_that_stop_it(launch):
    player = open_workshop(launch, tab="Adventure")
    bench_of(player).draft.set(STORY / "opening", "nowhere")
    player.click("Play")
    assert not player.app.host and player.sees("must be mended first") and bench_of(player).shows_problems


def test_the_computer_wins_the_example_in_another_process_which_cancel_ends(launch, monkeypatch):
    monkeypatch.setattr(run, "AT_A_TIME", 3)
    monkeypatch.setattr(run, "_MOST_WORKERS", 1)
    player, started = open_workshop(launch, tab="Adventure"), []
    object.__setattr__(bench_of(player).commands, "start_worker", lambda: started.append(BotProcess()) or started[-1])
    assert tried(player).sees("The computer won 3 of 3 games (100%).")
    player.click("Play 3 more games")
    player.click("Cancel")
    assert player.sees("won 3 of 3") and [worker.process for worker in started] == [None, None]


def test_a_dead_end_is_named_and_a_click_goes_there(launch, monkeypatch):
    monkeypatch.setattr(run, "AT_A_TIME", 2)
    player = open_workshop(launch, tab="Adventure", text_size=2)
    bench = bench_of(player)
    bench.draft.remove(COOK / "do" / "reveal")
    assert tried(player).sees("won 0 of 2") and player.sees("In 2 games, time ran out.") and player.faults() == []
    assert player.controls("Home") and not player.controls("Scattered")
    player.click("The last passage read: The Cook (cook-again)")
    assert player.window.top is bench and bench.tab is Tab.STORY
    player.press("f6")  # the report is kept
    player.click("The lead left open: The hound hides beyond the bridge. Take him the sausages.")
    assert bench.tab is Tab.ADVENTURE


def test_a_story_without_leads_and_a_defeat_by_the_story_are_told_apart(launch, monkeypatch):
    monkeypatch.setattr(run, "AT_A_TIME", 1)
    player = open_workshop(launch, "meadow", tab="Adventure")
    assert tried(player).sees("No lead was open.")
    player.press("escape")
    doom = {"id": "doom", "title": "Doom", "text": "Alas.", "unprompted": True, "do": {"end": "defeat"}}
    bench_of(player).draft.append(STORY / "passages", doom)
    assert tried(player).controls("The passage that ended it: Doom")


def test_a_fault_in_a_game_is_told(launch, monkeypatch):
    player = open_workshop(launch, tab="Adventure")
    worker = player.app.bot_worker

    def think(question, *about, think=worker.think):
        answer = think(question, *about) if question is not computer_games.play else run.Future()
        if not answer.done():
            answer.set_exception(RuntimeError("its process keeps stopping"))
        return answer

    monkeypatch.setattr(worker, "think", think)
    assert tried(player).sees("its process keeps stopping") and player.controls("Try again")
