"""Plays the ABC files in scores/ through a General MIDI sound font."""

import re
import tempfile
from fractions import Fraction
from pathlib import Path

import numpy as np

from . import tools
from .samples import RATE_HZ, Samples, frames

SCORES = Path(__file__).parent / "scores"
SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
SYNTH_SETTINGS = [
    "synth.chorus.active=0",
    "synth.reverb.room-size=0.5",
    "synth.reverb.damp=0.4",
    "synth.reverb.width=0.8",
    "synth.reverb.level=0.7",
]


def render(name: str) -> Samples:
    """Returns the score in stereo, including the decay of its last notes."""
    with tempfile.TemporaryDirectory() as directory:
        midi = Path(directory) / "score.mid"
        _write_midi(SCORES / f"{name}.abc", midi)
        return _play_midi(midi)


def render_loop(name: str) -> Samples:
    """Returns the score cut at its last bar line. Whatever still rings after that is mixed onto the start."""
    played = render(name)
    length = frames(_duration_s((SCORES / f"{name}.abc").read_text()))
    loop, tail = played[:length].copy(), played[length:]
    loop[:len(tail)] += tail
    return loop


def _write_midi(abc: Path, midi: Path) -> None:
    report = tools.run("abc2midi", abc, "-o", midi)
    # abc2midi exits with success even when a bar has the wrong length.
    if "Warning" in report or "Error" in report:
        raise tools.ToolError(f"{abc.name}:\n{report}")


def _play_midi(midi: Path) -> Samples:
    if not SOUND_FONT.exists():
        raise tools.ToolError(f"{SOUND_FONT} is missing; install fluid-soundfont-gm")
    raw = midi.with_suffix(".raw")
    settings = [word for setting in SYNTH_SETTINGS for word in ("-o", setting)]
    tools.run("fluidsynth", "--no-midi-in", "--no-shell", "--quiet", *settings, f"--sample-rate={RATE_HZ}",
              "--audio-file-type=raw", "--audio-file-format=float", f"--fast-render={raw}", SOUND_FONT, midi)
    return np.fromfile(raw, dtype=np.float32).astype(np.float64).reshape(-1, 2)


def _duration_s(abc: str) -> float:
    """Returns a score's length.

    It assumes one meter, one tempo, no repeat signs, and `[V:1]` before each line of the first voice.
    """
    beat, beats_per_minute = _header(abc, "Q").split("=")
    beats_per_bar = Fraction(_header(abc, "M")) / Fraction(beat)
    bars = sum(line.count("|") for line in abc.splitlines() if line.startswith("[V:1]"))
    return float(bars * beats_per_bar * 60 / int(beats_per_minute))


def _header(abc: str, letter: str) -> str:
    return str(re.findall(rf"^{letter}:(.*)$", abc, re.MULTILINE)[0])
