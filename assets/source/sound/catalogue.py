"""Lists every sound by name, with its loudness.

The game plays all effects at one volume, so these values set the balance between them.
"""

from collections.abc import Callable
from typing import NamedTuple

from .ambience import worlds
from .effects import (bosses, breakage, combat, coop, cues, enemies, footsteps, fox, logic, machines, menus, moves,
                      props, speed, transport, water_and_wind)
from .samples import Samples


class Effect(NamedTuple):
    synthesise: Callable[[], Samples]
    loudness_lufs: float  # This is the loudness of the effect's loudest 100 ms.


# This maps the name of a score to its integrated loudness in LUFS.
TUNES = dict.fromkeys(("meadow", "meadow_gallop", "meadow_fair", "caves", "caves_rush", "caves_works", "peaks",
                       "peaks_descent", "peaks_bells", "title", "boss", "boss_caves", "boss_peaks"), -20.0)

# A world's ambience and its tune have the same name, so the ambience is named by its path.
AMBIENCES = {"ambience/meadow": worlds.meadow, "ambience/caves": worlds.caves, "ambience/peaks": worlds.peaks}
AMBIENCE_LUFS = -34.0

# The game plays these at this loudness only at the fox's top speed.
LOOPS = {
    "loop_air": Effect(speed.rushing_air, -24),
    "loop_roll": Effect(speed.rolling, -24),
    "loop_wind_up": Effect(speed.winding, -22),
}

# The more often a sound plays, the quieter it is.
EFFECTS = {
    "step": Effect(footsteps.step, -33),
    "step_stone": Effect(footsteps.step_stone, -33),
    "step_snow": Effect(footsteps.step_snow, -33),
    "step_ice": Effect(footsteps.step_ice, -34),
    "step_wood": Effect(footsteps.step_wood, -32),
    "rope_climb": Effect(moves.rope_climb, -31),
    "slide": Effect(footsteps.slide, -31),
    "gem_home": Effect(cues.gem_home, -30),
    "paddle": Effect(water_and_wind.paddle, -30),
    "wind": Effect(water_and_wind.wind, -28),
    "menu_move": Effect(menus.move, -27),
    "creak": Effect(machines.creak, -27),
    "lift": Effect(machines.lift, -27),
    "rope_creak": Effect(moves.rope_creak, -26),
    "scrape": Effect(props.scrape, -26),
    "skid": Effect(footsteps.skid, -26),
    "rewind": Effect(menus.rewind, -25),
    "iris": Effect(cues.iris, -25),
    "land": Effect(fox.land, -25),
    "rumble": Effect(machines.rumble, -25),
    "zone": Effect(logic.zone, -25),
    "chatter": Effect(logic.chatter, -25),
    "balloon_fill": Effect(transport.balloon_fill, -25),
    "cannon": Effect(machines.cannon, -24),
    "fuse": Effect(breakage.fuse, -24),
    "acorn_bounce": Effect(combat.acorn_bounce, -24),
    "pellet_hit": Effect(combat.pellet_hit, -24),
    "timer_tick": Effect(logic.timer_tick, -24),
    "spawn": Effect(transport.spawn, -24),
    "conveyor": Effect(transport.conveyor, -24),
    "sign": Effect(cues.sign, -23),
    "drop": Effect(fox.drop, -23),
    "strain": Effect(fox.strain, -23),
    "skid_hard": Effect(footsteps.skid_hard, -23),
    "grab": Effect(moves.grab, -23),
    "set_down": Effect(moves.set_down, -23),
    "menu_back": Effect(menus.back, -23),
    "menu_refuse": Effect(menus.refuse, -23),
    "greeting": Effect(logic.greeting, -23),
    "wrecking_ball": Effect(transport.wrecking_ball, -23),
    "roll": Effect(fox.roll, -22),
    "throw": Effect(fox.throw, -22),
    "shoot": Effect(fox.shoot, -22),
    "spit": Effect(enemies.spit, -22),
    "attack": Effect(enemies.attack, -22),
    "clink": Effect(enemies.clink, -22),
    "plate": Effect(machines.plate, -22),
    "crack": Effect(breakage.crack, -22),
    "rope_catch": Effect(moves.rope_catch, -22),
    "dive": Effect(moves.dive, -22),
    "toggle": Effect(logic.toggle, -22),
    "portal": Effect(transport.portal, -22),
    "heave": Effect(moves.heave, -21),
    "wound_up": Effect(moves.wound_up, -21),
    "skip": Effect(moves.skip, -21),
    "jump": Effect(fox.jump, -21),
    "winch": Effect(enemies.winch, -21),
    "warn": Effect(enemies.warn, -21),
    "warn_charge": Effect(bosses.warn_charge, -21),
    "warn_slam": Effect(bosses.warn_slam, -21),
    "warn_volley": Effect(bosses.warn_volley, -21),
    "warn_rockfall": Effect(bosses.warn_rockfall, -21),
    "warn_stones": Effect(bosses.warn_stones, -21),
    "warn_stream": Effect(bosses.warn_stream, -21),
    "warn_swoop": Effect(bosses.warn_swoop, -21),
    "warn_fan": Effect(bosses.warn_fan, -21),
    "warn_gale": Effect(bosses.warn_gale, -21),
    "warn_ring": Effect(bosses.warn_ring, -21),
    "tremor": Effect(bosses.tremor, -21),
    "dizzy": Effect(bosses.dizzy, -21),
    "menu_choose": Effect(menus.choose, -21),
    "timer_end": Effect(logic.timer_end, -21),
    "teleport": Effect(transport.teleport, -21),
    "balloon_burst": Effect(transport.balloon_burst, -21),
    "bubble": Effect(coop.bubble, -21),
    "bubble_pop": Effect(coop.bubble_pop, -21),
    "leave": Effect(coop.leave, -20),
    "pause": Effect(cues.pause, -20),
    "crumble": Effect(breakage.crumble, -20),
    "splash": Effect(water_and_wind.splash, -20),
    "unlock": Effect(logic.unlock, -20),
    "barrel_catch": Effect(transport.barrel_catch, -20),
    "wall_holds": Effect(breakage.wall_holds, -20),
    "lava_splash": Effect(water_and_wind.lava_splash, -20),
    "door": Effect(props.door, -19),
    "thud": Effect(props.thud, -19),
    "switch": Effect(props.switch, -19),
    "splinter": Effect(breakage.splinter, -19),
    "launch": Effect(moves.launch, -19),
    "hint": Effect(logic.hint, -19),
    "dive_slam": Effect(moves.dive_slam, -18),
    "dive_sped": Effect(moves.dive_sped, -17),
    "spring": Effect(machines.spring, -18),
    "bumper": Effect(machines.bumper, -18),
    "gem": Effect(cues.gem, -18),
    "barrel_fire": Effect(transport.barrel_fire, -18),
    "join": Effect(coop.join, -17),
    "stomp": Effect(combat.stomp, -17),
    "enemy_defeated": Effect(combat.enemy_defeated, -17),
    "slam": Effect(machines.slam, -17),
    "respawn": Effect(fox.respawn, -16),
    "heal": Effect(cues.heal, -16),
    "explosion": Effect(breakage.explosion, -16),
    "key": Effect(logic.key, -16),
    "rescue": Effect(logic.rescue, -16),
    "roar": Effect(enemies.roar, -17.5),
    "screech": Effect(enemies.screech, -19.5),
    "boss_hurt": Effect(enemies.boss_hurt, -17),
    "wall_bursts": Effect(breakage.wall_bursts, -17),
    "checkpoint": Effect(cues.checkpoint, -15),
    "secret": Effect(cues.secret, -15),
    "boss_beaten": Effect(enemies.boss_beaten, -15.5),
    "hurt": Effect(fox.hurt, -14),
    "die": Effect(fox.die, -14),
    "win": Effect(cues.win, -14.5),
}
