#pragma once

#include "editor/catalogue.hpp"
#include "formats/scenery_reader.hpp"

namespace fox {

// What the editor knows of an entry without reading it again.
struct Gist {
    Bounds body;  // What the pointer can take hold of. Empty if it cannot be shown.
    std::string type;
    std::string id;
    std::vector<std::string> targets;
    const Theme::Layer* layer = nullptr;  // For a prop on one. Its body is then in that layer's own metres.
};

// The gists of all the entries, kept up to date.
class Survey {
public:
    Survey(const Tuning& tuning, Wardrobe& wardrobe) : tuning_(tuning), wardrobe_(wardrobe) {}

    void note(Ref ref, const std::string& json);

    const Gist& operator[](Ref ref) const { return gists_[static_cast<size_t>(ref.part)][ref.index]; }
    // All the room that it takes in the world, its travel too.
    const Bounds& reach(Ref ref) const { return reaches_[static_cast<size_t>(ref.part)][ref.index]; }
    std::vector<Ref> reaching(const Bounds& area) const;
    Bounds extent() const;

    std::optional<Ref> with_id(std::string_view id) const;
    std::vector<Ref> linked_to(const std::function<bool(const std::string&)>& is_target) const;
    // The stem with the first number that is free.
    std::string fresh_id(std::string_view stem) const;

    // Nothing if the theme has no such prop.
    const Theme::Prop* look_of(const JsonText& prop) const;

private:
    Bounds measure_object(const JsonText& json, Gist& gist) const;
    Bounds measure_prop(const JsonText& json, Gist& gist) const;

    const Tuning& tuning_;
    Wardrobe& wardrobe_;
    std::array<std::vector<Gist>, part_keys.size()> gists_;
    std::array<std::vector<Bounds>, part_keys.size()> reaches_;  // Apart, to be quick to go through.
    std::multimap<std::string, Ref, std::less<>> ids_;
};

// With all its parts, as it is placed.
Bounds body_of(const Placement& placement);
Prop prop_in(const JsonText& json);

}  // namespace fox
