"""Levels and runs for two players: in the commands, in the real window and in the editor."""
import json
import unittest

from editor_window import EditorWindowTest
from harness import ProgramTest, level

# The door is open only while someone stands on the plate at the start.
HELD_DOOR = ({"type": "plate", "at": [5.3, 0], "targets": "door"}, {"type": "door", "id": "door", "at": [9, 0]},
             {"type": "goal", "at": [16, 0]})
SHE_WINS = "#! players 2\n120\n400 2:right\n"


class Commands(ProgramTest):
    def test_check_says_that_a_level_needs_two_and_warns_of_another_number(self):
        self.assertIn("for two players", self.run_program("check", self.write("a.json", level(players=2))).stdout)
        done = self.run_program("check", self.write("b.json", level(players=3)))
        self.assertIn('"players" is ignored', done.stderr)
        self.assertNotIn("two players", done.stdout)

    def test_prove_replays_the_stored_run(self):
        self.write("a.json", level(*HELD_DOOR, players=2))
        self.assertIn("--record a.inputs", self.run_program("prove", "a.json", status=1).stderr)
        self.write("won.inputs", SHE_WINS)
        self.write("a.inputs", "600 2:left\n")
        self.assertIn("does not win", self.run_program("prove", "a.json", status=1).stderr)
        self.run_program("prove", "a.json", "--from", "won.inputs", "-o", "a.inputs")
        self.assertIn("won by two players", self.run_program("prove", "a.json").stdout)
        self.assertEqual(json.loads(self.run_program("replay", "a.json", "a.inputs").stdout)["outcome"], "won")

    def test_prove_needs_further_runs_for_gems_and_checkpoints(self):
        extras = {"type": "gem", "at": [1, 0.2]}, {"type": "checkpoint", "id": "flag", "at": [13, 0]}
        self.write("a.json", level(*HELD_DOOR, *extras, players=2))
        self.write("a.inputs", SHE_WINS)
        missing = self.run_program("prove", "a.json", "--all", "--checkpoints", status=1).stderr
        self.assertIn("gem at [1.0", missing)
        self.assertIn("checkpoint at [13.0", missing)
        self.write("gem.inputs", "120 2:left\n400 2:right\n")
        self.write("flag.inputs", "#! checkpoint flag\n200 right\n")
        self.run_program("prove", "a.json", "--all", "--with", "gem.inputs")
        self.run_program("prove", "a.json", "--checkpoints", "--with", "flag.inputs")

    def test_a_run_for_two_is_no_proof_of_a_level_for_one(self):
        self.write("a.json", level(*HELD_DOOR))
        done = self.run_program("prove", "a.json", "--from", self.write("two.inputs", SHE_WINS), status=1)
        self.assertIn("this run has two", done.stderr)

    def test_the_commands_that_play_one_fox_refuse_a_level_for_two(self):
        self.write("a.json", level(*HELD_DOOR, players=2))
        for command in ("rate", "route", "refresh"):
            self.assertIn("needs two players", self.run_program(command, "a.json", status=1).stderr)


class Window(EditorWindowTest):
    def test_she_joins_by_key_and_the_recording_replays_both(self):
        self.start_level(self.write("a.json", level(*HELD_DOOR[:2])), "--record", "run.inputs")
        self.xdotool("key", "g")
        self.wait_for_state(lambda state: "heroes" in state and state["heroes"][1]["mode"] == "on_foot")
        self.hold_until("l", lambda state: state["heroes"][1]["at"][0] > 10)
        end = self.quit()
        self.assertEqual(end["hero"]["at"][0], 5)
        self.assertEqual(json.loads(self.run_program("replay", "a.json", "run.inputs").stdout), end)

    def test_the_editor_stores_a_win_by_two_as_the_proof(self):
        self.start_display()
        self.edit(self.write("a.json", level(*HELD_DOOR, players=2)))
        self.xdotool("key", "shift+F2")
        self.wait_for_state(lambda state: state["heroes"][1]["grounded"])
        self.xdotool("key", "g", "keydown", "l")
        self.wait_for_state(lambda state: state["heroes"][1]["at"][0] > 10)
        self.wait_until(lambda: "Editing" in self.title())
        self.xdotool("keyup", "l", "key", "F7")
        self.wait_until((self.folder / "a.inputs").exists)
        self.assertIn("won by two players", self.run_program("prove", "a.json").stdout)


if __name__ == "__main__":
    unittest.main()
