"""Plays in the real window, on an X server of its own, with real key presses.

Each step waits for what the game reports or shows, never for a length of time.
"""
import json
import queue
import struct
import subprocess
import threading
import time
import unittest

from harness import NO_DISPLAY, PROGRAM, ROOT, ProgramTest, level

PATIENCE_S = 60
WIDTH, HEIGHT = 1280, 720
CRATE = {"type": "crate", "id": "crate", "at": [12, 0]}


def png_bytes(file):
    return subprocess.run(["pngtopnm", file], check=True, capture_output=True).stdout


class Window(ProgramTest):
    def start_display(self, **env):
        server = self.launch(["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp",
                              "-noreset", "-fbdir", self.folder], NO_DISPLAY)
        self.env = NO_DISPLAY | {"DISPLAY": ":" + server.stdout.readline().strip(), "SDL_AUDIODRIVER": "absent"} | env

    def start(self, *words, **env):
        self.start_display(**env)
        self.game = self.launch([PROGRAM, *words, "--every", "2"], self.env)
        self.states = queue.Queue()
        self.reader = threading.Thread(target=self.read_states)
        self.reader.start()
        self.until(lambda state: state["hero"]["grounded"])
        self.window = self.xdotool("search", "--name", "Tumblefox").split()[0]
        self.xdotool("windowfocus", "--sync", self.window)

    def read_states(self):
        for line in self.game.stdout:
            self.last_state = json.loads(line)
            self.states.put(self.last_state)

    def launch(self, command, env):
        process = subprocess.Popen(command, cwd=self.folder, env=env, stdout=subprocess.PIPE, text=True)
        for step in (process.stdout.close, process.wait, process.terminate):
            self.addCleanup(step)
        return process

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *words], env=self.env, check=True, capture_output=True, text=True).stdout

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE_S
        while not holds(state := self.states.get(timeout=PATIENCE_S)):
            self.assertLess(time.monotonic(), deadline, state)
        return state

    def hold_until(self, key, holds):
        self.xdotool("keydown", key)
        state = self.until(holds)
        self.xdotool("keyup", key)
        return state

    def eventually(self, holds):
        deadline = time.monotonic() + PATIENCE_S
        while not holds():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def pixel(self, x, y):
        """Red, green and blue, from the server's frame buffer: an XWD header, a palette, then the rows."""
        screen = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">20I", screen[:80])
        at = header[0] + 12 * header[19] + y * header[12] + 4 * x
        return tuple(reversed(screen[at:at + 3]))

    def shows_error(self):
        row = [self.pixel(x, HEIGHT - 32) for x in (560, 640, 720)]
        return all(red > 120 and green < 45 for red, green, _ in row)

    def quit(self):
        """Returns the last state."""
        self.xdotool("key", "Escape", "q")
        self.assertEqual(self.game.wait(PATIENCE_S), 0)
        self.reader.join()
        return self.last_state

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
        self.eventually(lambda: self.xdotool("getwindowname", self.window).startswith("After"))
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

    def test_the_campaign_goes_from_the_story_through_its_levels_to_the_credits(self):
        def press_until_the_title_is(title):
            self.eventually(lambda: self.xdotool("key", "space") or
                            self.xdotool("getwindowname", self.window).strip() == title)

        data = self.folder / "data"
        (data / "levels/campaign/1-meadow").mkdir(parents=True)
        for name in ("assets", "fonts"):
            (data / name).symlink_to(PROGRAM.parent / "data" / name)
        for name in ("1-first-steps", "2-next"):
            self.write(f"data/levels/campaign/1-meadow/{name}.json", level({"type": "goal", "at": [9, 0]}))
        self.start(TUMBLEFOX_DATA=str(data))
        for title in ("2-next - Tumblefox", "Tumblefox"):
            self.xdotool("keydown", "Right", "sleep", "0.1")
            press_until_the_title_is(title)
            self.xdotool("keyup", "Right")
        self.xdotool("key", "Escape")
        self.assertEqual(self.game.wait(PATIENCE_S), 0)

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
