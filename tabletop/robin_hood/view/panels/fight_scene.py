"""The panel in which a fight is played. Nothing in it changes its place, so the buttons stay under the pointer."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from pygame import BLEND_RGBA_MULT, Surface

from tabletop.core.i18n import _, ngettext, pgettext, run_on
from tabletop.robin_hood.decisions.phrases import percent
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.queries import odds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.decision_input import DecisionInput
from tabletop.robin_hood.view.director import Director
from tabletop.robin_hood.view.fight.bout import Beat, Bout, Remark, rewards
from tabletop.robin_hood.view.fight.stage import SLOTS, WIDTH, Stage
from tabletop.robin_hood.view.shortcuts import keyed
from tabletop.table.table_interface import Host
from tabletop.ui import pictures
from tabletop.ui.brush import BOTTOM_LEFT, BOTTOM_RIGHT, TOP
from tabletop.ui.theme import BODY, SMALL, Style
from tabletop.ui.widgets.labels import Heading, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Spacer, Stack, Wrapper
from tabletop.ui.widgets.panels import Panel, Veil, slip
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_TITLE = Style(26, tone="gilt")
_LARGE = Style(26, "SemiBold")
_VERDICT = Style(44, tone="gilt", leading=1.2)
_PADDING = 24


class FightScene:
    def __init__(
        self,
        host: Host,
        director: Director,
        answers: DecisionInput,
        skip: Callable[[], object],
        refresh: Callable[[], object],
    ) -> None:
        self.host, self.director, self.answers, self.skip, self.refresh = host, director, answers, skip, refresh
        self._is_put_aside = False

    @property
    def is_on_show(self) -> bool:
        return self.director.bout is not None and not self._is_put_aside and not self.director.shown.position.page

    def follow(self) -> None:
        """The next cube brings the scene back, except for those who step through a review to watch the board."""
        self._is_put_aside &= self.host.is_review

    def back_button(self) -> Widget | None:
        is_aside = self.director.bout and self._is_put_aside
        return keyed(_("Back to the fight"), partial(self._put_aside, False), "b") if is_aside else None

    def over_the_board(self, prompt: str) -> Widget:
        bout, shown = self.director.bout, self.director.shown
        assert bout
        title = Heading(prompt or _("The fight"), _TITLE, shorten=True)
        lines = _outcome(self.director.latest, bout) if bout.is_over else _standing(shown, bout)
        words = Box(Scroll(Anchored(lines), key="fight words", least=0), height=78, exact=True)
        body = Column([title, _stage(shown, bout), _Rigid(words), self._buttons(bout)], 8)
        panel = Panel(body, padding=(_PADDING, 18))
        # At the top, where the strip of a lesson does not shift it.
        return Veil(Pad(Anchored(Box(panel, WIDTH + 2 * _PADDING, growth=0), TOP), (10, 16, 10, 0)), 0.45)

    def _buttons(self, bout: Bout) -> Widget:
        """They look the same while a cube is on its way, or they would give its colour away."""
        draw = give_up = None
        if not (self.host.is_review or self.host.seats[bout.seat].computer):
            words = pgettext("a page or a fight", "Continue") if bout.is_over else _("Draw a cube")
            draw = keyed(words, partial(self._answer, Verb.CUBE), "space", primary=True)
            give_up = (
                None if bout.is_over else keyed(pgettext("a fight", "Give up"), partial(self._answer, Verb.STOP), "e")
            )
        aside = keyed(_("See the board"), partial(self._put_aside, True), "b")
        places = [Box(button or Spacer(), 250, growth=0.45) for button in (aside, draw, give_up)]
        return Anchored(Row(places, 14, None))

    def _answer(self, verb: Verb) -> None:
        if self.director.steps.busy:
            self.skip()
        elif choices := self.answers.with_verb(verb):
            self.answers.choose(choices[0])

    def _put_aside(self, aside: bool) -> None:
        self._is_put_aside = aside
        self.refresh()


class _Rigid(Wrapper):
    """Keeps its height when room is short, so that only the picture gives way."""

    def least_height(self, width: int) -> int:
        return self.size(width)[1]


def _stage(view: PlayerView, bout: Bout) -> Widget:
    hits = bout.landed.count("white")
    white = assets.sprite("cube-white")
    needed = [Picture(white if index < hits else _faint(white), 36, 0.3) for index in range(bout.fight.needs)]
    weapon = Picture(assets.sprite("item-bow" if bout.by_bow else "fight"), 36, 0.3)
    outlaw = slip(Row([Label(view.name(bout.seat), _LARGE, shorten=True), weapon]))
    enemy = slip(Row([Label(view.words(bout.enemy), _LARGE, shorten=True), Row(needed, 2)]))
    won = _("A hit!") if bout.by_bow else _("Overpowered!")
    verdict = won if bout.beat is Beat.WON else _("Not this time")
    over = [
        Anchored(Box(outlaw, widest=470, growth=0), BOTTOM_LEFT),
        Anchored(Box(enemy, widest=470, growth=0), BOTTOM_RIGHT),
        Anchored(slip(Label(verdict, _VERDICT), paper=bout.beat is Beat.WON), TOP) if bout.is_over else None,
    ]
    return Stack([Stage(bout, key="fight stage"), Pad(_Afloat(Stack(over)), (12, 12, 12, SLOTS + 8))])


class _Afloat(Wrapper):
    """Asks for no room of its own."""

    def measure(self, width: int) -> tuple[int, int]:
        return 0, 0

    def least_height(self, width: int) -> int:
        return 0


def _standing(view: PlayerView, bout: Bout) -> Widget:
    position, left = view.position, bout.fight.draws - len(bout.landed)
    missing = bout.fight.needs - bout.landed.count("white")
    chance = odds.chance(position.white_cubes, position.misses(), missing, left)
    facts = [
        ngettext("One white cube to win", "{n} white cubes to win", missing).format(n=missing),
        ngettext("one draw left", "{n} draws left", left).format(n=left),
        percent(chance),
    ]
    counts = ("white", position.white_cubes), ("violet", position.violet_cubes), ("red", position.red_cubes)
    bag = [Remark(assets.sprite(f"cube-{cube}"), str(count)) for cube, count in counts if count or cube == "white"]
    extra = [
        Remark(draw.icon, _more_draws(draw.cause(view), count)) for draw, count in Counter(bout.extra_draws).items()
    ]
    none = None if extra else Label(_("A sword or an axe would add draws."), SMALL)
    details = Flow([Label(_("In the bag"), SMALL), *_remarks([*bag, *extra], SMALL, 26), none], 18, 0.5)
    return Column([Label(" · ".join(facts) if missing else " ", _LARGE, align=0.5), details], 4, 0.5)


def _more_draws(cause: str, count: int) -> str:
    return ngettext("{cause}: +1 draw", "{cause}: +{n} draws", count).format(cause=cause, n=count)


def _outcome(view: PlayerView, bout: Bout) -> Widget:
    if bout.beat is Beat.LOST:
        what = _("The arrow goes wide.") if bout.by_bow else _("The enemy stands firm.")
        return Label(run_on([what, _("Saving strength puts more white cubes into the bag.")]), BODY, align=0.5)
    return Flow(_remarks([*rewards(bout.aftermath, view)], _LARGE, 36), 8, 0.5)


def _remarks(remarks: Sequence[Remark], style: Style, icon_size: float) -> list[Widget]:
    return [Pad(Row([Picture(icon, icon_size), Label(words, style)], 8), (6, 0)) for icon, words in remarks]


@pictures.kept(0.5)
def _faint(sprite: str) -> Surface:
    picture = pictures.load(sprite).copy()
    picture.fill((255, 255, 255, 70), special_flags=BLEND_RGBA_MULT)
    return picture
