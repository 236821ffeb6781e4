"""Plays in the real window, on an X server of its own, with real key presses.

Each step waits for what the game reports or shows, never for a length of time. No step knows where on the screen
anything is drawn: a frame is searched, or compared with an earlier frame or with what `tumblefox picture` draws.
"""
import json
import queue
import socket
import subprocess
import threading
import time
from pathlib import Path

from frame import Frame
from harness import NO_DISPLAY, PROGRAM, ProgramTest

TIMEOUT_S = 60
WIDTH, HEIGHT = 1280, 720
# By this tick, a frame has been drawn in which the level has finished opening.
OPENED_TICK = 120


def is_sleeping(process):
    return Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[0] == "S"


def accepts_connections(path):
    with socket.socket(socket.AF_UNIX) as client:
        return client.connect_ex(str(path)) == 0


class WindowTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.processes = []

    def launch(self, command, env):
        process = subprocess.Popen(command, cwd=self.folder, env=env, stdout=subprocess.PIPE, text=True)
        for step in (process.stdout.close, process.wait, process.terminate):
            self.addCleanup(step)
        self.processes.append(process)
        return process

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True, capture_output=True, text=True,
                              timeout=TIMEOUT_S).stdout

    def start_display(self, **env):
        server = self.launch(["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp",
                              "-noreset", "-fbdir", self.folder], NO_DISPLAY)
        self.env = NO_DISPLAY | {"DISPLAY": ":" + server.stdout.readline().strip(), "SDL_AUDIODRIVER": "absent",
                                 "HOME": str(self.folder)} | env
        self.xdotool("mousemove", WIDTH - 1, HEIGHT - 1)  # In the middle, the pointer would select a menu's row.

    def start_game(self, *words, program=PROGRAM):
        self.game = self.launch([program, *words, "--every", "2"], self.env)
        self.states = queue.Queue()
        self.reader = threading.Thread(target=self.read_states, args=(self.game.stdout, self.states))
        self.reader.start()
        self.addCleanup(self.reader.join)
        self.addCleanup(self.game.kill)  # An editor with unsaved work would answer a gentler signal with a question.

    def read_states(self, lines, states):
        for line in lines:
            self.last_state = json.loads(line)
            states.put(self.last_state)
        states.put(None)

    def open_game(self, *words, program=PROGRAM):
        """Starts the game and gives it the keyboard once it has drawn a frame, since SDL may remake a new window."""
        self.wait_until(lambda: self.frame().brightness() < 1)  # The window of an earlier game has gone.
        self.start_game(*words, program=program)
        self.wait_until(lambda: self.assertIsNone(self.game.poll()) or self.frame().brightness() > 1)
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--name", "Tumblefox").split()[0]
        self.xdotool("windowfocus", "--sync", self.window)

    def start_level(self, *words, **env):
        self.start_display(**env)
        self.open_game(*words)
        self.wait_for_state(lambda state: state["hero"]["grounded"])

    def title(self):
        return self.xdotool("getwindowname", self.window).strip()

    def frame(self):
        return Frame.from_xwd(self.folder / "Xvfb_screen0")

    def picture(self, file, tick, *options, size=(WIDTH, HEIGHT)):
        """What the window should show if nothing has been pressed by this tick."""
        self.run_program("picture", file, "-o", "expected.png", "--tick", str(tick), "--size", "{}x{}".format(*size),
                         *options, HOME=self.env["HOME"])
        return Frame.from_png(self.folder / "expected.png")

    def wait_until(self, condition):
        deadline = time.monotonic() + TIMEOUT_S
        while not condition():
            self.assertLess(time.monotonic(), deadline, "the wait timed out")
            time.sleep(0.05)

    def wait_for_state(self, condition):
        """Returns the next state that meets the condition. States are kept in order, so none can be missed."""
        deadline = time.monotonic() + TIMEOUT_S
        while (state := self.states.get(timeout=TIMEOUT_S)) is not None:
            if condition(state):
                return state
            self.assertLess(time.monotonic(), deadline, state)
        self.fail("the game has ended")

    def hold_until(self, key, condition):
        self.xdotool("keydown", key)
        state = self.wait_for_state(condition)
        self.xdotool("keyup", key)
        return state

    def opened_frame(self):
        self.wait_for_state(lambda state: state["tick"] >= OPENED_TICK)
        return self.frame()

    def wait_for_picture(self, file, *options, size=(WIDTH, HEIGHT)):
        """Waits until the window matches `tumblefox picture` for the present tick, and returns the frame."""
        def matches():
            nonlocal frame
            frame, tick = self.frame(), self.last_state["tick"]
            return frame.shows(self.picture(file, tick, *options, size=size))

        frame = self.opened_frame()
        self.wait_until(matches)
        return frame

    def wait_for_menu(self, frame_in_play):
        self.wait_until(lambda: self.frame().side_brightness() < 0.8 * frame_in_play.side_brightness())

    def still_frame(self):
        """Returns the frame once it has stopped changing.

        On a busy machine a frame also stays the same while a program waits its turn, so only a look that finds every
        program asleep counts.
        """
        last, count = None, 0

        def is_still():
            nonlocal last, count
            is_idle = all(is_sleeping(process) for process in self.processes if process.poll() is None)
            frame = self.frame()
            last, count = frame, count + is_idle if frame == last else 0
            return count == 6

        self.wait_until(is_still)
        return last

    def wait_for_exit(self):
        """Returns the last state, if the game printed any."""
        self.assertEqual(self.game.wait(TIMEOUT_S), 0)
        self.reader.join()
        return getattr(self, "last_state", None)

    def quit(self):
        """Quits from the pause menu and returns the last state."""
        self.xdotool("key", "Escape", "q")
        return self.wait_for_exit()
