"""What surrounds an editor: its problems, the fold that may hide it, and bringing it into sight."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.schema_keys import has_the_shape
from tabletop.robin_hood.workshop.forms.editors import Editor
from tabletop.robin_hood.workshop.forms.parts import Complaint, Glyph, problem_note, small_button
from tabletop.robin_hood.workshop.forms.slot import Slot
from tabletop.robin_hood.workshop.page import Bench
from tabletop.ui.theme import CAPITALS
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Pad, Row, Wrapper
from tabletop.ui.widgets.widget import Widget

_WANTED = "the field to show"


def show(bench: Bench, address: Address) -> None:
    """After the next rebuild, the field nearest to this address is unfolded, in sight and focused."""
    bench.screen.memory[_WANTED] = address
    bench.screen.refresh_parts()


class Field(Wrapper):
    """Its key is the address that it edits."""

    def compose(self) -> Sequence[Widget | None]:
        self._wanted = self.screen.memory.get(_WANTED)
        return [self.child]

    def tick(self, seconds: float) -> bool:
        screen, wanted = self.screen, self._wanted
        if isinstance(wanted, Address) and wanted is screen.memory.get(_WANTED):
            del screen.memory[_WANTED]
            around = (Address(wanted.role, wanted.keys[:count]) for count in range(len(wanted.keys), 0, -1))
            if field := next(filter(None, (screen.find(("field", address)) for address in around)), None):
                for outer in screen.lineage(field):
                    outer.reveal(field.rect)
                screen.focus_on(next((widget for widget in field.walk() if widget.focusable), None))
        return False


def field_at(address: Address, parts: Sequence[Widget | None]) -> Widget:
    return Field(Column(parts, 4), key=("field", address))


def complaints(bench: Bench, address: Address, but_not_in: Collection[Address] = ()) -> list[Widget]:
    """The problems at the address or within it, except those that other fields show."""
    found = {
        problem.text: problem.stops_play
        for problem in bench.problems
        if _is_in(problem.address, [address]) and not _is_in(problem.address, but_not_in)
    }
    return [problem_note(text, stops_play) for text, stops_play in found.items()]


def _is_in(address: object, places: Collection[Address]) -> bool:
    return isinstance(address, Address) and any(map(address.lies_in, places))


def is_garbled(slot: Slot) -> bool:
    return slot.is_given and not has_the_shape(slot.key.type, slot.value)


def guarded(editor: Editor, slot: Slot) -> Widget:
    """The editor, unless a text editor has put something there that it cannot show."""
    if not is_garbled(slot):
        return editor(slot)
    clear = small_button(_("Clear it"), slot.clear, ("editor", slot.address))
    return Column([Complaint(_("The file has something of the wrong kind here.")), clear], 4)


@dataclass(eq=False, repr=False)
class Fold(Widget):
    """Opens at a click, and by itself for a problem or a wanted field within it."""

    bench: Bench
    title: str
    holds: Collection[Address]
    content: Callable[[], Widget]
    starts_open: bool = False

    @dataclass
    class State:
        is_open: bool
        had_problems: bool = False

    def compose(self) -> Sequence[Widget | None]:
        state = self.remembered(lambda: Fold.State(self.starts_open))
        has_problems = any(_is_in(problem.address, self.holds) for problem in self.bench.problems)
        state.is_open |= has_problems > state.had_problems or _is_in(self.screen.memory.get(_WANTED), self.holds)
        state.had_problems = has_problems

        def toggle() -> None:
            state.is_open = not state.is_open
            self.screen.refresh()

        head = Row([Glyph("down" if state.is_open else "right"), Label(self.title, CAPITALS)], 4)
        return [
            Column(
                [
                    Clickable(Pad(head, (0, 4)), toggle, key=(self.key, "head")),
                    self.content() if state.is_open else None,
                ]
            )
        ]
