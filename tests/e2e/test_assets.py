"""Every asset is used, every name of one leads to a file, and themes work as the manual says."""
import json
import re
import shutil
import unittest

from harness import PROGRAM, ROOT, ProgramTest, level

ASSETS = ROOT / "assets"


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
        self.assertEqual(PICTURES - used, {"hud/icon"})  # The window opens that one by its path.
        self.assertEqual(names("rigs", ".json") - used, set())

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
        index, props = re.findall(r"```json\n(.*?)```", (ROOT / "docs/themes.md").read_text(), re.S)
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


if __name__ == "__main__":
    unittest.main()
