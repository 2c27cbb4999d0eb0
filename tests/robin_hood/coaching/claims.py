"""Finding out what the coach’s words claim, by playing the real rules. None of the coach’s code is used."""

import functools
import math
import re
from itertools import pairwise

import numpy as np

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.actions import Deed, Verb, parse
from tabletop.robin_hood.rules.geometry.chain import LENGTHS, Chain, Figure
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.play import bag, dark_events, fight, guy, sheriff, turn
from tabletop.robin_hood.rules.position import Footing
from tabletop.robin_hood.rules.queries.leads import pointed_at
from tabletop.robin_hood.rules.queries.legal_actions import deeds, figures_to_lay
from tabletop.robin_hood.rules.queries.player_view import outlaw_name
from tabletop.robin_hood.rules.routing.outlines import outlines_of
from tabletop.robin_hood.rules.routing.shortest import shortest_way
from tabletop.robin_hood.rules.routing.standing import places_touching
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.lengths import STANDING_RADIUS, point
from tabletop.robin_hood.rules.state import State


class Claimed:
    """A position, with the move that the coach prefers and, for a verdict, the one that was played."""

    def __init__(self, match, better, played=()):
        self.now, self.better_actions, self.played_actions = match.state.play, better, played
        self.history = match.history(None)
        self.position, self.view = self.now.position, self.now.view
        self.seat, self.best = self.view.asking()[1], parse(better[0])
        self.made = parse(played[0]) if played else None

    @functools.cached_property
    def better(self):
        return after(self.now, self.better_actions)

    @functools.cached_property
    def played(self):
        """For a hint, things as they are."""
        return after(self.now, self.played_actions)

    def tile(self, words):
        """By the number that hangs from it; or, where the board shows none, by its name or its lead's pin."""
        faces, tiles = self.position.faces, self.view.open_level.tiles
        if found := re.search(r"tile (\d+)", words):
            (tile,) = [one for one in tiles if tiles[one].number == int(found[1])]
            assert faces[tile].name.lower() in words.lower() and (faces[tile].question or faces[tile].enemy)
            return tile
        if words.startswith("the empty place near "):
            label = next(one for one in self.view.open_level.map.labels if words.lower().endswith(one.text.lower()))
            unnamed = [one for one in tiles if not faces[one].name]
            empty = [one for one in unnamed if one in pointed_at(self.view)] or unnamed
            return min(empty, key=lambda one: math.dist(tiles[one].at, label.at))
        return next(one for one in (*pointed_at(self.view), *tiles) if faces[one].name.lower() == words.lower())

    def outlaw(self, words):
        return [outlaw_name(outlaw.name) for outlaw in self.position.outlaws].index(words)

    def places(self, words):
        board = self.view.open_level.map
        if words in map(outlaw_name, Name):
            return [self.position.outlaws[self.outlaw(words)].at]
        if words == "what was dropped":
            return [thing.at for thing in self.position.dropped]
        if words.startswith("the ladder to "):
            return [point(one.ladder) for one in board.platforms if words.lower().endswith(one.name.lower())]
        if words.startswith("the rope crossing"):
            return [point(end) for one in board.crossings if one.name in words for end in one.ends]
        return [self.tile(words)]

    def deed(self, words):
        board = self.view.open_level.map
        verb, rest = words.split(" ", 1)
        if verb in ("explore", "attack"):
            return Deed(Verb.EXPLORE if verb == "explore" else Verb.OVERPOWER, self.tile(rest))
        if verb == "trade":
            return Deed(Verb.TRADE, self.position.outlaws[self.outlaw(rest.removeprefix("with "))].name)
        if verb == "pick":
            return next(Deed(Verb.GATHER, one.item) for one in self.position.dropped if self.names(one.item) in rest)
        if "ladder" in rest:
            return next(Deed(Verb.CLIMB, one.id) for one in board.platforms if rest.lower().endswith(one.name.lower()))
        return next(Deed(Verb.ROPE, one.id) for one in board.crossings if one.name in rest)

    def names(self, *items):
        return ", ".join(map(self.view.item_name, items))

    def leads_for(self, items):
        return [clue.lead for clue in self.position.journal if clue.open and self.names(*clue.lead.needs) == items]

    def at(self, play, seat=None):
        return play.position.outlaws[self.seat if seat is None else seat].at

    def way(self, start, place):
        """The exact length on foot, where the coach goes by waypoints."""
        bare = Collisions(self.view.open_level, self.position.faces, {}, ())
        if bare.under_moving(start, start):  # a captive stands on the captor
            start = bare.nearest_legal(start)
        is_open = not isinstance(place, str) and not bare.under_moving(place, place)
        ends = (
            np.array([place], np.int32)
            if is_open
            else places_touching(bare, place, STANDING_RADIUS * (not isinstance(place, str)))
        )
        crow = min((math.dist(start, end) for end in ends.tolist()), default=0)
        ways = (shortest_way(outlines_of(bare), start, ends, detour * crow + 1) for detour in (1.2, 1.8, math.inf))
        way = next(filter(None, ways), None)
        return sum(math.dist(*leg) for leg in pairwise(way)) if way else math.inf

    def nearer(self, one, other, words):
        return max(self.way(other, place) - self.way(one, place) for place in self.places(words))


def copy_of(play):
    return State(play).copy().play


def after(play, actions):
    """Without what the book may add."""
    state = State(play).copy()
    play = state.play
    for action in map(parse, actions):
        seat = play.view.asking()[1]
        if isinstance(action, Chain):
            turn.move(play, seat, action)
        elif action.verb is Verb.STAY:
            turn.stay(play, seat)
        elif action.verb is Verb.CROSS:
            turn.cross_tree_bridge(play, seat, action.what)
        elif action.verb is Verb.CLIMB:
            turn.climb(play, seat, action.what)
        elif action.verb is Verb.NEXT:
            bag.go_next(play, play.position.seat_of(action.what))
        elif action.verb in (Verb.GIVE, Verb.TAKE):
            partner = play.position.turn.trading_with
            play.pass_item(action.what, *((seat, partner) if action.verb is Verb.GIVE else (partner, seat)))
        elif action.verb in (Verb.EAT, Verb.RAVEN, Verb.LOSE):
            state.apply(seat, action)
    return play


def captures(play, seat, guard=None):
    """Whether the red disc's capture takes the outlaw: with only this guard on the board, if one is named."""
    play = copy_of(play)
    play.position.raven = ""
    if guard:
        hidden = play.level.tiles
        faces = play.position.faces.items()
        play.position.faces = {one: hidden[one].front if face.enemy and one != guard else face for one, face in faces}
    was_free = play.position.outlaws[seat].footing is not Footing.CAPTIVE
    dark_events.guards_capture(play)
    return was_free and play.position.outlaws[seat].footing is Footing.CAPTIVE


def is_lit(play, seat):
    outlaw = play.position.outlaws[seat]
    return outlaw.footing is Footing.GROUND and bool(play.view.collisions().clearings_at(outlaw.at))


def guy_catches(play, seat):
    guy.ride(play := copy_of(play))
    return any(isinstance(event, events.GuyRode) and event.hit == seat for event in play.happened)


def rides_to_tuck(play):
    play = copy_of(play)
    for rides in range(1, 6):
        sheriff.ride(play)
        if any(isinstance(event, events.SheriffRode) and event.caught for event in play.happened):
            return rides
    return math.inf


def needs_and_draws(claim, tile):
    if going := claim.position.fight:
        return going.needs - going.drawn.count("white"), going.draws - len(going.drawn)
    fight.begin(play := copy_of(claim.now), claim.seat, tile)
    return play.happened[0].needs, play.happened[0].draws


def chance_to_win(white, misses, needs, draws):
    if not needs or not draws or not white:
        return float(not needs)
    hit, miss = white / (white + misses), misses and chance_to_win(white, misses - 1, needs, draws - 1)
    return hit * chance_to_win(white - 1, misses, needs - 1, draws - 1) + (1 - hit) * miss


def chance_against(claim, tile):
    return chance_to_win(claim.position.white_cubes, claim.position.misses(), *needs_and_draws(claim, tile))


def won_against(claim, tile):
    """What happens when the bag holds only white cubes."""
    play, seat = copy_of(claim.now), claim.seat or 0
    play.position.white_cubes, play.position.violet_cubes, play.position.red_cubes = 20, 0, 0
    if not play.position.fight:
        fight.begin(play, seat, tile)
    while play.position.fight:
        fight.draw_cube(play, seat)
    return play


def foe_of(claim, deed):
    if isinstance(deed, Deed) and deed.verb in (Verb.OVERPOWER, Verb.CUBE):
        return deed.what or claim.position.fight.tile
    return None


def holders(play, leads):
    return {seat for seat, one in enumerate(play.position.outlaws) for lead in leads if lead.suits(one.items)}


def traded(claim):
    """Who holds what after the better choice and after the other. A trade yet to begin is taken at its word."""
    turn_now = claim.position.turn
    if turn_now.trading_with is not None and claim.played_actions:
        return claim.better, claim.played
    return None, claim.now


def carries(claim, name, other, items):
    leads, (better, played) = claim.leads_for(items), traded(claim)
    is_better = claim.outlaw(name) in holders(better, leads) if better else bool(leads)
    return is_better and claim.outlaw(other) in holders(played, leads) and name != other


def is_ready(claim, name, items):
    leads, (better, played) = claim.leads_for(items), traded(claim)
    unmet = [lead for lead in leads if not holders(played, [lead])]
    between = {item for outlaw in claim.position.outlaws for item in outlaw.items}
    return claim.outlaw(name) in holders(better, unmet) if better else any(set(one.needs) <= between for one in unmet)


def reach_with(claim, name, items):
    play, seat = copy_of(claim.now), claim.outlaw(name)
    for item in claim.leads_for(items)[0].needs:
        play.change_outlaw(seat, items=(*play.position.outlaws[seat].items, item))
    return sum(LENGTHS[figure] for figure in figures_to_lay(play.view, seat))


def turns_to_come(claim, name):
    position, seat = claim.position, claim.outlaw(name)
    return (position.outlaws[seat].name in position.discs) + (seat in position.waiting)


def number(words):
    return 1 if words.lower() == "one" else int(words)


def tile_is_the_betters(claim, words):
    """A verdict's sentence about a tile is about the better choice alone."""
    tile = claim.tile(words)
    if isinstance(claim.made, Deed) and claim.made.what == tile and claim.made.verb is claim.best.verb:
        return False
    return (
        not isinstance(claim.best, Deed)
        or claim.best.verb not in (Verb.EXPLORE, Verb.OVERPOWER)
        or claim.best.what == tile
    )


def can_attack_next(claim, name, tile):
    state = State(after(claim.now, claim.better_actions))
    seat, attack = claim.outlaw(name), Deed(Verb.OVERPOWER, tile)
    if claim.position.outlaws[seat].where == tile:
        return True
    moves = [move for move in state.legal_actions(seat) if isinstance(move, Chain) or move.verb is Verb.STAY]
    has_a_bow = "bow" in claim.position.outlaws[seat].items
    is_in_range = has_a_bow and math.dist(claim.at(claim.now, seat), point(claim.view.open_level.tiles[tile].at)) < 4100
    return is_in_range or any(attack in deeds(after(state.play, [str(move)]).view) for move in moves)


def ladders_beyond(claim):
    platforms = claim.view.open_level.map.platforms
    return [point(one.ladder) for one in platforms] if claim.position.tree_bridges else []


def start_of(claim):
    """Where a short cut begins: after the move, if one leads to it."""
    return claim.at(claim.better if isinstance(claim.best, Chain) else claim.now)


def describes(claim, words, action, play):
    """Whether a verdict's name for a chain fits it. `play` is the table after it."""
    collisions, ran = claim.view.collisions(claim.seat), any(one is not Figure.SHORT for one in action.figures)
    if words.startswith("Run") != ran:
        return False
    if found := re.fullmatch(r"\w+, but stop farther (.+)", words):
        return lies(found[1], claim.made.stand, action.stand)
    if found := re.fullmatch(r"\w+ to the (light|shadows) ([\w-]+) of (.+)", words):
        tile = claim.tile(found[3])
        is_there = lies(found[2], point(claim.view.open_level.tiles[tile].at), action.stand)
        return is_there and is_lit(play, claim.seat) == (found[1] == "light")
    if " to " not in words:
        return lies(words.split()[1], claim.at(claim.now), action.stand)
    (place,) = claim.places(words.split(" to ", 1)[1])
    return (collisions.touches_tile if isinstance(place, str) else collisions.touches_circle)(action.stand, place)


def lies(direction, start, end):
    east, south = end[0] - start[0], end[1] - start[1]
    along = {"east": east, "west": -east, "south": south, "north": -south}
    return all(along[word] >= 0.38 * math.hypot(east, south) for word in direction.split("-"))
