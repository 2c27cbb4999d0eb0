"""Anyone may start a round. Then each seat steps one stone, or rolls and goes up to three."""

from dataclasses import asdict, dataclass, replace

from tabletop.core.chance import roll
from tabletop.core.errors import IllegalAction
from tabletop.core.game import Event, Option, Pick, Result, Setup

ROLES = ("Hare", "Tortoise", "Fox", "Crow")


class Begun(Event, frozen=True):
    pass


class Stepped(Event, frozen=True):
    seat: int
    to: int


class Rolled(Stepped, frozen=True):
    reveals = True


class Whispered(Event, frozen=True):
    seat: int


EVENTS = (Begun, Stepped, Rolled, Whispered)


@dataclass(frozen=True)
class View:
    seat: int | None
    places: tuple[int, ...]
    stones: int
    turn: int | None

    def to_dict(self):
        return asdict(self)


@dataclass
class Race:
    setup: Setup
    places: tuple[int, ...]
    turn: int | None = None
    round: int = 0

    def to_act(self):
        if self.result():
            return ()
        return tuple(range(len(self.places))) if self.turn is None else (self.turn,)

    def legal_actions(self, seat):
        return ["begin"] if self.turn is None else ["step", "roll"]

    def apply(self, seat, action, recorded=()):
        if action not in self.legal_actions(seat):
            raise IllegalAction(f"You cannot {action} now.")
        if action == "begin":
            self.turn, self.round = 0, self.round + 1
            return [Begun()]
        to = self.places[seat] + 1 + (roll(self.setup.seed, f"die {seat}", self.round, 3) if action == "roll" else 0)
        self.places = (*self.places[:seat], to, *self.places[seat + 1 :])
        self.turn = seat + 1 if seat + 1 < len(self.places) else None
        return [(Rolled if action == "roll" else Stepped)(seat, to), Whispered(seat, audience=(seat,))]

    def view(self, seat, history):
        return View(seat, self.places, self.setup.options["stones"], self.turn)

    def copy(self):
        return replace(self)

    def result(self):
        over = [seat for seat, place in enumerate(self.places) if place >= self.setup.options["stones"]]
        return Result(tuple(over), self.places) if over else None

    def rounds(self):
        return self.round

    def snapshot(self):
        return [self.places, self.turn, self.round]


def offer():
    return [Option("stones", "Crossing", (Pick(12, "The brook", "Twelve stones."), Pick(3, "The ditch", "Three.")))]


def set_up(seed, options):
    return Setup(seed, options.get("players", 2), {"stones": 12, **options}, {})


def start(setup):
    return Race(setup, (0,) * setup.players), []


def restore(setup, snapshot):
    return Race(setup, tuple(snapshot[0]), *snapshot[1:])


def parse(notation):
    return notation


def title(setup):
    return f"{setup.options['stones']} stones"


def roles(options):
    return ROLES[: options.get("players", 2)]


def tell(event, view):
    match event:
        case Stepped(seat, to):
            return f"{ROLES[seat]} reaches stone {to}."
        case Whispered(seat):
            return f"The brook whispers to {ROLES[seat]}."
    return None
