"""The import command. tests/tiled has the rules of the conversion."""
import json
import unittest

from harness import ProgramTest

MAP = """<map width="12" height="3" tilewidth="16" tileheight="16"><tileset firstgid="1" source="tiles.tsx"/>
<layer name="Ground" width="12" height="1" offsety="32"><data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1</data></layer>
<layer name="Shelf" width="4" height="1"><data encoding="csv">0,0,1,1</data></layer>
<objectgroup name="{0}"><object name="coin" x="80" y="16"/></objectgroup></map>"""


class Import(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("map.tmx", MAP)
        self.write("tiles.tsx", "<tileset/>")

    def convert(self, *words, output="level.json", status=0):
        return self.run_program("import", "map.tmx", "-o", output, *words, status=status)

    def read(self, name="level.json"):
        return (self.folder / name).read_text()

    def test_it_lists_its_guesses_and_writes_a_canonical_level_that_can_be_won(self):
        done = self.convert()
        self.assertEqual(done.stderr, "")
        self.assertRegex(done.stdout, r'(?s)Guessed:.*"coin" on layer "\{0\}": gem.*Left out:.*"Shelf"')
        self.assertEqual(self.run_program("check", "level.json").stderr, "")
        self.assertEqual(self.run_program("fmt", "level.json").stdout, self.read())
        self.run_program("prove", "level.json")

    def test_it_lists_what_it_changed_with_the_id_of_the_object(self):
        spring = """<object id="7" type="spring" x="120" y="32"><properties>
        <property name="height" value="96"/><property name="angel" value="45"/></properties></object></objectgroup>"""
        self.write("map.tmx", MAP.replace("</objectgroup>", spring))
        self.assertRegex(self.convert().stdout, r'(?s)Changed:.*height of 96 became 20.*\(id 7\).*Left out:.*"angel"')

    def test_the_options_take_effect(self):
        self.convert("--scale", "0.125", "--theme", "Caves", "--solid", "Ground", "--one-way", "Shelf")
        level = json.loads(self.read())
        self.assertEqual(level["theme"], "caves")
        self.assertEqual(level["terrain"], [{"type": "heightfield", "points": [[0, -4], [24, -4]]},
                                            {"type": "platform", "points": [[4, 0], [8, 0]]}])

    def test_it_overwrites_only_when_asked_and_never_what_it_reads(self):
        self.write("level.json", "mine")
        self.assertIn("add --force", self.convert(status=1).stderr)
        self.assertEqual(self.read(), "mine")
        self.convert("--force")
        self.assertIn("terrain", self.read())
        for source in ("map.tmx", "tiles.tsx"):
            self.assertIn("also being read", self.convert("--force", output=source, status=1).stderr)
        self.assertEqual(self.read("map.tmx"), MAP)

    def test_a_refusal_writes_nothing(self):
        self.assertIn('unknown theme "moon"', self.convert("--theme", "moon", status=1).stderr)
        self.write("map.tmx", MAP.replace("<map", '<map orientation="hexagonal"'))
        done = self.convert(status=1)
        self.assertIn('map.tmx:1:6: error: this map is "hexagonal"', done.stderr)
        self.assertEqual(done.stdout, "")
        self.assertFalse((self.folder / "level.json").exists())

    def test_wrong_usage_exits_with_2(self):
        self.run_program("import", "map.tmx", status=2)
        for scale in ("0", "-1", "nan", "big"):
            self.assertIn("--scale", self.convert("--scale", scale, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
