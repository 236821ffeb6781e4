#include "view/kinds/signals.hpp"

#include <algorithm>

#include "game/sim/logic.hpp"

namespace fox::kind_art {
namespace {

constexpr double lock_spacing_m = 0.72;
constexpr int most_locks_shown = 5;
constexpr Colour zone_off_colour{0xa8e8ff};
constexpr Colour zone_on_colour{0x9bf564};

struct LockSprites {
    const Sprite &shut, &open, &key_shut, &key_open;

    const Sprite& of(DoorLock lock) const {
        if (lock.takes_key) return lock.is_open ? key_open : key_shut;
        return lock.is_open ? open : shut;
    }
};

// The locks go up from the height of the fox's head, so that those of a tall door are in view.
void draw_locks(const LockSprites& sprites, const Painter& gate, const EntityPose& pose) {
    if (pose.state == nullptr) return;
    const std::vector<DoorLock> locks = door_locks(pose.level, pose.object, *pose.state);
    if (locks.empty()) return;
    const double height_m = pose.object.spec.size.y;
    const double scale = 1.1 + 0.3 * pose.pulse(Door::unlocked_event, 0.3);
    const int count = static_cast<int>(locks.size());
    const bool all_fit = count <= most_locks_shown && count * lock_spacing_m <= height_m;
    const double span_m = all_fit ? (count - 1) * lock_spacing_m : 0;
    const Vec2 lowest = up * (std::min(1.3, (height_m - span_m) / 2) - height_m / 2);
    if (all_fit) {
        for (int index = 0; index < count; ++index)
            gate.sprite(sprites.of(locks[index]), lowest + up * (index * lock_spacing_m), scale);
        return;
    }
    const auto left = std::ranges::count(locks, false, &DoorLock::is_open);
    gate.sprite(sprites.of({std::ranges::all_of(locks, &DoorLock::takes_key), left == 0}), lowest + up * 0.2, scale);
    if (left > 0)
        gate.text({std::to_string(left), lowest - up * 0.35, 0.5, {0.5, 0.5}, palette::cream, palette::night});
}

struct ZoneSprites {
    const Sprite *corner, *dash, *emblem;
};

void draw_zone_border(const ZoneSprites& sprites, const Painter& painter, const EntityPose& pose, double opacity) {
    constexpr double dash_every_m = 0.5;
    const Polyline corners = corners_of(Bounds::around({}, pose.object.spec.size / 2));
    const Transform place = pose.centre_transform();
    const Vec2 size = pose.object.spec.size;
    const Bounds shown = pose.visible.grown(0.3);
    for (size_t side = 0; side < corners.size(); ++side) {
        const Vec2 from = place(corners[side]);
        const Vec2 to = place(corners[(side + 1) % corners.size()]);
        const Vec2 along = unit_or(to - from, up);
        painter.sprite(*sprites.corner,
                       Transform{along, turned_left(along), from} * Transform::scaling(std::min({1.0, size.x, size.y})),
                       opacity);
        const int gaps = static_cast<int>(distance(from, to) / dash_every_m);
        for (int dash = 1; dash < gaps - 1; ++dash) {
            const Vec2 at = mix(from, to, (dash + 0.5) / gaps);
            if (shown.contains(at)) painter.sprite(*sprites.dash, {along, turned_left(along), at}, 0.7 * opacity);
        }
    }
}

// Returns the slice of a dial that reaches anticlockwise from the top, over this share of a turn.
Polyline dial_slice(double radius_m, double share) {
    constexpr int steps = 32;
    Polyline slice{{}};
    for (int step = 0; step <= steps; ++step)
        slice.push_back(direction(pi / 2 + 2 * pi * share * step / steps) * radius_m);
    return slice;
}

// Returns how much of a timer's delay has passed, or 0 if it is not waiting.
double share_waited(const EntityPose& pose) {
    if (pose.state == nullptr) return 0;
    const auto running = pose.state->logic.timer_ticks.find(pose.entity.id);
    const int delay_ticks = pose.object.spec.timer.value().delay_ticks;
    if (running == pose.state->logic.timer_ticks.end() || running->second > delay_ticks || delay_ticks == 0) return 0;
    return 1.0 * running->second / delay_ticks;
}

}  // namespace

std::vector<DoorLock> door_locks(const Level& level, const LevelObject& door, const GameState& state) {
    std::vector<DoorLock> locks;
    for (const EntityId source : door.sources)
        locks.push_back({level.objects[source].kind->name() == Key::name, state.is_on(source)});
    if (door.needs != LevelObject::needs_all && door.needs < std::ssize(locks)) {
        // Any of the sources will do, so the locks open in order, and show a keyhole only if nothing else would do.
        const bool takes_keys = std::ranges::all_of(locks, &DoorLock::takes_key);
        const int open = door.needs - sources_lacking(door, state);
        locks.resize(door.needs);
        for (int index = 0; index < door.needs; ++index) locks[index] = {takes_keys, index < open};
    }
    if (locks.size() == 1 && !locks[0].takes_key) locks.clear();
    return locks;
}

KindArt art_for(KindTag<Door> /*kind*/, AssetCollector& assets) {
    const Sprite& section = assets.sprite("things/door");
    const Sprite& end = assets.sprite("things/door_end");
    const LockSprites locks{assets.sprite("logic/lock"), assets.sprite("logic/lock_open"),
                            assets.sprite("logic/key_lock"), assets.sprite("logic/key_lock_open")};
    const auto draw = [&section, &end, locks](const Painter& painter, const EntityPose& pose) {
        const Vec2 half = pose.object.spec.size / 2;
        const Painter gate = painter.within(pose.centre_transform());
        gate.pattern({.sprite = &section, .region = {corners_of({-half, half})}});
        for (const double side : {-1.0, 1.0}) gate.sprite(end, up * (side * (half.y - 0.12)));
        draw_locks(locks, gate, pose);
    };
    KindArt art = {draw, KindArt::Depth::behind_ground};
    art.effects[Door::toggled_event] = with_shake({assets.sound("door"), {dust(assets, 6, 4, 1, 360)}}, 0.04);
    art.effects[Door::unlocked_event] = {assets.sound("unlock"), {sparkles(assets, 6, 5)}};
    return art;
}

KindArt art_for(KindTag<Zone> /*kind*/, AssetCollector& assets) {
    const auto tinted = [&](Colour colour, std::string_view emblem) {
        const auto tint = [&](std::string_view name) { return assets.filtered(&assets.sprite(name), {colour}); };
        return ZoneSprites{tint("logic/zone_corner"), tint("logic/zone_dash"), tint(emblem)};
    };
    const auto draw = [off = tinted(zone_off_colour, "logic/zone_paw"), on = tinted(zone_on_colour, "logic/zone_paw"),
                       hidden = tinted({0xffffff}, "logic/zone_hidden")](const Painter& painter,
                                                                         const EntityPose& pose) {
        const bool is_hidden = pose.object.config_of<Zone>().hidden;
        if (is_hidden && !pose.shows_absent) return;
        const bool is_on = pose.entity.state.as<Zone::State>().on;
        const ZoneSprites& sprites = is_hidden ? hidden : is_on ? on : off;
        const double opacity = pose.shows_absent ? 1 : 0.65 + 0.35 * pose.pulse(Zone::entered_event, 0.5);
        const Vec2 size = pose.object.spec.size;
        Polyline area = corners_of(Bounds::around({}, size / 2));
        for (Vec2& corner : area) corner = pose.centre_transform()(corner);
        painter.fill(area, (is_on ? zone_on_colour : zone_off_colour).faded(0.2 * opacity));
        draw_zone_border(sprites, painter, pose, opacity);
        const double scale = std::min({pose.shows_absent ? 2.0 : 1.2, 1.4 * size.x, 1.4 * size.y});
        painter.sprite(*sprites.emblem, pose.centre + up * (0.05 * std::sin(2 * pose.seconds)), scale, 0.85 * opacity);
    };
    KindArt art = {draw, KindArt::Depth::behind_ground};
    art.hides_its_links = [](const LevelObject& zone) { return zone.config_of<Zone>().hidden; };
    art.effects[Zone::entered_event] = {assets.sound("zone"), {}};
    return art;
}

KindArt art_for(KindTag<Timer> /*kind*/, AssetCollector& assets) {
    const Sprite& clock = assets.sprite("logic/timer");
    const Sprite& marks = assets.sprite("logic/timer_marks");
    const Sprite& hand = assets.sprite("logic/timer_hand");
    KindArt art = {[&](const Painter& painter, const EntityPose& pose) {
        constexpr double dial_m = 0.32;
        // The editor's clock stands still, and would otherwise be blank.
        const double left = pose.shows_absent ? 0.7 : pose.entity.state.as<Timer::State>().share_left;
        const double share = left > 0 ? left : share_waited(pose);
        const double ringing_rad = 0.16 * pose.pulse(events::timer_ran_out, 0.5) * std::sin(55 * pose.seconds);
        const Painter dial = painter.within(Transform::from_pose(pose.centre, pose.angle_rad + ringing_rad) *
                                            Transform::scaling(1 + 0.07 * pose.pulse(events::timer_ticked, 0.15)));
        dial.sprite(clock, Vec2{});
        const Colour colour{left == 0 ? 0xb4bcd4U : left < 0.25 ? 0xf0444cU : 0x3cc060U};
        if (share > 0) dial.fill(dial_slice(dial_m, share), colour);
        dial.sprite(marks, Vec2{});
        dial.sprite(hand, Transform::from_pose({}, 2 * pi * share));
    }};
    art.link_socket = KindArt::LinkSocket::centre;
    art.effects[events::timer_ticked] = jingle(assets.sound("timer_tick"), {});
    art.effects[events::timer_ran_out] = jingle(assets.sound("timer_end"), {});
    return art;
}

KindArt art_for(KindTag<Key> /*kind*/, AssetCollector& assets) {
    KindArt art = rig_art(assets, Key::name);
    art.exit.event = Key::taken_event;
    art.effects[Key::taken_event] = jingle(assets.sound("key"), {sparkles(assets, 12, 7), ring(assets, 2.6)});
    return art;
}

}  // namespace fox::kind_art
