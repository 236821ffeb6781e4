"""Draws and animates the goals of the caves' levels."""

from .. import motifs, svg
from ..bake import seeded_rng
from ..caves.common import CYAN
from ..caves.crystals import crystal_cluster
from ..caves.works import rising_puff
from ..motifs import disc, rivet
from ..motion import squash_stretch, uniform_scale, wave
from ..scenery.figure import Figure, FigurePart, Motion, bob, spin, sway
from ..scenery.shapes import polar, polyline
from ..shading import BRASS, CREAM, DARK_WOOD, IRON, RED, SCARF, STEEL, STONE, WOOD, Palette, shade
from .common import block, bunting, dying_wave, fountain, goal, keyed, posts, rod, sound_rings, star, swinging, whirl
from .plain import post

JADE = Palette("#38b890", "#208078", "#b0f4c8", "#143c48")
AQUAMARINE = Palette("#58e0f4", "#2890d8", "#f0ffff", "#143068")
PUFF = shade("".join(svg.oval(x, y, size, size) for x, y, size in ((-20, 6, 22), (20, 8, 20), (0, -10, 26))),
             Palette("#ffffff", "#c8d0e8", "#ffffff", "#c8d0e8"), 6, outline_width=0)


def figures() -> list[Figure]:
    return [gong(), ferry(), mine_cart(), crystal_heart(), steam_whistle(), trophy()]


def gong() -> Figure:
    rings = svg.stroke(svg.oval(0, 0, 96, 96) + svg.oval(0, 0, 68, 68), BRASS.shadow, 4) + "".join(
        svg.circle(*polar(0, 0, 82, angle), 5, BRASS.rim) for angle in range(0, 360, 20))
    plate = (svg.stroke("M-60 0L-44 60M60 0L44 60", RED.base, 6)
             + svg.transform(disc(114, BRASS, 16, rings) + disc(34, BRASS, 9, outline_width=1.5), 0, 150))
    roof = shade("M-215 -392Q-150 -356 0 -372Q150 -356 215 -392Q200 -326 150 -326H-150Q-200 -326 -215 -392Z", JADE, 9)
    return goal(
        "gong", *sound_rings((0, -180), (0.2, 0.45, 0.7, 0.95)),
        FigurePart("plate", plate, (0, -330), idle=sway(1.5), won=lambda seconds: {
            "angle": 9 * dying_wave(seconds, 1, 0.2), "scale_x": 1 + 0.08 * dying_wave(seconds, 5, 0.2)}),
        FigurePart("frame", posts(155, 325) + roof),
        FigurePart("beater", rod("M0 0V-150", DARK_WOOD, 9) + svg.transform(disc(28, RED, 7), 0, -165), (-155, -110),
                   idle=sway(3, about=28), won=keyed(angle={0: 28, 0.2: -62, 0.6: 20})),
        FigurePart("pin", disc(10, BRASS, 2), (-155, -110)), *star((0, -405)))


def ferry() -> Figure:
    hull = shade("M-220 -92H150Q200 -96 240 -128Q225 -20 160 0H-180Q-216 -30 -220 -92Z", SCARF, 12,
                 svg.path("M-230 -100H150Q200 -104 250 -140V-108Q200 -72 150 -70H-230Z", CREAM.base))
    portholes = "".join(svg.transform(disc(15, BRASS, 2, svg.circle(0, 0, 10, SCARF.outline)), x, -150)
                        for x in (-20, 30, 80))
    boat = (bunting((0, -372), (232, -128), 7) + bunting((0, -372), (-212, -96), 7) + svg.transform(post(190), 0, -185)
            + block(62, -275, 46, 90, RED) + block(56, -286, 58, 20, IRON) + block(-60, -190, 180, 104, CREAM)
            + portholes
            + block(-76, -204, 212, 20, RED, 8) + hull)
    wheel = (rod("".join(polyline([(0, 0), polar(0, 0, 74, angle)]) for angle in range(0, 360, 45)), WOOD, 9)
             + rod(svg.oval(0, 0, 54, 54), RED, 9) + disc(13, BRASS, 3))
    water = shade("M-270 8" + "q22 -4 30 -34q8 30 30 34" * 9 + "Z", AQUAMARINE, 4, outline_width=1.6)
    drop = shade("M0 -12Q12 6 0 9Q-12 6 0 -12Z", AQUAMARINE, 2, outline_width=1.2)
    return goal(
        "ferry", *fountain("puff", PUFF, (85, -290), 5, speed=1.5, gravity=-1),
        FigurePart("boat", boat, idle=sway(1.5), won=lambda seconds: {
            "angle": 8 * dying_wave(seconds, 1.1), "y": 0.25 * abs(dying_wave(seconds, 1.1))}),
        FigurePart("wheel", wheel, (-135, -80), "boat", spin(-0.25), whirl(-4)),
        FigurePart("water", water, idle=lambda phase: {"x": 0.1 * wave(phase)}),
        *fountain("drop", drop, (-190, -30), 8, speed=6), *star((0, -408), "boat"))


def mine_cart() -> Figure:
    nugget = shade("M-20 4L-12 -15L10 -18L22 -2L12 15L-10 16Z", BRASS, 6, outline_width=1.8)
    gold = "".join(svg.transform(nugget, x, row * 24 - 182, x * 5) for row in range(3)
                   for x in range(-24 - row * 30, 25 + row * 30, 28))
    tub = (gold + shade("M-108 -116H108L84 0H-84Z", JADE, 12,
                        svg.stroke("M-40 -116L-32 0M40 -116L32 0", JADE.shadow, 6))
           + block(-116, -126, 232, 20, STEEL) + "".join(rivet(x, -116, 4, STEEL) for x in range(-96, 97, 32)))
    wheel = disc(27, IRON, 4, svg.stroke("M-20 0H20M0 -20V20", IRON.outline, 5)) + disc(7, BRASS, 2)
    frame = (bunting((-175, -312), (175, -312), 9) + posts(175, 320) + block(-210, -356, 420, 34, WOOD)
             + block(-250, -8, 500, 12, STEEL))
    hop = {0: 0, 0.12: 0, 0.38: 0.8, 0.62: 0, 0.78: 0.25, 0.94: 0}
    return goal(
        "mine_cart", FigurePart("frame", frame), *fountain("nugget", nugget, (0, -190), 12, 0.25, 8, 13),
        FigurePart("tub", tub, (0, -48), idle=sway(1), won=keyed(y=hop, angle={0.1: 0, 0.35: 14, 0.7: -8, 1: 0})),
        *(FigurePart(f"wheel{index}", wheel, (x, 13), "tub", won=whirl(-4)) for index, x in enumerate((-55, 55))),
        *star((0, -390)))


def crystal_heart() -> Figure:
    """Returns a crystal heart in a geode that splits open. It is blue, unlike the hearts and gems that he collects."""
    rng = seeded_rng("goal/crystal_heart")
    facets = (svg.path("M0 -42L44 -78L52 -24Z" "M-44 -78L-88 -50L-52 -24Z" "M52 -24L88 -50L90 -4Z", AQUAMARINE.rim, 0.7)
              + svg.path("M-52 -24L0 92L-90 -4Z", AQUAMARINE.shadow, 0.7)
              + svg.stroke("M-90 -4L-52 -24L0 -42L52 -24L90 -4M-52 -24L0 92L52 -24M-44 -78L-52 -24", AQUAMARINE.rim,
                           2.5))
    heart = shade("M0 -42L44 -78L88 -50L90 -4L0 92L-90 -4L-88 -50L-44 -78Z", AQUAMARINE, 6, facets, 3)
    teeth = svg.polygon([polar(0, -150, (112, 138)[step % 2], 90 + step * 9) for step in range(21)]
                        + [polar(0, -150, 145, 270 - step * 9) for step in range(21)])
    shell = shade(teeth, AQUAMARINE, 3, outline_width=1.4) + rod("M0 0A150 150 0 0 1 0 -300", STONE, 22)
    rays = "".join(svg.gradient(svg.polygon([(0, 0), polar(0, 0, 170, angle - 7), polar(0, 0, 170, angle + 7)]), (0, 0),
                                polar(0, 0, 170, angle), svg.even_stops("#ffffff", ("#c0f8ff", 0)))
                   for angle in range(0, 360, 36))
    base = (posts(215, 200) + "".join(crystal_cluster(rng, x, -200, 80, CYAN) for x in (-215, 215))
            + block(-70, -56, 140, 34, BRASS) + block(-100, -28, 200, 32, STONE))
    return goal(
        "crystal_heart", FigurePart("rays", rays, (0, 0), "heart", opacity=0, won=keyed(
            opacity={0.1: 0, 0.4: 1}, scale={0.1: 0.5, 0.6: 1.7}, angle={0: 0, 3: -130})),
        FigurePart("left", shell, (0, -60), won=keyed(angle={0: 0, 0.3: 42, 0.5: 34})),
        FigurePart("right", shell, (0, -60), idle=keyed(scale_x={0: -1}), won=keyed(angle={0: 0, 0.3: -42, 0.5: -34})),
        FigurePart("base", base),
        FigurePart("heart", heart, (0, -215), idle=bob(0.06), won=lambda seconds: keyed(y={0: 0, 0.6: 0.6})(seconds)
                   | uniform_scale(1 + 0.3 * abs(dying_wave(seconds, 1.2)))), *star((0, -410)))


def steam_whistle() -> Figure:
    whistle = (block(-13, -30, 26, 34, BRASS) + shade("M-42 -60H42Q40 -24 0 -22Q-40 -24 -42 -60Z", BRASS, 6)
               + shade("M-42 -66V-160Q0 -205 42 -160V-66Z", BRASS, 11,
                       svg.path("M-22 -66V-84Q0 -112 22 -84V-66Z", BRASS.outline)
                       + svg.stroke("M22 -152V-112", "#ffffff", 6, 0.8)))
    boiler = (bunting((0, -240), (-220, 0), 7) + bunting((0, -240), (220, 0), 7) + svg.transform(post(140), 0, -115)
              + shade("M-85 0V-80Q-85 -140 0 -140Q85 -140 85 -80V0Z", JADE, 14) + block(-95, -22, 190, 26, IRON)
              + "".join(rivet(x, -9, 4, STEEL) for x in range(-75, 76, 30))
              + svg.transform(disc(38, BRASS, 4) + disc(29, CREAM, 2, svg.path("M0 0L14 -30L34 -8Z", RED.base), 1.4), 0,
                              -76))

    def jet(side: int, lag: float) -> Motion:
        def motion(seconds: float) -> dict[str, float]:
            puff = rising_puff(lag, 1.2, 1.3)(seconds * 1.25)
            return puff | {"x": side * 2.2 * puff["y"], "opacity": puff["opacity"] * min(1.0, 6 * seconds, 3 - seconds)}
        return motion

    return goal(
        "steam_whistle",
        *(FigurePart(f"puff{index}", PUFF, (0, -335), opacity=0, won=jet((-1, 1)[index % 2], index / 8))
          for index in range(8)),
        FigurePart("boiler", boiler),
        FigurePart("needle", svg.stroke("M0 0V-23", CREAM.outline, 4), (0, -76), idle=sway(10, 4, about=50),
                   won=whirl(-5)),
        FigurePart("whistle", whistle, (0, -255), won=lambda seconds: squash_stretch(
            keyed(y={0: 1, 0.1: 0.75, 0.3: 1.3, 2.5: 1.2, 3: 1})(seconds)["y"] + 0.05 * dying_wave(seconds, 5))),
        *star((0, -212), "whistle"))


def trophy() -> Figure:
    cup = (rod("M-66 -176C-140 -196 -130 -100 -44 -92M66 -176C140 -196 130 -100 44 -92", BRASS, 11)
           + shade("M-52 0Q-12 -14 -12 -62Q-80 -90 -80 -200H80Q80 -90 12 -62Q12 -14 52 0Z", BRASS, 14,
                   svg.stroke("M54 -178Q52 -130 34 -106", "#ffffff", 7, 0.8))
           + block(-90, -210, 180, 18, BRASS, 8) + block(-24, -66, 48, 13, BRASS, 6)
           + svg.transform(motifs.bulls_eye(32), -4, -142))
    podium = (bunting((-190, -282), (190, -282), 10) + posts(190, 290) + block(-160, -50, 320, 54, SCARF)
              + block(-70, -100, 140, 104, CREAM) + rod("M-12 -64L4 -78V-22", RED, 9))
    return goal(
        "trophy", FigurePart("podium", podium),
        *fountain("prize", shade(motifs.star(17), BRASS, 3, outline_width=1.6), (0, -340), 12, 0.35, 6.5),
        FigurePart("cup", cup, (0, -100), won=lambda seconds: swinging(10, 1.2, 0.3)(seconds) | keyed(
            y={0.1: 0, 0.45: 0.9, 0.8: 0}, scale_y={0: 1, 0.1: 0.8, 0.3: 1.15, 0.75: 1, 0.85: 0.88, 1: 1})(seconds)),
        *star((0, -246), "cup"))
