"""Tests the Windows download under Wine. `./run ports windows` builds it first."""
import json
import os
import re
import shutil
import subprocess
import unittest
import zipfile

from shipped import FIRST_LEVEL, ROOT, SHORT_LEVEL, checksums, keep_picture, output_of, usual_checksums
from frame import Frame
from harness import NO_DISPLAY, level
from window import WindowTest

BUILD = ROOT / "build/ports/windows"
WINE = {"WINEPREFIX": str(ROOT / "build/ports/wine"), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=", "SDL_AUDIODRIVER": "dummy"}


def setUpModule():
    subprocess.run(["wineboot", "--init"], env=NO_DISPLAY | WINE, check=True, capture_output=True)
    end_wine()


def end_wine():
    """Kills every program in the tests' own Wine folder, and waits until they have gone."""
    for option in ("--kill", "--wait"):
        subprocess.run(["wineserver", option], env=NO_DISPLAY | WINE)


class WindowsTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.addCleanup(end_wine)
        [archive] = (ROOT / "build/packages").glob("*-windows.zip")
        zipfile.ZipFile(archive).extractall(self.folder / "Игры and 遊び")
        [self.game_folder] = (self.folder / "Игры and 遊び").iterdir()
        self.exe = self.game_folder / "tumblefox.exe"

    def command(self, *words, status=0, program="tumblefox.exe", cwd=None):
        done = subprocess.run(["wine", self.game_folder / program, *words], cwd=cwd or self.folder,
                              env=NO_DISPLAY | WINE, capture_output=True, timeout=300)
        self.assertEqual(done.returncode, status, done.stderr)
        return (done.stdout if status == 0 else done.stderr).decode()


class Commands(WindowsTest):
    def setUp(self):
        super().setUp()
        # Wine would otherwise start afresh for each command.
        subprocess.run(["wineserver", "--persistent"], env=NO_DISPLAY | WINE, check=True)
        subprocess.run(["wineboot"], env=NO_DISPLAY | WINE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def test_the_tests_of_the_rules_and_the_formats_pass(self):
        for suite in ("rules", "content"):
            done = subprocess.run(["wine", BUILD / f"tests/{suite}_tests.exe", "--gtest_brief=1"], cwd=self.folder,
                                  env=NO_DISPLAY | WINE, capture_output=True, encoding="utf-8", errors="replace")
            self.assertEqual(done.returncode, 0, done.stdout)
            print(*re.findall(r"\[  (?:PASSED|SKIPPED).*tests?\.", done.stdout), flush=True)

    def test_every_shipped_run_is_the_same_bit_for_bit(self):
        self.assertEqual(checksums(lambda *words: self.command(*words, cwd=ROOT)), usual_checksums())

    def test_random_play_on_random_levels_is_the_same_too(self):
        self.assertEqual(output_of("wine", BUILD / "tests/trace.exe", "100", env=NO_DISPLAY | WINE),
                         output_of(ROOT / "build/tests/trace", "100"))

    def test_it_needs_only_windows_and_has_an_icon_and_a_version(self):
        headers = output_of("x86_64-w64-mingw32-objdump", "-p", self.exe)
        self.assertIn("(Windows GUI)", headers)
        own = {file.name.lower() for file in (ROOT / "build/ports/wine/drive_c/windows/system32").iterdir()}
        self.assertLessEqual({name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)}, own)
        for resource in ("type=group_icon", "type=version", "--type=24"):
            self.assertIn(resource, output_of("wrestool", "--list", self.exe))
        self.assertIn("(Windows CUI)", output_of("x86_64-w64-mingw32-objdump", "-p", self.exe.with_suffix(".com")))

    def test_the_launcher_passes_on_the_output_and_the_status(self):
        self.assertRegex(self.command("--version", program="tumblefox.com"), r"\ATumblefox [\d.]+\n\Z")
        self.assertIn("cannot open this file", self.command("check", "нет.json", status=1, program="tumblefox.com"))

    def test_paths_in_any_script_work_in_every_sort_of_command(self):
        pack = self.folder / "κόσμος 🦊"
        (pack / "絵").mkdir(parents=True)
        shutil.copy(ROOT / "assets/sprites/hud/icon.png", pack / "絵/лиса.png")
        (pack / "丘.json").write_text(level({"type": "goal", "at": [15, 0]},
                                           props=[{"type": "絵/лиса.png", "at": [8, 0]}]))
        (pack / "pack.json").write_text(json.dumps({"format": 1, "id": "world", "name": "κόσμος",
                                                    "levels": [{"id": "hill", "file": "丘.json"}]}))
        hill = "κόσμος 🦊\\丘.json"
        self.assertIn(hill + ": ok", self.command("check", hill))
        self.command("fmt", hill, "--write")
        self.command("prove", hill, "-o", "κόσμος 🦊\\丘.inputs")
        self.command("pack", pack.name, "-o", "пакет.foxpack")
        self.assertIn("絵/лиса.png", zipfile.ZipFile(self.folder / "пакет.foxpack").namelist())
        self.assertIn("ok", self.command("check", "пакет.foxpack"))
        self.command("picture", hill, "-o", "絵.png")
        self.run_program("picture", pack / "丘.json", "-o", "expected.png")
        self.assertTrue(Frame.from_png(self.folder / "絵.png").shows(Frame.from_png(self.folder / "expected.png")))
        self.assertEqual(list(self.folder.rglob("*.part")), [])

    def test_a_tiled_map_is_imported_as_on_linux(self):
        name = "карта.tmx"
        self.write(name, '<map orientation="orthogonal" width="8" height="2" tilewidth="16" tileheight="16">'
                         '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1"/>'
                         '<layer name="ground" width="8" height="2"><data encoding="csv">'
                         '0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1</data></layer></map>')
        self.command("import", name, "-o", "уровень.json")
        self.run_program("import", name, "-o", "expected.json")
        self.assertEqual((self.folder / "уровень.json").read_bytes(), (self.folder / "expected.json").read_bytes())


class Window(WindowsTest):
    def setUp(self):
        super().setUp()
        self.start_display(**WINE)
        self.addCleanup(end_wine)
        user = output_of("id", "-un").strip()
        self.saves = ROOT / "build/ports/wine/drive_c/users" / user / "AppData/Roaming/tumblefox"
        shutil.rmtree(self.saves, ignore_errors=True)

    def open_exe(self, *words):
        self.open_game(os.fspath(self.exe), *words, program="wine")

    def record(self):
        file = self.saves / "saves/slot-1.json"
        return json.loads(file.read_text())["levels"].get("campaign/first-steps", {}) if file.exists() else {}

    def test_from_the_first_start_to_a_win_that_outlasts_a_kill(self):
        (self.game_folder / "data" / FIRST_LEVEL).write_text(SHORT_LEVEL)
        self.open_exe()
        self.xdotool("key", "space", "space")
        self.xdotool("keydown", "Right")
        self.wait_until(lambda: self.record().get("won"))
        self.xdotool("keyup", "Right")
        end_wine()

        # Continue now opens the map on the second level.
        self.open_exe()
        self.wait_until(lambda: self.xdotool("key", "space") or self.title() == "Rolling Hills - Tumblefox")
        start_x = self.wait_for_state(lambda state: True)["hero"]["at"][0]
        self.hold_until("Right", lambda state: state["hero"]["at"][0] > start_x + 10)
        keep_picture(self, "windows-play")
        self.quit()
        self.assertTrue(self.record()["won"])
        self.assertEqual([file.name for file in self.saves.rglob("*") if file.suffix in (".part", ".lock")], [])

    def test_the_editor_saves_and_proves(self):
        self.open_exe("edit", "уровень.json")
        self.still_frame()
        self.xdotool("key", "ctrl+s")
        self.wait_until((self.folder / "уровень.json").exists)
        keep_picture(self, "windows-editor")
        self.xdotool("key", "F5")
        self.wait_for_state(lambda state: state["tick"] > 10)
        self.assertEqual(self.title(), "уровень.json - Playing - Tumblefox")


if __name__ == "__main__":
    unittest.main()
