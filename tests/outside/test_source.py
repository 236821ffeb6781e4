"""System headers are visible to every CMake target, so the layers are held apart here."""
import re
import unittest

from harness import ROOT

BUILDS_ON = {"core": [], "physics": ["core"], "game": ["physics"], "formats": ["game"], "view": ["game"],
             "prover": ["game"], "platform": ["core"], "tiled": ["formats"], "editor": ["formats", "prover", "view"],
             "app": ["editor", "platform", "tiled"]}
ONLY_IN = {r"box2d/": {"physics"}, r"polyclipping/": {"physics", "tiled"}, r"pugixml|zlib|zstd": {"tiled"},
           r"nlohmann/": {"formats"}, r"SDL|cairo|fontconfig/": {"platform"}, r"CLI/": {"app"}, r"imgui": {"editor"},
           r"(filesystem|fstream|iostream|cstdio|unistd\.h)$": {"formats", "tiled", "editor", "platform", "app"},
           r"(chrono|ctime|random)$": {"platform", "app"},
           r"(thread|future|unordered_\w+)$": {"prover", "editor", "platform", "app"}}


def reach(layer):
    return {layer}.union(*map(reach, BUILDS_ON[layer]))


def breaches(layer, text):
    for bracket, header in re.findall(r'#include ([<"])(.*)[>"]', text):
        if bracket == '"':
            allowed = header.split("/")[0] in reach(layer)
        else:
            allowed = all(layer in layers for pattern, layers in ONLY_IN.items() if re.match(pattern, header))
        if not allowed:
            yield header


class Layers(unittest.TestCase):
    def test_each_includes_only_what_it_may(self):
        files = list((ROOT / "src").glob("*/**/*.[ch]pp"))
        self.assertEqual({file.relative_to(ROOT).parts[1] for file in files}, set(BUILDS_ON))
        for file in files:
            self.assertEqual(list(breaches(file.relative_to(ROOT).parts[1], file.read_text())), [], file)

    def test_a_breach_is_noticed(self):
        text = '#include <SDL.h>\n#include <chrono>\n#include "view/hud.hpp"\n#include "core/vec2.hpp"\n'
        self.assertEqual(list(breaches("game", text)), ["SDL.h", "chrono", "view/hud.hpp"])


if __name__ == "__main__":
    unittest.main()
