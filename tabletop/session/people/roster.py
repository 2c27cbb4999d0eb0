"""Everyone who has played here under a name."""

import secrets
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

import msgspec
from msgspec.structs import replace

from tabletop.core.i18n import _
from tabletop.core.seating import Name, Seat, Seating
from tabletop.session.keyed_file import KeyedFile

EMBLEMS = (
    *("crown", "feather", "key", "apple", "bell", "raven", "horn", "lantern", "ring"),
    *("sword", "honey", "cup", "book", "bow", "axe", "torch", "gold", "herbs"),
)


class Person(msgspec.Struct, frozen=True):
    id: str
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=1000)]
    emblem: str = EMBLEMS[0]
    former_names: tuple[Name, ...] = ()
    """The earliest first."""
    is_listed: bool = True
    """Someone who is taken off the list keeps their record, and comes back by playing again."""


def folded(name: str) -> str:
    """Names that differ only in capitals, width or spacing are one person's."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class Roster:
    """No two people have one name. A match knows its people by id, so that their record follows a new name."""

    def __init__(self, warn: Callable[[str], object], in_background: bool) -> None:
        self.file = KeyedFile("people.json", Person, warn, in_background)

    def everyone(self) -> list[Person]:
        return list(self.file.entries.values())

    def listed(self) -> list[Person]:
        return [person for person in self.everyone() if person.is_listed]

    def called(self, name: str) -> Person | None:
        wanted = folded(name)
        return next((person for person in self.everyone() if folded(person.name) == wanted), None)

    def who_played(self, id: str, name: str) -> Person | None:
        """A game from release 1.0, or from another computer, goes to whoever was first known by that name."""
        if person := self.file.entries.get(id):
            return person
        wanted = folded(name)
        first = (person for person in self.everyone() if folded((*person.former_names, person.name)[0]) == wanted)
        return next(first, None) or self.called(name)

    def with_new_names(self, seats: Sequence[Seat]) -> list[Seat]:
        """Remembered seats, with each person under the name that they have now."""
        renamed = {folded(name): person.name for person in self.everyone() for name in person.former_names}
        renamed |= {folded(person.name): person.name for person in self.everyone()}
        return [seat if seat.bot else replace(seat, name=renamed.get(folded(seat.name), seat.name)) for seat in seats]

    def up_to_date(self, seating: Seating) -> Seating:
        """A stored match's seating, with each person under the name that they have now."""
        seats, ids, people = list(seating.seats), [], seating.people_ever()
        for number, seat in enumerate(seating.seats):
            id = seating.person_id(number)
            person = self.who_played(id, seat.name) if number in people and seat.name else None
            ids.append(person.id if person else id)
            seats[number] = replace(seat, name=person.name) if person else seat
        return replace(seating, seats=tuple(seats), person_ids=tuple(ids) if any(ids) else ())

    def enrol(self, seats: Sequence[Seat]) -> tuple[str, ...]:
        """The id of each seat's person, or "" for the computer and for a guest without a name."""
        return tuple(self.add(seat.name).id if folded(seat.name) and not seat.bot else "" for seat in seats)

    def add(self, name: str, id: str = "") -> Person:
        """The person of that name, who is new if there is none."""
        known = self.called(name)
        if known and known.is_listed:
            return known
        new = Person(id or secrets.token_hex(6), name.strip(), self.spare_emblem())
        return self._keep(replace(known, is_listed=True) if known else new)

    def spare_emblem(self, taken: Iterable[str] = ()) -> str:
        uses = Counter([*(person.emblem for person in self.listed()), *taken])
        return min(EMBLEMS, key=uses.__getitem__)

    def why_not_called(self, name: str, person: Person | None) -> str | None:
        """`person` is None for someone new, who may bring back a person that was taken off the list."""
        other = self.called(name)
        if not folded(name):
            return _("Type a name first.")
        if other is None or (other.id == person.id if person else not other.is_listed):
            return None
        taken = _("There is someone called {name} already.")
        away = _("{name} has played here before, and is off the list. Choose another name.")
        return (taken if other.is_listed else away).format(name=other.name)

    def change(self, person: Person, name: str, emblem: str) -> Person:
        assert not self.why_not_called(name, person)
        former = person.former_names if folded(name) == folded(person.name) else (*person.former_names, person.name)
        return self._keep(replace(person, name=name.strip(), emblem=emblem, former_names=former))

    def take_off_the_list(self, person: Person) -> None:
        self._keep(replace(person, is_listed=False))

    def _keep(self, person: Person) -> Person:
        self.file.put({person.id: person})
        return person
