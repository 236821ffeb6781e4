"""Checks what the linkers made of the rules: neither they nor Box2D may reach the C library's inexact functions."""
import re
import subprocess
import unittest

from harness import NO_DISPLAY, PROGRAM
from test_source import INEXACT_FUNCTION, REPEATABLE_LAYERS

DEFINED_FOR_BOX2D = {"sinf", "cosf", "sincosf", "atan2f"}


class Linking(unittest.TestCase):
    def test_the_rules_need_no_inexact_function_of_the_c_library(self):
        for layer in REPEATABLE_LAYERS:
            needed = subprocess.check_output(["nm", "-u", PROGRAM.parent / f"src/libfox_{layer}.a"], text=True)
            self.assertIn(" U ", needed)
            found = set(re.findall(rf" U ({INEXACT_FUNCTION})$", needed, re.MULTILINE))
            self.assertEqual(found - DEFINED_FOR_BOX2D, set(), layer)

    def test_box2d_is_bound_to_the_trigonometry_of_the_game(self):
        report = subprocess.run([PROGRAM, "--version"], env=NO_DISPLAY | {"LD_BIND_NOW": "1", "LD_DEBUG": "bindings"},
                                capture_output=True, text=True).stderr
        if "libbox2d" not in report:
            self.skipTest("this needs glibc's dynamic linker, and Box2D as a shared library")
        bindings = re.findall(rf"libbox2d\S* \[0\] to (.*) \[0\]: normal symbol `({INEXACT_FUNCTION})'", report)
        # Only b2Rope calls expf, and the game does not use that class.
        self.assertEqual({file for file, function in bindings if function != "expf"}, {str(PROGRAM)}, bindings)


if __name__ == "__main__":
    unittest.main()
