"""Gender and case, which gettext lacks.

The translation of a name may list its gender and forms: `Der Müller|m|nom=der Müller|acc=den Müller|dat=dem Müller`.
A translated sentence may then ask for a form, `{who:acc}`; for one after a preposition, `{who:zu dat}`; or for a word
that agrees with the gender, `{who:ihn/sie/es/sie}`. A value with no forms, such as a player's name, stands as it is.
"""

import functools
import re
import string
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

GENDERS = ("m", "f", "n", "pl")
CASES = ("nom", "acc", "dat", "gen")
_LISTED = re.compile(rf"([^|]+)\|({'|'.join(GENDERS)})((?:\|(?:{'|'.join(CASES)})=[^|]+)*)")
_REQUEST = re.compile(rf"(?:(\w+) )?({'|'.join(CASES)})|[^/{{}}]*(?:/[^/{{}}]*){{2,3}}")
_CONTRACTIONS = {
    "an dem": "am", "an das": "ans", "bei dem": "beim", "in dem": "im", "in das": "ins", "von dem": "vom",
    "zu dem": "zum", "zu der": "zur", "An dem": "Am", "Bei dem": "Beim", "In dem": "Im", "Von dem": "Vom",
    "Zu dem": "Zum", "Zu der": "Zur",
}  # fmt: skip


@dataclass(frozen=True)
class _Noun:
    gender: str
    forms: dict[str, str]


_nouns: dict[str, _Noun] = {}
"""By the name as it stands alone. A name is always translated before it is put into a sentence."""


_Join = Callable[[Sequence[str]], str]
_lists: OrderedDict[str, tuple[Sequence[str], _Join]] = OrderedDict()
"""The latest, by their finished text."""
_LISTS_KEPT = 512


def list_of(names: Sequence[str], join: _Join) -> str:
    """A sentence that asks the list for a form gets each name in that form: „zur Mühle und zum Markt“."""
    text = join(names)
    _lists.pop(text, None)
    _lists[text] = names, join
    if len(_lists) > _LISTS_KEPT:
        _lists.popitem(last=False)
    return text


def is_request(spec: str) -> bool:
    return _REQUEST.fullmatch(spec) is not None


@functools.lru_cache(2**14)
def ready(translation: str) -> str:
    """A name without its list of forms, or a sentence whose `format` can give them."""
    if listed := _LISTED.fullmatch(translation):
        name, gender, forms = listed.groups()
        _nouns[name] = _Noun(gender, dict(form.split("=", 1) for form in forms.split("|")[1:]))
        return name
    return _Sentence(translation) if any(map(is_request, re.findall(r"{\w+:([^}]+)}", translation))) else translation


class _Formatter(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> Any:
        if not (request := _REQUEST.fullmatch(format_spec)):
            return super().format_field(value, format_spec)
        noun, (preposition, case) = _nouns.get(str(value), _Noun(GENDERS[0], {})), request.groups()
        if not noun.forms and (several := _lists.get(str(value))):
            names, join = several
            if case:
                return join([self.format_field(name, format_spec) for name in names])
            noun = _Noun("pl", {})
        if not case:
            words = format_spec.split("/")
            return [*words, words[1]][GENDERS.index(noun.gender)]
        form = noun.forms.get(case) or noun.forms.get("nom") or str(value)
        if not preposition:
            return form
        article, _space, rest = form.partition(" ")
        joined = _CONTRACTIONS.get(f"{preposition} {article}") if noun.forms else None
        return f"{joined} {rest}" if joined else f"{preposition} {form}"


class _Sentence(str):
    def format(self, /, *values: object, **named: object) -> str:
        return _Formatter().vformat(self, values, named)
