"""Serves the page and takes phones' WebSockets, in a thread of its own. It knows nothing of games or seats."""

import asyncio
import logging
import socket
import threading
from collections import Counter, deque
from collections.abc import Callable, Collection
from http import HTTPStatus
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from tabletop.core.i18n import _, speaking
from tabletop.core.level_parts import own_art
from tabletop.phones import files, limits, phone_language
from tabletop.phones.addresses import Address
from tabletop.phones.link import Link
from tabletop.phones.messages import PhoneMessage

SOCKET_PATH = "/socket"
_POLICY = "default-src 'self'; connect-src 'self' ws://{host}; base-uri 'none'; frame-ancestors 'none'"
_QUIET = logging.Logger("phones", logging.CRITICAL)
"""A phone that goes out of range is no error for the terminal."""


class Server:
    def __init__(self, address: Address, names: Collection[str], wake: Callable[[], object]) -> None:
        """`names` are the hosts by which it may be asked for. Raises OSError if it cannot listen there."""
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        listener = socket.create_server(address, family=family)
        self.port: int = listener.getsockname()[1]
        self.inbox: deque[tuple[Link, PhoneMessage | None]] = deque()
        """For the drawing loop, which `wake` tells. None says that the link has closed."""
        self.has_been_reached = False
        hosts = {str(Address(name.lower(), self.port)) for name in names}
        self._hosts = hosts | {host.removesuffix(":80") for host in hosts}  # a browser leaves that port out
        self._wake, self._files = wake, files.listed_files()
        self._phrase_files = phone_language.phrase_files()
        self._connections: dict[asyncio.Transport, str] = {}
        # Windows' usual loop stops listening for good once a phone hangs up while it is being accepted.
        self._loop, self._stop = asyncio.SelectorEventLoop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listener,), name="phones", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        server = await serve(
            self._talk,
            sock=listener,
            process_request=self._answer,
            create_connection=_counted(self._connections),
            max_size=limits.LARGEST_MESSAGE,
            open_timeout=limits.SECONDS_TO_FETCH,
            compression=None,
            server_header=None,
            logger=_QUIET,
        )
        await self._stop.wait()
        server.server.close()
        # A polite goodbye would wait for phones that are asleep.
        for transport in list(self._connections):
            transport.abort()
        await asyncio.sleep(0)

    async def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a WebSocket open."""
        code = self._phrase_files.get(request.path) or phone_language.preferred_in(
            ",".join(request.headers.get_all("Accept-Language"))
        )
        await phone_language.load(code)
        with speaking(code):
            return self._response(connection, request)

    def _response(self, connection: ServerConnection, request: Request) -> Response | None:
        # Another site's page could otherwise reach this server through a phone's browser.
        hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
        if len(hosts) != 1 or (host := hosts[0].lower()) not in self._hosts:
            return connection.respond(HTTPStatus.FORBIDDEN, _("Use the address that Tabletop shows."))
        path = request.path.partition("?")[0]
        if origins != [f"http://{host}"] and (origins or path == SOCKET_PATH):
            return connection.respond(HTTPStatus.FORBIDDEN, _("Only Tabletop’s own page may ask for this."))
        self.has_been_reached = True
        if path == SOCKET_PATH:
            return None
        if file := self._files.get(path):
            body, suffix = file.read_bytes(), file.suffix
            body = phone_language.front_page(body.decode()).encode() if suffix == ".html" else body
        elif code := self._phrase_files.get(path):
            body, suffix = phone_language.phrases_in(code), ".json"
        elif own := own_art.content_of(path.removeprefix("/art/")):
            body, suffix = own, ".png"
        else:
            return connection.respond(HTTPStatus.NOT_FOUND, _("There is no such file."))
        headers = {
            "Content-Type": files.TYPES[suffix],
            "Content-Length": str(len(body)),
            "Connection": "close",
            "Cache-Control": "max-age=86400" if path.startswith("/art/") else "no-cache",
            "Content-Security-Policy": _POLICY.format(host=host),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
        }
        return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(headers), body)

    async def _talk(self, connection: ServerConnection) -> None:
        link = Link(connection)

        def deliver(message: PhoneMessage | None) -> None:
            self.inbox.append((link, message))
            self._wake()

        try:
            await link.run(deliver)
        finally:
            deliver(None)


def _counted(connections: dict[asyncio.Transport, str]) -> type[ServerConnection]:
    """A kind of connection that keeps itself and its peer's address in `connections`, and hangs up past the limits."""

    class Counted(ServerConnection):
        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            peer = connections[transport] = (transport.get_extra_info("peername") or [""])[0]
            from_there = Counter(connections.values())[peer]
            if len(connections) > limits.MOST_CONNECTIONS or from_there > limits.MOST_FROM_ONE_ADDRESS:
                transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            connections.pop(self.transport, None)
            super().connection_lost(exc)

    return Counted
