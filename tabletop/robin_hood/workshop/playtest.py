"""How a test game of an adventure begins."""

from pathlib import Path

from tabletop.core.game import Setup
from tabletop.core.match import Match
from tabletop.robin_hood.rules import game as rules
from tabletop.table.table_interface import Report
from tabletop.table.workshop_interface import Playtest


def playtest(adventure: Path, passage: int | None) -> Playtest:
    def set_up(seed: int, report: Report) -> Setup:
        return rules.set_up_from(adventure, seed, {}, report)

    return Playtest(set_up, Match)
