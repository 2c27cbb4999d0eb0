"""What phones need of a table's host."""

from typing import Any, Protocol

from tabletop.session.bot_worker import BotWorker
from tabletop.session.match_session import MatchSession
from tabletop.table.table_interface import Table


class SeatedTable(Protocol):
    @property
    def session(self) -> MatchSession: ...
    @property
    def table(self) -> Table[Any]: ...
    @property
    def bot_worker(self) -> BotWorker: ...
