"""The commands on prefabs, with the example from the manual."""
import json
import re
import unittest

from harness import ROOT, ProgramTest

MANUAL = (ROOT / "docs/prefabs.md").read_text()
PREFAB, LEVEL = re.findall(r"```json\n(.*?)```", MANUAL, re.S)


class Prefabs(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "parts").mkdir()
        self.write("parts/gate.prefab.json", PREFAB)
        self.write("level.json", LEVEL)

    def test_the_manuals_level_is_clean_and_is_won_by_running_right(self) -> None:
        self.assertEqual(self.run_program("check", "level.json").stderr, "")
        end = json.loads(self.run_program("replay", "level.json", self.write("run.inputs", "1500 right\n")).stdout)
        self.assertEqual(end["outcome"], "won")
        self.assertIn("east.door", end["objects"])

    def test_a_mistake_is_reported_as_the_manual_shows(self) -> None:
        self.write("parts/gate.prefab.json", PREFAB.replace('"at": [0, 0]', '"at": [0, 0], "height": 40'))
        headline = self.run_program("check", "level.json", status=1).stderr.splitlines()[0]
        self.assertIn(headline.removeprefix("./"), MANUAL)
        self.assertIn("must be from 1 to 30", self.run_program("check", "parts/gate.prefab.json", status=1).stderr)

    def test_a_prefab_can_be_checked_and_formatted_but_not_played(self) -> None:
        self.assertIn("ok, a prefab with 2 objects", self.run_program("check", "parts/gate.prefab.json").stdout)
        self.assertEqual(json.loads(self.run_program("fmt", "parts/gate.prefab.json").stdout), json.loads(PREFAB))
        self.assertIn("this is a prefab, not a level",
                      self.run_program("prove", "parts/gate.prefab.json", status=1).stderr)

    def test_a_route_mends_the_run_after_the_prefab_has_changed(self) -> None:
        self.write("level.inputs", "1500 right\n")
        self.run_program("route", "level.json")
        self.run_program("refresh", "level.json")
        self.write("parts/gate.prefab.json", PREFAB.replace("[1, 9]", "[1, 12]"))
        self.assertIn("warning", self.run_program("replay", "level.json", "level.inputs").stderr)
        self.run_program("refresh", "level.json")
        replayed = self.run_program("replay", "level.json", "level.inputs")
        self.assertEqual((json.loads(replayed.stdout)["outcome"], replayed.stderr), ("won", ""))


if __name__ == "__main__":
    unittest.main()
