"""Plays in the real window, on an X server of its own, with real key presses.

Each step waits for what the game reports or shows, never for a length of time.
"""
import json
import queue
import struct
import subprocess
import threading
import time

from harness import NO_DISPLAY, PROGRAM, ProgramTest

PATIENCE_S = 60
WIDTH, HEIGHT = 1280, 720


class WindowTest(ProgramTest):
    def start_display(self, **env):
        server = self.launch(["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp",
                              "-noreset", "-fbdir", self.folder], NO_DISPLAY)
        self.env = NO_DISPLAY | {"DISPLAY": ":" + server.stdout.readline().strip(), "SDL_AUDIODRIVER": "absent",
                                 "HOME": str(self.folder)} | env

    def start_game(self, *words, program=PROGRAM):
        self.game = self.launch([program, *words, "--every", "2"], self.env)
        self.addCleanup(self.game.kill)  # An editor with unsaved work would only ask.
        self.states = queue.Queue()
        self.reader = threading.Thread(target=self.read_states)
        self.reader.start()

    def focus(self, name="Tumblefox"):
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", name).split()[0]
        self.xdotool("windowfocus", "--sync", self.window)

    def open_game(self, *words, program=PROGRAM):
        self.start_game(*words, program=program)
        self.focus()

    def start(self, *words, **env):
        self.start_display(**env)
        self.open_game(*words)
        self.until(lambda state: state["hero"]["grounded"])

    def title(self):
        return self.xdotool("getwindowname", self.window).strip()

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
        return subprocess.run(["xdotool", *words], env=self.env, check=True, capture_output=True, text=True,
                              timeout=PATIENCE_S).stdout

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

    def at_rest(self, look):
        """What `look` sees once it has seen the same many times running."""
        seen = []
        self.eventually(lambda: seen.append(look()) or seen[-10:] == [seen[-1]] * 10)
        return seen[-1]

    def pixels(self, left, top, width, height):
        """Rows of red, green and blue, from the server's frame buffer: an XWD header, a palette, then the rows."""
        screen = (self.folder / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">20I", screen[:80])
        starts = (header[0] + 12 * header[19] + y * header[12] + 4 * left for y in range(top, top + height))
        return [[tuple(reversed(screen[at:at + 3])) for at in range(start, start + 4 * width, 4)] for start in starts]

    def pixel(self, x, y):
        return self.pixels(x, y, 1, 1)[0][0]

    def shows_board(self):
        """A menu's, by the cream beside its title."""
        red, green, blue = self.pixel(WIDTH // 2 + 190, 135)
        return red > 245 and green > 230 and 190 < blue < 235

    def shows_error(self):
        row = [self.pixel(x, HEIGHT - 32) for x in (560, 640, 720)]
        return all(red > 120 and green < 45 for red, green, _ in row)

    def quit(self):
        """Returns the last state."""
        self.xdotool("key", "Escape", "q")
        self.assertEqual(self.game.wait(PATIENCE_S), 0)
        self.reader.join()
        return self.last_state
