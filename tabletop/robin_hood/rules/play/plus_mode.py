"""The + mode: a wanted poster after each won fight, and the crest that turns in mid-game."""

from tabletop.core.tuples import without
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.play import guy, story_effects, story_sections, tiles_and_figures
from tabletop.robin_hood.rules.play.play_context import Play
from tabletop.robin_hood.rules.position import Poster
from tabletop.robin_hood.rules.schema.lengths import point, squared
from tabletop.robin_hood.rules.schema.map import Enemy, Side

POSTERS: tuple[Poster, ...] = ("hope", "hope", "cubes", "cubes", "guard", "guy", "crest", "crest")


def draw_a_poster(play: Play) -> None:
    position = play.position
    left = position.posters or POSTERS
    poster = play.pick("posters", left)
    position.posters, position.poster_due = without(left, poster), False
    play.tell(events.PosterDrawn(poster))
    match poster:
        case "cubes":
            play.add_cubes("violet", play.band_size)
        case "guard":
            _call_the_nearest_guard(play)
        case "guy" if position.guy:
            guy.ride(play)
        case "crest":
            turn_the_crest(play)
        case _:
            play.change_hope(-1)


def turn_the_crest(play: Play) -> None:
    """The journal changes to the other variant's leads. Each variant's thread stays where it was left."""
    position, secrets, adventure = play.position, play.secrets, play.level.adventure
    position.crest = 2 if position.crest == 1 else 1
    play.tell(events.CrestTurned(position.crest))
    waking = secrets.sleeping
    secrets.sleeping = tuple(clue for clue in position.journal if clue.lead.variant)
    position.journal = tuple(clue for clue in position.journal if not clue.lead.variant)
    if adventure.crest_turned not in secrets.read and adventure.variant_2:
        for tile in adventure.variant_2.revealed:
            if position.sides[tile] is Side.FRONT:
                tiles_and_figures.reveal(play, tile)
    for clue in waking:
        story_effects.enter(play, clue)
        # Nobody should be sent to a question mark that the other variant would have turned up.
        for tile in clue.lead.tiles if clue.open and clue.lead.task == "explore" else ():
            if position.sides[tile] is Side.FRONT:
                tiles_and_figures.reveal(play, tile)
    story_sections.read(play, adventure.crest_turned, position.turn.seat if position.turn else 0)


def _call_the_nearest_guard(play: Play) -> None:
    position = play.position
    victor = position.outlaws[position.turn.seat if position.turn else 0].at
    guards = [tile for tile in play.level.tiles.values() if tile.back.enemy is Enemy.GUARD]
    hidden = [tile for tile in guards if position.sides[tile.id] is Side.FRONT and tile.id not in position.resting]
    if hidden:
        tiles_and_figures.reveal(play, min(hidden, key=lambda tile: (squared(victor, point(tile.at)), tile.number)).id)
