"""What a game shows on one seat's phone, as plain data. The page draws it, and knows no game's rules."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, Protocol

import msgspec

from tabletop.core.decision import Choice, Decision
from tabletop.core.i18n import pgettext


class Data(msgspec.Struct, frozen=True, omit_defaults=True):
    pass


class Picture(Data, frozen=True):
    file: str = ""
    """Under `art/`. Without one, the number stands alone, and may be a word such as "or"."""
    number: str = ""
    style: Literal["plain", "disc", "card", "portrait", "scene", "cost", "gain"] = "plain"
    """A disc and a card have the number in their middle, a portrait in its corner. The rest have it beside them."""


class Meter(Data, frozen=True):
    words: str
    share: float
    is_met: bool = False


class Item(Data, frozen=True):
    """A card, a button, a count or a paragraph."""

    label: str = ""
    picture: Picture | None = None
    detail: str = ""
    tag: str = ""
    """A word or two on a ribbon."""
    mark: Literal["", "chosen", "usual", "good", "spent"] = ""
    icons: tuple[Picture, ...] = ()
    meters: tuple[Meter, ...] = ()
    actions: tuple[str, ...] = ()
    """The answer that a tap sends."""
    value: str = ""
    """What a tap picks, in a row of a `Form`."""


class Group(Data, frozen=True):
    title: str = ""
    items: tuple[Item, ...] = ()
    layout: Literal["rows", "tiles", "counts", "mat", "story"] = "rows"
    columns: int = 0
    """For tiles."""
    note: str = ""


class FormRow(Data, frozen=True):
    group: Group
    most: int = 1
    """How many of its items may be picked."""


class Outcome(Data, frozen=True):
    picks: tuple[tuple[str, ...], ...]
    """The picked values, row by row."""
    label: str
    actions: tuple[str, ...]
    total: str = ""


class Form(Data, frozen=True):
    """An answer that is put together from rows and then confirmed. Only the listed outcomes can be."""

    rows: tuple[FormRow, ...]
    outcomes: tuple[Outcome, ...]
    confirm: str
    """The button's word."""
    unfinished: str
    """What is still to do while the picks are no outcome."""


class Cell(Data, frozen=True):
    """One hex of a `Chart`. Pointed at the top, it is two units wide, and each row is one unit below the last."""

    name: str
    """Written on it. A hint whose words have this name lights it."""
    x: int
    y: int
    ground: str
    """As "#rrggbb"."""
    pictures: tuple[str, ...] = ()
    """Up to three files under `art/`."""
    about: str = ""
    """Shown when it is tapped."""
    also_called: str = ""
    """Other words for it that a hint may use."""


class Chart(Data, frozen=True):
    """A small map that names each place, so that a hint or a choice that names one can be followed."""

    cells: tuple[Cell, ...]
    rivers: tuple[tuple[str, str], ...] = ()
    """Each runs between two cells, given by name."""
    lit: tuple[str, ...] = ()
    """The cells that the decision is about."""
    note: str = ""
    """Shown until a cell is tapped."""


class Sheet(Data, frozen=True):
    """One tab of the phone."""

    title: str
    icon: str = ""
    """A file under `art/`."""
    groups: tuple[Group, ...] = ()
    form: Form | None = None
    has_news: bool = False
    chart: Chart | None = None
    """Drawn above the groups. While a hint names any of its cells, it is also drawn with the hint."""


class PhonePage(Data, frozen=True):
    prompt: str = ""
    role: str = ""
    emblem: str = ""
    sheets: tuple[Sheet, ...] = ()
    """The first is for the decision."""
    front: Literal["either", "sheet", "pad"] = "either"
    """Where the decision is made. With "either" the sheet comes up, unless the player has taken up the touch pad."""
    beside_pad: tuple[Item, ...] = ()
    """The few open choices that go with pointing at the board, such as ending the move."""
    go_on_key: Literal["return", "space"] = "return"
    """The key that presses this table's main button."""
    is_for_anyone: bool = False
    """Several seats are asked and one answer will do, so nobody's phone need buzz."""
    cover: str = ""
    """The picture behind which the sheets can be hidden. Empty in a game without secrets."""
    show_pending: str = ""
    """The words for making everyone's pending answers final, if they are not cards."""


class PageMaker(Protocol):
    def __call__(
        self,
        view: Any,
        decision: Decision | None,
        pending: str | None,
        names: Sequence[str],
        people: Sequence[int] = (),
    ) -> PhonePage:
        """From one seat's view, its decision and its own pending answer alone, so it can give no secret away.

        `names` is by seat, and `people` is the seats that the computer does not play.
        """


def button(choice: Choice, pending: str | None = None) -> Item:
    return Item(
        choice.label,
        Picture(choice.picture) if choice.picture else None,
        choice.detail,
        mark="chosen" if choice.actions == (pending,) else "usual" if choice.is_usual else "",
        actions=choice.actions,
    )


def buttons(choices: Iterable[Choice], pending: str | None = None) -> tuple[Item, ...]:
    """The usual choice comes last, nearest the thumb."""
    return tuple(button(choice, pending) for choice in sorted(choices, key=lambda choice: choice.is_usual))


def filled(*groups: Group | None) -> tuple[Group, ...]:
    """Those that have anything to show."""
    return tuple(group for group in groups if group and (group.items or group.note))


def plain_page(
    view: Any, decision: Decision | None, pending: str | None, names: Sequence[str], people: Sequence[int] = ()
) -> PhonePage:
    """For a game that has no page of its own."""
    if decision is None:
        return PhonePage(sheets=(Sheet(pgettext("a tab on a phone", "Play")),), cover="icon.png")
    sheet = Sheet(pgettext("a tab on a phone", "Play"), groups=filled(Group(items=buttons(decision.choices, pending))))
    front: Literal["either", "sheet", "pad"] = "sheet" if decision.is_secret else "either"
    return PhonePage(decision.prompt, sheets=(sheet,), front="pad" if decision.free_form else front, cover="icon.png")
