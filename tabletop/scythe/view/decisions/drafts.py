"""What a person has picked or typed so far, which the session has not heard yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tabletop.core.decision import Decision
from tabletop.core.i18n import _
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import Thing
from tabletop.scythe.view import shortcuts
from tabletop.scythe.view.places import Key
from tabletop.ui.input import keyboard


@dataclass
class Draft:
    """The first clicks of a choice that takes several."""

    picked: Key | None = None
    """The key of a cube, mech, structure or recruit."""
    hex: Hex | None = None
    resources: list[str] = field(default_factory=list)
    unit: int | None = None
    cargo: Mapping[Thing, int] = field(default_factory=dict)
    """Of the selected unit. While it is empty, the likely cargo is taken."""
    drops_a_worker: bool = False

    def is_begun(self) -> bool:
        return self.hex is not None or self.unit is not None or bool(self.resources)


@dataclass
class BidDraft:
    dial: int | None = None
    """None until it is set, so that a stray click commits nothing."""
    cards: list[int] = field(default_factory=list)
    clicked: list[int] = field(default_factory=list)
    """Places in the hand, so that of two equal cards the one that was clicked is lit."""

    def places_in(self, hand: Sequence[int]) -> list[int]:
        """Of the cards that are bid, in the order in which they were added."""
        free = list(dict.fromkeys([*(index for index in self.clicked if index < len(hand)), *range(len(hand))]))
        places: list[int] = []
        for card in self.cards:  # one that was typed may not be held
            places += [index for index in free if hand[index] == card and index not in places][:1]
        return places

    def click_card(self, index: int, hand: Sequence[int], limit: int) -> None:
        """One too many replaces the oldest."""
        places = self.places_in(hand)
        self.clicked = [one for one in places if one != index] if index in places else [*places, index][-limit:]
        self.cards = [hand[one] for one in self.clicked]

    def press(self, key: str) -> bool:
        """Whether the key was part of a bid. None is refused, since a refusal would tell the others something."""
        place = keyboard.place_of(key)
        if place in shortcuts.CARD_KEYS:
            self.cards.append(shortcuts.CARD_KEYS[place])
        elif key.removeprefix("shift+") == "backspace":  # a French keyboard needs Shift for digits
            self.dial, self.cards = None, []
        elif place.isdecimal():
            self.dial = int(place)
        else:
            return False
        return True

    def press_button(self, button: str, decision: Decision, hand: Sequence[int]) -> bool:
        """Whether the button was part of a bid. The bid stays legal, so that committing it is never refused."""
        self.trim(decision, hand)
        if turn := shortcuts.DIAL_BUTTONS.get(button):
            self.dial = max(0, min((self.dial or 0) + turn, dials(decision)[-1]))
        elif card := shortcuts.CARD_BUTTONS.get(button):
            if hand.count(card) > self.cards.count(card):
                self.cards = [*self.cards, card][-most_cards(decision) :]  # one too many replaces the oldest
        elif button == shortcuts.START_AGAIN:
            self.dial, self.cards = None, []
        else:
            return False
        return True

    def why_not_ready(self) -> str | None:
        return _("Set your dial first. 0 is allowed.") if self.dial is None else None

    def bid(self) -> Bid:
        return Bid(self.dial or 0, tuple(sorted(self.cards)))

    def trim(self, decision: Decision, hand: Sequence[int]) -> None:
        """Drop whatever was typed blind and cannot be bid, before the bid is shown to its maker."""
        if self.dial not in dials(decision):
            self.dial = None
        held = [card for index, card in enumerate(self.cards) if self.cards[:index].count(card) < hand.count(card)]
        self.cards = held[: most_cards(decision)]


def dials(bid: Decision) -> list[int]:
    return sorted({int(choice.place[1]) for choice in bid.choices})


def most_cards(bid: Decision) -> int:
    return max(choice.place.count("card") for choice in bid.choices)
