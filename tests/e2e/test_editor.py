"""The editor in the real window, worked by mouse and keys alone."""
import json
import shutil
import signal
import unittest

from harness import PROGRAM, level
from window import HEIGHT, TIMEOUT_S, WIDTH, WindowTest

# The editor's panels keep their size in pixels. The palette is at the top left, and the inspector at the top right.
OBJECTS_TAB, CURVES_TAB, PROPS_TAB = (56, 80), (108, 80), (160, 80)
FIND, FIRST_SAMPLE = (120, 108), (38, 154)
ZOOM_STEP = 1.25


def inspector_row(number):
    return WIDTH - 90, 100 + 28 * number


class Editor(WindowTest):
    def edit(self, *words):
        self.open_game("edit", *words)
        self.wait_until(lambda: "Editing" in self.title())

    def measure_view(self, name):
        """Learns the view's scale and centre from a platform that is drawn between two pixels, saved and undone."""
        reach = WIDTH // 5
        self.xdotool("key", "p", "keydown", "alt")  # Alt turns snapping off.
        self.click((WIDTH // 2 - reach, HEIGHT // 2), (WIDTH // 2 + reach, HEIGHT // 2))
        self.xdotool("keyup", "alt", "key", "Return")
        (left, y), (right, _) = self.save(name)["terrain"][-1]["points"]
        self.xdotool("key", "ctrl+z", "v")
        self.scale, self.centre = 2 * reach / (right - left), ((left + right) / 2, y)

    def look_at(self, name, left, right):
        """Zooms and pans until this stretch of the level lies between the panels, with nothing selected."""
        self.xdotool("key", "z", "Home", "Escape")
        self.measure_view(name)
        while (right - left) * self.scale > 0.56 * WIDTH:
            self.xdotool("key", "minus")
            self.scale /= ZOOM_STEP
        x, y = self.centre
        shift = round(((left + right) / 2 - x) * self.scale)
        self.drag((WIDTH // 2, HEIGHT // 2), (WIDTH // 2 - shift, HEIGHT // 2), button=3)
        self.centre = x + shift / self.scale, y

    def at(self, x, y):
        return (round(WIDTH / 2 + (x - self.centre[0]) * self.scale),
                round(HEIGHT / 2 - (y - self.centre[1]) * self.scale))

    def click(self, *places):
        for x, y in places:
            self.xdotool("mousemove", x, y, "click", "1")

    def drag(self, first, *rest, button=1):
        moves = [word for x, y in rest for word in ("mousemove", x, y)]
        self.xdotool("mousemove", *first, "mousedown", button, *moves, "mouseup", button)

    def type_into(self, place, words):
        self.click(place)
        self.xdotool("key", "ctrl+a", "type", words)
        self.xdotool("key", "Return")

    def place(self, tab, name, x, y):
        self.click(tab)
        self.type_into(FIND, name)
        self.click(FIRST_SAMPLE, self.at(x, y))

    def save(self, name):
        self.wait_until(lambda: self.title().startswith("*"))
        self.xdotool("key", "ctrl+s")
        self.wait_until(lambda: not self.title().startswith("*"))
        return json.loads((self.folder / name).read_text())

    def has_draft_with(self, text):
        return any(text in draft.read_text() for draft in self.folder.glob("*/drafts/*.json"))

    def test_curves_are_placed_from_the_palette_and_resized(self):
        self.start_display()
        self.edit(self.write("a.json", level()))
        self.look_at("a.json", 2, 28)
        self.place(CURVES_TAB, "bowl", 22, 0)
        self.place(CURVES_TAB, "loop", 12, 0)
        self.drag(self.at(12, 6), self.at(12, 7), self.at(12, 8))
        self.assertEqual(self.save("a.json")["terrain"][1:],
                         [{"type": "bowl", "at": [22, 0]}, {"type": "loop", "at": [12, 0], "radius": 4}])

    def test_a_level_is_built_played_saved_and_proved(self):
        self.start_display()
        self.edit("made.json")
        self.xdotool("key", "ctrl+a", "Delete")
        self.look_at("made.json", 1, 27)
        self.type_into(inspector_row(0), "100% mine ##1")

        self.xdotool("key", "h")
        self.click(*(self.at(x, y) for x, y in ((0, 0), (5, 0), (8, 1), (11, 0), (26, 0))))
        self.xdotool("key", "Return", "p")
        self.drag(*(self.at(x, 3) for x in (6, 7, 8, 9, 10)))
        self.place(OBJECTS_TAB, "crate", 12, 0)
        self.place(PROPS_TAB, "birch", 15, 0)
        self.click(inspector_row(6))  # Draw solid.
        self.click(*(self.at(x, y) for x, y in ((14.5, 0), (14.5, 1), (15.5, 1), (15.5, 0), (14.5, 0))))
        self.place(OBJECTS_TAB, "door", 21, 0)
        self.place(OBJECTS_TAB, "goal", 24, 0)
        self.place(OBJECTS_TAB, "switch", 18, 0)
        x, top = self.at(18, 0.8)
        self.drag((x, top - 22), self.at(20, 2), self.at(21, 2))

        self.xdotool("mousemove", *self.at(16.5, 1), "key", "F2")
        landed = self.wait_for_state(lambda state: state["hero"]["grounded"])
        self.assertAlmostEqual(landed["hero"]["at"][0], 16.5, delta=0.1)
        self.xdotool("key", "a")  # One shot, however late the test is to let go.
        self.wait_for_state(lambda state: state["objects"]["door_1"]["at"][1] != 0)
        self.xdotool("keydown", "Right")
        self.wait_for_state(lambda state: state["hero"]["at"][0] > 22)
        self.wait_until(lambda: "Editing" in self.title())  # The win leads back.
        self.still_frame()  # Meanwhile the held key repeats, which must not nudge what is selected.
        self.xdotool("keyup", "Right")

        made = self.save("made.json")
        self.xdotool("key", "ctrl+q")
        self.wait_for_exit()
        self.assertEqual(made["name"], "100% mine ##1")
        self.assertEqual([piece["type"] for piece in made["terrain"]], ["heightfield", "platform"])
        self.assertEqual([thing["type"] for thing in made["objects"]], ["crate", "door", "goal", "switch"])
        self.assertEqual(made["objects"][-1]["at"], [18, 0])
        self.assertEqual((made["props"][0]["collision"], len(made["props"][0]["shape"])), ("solid", 4))
        self.assertEqual(self.run_program("check", "made.json").stderr, "")
        self.run_program("prove", "made.json")

    def test_f2_opens_the_level_being_played_and_killed_work_comes_back(self):
        self.start_level(self.write("a.json", level()), XDG_DATA_HOME=str(self.folder))
        self.xdotool("key", "F2")
        self.wait_until(lambda: "Editing" in self.title())
        self.look_at("a.json", 5, 13)
        self.place(OBJECTS_TAB, "crate", 9, 0)
        self.type_into(inspector_row(2), "2")
        self.wait_until(lambda: self.has_draft_with('"size": 2'))
        self.game.kill()
        self.game.wait()

        self.edit("--drawing", "gpu")
        self.xdotool("key", "Return")
        self.assertEqual(self.save("a.json")["objects"], [{"type": "crate", "at": [9, 0], "size": 2}])

    def test_a_shipped_level_is_saved_as_a_copy_unless_the_command_names_it(self):
        data = self.folder / "data"
        shutil.copytree(PROGRAM.parent / "data/levels", data / "levels")
        for name in ("assets", "fonts"):
            (data / name).symlink_to((PROGRAM.parent / "data" / name).resolve())
        shipped = self.write("data/levels/lab/a.json", level())
        self.start_level(shipped, XDG_DATA_HOME=str(self.folder), TUMBLEFOX_DATA=str(data))
        self.xdotool("key", "F2")
        self.wait_until(lambda: "Editing" in self.title())
        self.type_into(inspector_row(0), "Mine")
        self.assertEqual(self.save("tumblefox/levels/a.json")["name"], "Mine")
        self.assertEqual((self.folder / shipped).read_text(), level())
        self.xdotool("key", "ctrl+q")
        self.wait_until(lambda: "Editing" not in self.title())
        self.game.terminate()
        self.game.wait(TIMEOUT_S)

        self.edit(shipped)
        self.type_into(inspector_row(0), "Theirs")
        self.assertEqual(self.save(shipped)["name"], "Theirs")

    def test_a_signal_to_quit_leaves_a_draft_of_words_that_are_still_being_typed(self):
        self.start_display(XDG_DATA_HOME=str(self.folder))
        self.edit()
        self.click(inspector_row(0))
        self.xdotool("key", "ctrl+a", "type", "Half")
        self.still_frame()
        self.game.send_signal(signal.SIGTERM)
        self.wait_until(lambda: self.has_draft_with('"name": "Half"'))


if __name__ == "__main__":
    unittest.main()
