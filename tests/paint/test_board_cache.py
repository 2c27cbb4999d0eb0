from concurrent.futures import ThreadPoolExecutor
from threading import Event

import numpy as np
import pytest
from PIL import Image

from tabletop.paint import board_cache
from tabletop.paint.board_cache import BoardCache


@pytest.fixture
def painted():
    return []


@pytest.fixture
def boards(tmp_path, painted):
    """The boards of a game whose maps are numbers, and whose pictures are noise."""

    def paint(map, progress):
        painted.append(map)
        progress(1)
        return Image.fromarray(np.random.default_rng(map).integers(0, 256, (64, 64, 3), np.uint8))

    (tmp_path / "boards").mkdir()
    return BoardCache(tmp_path / "boards", str, paint)


def test_baking_paints_only_what_is_missing_and_removes_the_rest(boards, painted):
    boards.bake({"One": 1, "Two": 2})
    boards.bake({"Two": 2, "Three": 3})
    assert painted == [1, 2, 3]
    assert {path.name for path in boards.folder.iterdir()} == {"2.jpg", "3.jpg"}
    assert boards.find(3) == boards.folder / "3.jpg"


def test_a_picture_that_is_too_large_is_compressed_harder(boards, monkeypatch):
    limit = boards.fetch(1, print).stat().st_size * 0.9
    monkeypatch.setattr(board_cache, "MOST_BYTES", limit)
    boards.bake({"One": 1})
    assert (boards.folder / "1.jpg").stat().st_size <= limit


@pytest.mark.parametrize("is_given_up", [False, True])
def test_a_picture_that_is_under_way_is_waited_for_and_painted_again_only_if_given_up(boards, painted, is_given_up):
    has_begun, is_waited_for, heard = Event(), Event(), []

    def elsewhere(report):
        report(0.5)
        has_begun.set()
        is_waited_for.wait(60)
        if is_given_up:
            raise InterruptedError
        return b"\xff\xd9"

    with ThreadPoolExecutor() as threads:
        threads.submit(boards.fetch, 1, lambda _share: None, elsewhere)
        has_begun.wait(60)
        file = boards.fetch(1, lambda share: (heard.append(share), is_waited_for.set()))
    assert heard[0] == 0.5 and file == boards.find(1) and painted == [1] * is_given_up
