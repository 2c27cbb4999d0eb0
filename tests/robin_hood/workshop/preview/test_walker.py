"""The test figure on a draft's map."""

import shapely

from tabletop.robin_hood.editing.address import MAP, STORY
from tests.robin_hood.workshop.preview.previewing import PreviewScreen, colour_at, wait_until, written

WALLS = [{"kind": "wall", "course": course} for course in ([[300, -20], [300, 45]], [[300, 85], [300, 140]])]
GATE = {"id": "gate", "number": 1, "at": [300, 57], "size": [30, 32], "front": {"picture": "bar"}}
BAR = [[-4, -15], [4, -15], [4, 15], [-4, 15]]


def test_the_figure_follows_the_switch_the_map_and_the_set_up(sit, tmp_path):
    path = written(tmp_path, size=[600, 120], scenery=WALLS, tiles=[GATE], shapes={"bar": BAR})
    player = sit(screen := PreviewScreen(path), size=(1280, 720), text_size=2)
    draft, walker = screen.draft, screen.preview.walker
    places = [(x, 57) for x in (100, 180, 270, 350, 480, 580)]

    def moves_to_each_place():
        player.settle()
        rings = list(enumerate(walker.survey.rings, 1))
        return [next((moves for moves, ring in rings if shapely.contains_xy(ring, *at)), None) for at in places]

    untinted = colour_at(player, places[0])
    walker.place((-50, 57))
    assert moves_to_each_place() == [1, 1, 2, None, None, None] and 8 <= walker.survey.stands_at[0] <= 9
    assert player.sees("3 moves") and not player.faults()
    draft.set(STORY / "set_up" / "revealed", ["gate"])
    assert moves_to_each_place() == [1, 1, 2, 2, 3, None]
    assert len({colour_at(player, at) for at in places}) == 4
    player.click("Walk")
    assert moves_to_each_place() == [1, 2, 3, None, None, None]
    draft.append(MAP / "scenery", {"kind": "water", "outline": [[-9, -9], [609, -9], [609, 129], [-9, 129]]})
    assert moves_to_each_place() == [None] * 6 and player.sees("There is no room to stand here.")

    draft.undo()
    process = walker.process
    player.click("Take him off")
    wait_until(player, lambda: not process.process)
    assert colour_at(player, places[0]) == untinted and not player.sees("3 moves")
