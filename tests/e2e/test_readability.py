"""What matters in play stands out from the scenery, in every theme, at every time of day, outdoors and indoors."""
import functools
import itertools
import json
import math
import re
import shutil
import statistics
import subprocess
import unittest
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from frame import Frame
from harness import ROOT, ProgramTest, level

Place = tuple[int, int]
THEMES = {file.stem: json.loads(file.read_text()) for file in sorted((ROOT / "assets/themes").glob("*.json"))}
ACCENTS = {"yellow": (255, 224, 48), "green": (84, 240, 76), "red": (255, 56, 48), "blue": (40, 232, 252),
           "white": (232, 238, 252)}
ACCENT_OF = {"beetle": "yellow", "swooper": "yellow", "burrower": "yellow", "hopper": "green", "bristler": "red",
             "shielder": "blue", "spitter": "white", "charger": "white"}
# Nothing grows on stone, so the objects change no other part of the picture.
GROUND = {"type": "heightfield", "material": "stone", "points": [[0, -1], [200, -1]]}
ENEMIES = [{"type": name, "at": [43 + 2 * index, 0.2]} for index, name in enumerate(ACCENT_OF)]


def lab(rgb: Iterable[float]) -> tuple[float, float, float]:
    """Converts to CIELAB, in which a distance of 2 can just be seen and black is 100 from white."""
    red, green, blue = (((value / 255 + 0.055) / 1.055) ** 2.4 if value > 10 else value / 3295 for value in rgb)
    x, y, z = (value ** (1 / 3) if value > 0.008856 else 7.787 * value + 16 / 116 for value in (
        0.4339 * red + 0.3762 * green + 0.1899 * blue, 0.2126 * red + 0.7152 * green + 0.0722 * blue,
        0.0177 * red + 0.1095 * green + 0.8728 * blue))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(first: Frame, second: Frame, places: Sequence[Place]) -> float:
    return statistics.mean(math.dist(lab(first.colour(*place)), lab(second.colour(*place))) for place in places)


def figures(places: Sequence[Place]) -> list[list[Place]]:
    """Splits the places at their widest gaps, into one figure for each enemy from left to right."""
    columns = sorted({x for x, _ in places})
    gaps = sorted((x - before, x) for before, x in zip([-math.inf, *columns], columns))
    starts = sorted(x for _, x in gaps[-len(ENEMIES):])
    return [[place for place in places if left <= place[0] < right]
            for left, right in zip(starts, [*starts[1:], math.inf])]


def settings() -> Iterator[dict[str, Any]]:
    """Yields the keys of a level for each theme: at every time of day, and in front of each back wall."""
    for name, theme in THEMES.items():
        yield {"theme": name}
        yield from ({"theme": name, "time": time} for time in theme["times"])
        indoor_times = [{"time": time} for time, keys in theme["times"].items() if "materials" in keys]
        for material, time in itertools.product(("earth", "stone"), [{}, *indoor_times]):
            room = {"type": "backdrop", "material": material, "points": [[20, -1], [80, -1], [80, 20], [20, 20]]}
            yield {"theme": name, "terrain": [GROUND, room]} | time


def background_layers() -> Iterator[tuple[str, dict[str, Any]]]:
    """Yields each layer that shows behind a level, as its theme has it and as each time of day changes it."""
    for theme in THEMES.values():
        for (name, time), layer in itertools.product({"": {}, **theme["times"]}.items(), theme["layers"]):
            changes = time.get("layers", {}).get(layer.get("name", layer["sprite"].rpartition("/")[2]), {})
            if (not name or changes or "far_tones" in time) and not changes.get("hidden"):
                yield name, {"tones": time.get("far_tones", [])} | layer | changes


def toned(rgb: Sequence[float], tones: Sequence[str]) -> Sequence[float]:
    if not tones:
        return rgb
    place = (0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2]) / 255 * (len(tones) - 1)
    index = min(int(place), len(tones) - 2)
    dark, light = (bytes.fromhex(tone[1:].ljust(8, "f")) for tone in tones[index:index + 2])
    *colour, strength = (low + (high - low) * (place - index) for low, high in zip(dark, light))
    return [own + (over - own) * strength / 255 for own, over in zip(rgb, colour)]


@functools.cache
def opaque_colours(sprite: str) -> list[bytes]:
    """Returns a sample of the sprite's opaque pixels."""
    file = ROOT / "assets/sprites" / f"{sprite}.png"
    frame = Frame.from_png(file)
    alpha = subprocess.run(["pngtopnm", "-alpha", file], check=True, capture_output=True).stdout
    alpha = alpha[-frame.width * frame.height:]
    return [frame.rgb[3 * at:3 * at + 3] for at in range(0, len(alpha), 97) if alpha[at] > 200]


class Readability(ProgramTest):
    def picture(self, *objects: dict[str, Any], size: str = "480x270", tick: int = 0, **keys: Any) -> Frame:
        file = self.write("a.json", level(*objects, **{"terrain": [GROUND], "start": [5, -1]} | keys))
        options = ("--size", size, "--at", "50,2", "--inputs", self.write("a.inputs", "120\n"), "--tick", str(tick))
        self.assertEqual(self.run_program("picture", file, "-o", "a.png", *options).stderr, "")
        return Frame.from_png(self.folder / "a.png")

    def enemies_up_close(self) -> tuple[Frame, dict[str, list[Place]]]:
        frame = self.picture(*ENEMIES, size="1280x720")
        return frame, dict(zip(ACCENT_OF, figures(frame.differences(self.picture(size="1280x720"))), strict=True))

    def test_no_background_layer_spans_25_in_lightness(self) -> None:
        for time, layer in background_layers():
            *mist, share = bytes.fromhex(layer.get("mist", "#00000000")[1:])
            tones = layer["tones"]
            lightness = [lab(own + (over - own) * share / 255
                             for own, over in zip(toned(rgb, tones), toned(mist, tones)))[0]
                         for rgb in opaque_colours(layer["sprite"])]
            darkest, *_, lightest = statistics.quantiles(lightness, n=50)
            with self.subTest(time=time, sprite=layer["sprite"]):
                self.assertLess(lightest - darkest, 25)

    def test_no_two_looks_of_a_world_are_alike_in_a_small_picture(self) -> None:
        files = [*ROOT.glob("levels/campaign/*/*.json"), *ROOT.glob("levels/bonus/*.json")]
        # A level may have comments, which Python's JSON reader refuses.
        keys = [dict(re.findall(r'^  "(theme|time)": "(\w+)"', file.read_text(), re.M)) for file in files]
        looks = {(level.get("theme", "meadow"), level["time"]) for level in keys}
        pictures = {look: self.picture(theme=look[0], time=look[1], size="320x180") for look in sorted(looks)}
        places = list(itertools.product(range(0, 320, 8), range(0, 180, 8)))
        for first, second in itertools.combinations(pictures, 2):
            if first[0] == second[0]:
                with self.subTest(first=first, second=second):
                    self.assertGreater(difference(pictures[first], pictures[second], places), 15)

    def test_every_enemy_differs_from_what_is_behind_it(self) -> None:
        for setting in settings():
            empty, peopled = self.picture(**setting), self.picture(*ENEMIES, **setting)
            for name, places in zip(ACCENT_OF, figures(peopled.differences(empty)), strict=True):
                with self.subTest(name=name, **setting):
                    self.assertGreater(difference(empty, peopled, places), 40)

    def test_each_enemy_wears_the_accent_that_the_manual_gives_it_and_no_other(self) -> None:
        rows = (ROOT / "docs/playing.md").read_text().lower().splitlines()
        frame, enemies = self.enemies_up_close()
        for name, places in enemies.items():
            shares = {accent: statistics.mean(math.dist(frame.colour(*place), rgb) < 45 for place in places)
                      for accent, rgb in ACCENTS.items()}
            self.assertGreater(shares.pop(ACCENT_OF[name]), 0.08, name)
            shares.pop("white", None)  # Eyes, teeth and highlights are white too.
            self.assertLess(max(shares.values()), 0.01, (name, shares))
            self.assertTrue(any(row.startswith(f"| {ACCENT_OF[name]} |") and name in row for row in rows), name)

    def test_no_two_enemies_have_the_same_silhouette(self) -> None:
        shapes = {}
        for name, places in self.enemies_up_close()[1].items():
            middle_x, middle_y = (round(statistics.mean(values)) for values in zip(*places))
            shapes[name] = {(x - middle_x, y - middle_y) for x, y in places}
        for first, second in itertools.combinations(shapes, 2):
            overlap = len(shapes[first] & shapes[second]) / len(shapes[first] | shapes[second])
            self.assertLess(overlap, 0.75, (first, second))

    def test_wind_shows_against_every_background(self) -> None:
        for setting in settings():
            calm = self.picture(**setting)
            windy = self.picture({"type": "wind", "at": [50, 0], "width": 6, "height": 6, "angle": 0}, **setting)
            area = [(x, y) for y in range(calm.height) if calm.row(y) != windy.row(y)
                    for x in range(calm.width) if calm.colour(x, y) != windy.colour(x, y)]
            marks = [place for place in area if abs(lab(calm.colour(*place))[0] - lab(windy.colour(*place))[0]) > 15]
            self.assertGreater(len(marks) / len(area), 0.03, setting)
            # The marks are spread over most of the area, both along the wind and across it.
            for in_area, in_marks in zip(zip(*area), zip(*marks)):
                self.assertGreater(max(in_marks) - min(in_marks), 0.6 * (max(in_area) - min(in_area)), setting)

    def test_the_marks_of_wind_move_the_way_that_it_blows(self) -> None:
        calm = {tick: self.picture(theme="caves", tick=tick) for tick in (0, 12)}
        for angle, (right, down) in {0: (1, 0), 90: (0, -1), 180: (-1, 0), 315: (1, 1)}.items():
            # Its edge is out of sight, so only the gusts are compared.
            wind = {"type": "wind", "at": [50, -14], "width": 50, "height": 32, "angle": angle}
            first, later = (set(self.picture(wind, theme="caves", tick=tick).differences(calm[tick])) for tick in calm)
            overlaps = {step: len({(x + step * right, y + step * down) for x, y in first} & later)
                        for step in range(-15, 16)}
            self.assertGreater(max(overlaps, key=overlaps.__getitem__), 3, angle)

    def test_only_a_prop_that_cannot_be_touched_is_hazed(self) -> None:
        shutil.copy(ROOT / "assets/sprites/meadow/hay_bale.png", self.folder / "own.png")

        def change_when_it_is_not_ground(name: str) -> int:
            prop = {"type": name, "at": [50, 5], "shape": [[-0.5, 0], [0.5, 0], [0, 0.5]], "collision": "solid"}
            decoration = {"type": name, "at": [50, 5], "collision": "none"}
            return sum(a != b for a, b in zip(self.picture(props=[prop]).rgb, self.picture(props=[decoration]).rgb))

        self.assertGreater(change_when_it_is_not_ground("hay_bale"), 500)
        self.assertEqual(change_when_it_is_not_ground("own.png"), 0)


if __name__ == "__main__":
    unittest.main()
