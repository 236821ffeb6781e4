"""Each of the hero's moves, made with real keys in the real window."""
import json
import math
import unittest

from harness import level
from window import WindowTest

GRAB = "w"


def speed(state):
    return math.hypot(*state["hero"]["velocity"])


def x_of(state):
    return state["hero"]["at"][0]


def y_of(state):
    return state["hero"]["at"][1]


class Moves(WindowTest):
    def play(self, *objects, **more):
        self.start_level(self.write("level.json", level(*objects, **more)), "--record", "run.inputs")

    def wait_for_mode(self, mode):
        return self.wait_for_state(lambda state: state["hero"]["mode"] == mode)

    def wait_ticks(self, ticks):
        end = self.last_state["tick"] + ticks
        return self.wait_for_state(lambda state: state["tick"] >= end)

    def assert_recording_replays(self):
        self.xdotool("keyup", "Left", "Right", "Up", "Down", "space", "a", GRAB)
        state = self.quit()
        self.assertEqual(json.loads(self.run_program("replay", "level.json", "run.inputs").stdout), state)

    def test_a_wind_up_goes_round_a_loop_skips_on_water_and_shoots(self):
        shore = {"type": "heightfield", "points": [[0, 0], [20, 0], [20, -4], [200, -4]]}
        self.play({"type": "water", "at": [60, -4], "width": 80, "depth": 3.7},
                  terrain=[shore, {"type": "loop", "at": [11, 0]}])
        self.xdotool("keydown", "Down")
        self.wait_for_mode("winding_up")
        self.wait_ticks(80)
        self.xdotool("keydown", "Right", "a")
        self.assertGreater(speed(self.wait_for_mode("rolling")), 14)
        self.assertEqual(self.wait_for_state(lambda state: state["shots"])["hero"]["mode"], "rolling")
        self.assertTrue(self.wait_for_state(lambda state: y_of(state) > 5)["hero"]["grounded"])
        skip = self.wait_for_state(lambda state: x_of(state) > 21 and state["hero"]["velocity"][1] > 2)
        self.assertEqual(skip["hero"]["mode"], "rolling")
        self.assert_recording_replays()

    def test_a_dive_gains_speed_that_lasts_on_foot(self):
        slope = {"type": "heightfield", "points": [[0, 40], [8, 40], [8, 10], [40, -8], [900, -8]]}
        self.play(start=[5, 40], terrain=[slope])
        self.xdotool("keydown", "Right")
        self.wait_for_state(lambda state: y_of(state) < 39)
        self.xdotool("keydown", "Down")
        self.wait_for_mode("diving")
        self.assertGreater(speed(self.wait_for_mode("rolling")), 26)
        self.xdotool("keyup", "Down")
        self.wait_for_mode("on_foot")
        self.assertGreater(speed(self.wait_ticks(60)), 12)
        self.assert_recording_replays()

    def test_he_slams_carries_sets_down_throws_and_pulls(self):
        self.play({"type": "frail_crate", "id": "frail", "at": [5, 0]},
                  {"type": "crate", "id": "small", "at": [6.1, 0]},
                  {"type": "crate", "id": "big", "at": [1.1, 0], "size": 2}, start=[5, 1.1])
        self.xdotool("keydown", "space")
        self.wait_for_state(lambda state: y_of(state) > 1.5)
        self.hold_until("Down", lambda state: "frail" not in state["objects"] and state["hero"]["grounded"])
        self.xdotool("keyup", "space", "keydown", GRAB)
        self.wait_for_state(lambda state: state["objects"]["small"]["at"][1] > 1)
        self.xdotool("keydown", "Down", "keyup", GRAB)
        placed = self.wait_for_state(lambda state: not state["hero"]["holding"])
        self.assertLess(placed["objects"]["small"]["at"][1], 0.3)
        self.xdotool("keyup", "Down")
        self.hold_until(GRAB, lambda state: state["objects"]["small"]["at"][1] > 1)
        self.wait_for_state(lambda state: state["objects"]["small"]["at"][0] > 8)
        self.xdotool("keydown", "Left", GRAB)
        self.wait_for_mode("pulling")
        self.xdotool("keyup", "Left")
        self.hold_until("Right", lambda state: state["objects"]["big"]["at"][0] > 3)
        self.assert_recording_replays()

    def test_he_climbs_a_rope_swings_and_jumps_off(self):
        self.play({"type": "rope", "at": [5, 0.4], "length": 20})
        self.xdotool("keydown", GRAB)
        self.hold_until("Up", lambda state: y_of(state) > 2)
        self.xdotool("keydown", "Right")
        self.assertEqual(self.wait_for_state(lambda state: x_of(state) > 8)["hero"]["mode"], "hanging")
        self.xdotool("keydown", "space")
        self.assertGreater(self.wait_for_mode("on_foot")["hero"]["velocity"][1], 9)
        self.assert_recording_replays()


if __name__ == "__main__":
    unittest.main()
