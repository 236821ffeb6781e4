"""Runs clang-tidy on every C++ file, a folder at a time: `tidy.py CLANG_TIDY BUILD_FOLDER`.

The build compiles each folder through one file that includes the others. Some checks look only at the file that
clang-tidy is given, so this script pastes the folder's files into one instead, and maps each finding's line back.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def sources_of(entry: dict[str, str]) -> list[Path]:
    file = Path(entry["file"])
    if file.parent.name != "Unity":
        return [file]
    return [Path(name) for name in re.findall(r'#include "(.*)"', file.read_text())]


def paste_together(sources: list[Path], joined: Path) -> list[str]:
    """Writes the joined file, and returns the FILE:LINE that each of its lines came from."""
    lines: list[str] = []
    origins: list[str] = []
    earlier_includes: set[str] = set()
    for source in sources:
        own_lines = source.read_text().splitlines()
        # An include is a duplicate only within its own file.
        lines += ["" if line in earlier_includes else line for line in own_lines]
        origins += [f"{source}:{number + 1}" for number in range(len(own_lines))]
        earlier_includes |= {line for line in own_lines if line.startswith("#include")}
    joined.write_text("\n".join(lines) + "\n")
    return origins


def check(tidy: str, entry: dict[str, str], joined: Path) -> bool:
    origins = paste_together(sources_of(entry), joined)
    options = shlex.split(entry["command"].partition(" -o ")[0])[1:]
    done = subprocess.run([tidy, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(joined), "--", *options],
                          capture_output=True, text=True)
    if done.returncode != 0:
        place = re.escape(str(joined)) + r":(\d+)"
        print(re.sub(place, lambda found: origins[int(found[1]) - 1], done.stdout + done.stderr), flush=True)
    return done.returncode == 0


def main(tidy: str, build: Path) -> int:
    entries = [entry for entry in json.loads((build / "compile_commands.json").read_text())
               if build not in sources_of(entry)[0].parents]
    entries += [{"file": str(file), "command": f"c++ --target=x86_64-w64-mingw32 -std=c++20 -I{ROOT / 'src'} -o "}
                for file in (*ROOT.glob("src/platform/os/windows_*.cpp"), *ROOT.glob("ports/windows/*.cpp"))]
    covered = {source for entry in entries for source in sources_of(entry)}
    left_out = {file for folder in ("src", "tests", "ports") for file in (ROOT / folder).rglob("*.cpp")} - covered
    if left_out:
        print("The build does not compile", *sorted(left_out), file=sys.stderr)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(lambda number: check(tidy, entries[number], build / f"joined-{number}.cpp"),
                           range(len(entries)))
        return 0 if all(list(results)) and not left_out else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve()))
