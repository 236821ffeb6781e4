"""A level in the real window."""
import json
import subprocess
import unittest

from harness import ROOT, level
from window import WindowTest

CRATE = {"type": "crate", "id": "crate", "at": [12, 0]}


def png_bytes(file):
    return subprocess.run(["pngtopnm", file], check=True, capture_output=True).stdout


class Window(WindowTest):
    def assert_recording_replays_to(self, state):
        replayed = self.run_program("replay", "level.json", "run.inputs")
        self.assertEqual((json.loads(replayed.stdout), replayed.stderr), (state, ""))

    def test_a_whole_sitting_replays_to_the_same_state(self):
        self.start(self.write("level.json", level(CRATE, name="Before")), "--record", "run.inputs")
        self.hold_until("space", lambda state: state["hero"]["at"][1] > 2.5)
        self.until(lambda state: state["hero"]["grounded"])
        self.hold_until("a", lambda state: state["shots"])
        self.until(lambda state: not state["shots"])
        self.hold_until("s", lambda state: any(y > 2 for _, y in state["shots"]))
        self.hold_until("Right", lambda state: state["objects"]["crate"]["at"][0] > 15)

        self.eventually(lambda: sum(self.pixel(24, 200)) > 300)
        self.xdotool("key", "F1")
        self.eventually(lambda: sum(self.pixel(24, 200)) < 250)

        self.write("level.json", level(CRATE)[:-1])
        self.eventually(self.shows_error)
        self.write("level.json", level(CRATE, name="After"))
        self.eventually(lambda: self.title().startswith("After"))
        self.eventually(lambda: not self.shows_error())

        self.assert_recording_replays_to(self.quit())
        recorded = set((self.folder / "run.inputs").read_text().split())
        self.assertLessEqual({"right", "jump", "shoot", "bounce"}, recorded)

    def test_an_edit_of_the_rules_keeps_his_place_and_the_recording_starts_there(self):
        self.start(self.write("level.json", level({"type": "gem", "at": [7, 0]})), "--record", "run.inputs")
        self.hold_until("Right", lambda state: state["gems"] == 1)
        before = self.until(lambda state: state["hero"]["velocity"] == [0, 0])
        self.write("level.json", level(CRATE | {"at": [2, 0]}, {"type": "gem", "at": [7, 0]}))
        after = self.until(lambda state: "crate" in state["objects"])
        self.assertEqual((after["hero"]["at"], after["gems"]), (before["hero"]["at"], 1))
        self.hold_until("Left", lambda state: state["objects"]["crate"]["at"][0] < 1.5)
        self.assert_recording_replays_to(self.quit())

    def test_the_picture_follows_the_windows_size(self):
        def shows_heart(x, y):
            red, green, blue = self.pixel(x, y)
            return red > 200 and green < 130 and blue < 130

        self.start(self.write("level.json", level()))
        self.eventually(lambda: shows_heart(42, 42))
        self.xdotool("windowsize", self.window, "640", "360")
        self.eventually(lambda: shows_heart(21, 21) and not shows_heart(42, 42))
        self.quit()

    def test_a_din_reaches_the_device_and_never_clips(self):
        def peak():
            samples = (self.folder / "mix.raw").read_bytes()
            return max(map(abs, memoryview(samples[:len(samples) // 4 * 4]).cast("f")), default=0)

        din = [{"type": kind, "at": [x, 0]} for kind, x in (("keg", 11), ("keg", 12.1), ("frail_crate", 13.2),
                                                            ("beetle", 15), ("gem", 5), ("checkpoint", 5))]
        self.start(self.write("level.json", level(*din, CRATE | {"at": [14.3, 0]})), SDL_AUDIODRIVER="disk",
                   SDL_DISKAUDIOFILE="mix.raw")
        self.hold_until("a", lambda state: state["objects"]["crate"]["at"][0] > 17)
        self.eventually(lambda: peak() > 0.2)
        self.quit()
        self.assertLess(peak(), 10 ** (-1 / 20))

    def test_it_plays_when_a_gpu_draws(self):
        self.start(self.write("level.json", level(CRATE)), "--drawing", "gpu")
        self.hold_until("Right", lambda state: state["hero"]["at"][0] > 8)
        self.eventually(lambda: self.pixel(42, 42)[0] > 200 > self.pixel(42, 42)[1])
        self.quit()

    def test_both_ways_of_drawing_give_the_same_picture(self):
        self.start_display()
        for file in sorted((ROOT / "levels/lab").glob("world-*.json")):
            for way in ("cpu", "gpu"):
                self.run_program("picture", file, "--inputs", file.with_suffix(".inputs"), "--tick", "700", "--size",
                                 "640x360", "-o", f"{way}.png", "--drawing", way, DISPLAY=self.env["DISPLAY"])
            pairs = zip(png_bytes(self.folder / "cpu.png"), png_bytes(self.folder / "gpu.png"), strict=True)
            differences = [abs(cpu - gpu) for cpu, gpu in pairs]
            self.assertLess(sum(differences) / len(differences), 0.5, file)
            self.assertLess(sum(difference > 24 for difference in differences), len(differences) / 2000, file)


if __name__ == "__main__":
    unittest.main()
