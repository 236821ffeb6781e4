"""Tests how `./run` installs packages, with stand-ins for the package managers of other systems."""
import re
import shutil
import subprocess
import unittest

from harness import ROOT, ProgramTest


class PackageManagers(ProgramTest):
    def calls_made(self, *programs):
        """Runs `./run build` on a system that has only these programs. Each query finds nothing but cmake installed."""
        tools = self.folder / programs[0]
        tools.mkdir()
        for name in ("bash", "dirname", "getconf"):
            (tools / name).symlink_to(shutil.which(name))
        for name in (*programs, "cmake", "sudo"):
            (tools / name).write_text(f'#!/bin/sh\necho {name} "$@" >> {tools}/calls\n'
                                      'case "$1 $*" in -q*cmake|-T*cmake|list*cmake) ;; -q*|-T*|list*) exit 1;; esac\n')
            (tools / name).chmod(0o755)
        done = subprocess.run([ROOT / "run", "build"], env={"PATH": tools}, capture_output=True, text=True, check=True)
        self.assertNotIn("cannot install", done.stderr)
        return (tools / "calls").read_text()

    def test_each_is_asked_for_what_is_missing_by_its_own_names(self):
        for programs, command, name in ((("dnf", "rpm"), "dnf install -y", "SDL2_mixer-devel"),
                                        (("pacman",), "pacman -S --needed --noconfirm", "sdl2_mixer"),
                                        (("brew",), "brew install", "nlohmann-json")):
            calls = self.calls_made(*programs)
            installed = re.search(command + " (.*)", calls)[1].split()
            self.assertIn(name, installed)
            self.assertNotIn("cmake", installed)
            self.assertEqual([one for one in installed if one.endswith("-dev") or one[0] in "+-"], [])
            self.assertRegex(calls, r"-DTUMBLEFOX_FROM_SOURCE=box2d;clipper;\S*imgui")


if __name__ == "__main__":
    unittest.main()
