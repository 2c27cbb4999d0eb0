"""Carries stored games across the corrections made since release 1.0.

That release paid both neighbours' recruits before it looked at the stars of either.
"""

from collections.abc import Sequence
from typing import Any

from tabletop.core.game import Event, Migrations
from tabletop.scythe.rules.actions import Use
from tabletop.scythe.rules.play import turn
from tabletop.scythe.rules.state import State


class ScytheMigrations(Migrations):
    def corrected_snapshot(self, snapshot: Any) -> Any:
        match snapshot["position"]["tasks"]:
            case [*first, {"kind": "salute"} as right, {"kind": "stars"} as left, {"kind": "stars"} as last, end] if (
                right["seat"] == last["seat"] != left["seat"]
            ):
                return snapshot | {"position": snapshot["position"] | {"tasks": [*first, left, right, last, end]}}
        return snapshot

    def replay_format_1(self, state: State, seat: int, action: Any, recorded: Sequence[Event]) -> Sequence[Event]:
        position = state.play.position
        if not (isinstance(action, Use) and position.tasks[0].kind == "bottom" and action in state.choices(seat)):
            return state.apply(seat, action)
        state.play.happened = []
        turn.carry_out(state.play, seat, action)
        *tasks, end = position.tasks
        # A stable sort: the neighbours' stars move behind all else, in their order.
        position.tasks = (*sorted(tasks, key=lambda task: task.kind == "stars" and task.seat != seat), end)
        state.play_on()
        return state.play.happened

    def snapshot_in_format_1(self, state: State) -> Any:
        snapshot = state.snapshot()
        _drop(snapshot["position"], "crossed", "auction")
        if combat := snapshot["position"]["combat"]:
            _drop(combat, "attacks")
        _drop(snapshot["secrets"], "traps")
        for player in snapshot["position"]["players"]:
            _drop(player, "flags", "traps", "price")
        return snapshot


def _drop(fields: dict[str, Any], *newer: str) -> None:
    for field in newer:
        del fields[field]
