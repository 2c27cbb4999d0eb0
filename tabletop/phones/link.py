"""One phone's WebSocket. The drawing loop only leaves messages with it, so a slow phone holds nothing up."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec
from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from tabletop.core.i18n import _, speaking
from tabletop.phones import limits, phone_language
from tabletop.phones.messages import Hello, PadMessage, PhoneMessage, Refused, Speak, ToPhone

_DECODER: msgspec.json.Decoder[PhoneMessage] = msgspec.json.Decoder(PhoneMessage)


class _Allowance:
    def __init__(self, a_second: float) -> None:
        self._rate, self._left, self._counted_at = a_second, a_second * limits.BURST, time.monotonic()

    def take_one(self) -> bool:
        before, self._counted_at = self._counted_at, time.monotonic()
        self._left = min(self._rate * limits.BURST, self._left + (self._counted_at - before) * self._rate) - 1
        return self._left >= 0


class Link:
    """`send` and `close` may be called from any thread."""

    def __init__(self, socket: ServerConnection) -> None:
        self._socket, self._loop = socket, asyncio.get_running_loop()
        self._unsent: asyncio.Queue[bytes | None] = asyncio.Queue()
        self.is_closed = False
        self._wish = ""

    @property
    def language(self) -> str:
        return phone_language.wished_or_usual(self._wish)

    def send(self, message: ToPhone) -> None:
        self._leave(msgspec.json.encode(message))

    def close(self, refusal: Refused) -> None:
        self.send(refusal)
        self._leave(None)
        self.is_closed = True

    async def run(self, deliver: Callable[[PhoneMessage], None]) -> None:
        writing = asyncio.create_task(self._write())
        with suppress(ConnectionClosed):
            self.close(await self._read(deliver))
        self._leave(None)
        self.is_closed = True
        with suppress(TimeoutError):
            await asyncio.wait_for(writing, limits.SECONDS_TO_SAY_HELLO)

    def _leave(self, text: bytes | None) -> None:
        if not self.is_closed:
            with suppress(RuntimeError):  # phones have just been turned off
                self._loop.call_soon_threadsafe(self._queue, text)

    def _queue(self, text: bytes | None) -> None:
        if self._unsent.qsize() < limits.MOST_UNSENT:
            self._unsent.put_nowait(text)
        else:
            self._socket.transport.abort()

    async def _read(self, deliver: Callable[[PhoneMessage], None]) -> Refused:
        """Returns once the phone has overstepped a limit."""
        messages, decisions = _Allowance(limits.MESSAGES_A_SECOND), _Allowance(limits.DECISIONS_A_SECOND)
        patience: float | None = limits.SECONDS_TO_SAY_HELLO
        while True:
            try:
                text, patience = await asyncio.wait_for(self._socket.recv(decode=False), patience), None
            except TimeoutError:
                with speaking(self.language):
                    return Refused(_("The phone did not say who it is."))
            try:
                message = _DECODER.decode(text)
            except (ValueError, RecursionError) as error:
                with speaking(self.language):
                    return Refused(_("Tabletop did not understand the phone: {cause}").format(cause=str(error)[:200]))
            if not (messages.take_one() and (isinstance(message, PadMessage) or decisions.take_one())):
                with speaking(self.language):
                    return Refused(_("The phone has sent too much too quickly."))
            if isinstance(message, Speak) or (isinstance(message, Hello) and message.language):
                await phone_language.load(phone_language.wished_or_usual(message.language))
                self._wish = message.language
            deliver(message)

    async def _write(self) -> None:
        with suppress(ConnectionClosed):
            while (text := await self._unsent.get()) is not None:
                await self._socket.send(text, text=True)
            await self._socket.close()
