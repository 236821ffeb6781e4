"""Pictures of the screen, and ways to compare them that assume nothing about where things are drawn."""
import itertools
import re
import struct
import subprocess
from dataclasses import dataclass


def differ(first, second):
    """Whether two colours are clearly different, and not merely rounded or shaded differently."""
    return max(abs(a - b) for a, b in zip(first, second)) > 48


@dataclass(frozen=True, repr=False)
class Frame:
    width: int
    height: int
    rgb: bytes

    @classmethod
    def from_png(cls, file):
        data = subprocess.run(["pngtopnm", file], check=True, capture_output=True).stdout
        header = re.match(rb"P6\s(\d+)\s(\d+)\s255\s", data)
        return cls(int(header[1]), int(header[2]), data[header.end():])

    @classmethod
    def from_xwd(cls, file):
        """Reads the X server's frame buffer, which holds a header, a palette and then four bytes for each pixel."""
        data = file.read_bytes()
        header = struct.unpack(">20I", data[:80])
        width, height, start = header[4], header[5], header[0] + 12 * header[19]
        rgb = bytearray(3 * width * height)
        for channel in range(3):
            rgb[channel::3] = data[start + 2 - channel:start + 4 * width * height:4]
        return cls(width, height, bytes(rgb))

    def colour(self, x, y):
        start = 3 * (y * self.width + x)
        return self.rgb[start:start + 3]

    def row(self, y):
        return self.rgb[3 * y * self.width:3 * (y + 1) * self.width]

    def brightness(self):
        """The mean of a sample of the frame, from 0 to 255."""
        sample = self.rgb[::101]
        return sum(sample) / len(sample)

    def side_brightness(self):
        """The mean of the left and right edges, which a menu dims and does not cover."""
        columns = [*range(self.width // 10), *range(self.width - self.width // 10, self.width)][::4]
        sample = b"".join(self.colour(x, y) for x in columns for y in range(0, self.height, 8))
        return sum(sample) / len(sample)

    def has_stripe(self, is_wanted):
        """Whether an eighth of some row is an unbroken run of colours that `is_wanted` accepts."""
        columns = range(0, self.width, 16)
        runs = (sum(1 for _ in run) for y in range(0, self.height, 4)
                for wanted, run in itertools.groupby(is_wanted(*self.colour(x, y)) for x in columns) if wanted)
        return any(length >= len(columns) / 8 for length in runs)

    def differences(self, other):
        """The places where the two frames clearly differ, from the top down."""
        return [(x, y) for y in range(self.height) if self.row(y) != other.row(y)
                for x in range(self.width) if differ(self.colour(x, y), other.colour(x, y))]

    def share_differing(self, other, places):
        return sum(differ(self.colour(*place), other.colour(*place)) for place in places) / len(places)

    def shows(self, picture):
        """Whether the top left of this frame looks like `picture`.

        Each tile of a 16 by 9 grid is judged alone, so that a drifting leaf passes but a missing row of hearts fails.
        """
        side = picture.height // 9
        offsets = list(itertools.product(range(0, side, side // 10), repeat=2))
        return all(self.share_differing(picture, [(left + x, top + y) for x, y in offsets]) < 0.25
                   for left in range(0, picture.width, side) for top in range(0, picture.height, side))
