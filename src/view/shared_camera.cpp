#include "view/shared_camera.hpp"

#include "view/camera_regions.hpp"

namespace fox {
namespace {

constexpr double weight_easing_s = 0.8;
// The zoom takes time, so it plans for where the heroes will be this much later, and leaves this room round them.
constexpr double pair_forecast_s = 0.45;
constexpr Vec2 planned_room_m{4.5, 2.8};
constexpr double planned_pair_aspect = 16.0 / 9;
// Whatever the zoom has reached, the view holds both with this much room below, beside and above them.
constexpr double least_room_m = 1.5;
constexpr double least_room_above_m = 3;

bool is_followed(const GameState& state, int player, double weight) {
    if (player >= state.player_count()) return false;
    const Hero& hero = state.hero_of(player);
    const Hero* partner = state.partner_of(hero);
    return hero.is_active() || (!hero.alive() && (weight > 0 || partner == nullptr || !partner->is_active()));
}

}  // namespace

void SharedCamera::snap_to(const Simulation& simulation) {
    const GameState& state = simulation.state();
    *this = {};
    for (int player = 0; player < state.player_count(); ++player) {
        if (state.hero_of(player).is_in_bubble()) continue;
        const Vec2 centre = state.hero_of(player).motion.centre;
        followers_[player] = {Camera(), 1, 1, centre, centre};
        followers_[player].camera.snap_to({simulation, player});
    }
    is_shared_ = state.second_hero.has_value();
    if (is_shared_) zoom_ = CameraZoom(needed_height_m(state));
}

void SharedCamera::follow_hero(const Simulation& simulation, int player) {
    Follower& follower = followers_[player];
    follower.weight_before = follower.weight;
    follower.hero_before = follower.hero;
    if (!is_followed(simulation.state(), player, follower.weight)) {
        follower.weight = approach(follower.weight, 0, tick_s / weight_easing_s);
        // The view goes through a portal with the other hero at once.
        if (simulation.reported(events::teleported)) follower.weight = follower.weight_before = 0;
        return;
    }
    const WatchedHero watched(simulation, player);
    follower.hero = watched.hero().motion.centre;
    if (follower.weight == 0 || watched.reported(events::teleported)) follower.hero_before = follower.hero;
    follower.weight == 0 ? follower.camera.snap_to(watched) : follower.camera.follow(watched);
    follower.weight = approach(follower.weight, 1, tick_s / weight_easing_s);
}

double SharedCamera::needed_height_m(const GameState& state) const {
    double needed_m = 0;
    for (int player = 0; player < state.player_count(); ++player) {
        const Follower& follower = followers_[player];
        if (is_followed(state, player, follower.weight))
            needed_m = std::max(needed_m, follower.camera.zoom().at(1).target_height_m);
    }
    if (!state.second_hero || !state.hero.is_active() || !state.second_hero->is_active()) return needed_m;
    const Motion& first = state.hero.motion;
    const Motion& second = state.second_hero->motion;
    const Vec2 apart = first.centre - second.centre;
    const double soon_m = apart.x + (first.velocity.x - second.velocity.x) * pair_forecast_s;
    const double width_m = std::max(std::abs(apart.x), std::abs(soon_m)) + 2 * planned_room_m.x;
    return std::max({needed_m, width_m / planned_pair_aspect, std::abs(apart.y) + 2 * planned_room_m.y});
}

void SharedCamera::follow(const Simulation& simulation) {
    const GameState& state = simulation.state();
    const Camera& first = followers_[0].camera;
    if (state.second_hero && !std::exchange(is_shared_, true)) zoom_ = first.zoom();
    for (int player = 0; player < most_players; ++player) follow_hero(simulation, player);
    if (!is_shared_) return;
    zoom_.advance(needed_height_m(state));
    is_shared_ = state.second_hero || followers_[1].weight_before > 0 || zoom_.height_m() != first.zoom().height_m();
}

CameraView SharedCamera::view(double interpolation, const Bounds& level_extent, double aspect) const {
    if (!is_shared_) return followers_[0].camera.view(interpolation, level_extent, aspect);
    std::array<double, most_players> weights{};
    std::array<Vec2, most_players> heroes;
    for (int player = 0; player < most_players; ++player) {
        const Follower& follower = followers_[player];
        weights[player] = smoothstep(mix(follower.weight_before, follower.weight, interpolation));
        heroes[player] = mix(follower.hero_before, follower.hero, interpolation);
    }
    if (weights[0] + weights[1] == 0) weights = {followers_[0].weight, followers_[1].weight};
    const double heaviest = std::max(weights[0], weights[1]);
    Bounds both = Bounds::between(mix(heroes[1], heroes[0], weights[0] / heaviest),
                                  mix(heroes[0], heroes[1], weights[1] / heaviest));
    both = {both.min - Vec2{least_room_m, least_room_m}, both.max + Vec2{least_room_m, least_room_above_m}};

    ViewZoom zoom = zoom_.at(interpolation);
    const double holding_m = std::max(both.size().y, both.size().x / aspect);
    zoom.height_m = std::max(zoom.height_m, std::min(holding_m, resting_heights_m.back()));
    Vec2 centre;
    for (int player = 0; player < most_players; ++player) {
        if (weights[player] == 0) continue;
        const CameraView own = followers_[player].camera.view(interpolation, level_extent, aspect);
        // The view zooms about the ground line, as a single hero's does.
        const double lift_m = Camera::eye_height_for(zoom.height_m) - Camera::eye_height_for(own.zoom.height_m);
        centre += (own.centre + up * lift_m) * (weights[player] / (weights[0] + weights[1]));
    }
    const Vec2 half_view = Vec2{aspect, 1} * (zoom.height_m / 2);
    centre = {centre_showing_span(centre.x, half_view.x, both.centre().x, both.size().x),
              centre_showing_span(centre.y, half_view.y, both.centre().y, both.size().y)};
    return {Camera::kept_in_level(centre, half_view, level_extent), zoom};
}

}  // namespace fox
