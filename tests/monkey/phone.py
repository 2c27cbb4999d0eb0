"""A monkey's phone, which checks all that it is sent.

It stands in for a socket at the server's inbox, since a thread's timing would keep a seed from repeating.
"""

import msgspec

from tabletop.core.i18n import speaking
from tabletop.core.phone_page import plain_page
from tabletop.phones import messages, phone_language
from tabletop.phones.messages import PhoneMessage, Refused, State, Welcome


class _Link:
    """What the room uses of a `Link`."""

    def __init__(self, phone):
        self.phone, self.send, self.is_closed = phone, phone.receive, False

    @property
    def language(self):
        return phone_language.wished_or_usual(self.phone.wish)

    def close(self, refusal):
        self.send(refusal)
        self.is_closed = True


class Phone:
    def __init__(self, app):
        self.app, self.house, self.link = app, None, None
        self.token = self.wish = ""
        self.state, self.refusals = State("menu"), []
        self.hinted_seat = None

    @property
    def is_awake(self):
        return self.link is not None and not self.link.is_closed and self.house is self.app.phones.house

    def wake(self):
        self.house, self.link = self.app.phones.turn_on(), _Link(self)
        self.send(messages.Hello(self.house.guest_list.secret, token=self.token, language=self.wish))

    def sleep(self):
        self.link.is_closed = True
        self._deliver([None])

    def send(self, *sent):
        """Returns the reasons for those that were refused."""
        self.refusals = []
        self._deliver(msgspec.json.decode(msgspec.json.encode(one), type=PhoneMessage) for one in sent)
        return self.refusals

    def _deliver(self, sent):
        inbox = self.house.server.inbox
        inbox.extend((self.link, message) for message in sent)
        while inbox:
            self.app.phones.work()
        self.house.server._wake()

    def receive(self, message):
        if self.link.is_closed:
            return
        match message:
            case Welcome(token):
                self.token = token
            case Refused(reason):
                self.refusals.append(reason)
            case State():
                msgspec.json.encode(message)
                self.state = message
                self._check(message)

    def offers(self):
        """Every answer that a tap or a form can send."""
        if (page := self.state.page) is None:
            return []
        items = [*page.beside_pad]
        for sheet in page.sheets:
            items += [item for group in sheet.groups for item in group.items]
            items += sheet.form.outcomes if sheet.form else ()
        return [item.actions for item in items if item.actions]

    def _check(self, state):
        plan = self.house.room.plan
        assert state.seat == plan.seat_of(self.house.room._phones[self.link].guest), "sent another seat's state"
        if state.seat is None or plan.table is None:
            assert not (state.page or state.advice or state.log), "sent a hand without a seat at a table"
            return
        assert not state.advice or self.hinted_seat == state.seat, "sent a hint that it has not asked for"
        assert not state.log or plan.table.log_viewer in (None, state.seat), "sent another seat's log"
        if not plan.table.is_playing_events:
            assert state.page == _own_page(plan.table.session, state), "sent a page that is not its seat's"
        if state.is_turn and state.page.front != "pad":
            assert self.offers(), f"no way forward on the phone from {state.page.prompt}"


def _own_page(session, state):
    match, seat = session.match, state.seat
    make_page = match.game.phone_page() if match.game.phone_page else plain_page
    with speaking(state.language):
        asked, names = session.decision(seat), [one.name for one in state.seats]
        decision = asked.decision if asked else None
        return make_page(match.view(seat), decision, match.pending.get(seat), names, match.seating.people())
