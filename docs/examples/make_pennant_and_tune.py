"""Makes the picture and the tune of the example pack. It needs Pillow and oggenc."""
import math
import struct
import subprocess
from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path(__file__).parent / "fox-walk"
RATE_HZ = 11025
NOTE_S = 0.25
MELODY = [0, 4, 7, 4, 9, 7, 4, 2, 0, 4, 7, 12, 9, 7, 2, 0]  # In semitones above middle C.


def make_pennant() -> None:
    picture = Image.new("RGBA", (480, 880))
    pen = ImageDraw.Draw(picture)
    pen.polygon([(250, 60), (470, 170), (250, 300)], fill="#2f8fd8", outline="#1e3a5c", width=12)
    pen.ellipse((280, 135, 350, 205), fill="#fff3da")
    pen.rounded_rectangle((220, 30, 260, 900), 16, fill="#b9814a", outline="#55292b", width=10)
    pen.ellipse((208, 4, 272, 68), fill="#ffc94d", outline="#55292b", width=10)
    picture.resize((120, 220), Image.LANCZOS).save(FOLDER / "pennant.png", optimize=True)


def make_tune() -> None:
    length = round(RATE_HZ * NOTE_S)
    samples = []
    for semitones in MELODY:
        step = 2 * math.pi * 261.63 * 2 ** (semitones / 12) / RATE_HZ
        for index in range(length):
            loudness = min(1.0, index / 60) * (1 - index / length) ** 2
            samples.append(round(9000 * loudness * (math.sin(step * index) + 0.3 * math.sin(2 * step * index))))
    subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE_HZ}", "--quality=0", "--serial=1",
                    "-o", FOLDER / "tune.ogg", "-"], input=struct.pack(f"<{len(samples)}h", *samples), check=True)


if __name__ == "__main__":
    make_pennant()
    make_tune()
