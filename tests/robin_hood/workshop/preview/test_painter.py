"""The painted picture, which follows the plain one."""

import io
import time

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

from tabletop.paint import cache
from tabletop.robin_hood.editing.address import MAP, STORY
from tabletop.robin_hood.paint.board import SEASONS
from tabletop.robin_hood.rules.loading.map_files import read_map
from tabletop.robin_hood.workshop.preview import kept_paintings, painter
from tabletop.robin_hood.workshop.preview.job_process import JobFailed, JobProcess
from tabletop.robin_hood.workshop.preview.plain_drawings import SHADOW
from tests.player import PATIENCE
from tests.robin_hood.workshop.preview.counting import counting
from tests.robin_hood.workshop.preview.previewing import PreviewScreen, colour_at, wait_until, written

GRASS, BLACK, TREE, SPOT = pygame.Color(SHADOW)[:3], (0, 0, 0), MAP / "scenery" / 0, MAP / "spots" / 0


@pytest.fixture
def player(sit, tmp_path):
    board = {"scenery": [{"kind": "tree", "at": [25, 25]}], "spots": [{"id": "a", "name": "A", "at": [20, 80]}]}
    return sit(PreviewScreen(written(tmp_path, {"season": "winter"}, size=[100, 100], **board)), size=(1280, 720))


def black_jpeg(_report=None):
    Image.new("RGB", (400, 400)).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def test_another_process_paints_the_season_for_the_table_and_is_ended_by_an_edit(player, monkeypatch):
    draft, preview = player.window.top.draft, player.window.top.preview
    monkeypatch.setattr(painter, "PAUSE", 0)
    draft.set(TREE / "radius", 8)
    player.window.step()
    first = preview.painting
    wait_until(player, lambda: first.process.process)
    abandoned = first.process.process
    assert player.sees("Painting…")
    draft.set(TREE / "radius", 10)
    wait_until(player, lambda: preview.shows_painting and not first.thread.is_alive())

    assert abandoned.exitcode and not cache.cached(first.name).exists()
    assert min(colour_at(player, (70, 70))) > 70 and not player.sees("Painting…")
    wait_until(player, lambda: not preview.painting.process.process and draft.finish_saving())
    assert SEASONS["winter"].find(read_map(draft.paths["map"]))


def test_a_painting_is_never_shown_under_other_scenery(player):
    draft, preview = player.window.top.draft, player.window.top.preview
    SEASONS["summer"].fetch(preview.board, lambda _share: None, black_jpeg)

    def ground(settled=False):
        player.settle() if settled else player.window.step()
        return colour_at(player, (70, 50))

    draft.set(STORY / "season", "summer")
    assert ground(settled=True) == BLACK
    draft.set(SPOT / "at", [30, 80])
    assert ground() == BLACK
    preview.try_out({TREE: replace(preview.entries[TREE], at=(26, 25))})
    assert ground() == GRASS
    preview.try_out({SPOT: replace(preview.entries[SPOT], at=(31, 80))})
    assert ground() == BLACK
    player.click("Plain")
    assert ground() == GRASS
    player.click("Painted")
    draft.set(TREE / "at", [30, 25])
    assert ground() == GRASS == ground(settled=True)
    draft.undo()
    assert ground(settled=True) == BLACK


def test_only_a_drafts_last_few_pictures_are_kept(tmp_path):
    def needs(adventure, name):
        kept_paintings.note(tmp_path / adventure, name, is_new=not cache.cached(name).exists())
        cache.fetch(name, tmp_path, black_jpeg)

    needs("other", "shared.jpg")
    for name in ("shared", "a", "b", "c", "a", "d", "e"):
        needs("ours", f"{name}.jpg")
    assert {file.stem for file in cache.cached("").iterdir()} == {"shared", "a", "d", "e"}


def test_an_authors_own_board_shows_under_the_scenery_and_stays_through_an_edit(player, tmp_path):
    draft, preview = player.window.top.draft, player.window.top.preview
    (tmp_path / "own.jpg").write_bytes(black_jpeg())
    draft.set(MAP / "board_picture", {"file": "own.jpg"})
    player.settle()
    assert colour_at(player, (70, 50)) == BLACK and not preview.painting.process.process
    draft.set(TREE / "at", [70, 50])
    player.window.step()
    faint = colour_at(player, (70, 50))
    assert colour_at(player, (25, 25)) == BLACK != faint
    player.click("Plain")
    assert colour_at(player, (25, 25)) == BLACK and colour_at(player, (70, 50))[1] > faint[1]


def test_a_job_can_be_given_up_and_its_process_may_die():
    process, heard = JobProcess(), []
    with pytest.raises(JobFailed, match="ended"):
        process.run(counting, 0, on_report=bool)
    with pytest.raises(JobFailed, match="given up"):
        process.run(counting, 9, on_report=lambda number: heard.append(number) or number < 2)
    assert heard == [0, 1, 2] and process.run(counting, 3, on_report=lambda _number: True) == 3
    running = process.process
    process.close()
    with pytest.raises(JobFailed, match="closed"):
        process.run(counting, 1, on_report=bool)
    give_up = time.monotonic() + PATIENCE
    while running.exitcode is None:
        assert time.monotonic() < give_up
        time.sleep(0.005)
