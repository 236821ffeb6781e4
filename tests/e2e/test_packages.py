"""The installed game and its packages. These tests need the build folder that holds the program."""
import subprocess
import unittest

from harness import PROGRAM, ROOT
from window import WindowTest


class Packages(WindowTest):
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
            self.assertLess(package.stat().st_size, 70e6)
            for name in ("applications/tumblefox.desktop", "apps/tumblefox.png", "tumblefox/copyright", *licences):
                self.assertIn(name, listing)


if __name__ == "__main__":
    unittest.main()
