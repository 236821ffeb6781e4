"""The editor in the real window, worked by mouse and keys alone."""
import json
import shutil
import signal
import unittest

from harness import PROGRAM, level
from window import HEIGHT, PATIENCE_S, WIDTH, WindowTest

PROPS_TAB, OBJECTS_TAB, FIND, FIRST_SAMPLE = (160, 80), (56, 80), (120, 108), (38, 154)


def inspector_row(number):
    return 1190, 100 + 28 * number


class Editor(WindowTest):
    def edit(self, *words):
        self.open_game("edit", *words)
        self.eventually(lambda: "Editing" in self.title())

    def look_from(self, x, zooms_out):
        """At the start, which is at this x, and then panned 300 pixels to the right."""
        self.scale = HEIGHT / 13.5 / 1.25 ** zooms_out
        self.xdotool("key", "z", *["minus"] * zooms_out, "Home", "Escape")
        self.xdotool("mousemove", "900", "200", "mousedown", "3", "mousemove", "600", "200", "mouseup", "3")
        self.centre = x + 300 / self.scale, 0.6

    def at(self, x, y):
        return (round(WIDTH / 2 + (x - self.centre[0]) * self.scale),
                round(HEIGHT / 2 - (y - self.centre[1]) * self.scale))

    def click(self, *places):
        for x, y in places:
            self.xdotool("mousemove", str(x), str(y), "click", "1")

    def drag(self, first, *rest):
        moves = [word for x, y in rest for word in ("mousemove", str(x), str(y))]
        self.xdotool("mousemove", *map(str, first), "mousedown", "1", *moves, "mouseup", "1")

    def type_into(self, place, words):
        self.click(place)
        self.xdotool("key", "ctrl+a", "type", words)
        self.xdotool("key", "Return")

    def place(self, tab, name, x, y):
        self.click(tab)
        self.type_into(FIND, name)
        self.click(FIRST_SAMPLE, self.at(x, y))

    def save(self, name):
        self.eventually(lambda: self.title().startswith("*"))
        self.xdotool("key", "ctrl+s")
        self.eventually(lambda: not self.title().startswith("*"))
        return json.loads((self.folder / name).read_text())

    def test_a_level_is_built_played_saved_and_proved(self):
        self.start_display()
        self.edit("made.json")
        self.xdotool("key", "ctrl+a", "Delete")
        self.look_from(3, zooms_out=3)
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

        self.xdotool("mousemove", *map(str, self.at(16.5, 1)), "key", "F2")
        self.assertAlmostEqual(self.until(lambda state: state["hero"]["grounded"])["hero"]["at"][0], 16.5, delta=0.1)
        self.hold_until("a", lambda state: state["objects"]["door_1"]["at"][1] != 0)
        self.xdotool("keydown", "Right")
        self.until(lambda state: state["hero"]["at"][0] > 22)
        self.eventually(lambda: "Editing" in self.title())  # The win leads back.
        self.xdotool("sleep", "1", "keyup", "Right")  # Its repeats must not nudge what is selected.

        made = self.save("made.json")
        self.xdotool("key", "ctrl+q")
        self.assertEqual(self.game.wait(PATIENCE_S), 0)
        self.assertEqual(made["name"], "100% mine ##1")
        self.assertEqual([piece["type"] for piece in made["terrain"]], ["heightfield", "platform"])
        self.assertEqual([thing["type"] for thing in made["objects"]], ["crate", "door", "goal", "switch"])
        self.assertEqual(made["objects"][-1]["at"], [18, 0])
        self.assertEqual((made["props"][0]["collision"], len(made["props"][0]["shape"])), ("solid", 4))
        self.assertEqual(self.run_program("check", "made.json").stderr, "")
        self.run_program("prove", "made.json")

    def test_f2_opens_the_level_being_played_and_killed_work_comes_back(self):
        self.start(self.write("a.json", level()), XDG_DATA_HOME=str(self.folder))
        self.xdotool("key", "F2")
        self.eventually(lambda: "Editing" in self.title())
        self.look_from(5, zooms_out=0)
        self.place(OBJECTS_TAB, "crate", 9, 0)
        self.type_into(inspector_row(2), "2")
        self.eventually(lambda: any('"size": 2' in draft.read_text() for draft in self.folder.glob("*/drafts/*.json")))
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
        self.start(shipped, XDG_DATA_HOME=str(self.folder), TUMBLEFOX_DATA=str(data))
        self.xdotool("key", "F2")
        self.eventually(lambda: "Editing" in self.title())
        self.type_into(inspector_row(0), "Mine")
        self.assertEqual(self.save("tumblefox/levels/a.json")["name"], "Mine")
        self.assertEqual((self.folder / shipped).read_text(), level())
        self.xdotool("key", "ctrl+q")
        self.eventually(lambda: "Editing" not in self.title())
        self.game.terminate()
        self.game.wait(PATIENCE_S)

        self.edit(shipped)
        self.type_into(inspector_row(0), "Theirs")
        self.assertEqual(self.save(shipped)["name"], "Theirs")

    def test_a_signal_to_quit_leaves_a_draft_of_words_that_are_still_being_typed(self):
        self.start_display(XDG_DATA_HOME=str(self.folder))
        self.edit()
        self.click(inspector_row(0))
        self.xdotool("key", "ctrl+a", "type", "Half")
        self.at_rest(lambda: self.pixels(1100, 90, 170, 20))
        self.game.send_signal(signal.SIGTERM)
        self.eventually(lambda: any('"name": "H' in draft.read_text() for draft in self.folder.glob("*/drafts/*.json")))


if __name__ == "__main__":
    unittest.main()
