"""The emblem as a Windows or a macOS icon file. Each is a list of PNG pictures behind a small header."""

from __future__ import annotations

import io
import struct

import pygame

from render.art.emblem import draw_emblem

_ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 128, 256)
_ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}
_DOCK_SHARE = 0.84  # macOS expects a margin round the tile


def windows_icon() -> bytes:
    pictures = {size: _png(size) for size in _ICO_SIZES}
    header, entry = struct.Struct("<HHH"), struct.Struct("<BBBBHHII")
    directory, offset = header.pack(0, 1, len(pictures)), header.size + entry.size * len(pictures)
    for size, picture in pictures.items():
        directory += entry.pack(size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)  # 0 means 256
        offset += len(picture)
    return directory + b"".join(pictures.values())


def macos_icon() -> bytes:
    return _chunk(
        b"icns", b"".join(_chunk(kind, _png(size, _DOCK_SHARE)) for kind, size in _ICNS_SIZES.items())
    )


def _chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(body)) + body


def _png(size: int, share: float = 1) -> bytes:
    margin = round(size * (1 - share) / 2)
    picture, file = pygame.Surface((size, size), pygame.SRCALPHA), io.BytesIO()
    picture.blit(draw_emblem(size - 2 * margin), (margin, margin))
    pygame.image.save(picture, file, "icon.png")
    return file.getvalue()
