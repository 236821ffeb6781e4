#include "tiled/draft.hpp"

#include <fmt/format.h>

#include "formats/json_values.hpp"
#include "formats/spelling.hpp"
#include "tiled/words.hpp"

namespace fox::tiled {
namespace {

// Going through the kind's own description, an import needs no code for a new kind or a changed range.
class WishGranter final : public Fields {
public:
    WishGranter(const Wishes& wishes, std::string& json) : wishes_(wishes), json_(json) {}

    void number(Key key, double& value, Range range, Help) override {
        const auto wish = number_in(wish_for(key));
        if (!wish) return;
        const double granted = std::clamp(std::round(*wish * 1000) / 1000, range.min, range.max);
        if (std::exchange(value, granted) != granted) write(key, fmt::to_string(granted));
    }
    void flag(Key key, bool& value, Help) override {
        const std::string_view wish = wish_for(key);
        if (wish != (value ? "false" : "true")) return;
        value = !value;
        write(key, wish);
    }
    void text(Key key, std::string& value, Help) override {
        value = wish_for(key);
        if (!value.empty()) write(key, json_words(value));
    }
    // No property of Tiled's holds a point, so it keeps its default.
    void point(Key, Vec2&, Help) override {}
    void points(Key key, Polyline& value, size_t, Help) override {
        value = wishes_.path;
        if (!value.empty()) write(key, json_of(value));
    }
    void links(Key key, Help) override {
        if (!wishes_.targets.empty()) write(key, json_of(wishes_.targets));
    }
    void group(Key, const std::function<void(Fields&)>&, Help) override {}

private:
    void one_of(Key key, size_t& index, std::span<const std::string_view> names, Help) override {
        const size_t granted = find_name(wish_for(key), names).value_or(index);
        if (std::exchange(index, granted) != granted) write(key, json_string(names[granted]));
    }

    std::string_view wish_for(Key key) const {
        const auto found = wishes_.values.find(key);
        return found == wishes_.values.end() ? std::string_view() : found->second;
    }
    void write(Key key, std::string_view value) { json_ += fmt::format(R"(, "{}": {})", key, value); }

    const Wishes& wishes_;
    std::string& json_;
};

}  // namespace

void Wishes::set(const std::string& key, double value) {
    values[key] = fmt::to_string(value);
}

Draft draft_of(std::string_view kind, const Wishes& wishes, const Tuning& tuning) {
    Draft draft{*std::ranges::find(all_kinds(), kind, &Kind::name)};
    WishGranter granter(wishes, draft.fields);
    std::any props;
    draft.kind->describe(granter, props);
    draft.blueprint = draft.kind->blueprint(props, {{}, tuning});
    draft.wishes = wishes;
    return draft;
}

}  // namespace fox::tiled
