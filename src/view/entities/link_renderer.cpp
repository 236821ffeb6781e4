#include "view/entities/link_renderer.hpp"

#include <algorithm>

#include "game/kinds/logic/zone.hpp"
#include "view/entities/switch_link_line.hpp"

namespace fox {
namespace {

bool is_a_zone(const LevelObject& object) {
    return object.kind->name() == Zone::name;
}

// A door or a lift moves too, but its line ends on its slot or its track.
bool carries_its_line(const LevelObject& object) {
    return object.carrier != no_entity || object.spec.is_free() || object.spec.moves_with_partner;
}

Vec2 socket_of(const LevelObject& target, KindArt::LinkSocket socket) {
    const double half_m = target.spec.size.y / 2;
    if (socket == KindArt::LinkSocket::centre) return {};
    if (socket == KindArt::LinkSocket::top) return up * half_m;
    if (!target.spec.body) return target.at + up * 0.1 - target.centre();
    return up * ((target.spec.travel.min.y < 0 ? -1 : 1) * (half_m - 0.1));
}

}  // namespace

LinkRenderer::LinkRenderer(const Level& level, const std::map<std::string_view, KindArt>& art_by_kind,
                           AssetCollector& assets)
    : level_(level), dot_(assets.sprite("logic/dot")) {
    for (EntityId id = 0; id < std::ssize(level.objects); ++id) {
        const LevelObject& source = level.objects[id];
        if (art_by_kind.at(source.kind->name()).hides_its_links(source)) continue;
        for (const EntityId target_id : source.targets) {
            const LevelObject& target = level.objects[target_id];
            const KindArt& target_art = art_by_kind.at(target.kind->name());
            const Vec2 socket = socket_of(target, target_art.link_socket);
            const int link = static_cast<int>(links_.size());
            links_.push_back({id, target_id, socket, source.spec.walks || target_art.vanishes_when_activated});
            index_.insert(link, Bounds::between(source.centre(), target.centre() + socket).grown(1));
            for (const EntityId end : {id, target_id}) {
                if (carries_its_line(level.objects[end])) links_by_moving_end_.emplace(end, link);
            }
        }
    }
}

Vec2 LinkRenderer::present_centre(EntityId id, const GameState& state, const CentreOf& centre_of) const {
    const LevelObject& object = level_.objects[id];
    if (!carries_its_line(object)) return object.centre();
    if (const Entity* loaded = state.find_loaded(id)) return centre_of(*loaded);
    const auto stored = state.unloaded.find(id);
    return stored == state.unloaded.end() ? object.centre() : stored->second.motion.centre;
}

void LinkRenderer::draw(const Painter& painter, const GameState& state, const Bounds& visible, double seconds,
                        const CentreOf& centre_of) const {
    std::vector<int> near = index_.find(visible);
    for (const Entity& entity : state.loaded) {
        const auto [first, last] = links_by_moving_end_.equal_range(entity.id);
        for (auto entry = first; entry != last; ++entry) near.push_back(entry->second);
    }
    std::ranges::sort(near);
    near.erase(std::unique(near.begin(), near.end()), near.end());
    for (const int index : near) {
        const auto& [source, target, socket, is_gone_once_on] = links_[index];
        const LevelObject& object = level_.objects[source];
        if (state.is_gone(source) || state.is_gone(target) || (is_gone_once_on && state.is_on(source))) continue;
        const SwitchLinkLine line{present_centre(source, state, centre_of),
                                  present_centre(target, state, centre_of) + socket, state.is_on(source)};
        if (!Bounds::between(line.from, line.to).grown(1).overlaps(visible)) continue;
        // A rope cannot be tied to a patch of air, and a row of gems would have a tangle of them.
        if (object.spec.is_collectible || is_a_zone(object)) {
            draw_dotted_link(painter, visible, line, dot_, seconds);
        } else {
            draw_link_line(painter, visible, line, seconds);
        }
    }
}

}  // namespace fox
