"""The whole game on a desktop: a first start, other keyboards and alphabets, scaling, and losing the sound."""
import json
import signal
import subprocess
import unittest

from harness import PROGRAM, ROOT, level
from window import HEIGHT, WIDTH, WindowTest, accepts_connections

GOAL = {"type": "goal", "at": [12, 0]}

# By this tick, the camera has finished drawing back to show a goal that is near.
SETTLED_TICK = 600


def sign(text):
    return {"type": "sign", "at": [5, 0], "text": text}


class Desktop(WindowTest):
    def short_campaign(self):
        data = self.folder / "data"
        (data / "levels/campaign/1-meadow").mkdir(parents=True)
        for name in ("assets", "fonts"):
            (data / name).symlink_to(PROGRAM.parent / "data" / name)
        levels = [{"id": name, "file": f"campaign/1-meadow/{name}.json", "world": "1-meadow"}
                  for name in ("1-first-steps", "2-next")]
        for entry in levels:
            self.write(f"data/levels/{entry['file']}", level(GOAL))
        campaign = json.loads((ROOT / "levels/pack.json").read_text())
        self.write("data/levels/pack.json", json.dumps(campaign | {"levels": levels}))
        self.write("data/levels/map.json", (ROOT / "levels/map.json").read_text())
        return str(data)

    def win_and_quit(self):
        """Quits with Q, because the results page ignores menu keys until there has been a gap in them."""
        frame_in_play = self.opened_frame()
        self.xdotool("keydown", "Right")
        self.wait_for_state(lambda state: state["hero"]["at"][0] > 10)
        self.wait_for_menu(frame_in_play)
        self.xdotool("keyup", "Right", "key", "q")
        self.wait_for_exit()

    def wait_for_sign(self, text, other_text, *other_objects):
        """Waits until the sign reads `text`, judged by the pixels in which a sign with `other_text` would differ."""
        expected, other = (self.picture(self.write("sign.json", level(sign(words), *other_objects)), SETTLED_TICK)
                           for words in (text, other_text))
        places = expected.differences(other)
        self.assertTrue(places, f"{text} and {other_text} are drawn alike, perhaps as empty boxes")
        self.wait_until(lambda: self.frame().share_differing(expected, places) < 0.02)

    def test_a_first_start_leads_to_a_win_that_the_next_start_finds(self):
        self.start_display(TUMBLEFOX_DATA=self.short_campaign())
        self.open_game()
        self.xdotool("key", "space", "space")
        self.wait_until(lambda: self.title() == "1-first-steps - Tumblefox")
        self.win_and_quit()

        self.open_game()
        self.xdotool("key", "space", "space")  # Continue, and the level that the map offers.
        self.wait_until(lambda: self.title() == "2-next - Tumblefox")
        self.quit()

    def test_the_shop_is_reached_from_the_map_and_sells_a_scarf(self):
        self.start_display(TUMBLEFOX_DATA=self.short_campaign())
        save = self.folder / ".local/share/tumblefox/saves/slot-1.json"
        save.parent.mkdir(parents=True)
        key = "campaign/1-first-steps"
        save.write_text(json.dumps({"version": 2, "last_level": key, "levels": {key: {"won": True, "gems": 70}}}))
        self.open_game()
        self.xdotool("key", "space", "w", "Down", "Return", "Escape", "space")
        self.wait_until(lambda: self.title() == "2-next - Tumblefox")
        self.quit()
        self.assertEqual(json.loads(save.read_text())["bought"], ["scarf_poppy"])

    def test_a_home_in_hebrew_and_a_level_in_chinese(self):
        share = self.folder / "שועל/.local/share/tumblefox"
        (share / "levels").mkdir(parents=True)
        self.start_display(HOME=str(self.folder / "שועל"))
        name = "山谷里的狐狸"
        (share / "levels/关卡.json").write_text(level(sign(name), GOAL, name=name), encoding="utf-8")
        self.open_game()
        self.xdotool("key", "Down", "Return", "Return")
        self.wait_until(lambda: self.title() == f"{name} - Tumblefox")
        self.wait_for_sign(name, "森林中的小路", GOAL)
        self.win_and_quit()
        self.assertIn("best", json.loads((share / "saves/slot-1.json").read_text("utf-8"))["levels"]["own/关卡"])

    def test_keys_go_by_position_and_signs_name_them_as_the_layout_does(self):
        self.start_display()
        for layout, label, other_label in (("us", "[A]", "[Q]"), ("fr", "[Q]", "[A]"), ("ru", "[Ф]", "[A]")):
            self.xdotool("key", "Shift_L")  # A layout is set for the keyboard that was last used.
            subprocess.run(["setxkbmap", layout], env=self.env, check=True)
            self.open_game(self.write("a.json", level(sign("{shoot}"))))
            self.wait_for_sign(label, other_label)
            self.hold_until("38", lambda state: state["shots"])  # The key that is A on an American keyboard.
            self.game.terminate()
            self.wait_for_exit()

    def test_at_double_scale_the_picture_is_sharp_and_clicks_land_under_the_pointer(self):
        self.start_display(XDG_RUNTIME_DIR=str(self.folder))
        self.launch(["weston", "--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--no-config",
                     "--scale=2", f"--width={WIDTH // 2}", f"--height={HEIGHT // 2}", "--socket=desktop",
                     "--log=weston.log"], self.env)
        self.wait_until(lambda: accepts_connections(self.folder / "desktop"))
        self.env |= {"WAYLAND_DISPLAY": "desktop", "SDL_VIDEODRIVER": "wayland"}
        self.start_game(self.write("a.json", level()))
        frame_in_play = self.wait_for_picture("a.json")
        self.xdotool("mousemove", WIDTH - 10, 10, "click", "3")
        self.wait_for_menu(frame_in_play)

        # Up moves the highlight from the first row to the last, which is Quit, so the lowest change is on that row.
        on_first_row = self.still_frame()
        self.xdotool("key", "Up")
        self.wait_until(lambda: self.frame() != on_first_row)
        changes = self.still_frame().differences(on_first_row)
        rows = sorted({y for _, y in changes})
        top = max(y for y in rows if y - 1 not in rows)
        columns = sorted(x for x, y in changes if y >= top)
        self.xdotool("key", "Down")

        # A picture that was drawn small and then enlarged has either soft edges or pixels in equal pairs.
        pairs = [(on_first_row.colour(x, y), on_first_row.colour(x + 1, y))
                 for y in range(top, rows[-1]) for x in range(columns[0] // 2 * 2, columns[-1], 2)]
        self.assertGreater(max(abs(left[1] - right[1]) for left, right in pairs), 150)
        self.xdotool("mousemove", columns[len(columns) // 2], (top + rows[-1]) // 2, "click", "1")
        self.wait_for_exit()

    def test_a_closed_terminal_keeps_the_recording(self):
        self.start_level(self.write("a.json", level()), "--record", "run.inputs")
        self.hold_until("Right", lambda state: state["hero"]["at"][0] > 7)
        self.game.send_signal(signal.SIGHUP)
        self.wait_for_exit()
        self.assertIn("right", (self.folder / "run.inputs").read_text())

    def test_the_window_leaves_the_compositor_on(self):
        self.start_level(self.write("a.json", level()))
        properties = subprocess.run(["xprop", "-id", self.window], env=self.env, check=True, capture_output=True).stdout
        self.assertIn(b"WM_CLASS", properties)
        self.assertNotIn(b"BYPASS_COMPOSITOR", properties)

    def test_music_comes_back_with_the_sound_device(self):
        """The device is a link to a full disk, until the link is moved to a file."""
        device, mix = self.folder / "device", self.folder / "mix.raw"
        device.symlink_to("/dev/full")
        self.start_level(self.write("a.json", level()), SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(device))
        self.wait_for_state(lambda state: state["tick"] > 120)
        (self.folder / "link").symlink_to(mix)
        (self.folder / "link").replace(device)
        self.wait_until(lambda: mix.exists() and any(mix.read_bytes()))
        self.quit()

    def test_it_plays_on_and_quits_when_the_sound_device_fails(self):
        """SDL takes a write that fails for a device that was unplugged. The other tests have none from the start."""
        self.start_level(self.write("a.json", level()), SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="/dev/full")
        for x in range(20, 60, 10):
            self.xdotool("key", "space", "a", "s")
            self.hold_until("Right", lambda state, x=x: state["hero"]["at"][0] > x)
        self.quit()


if __name__ == "__main__":
    unittest.main()
