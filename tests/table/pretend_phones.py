"""Phones as a table meets them, without the server. They answer at any moment, which the real ones are slower to."""


class PretendPhones:
    def __init__(self, player, *seats):
        self.player, self.seats = player, set(seats)
        player.app.phones.has_phone = lambda seat: seat in self.seats

    @property
    def session(self):
        return self.player.app.host.session

    def join(self, *seats):
        self.seats |= set(seats)
        self._tell_the_table()

    def leave(self, *seats):
        self.seats -= set(seats)
        self._tell_the_table()

    def choices(self, seat):
        asked = self.session.decision(seat)
        return asked.decision.choices if asked else ()

    def answer(self, seat, *actions):
        self.session.answer(seat, self.session.decision(seat).position, actions)
        self._tell_the_table()

    def tap(self, seat, index=0):
        self.answer(seat, *self.choices(seat)[index].actions)

    def show_pending(self):
        self.session.show_pending()
        self._tell_the_table()

    def _tell_the_table(self):
        self.player.app.host.table.on_device_change()
        self.player.window.step()
