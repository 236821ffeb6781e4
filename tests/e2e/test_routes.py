"""The commands `route`, `refresh` and `rate`."""
import json
import struct
import unittest

from harness import ProgramTest, level


def with_pit(left, right):
    terrain = [{"type": "heightfield", "points": points} for points in ([[0, 0], [left, 0]], [[right, 0], [50, 0]])]
    return level({"type": "goal", "at": [45, 0]}, terrain=terrain)


class Routes(ProgramTest):
    def outcome(self):
        return json.loads(self.run_program("replay", "a.json", "a.inputs").stdout)["outcome"]

    def test_a_route_regains_the_run_after_the_level_changes(self):
        self.write("a.json", with_pit(20, 25))
        self.run_program("route", "a.json")
        self.run_program("refresh", "a.json")
        self.write("a.json", with_pit(15, 20))
        self.assertEqual(self.outcome(), "playing")
        self.run_program("refresh", "a.json")
        self.assertEqual(self.outcome(), "won")

    def test_a_leg_that_fails_is_named_and_drawn_and_the_run_is_kept(self):
        self.write("a.json", with_pit(20, 35))
        self.write("a.inputs", "10 right\n")
        self.write("a.route", json.dumps({"format": 1, "legs": [
            {"to": [10, 0], "by": ["right to 10"]}, {"to": [45, 0], "by": ["right to 19", "right jump to 45"]}]}))
        self.assertIn("leg 2 of 2", self.run_program("refresh", "a.json", "--seconds", "1", status=1).stderr)
        self.assertTrue((self.folder / "a.leg-2.png").read_bytes().startswith(b"\x89PNG"))
        self.assertEqual((self.folder / "a.inputs").read_text(), "10 right\n")

    def test_route_keeps_an_existing_route_and_refuses_a_run_that_loses(self):
        self.write("a.json", with_pit(20, 25))
        self.assertIn("no route", self.run_program("refresh", "a.json", status=1).stderr)
        self.write("a.route", "mine")
        self.assertIn("--force", self.run_program("route", "a.json", status=1).stderr)
        lost = self.write("lost.inputs", "900 right\n")
        self.assertIn("wins", self.run_program("route", "a.json", "--force", "--from", lost, status=1).stderr)
        self.assertEqual((self.folder / "a.route").read_text(), "mine")

    def test_refresh_follows_the_other_ways_too(self):
        self.write("a.json", with_pit(20, 25))
        self.run_program("route", "a.json")
        self.write("a.fast.route", json.dumps({"format": 1, "legs": [
            {"to": [45, 0], "by": ["down 0.7 s", "right down to 18", "right jump 0.4 s", "right to 45"]}]}))
        self.assertIn("by its fast route", self.run_program("refresh", "a.json").stdout)
        plain, fast = (json.loads(self.run_program("replay", "a.json", run).stdout)
                       for run in ("a.inputs", "a.fast.inputs"))
        self.assertEqual(fast["outcome"], "won")
        self.assertLess(fast["tick"], plain["tick"])

    def test_a_route_can_name_an_owl_by_its_place(self):
        self.write("a.json", level({"type": "meddling_owl", "at": [15, 3]}, {"type": "goal", "at": [30, 0]}))
        self.write("a.route", json.dumps({"format": 1, "legs": [
            {"to": [30, 0], "on": [[15, 3]], "by": ["right to 30"]}]}))
        self.run_program("refresh", "a.json")
        self.assertEqual(self.outcome(), "won")

    def test_a_proof_counts_what_other_winning_runs_collect(self):
        self.write("a.json", level({"type": "gem", "at": [0.7, 0]}, {"type": "goal", "at": [30, 0]}, start=[6, 0]))
        self.write("a.inputs", "900 right\n")
        self.write("b.inputs", "120 left\n900 right\n")
        self.run_program("prove", "a.json", "--all", "--from", "a.inputs", "--with", "b.inputs", "-o", "out.inputs")
        self.assertIn("120 left\n", (self.folder / "out.2.inputs").read_text())
        self.write("b.inputs", "120 left\n")
        self.assertIn("wins", self.run_program("prove", "a.json", "--all", "--with", "b.inputs", status=1).stderr)

    def test_a_run_is_drawn_as_a_sheet_of_frames(self):
        self.write("a.json", with_pit(20, 25))
        self.write("a.inputs", "50 right\n")
        command = ("picture", "a.json", "--inputs", "a.inputs", "-o", "a.png")
        self.run_program(*command, "--every", "10", "--size", "64x36")
        self.assertEqual(struct.unpack(">II", (self.folder / "a.png").read_bytes()[16:24]), (4 * 64, 2 * 36))
        self.assertIn("too many", self.run_program(*command, "--every", "1", "--size", "4000x2000", status=1).stderr)


class Rating(ProgramTest):
    def test_from_chooses_the_way_that_is_rated(self):
        self.write("a.json", level({"type": "goal", "at": [30, 0]}))
        self.write("a.inputs", "900 right\n")
        self.write("fast.inputs", "84 down\n900 right down\n")
        plain, fast = (json.loads(self.run_program("rate", "a.json", "--trials", "2", *more).stdout)["seconds"]
                       for more in ((), ("--from", "fast.inputs")))
        self.assertLess(fast, plain)

    def test_the_deaths_are_reported_and_drawn(self):
        self.write("a.json", with_pit(20, 27.8))
        self.write("a.inputs", "241 right\n110 right jump\n900 right\n")  # The prover would wind up, which is safe.
        rating = json.loads(self.run_program("rate", "a.json", "--skill", "beginner", "--deaths", "d.json").stdout)
        self.assertEqual((rating["skill"], rating["trials"], rating["finished"]), ("beginner", 20, 1))
        self.assertAlmostEqual(rating["worst"][0]["at"][0], 20, delta=2.5)
        self.run_program("picture", "a.json", "--whole", "-o", "plain.png")
        self.run_program("picture", "a.json", "--whole", "--deaths", "d.json", "-o", "crossed.png")
        self.assertNotEqual((self.folder / "plain.png").read_bytes(), (self.folder / "crossed.png").read_bytes())

    def test_a_level_that_cannot_be_played_through_gets_a_message(self):
        self.assertIn("no goal", self.run_program("rate", self.write("a.json", level()), status=1).stderr)
        self.write("a.json", with_pit(20, 40))
        self.assertIn("no way through", self.run_program("rate", "a.json", "--seconds", "1", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
