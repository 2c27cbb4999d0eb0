"""What a monkey does with phones. A wrong answer has taken effect when it has been refused."""

from tabletop.core.i18n import _
from tabletop.core.languages.catalogues import languages
from tabletop.phones import messages
from tabletop.ui.widgets.controls import Button
from tests.monkey.phone import Phone
from tests.player import AWKWARD_NAMES, words_in


class PhoneGestures:
    def __init__(self, monkey, count):
        self.monkey, self.app, self.dice = monkey, monkey.app, monkey.dice
        self.phones = [Phone(self.app) for _phone in range(count)]
        self.earlier_answers = []

    def wild_gestures(self):
        """Those that one phone, picked here, can make now."""
        if not self._pick():
            return {}
        if not self.phone.is_awake:
            return {self.phone_come_back if self.phone.token else self.phone_join: 15}
        state = self.phone.state
        weights = {self.phone_sit: 15 if state.seat is None else 1, self.phone_sleep: 1, self.phone_language: 1}
        weights |= {self.phone_pad_click: 5, self.phone_pad_fumble: 3, self.phone_stand: 0.7}
        if state.where != "table":
            return weights
        weights |= {self.phone_hint: 4 if state.can_hint else 0.5, self.phone_reveal: 15 if state.can_reveal else 0.5}
        weights |= {self.phone_answer_for_another: 2, self.phone_answer_late: 2 * bool(self.earlier_answers)}
        return weights | ({self.phone_answer: 20, self.phone_answer_twice: 4} if self.phone.offers() else {})

    def intent_gestures(self):
        """A sleeping phone keeps its seat, so the game may be waiting for it."""
        if not (self._pick() and self.phone.token and self.app.phones.house):
            return {}
        if not self.phone.is_awake:
            return {self.phone_come_back: 1}
        state, can_answer = self.phone.state, bool(self.phone.offers())
        return {self.phone_answer: can_answer * (4 if state.is_turn else 0.2), self.phone_reveal: 4 * state.can_reveal}

    def let_go(self):
        for phone in self.phones:
            if phone.is_awake:
                phone.send(messages.Press("left", False), messages.Press("right", False))

    def _pick(self):
        self.phone = self.dice.choice(self.phones or [None])
        return self.phone

    # Coming and going

    def phone_join(self):
        self.phone.wake()
        assert self.phone.is_awake, self.phone.refusals
        return True

    def phone_come_back(self):
        return self.phone_join()

    def phone_sleep(self):
        room = self.phone.house.room
        joined = room.joined
        self.phone.sleep()
        return room.joined < joined

    def phone_sit(self):
        """Mostly at a free seat, and mostly the big screen allows it at once."""
        dice, phone, seats = self.dice, self.phone, self.phone.state.seats
        free = [number for number, seat in enumerate(seats) if not (seat.has_phone or seat.is_computer)]
        seat = dice.choice(free) if free and dice.random() < 0.8 else dice.randint(0, len(seats))
        before = phone.state.seat
        phone.send(messages.Sit(seat, dice.choice(["", *AWKWARD_NAMES])[:40]))
        if phone.state.asked_for is not None and dice.random() < (0.8 if seat in free else 0.3):
            self.monkey.frame()
            for widget in self.app.window.top.unveiled():
                if isinstance(widget, Button) and _("Allow") in words_in(widget):
                    self.monkey.press_and_release(*[widget.rect.center] * 2)
            self.monkey.frame()
        return phone.state.seat == seat != before

    def phone_stand(self):
        before = self.phone.state
        self.phone.send(messages.Stand())
        return (before.seat, before.asked_for) != (self.phone.state.seat, self.phone.state.asked_for)

    def phone_language(self):
        phone, before = self.phone, self.phone.state.language
        phone.wish = self.dice.choice([*languages(), "", "xx"])
        phone.send(messages.Speak(phone.wish))
        assert phone.state.language == phone.link.language
        return phone.state.language != before

    # Answers

    def phone_answer(self):
        return self._tap(times=1)

    def phone_answer_twice(self):
        return self._tap(times=2)

    def phone_answer_late(self):
        answer, session = self.dice.choice(self.earlier_answers[-5:]), self._session()
        asked = self.phone.state.seat is not None and session.decision(self.phone.state.seat)
        is_late = not asked or asked.position != answer.position
        is_refused = bool(self._send_to_the_game(answer))
        assert is_refused or not is_late, "a late answer was played"
        return is_refused

    def phone_answer_for_another(self):
        """No message names a seat, so it borrows the other's position and choice."""
        session, own = self._session(), self.phone.state.seat
        others = [session.decision(seat) for seat in session.match.seating.people() if seat != own]
        answers = [(asked.position, one.actions) for asked in others if asked for one in asked.decision.choices]
        return bool(answers and self._send_to_the_game(messages.Answer(*self.dice.choice(answers))))

    def phone_reveal(self):
        before = self._progress()
        self.phone.send(messages.Reveal(self.phone.state.position))
        return self._progress() != before

    def phone_hint(self):
        self.phone.hinted_seat = self.phone.state.seat
        return not self.phone.send(messages.Hint())

    def _tap(self, times):
        """Says whether the first tap was taken."""
        self.phone.send(messages.Speak(self.phone.wish))  # so that its page is up to date
        if not (offers := self.phone.offers()):
            return False
        state = self.phone.state
        answer = messages.Answer(state.position, self.dice.choice(offers))
        self.earlier_answers.append(answer)
        refusals = self._send_to_the_game(answer)
        assert not (refusals and state.is_turn), f"{answer} was offered, but refused: {refusals}"
        for _again in range(times - 1):
            changes = self._session().changes
            self._send_to_the_game(answer)
            assert self._session().changes == changes, f"{answer} was played twice"
        return not refusals

    def _send_to_the_game(self, answer):
        seat, session, before = self.phone.state.seat, self._session(), self._progress()
        refusals = self.phone.send(answer)
        (changes, pending), match = before, session.match
        assert not refusals or self._progress() == before, f"{answer} was refused, but has changed the game"
        if session.changes == changes:
            assert all(other == seat for other, _choice in match.pending.items() - pending.items()), "chose for another"
        else:
            assert match.last.unasked or match.last.seat == seat, "played for another"
        return refusals

    def _session(self):
        return self.phone.house.room.plan.table.session

    def _progress(self):
        return self._session().changes, dict(self._session().match.pending)

    # The touch pad. The window judges these.

    def phone_pad_click(self):
        """A tap, or a drag."""
        window, button = self.app.window, self.dice.choice(["left"] * 5 + ["right"])

        def point():
            ways = zip(self.monkey.target(), window.input.virtual_pointer.place, strict=True)
            self.phone.send(messages.Point(*(max(-2000, min(2000, (to - at) / window.unit)) for to, at in ways)))

        point()
        self.phone.send(messages.Press(button, True))
        if self.dice.random() < 0.25:
            point()
        self.phone.send(messages.Press(button, False))

    def phone_pad_fumble(self):
        dice = self.dice
        press = messages.Press(dice.choice(["left", "right"]), dice.random() < 0.5)
        key, stroke = messages.Key(dice.choice(["return", "escape", "space"])), dice.uniform(-2000, 2000)
        self.phone.send(dice.choice([press, key, messages.Wheel(dice.uniform(-4, 4)), messages.Point(stroke, stroke)]))
