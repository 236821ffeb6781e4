"""Tests the .deb and the download for any Linux. `./run ports linux` builds them first."""
import os
import re
import shutil
import subprocess
import unittest

from shipped import ROOT, checksums, keep_picture, output_of, usual_checksums
from harness import level
from window import WindowTest, accepts_connections

PACKAGES = ROOT / "build/packages"
RELEASES = {11: "bullseye", 12: "bookworm", 13: "trixie"}
# The project has no address or home page of its own to give.
BEYOND_OUR_HANDS = {"malformed-contact", "url-homepage-missing"}


def bare_root(release):
    """Returns a Debian system with only its essential packages. It is made once."""
    root = ROOT / "build/ports/roots" / release
    if not root.exists():
        mirror = output_of("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian").split()[0]
        partial = root.with_suffix(".part")
        shutil.rmtree(partial, ignore_errors=True)
        output_of("debootstrap", "--variant=minbase", release, partial, mirror)
        partial.rename(root)
    return root


class PortableTest(WindowTest):
    def unpack(self, folder):
        [archive] = PACKAGES.glob("*-any-linux.tar.gz")
        folder.mkdir(parents=True)
        output_of("tar", "xf", archive, "-C", folder, "--strip-components=1")
        return folder / "tumblefox"

    def play_a_little(self):
        """The window shows the title."""
        self.xdotool("key", "space", "space")
        start_x = self.wait_for_state(lambda state: True)["hero"]["at"][0]
        self.hold_until("Right", lambda state: state["hero"]["at"][0] > start_x + 8)


class Portable(PortableTest):
    def setUp(self):
        super().setUp()
        self.program = self.unpack(self.folder / "mes jeux")

    def test_it_needs_only_a_glibc_of_2018(self):
        linking = output_of("readelf", "--dynamic", "--version-info", self.program)
        self.assertLessEqual(set(re.findall(r"Shared library: \[(\w+)", linking)),
                             {"libc", "libm", "libdl", "libpthread", "librt", "ld"})
        self.assertNotIn("PATH", linking)
        for file in (self.program, *(self.program.parent / "spare-libraries").glob("lib*")):
            versions = re.findall(r"GLIBC_2\.(\d+)", output_of("readelf", "--version-info", file))
            self.assertLessEqual(max(map(int, versions)), 28, file)

    def test_it_can_use_every_usual_desktop_and_sound_server(self):
        for library in ("libX11.so", "libXi.so", "libXrandr.so", "libwayland-client.so", "libdecor-0.so",
                        "libpulse", "libasound.so", "libudev.so", "libdbus-1.so"):
            self.assertTrue(library.encode() in self.program.read_bytes(), library)

    def test_every_shipped_run_is_the_same_bit_for_bit(self):
        self.assertEqual(checksums(lambda *words: output_of(self.program, *words, cwd=ROOT)), usual_checksums())

    def test_it_plays_under_wayland(self):
        self.start_display(XDG_RUNTIME_DIR=str(self.folder))
        self.launch(["weston", "--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--no-config",
                     "--width=1280", "--height=720", "--socket=desktop", "--log=weston.log"], self.env)
        self.wait_until(lambda: accepts_connections(self.folder / "desktop"))
        self.env |= {"WAYLAND_DISPLAY": "desktop", "SDL_VIDEODRIVER": "wayland"}
        self.start_game(self.write("a.json", level()), program=self.program)
        self.wait_for_picture("a.json")
        self.xdotool("mousemove", 600, 300)
        self.hold_until("Right", lambda state: state["hero"]["at"][0] > 8)

    def test_the_editor_saves(self):
        self.start_display()
        self.open_game("edit", "a.json", program=self.program)
        self.still_frame()
        self.xdotool("key", "ctrl+s")
        self.wait_until((self.folder / "a.json").exists)
        keep_picture(self, "linux-editor")


@unittest.skipUnless(os.geteuid() == 0, "making a bare Debian system needs root")
class BareSystems(PortableTest):
    def copy_of(self, release):
        root = self.folder / release
        output_of("cp", "--archive", bare_root(release), root)
        return root

    def play_inside(self, root, program):
        # The mount is private to the game, and ends with it. A program finds its own folder through /proc.
        self.open_game("--mount", f"--root={root}", "--mount-proc", "--setuid=65534", "--setgid=65534",
                       "env", "HOME=/tmp", program, program="unshare")
        self.play_a_little()
        keep_picture(self, f"linux-{root.name}")
        self.quit()
        self.assertTrue((root / "tmp/.local/share/tumblefox/saves/slot-1.json").exists())

    def test_the_download_plays_with_nothing_installed(self):
        self.start_display()
        for release in RELEASES.values():
            with self.subTest(release):
                root = self.copy_of(release)
                self.assertEqual(list(root.glob("usr/lib/*/libX11*")), [])
                self.unpack(root / "opt/game")
                self.play_inside(root, "/opt/game/tumblefox")

    def test_the_deb_installs_and_plays_on_the_release_that_built_it(self):
        root = self.copy_of(output_of("sh", "-c", ". /etc/os-release; echo $VERSION_CODENAME").strip())
        [deb] = PACKAGES.glob("*.deb")
        shutil.copy(deb, root / "tumblefox.deb")
        shutil.copytree("/etc/apt/apt.conf.d", root / "etc/apt/apt.conf.d", dirs_exist_ok=True)
        shutil.copy("/etc/hosts", root / "etc")
        output_of("chroot", root, "sh", "-c", "apt-get update && DEBIAN_FRONTEND=noninteractive "
                  "apt-get install -y --no-install-recommends /tumblefox.deb", stderr=subprocess.STDOUT)
        self.start_display()
        self.play_inside(root, "tumblefox")


class Metadata(unittest.TestCase):
    def findings(self, *command):
        report = subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout
        return [line for line in report.splitlines()
                if line.startswith(("E:", "W:")) and not BEYOND_OUR_HANDS & set(line.split())]

    def test_lintian_finds_nothing(self):
        [deb] = PACKAGES.glob("*.deb")
        self.assertEqual(self.findings("lintian", "--allow-root", "--tag-display-limit=0", deb), [])

    def test_the_desktop_file_is_valid(self):
        self.assertEqual(output_of("desktop-file-validate", ROOT / "ports/linux/tumblefox.desktop"), "")

    def test_the_appstream_metadata_is_valid(self):
        self.assertEqual(self.findings("appstreamcli", "validate", "--no-net", "--no-color",
                                       ROOT / "ports/linux/tumblefox.metainfo.xml"), [])


if __name__ == "__main__":
    unittest.main()
