import pygame
import pytest

from tools.art_sheet import main


def test_one_command_writes_every_sheet(tmp_path):
    main([str(tmp_path / "art"), "--width", "30"])
    widths = {path.stem: pygame.image.load(path).width for path in (tmp_path / "art").glob("*.png")}
    assert {"faces", "backs", "portraits", "icons", "felt-claret"} <= widths.keys()
    assert widths["faces"] > 13 * 30


def test_a_folder_that_cannot_be_made_is_named(tmp_path, capsys):
    (tmp_path / "taken").touch()
    with pytest.raises(SystemExit):
        main([str(tmp_path / "taken")])
    assert "cannot write to" in capsys.readouterr().err
