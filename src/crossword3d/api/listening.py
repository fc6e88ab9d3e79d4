"""How a job speaks while it runs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

if TYPE_CHECKING:
    from crossword3d.make.filling import Fill
    from crossword3d.make.making import Sight
    from crossword3d.make.stepping import SteppedFill

    Watcher = Callable[[Callable[[int, Sight], SteppedFill], int], Fill]
    """Given how to begin a search from a seed, and the first seed, it picks a fill."""


class Listener:
    """Hears from a job as it runs. This one ignores everything: override what you want."""

    watcher: Watcher | None = None

    def note(self, text: str) -> None:
        """Something worth knowing."""

    def warn(self, text: str) -> None:
        """Something that may not be what was wanted."""

    def progress(self, seconds: float, share: float | None, text: str) -> None:
        """`share` runs from 0 to 1, or is None where the end is not known."""


QUIET = Listener()
