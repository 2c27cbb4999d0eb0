"""Drawing discs, and the rounds that they make."""

from tabletop.core.tuples import without
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.play import guy, turn
from tabletop.robin_hood.rules.play.dark_events import dark_events
from tabletop.robin_hood.rules.play.play_context import Play
from tabletop.robin_hood.rules.position import Footing


def draw_disc(play: Play) -> None:
    position = play.position
    disc = play.pick("discs", position.discs)
    position.discs = without(position.discs, disc)
    position.mill_wheel += (disc,)
    play.tell(events.DiscDrawn(disc))
    match disc:
        case "red":
            dark_events(play)
            play.note(disc)
        case "violet":
            play.add_cubes("violet", play.band_size)
            play.add_cubes("red", play.band_size * play.level.adventure.expansion)
            guy.ride(play)
            play.note(disc)
        case "grey" | "white":
            outlaws = enumerate(position.outlaws)
            position.waiting = tuple(seat for seat, outlaw in outlaws if outlaw.footing is not Footing.OUT)
            play.note(disc)
        case _:
            turn.begin(play, position.seat_of(disc))


def go_next(play: Play, seat: int) -> None:
    """The grey disc gives one outlaw a turn; the white disc gives each of them one."""
    position = play.position
    position.waiting = without(position.waiting, seat) if position.mill_wheel[-1] == "white" else ()
    turn.begin(play, seat)


def begin_round(play: Play) -> None:
    position = play.position
    position.discs, position.mill_wheel = tuple(sorted(position.mill_wheel)), ()
    position.round += 1
    play.tell(events.RoundBegan(position.round))
    play.note("round")
