"""The files that a phone may fetch. A request is only ever looked up in this list, and never joined to a folder."""

from pathlib import Path

from tabletop.core.folders import ART

PAGE = Path(__file__).resolve().parent / "page"
_PAGE_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_ART_TYPES = {".webp": "image/webp", ".png": "image/png", ".jpg": "image/jpeg", ".ttf": "font/ttf"}
TYPES = _PAGE_TYPES | _ART_TYPES


def listed_files() -> dict[str, Path]:
    """By the path that is asked for."""
    page = {f"/{file.name}": file for file in PAGE.glob("*") if file.suffix in _PAGE_TYPES}
    art = {f"/art/{file.relative_to(ART).as_posix()}": file for file in ART.rglob("*") if file.suffix in _ART_TYPES}
    return {"/": PAGE / "index.html", **page, **art}
