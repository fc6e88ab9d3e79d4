"""Opening a server for this machine alone."""

from __future__ import annotations

from crossword3d.errors import InputError
from crossword3d.publish.server import LocalServer, Routes

_USUAL_PORT = 8000


def open_server(routes: Routes, port: int | None = None) -> LocalServer:
    """The browser keeps progress by port, so with none given, one is used whenever it is free."""
    if port is not None:
        return LocalServer(routes, port)
    try:
        return LocalServer(routes, _USUAL_PORT)
    except InputError:
        return LocalServer(routes, 0)
