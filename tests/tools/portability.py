"""Builds the rules with a second compiler, C library and C++ library, and compares its runs with the usual build's.

Usage: portability.py TRACE FOLDER [RANDOM_RUNS]

TRACE is the usual build of trace.cpp, and FOLDER is where the second build goes. Zig brings Clang, musl and libc++ in
one package. docs/physics.md explains what the comparison shows.
"""
import os
import platform
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ["core", "physics", "game", "formats", "platform/os"]
TEST_FILES = ["tools/trace.cpp", "support/random_levels.cpp", "support/test_levels.cpp", "support/test_run.cpp"]
# Only these are taken from /usr/include, because the rest of that folder belongs to the system's C library.
SYSTEM_HEADERS = ["fmt", "gtest", "nlohmann", "utf8", "utf8.h", "utf8cpp", "polyclipping"]
# The last two make libc++ shuffle before each sort, which shows up any result that depends on the order of ties.
FLAGS = ["-std=c++20", "-O1", "-g0", "-w", "-ffp-contract=off", "-fno-sanitize=undefined", "-DFMT_HEADER_ONLY",
         "-D_LIBCPP_DEBUG_RANDOMIZE_UNSPECIFIED_STABILITY", "-D_LIBCPP_DEBUG_RANDOMIZE_UNSPECIFIED_STABILITY_SEED=1"]


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def write_if_changed(file, text):
    if not file.exists() or file.read_text() != text:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)


def find_zig(folder):
    if on_path := shutil.which("zig"):
        return on_path
    zig = folder / "zig/bin/zig"
    if not zig.exists():
        if not shutil.which("micromamba"):
            sys.exit("This needs Zig 0.15 or later. Put `zig` on the path, or `micromamba`, which can install it.")
        print("Installing Zig from conda-forge into", folder / "zig", file=sys.stderr)
        output_of("micromamba", "create", "-y", "-q", "-p", folder / "zig", "-c", "conda-forge", "zig")
    return str(zig)


def fetch_sources(folder):
    """Returns the folders of Box2D's and Clipper's sources. Apt gets a state of its own, to leave the system alone."""
    sources, state = folder / "sources", folder / "apt"
    packages = ["box2d", "libpolyclipping"]
    if not all(any(sources.glob(f"{package}-*/")) for package in packages):
        if not shutil.which("apt-get"):
            sys.exit("This needs apt, to fetch the sources of Box2D and Clipper.")
        # Each row is "PACKAGE | VERSION | ADDRESS SUITE/COMPONENT ARCHITECTURE Packages".
        rows = output_of("apt-cache", "madison", "libbox2d-dev", "libpolyclipping-dev").splitlines()
        places = {tuple(row.split("|")[2].split()[:2]) for row in rows}
        if not places:
            sys.exit("Apt does not know where Box2D and Clipper come from. Run `apt-get update` first.")
        write_if_changed(state / "sources.list", "".join(
            f"deb-src {address} {' '.join(suite.rsplit('/', 1))}\n" for address, suite in sorted(places)))
        for needed in (sources, state / "lists/partial", state / "parts", state / "cache"):
            needed.mkdir(parents=True, exist_ok=True)
        apt = ["apt-get", "-qq", f"-oDir::Etc::SourceList={state}/sources.list",
               f"-oDir::Etc::SourceParts={state}/parts", f"-oDir::State::Lists={state}/lists",
               f"-oDir::Cache={state}/cache"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "source", *packages], check=True, cwd=sources)
    return [max(sources.glob(f"{package}-*/")) for package in packages]


def groups_of_files(box2d, clipper):
    """Returns the files that are compiled together, by the name of their group."""
    groups = {"trace": [ROOT / "tests" / name for name in TEST_FILES], "clipper": [clipper / "cpp/clipper.cpp"]}
    for layer in LAYERS:
        for file in sorted((ROOT / "src" / layer).rglob("*.cpp")):
            groups.setdefault("_".join(file.parent.relative_to(ROOT / "src").parts), []).append(file)
    return groups | {file.stem: [file] for file in sorted((box2d / "src").rglob("*.cpp"))}


def write_build_file(folder):
    box2d, clipper = fetch_sources(folder)
    include = folder / "include"
    kinds = sorted(file for file in (ROOT / "src/game/kinds").rglob("*.hpp") if file.name != "registry.hpp")
    write_if_changed(include / "game/all_kind_headers.hpp", "".join(f'#include "{file}"\n' for file in kinds))
    for name in SYSTEM_HEADERS:
        if (Path("/usr/include") / name).exists() and not (include / name).exists():
            (include / name).symlink_to(Path("/usr/include") / name)
    folders = [ROOT / "src", ROOT / "tests", include, include / "utf8cpp", box2d / "include", box2d / "src"]
    compiler = shlex.join([find_zig(folder), "c++", "-target", f"{platform.machine()}-linux-musl"])
    flags = shlex.join([*FLAGS, f'-DTUMBLEFOX_SOURCE="{ROOT}"', *(f"-I{path}" for path in folders)])
    lines = ["rule compile", f"  command = {compiler} {flags} -MD -MF $out.d -c $in -o $out", "  depfile = $out.d",
             "  description = Compiling $in", "rule link", f"  command = {compiler} -O1 -s $in -o $out",
             "  description = Linking. The first time, Zig also builds musl and libc++"]
    groups = groups_of_files(box2d, clipper)
    for name, files in groups.items():
        write_if_changed(folder / f"groups/{name}.cpp", "".join(f'#include "{file}"\n' for file in files))
        lines.append(f"build groups/{name}.o: compile groups/{name}.cpp")
    lines.append("build trace: link " + " ".join(f"groups/{name}.o" for name in groups))
    write_if_changed(folder / "build.ninja", "\n".join(lines) + "\n")


def main(usual_trace, folder_name, random_runs="200"):
    folder = Path(folder_name).resolve()
    write_build_file(folder)
    subprocess.run(["ninja", "-C", folder, f"-j{os.cpu_count()}"], check=True,
                   env=os.environ | {"ZIG_GLOBAL_CACHE_DIR": str(folder / "zig-cache")})
    levels = sorted(file.with_suffix(".json") for file in (ROOT / "levels").rglob("*.inputs"))
    usual, second = (output_of(trace, random_runs, *levels).splitlines() for trace in (usual_trace, folder / "trace"))
    differences = [(a, b) for a, b in zip(usual, second, strict=True) if a != b]
    for a, b in differences:
        print(f"usual:  {a}\nsecond: {b}")
    if differences:
        sys.exit(f"The two builds differ on {len(differences)} of {len(usual)} lines.")
    print(f"The two builds agree, bit for bit, on {random_runs} random runs and {len(levels)} stored runs.")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(f"{failure.cmd[0]} failed with status {failure.returncode}.")
