"""Making a new entry from just its name, and giving one another id."""

from collections.abc import Callable, Collection
from typing import Any

from tabletop.core.i18n import Words, _, language, said
from tabletop.core.languages.catalogues import ORIGINAL
from tabletop.robin_hood.editing.address import STORY
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.own_pictures import picture_catalogue
from tabletop.robin_hood.editing.reading import board_of
from tabletop.robin_hood.editing.story import placeholders
from tabletop.robin_hood.editing.valid_ids import LISTS, LONGEST_ID, Kind, free_id, id_from, valid_ids
from tabletop.robin_hood.rules.loading.limits import ADVENTURE_ENTRIES
from tabletop.robin_hood.rules.schema.shipped_pictures import names_in
from tabletop.robin_hood.workshop.forms.parts import HELP, Complaint
from tabletop.robin_hood.workshop.forms.slot import editing
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.pictures.gallery import SearchField
from tabletop.ui.brush import TOP
from tabletop.ui.screen import Dialog
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Pad
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.widget import Widget


def new_entry_words() -> dict[Kind, tuple[str, str]]:
    """The kinds that a form can make: the dialog's title, and its question."""
    return {
        "flag": (_("A new flag"), _("What has happened? Such as: met the miller")),
        "topic": (_("A new topic"), _("What is asked about? Such as: flour")),
        "item": (_("A new item"), _("What is it called? Such as: The iron key")),
        "lead": (_("A new lead"), _("What does the journal say? Later, add where to go under Adventure > Leads.")),
        "tally": (_("A new tally"), _("What does it count?")),
        "mark": (_("A new mark"), _("What is it called? It is put in the middle of the board.")),
        "passage": (_("A new passage"), _("What is its title?")),
        "memory": (_("A new memory"), _("What has the band done?")),
    }


class _LineDialog(Dialog):
    """Asks for one line."""

    anchor = TOP

    def __init__(self, text: str, longest: int) -> None:
        super().__init__()
        self.text, self.longest = text, longest
        self.focus, self._is_new = "line", True

    def words(self) -> tuple[str, str, str]:
        """Its title, its question, and what its button says."""
        raise NotImplementedError

    def refusal(self) -> str | None:
        return None if self.text.strip() else _("Type something first.")

    def note(self) -> str:
        return ""

    def accept(self) -> None:
        raise NotImplementedError

    def content(self) -> Widget:
        refusal, (title, question, verb) = self.refusal(), self.words()
        note = Complaint(refusal) if refusal and self.text else Label(self.note(), HELP)
        done = Button(verb, self.then(self.accept), primary=True, shortcut="return", disabled=refusal)
        line = SearchField(self.text, self._change, "", self.longest, self._enter, key="line")
        body = Column([Label(question), Pad(line, 4), note], 6)
        return self.form(title, body, [Button(_("Cancel"), self.close), done])

    def lay_out(self) -> None:
        super().lay_out()
        if self._is_new and isinstance(line := self.find("line"), TextField):
            line.select(0, len(self.text))
        self._is_new = False

    def _enter(self) -> None:
        if self.refusal():
            self.focus_on(self.find("line"))
        else:
            self.then(self.accept)()

    def _change(self, text: str) -> None:
        self.text = text
        self.refresh()


class NewEntry(_LineDialog):
    def __init__(self, bench: Bench, kind: Kind, on_made: Callable[[str], object], name: str = "") -> None:
        """`on_made` is given the id, within the same undo step."""
        longest = 60 if kind == "mark" else 200
        super().__init__(name[:longest], longest)
        self.bench, self.kind, self.on_made = bench, kind, on_made

    def words(self) -> tuple[str, str, str]:
        return *new_entry_words()[self.kind], _("Make it")

    def refusal(self) -> str | None:
        listed = LISTS.get(self.kind, "")
        if listed and len(self.bench.draft.get(STORY / listed, ())) >= ADVENTURE_ENTRIES[listed]:
            return _("An adventure can have no more than {limit} of these.").format(limit=ADVENTURE_ENTRIES[listed])
        return super().refusal()

    def note(self) -> str:
        return _("Its id will be “{id}”.").format(id=self._id()) if self.text.strip() else ""

    def _id(self) -> str:
        if self.kind in ("flag", "topic"):  # these have only their id to say what they mean, in any script
            words = "-".join(self.text.casefold().split())
            return id_from(words) if words.isascii() and id_from(words) else words
        taken = [*valid_ids(self.bench.draft, "flag" if self.kind == "memory" else self.kind), "tuck"]
        return free_id(self.text, taken, self.kind)

    def accept(self) -> None:
        draft, id, name = self.bench.draft, self._id(), self.text.strip()
        with editing(self.bench):
            if self.kind == "memory":
                draft.set(STORY / "memories" / id, {"text": name})
            elif self.kind in LISTS:
                draft.append(STORY / LISTS[self.kind], {"id": id} | _first_keys(draft, self.kind, name))
            self.on_made(id)


def _first_keys(draft: Draft, kind: Kind, name: str) -> dict[str, Any]:
    match kind:
        case "passage":
            return {"title": name, "text": placeholders.of_a_passage()}
        case "lead":
            return {"text": name}
        case "item":
            return {"name": name} | _picture_for(name)
        case "tally":
            return {"name": name, "most": 5} | _picture_for(name)
        case "mark":
            left, top, width, height = board_of(draft).area
            return {"label": name, "at": [round(left + width / 2), round(top + height / 2)]}
    return {"name": name}


def _picture_for(name: str) -> dict[str, str]:
    """The shipped picture that the name speaks of, if there is one: of "The iron key", `iron_key` before `key`."""
    words = f"_{id_from(name).replace('-', '_')}_"
    pictures = (sprite.removeprefix("item-") for sprite in names_in("sprites") if sprite.startswith("item-"))
    named = [picture for picture in pictures if f"_{picture}_" in words]
    if named:
        return {"picture": max(named, key=lambda one: (words.rfind(f"_{one}_") + len(one), len(one)))}
    # German and Japanese put no space before the last part of a compound, which says what the thing is.
    titles = {one.title.casefold(): one.name for one in picture_catalogue.shipped("item")}
    ending = [title for title in titles if name.casefold().endswith(title) and language() != ORIGINAL]
    return {"picture": titles[max(ending, key=len)]} if ending else {}


class AskId(_LineDialog):
    """Whatever is typed is made into a well-formed id."""

    def __init__(self, title: Words, old: str, taken: Collection[str], on_done: Callable[[str], object]) -> None:
        super().__init__(old, LONGEST_ID)
        self.title, self.old, self.taken, self.on_done = title, old, taken, on_done

    def words(self) -> tuple[str, str, str]:
        if self.old:
            return said(self.title), _("Every place that uses it will follow."), _("Rename")
        return said(self.title), _("What is its id?"), _("Make it")

    def refusal(self) -> str | None:
        if not (id := id_from(self.text)):
            return _("An id needs a letter from a to z.")
        return _("The id “{id}” is taken.").format(id=id) if id != self.old and id in self.taken else None

    def note(self) -> str:
        id = id_from(self.text)
        return _("Its id will be “{id}”.").format(id=id) if id != self.text else ""

    def accept(self) -> None:
        if self.text != self.old and id_from(self.text) != self.old:
            self.on_done(id_from(self.text))
