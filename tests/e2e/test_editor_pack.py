"""The manual's example pack is built in the real window, exported, and played by someone else."""
import json
import shutil
import unittest
import zipfile

from editor_window import EditorWindowTest, Place, inspector_row
from harness import ROOT, ProgramTest
from window import is_sleeping

EXAMPLE = ROOT / "docs/examples/fox-walk"
LEVELS = ".local/share/tumblefox/levels/fox-walk/"
PACK_NAME, EXPORT = (668, 157), (287, 584)
DOOR_NEEDS, NEEDS_ALL = inspector_row(5), (inspector_row(5)[0], inspector_row(5)[1] + 47)
PLATE_TOP_M = 0.15
FULL_WIND_UP_TICKS = 90
LOOKS_BETWEEN_PRESSES = 16


class ExamplePack(ProgramTest):
    def test_it_checks_clean(self) -> None:
        checked = self.run_program("check", EXAMPLE)
        self.assertEqual((checked.stdout.count(": ok"), checked.stderr), (3, ""))


class BuiltAndSent(EditorWindowTest):
    def begin_level(self, file: str, name: str, *ground: Place, is_first: bool = False) -> None:
        if not is_first:
            self.enter("ctrl+n ctrl+s", f"fox-walk/{file}")
            self.wait_until(lambda: self.title().startswith(file))
        self.xdotool("key", "ctrl+a", "Delete")
        self.look_at(f"{LEVELS}{file}.json" if is_first else None, 0, 32)
        self.type_into(inspector_row(0), name)
        self.enter("ctrl+t", "~/tune")
        self.xdotool("key", "h")
        self.click(*(self.at(*point) for point in ground))
        self.xdotool("key", "Return")

    def finish_level(self, file: str, goal_y: float) -> None:
        self.place("goal", 30, goal_y)
        self.xdotool("key", "ctrl+s")
        self.wait_until(lambda: '"goal", "at": [30' in (self.folder / f"{LEVELS}{file}.json").read_text())

    def build_loop(self) -> None:
        self.begin_level("1-loop", "Loop", (0, 0), (32, 0), is_first=True)
        self.xdotool("key", "u")
        self.drag(self.at(12, 0), self.at(12, 5))
        self.place("sign", 5, 0)
        self.type_into(inspector_row(2), "Hold {down}, then add {right}")
        self.enter("ctrl+i", "~/pennant")
        self.click(self.at(20, 0))
        self.finish_level("1-loop", 0)

    def build_plates(self) -> None:
        self.begin_level("2-plates", "Plates", (0, 0), (9, 0), (9, -1), (10.5, -1), (10.5, 0), (32, 0))
        self.place("box", 6, 0)
        self.place("door", 17, 0)
        self.click(DOOR_NEEDS, NEEDS_ALL)
        for x, y in ((9.75, -1), (16, 0)):
            self.place("plate", x, y)
            self.link((x, y + PLATE_TOP_M), (17, 3))
        self.finish_level("2-plates", 0)

    def build_gates(self) -> None:
        self.begin_level("3-gates", "Gates", (0, 0), (22, 0), (22, 4), (32, 4))
        self.place("door", 8.5, 0)
        self.place("timer", 6.5, 0)
        self.link((6.5, 1), (8.5, 3))
        self.place("plate", 5, 0)
        self.link((5, PLATE_TOP_M), (6.5, 0.5))
        self.drag(self.at(10, 5), self.at(3.8, -1))
        self.enter("ctrl+g", "gate")
        self.place("gate", 14.5, 0)
        self.place("portal", 25, 4)
        self.place("portal", 20, 0)
        self.link((20, 2), (25, 5))
        self.finish_level("3-gates", 4)

    def go_on_to(self, name: str) -> None:
        """The results take a press only after a gap in the presses, so they are watched for a while before each."""
        last_frame, looks = self.frame(), 0

        def has_begun() -> bool:
            nonlocal last_frame, looks
            frame = self.frame()
            looks += frame != last_frame or is_sleeping(self.game)
            last_frame = frame
            if self.title() == f"{name} - Tumblefox":
                return True
            if looks == LOOKS_BETWEEN_PRESSES:
                looks = 0
                self.xdotool("key", "Return")
            return False

        self.wait_until(has_begun)

    def run_to_the_goal(self, level_id: str) -> None:
        save = self.folder / "friend/.local/share/tumblefox/saves/slot-1.json"
        self.xdotool("keydown", "Right")
        self.wait_until(lambda: save.exists()
                        and json.loads(save.read_text())["levels"].get(f"pack/fox-walk/{level_id}", {}).get("won"))
        self.xdotool("keyup", "Right", "keyup", "Down")

    def test_three_levels_go_to_a_friend_as_one_file(self) -> None:
        for name in ("pennant.png", "tune.ogg"):
            shutil.copy(EXAMPLE / name, self.folder)
        self.start_display()
        self.edit(LEVELS + "1-loop.json")
        self.build_loop()
        self.build_plates()
        self.build_gates()
        self.xdotool("key", "ctrl+p")
        self.type_into(PACK_NAME, "Fox Walk")
        self.click(EXPORT)
        sent = self.folder / "fox-walk.foxpack"
        self.wait_until(sent.exists)
        self.xdotool("key", "Escape", "ctrl+q")
        self.wait_for_exit()
        with zipfile.ZipFile(sent) as archive:
            self.assertEqual({name: archive.read(name) for name in archive.namelist()},
                             {file.name: file.read_bytes() for file in EXAMPLE.iterdir()})

        shutil.rmtree(self.folder / ".local")
        self.env["HOME"] = str(self.folder / "friend")
        self.open_game(sent)
        self.wait_for_state(lambda state: state["hero"]["grounded"])
        self.xdotool("keydown", "Down")
        wound_from = self.wait_for_state(lambda state: state["hero"]["mode"] == "winding_up")["tick"]
        self.wait_for_state(lambda state: state["tick"] > wound_from + FULL_WIND_UP_TICKS)
        self.run_to_the_goal("1-loop")
        for level_id, name in (("2-plates", "Plates"), ("3-gates", "Gates")):
            self.go_on_to(name)
            self.run_to_the_goal(level_id)


if __name__ == "__main__":
    unittest.main()
