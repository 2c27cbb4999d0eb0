"""What the coach makes of moves, fights, trades and extra turns. Every sentence is also held against the rules."""

import math
from itertools import product

import pytest
from msgspec.structs import replace

from tabletop.robin_hood.bots import coach
from tabletop.robin_hood.bots.coaching import forecast
from tabletop.robin_hood.rules.play import tiles_and_figures
from tabletop.robin_hood.rules.position import Clue, Fight, Turn, TurnStage
from tabletop.robin_hood.rules.routing.moves import reach_of
from tabletop.robin_hood.rules.routing.standing import places_touching
from tabletop.robin_hood.rules.schema.book import Lead, QuestItem
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.rules.schema.lengths import point
from tests.robin_hood.bots.band import Scene
from tests.robin_hood.bots.test_conduct import CAMP, HERMITAGE, RIVER_PATH
from tests.robin_hood.coaching import trial


def scene_of(*places, lead=None, guy=None):
    scene = Scene(*places, guy=guy)
    scene.position.discs, scene.position.turn = ("red", "violet"), Turn(0)
    scene.position.hourglasses, scene.position.journal = 4, (Clue(lead),) if lead else ()
    scene.do(reveal=lead.tiles if lead else ())
    return scene


def guard_of(scene):
    return next(tile.id for tile in scene.match.view().open_level.map.tiles if tile.watches)


def beside(scene, seat, tile):
    scene.do(reveal=(tile,))
    collisions = scene.match.view().collisions(seat)
    around = [at for at in map(tuple, places_touching(collisions, tile).tolist()) if not collisions.under_standing(at)]
    at = max(around, key=lambda at: bool(collisions.clearings_at(at)))
    tiles_and_figures.put(scene.play, seat, at, "led")
    return at


def judged(scene, *played):
    seat = scene.match.to_act()[0]
    assert [words for _pattern, is_true, words in trial.said_at(scene.match, seat, played[:1]) if not is_true] == []
    return coach.judge(scene.match.view(seat), played, 0)


def a_lead(tile="miller", **more):
    return Lead("lead", "A lead.", (tile,), **more)


def with_tuck_near_the_sheriff(scene):
    scene.position.quest_items, scene.position.red_cubes = (TUCK,), 8
    scene.carry(0, TUCK.id)
    x, y = scene.outlaw().at
    tiles_and_figures.put_sheriff(scene.play, (x - 500, y))


def test_dawdling_costs_more_than_nothing_and_less_than_the_chance_there_was():
    scene = scene_of(RIVER_PATH, CAMP, lead=a_lead())
    verdict = judged(scene, "stay")
    assert 0 < verdict.cost < forecast.chance(scene.match.view())
    assert "A lead points to" in verdict.reason and verdict.played == "Stay where you are"
    assert judged(scene, *verdict.better_actions).cost == 0


def test_a_move_that_ends_in_a_guards_sight_is_told_so():
    scene = scene_of(CAMP, HERMITAGE)
    at = beside(scene, 0, guard_of(scene))
    scene.position.white_cubes, scene.position.violet_cubes = 0, 40
    step = reach_of(scene.match.view(), 0).to(at)
    assert "ends in sight of" in judged(scene, str(step)).reason


def test_leaving_a_friend_in_captivity_is_a_mistake_and_so_is_giving_up_the_fight():
    scene = scene_of(CAMP, HERMITAGE, lead=a_lead())
    scene.capture(1, guard := guard_of(scene))
    beside(scene, 0, guard)
    scene.position.turn = Turn(0, TurnStage.ACT)
    verdict = judged(scene, "done")
    assert verdict.better_actions == (f"overpower {guard}",) and "frees Maid Marian" in verdict.reason
    scene.position.fight = Fight(guard, 1, 3, ("violet",))
    assert judged(scene, "stop").better_actions == ("cube",) and judged(scene, "cube").cost == 0


def test_a_fight_that_brings_nothing_wastes_white_cubes():
    scene = scene_of(CAMP, HERMITAGE)
    beside(scene, 0, noble := next(tile.id for tile in scene.play.level.tiles.values() if tile.back.enemy == "noble"))
    scene.position.turn, scene.position.hope = Turn(0, TurnStage.ACT), 20
    scene.position.white_cubes, scene.position.violet_cubes = 3, 0
    scene.position.toughness = {noble: 3}
    assert judged(scene, f"overpower {noble}").cost == 0, "he carries loot"
    scene.position.faces = scene.position.faces | {noble: replace(scene.position.faces[noble], loot="")}
    assert "uses up white cubes" in judged(scene, f"overpower {noble}").reason


def test_of_two_enemies_the_one_who_holds_a_friend_should_be_attacked():
    scene = scene_of(CAMP, HERMITAGE)
    scene.carry(0, "bow")
    scene.position.turn, tiles = Turn(0, TurnStage.ACT), scene.play.level.tiles.values()
    guards, nobles = ([tile for tile in tiles if tile.back.enemy == enemy] for enemy in ("guard", "noble"))
    guard, noble = min(product(guards, nobles), key=lambda pair: math.dist(pair[0].at, pair[1].at))
    scene.capture(1, guard.id)
    scene.do(reveal=(noble.id,))
    around = places_touching(scene.match.view().collisions(0), noble.id).tolist()
    tiles_and_figures.put(scene.play, 0, tuple(min(around, key=lambda at: math.dist(at, point(guard.at)))), "led")
    verdict = judged(scene, f"overpower {noble.id}")
    assert verdict.better_actions == (f"overpower {guard.id}",) and "frees Maid Marian" in verdict.reason


def test_a_fight_that_may_bring_the_sheriff_to_tuck_should_be_stopped():
    scene = scene_of(CAMP, HERMITAGE)
    beside(scene, 0, guard := guard_of(scene))
    with_tuck_near_the_sheriff(scene)
    scene.position.turn, scene.position.fight = Turn(0, TurnStage.ACT), Fight(guard, 1, 4, ("violet",))
    verdict = judged(scene, "cube")
    assert verdict.better_actions == ("stop",) and "One more red cube" in verdict.reason


def test_tuck_is_not_left_where_the_sheriff_gets_to_him():
    scene = scene_of(RIVER_PATH, HERMITAGE)
    with_tuck_near_the_sheriff(scene)
    assert "would bring the Sheriff to Tuck" in judged(scene, "stay").reason


def trading(lead, mine, theirs):
    scene = scene_of(RIVER_PATH, (RIVER_PATH[0] + 16, RIVER_PATH[1]), lead=lead)
    scene.position.quest_items = (QuestItem("book", "Book"),)
    scene.carry(0, *mine)
    scene.carry(1, *theirs)
    scene.position.turn = Turn(0, TurnStage.ACT, trading_with=1)
    return scene


def test_a_trade_should_bring_together_what_a_lead_asks_for():
    scene = trading(a_lead(needs=("book", "rope")), ["book"], ["rope", "fur"])
    verdict = judged(scene, "take fur", "done", "draw")
    assert (verdict.played_actions, verdict.better_actions) == (("take fur", "done"), ("take rope", "done"))
    assert "ready for a lead" in verdict.reason and judged(scene, "give book", "done").cost < verdict.cost
    scene.match.play(0, "take fur")
    assert coach.judge(scene.match.view(0), ["done"], 0) is None


def test_a_load_is_not_handed_to_a_friend_who_has_lost_figures():
    scene = trading(a_lead("hermit", needs=("book",)), ["book"], [])
    scene.position.change(1, replace(scene.outlaw(1), figures=scene.outlaw(1).figures[:1]))
    assert "moves farther in a turn" in judged(scene, "give book", "done").reason


def test_the_grey_disc_should_go_to_whoever_the_story_waits_for():
    scene = scene_of(CAMP, RIVER_PATH, lead=a_lead(needs=("rope",)))
    scene.carry(1, "rope")
    scene.position.turn, scene.position.waiting, scene.position.mill_wheel = None, (0, 1), ("grey",)
    verdict = judged(scene, "next robin")
    assert verdict.better_actions == ("next marian",) and "has what a lead asks for" in verdict.reason


def test_on_the_white_disc_a_rescuer_should_go_before_the_captive():
    scene = scene_of(CAMP, HERMITAGE, lead=a_lead(needs=("gold",)))
    scene.capture(1, guard := guard_of(scene))
    beside(scene, 0, guard)
    scene.position.turn, scene.position.waiting, scene.position.mill_wheel = None, (0, 1), ("white",)
    assert "in time to move" in judged(scene, "next marian").reason


@pytest.mark.parametrize("seed", [1, 11])
def test_every_sentence_in_a_game_is_true(seed):
    said = list(trial.said_in(seed, share=0.08))
    assert len(said) > 20 and [words for _pattern, is_true, words in said if not is_true] == []
