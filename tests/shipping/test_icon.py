import io
import struct

import pygame

from shipping.icon import macos_icon, windows_icon


def test_each_entry_of_the_windows_icon_points_at_a_picture_of_its_size():
    icon = windows_icon()
    _, kind, count = struct.unpack_from("<HHH", icon)
    sizes = []
    for width, *_, length, offset in struct.iter_unpack("<BBBBHHII", icon[6 : 6 + 16 * count]):
        picture = pygame.image.load(io.BytesIO(icon[offset : offset + length]))
        assert picture.size == (width or 256,) * 2
        assert (picture.get_at((0, 0)).a, picture.get_at(picture.get_rect().center).a) == (0, 255)
        sizes.append(picture.width)
    assert kind == 1 and {16, 32, 48, 256} <= set(sizes)


def test_the_macos_icon_is_a_chain_of_pictures_up_to_1024_pixels():
    icon = macos_icon()
    assert struct.unpack_from(">4sI", icon) == (b"icns", len(icon))
    widths, offset = {}, 8
    while offset < len(icon):
        kind, length = struct.unpack_from(">4sI", icon, offset)
        widths[kind] = pygame.image.load(io.BytesIO(icon[offset + 8 : offset + length])).width
        offset += length
    assert offset == len(icon)
    assert (widths[b"ic07"], widths[b"ic08"], widths[b"ic10"]) == (128, 256, 1024)
