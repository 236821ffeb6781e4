"""A level in the real window."""
import json
import operator
import unittest
from collections import Counter

from frame import Frame
from harness import ROOT, level
from window import HEIGHT, WIDTH, WindowTest

CRATE = {"type": "crate", "id": "crate", "at": [12, 0]}


def is_error_red(red, green, _blue):
    return red > 120 and green < 45


class Window(WindowTest):
    def shows_error(self):
        return self.frame().has_stripe(is_error_red)

    def assert_recording_replays_to(self, state):
        replayed = self.run_program("replay", "level.json", "run.inputs")
        self.assertEqual((json.loads(replayed.stdout), replayed.stderr), (state, ""))

    def test_a_recording_with_the_overlay_and_reloads_replays_to_the_same_state(self):
        self.start_level(self.write("level.json", level(CRATE, name="Before")), "--record", "run.inputs")
        self.hold_until("space", lambda state: state["hero"]["at"][1] > 2.5)
        self.wait_for_state(lambda state: state["hero"]["grounded"])
        self.hold_until("a", lambda state: state["shots"])
        self.wait_for_state(lambda state: not state["shots"])
        self.hold_until("s", lambda state: any(y > 2 for _, y in state["shots"]))
        self.hold_until("Right", lambda state: state["objects"]["crate"]["at"][0] > 15)

        self.xdotool("key", "F1")
        self.assertFalse(self.shows_error())
        self.write("level.json", level(CRATE)[:-1])
        self.wait_until(self.shows_error)
        self.write("level.json", level(CRATE, name="After"))
        self.wait_until(lambda: self.title().startswith("After"))
        self.wait_until(lambda: not self.shows_error())

        self.assert_recording_replays_to(self.quit())
        recorded = set((self.folder / "run.inputs").read_text().split())
        self.assertLessEqual({"right", "jump", "shoot", "bounce"}, recorded)

    def test_an_edit_of_the_rules_keeps_the_heros_place_and_the_recording_starts_there(self):
        self.start_level(self.write("level.json", level({"type": "gem", "at": [7, 0]})), "--record", "run.inputs")
        self.hold_until("Right", lambda state: state["gems"] == 1)
        before = self.wait_for_state(lambda state: state["hero"]["velocity"] == [0, 0])
        self.write("level.json", level(CRATE | {"at": [2, 0]}, {"type": "gem", "at": [7, 0]}))
        after = self.wait_for_state(lambda state: "crate" in state["objects"])
        self.assertEqual((after["hero"]["at"], after["gems"]), (before["hero"]["at"], 1))
        self.hold_until("Left", lambda state: state["objects"]["crate"]["at"][0] < 1.5)
        self.assert_recording_replays_to(self.quit())

    def test_f1_shows_the_overlay(self):
        self.start_level(self.write("level.json", level(CRATE)))
        self.xdotool("key", "F1")
        frame = self.wait_for_picture("level.json", "--overlay")
        self.assertFalse(frame.shows(self.picture("level.json", self.last_state["tick"])))

    def test_the_picture_follows_the_windows_size(self):
        half = WIDTH // 2, HEIGHT // 2
        self.start_level(self.write("level.json", level()))
        self.wait_for_picture("level.json")
        self.xdotool("windowsize", self.window, *half)
        self.wait_for_picture("level.json", size=half)
        self.quit()

    def test_many_sounds_at_once_reach_the_device_and_never_clip(self):
        def peak():
            samples = (self.folder / "mix.raw").read_bytes()
            return max(map(abs, memoryview(samples[:len(samples) // 4 * 4]).cast("f")), default=0)

        noisy = [{"type": kind, "at": [x, 0]} for kind, x in (("keg", 11), ("keg", 12.1), ("frail_crate", 13.2),
                                                              ("beetle", 15), ("gem", 5), ("checkpoint", 5))]
        self.start_level(self.write("level.json", level(*noisy, CRATE | {"at": [14.3, 0]})), SDL_AUDIODRIVER="disk",
                         SDL_DISKAUDIOFILE="mix.raw")
        self.hold_until("a", lambda state: state["objects"]["crate"]["at"][0] > 17)
        self.wait_until(lambda: peak() > 0.2)
        self.quit()
        self.assertLess(peak(), 10 ** (-1 / 20))

    def test_it_plays_when_a_gpu_draws(self):
        self.start_level(self.write("level.json", level(CRATE)), "--drawing", "gpu")
        self.wait_for_picture("level.json")
        self.hold_until("Right", lambda state: state["hero"]["at"][0] > 8)
        self.quit()

    def test_both_ways_of_drawing_give_the_same_picture(self):
        self.start_display()
        runs = [(file, file.with_suffix(".inputs"), 700) for file in sorted((ROOT / "levels/lab").glob("world-*.json"))]
        # The fox winds up and rolls away, and the picture is taken in the middle of the zoom that this causes.
        runs.append((runs[0][0], self.write("roll.inputs", "30\n80 down\n60 down right\n"), 136))
        for file, inputs, tick in runs:
            for way in ("cpu", "gpu"):
                self.run_program("picture", file, "--inputs", inputs, "--tick", str(tick), "--size",
                                 "640x360", "-o", f"{way}.png", "--drawing", way, DISPLAY=self.env["DISPLAY"])
            cpu, gpu = (Frame.from_png(self.folder / f"{way}.png").rgb for way in ("cpu", "gpu"))
            self.assertEqual(len(cpu), len(gpu))
            counts = Counter(map(operator.sub, cpu, gpu)).items()
            self.assertLess(sum(abs(difference) * count for difference, count in counts) / len(cpu), 0.5, file)
            self.assertLess(sum(count for difference, count in counts if abs(difference) > 24), len(cpu) / 2000, file)


if __name__ == "__main__":
    unittest.main()
