"""The whole game on a desktop: a first evening, other keyboards and scripts, scaling, and losing the sound."""
import json
import signal
import subprocess
import unittest

from harness import PROGRAM, ROOT, level
from window import HEIGHT, PATIENCE_S, WIDTH, WindowTest

GOAL = {"type": "goal", "at": [12, 0]}


class Desktop(WindowTest):
    def short_campaign(self):
        data = self.folder / "data"
        (data / "levels/campaign/1-meadow").mkdir(parents=True)
        for name in ("assets", "fonts"):
            (data / name).symlink_to(PROGRAM.parent / "data" / name)
        for name in ("1-first-steps", "2-next"):
            self.write(f"data/levels/campaign/1-meadow/{name}.json", level(GOAL))
        return str(data)

    def win(self):
        self.xdotool("keydown", "Right")
        self.until(lambda state: state["hero"]["at"][0] > 10)  # Or the board might be the last screen's.
        self.eventually(self.shows_board)
        self.xdotool("keyup", "Right")

    def test_a_first_start_leads_to_a_win_that_the_next_start_finds(self):
        self.start_display(TUMBLEFOX_DATA=self.short_campaign())
        self.open_game()
        self.xdotool("key", "space", "space")
        self.eventually(lambda: self.title() == "1-first-steps - Tumblefox")
        self.win()
        self.xdotool("key", "q")
        self.assertEqual(self.game.wait(PATIENCE_S), 0)

        self.open_game()
        self.xdotool("key", "space", "space")  # Continue, and the level that the map offers.
        self.eventually(lambda: self.title() == "2-next - Tumblefox")
        self.quit()

    def test_a_home_in_hebrew_and_a_level_in_chinese(self):
        share = self.folder / "שועל/.local/share/tumblefox"
        (share / "levels").mkdir(parents=True)
        self.start_display(HOME=str(self.folder / "שועל"))
        seen = []
        for name in ("山谷里的狐狸", "森林中的小路"):
            (share / "levels/关卡.json").write_text(level(GOAL, name=name), encoding="utf-8")
            self.open_game()
            self.xdotool("key", "Down", "Return", "Return")
            self.eventually(lambda name=name: self.title() == f"{name} - Tumblefox")
            self.win()
            seen.append(self.at_rest(lambda: self.pixels(560, 150, 160, 30)))
            self.xdotool("key", "q")
            self.assertEqual(self.game.wait(PATIENCE_S), 0)
        self.assertNotEqual(seen[0], seen[1], "the names are drawn as the same empty boxes")
        self.assertIn("best", json.loads((share / "saves/slot-1.json").read_text("utf-8"))["levels"]["own/关卡"])

    def test_keys_go_by_position_and_signs_name_them_as_the_layout_does(self):
        def sign_saying(text):
            self.open_game(self.write("a.json", level({"type": "sign", "at": [5, 0], "text": text})))
            self.until(lambda state: state["tick"] > 300)
            dark = [[sum(colour) < 330 for colour in row] for row in self.pixels(150, 510, 300, 90)]
            self.hold_until("38", lambda state: state["shots"])  # The key that is A on an American keyboard.
            self.game.terminate()
            self.assertEqual(self.game.wait(PATIENCE_S), 0)
            return dark

        self.start_display()
        american = sign_saying("{shoot}")
        for layout, letter in (("fr", "Q"), ("ru", "Ф")):
            self.xdotool("key", "Shift_L")  # A layout is set for the keyboard that was last used.
            subprocess.run(["setxkbmap", layout], env=self.env, check=True)
            shown = sign_saying("{shoot}")
            self.assertTrue(shown == sign_saying(f"[{letter}]") and shown != american, layout)

    def test_at_double_scale_the_picture_is_sharp_and_clicks_land_under_the_pointer(self):
        self.start_display(XDG_RUNTIME_DIR=str(self.folder))
        self.launch(["weston", "--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--no-config",
                     "--scale=2", f"--width={WIDTH // 2}", f"--height={HEIGHT // 2}", "--socket=desktop",
                     "--log=weston.log"], self.env)
        self.eventually((self.folder / "desktop").exists)
        self.env |= {"WAYLAND_DISPLAY": "desktop", "SDL_VIDEODRIVER": "wayland"}
        self.start_game(self.write("a.json", level()))
        self.until(lambda state: state["tick"] > 60)
        self.xdotool("mousemove", "900", "100", "click", "3")
        self.eventually(self.shows_board)

        rows = self.at_rest(lambda: self.pixels(560, 95, 160, 50))
        steepest = max(abs(left[1] - right[1]) for row in rows for left, right in zip(row, row[1:]))
        doubled = all(row[x] == row[x + 1] for row in rows for x in range(0, 160, 2))
        self.assertTrue(steepest > 150 and not doubled, steepest)
        self.xdotool("mousemove", "640", "545", "click", "1")  # Quit.
        self.assertEqual(self.game.wait(PATIENCE_S), 0)

    def test_a_closed_terminal_keeps_the_recording(self):
        self.start(self.write("a.json", level()), "--record", "run.inputs")
        self.hold_until("Right", lambda state: state["hero"]["at"][0] > 7)
        self.game.send_signal(signal.SIGHUP)
        self.assertEqual(self.game.wait(PATIENCE_S), 0)
        self.assertIn("right", (self.folder / "run.inputs").read_text())

    def test_the_window_leaves_the_compositor_on(self):
        self.start(self.write("a.json", level()))
        properties = subprocess.run(["xprop", "-id", self.window], env=self.env, check=True, capture_output=True).stdout
        self.assertIn(b"WM_CLASS", properties)
        self.assertNotIn(b"BYPASS_COMPOSITOR", properties)

    def test_music_comes_back_with_the_sound_device(self):
        """The device is a link to a full disk, until the link is moved to a file."""
        device, mix = self.folder / "device", self.folder / "mix.raw"
        device.symlink_to("/dev/full")
        self.start(self.write("a.json", level()), SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(device))
        self.until(lambda state: state["tick"] > 120)
        (self.folder / "link").symlink_to(mix)
        (self.folder / "link").replace(device)
        self.eventually(lambda: mix.exists() and any(mix.read_bytes()))
        self.quit()

    def test_it_plays_on_and_quits_when_the_sound_device_fails(self):
        """SDL takes a write that fails for a device that was unplugged. The other tests have none from the start."""
        self.start(self.write("a.json", level()), SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="/dev/full")
        for x in range(20, 60, 10):
            self.xdotool("key", "space", "a", "s")
            self.hold_until("Right", lambda state, x=x: state["hero"]["at"][0] > x)
        self.quit()

    def test_an_installed_tree_plays_after_it_is_moved(self):
        subprocess.run(["cmake", "--install", PROGRAM.parent, "--prefix", "here"], cwd=self.folder, check=True,
                       capture_output=True)
        tree = (self.folder / "here").rename(self.folder / "over there")
        self.assertEqual([path for path in tree.rglob("*") if path.is_symlink()], [])
        self.start_display()
        self.open_game(program=tree / "bin/tumblefox")
        self.xdotool("key", "space", "space")
        self.hold_until("Right", lambda state: state["hero"]["at"][0] > 8)
        self.quit()

    def test_the_packages_are_small_and_carry_their_dependencies_and_notices(self):
        def output_of(*command):
            return subprocess.run(command, cwd=self.folder, check=True, capture_output=True, text=True).stdout

        output_of("cpack", "--config", PROGRAM.parent / "CPackConfig.cmake", "-B", self.folder)
        [deb], [archive] = self.folder.glob("*.deb"), self.folder.glob("*.tar.gz")
        for library in ("libsdl2-2.0", "libsdl2-mixer", "libbox2d", "libcairo", "libfontconfig"):
            self.assertIn(library, output_of("dpkg-deb", "--field", deb, "Depends"))
        licences = [f"licences/{file.name}" for file in (ROOT / "third_party/licences").iterdir()]
        for package, listing in ((deb, output_of("dpkg-deb", "-c", deb)), (archive, output_of("tar", "tf", archive))):
            self.assertLess(package.stat().st_size, 40e6)
            for name in ("applications/tumblefox.desktop", "apps/tumblefox.png", "tumblefox/copyright", *licences):
                self.assertIn(name, listing)


if __name__ == "__main__":
    unittest.main()
