"""Makes the static site from the built program and the game's files.

Usage: make_site.py BUILD_FOLDER SITE_FOLDER

The title must show soon, so the first download has only the text files and the header of each picture and sound. The
page gets the rest when the game asks for it. A download is named after its contents, so a browser may keep it for good.
"""

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# The game reads a picture's size from this many bytes, and only checks that a sound is there.
HEADER_BYTES = {".png": 33, ".jpg": 1024, ".ogg": 4}
# Smaller files share a download with the others of their folder, which saves hundreds of requests.
LARGEST_SHARING_BYTES = 12_000
LARGEST_WHOLE_FOLDER_BYTES = 300_000
COMMON_FOLDERS = ("assets/sounds", "assets/sprites/menu", "assets/sprites/hud", "assets/sprites/touch")
PNGQUANT_DECLINED = (98, 99)
# A picture with one of these words in its name is stretched so far that a palette's dots would show.
STRETCHED_PICTURES = {"sky", "halo", "glow", "mist", "rays", "sunbeams"}

Files = dict[str, bytes]


def contents_for_the_site(cache: Path, file: Path) -> bytes:
    """A PNG gets a palette, which about halves its size, unless it would then look worse."""
    contents = file.read_bytes()
    if file.suffix != ".png" or STRETCHED_PICTURES & set(file.stem.split("_")):
        return contents
    smaller = cache / hashlib.sha256(contents).hexdigest()
    if not smaller.exists():
        done = subprocess.run(["pngquant", "--quality=85-100", "--skip-if-larger", "--strip", "-"], input=contents,
                              stdout=subprocess.PIPE)
        if done.returncode not in PNGQUANT_DECLINED:
            done.check_returncode()
        smaller.write_bytes(contents if done.returncode else done.stdout)
    return smaller.read_bytes()


def shipped_files(build: Path) -> Files:
    files = {"fonts/Comfortaa-Bold.ttf": build / "data/fonts/Comfortaa-Bold.ttf"}
    for file in sorted([*ROOT.glob("assets/**/*"), *ROOT.glob("levels/**/*")]):
        name = file.relative_to(ROOT).as_posix()
        if file.is_file() and not name.startswith("assets/source/") and not name.endswith(".schema.json"):
            files[name] = file
    (build / "pictures").mkdir(exist_ok=True)
    with ThreadPoolExecutor() as pool:
        return dict(zip(files, pool.map(partial(contents_for_the_site, build / "pictures"), files.values())))


def bundles_of(files: Files) -> Iterator[Files]:
    folders: dict[Path, Files] = defaultdict(dict)
    for name, contents in files.items():
        if Path(name).suffix in HEADER_BYTES:
            folders[Path(name).parent][name] = contents
    for folder, members in folders.items():
        is_whole = folder.name == "sounds" or sum(map(len, members.values())) <= LARGEST_WHOLE_FOLDER_BYTES
        shared = {name: one for name, one in members.items() if is_whole or len(one) <= LARGEST_SHARING_BYTES}
        if shared:
            yield shared
        yield from ({name: one} for name, one in members.items() if name not in shared)


def write_download(site: Path, contents: bytes, is_compressed: bool) -> dict[str, object]:
    """The page unpacks a download itself, because a plain file server compresses nothing."""
    stored = gzip.compress(contents, mtime=0) if is_compressed else contents
    url = f"files/{hashlib.sha256(stored).hexdigest()[:16]}.bin"
    (site / url).write_bytes(stored)
    return {"url": url, "size": len(stored)}


def write_bundle(site: Path, files: Files, is_compressed: bool = False) -> dict[str, object]:
    return write_download(site, b"".join(files.values()), is_compressed) | {
        "files": [[name, len(contents)] for name, contents in files.items()],
        "isCommon": all(name.startswith(COMMON_FOLDERS) for name in files)}


def main(build: Path, site: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(ROOT / "ports/web/site", site, ignore=shutil.ignore_patterns("*.d.ts"))
    shutil.copytree(build / "licences", site / "licences")
    shutil.copy(ROOT / "third_party/licences/FluidR3.txt", site / "licences")
    shutil.copy(ROOT / "third_party/NOTICES.md", site / "licences")
    shutil.copy(ROOT / "assets/sprites/hud/icon.png", site)
    (site / "files").mkdir()
    files = shipped_files(build)
    core = {name: contents[:HEADER_BYTES.get(Path(name).suffix)] for name, contents in files.items()}
    manifest = {"script": write_download(site, (build / "tumblefox.js").read_bytes(), True),
                "program": write_download(site, (build / "tumblefox.wasm").read_bytes(), True),
                "core": write_bundle(site, core, True),
                "bundles": [write_bundle(site, bundle) for bundle in bundles_of(files)]}
    (site / "manifest.json").write_text(json.dumps(manifest, separators=(",", ":")))


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
