"""System headers are visible to every CMake target, so the layers are held apart here."""
import re
import unittest

from harness import ROOT

BUILDS_ON = {"core": [], "physics": ["core"], "game": ["physics"], "platform/os": [],
             "formats": ["game", "platform/os"], "view": ["game"], "prover": ["game"],
             "platform": ["core", "platform/os"], "tiled": ["formats"], "editor": ["formats", "prover", "view"],
             "app": ["editor", "platform", "tiled"]}
ONLY_IN = {r"box2d/": {"physics"}, r"polyclipping/": {"physics", "tiled"}, r"b64/|pugixml|zlib|zstd": {"tiled"},
           r"zip\.h": {"formats"}, r"nlohmann/": {"formats", "editor"},
           r"SDL|cairo": {"platform"}, r"CLI/": {"app"}, r"imgui": {"editor"},
           r"(unistd|fcntl|pwd|signal|dlfcn|io|windows|shlobj|shellapi)\.h$|sys/|csignal$|fontconfig/": {"platform/os"},
           r"iconv|emscripten|execution$|dirent|strings\.h|malloc": set(),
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


# Each of these breaks a port, and is allowed only in the files that take care of that.
BREAKS_A_PORT = {
    # A page has no threads, and must never wait.
    r"std::(j?thread\b(?!::hardware)|async)": {"background_checker.cpp", "long_task.cpp", "long_task.hpp", "search.hpp",
                                               "sprite_cache.cpp", "trial_job.cpp", "work_queue.cpp", "work_queue.hpp"},
    r"sleep_(for|until)|SDL_Delay|SDL_WaitEvent": {"input_devices.cpp", "long_task.cpp", "main_loop.cpp"},
    # Windows has wide paths and variables, and MinGW's versions of the others fall short.
    r"\b(fopen|freopen|getenv|setenv|popen|zip_open|zip_source_file)\(|std::system\(": set(),
    r"(file|path|folder)_?(\(\))?\.native\(|create_(directory_)?symlink": set(),
    r"last_write_time": {"level_file_store.cpp"},
    r"(fs|filesystem)::rename": {"save_migration.cpp"},
    # Emscripten's library has these only for whole numbers.
    r"std::(from|to)_chars": {"file_io.cpp", "json_value_reader.cpp", "temporary_folder.cpp"},
    # The other systems are told apart in one place.
    r"#\s*if.*(_WIN32|__EMSCRIPTEN__|__linux__|__APPLE__)": set(),
    # A long has 32 bits on Windows and in a browser, and so has a size_t in a browser.
    r"\bunsigned long\b|size_t\{\d+\} << [3-6]\d|\b1U?L << [3-6]\d": set(),
}


def port_breaches(name, text):
    code = re.sub(r'"(?:\\.|[^"\\\n])*"|//.*', "", text)
    return [found[0] for pattern, allowed in BREAKS_A_PORT.items() if name not in allowed
            for found in re.finditer(pattern, code)]


class Ports(unittest.TestCase):
    def test_nothing_outside_the_system_layer_would_break_one(self):
        for file in (ROOT / "src").rglob("*.[ch]pp"):
            if file.parent.name != "os":
                self.assertEqual(port_breaches(file.name, file.read_text()), [], f"{file}: see docs/ports.md")

    def test_such_code_is_noticed(self):
        text = '#ifdef _WIN32\nstd::jthread worker([] { std::fopen(name, "r"); });  // std::async'
        self.assertEqual(port_breaches("menu.cpp", text), ["std::jthread", "fopen(", "#ifdef _WIN32"])


if __name__ == "__main__":
    unittest.main()
