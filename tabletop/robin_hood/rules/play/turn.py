"""An outlaw's turn: move, save strength, then one action."""

from tabletop.core.errors import IllegalAction
from tabletop.core.tuples import without
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.geometry.chain import Chain, saves_strength
from tabletop.robin_hood.rules.play import tiles_and_figures
from tabletop.robin_hood.rules.play.play_context import Play
from tabletop.robin_hood.rules.position import Footing, Turn, TurnStage
from tabletop.robin_hood.rules.queries.legal_actions import figures_to_lay
from tabletop.robin_hood.rules.schema.lengths import MARK_RADIUS, point, squared


def begin(play: Play, seat: int) -> None:
    play.position.turn = Turn(seat)
    play.tell(events.TurnBegan(seat))
    play.note("turn", seat)
    if play.position.outlaws[seat].footing is Footing.CAPTIVE:
        stay(play, seat)


def move(play: Play, seat: int, chain: Chain) -> None:
    origin, collisions = play.position.outlaws[seat].at, play.view.collisions(seat)
    if misfit := chain.misfit(origin, figures_to_lay(play.view, seat)):
        raise IllegalAction(misfit)
    if blocked := collisions.judge(origin, chain):
        raise IllegalAction(blocked.reason)
    hidden = not collisions.clearings_at(chain.stand)
    play.change_outlaw(seat, at=chain.stand, footing=Footing.GROUND, where="")
    disguised = play.position.is_disguised(play.position.outlaws[seat])
    play.tell(events.Moved(seat, origin, chain.legs, chain.stand, hidden, disguised))
    play.note("move", seat)
    if not hidden:
        play.note("exposed", seat)
    if not saves_strength(chain.figures):
        play.note("ran", seat)
    _end_move(play, seat, saves_strength(chain.figures))


def stay(play: Play, seat: int) -> None:
    _end_move(play, seat, saving=True)


def cross_tree_bridge(play: Play, seat: int, platform: str) -> None:
    climb(play, seat, platform)
    _end_move(play, seat, saving=True)


def climb(play: Play, seat: int, platform: str) -> None:
    ladder = next(other.ladder for other in play.level.open_level.map.platforms if other.id == platform)
    tiles_and_figures.put(play, seat, point(ladder), "climbed", Footing.PLATFORM, platform)
    play.change_turn(may_climb=False)


def save_strength(play: Play, seat: int) -> None:
    play.position.white_cubes += 1
    play.change_turn(saved_strength=True, cube_saved=True)
    play.tell(events.SavedStrength(seat))
    play.note("saved-strength", seat)


def eat_provisions(play: Play, seat: int) -> None:
    play.pass_item("provisions", seat, None)
    save_strength(play, seat)


def send_raven(play: Play, guard: str) -> None:
    """The raven takes the place of the saved white cube, which comes back out of the bag."""
    play.add_cubes("white", -1)
    play.position.raven = guard
    play.change_turn(cube_saved=False)
    play.tell(events.RavenMoved(guard))


def blow_horn(play: Play, seat: int, friend: int) -> None:
    play.pass_item("horn", seat, None)
    play.change_turn(called=friend)


def rope_over(play: Play, seat: int, crossing: str) -> None:
    at = play.position.outlaws[seat].at
    ends = next(other.ends for other in play.level.open_level.map.crossings if other.id == crossing)
    tiles_and_figures.put(play, seat, max(map(point, ends), key=lambda end: squared(at, end)), "roped")
    play.change_turn(stage=TurnStage.DONE)


def gather(play: Play, seat: int) -> None:
    """Take up all that lies here."""
    position, collisions = play.position, play.view.collisions(seat)
    for thing in position.dropped:
        if collisions.touches_circle(position.outlaws[seat].at, thing.at, MARK_RADIUS):
            position.dropped = without(position.dropped, thing)
            play.pass_item(thing.item, None, seat)
    play.change_turn(stage=TurnStage.DONE)


def _end_move(play: Play, seat: int, saving: bool) -> None:
    if play.position.turn and play.position.turn.called is not None:
        play.change_turn(called=None)
        return
    play.change_turn(stage=TurnStage.ACT, may_climb=play.position.outlaws[seat].footing is Footing.GROUND)
    if saving:
        save_strength(play, seat)
