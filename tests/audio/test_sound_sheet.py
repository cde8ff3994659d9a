import wave

from audio.cues import Cue
from tools.sound_sheet import write_all


def test_the_sheet_covers_every_cue(tmp_path):
    table = write_all(tmp_path)
    for cue in Cue:
        assert f"\n{cue.name.lower()}-1 " in table
        with wave.open(str(tmp_path / f"{cue.name.lower()}-1.wav")) as file:
            assert any(file.readframes(file.getnframes()))
    assert len(list(tmp_path.glob("*.png"))) == 3
