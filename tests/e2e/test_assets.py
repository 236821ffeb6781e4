"""Every asset is used, every name of one leads to a file, and themes work as the manual says."""
import json
import re
import shutil
import unittest
from typing import Any

from frame import Frame
from harness import PROGRAM, ROOT, ProgramTest, level

ASSETS = ROOT / "assets"
EXAMPLES = re.findall(r"```json\n(.*?)```", (ROOT / "docs/themes.md").read_text(), re.S)


def quoted_in(*patterns):
    return {word for pattern in patterns for file in ROOT.glob(pattern)
            for word in re.findall(r'"([\w/.]+)"', file.read_text())}


def names(folder, ending):
    return {str(file.relative_to(ASSETS / folder).with_suffix("")) for file in (ASSETS / folder).rglob("*" + ending)}


PICTURES = names("sprites", ".png") | names("sprites", ".jpg")


def values_of(key, *patterns):
    return {word for pattern in patterns for file in ROOT.glob(pattern)
            for word in re.findall(rf'"{key}": "(\w+)"', file.read_text())}


def picked(what):
    return {word for file in ROOT.glob("src/**/*.?pp") for word in re.findall(rf'{what}\("(.*?)"', file.read_text())}


class Inventory(unittest.TestCase):
    def test_the_indexes_and_the_pictures_agree(self):
        listed = {f"{group}/{name}" for group in names("sprites", ".json")
                  for name in json.loads((ASSETS / "sprites" / f"{group}.json").read_text())}
        self.assertEqual(listed, PICTURES)

    def test_every_sprite_and_rig_is_used(self):
        used = quoted_in("src/**/*.?pp", "assets/themes/*.json", "assets/rigs/*.json", "levels/map.json")
        buttons = {f"touch/{action}" for action in quoted_in("src/core/input/bindings.hpp")}
        self.assertEqual(PICTURES - used - buttons, {"hud/icon"})  # The window opens that one by its path.
        kinds = {"goal": "goal", "switch": "switch", "lift": "lift", "block": "collapsing_block"}
        looks = {f"{prefix}_{look}" for prefix, kind in kinds.items()
                 for look in quoted_in(f"src/game/kinds/*/{kind}.hpp")}
        self.assertEqual(names("rigs", ".json") - used - looks, set())

    def test_every_look_of_the_goal_has_a_rig_that_celebrates(self):
        header = (ROOT / "src/game/kinds/logic/goal.hpp").read_text()
        for look in [*re.findall(r'"(\w+)"', re.search(r'{"plain",(.*?)}', header, re.S)[1]), "secret"]:
            rig = json.loads((ASSETS / "rigs" / f"goal_{look}.json").read_text())
            self.assertIn("goal/star", [part.get("sprite") for part in rig["parts"]], look)
            self.assertEqual({name: clip["loop"] for name, clip in rig["clips"].items()}, {"idle": True, "won": False})

    def test_every_sound_is_used_and_none_is_missing(self):
        themes = "assets/themes/*.json"
        self.assertEqual(names("sounds", ".ogg") - quoted_in("src/**/*.?pp") - values_of("step", themes), set())
        self.assertEqual(picked(r"\.sound") - names("sounds", ".ogg"), set())
        self.assertEqual(names("ambience", ".ogg"), values_of("ambience", themes))
        by_the_game = {word for word in quoted_in("src/view/kinds/bosses.hpp", "src/app/app_context.hpp")
                       if re.fullmatch(r"title|boss(_\w+)?", word)}
        self.assertEqual(names("music", ".ogg"), by_the_game | values_of("music", themes, "levels/**/*.json"))


class Themes(ProgramTest):
    def test_each_draws_every_prop_and_material_at_every_time_of_day(self):
        pictures = []
        for name in sorted(names("themes", ".json")):
            theme = json.loads((ASSETS / "themes" / f"{name}.json").read_text())
            self.assertGreaterEqual(len(theme["props"]), 20)
            self.assertGreaterEqual(len(theme["layers"]), 4)
            props = [{"type": prop, "at": [9, 0], "collision": "none"} for prop in theme["props"]]
            terrain = [{"type": "heightfield", "material": material, "points": [[8 * i, 0], [8 * i + 8, 0]]}
                       for i, material in enumerate(("earth", "stone", "ice"))]
            for more in [{"props": props}, *({"time": time} for time in theme["times"]), {}]:
                file = self.write("a.json", level(theme=name, terrain=terrain, **more))
                self.assertEqual(self.run_program("picture", file, "-o", "a.png", "--size", "320x180").stderr, "")
                pictures.append((self.folder / "a.png").read_bytes())
        self.assertEqual(len(set(pictures)), len(pictures))

    def test_a_theme_and_a_prop_are_added_as_the_manual_says(self):
        index, props, _ = EXAMPLES
        data = self.folder / "data"
        shutil.copytree(PROGRAM.parent / "data", data, ignore=shutil.ignore_patterns("source"))
        (data / "assets/sprites/marsh").mkdir()
        shutil.copy(ASSETS / "sprites/meadow/birch.png", data / "assets/sprites/marsh/willow.png")
        self.write("data/assets/sprites/marsh.json", index)
        theme = json.loads((ASSETS / "themes/meadow.json").read_text())
        theme["props"] |= json.loads("{" + props.rstrip(",\n") + "}")
        self.write("data/assets/themes/marsh.json", json.dumps(theme))
        self.write("a.json", level(theme="marsh", start=[12, 1], props=[{"type": "raft", "at": [12, 0]}]))
        done = self.run_program("replay", "a.json", self.write("a.inputs", "120\n"), TUMBLEFOX_DATA=str(data))
        self.assertAlmostEqual(json.loads(done.stdout)["hero"]["at"][1], 0.4, delta=0.01)


class TimesOfDay(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        unneeded = shutil.ignore_patterns("source", "levels")
        shutil.copytree(PROGRAM.parent / "data", self.folder / "data", ignore=unneeded)
        self.theme = json.loads((ASSETS / "themes/meadow.json").read_text())

    def draw(self, time: dict[str, Any], status: int = 0) -> str:
        """Draws a level at this time of day, and returns the program's complaints."""
        self.write("data/assets/themes/meadow.json", json.dumps(self.theme | {"times": {"test": time}}))
        return self.run_program("picture", self.write("a.json", level(time="test")), "-o", "a.png", "--size", "320x180",
                                status=status, TUMBLEFOX_DATA=str(self.folder / "data")).stderr

    def picture(self, time: dict[str, Any]) -> Frame:
        self.assertEqual(self.draw(time), "")
        return Frame.from_png(self.folder / "a.png")

    def test_the_manuals_example_draws_what_a_theme_with_the_same_changes_draws(self) -> None:
        frost = json.loads("{" + EXAMPLES[2] + "}")["frost"]
        plain, changed = self.picture({}), self.picture(frost)
        self.theme["layers"] = [layer | {"height": 4} if layer.get("name") == "hedge" else layer
                                for layer in self.theme["layers"] if layer.get("name") != "mountains"]
        self.theme["ground"] |= frost["ground"]
        self.theme["weather"] = frost["weather"]
        self.assertEqual(changed, self.picture({}))
        self.assertNotEqual(changed, plain)

    def test_tones_map_brightness_to_colour_by_their_strength(self) -> None:
        def soil(*tones: str) -> bytes:
            time = {"layers": {"fronds": {"hidden": True}}, "ground": {"shade": "#00000000", "tones": tones}}
            return self.picture(time).colour(160, 170)

        own = red, green, blue = soil("#00000000", "#00000000")
        brightness = 0.299 * red + 0.587 * green + 0.114 * blue
        for tones, wanted in {("#000000", "#00ff00"): (0, brightness, 0),
                              ("#ffffff", "#000000"): (255 - brightness,) * 3,
                              ("#00000080", "#00000080"): tuple(value / 2 for value in own)}.items():
            for drawn, value in zip(soil(*tones), wanted):
                self.assertAlmostEqual(drawn, value, delta=3, msg=tones)

    def test_mistakes_are_named(self) -> None:
        self.assertRegex(self.draw({"layers": {"hedg": {}}}, 1), 'unknown layer "hedg".*"hedge"')
        self.assertIn("at least two colours", self.draw({"far_tones": ["#000000"]}, 1))
        self.assertIn("16", self.draw({"prop_tones": ["#000000"] * 17}, 1))


if __name__ == "__main__":
    unittest.main()
