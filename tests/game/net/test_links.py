import pytest

from game.net.links import RoomLink
from game.text.errors import UserError


@pytest.mark.parametrize(
    "text",
    [
        "http://192.168.0.7:7707/r/KTBMRA",
        " 192.168.0.7:7707/R/ktbmra \r\n",
        "192.168.0.7/r/KTBMRA",
        "같이 해요 http://192.168.0.7:7707/r/KTBMRA로 와!",
        "<HTTP://192.168.0.7:7707/r/KTBMRA/>.",
        "\ufeff\uff11\uff19\uff12.168.0.7\uff1a7707/r/KTBMRA",
    ],
)
def test_a_link_as_people_type_or_paste_it_is_the_same_link(text):
    assert str(RoomLink.read(text)) == "http://192.168.0.7:7707/r/KTBMRA"


@pytest.mark.parametrize(
    ("text", "server"),
    [
        (" Cards.Example.org/ ", "https://cards.example.org"),
        ("http://cards.example.org", "http://cards.example.org"),
        ("cards.example.org:8000", "http://cards.example.org:8000"),
        ("https://cards.example.org/r/KTBMRA", "https://cards.example.org"),
        ("192.168.0.7", "http://192.168.0.7:7707"),
        ("laptop.local", "http://laptop.local:7707"),
        ("[::1]", "http://[::1]:7707"),
    ],
)
def test_a_servers_address_needs_no_scheme_or_port(text, server):
    assert RoomLink.of_server(text).server == server


@pytest.mark.parametrize("text", ["", "two words", "a:0", "a:99999", "ftp://a", "a/play", "[:]"])
def test_what_is_no_servers_address_is_refused_by_name(text):
    with pytest.raises(UserError) as refusal:
        RoomLink.of_server(text)
    assert refusal.value.phrase.key == "room.bad_server"
