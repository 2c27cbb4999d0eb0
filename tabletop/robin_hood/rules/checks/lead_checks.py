"""Leads that the computer cannot follow. People can, so these never keep a level from loading."""

from collections.abc import Iterator

from tabletop.core.problems import N_, Problem
from tabletop.robin_hood.rules.schema.adventure import Adventure


def lead_problems(adventure: Adventure) -> Iterator[Problem]:
    errands = {lead.id for lead in adventure.leads if lead.tiles}
    effects = (do for page in adventure.passages for do in (page.do, *(choice.do for choice in page.choices)))
    # One that is written beside an errand, or is crossed out by itself, is only a note.
    notes = {name for page in adventure.passages if page.unprompted for name in page.do.close_leads}
    notes |= {name for do in effects if errands.intersection(do.leads) for name in do.leads}
    for index, lead in enumerate(adventure.leads):
        if not (lead.tiles or lead.optional or lead.id in notes):
            cause = N_(
                "This lead names no tile, so the computer cannot follow it. "
                "Say where to go, or that the story can do without it."
            )
            hint = N_("Give it `tiles`, or `optional = true`.")
            yield Problem(("leads", index, "tiles"), cause, hint=hint, stops_play=False)
