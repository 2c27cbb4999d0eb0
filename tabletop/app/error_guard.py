"""How a screen reaches into a game without a mistake there ending the program."""

from collections.abc import Callable
from contextlib import AbstractContextManager

Attempt = Callable[[str], AbstractContextManager[None]]
"""`with attempt(title):` shows any `Mistake` that is raised inside it as a notice under that title."""
