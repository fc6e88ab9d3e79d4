"""Serving one page to this machine alone. No file on disk can be asked for."""

from __future__ import annotations

import contextlib
import socketserver
import sys
from collections.abc import Mapping
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Callable

from crossword3d.errors import InputError

Routes = Mapping[str, Callable[[], bytes]]
_LOOPBACK = "127.0.0.1"


class _Handler(BaseHTTPRequestHandler):
    server: LocalServer

    def do_GET(self) -> None:
        # A web page elsewhere can point its own name at this address, but not forge this header.
        if self.headers.get("Host", "localhost").partition(":")[0] not in (_LOOPBACK, "localhost"):
            return self.send_error(403)
        path = self.path.partition("?")[0].replace("/index.html", "/")
        if path not in self.server.routes:
            return self.send_error(404)
        try:
            body, status = self.server.routes[path](), 200
            kind = "text/html; charset=utf-8" if path == "/" else "application/octet-stream"
        except InputError as error:
            body, status = f"error: {error}".encode(errors="replace"), 500
            kind = "text/plain; charset=utf-8"
        with contextlib.suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-store")
            self.send_header("X-Content-Type-Options", "nosniff")
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body)
        return None

    do_HEAD = do_GET

    def log_message(self, format: str, *args: Any) -> None:
        """A solver has no use for a log."""


class LocalServer(ThreadingHTTPServer):
    """Each route is made afresh for each request, so a reload shows the file as it now is."""

    def __init__(self, routes: Routes, port: int) -> None:
        self.routes = routes
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except (OSError, OverflowError) as error:
            reason = (getattr(error, "strerror", None) or "ports run from 0 to 65535").lower()
            raise InputError(f"cannot listen on port {port}: {reason}") from None

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser may drop a connection at any moment, which is no fault of ours."""
        if not isinstance(sys.exc_info()[1], ConnectionError):
            super().handle_error(request, client_address)

    def server_bind(self) -> None:
        # HTTPServer's own would look this machine's name up, which can stall.
        socketserver.TCPServer.server_bind(self)

    @property
    def url(self) -> str:
        return f"http://{_LOOPBACK}:{self.server_address[1]}/"
