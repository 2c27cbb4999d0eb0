"""Carries stored games of Keikoku across the corrections made since release 1.0, which had no chip 1."""

from typing import Any

from tabletop.core.game import Migrations, State
from tabletop.hasha.rules.player_view import SIDES


class KeikokuMigrations(Migrations):
    def corrected_snapshot(self, snapshot: Any) -> Any:
        if snapshot["stage"] == "over":
            return snapshot
        stakes = [*(duel["stake"] for duel in snapshot["duels"]), *filter(None, [snapshot["stake"]])]
        chips = [sorted({1, *snapshot["chips"][side]} - {stake[side] for stake in stakes}) for side in SIDES]
        return snapshot | {"chips": chips}

    def snapshot_in_format_1(self, state: State) -> Any:
        snapshot = state.snapshot()
        return snapshot | {"chips": [[chip for chip in chips if chip != 1] for chips in snapshot["chips"]]}
