"""The editor in the real window, worked by mouse and keys alone."""
import json
import shutil
import signal
import unittest

from editor_window import EditorWindowTest, Pixel, inspector_row
from harness import PROGRAM, level
from window import TIMEOUT_S

CURVES_TAB, THIRD_CURVE = (56, 106), (164, 204)
SECOND_RECENT_LEVEL = 330, 345


def list_row(number: int, is_padlock: bool = False) -> Pixel:
    return 15 if is_padlock else 120, 392 + 20 * number


def point_field(number: int) -> Pixel:
    """The x of one of a hill's points."""
    return 1150, inspector_row(4 + number)[1]


class Editor(EditorWindowTest):
    def has_draft_with(self, text):
        return any(text in draft.read_text() for draft in self.folder.glob("*/drafts/*.json"))

    def test_curves_are_placed_from_the_palette_and_resized(self):
        self.start_display()
        self.edit(self.write("a.json", level()))
        self.look_at("a.json", 2, 28)
        self.click(CURVES_TAB, THIRD_CURVE, self.at(22, 0))
        self.place("loop", 12, 0)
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
        self.place("crate", 12, 0)
        self.place("birch", 15, 0)
        self.click(inspector_row(6))  # Draw solid.
        self.click(*(self.at(x, y) for x, y in ((14.5, 0), (14.5, 1), (15.5, 1), (15.5, 0), (14.5, 0))))
        self.place("door", 21, 0)
        self.place("goal", 24, 0)
        self.place("switch", 18, 0)
        self.link((18, 0.8), (21, 2))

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
        self.place("crate", 9, 0)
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

    def test_points_and_names_are_typed_and_the_authors_own_win_is_stored(self) -> None:
        self.start_display()
        self.edit(self.write("a.json", level({"type": "goal", "at": [9, 0]}, name="\U00020bb7")))
        self.click(inspector_row(0))
        self.enter("End", " fox")
        self.type_into(inspector_row(1), "my-level")
        self.xdotool("key", "l")
        self.click(list_row(2))
        self.type_into(point_field(1), "12.5")
        self.click(list_row(2, is_padlock=True))
        self.xdotool("key", "ctrl+a", "Up")  # This raises everything but the locked ground.
        made = self.save("a.json")
        self.assertEqual((made["name"], made["id"], made["start"]), ("\U00020bb7 fox", "my-level", [5, 0.25]))
        self.assertEqual(made["terrain"][0]["points"], [[0, 0], [12.5, 0]])

        self.xdotool("key", "shift+F2")
        self.wait_for_state(lambda state: state["hero"]["grounded"])
        self.xdotool("keydown", "Right")
        self.wait_until(lambda: "Editing" in self.title())
        self.xdotool("keyup", "Right", "key", "F7")
        self.wait_until((self.folder / "a.inputs").exists)
        replayed = self.run_program("replay", "a.json", "a.inputs").stdout
        self.assertEqual(json.loads(replayed.splitlines()[-1])["outcome"], "won")

        self.write("b.json", level())
        self.enter("ctrl+o", "b")
        self.wait_until(lambda: self.title().startswith("b.json"))
        self.xdotool("key", "ctrl+o")
        self.click(SECOND_RECENT_LEVEL)
        self.wait_until(lambda: self.title().startswith("a.json"))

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
