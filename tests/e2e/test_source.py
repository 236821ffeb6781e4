"""System headers are visible to every CMake target, so the layers are held apart here."""
import re
import unittest

from harness import ROOT

BUILDS_ON = {"core": [], "physics": ["core"], "game": ["physics"], "platform/os": [],
             "formats": ["game", "platform/os"], "view": ["game"], "prover": ["game"],
             "platform": ["core", "platform/os"], "tiled": ["formats"], "editor": ["formats", "prover", "view"],
             "app": ["editor", "platform", "tiled"]}
ONLY_IN = {r"box2d/": {"physics"}, r"polyclipping/": {"physics", "tiled"}, r"b64/|pugixml|zlib|zstd": {"tiled"},
           r"nlohmann/|zip\.h": {"formats"},
           r"SDL|cairo|fontconfig/": {"platform"}, r"CLI/": {"app"}, r"imgui": {"editor"},
           r"(unistd|fcntl|pwd|iconv|signal)\.h$|sys/|csignal$": {"platform/os"},
           r"(filesystem|fstream|iostream|cstdio)$": {"formats", "tiled", "editor", "platform", "platform/os", "app"},
           r"(chrono|ctime|random)$": {"platform", "app"},
           r"(thread|future|unordered_\w+)$": {"prover", "editor", "platform", "app"}}


def layer_of(path):
    return "platform/os" if path.startswith("platform/os/") else path.split("/")[0]


def reach(layer):
    return {layer}.union(*map(reach, BUILDS_ON[layer]))


def breaches(layer, text):
    for bracket, header in re.findall(r'#include ([<"])(.*)[>"]', text):
        if bracket == '"':
            allowed = layer_of(header) in reach(layer)
        else:
            allowed = all(layer in layers for pattern, layers in ONLY_IN.items() if re.match(pattern, header))
        if not allowed:
            yield header


class Layers(unittest.TestCase):
    def test_each_includes_only_what_it_may(self):
        layers = {file: layer_of(file.relative_to(ROOT / "src").as_posix())
                  for file in (ROOT / "src").glob("*/**/*.[ch]pp")}
        self.assertEqual(set(layers.values()), set(BUILDS_ON))
        for file, layer in layers.items():
            self.assertEqual(list(breaches(layer, file.read_text())), [], file)

    def test_a_breach_is_noticed(self):
        text = '#include <SDL.h>\n#include <chrono>\n#include "view/hud.hpp"\n#include "core/vec2.hpp"\n'
        self.assertEqual(list(breaches("game", text)), ["SDL.h", "chrono", "view/hud.hpp"])
        text = '#include <unistd.h>\n#include "platform/os/os.hpp"\n#include "platform/window.hpp"\n'
        self.assertEqual(list(breaches("formats", text)), ["unistd.h", "platform/window.hpp"])


class TheHeroIsPassed(unittest.TestCase):
    def test_only_the_simulation_takes_him_from_the_state(self):
        takers = {file.name for file in (ROOT / "src/game").rglob("*.[ch]pp")
                  if re.search(r"\b(game|state_?|state\(\))\.hero\b", file.read_text())}
        # The last two put him into a simulation of their own, or take him out of one.
        self.assertEqual(takers, {"simulation.cpp", "simulation.hpp", "safe_spawn.cpp", "hot_reload.cpp"})


# The square root, rounding and remainders are missing from this list, because IEEE 754 defines their results exactly.
INEXACT_FUNCTION = (r"(?:a?(?:sin|cos|tan)h?|sincos|atan2|hypot|exp(?:2|10|m1)?|log(?:2|10|1p)?|pow|cbrt|erfc?"
                    r"|[lt]gamma)[fl]?")
REPEATABLE_LAYERS = ["core", "physics", "game", "formats", "prover"]


def unrepeatable_code(text):
    code = re.sub(r'"(?:\\.|[^"\\\n])*"|//.*', "", text)
    return re.findall(rf"(?<![\w.>]){INEXACT_FUNCTION}(?=\()|long double|std::hash\b", code)


class SameRunEverywhere(unittest.TestCase):
    def test_the_rules_use_nothing_that_differs_between_systems(self):
        for layer in REPEATABLE_LAYERS:
            for file in (ROOT / "src" / layer).rglob("*.[ch]pp"):
                if file.name != "box2d_trigonometry.cpp":  # It defines such functions.
                    self.assertEqual(unrepeatable_code(file.read_text()), [], f"{file}: see docs/physics.md")

    def test_such_code_is_noticed(self):
        text = 'long double a = std::pow(sinf(b), 2) + cosine(c) + std::sqrt(d); f("tan(e)");  // cos(f)'
        self.assertEqual(unrepeatable_code(text), ["long double", "pow", "sinf"])


if __name__ == "__main__":
    unittest.main()
