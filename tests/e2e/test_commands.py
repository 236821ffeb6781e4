"""The commands, their exit statuses, and what they say of bad files."""
import json
import re
import shutil
import signal
import struct
import subprocess
import time
import unittest
from pathlib import Path

from harness import NO_DISPLAY, PROGRAM, ROOT, ProgramTest, level


class Commands(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("level.json", level({"type": "goal", "at": [20, 0]}))
        self.write("run.inputs", "600 right\n")

    def test_every_command_has_help(self):
        for command in ([], ["check"], ["replay"], ["picture"], ["prove"], ["fmt"], ["schema"]):
            self.assertIn("Usage", self.run_program(*command, "--help").stdout)

    def test_wrong_usage_exits_with_2(self):
        picture = ["picture", "level.json", "-o", "a.png"]
        for words in (["--fly"], ["check"], ["replay", "level.json"], ["picture", "level.json"], ["a.json", "b.json"],
                      ["replay", "level.json", "run.inputs", "--every", "0"], picture + ["--size", "0x9"],
                      picture + ["--at", "nan,1"], picture + ["--tick", "-1"]):
            self.assertTrue(self.run_program(*words, status=2).stderr, words)

    def test_check_gives_a_line_for_each_good_level_and_fails_on_any_bad(self):
        done = self.run_program("check", "missing.json", self.write("уровень {}.json", level()), ".", status=1)
        self.assertEqual(done.stdout, "уровень {}.json: ok, 200 m wide, 0 objects (0 gems, 0 checkpoints, 0 goals)\n")
        self.assertIn("missing.json:1:1: error: cannot open this file: No such file", done.stderr)
        self.assertIn(".:1:1: error: cannot read this file: Is a directory", done.stderr)

    def test_replay_prints_every_nth_state_and_stops_at_the_win(self):
        lines = self.run_program("replay", "level.json", "run.inputs", "--every", "100").stdout.splitlines()
        states = [json.loads(line) for line in lines]
        self.assertEqual([state["tick"] for state in states[:-1]], [100, 200])
        self.assertEqual(states[-1]["outcome"], "won")
        self.assertLess(states[-1]["tick"], 230)

    def test_each_option_of_picture_changes_the_picture(self):
        pictures = set()
        options = ([], ["--overlay"], ["--whole"], ["--at", "-3,9"], ["--tick", "50"], ["--inputs", "run.inputs"],
                   ["--inputs", "run.inputs", "--tick", "50"])
        for more in options:
            self.run_program("picture", "level.json", "-o", "a.png", "--size", "320x200", *more)
            pictures.add((self.folder / "a.png").read_bytes())
        self.assertEqual(len(pictures), len(options))
        self.assertEqual({struct.unpack(">II", picture[16:24]) for picture in pictures}, {(320, 200)})

    def test_no_command_overwrites_what_it_reads(self):
        before = (self.folder / "level.json").read_text()
        for words in (["picture", "level.json", "-o", "./level.json"], ["level.json", "--record", "level.json"]):
            self.assertIn("would be lost", self.run_program(*words, status=1).stderr)
        self.assertEqual((self.folder / "level.json").read_text(), before)

    def test_an_output_replaces_only_its_own_sort_unless_forced(self):
        writers = (["prove", "level.json", "-o"], ["prove", "level.json", "--reached"],
                   ["picture", "level.json", "--size", "64x64", "-o"])
        for number, words in enumerate(writers):
            for _ in range(2):
                self.run_program(*words, f"own-{number}")
        for number, words in enumerate(writers):
            self.run_program(*words, self.write("empty", ""))
            for other in (self.write("other.json", level()), self.write("notes.inputs", "# Notes\n10 things to do"),
                          f"own-{(number + 1) % 3}"):
                before = (self.folder / other).read_bytes()
                done = self.run_program(*words, other, status=1)
                self.assertEqual((done.stdout, (self.folder / other).read_bytes()), ("", before))
                self.assertIn("--force", done.stderr)
            self.run_program(*words, "other.json", "--force")
            self.assertNotIn(b"terrain", (self.folder / "other.json").read_bytes())

    def test_other_outputs_are_refused_before_the_work_starts(self):
        self.write("won.2.inputs", level())
        for words, cause in ((["level.json", "--record", "won.2.inputs"], "--force"),
                             (["prove", "level.json", "--all", "-o", "won.inputs"], "won.2.inputs.*--force"),
                             (["prove", "level.json", "-o", "won.inputs", "--reached", "./won.inputs"], "same file"),
                             (["prove", "level.json", "-o", "level.json", "--force"], "would be lost")):
            self.assertRegex(self.run_program(*words, status=1).stderr, cause)
        self.assertFalse((self.folder / "won.inputs").exists())

    def test_a_full_disk_fails_every_command_that_prints(self):
        for words in (["fmt", "level.json"], ["check", "level.json"], ["replay", "level.json", "run.inputs"],
                      ["replay", "level.json", "run.inputs", "--every", "1"], ["prove", "level.json"], ["schema"],
                      ["--version"]):
            with open("/dev/full", "w") as full:
                done = subprocess.run([PROGRAM, *words], cwd=self.folder, stdout=full, stderr=subprocess.PIPE)
            self.assertEqual(done.returncode, 1, words)
            self.assertIn(b"cannot write", done.stderr)

    def test_a_stray_byte_is_located_and_the_file_is_left_alone(self):
        stray = '{"name": "Höhle",\n "x": "caf'.encode() + b'\xe9"}'
        (self.folder / "a.json").write_bytes(stray)
        self.assertRegex(self.run_program("fmt", "a.json", "--write", status=1).stderr, "a.json:2:11: .*as UTF-8")
        self.assertEqual((self.folder / "a.json").read_bytes(), stray)

    def test_a_recording_that_could_not_be_saved_is_refused_before_play(self):
        self.assertIn("cannot write", self.run_program("level.json", "--record", "no/such.inputs", status=1).stderr)

    def test_fmt_replaces_a_file_only_when_told_and_never_a_broken_one(self):
        laid_out = self.run_program("fmt", "level.json").stdout
        self.assertNotEqual((self.folder / "level.json").read_text(), laid_out)
        self.run_program("fmt", "level.json", "--write")
        self.assertEqual((self.folder / "level.json").read_text(), laid_out)
        self.run_program("fmt", self.write("broken.json", "[1 2]"), "--write", status=1)
        self.assertEqual((self.folder / "broken.json").read_text(), "[1 2]")

    def test_the_committed_schema_and_reference_are_current(self):
        for file, options in (("assets/level.schema.json", []), ("assets/prefab.schema.json", ["--prefab"]),
                              ("docs/reference.md", ["--markdown"])):
            self.assertTrue(self.run_program("schema", *options).stdout == (ROOT / file).read_text(),
                            f"{file} is out of date; ./run generate rewrites it")

    def test_shipped_levels_name_the_schema(self):
        for file in set((ROOT / "levels").glob("*/**/*.json")) - {ROOT / "levels/together/pack.json"}:
            named = re.search(r'"\$schema": "(.*)"', file.read_text())[1]
            kind = "prefab" if file.name.endswith(".prefab.json") else "level"
            self.assertEqual((file.parent / named).resolve(), ROOT / f"assets/{kind}.schema.json")

    def test_the_example_in_the_manual_is_a_clean_level(self):
        example = re.search(r"```json\n(.*?)```", (ROOT / "docs/level-format.md").read_text(), re.S)[1]
        self.assertEqual(self.run_program("check", self.write("example.json", example)).stderr, "")

    def test_names_in_a_level_cannot_reach_other_files(self):
        for more in ({"theme": "../tuning"}, {"theme": "/etc/passwd"}, {"props": [{"type": "../x", "at": [0, 0]}]}):
            done = self.run_program("check", self.write("a.json", level(**more)), status=1)
            self.assertRegex(done.stderr, "unknown (theme|prop)")

    def test_a_level_brings_its_own_pictures_from_its_own_folder_only(self):
        def with_prop(name):
            return self.write("room/a.json", level(props=[{"type": name, "at": [8, 0], "scale": 3}]))

        (self.folder / "room").mkdir()
        for name in ("room/own.png", "outside.png"):
            shutil.copy(ROOT / "assets/sprites/things/crate.png", self.folder / name)
        (self.folder / "room/link.png").symlink_to(self.folder / "outside.png")
        self.run_program("picture", self.write("bare.json", level()), "-o", "plain.png", "--at", "8,2")
        self.run_program("picture", with_prop("own.png"), "-o", "dressed.png", "--at", "8,2")
        self.assertNotEqual((self.folder / "plain.png").read_bytes(), (self.folder / "dressed.png").read_bytes())
        for name in ("../outside.png", "link.png", str(self.folder / "outside.png")):
            self.assertIn("outside the level's folder", self.run_program("check", with_prop(name), status=1).stderr)
        self.assertIn("there is no picture", self.run_program("check", with_prop("gone.png"), status=1).stderr)
        self.assertIn("no music", self.run_program("check", self.write("a.json", level(music="../sounds/gem")),
                                                   status=1).stderr)

    def test_a_mistyped_command_gets_a_suggestion(self):
        self.assertIn('did you mean "check"', self.run_program("chekc", "level.json", status=2).stderr)
        self.assertEqual(self.run_program("help", status=1).stderr,
                         'tumblefox: there is no command or file "help"; did you mean --help?\n')
        self.assertIn("`tumblefox LEVEL`", self.run_program("play", "level.json", status=2).stderr)
        self.assertIn('mean "--seconds"', self.run_program("prove", "level.json", "--second", "3", status=2).stderr)

    def test_shipped_levels_are_in_the_canonical_layout(self):
        for file in (ROOT / "levels").glob("*/**/*.json"):
            self.assertEqual(self.run_program("fmt", file).stdout, file.read_text(), file)

    def test_a_file_of_too_many_values_is_refused(self):
        done = self.run_program("check", self.write("a.json", "[" + "0," * 5_000_000 + "0]"), status=1)
        self.assertIn("the limit of 5000000 values", done.stderr)

    def test_the_game_never_runs_unseen(self):
        for env in ({}, {"SDL_VIDEODRIVER": "dummy"}, {"SDL_VIDEODRIVER": "offscreen"}):
            self.assertRegex(self.run_program(status=1, **env).stderr, "no display.*replay.*picture")


class Proving(ProgramTest):
    HOPELESS = level({"type": "goal", "at": [20, 30]}, {"type": "gem", "at": [9, 25]}, {"type": "gem", "at": [6, 0]})

    def test_a_failure_says_how_far_it_got_and_can_be_drawn(self):
        self.write("level.json", self.HOPELESS)
        done = self.run_program("prove", "level.json", "--seconds", "2", "--reached", "places.json", status=1)
        self.assertRegex(done.stderr, r"not found in 2 s.*Not reached: goal at \[20.0, 30.0\], gem at \[9.0, 25.0\]")
        self.run_program("picture", "level.json", "-o", "plain.png")
        self.run_program("picture", "level.json", "-o", "dotted.png", "--reached", "places.json")
        self.assertNotEqual((self.folder / "plain.png").read_bytes(), (self.folder / "dotted.png").read_bytes())

    def test_ctrl_c_stops_it_cleanly(self):
        command = [PROGRAM, "prove", self.write("level.json", self.HOPELESS), "--seconds", "100"]
        with subprocess.Popen(command, cwd=self.folder, env=NO_DISPLAY, stderr=subprocess.PIPE, text=True) as prover:
            def catches_ctrl_c():
                caught = re.search(r"SigCgt:\s*(\w+)", Path(f"/proc/{prover.pid}/status").read_text())[1]
                return int(caught, 16) >> (signal.SIGINT - 1) & 1

            while prover.poll() is None and not catches_ctrl_c():
                time.sleep(0.02)
            prover.send_signal(signal.SIGINT)
            self.assertIn("not found before the interruption", prover.stderr.read())
            self.assertEqual(prover.wait(), 1)

    def test_the_tutorial_works_as_written(self):
        """Each JSON block is the whole file so far, and each shell block is run on it."""
        for language, text in re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/levels.md").read_text(), re.S):
            if language == "json":
                self.write("hill.json", text)
            if language == "text":
                self.assertIn(text.strip(), self.run_program("check", "hill.json", status=1).stderr)
            for line in text.splitlines() if language == "sh" else []:
                words = line.split("#")[0].split()[1:]
                if "# opens a window" not in line:
                    self.assertEqual(self.run_program(*words).stderr, "", line)
        self.assertIn('"won"', self.run_program("replay", "hill.json", "hill.inputs").stdout)


class BrokenAssets(ProgramTest):
    def complaint_after(self, name, damage):
        data = self.folder / "data"
        if not data.exists():
            shutil.copytree(PROGRAM.parent / "data", data, ignore=shutil.ignore_patterns("source"))
        file = data / name
        whole = file.read_bytes()
        if damage:
            file.write_bytes(damage(whole))
        else:
            file.unlink()
        with_a_crate = self.write("level.json", level({"type": "crate", "at": [9, 0]}))
        done = self.run_program("picture", with_a_crate, "-o", "a.png", status=1,
                                TUMBLEFOX_DATA=str(data))
        file.write_bytes(whole)
        return done.stderr

    def test_each_is_named_with_its_place_and_cause(self):
        def swap(old, new):
            return lambda whole: whole.replace(old, new, 1)

        theme = "assets/themes/meadow.json"
        crate = "assets/sprites/things/crate.png"
        for name, damage, message in (
                ("assets/tuning.json", None, r"tuning.json:1:1: error: cannot open"),
                ("assets/tuning.json", swap(b": 40", b": 0"), r'tuning.json:2:\d+: error: "gravity" must be from'),
                (theme, None, r"meadow.json:1:1: error: cannot open"),
                (theme, swap(b'meadow/sky"', b'meadow/skye"'), r'meadow.json:\d+:\d+: error: .*mean "meadow/sky"'),
                (theme, swap(b'"#', b'"x'), r"meadow.json:\d+:\d+: error: .*colour"),
                (theme, swap(b'"layers": [', b'"layers": [{"name": "back"},'), r"is a layer of every level"),
                ("assets/music/meadow.ogg", None, r"meadow.json:2:\d+: error: there is no music"),
                (crate, None, r"things.json:\d+:\d+: error: cannot open .*crate.png"),
                (crate, lambda whole: b"GIF89a" + whole, r"crate.png:1:1: error: this is not a PNG"),
                (crate, lambda whole: whole[:200], r"crate.png:1:1: error: this picture is damaged"),
                ("assets/sprites/things.json", swap(b'"crate"', b'"../hud/gem"'), r'needs the sprite "crate"'),
                ("assets/rigs/fox.json", None, r"fox.json:1:1: error: the game needs this rig"),
                ("assets/rigs/fox.json", swap(b'"push"', b'"shove"'), r'fox.json:1:1: error: .*clip named "push"'),
                ("fonts/Comfortaa-Bold.ttf", lambda whole: b"", r"Bold.ttf:1:1: error: cannot open this font")):
            self.assertRegex(self.complaint_after(name, damage), message)


if __name__ == "__main__":
    unittest.main()
