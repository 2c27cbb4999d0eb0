"""The test figure: an outlaw who can be put anywhere, to see where he gets in one, two and three moves."""

import threading
from collections.abc import Iterator, Mapping

import shapely

from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.play.set_up import USUAL_FIGURES
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.lengths import MM, STANDING_RADIUS, millimetres, point
from tabletop.robin_hood.rules.schema.map import Face, Map
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board import layers, pieces, tile_pictures
from tabletop.robin_hood.workshop.preview import jobs
from tabletop.robin_hood.workshop.preview.flat_shapes import Tinted
from tabletop.robin_hood.workshop.preview.job_process import JobFailed, JobProcess
from tabletop.ui.scene.pieces import Piece

TINTS = ("#f4fff8", "#ff8c1c", "#8a30d8")
"""From light to dark, so that they can be told apart without their hues. Blue would pass for water."""


class Survey:
    """The answer to one question, as far as it has come. A thread sets the attributes."""

    def __init__(self, asked: jobs.Walk) -> None:
        self.asked = asked
        self.stands_at = millimetres(asked.at)
        self.rings: tuple[shapely.Geometry, ...] = ()
        """The ground that each move adds, in millimetres."""
        self.drawings: tuple[Tinted, ...] = ()
        self.is_done = self.has_failed = self.has_no_room = False

    def hear(self, walked: jobs.Walked) -> None:
        ring, tint = shapely.transform(walked.rings[-1], lambda corners: corners / MM), TINTS[len(walked.rings) - 1]
        self.stands_at, self.rings = millimetres(walked.stands_at), (*self.rings, ring)
        self.drawings += (Tinted.of(ring, tint),)


class Walker:
    def __init__(self) -> None:
        self.at: Place | None = None
        """Where he was put. He stands on the nearest ground that has room."""
        self.runs = True
        """Whether he lays his long figure too, and so saves no strength."""
        self.survey: Survey | None = None
        self.process: JobProcess | None = None
        self._ground: tuple[Map, Mapping[str, Face]] | None = None
        self._lock = threading.Lock()
        self._is_working = False

    def place(self, at: Place) -> None:
        self.at = at
        self._ask()

    def set_running(self, runs: bool) -> None:
        self.runs = runs
        self._ask()

    def follow(self, board: Map, faces: Mapping[str, Face]) -> None:
        self._ground = board, faces
        self._ask()

    def remove(self) -> None:
        with self._lock:
            process, self.at, self.survey, self.process = self.process, None, None, None
        if process:
            process.close()

    def pieces(self) -> Iterator[Piece]:
        if self.survey:
            at, side = self.survey.stands_at, 2 * STANDING_RADIUS / MM
            base, pawn = tile_pictures.base(assets.COLOURS[Name.ROBIN]), assets.sprite(f"stand-{Name.ROBIN}")
            yield Piece("walker's base", base, at, (side, side), layer=layers.BASES, instant=True)
            yield Piece("walker", pawn, at, pieces.PAWN, anchor=pieces.FEET, layer=layers.FIGURES, instant=True)

    def _ask(self) -> None:
        if self.at is None or self._ground is None:
            return
        (board, faces), (x, y) = self._ground, self.at
        left, top, right, bottom = board.bounds
        figures = tuple(figure for figure in USUAL_FIGURES if self.runs or figure is Figure.SHORT)
        asked = jobs.Walk(board, faces, point((min(right, max(left, x)), min(bottom, max(top, y)))), figures)
        with self._lock:
            if self.survey and self.survey.asked == asked:
                return
            self.survey, self.process = Survey(asked), self.process or JobProcess()
            if not self._is_working:
                self._is_working = True
                threading.Thread(target=self._work, name="walker", daemon=True).start()

    def _work(self) -> None:
        """Answers the latest question, until there is no new one."""
        while True:
            with self._lock:
                survey, process = self.survey, self.process
                if not (survey and process) or survey.is_done:
                    self._is_working = False
                    return
            self._answer(survey, process)

    def _answer(self, survey: Survey, process: JobProcess) -> None:
        def hear(walked: jobs.Walked | None) -> bool:
            if walked:
                survey.hear(walked)
            return survey is self.survey

        try:
            survey.has_no_room = not process.run(jobs.walk, survey.asked, on_report=hear)
        except JobFailed:
            survey.has_failed = True
        finally:
            survey.is_done = True
