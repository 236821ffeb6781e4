"""Plays each recipe of docs/recipes.md, in the level that the page gives."""
import json
import re
import shutil
import unittest
import zipfile

from harness import ROOT, ProgramTest
from window import WindowTest

PAGE = (ROOT / "docs/recipes.md").read_text()
CARRY_AND_SET_DOWN = "40 grab; {} grab right; 4 grab down; 40 down; 10"


def code_under(heading):
    return re.search(rf"^#+ {heading}\n.*?```json\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE)[1]


def level_with(heading):
    return code_under("Recipes").replace("...", code_under(heading))


class Recipes(ProgramTest):
    def play(self, heading, inputs):
        self.write("level.json", level_with(heading))
        self.assertEqual(self.run_program("check", "level.json").stderr, "")
        self.write("run.inputs", inputs.replace(";", "\n"))
        return json.loads(self.run_program("replay", "level.json", "run.inputs").stdout)

    def assert_needs(self, heading, right_way, wrong_way):
        self.assertEqual(self.play(heading, right_way)["outcome"], "won")
        self.assertEqual(self.play(heading, wrong_way)["outcome"], "playing")

    def test_two_plates(self):
        first = "30 right; " + CARRY_AND_SET_DOWN.format(124)
        over_it = "; 30 right jump; 40; 40 right; "
        second = CARRY_AND_SET_DOWN.format(105)
        leave = "; 70 right jump; 900 right"
        self.assert_needs("A door that needs two plates", first + over_it + second + leave,
                          first + over_it + "70 right jump; 70 right; 70 right jump; 900 right")

    def test_a_timer(self):
        self.assert_needs("A race against a timer", "900 right", "120 right; 360; 900 right")

    def test_a_key(self):
        self.assert_needs("A key", "110 right; 60 right jump; 900 right", "1200 right")

    def test_a_teleporter(self):
        self.assert_needs("A teleporter", "500 right", "110 right; 90 right jump; 900 right")

    def test_a_conveyor(self):
        self.assertEqual(self.play("A conveyor", "900; 290 right; 70 right jump; 900 right")["outcome"], "won")

    def test_a_supply_of_crates(self):
        breaks_one = "120; 2 shoot; 400; "
        fetch = "120 right; " + CARRY_AND_SET_DOWN.format(138) + "; 70 right jump; 900 right"
        self.assert_needs("A supply of crates", breaks_one + fetch, "120; 2 shoot; 1200 right")

    def test_rising_lava(self):
        self.assert_needs("Rising lava", "900 right", "300 right; 900")
        self.assertEqual(self.play("Rising lava", "300 right; 900")["deaths"], 1)


class ASetWithItsOwnMusic(WindowTest):
    def test_the_file_holds_the_tune_and_plays(self):
        walk = self.folder / "walk"
        walk.mkdir()
        shutil.copy(ROOT / "assets/ambience/meadow.ogg", walk / "tune.ogg")
        (walk / "pack.json").write_text(code_under("Three levels as a set"))
        for name, heading in {"one": "A teleporter", "two": "A key", "three": "Rising lava"}.items():
            text = level_with(heading).replace('"format": 1,', '"format": 1,' + code_under("Your own music"))
            (walk / f"{name}.json").write_text(text)
        self.run_program("pack", "walk", "-o", "walk.foxpack")
        shutil.rmtree(walk)
        self.assertIn("tune.ogg", zipfile.ZipFile(self.folder / "walk.foxpack").namelist())
        self.assertEqual(len(self.run_program("check", "walk.foxpack").stdout.splitlines()), 3)
        self.start_level("walk.foxpack")
        self.hold_until("Right", lambda state: state["hero"]["at"][0] > 50)


if __name__ == "__main__":
    unittest.main()
