"""The playable page, print, the site and the local server."""

from typing import TYPE_CHECKING

from crossword3d.lazy import importer

# The writer loads on first use, since a job that only prints its result has no need of it.
__all__ = ["check_new", "in_folder", "save_new", "target_for", "with_companions"]

if TYPE_CHECKING:
    from crossword3d.publish.saving import (
        check_new,
        in_folder,
        save_new,
        target_for,
        with_companions,
    )
else:
    __getattr__ = importer(__name__, {"publish.saving": " ".join(__all__)})
