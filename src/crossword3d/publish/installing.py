"""What lets a site be installed and played offline: icons, a manifest and a service worker."""

from __future__ import annotations

import hashlib
import io
import json
from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw, PngImagePlugin

from crossword3d.model.geometry import all_squares
from crossword3d.publish.assets import MARK, script_file
from crossword3d.publish.bundle import script_with
from crossword3d.publish.figures import INK, Shape, cube_figure
from crossword3d.publish.page import DESK, MANIFEST, icon_name

SERVICE_WORKER = "offline.js"
_ICON_SIDES = (192, 512)
_CANVAS = 1024
# A launcher may cut an icon to a circle, four fifths as wide.
_CUBE_SHARE = 0.56


def _cube_picture() -> Image.Image:
    size = (3, 3, 3)
    figure = cube_figure(size, frozenset(at for at in all_squares(size) if at.count(1) >= 2))
    scale = _CANVAS * _CUBE_SHARE / max(figure.width, figure.height)
    left, top = ((_CANVAS - scale * side) / 2 for side in (figure.width, figure.height))
    picture = Image.new("RGB", (_CANVAS, _CANVAS), "#d9a441")
    pen = ImageDraw.Draw(picture)
    for shape in figure.items:
        if isinstance(shape, Shape):
            points = [(left + scale * x, top + scale * y) for x, y in shape.points]
            pen.polygon(points, shape.fill)
            pen.line(points + points[:2], INK, _CANVAS // 100, "curve")
    return picture


def _png(picture: Image.Image, side: int) -> bytes:
    remarks, data = PngImagePlugin.PngInfo(), io.BytesIO()
    remarks.add_text("Comment", MARK)
    picture.resize((side, side)).save(data, "PNG", pnginfo=remarks)
    return data.getvalue()


def identity_files(title: str) -> dict[str, bytes]:
    """The manifest and the icons, by name."""
    icons = [
        {"src": icon_name(side), "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side in _ICON_SIDES
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "comment": MARK,
        "name": title,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": DESK,
        "theme_color": DESK,
        "icons": icons,
    }
    picture = _cube_picture()
    files = {icon_name(side): _png(picture, side) for side in _ICON_SIDES}
    return {**files, MANIFEST: json.dumps(manifest, indent=2).encode()}


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def service_worker(digests: Mapping[str, str], ahead: Sequence[str]) -> bytes:
    """Any change to the site changes this script, which is how a browser hears of it."""
    return script_file(script_with("offline.js", {"digests": digests, "ahead": ahead}))
