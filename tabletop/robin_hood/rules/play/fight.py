"""Overpowering an enemy, one cube at a time."""

from msgspec.structs import replace

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.play import story_pages, tiles_and_figures
from tabletop.robin_hood.rules.play.play_context import Play
from tabletop.robin_hood.rules.position import Cube, Fight, TurnStage
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.legal_actions import arrow_hits, is_at_hand
from tabletop.robin_hood.rules.schema.map import WATCHMEN, Enemy


def begin(play: Play, seat: int, tile: str) -> None:
    position, view = play.position, play.view
    outlaw, collisions = position.outlaws[seat], view.collisions(seat)
    saved_strength = bool(position.turn and position.turn.saved_strength)
    at_hand = is_at_hand(collisions, outlaw, tile)
    position.fight = fight = Fight(tile, odds.white_cubes_needed(view, tile), odds.draws(view, seat, saved_strength))
    shot = None if at_hand else arrow_hits(view, collisions, outlaw, tile, saved_strength)
    play.tell(events.FightBegan(seat, tile, position.faces[tile].name, fight.needs, fight.draws, shot))
    draw_cube(play, seat)


def draw_cube(play: Play, seat: int) -> None:
    position, fight = play.position, play.position.fight
    assert fight is not None
    if cubes := position.white_cubes + position.misses():
        drawn = play.roll("cubes", cubes) - position.white_cubes
        cube: Cube = "white" if drawn < 0 else "violet" if drawn < position.violet_cubes else "red"
        position.add_cubes(cube, -1)
        position.pursuit += cube == "red"
        position.fight = fight = replace(fight, drawn=(*fight.drawn, cube))
        play.tell(events.CubeDrawn(cube))
    missing = fight.needs - fight.drawn.count("white")
    if not missing:
        finish(play, seat, won=True)
        _reward(play, seat, fight.tile)
    elif missing > min(fight.draws - len(fight.drawn), position.white_cubes):
        finish(play, seat, won=False)


def finish(play: Play, seat: int, won: bool) -> None:
    play.position.fight = None
    play.change_turn(stage=TurnStage.DONE)
    play.tell(events.FightEnded(seat, won))
    play.note("fight-won" if won else "fight-lost", seat)


def _reward(play: Play, seat: int, tile: str) -> None:
    position = play.position
    face, foe = position.faces[tile], odds.foe(play.view, tile)
    tiles_and_figures.hide(play, tile)
    if face.enemy in (*WATCHMEN, Enemy.NOBLE):
        position.resting += (tile,)
        play.tell(events.RestChanged(position.resting))
    play.change_hope(foe.hope)
    for item in filter(None, (foe.item, face.loot)):
        play.pass_item(item, None, seat)
    story_pages.enemy_beaten(play, seat, tile)
    position.poster_due = position.posters is not None
