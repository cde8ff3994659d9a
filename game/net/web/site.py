"""Serves the page. All but the page itself lies under a stamp of its sources, so a browser can keep it."""

from __future__ import annotations

import asyncio
import gzip
import hashlib
import html
from pathlib import Path
from string import Template
from typing import NamedTuple

import msgspec
from aiohttp import web

from game import VERSION
from game.net.web.gallery import Gallery
from game.net.web.wording import wording
from game.server_settings import ServerSettings
from game.text.language import catalogue

FOLDER = Path(__file__).parents[3] / "web"
STYLE_SHEETS = (
    "base",
    "sheets",
    "results",
    "seats",
    "table",
    "cards",
    "melds",
)  # served as one, in this order
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".jpg": "image/jpeg",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_AHEAD_SECONDS = 2.0  # after the start, by when the window's lobby has opened
_FOR_GOOD, _ASK_AGAIN = "public, max-age=31536000, immutable", "no-cache"


class _Text(NamedTuple):
    plain: bytes
    packed: bytes


class _Files(NamedTuple):
    stamp: str
    page: _Text
    texts: dict[str, _Text]  # the modules and style sheets, by name


class Site:
    """Unless phones are expected, it reads and draws nothing until a browser first comes."""

    def __init__(self, settings: ServerSettings) -> None:
        self._settings = settings
        artwork = settings.artwork
        self._gallery = artwork and Gallery(artwork.draw)
        self._loading: asyncio.Future[_Files] | None = None
        if settings.expects_phones and artwork:
            asyncio.get_running_loop().call_later(_AHEAD_SECONDS, self._prepare)
        # The page is the same for any code, so it cannot be used to guess one.
        self.routes = [
            web.get("/", self._page),
            web.get("/r/{code}", self._page),
            web.get("/r/{code}/", self._page),
            web.get("/web/{stamp}/{name:.+}", self._file),
        ]

    async def close(self, app: web.Application) -> None:
        if self._gallery:
            self._gallery.close()

    def _prepare(self) -> asyncio.Future[_Files]:
        if self._gallery:
            self._gallery.begin()
        self._loading = self._loading or asyncio.ensure_future(asyncio.to_thread(_load, self._settings))
        return asyncio.shield(self._loading)

    async def _page(self, request: web.Request) -> web.Response:
        return _reply(request, ".html", (await self._prepare()).page, _ASK_AGAIN)

    async def _file(self, request: web.Request) -> web.Response:
        """Another stamp is answered but not kept, as two hosts behind one name may differ for a while."""
        files, name = await self._prepare(), request.match_info["name"]
        content: _Text | bytes | None = files.texts.get(name)
        if self._gallery and name.startswith("art/"):
            try:
                content = await self._gallery.fetch(name.removeprefix("art/"))
            except OSError as error:
                raise web.HTTPServiceUnavailable(text=str(error)) from None
        if content is None:
            raise web.HTTPNotFound
        keeping = _FOR_GOOD if request.match_info["stamp"] == files.stamp else _ASK_AGAIN
        return _reply(request, Path(name).suffix, content, keeping)


def _reply(request: web.Request, suffix: str, content: _Text | bytes, keeping: str) -> web.Response:
    headers = {**_HEADERS, "Cache-Control": keeping}
    if isinstance(content, bytes):
        return web.Response(body=content, content_type=_TYPES[suffix], headers=headers)
    is_packed = "gzip" in request.headers.get("Accept-Encoding", "")
    headers |= {"Vary": "Accept-Encoding", **({"Content-Encoding": "gzip"} if is_packed else {})}
    body = content.packed if is_packed else content.plain
    return web.Response(body=body, content_type=_TYPES[suffix], charset="utf-8", headers=headers)


def _load(settings: ServerSettings) -> _Files:
    paths = sorted(path for path in FOLDER.rglob("*") if path.suffix in (".js", ".css"))
    sources = {path.relative_to(FOLDER).as_posix(): path.read_bytes() for path in paths}
    sheets = [sources.pop(f"styles/{name}.css") for name in STYLE_SHEETS]
    colours = settings.artwork.colours() if settings.artwork else ""
    sources["styles/all.css"] = b"".join([colours.encode(), *sheets])
    # The executable has no Python sources, so there its version stands for the artwork.
    drawings = sorted(settings.artwork.sources.rglob("*.py")) if settings.artwork else []
    digest = hashlib.sha256(b"".join([VERSION.encode(), *sources.values(), *map(Path.read_bytes, drawings)]))
    stamp = digest.hexdigest()[:12]
    # With these hints the modules come side by side, and not one import after another.
    modules = [name for name in sources if name.endswith(".js") and name != "types.js"]
    page = Template((FOLDER / "index.html").read_text("utf-8")).substitute(
        title=html.escape(catalogue("en")("title")),
        root=f"/web/{stamp}",
        modules="".join(f'<link rel="modulepreload" href="/web/{stamp}/{name}">' for name in modules),
        wording=msgspec.json.encode(wording(settings.limits.name_length)).decode().replace("<", r"\u003c"),
    )
    return _Files(stamp, _text(page.encode()), {name: _text(source) for name, source in sources.items()})


def _text(plain: bytes) -> _Text:
    return _Text(plain, gzip.compress(plain))
