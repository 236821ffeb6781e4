"""Packs from outside: the commands, a stranger's files, and a pack in the real window."""
import json
import os
import re
import struct
import unittest
import warnings
import zipfile
import zlib
from pathlib import Path

from harness import ROOT, ProgramTest, level
from window import WindowTest

GOAL = {"type": "goal", "at": [12, 0]}
SOUND = (ROOT / "assets/sounds/gem.ogg").read_bytes()
Files = dict[str, str | bytes]


def png(width: int, height: int, *more: tuple[bytes, bytes]) -> bytes:
    """Returns a PNG with these chunks after its header. It has the pixels of only a small picture."""
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)), *more,
              (b"IDAT", zlib.compress(bytes(min((width + 1) * height, 1 << 16)))), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks)


def ogg(*packets: bytes) -> bytes:
    """Returns a stream of packets that are each under 255 bytes."""
    stream = b""
    for number, first in enumerate(range(0, len(packets), 255)):
        some = packets[first:first + 255]
        page = (b"OggS\0" + struct.pack("<BqIIIB", 0 if number else 2, 0, 1, number, 0, len(some))
                + bytes(map(len, some)) + b"".join(some))
        checksum = 0
        for byte in page:
            checksum ^= byte << 24
            for _ in range(8):
                checksum = checksum << 1 ^ (0x104C11DB7 if checksum >> 31 else 0)
        stream += page[:22] + struct.pack("<I", checksum) + page[26:]
    return stream


def vorbis(entries: int = 2, packets: int = 1, channels: int = 2) -> bytes:
    """Returns a sound at 8000 Hz with one codebook, in which each packet can stand for half a second."""
    header = b"\1vorbis" + struct.pack("<IBI12xBB", 0, channels, 8000, 0xDD, 1)
    codebook = b"BCV\1\0" + entries.to_bytes(3, "little") + (1 | entries << 6).to_bytes(8, "little")
    return ogg(header, b"\3vorbis", b"\5vorbis\0" + codebook, *[b"\0"] * packets)


def walk(**more: object) -> Files:
    levels = [{"id": "gate", "file": "gate.json"}, {"id": "brook", "file": "deep/brook.json"}]
    return {"pack.json": json.dumps({"format": 1, "id": "walk", "name": "Walk", "levels": levels}),
            "gate.json": level(GOAL), "deep/brook.json": level(GOAL, **more)}


def write_folder(folder: Path, files: Files) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)


class PackCommands(ProgramTest):
    def zip(self, files: Files, method: int = zipfile.ZIP_DEFLATED) -> Path:
        with zipfile.ZipFile(self.folder / "a.zip", "w", method) as archive:
            for name, contents in files.items():
                archive.writestr(name, contents)
        return self.folder / "a.zip"

    def refusal(self) -> str:
        """Returns the messages about a.zip, and checks that nothing of it is left unpacked."""
        (self.folder / "tmp").mkdir(exist_ok=True)
        messages: str = self.run_program("check", "a.zip", status=1, TMPDIR=str(self.folder / "tmp")).stderr
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])
        self.assertNotIn(str(self.folder / "tmp"), messages)
        return messages

    def state_size(self, size: int, count: int = 1) -> None:
        """Changes the unpacked size that a.zip states for its last files."""
        data = bytearray((self.folder / "a.zip").read_bytes())
        for entry in list(re.finditer(b"PK\1\2", bytes(data)))[-count:]:
            struct.pack_into("<I", data, entry.start() + 24, size)
        (self.folder / "a.zip").write_bytes(data)

    def test_the_same_files_give_the_same_bytes(self):
        files = walk(music="tune.ogg") | {"deep/tune.ogg": SOUND}
        write_folder(self.folder / "one", files)
        write_folder(self.folder / "two", dict(reversed(files.items())))
        os.utime(self.folder / "two/gate.json", (1e9, 1e9))
        (self.folder / "two/gate.json").chmod(0o700)
        self.run_program("pack", "one", "-o", "one.foxpack", TZ="UTC")
        self.run_program("pack", self.folder / "two/pack.json", "-o", "two.foxpack", TZ="JST-9")
        self.assertEqual((self.folder / "one.foxpack").read_bytes(), (self.folder / "two.foxpack").read_bytes())
        with zipfile.ZipFile(self.folder / "one.foxpack") as archive:
            self.assertEqual({entry.date_time for entry in archive.infolist()}, {(1980, 1, 1, 0, 0, 0)})
            self.assertEqual(archive.read("deep/tune.ogg"), SOUND)

    def test_only_a_pack_is_replaced_without_force(self):
        write_folder(self.folder, walk() | {"notes.foxpack": "Mine."})
        self.assertIn("--force", self.run_program("pack", ".", "-o", "notes.foxpack", status=1).stderr)
        self.assertIn(".foxpack", self.run_program("pack", ".", "-o", "gate.json", "--force", status=1).stderr)
        self.run_program("pack", ".", "-o", "notes.foxpack", "--force")
        self.run_program("pack", ".", "-o", "notes.foxpack")

    def test_check_prints_a_line_for_each_level_and_names_places_inside(self):
        self.zip(walk() | {"deep/brook.json": "\n\n" + level({"type": "crat", "at": [9, 0]})})
        self.assertRegex(self.refusal(), r"a\.zip:deep/brook\.json:3:\d+: error: unknown kind")
        self.assertRegex(self.run_program("check", "a.zip", status=1).stdout,
                         r"\Aa\.zip:gate\.json: ok, .*\na\.zip:deep/brook\.json: 1 error\n\Z")

    def test_a_zip_from_a_file_manager_opens(self):
        litter: Files = {"__MACOSX/Höhle/._pack.json": "\0\5", "Höhle/.DS_Store": "", "Höhle/Icon\r": "", "Höhle/": ""}
        for slash in "/\\":
            self.zip({f"Höhle/{name}".replace("/", slash): text for name, text in walk().items()} | litter)
            self.assertEqual(len(self.run_program("check", "a.zip").stdout.splitlines()), 2)

    def test_no_name_or_link_leads_out(self):
        for name in ("../escaped", "deep/../../escaped", "..\\escaped", str(self.folder / "escaped")):
            self.zip(walk() | {name: "x"})
            self.assertIn("this name leads out of the pack", self.refusal())
        with zipfile.ZipFile(self.zip(walk()), "a") as archive:
            link = zipfile.ZipInfo("door")
            link.external_attr = 0o120777 << 16
            archive.writestr(link, str(self.folder))
            archive.writestr("door/escaped", "x")
        self.assertIn("a.zip:door:1:1: error: this is a link", self.refusal())
        self.assertEqual(list(self.folder.rglob("escaped")), [])

    def test_sizes_and_counts_are_limited(self):
        self.zip(walk() | {"big": bytes(41 << 20)})
        self.assertIn("a.zip:big:1:1: error: this file is over the limit of 40 MB", self.refusal())
        self.state_size(100)
        self.assertIn("a.zip:big:1:1: error: this file is damaged", self.refusal())
        self.zip(walk() | {str(number): "" for number in range(7)})
        self.state_size(40 << 20, count=7)
        self.assertIn("would unpack to 280 MB", self.refusal())
        for count in (4000, 100_000):
            self.zip(walk() | {str(number): "" for number in range(count)}, zipfile.ZIP_STORED)
            self.assertIn("limit of 4000 files", self.refusal())

    def test_damage_is_named(self):
        whole = self.zip(walk(), zipfile.ZIP_STORED).read_bytes()
        locked = re.sub(b"(PK\1\2....)\0", lambda found: found[1] + b"\1", whole, flags=re.S)
        for data, message in ((b"", "is empty"), (b"<html>", "not a zip file"), (whole[:-30], "cut short"),
                              (whole.replace(b"goal", b"gaol"), "a.zip:gate.json:1:1: error: this file is damaged"),
                              (locked, "needs a password")):
            (self.folder / "a.zip").write_bytes(data)
            self.assertIn(message, self.refusal())
        for files, message in (({"gate.json": ""}, "no pack.json"), (walk() | {"GATE.json": ""}, "two files"),
                               ({"a/pack.json": "", "b/pack.json": ""}, "several packs"),
                               ({"pack.json": walk()["pack.json"]}, 'there is no level "gate.json"'),
                               (walk() | {"pack.json": "{\n["}, "a.zip:pack.json:2:")):
            self.zip(files)
            self.assertIn(message, self.refusal())
        self.zip(walk(), zipfile.ZIP_LZMA)
        self.assertIn("unusual way", self.refusal())
        with warnings.catch_warnings(), zipfile.ZipFile(self.zip(walk()), "a") as archive:
            warnings.simplefilter("ignore")
            archive.writestr("gate.json", "")
        self.assertIn("two files", self.refusal())

    def test_its_text_cannot_control_the_terminal(self):
        for files in (walk() | {"../\x1b[2J": ""}, walk() | {"\x9b2J": ""}, walk(theme="\x1b[2J\x9b{0}%n")):
            self.zip(files)
            self.assertNotRegex(self.refusal(), "[\x1b\x9b]")

    def test_its_pictures_cannot_exhaust_memory(self):
        comments = [(b"zTXt", b"a\0\0" + zlib.compress(bytes(1 << 20)))] * 17
        for picture, message in ((png(9000, 10), "8192 pixels a side"), (png(8192, 8192), "64 million pixels"),
                                 (png(4, 4, *comments), "too many comments")):
            self.zip(walk(props=[{"type": "a.png", "at": [9, 0]}]) | {"deep/a.png": picture})
            self.assertIn(message, self.refusal())
        theme = json.loads((ROOT / "assets/themes/meadow.json").read_text())
        del theme["times"]  # They name the layers that are replaced here.
        theme["layers"] = [{"sprite": f"big/{number}", "parallax": [1, 1]} for number in range(3)]
        index = {number: {"pixels_per_metre": 100, "anchor": [0, 0]} for number in range(3)}
        self.zip(walk(theme="big") | {"themes/big.json": json.dumps(theme), "sprites/big.json": json.dumps(index)}
                 | {f"sprites/big/{number}.png": png(8192, 8192) for number in range(3)})
        self.assertIn("over the limit of 160 million", self.refusal())

    def test_its_sounds_cannot_exhaust_memory(self):
        theme = json.loads((ROOT / "assets/themes/meadow.json").read_text()) | {"ambience": "wind"}
        files = walk(theme="windy") | {"themes/windy.json": json.dumps(theme)}
        self.zip(files | {"ambience/wind.ogg": vorbis()})
        self.run_program("check", "a.zip")
        for sound, message in ((b"ID3", "not an Ogg Vorbis"), (SOUND[:-9], "cut short"), (SOUND * 2, "several streams"),
                               (vorbis(channels=200), "200 channels"), (vorbis(entries=1 << 23), "tables"),
                               (vorbis(packets=500), "limit of 240 s"), (bytes(17 << 20), "limit of 16 MB")):
            self.zip(files | {"ambience/wind.ogg": sound})
            self.assertRegex(self.refusal(), rf"a\.zip:ambience/wind\.ogg:1:1: error: .*{message}")

    def test_the_manuals_pack_is_good(self):
        simple, branching, pages = re.findall(r"```json\n(.*?)```", (ROOT / "docs/packs.md").read_text(), re.S)
        leaves = [{"type": "golden_leaf", "at": [8, 0]}, GOAL]
        for manifest in (simple, branching):
            levels: Files = {entry["file"]: level(*leaves) for entry in json.loads(manifest)["levels"]}
            others: Files = {"pack.json": manifest, "map.json": pages, "woods.png": png(8, 8)}
            write_folder(self.folder / "walk", levels | others)
            self.assertEqual(self.run_program("pack", "walk", "-o", "walk.foxpack").stderr, "")

    def test_the_campaign_is_a_pack(self):
        manifest = json.loads((ROOT / "levels/pack.json").read_text())
        self.assertEqual(len(self.run_program("check", ROOT / "levels").stdout.splitlines()), len(manifest["levels"]))


class PackInTheWindow(WindowTest):
    def test_a_friend_plays_the_file_to_its_end(self):
        write_folder(self.folder / "walk", walk(music="tune.ogg") | {"deep/tune.ogg": SOUND})
        self.run_program("pack", "walk", "-o", "walk.foxpack")
        self.start_display(HOME=str(self.folder / "friend"))
        self.open_game("walk.foxpack")
        save = self.folder / "friend/.local/share/tumblefox/saves/slot-1.json"

        def has_won(name: str) -> bool:
            return save.exists() and json.loads(save.read_text())["levels"].get(f"pack/walk/{name}", {}).get("won")

        def has_gone_on() -> bool:
            # The results take a press only after a gap in the presses.
            self.xdotool("sleep", "1", "key", "Return")
            return bool(self.title() == "brook - Tumblefox")

        for name in ("gate", "brook"):
            self.wait_until(lambda: self.title() == f"{name} - Tumblefox" or has_gone_on())
            self.xdotool("keydown", "Right")
            self.wait_until(lambda: has_won(name))
            self.xdotool("keyup", "Right")
        self.xdotool("key", "q")
        self.wait_for_exit()


if __name__ == "__main__":
    unittest.main()
