"""A room made in the window serves the page too."""

from http.client import HTTPConnection

import pytest

from tests.render.conftest import open_window  # noqa: F401
from tests.render.test_rooms_together import make_room


@pytest.mark.soak
def test_the_windows_own_host_is_handed_the_artwork(open_window):  # noqa: F811
    connection = HTTPConnection(make_room(open_window(), "hearts").link.address, timeout=120)
    connection.request("GET", "/web/any/styles/all.css")
    assert b"--gold:" in connection.getresponse().read()
    connection.request("GET", "/web/any/art/emblem.png")
    assert connection.getresponse().read().startswith(b"\x89PNG")
    connection.close()
