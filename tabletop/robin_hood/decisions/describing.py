"""The decisions of Robin Hood. Their kinds are the names of the questions.

Chains of figures are endless and slow to find, so a move lists only its deeds and leaves chains free in form.
"""

from msgspec.structs import replace

from tabletop.core.decision import Decision
from tabletop.robin_hood.decisions.choices import choice_of
from tabletop.robin_hood.decisions.prompts import prompt
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.queries.leads import pointed_at
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import PlayerView, Question

_USUAL_VERBS = (Verb.DRAW, Verb.CUBE, Verb.EXPLORE, Verb.OVERPOWER, Verb.ROPE, Verb.GATHER)
"""In order of preference."""


def describe(view: PlayerView) -> Decision:
    assert view.seat is not None
    question, legal = view.asking()[0], deeds(view)
    usual = _usual(view, legal)
    choices = tuple(replace(choice_of(view, view.seat, deed), is_usual=deed == usual) for deed in legal)
    free_form = "move" if question is Question.MOVE else ""
    return Decision(question.value, prompt(view), choices, free_form=free_form, routine_of=_routine_of(view))


def _routine_of(view: PlayerView) -> tuple[int, ...]:
    """The next disc may be anyone's, and the order of turns is the business of those who wait for one."""
    question, position = view.asking()[0], view.position
    if question is Question.DRAW:
        return tuple(range(len(position.outlaws)))
    return position.waiting if question is Question.WHO_NEXT else ()


def _usual(view: PlayerView, legal: list[Deed]) -> Deed | None:
    """A tile that a lead points to comes first. Leaving a page is usual only when it offers nothing else."""
    if legal == [Deed(Verb.CLOSE)]:
        return legal[0]
    led_to = pointed_at(view)
    candidates = (deed for deed in legal if deed.verb in _USUAL_VERBS)
    return min(candidates, key=lambda deed: (deed.what not in led_to, _USUAL_VERBS.index(deed.verb)), default=None)
