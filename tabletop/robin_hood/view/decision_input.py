"""The decision that is open at the big screen, and clicks and keys as answers to it."""

from collections.abc import Callable

from tabletop.core.decision import Choice, Decision
from tabletop.robin_hood.decisions.choices import deed_of
from tabletop.robin_hood.rules.actions import Action, Verb
from tabletop.table.table_interface import Host

FOLDED_VERBS = (Verb.RAVEN, Verb.HORN)
"""These have a choice for each guard or friend, so one button stands for them until it is pressed."""


class DecisionInput:
    def __init__(self, host: Host, toast: Callable[[str], object]) -> None:
        self.host, self.toast = host, toast

    @property
    def decision(self) -> Decision | None:
        """A question to the whole band goes to the first person. None while no person is asked."""
        people = self.host.people_to_act()
        return self.host.decision(people[0]) if people else None

    @property
    def choices(self) -> tuple[Choice, ...]:
        return decision.choices if (decision := self.decision) else ()

    @property
    def is_plain_page(self) -> bool:
        """Whether a page is open that can only be closed."""
        return [deed_of(choice).verb for choice in self.choices] == [Verb.CLOSE]

    @property
    def at_the_bag(self) -> Choice | None:
        return next((choice for choice in self.choices if choice.place == ("bag",)), None)

    def with_verb(self, verb: Verb) -> list[Choice]:
        return [choice for choice in self.choices if deed_of(choice).verb is verb]

    def on_offer(self, unfolded: Verb | None) -> list[Choice]:
        """The choices of the unfolded verb, or else all that are not folded away."""
        if unfolded:
            return self.with_verb(unfolded)
        return [choice for choice in self.choices if deed_of(choice).verb not in FOLDED_VERBS]

    def choose(self, choice: Choice) -> None:
        self.send(deed_of(choice))

    def send(self, action: Action) -> None:
        if not (people := self.host.people_to_act()):
            return
        if self.is_plain_page:  # closing it is no decision, so Undo goes back past it
            refusal = self.host.act(people[0], action, unasked=True)
        else:
            refusal = self.host.answer(people[0], [str(action)])
        if refusal:
            self.toast(refusal)
