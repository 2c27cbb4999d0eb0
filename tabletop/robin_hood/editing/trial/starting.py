"""A test game, from the opening or with any passage open."""

import dataclasses
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from tabletop.core.game import Options, Setup, plain
from tabletop.core.game_entry import Game
from tabletop.core.match import Match, Past
from tabletop.core.storage.timeline import Timeline
from tabletop.robin_hood.editing.trial import granting
from tabletop.robin_hood.editing.trial.granting import READER
from tabletop.robin_hood.editing.trial.story_route import Step, route_to, tile_of
from tabletop.robin_hood.rules import game as rules
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.loading.options import terms
from tabletop.robin_hood.rules.play import story_effects, story_sections, tiles_and_figures
from tabletop.robin_hood.rules.play.play_context import Play, Reading
from tabletop.robin_hood.rules.play.set_up import lay_out
from tabletop.robin_hood.rules.play.story_conditions import holds
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.book import Do, Name, Passage, Variant, When
from tabletop.robin_hood.rules.schema.map import Side
from tabletop.robin_hood.rules.state import State, play_on


def band_for(adventure: Adventure, size: int = 2, when: When | None = None) -> list[str]:
    """Of that size, unless more are needed. An outlaw whom the condition is about comes first."""
    when = when or When()
    needed = dict.fromkeys([*filter(None, [when.outlaw]), *adventure.set_up.required, *when.playing])
    return [name.value for name in dict.fromkeys([*needed, *Name])][: max(size, len(needed), len(when.manned))]


def set_up(file: Path, passage: int | None, seed: int, report: Callable[[float], None]) -> Setup:
    """`passage` counts from the top of the file. Raises Mistake if the adventure cannot be played."""
    adventure = levels.read_adventure(file)
    options: Options = {"outlaws": band_for(adventure)}
    if start := _passage(adventure, passage):
        options = {
            "outlaws": band_for(adventure, when=start.when),
            "variant": _variant(adventure, start),
            "plus": bool(adventure.crest_turned and (start.plus or start.when.plus)),
        }
    return rules.set_up_from(file, seed, options, report)


def start(passage: int | None, game: Game, setup: Setup) -> Match:
    level = levels.level_of(setup.level)
    if passage is None or not (target := _passage(level.adventure, passage)):
        return Match(game, setup)
    # The + mode always begins with variant I, which would not do for a passage of variant II.
    chosen = dataclasses.replace(terms(setup.options), variant=_variant(level.adventure, target))
    play = lay_out(level, setup.seed, chosen)
    _open_at(play, list(level.passages)[passage])
    beginning = Timeline.starting_at(plain(State(play).snapshot()))
    return Match(game, setup, Past(tuple(play.happened), None, beginning, is_whole=False))


def _passage(adventure: Adventure, index: int | None) -> Passage | None:
    return adventure.passages[index] if index is not None and index < len(adventure.passages) else None


def _variant(adventure: Adventure, passage: Passage) -> Variant:
    return 2 if adventure.variant_2 and 2 in (passage.variant, passage.when.variant) else 1


def _open_at(play: Play, key: str) -> None:
    level, position = play.level, play.position
    section = level.passages[key]
    if section.plus:  # it goes with the plain section, which says when it is read
        key = next((key for key, one in level.passages.items() if one.id == section.id and not one.plus), key)
    passage = level.passages[key]
    granting.grant_flags(play, passage.when)
    play.secrets.to_read = ()
    tile = _Reader(play, key).read_up_to_it()
    if passage.at:
        tiles_and_figures.turn(play, tile, _side_with_a_question(play, tile))
    for when in (passage.when, section.when):
        granting.grant_things(play, when)
    if tile:
        granting.stand_at(play, READER, tile)
        for seat in range(READER + 1, play.band_size):
            tiles_and_figures.put(play, seat, position.outlaws[READER].at, "led")
    for when in (passage.when, section.when):
        granting.grant_places(play, when)
    if passage.beaten:
        tiles_and_figures.hide(play, tile)
    play.forget_events()
    play.secrets.fresh = ()
    key = key if section.plus == "add" else next(key for key, one in level.passages.items() if one is section)
    is_stall = bool(passage.at) and position.faces[tile].merchant
    is_lost = passage.id == level.adventure.bad_ending
    play.queue(Reading(key, READER, tile, first=bool(passage.at), merchant=key * is_stall, fatal=is_lost))
    play_on(play)


def _side_with_a_question(play: Play, tile: str) -> Side:
    faces = play.level.tiles[tile]
    return next((side for side in (play.position.sides[tile], *Side) if faces.face(side).question), Side.BACK)


class _Reader:
    """Carries out the pages on the way to a passage, without opening them."""

    def __init__(self, play: Play, target: str) -> None:
        self.play, self.target, self.passages = play, target, play.level.passages
        undrawn = {flag for lot in play.level.adventure.set_up.lots for flag in lot} - set(play.secrets.flags)
        revealed = [tile for tile, side in play.position.sides.items() if side is Side.BACK]
        self.ahead = route_to(play.level, target, play.position.crest or 1, revealed, undrawn)
        self.done: set[Step] = set()
        self.tile = ""

    def read_up_to_it(self) -> str:
        """Gives the tile at which the passage is read, if any."""
        self._turn_to(self.play.level.adventure.opening)
        while self.ahead:
            self._take(self.ahead.pop(0))
            self._read_unprompted()
        target = self.passages[self.target]
        return tile_of(target) or ("" if target.unprompted or target.each else self.tile)

    def _take(self, step: Step) -> None:
        """And the pages that follow from it, unless they are still ahead."""
        following: Step | None = step
        while following and following not in self.done:
            self.done.add(following)
            following = self._carry_out(following)

    def _carry_out(self, step: Step) -> Step | None:
        passage = self.passages[step.key]
        if step.choice is not None:
            choice = passage.choices[step.choice]
            self._do(f"{step.key}/{step.choice}", choice.when, choice.do)
            return self._named(choice.read)
        self.tile = tile_of(passage) or ("" if passage.unprompted or passage.each else self.tile)
        self._do(passage.id, passage.when, passage.do)
        if any(later.key == step.key for later in self.ahead):
            return None
        is_named_next = passage.then and not self._named(passage.then)
        offered = [index for index, one in enumerate(passage.choices) if holds(self.play, one.when, READER)]
        # Only a page that exploring has opened can be closed without choosing.
        return (
            Step(step.key, offered[0]) if offered and not (passage.at or is_named_next) else self._named(passage.then)
        )

    def _named(self, name: str) -> Step | None:
        to_come = [self.target, *(step.key for step in self.ahead)]
        if not name or any(self.passages[key].id == name for key in to_come):
            return None
        key = story_sections.named(self.play, name, READER)
        return None if self.passages[key].do.end else Step(key)

    def _turn_to(self, name: str) -> None:
        if step := self._named(name):
            self._take(step)

    def _read_unprompted(self) -> None:
        for key in self.play.level.unprompted:
            passage, tile = self.passages[key], self.tile
            is_due = passage.id not in self.play.secrets.read and story_sections.first(self.play, READER, [key])
            if is_due and self._named(passage.id):
                self._take(Step(key))
                self.tile = tile

    def _do(self, entry: str, when: When, do: Do) -> None:
        play = self.play
        granting.grant_flags(play, replace(when, not_flags=()))
        play.secrets.read = tuple(dict.fromkeys((*play.secrets.read, entry)))
        # Nobody rides, and nothing ends, before the author has seen the table.
        quiet = replace(do, end=None, guy_rides=False, sheriff_rides=False, board_wagon=False)
        story_effects.carry_out(play, quiet, Reading(entry, READER, self.tile))
