#include "tiled/draft.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/json_values.hpp"
#include "formats/source_text.hpp"
#include "formats/spelling.hpp"
#include "tiled/words.hpp"

namespace fox::tiled {
namespace {

// Going through the kind's own description, an import needs no code for a new kind or a changed range.
class WishGranter final : public Fields {
public:
    WishGranter(const Wishes& wishes, std::string& json) : wishes_(wishes), json_(json) {}

    const FieldReport& report() const { return report_; }

    void number(Key key, double& value, Range range, Help) override {
        const auto text = wish_for(key);
        if (!text) return;
        const auto wish = number_in(*text);
        if (!wish) return refuse(key, *text, "a number", fmt::to_string(value));
        const double rounded = std::abs(*wish) < 1e9 ? std::round(*wish * 1000) / 1000 : *wish;
        const double granted = std::clamp(rounded, range.min, range.max);
        if (granted != rounded) {
            report_.changes.push_back(fmt::format("its {} of {:g} became {:g}, since it must be from {:g} to {:g}", key,
                                                  rounded, granted, range.min, range.max));
        }
        if (std::exchange(value, granted) != granted) write(key, fmt::to_string(granted));
    }
    void flag(Key key, bool& value, Help) override {
        const auto text = wish_for(key);
        if (!text) return;
        const std::string word = lower_case(std::string(*text));
        const bool granted = is_among(word, "true yes 1");
        if (!granted && !is_among(word, "false no 0"))
            return refuse(key, *text, "true or false", fmt::to_string(value));
        if (std::exchange(value, granted) != granted) write(key, fmt::to_string(granted));
    }
    void text(Key key, std::string& value, Help) override {
        value = wish_for(key).value_or("");
        if (!value.empty()) write(key, json_words(value));
    }
    // No property of Tiled's holds a point, so it keeps its default.
    void point(Key, Vec2&, Help) override {}
    void points(Key key, Polyline& value, size_t, Help) override {
        value = wishes_.path;
        if (!value.empty()) write(key, json_of(value));
    }
    void links(Key key, Help) override {
        report_.has_targets = true;
        if (!wishes_.targets.empty()) write(key, json_of(wishes_.targets));
    }
    void group(Key, const std::function<void(Fields&)>&, Help) override {}

private:
    void one_of(Key key, size_t& index, std::span<const std::string_view> names, Help) override {
        const auto text = wish_for(key);
        if (!text) return;
        const auto granted = find_name(*text, names);
        if (!granted) return refuse(key, *text, fmt::to_string(fmt::join(names, " or ")), names[index]);
        if (std::exchange(index, *granted) != *granted) write(key, json_string(names[*granted]));
    }

    std::optional<std::string_view> wish_for(Key key) {
        report_.keys.emplace_back(key);
        const auto found = wishes_.values.find(key);
        if (found == wishes_.values.end()) return std::nullopt;
        return found->second;
    }
    void refuse(Key key, std::string_view text, std::string_view expected, std::string_view kept) {
        report_.changes.push_back(
            fmt::format("its {} of {} became {}, since it must be {}", key, in_quotes(text), kept, expected));
    }
    void write(Key key, std::string_view value) { json_ += fmt::format(R"(, "{}": {})", key, value); }

    const Wishes& wishes_;
    std::string& json_;
    FieldReport report_;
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

FieldReport report_on(const Draft& draft) {
    std::string unused_json;
    WishGranter granter(draft.wishes, unused_json);
    std::any props;
    draft.kind->describe(granter, props);
    return granter.report();
}

bool is_placed_by_centre(const Draft& draft) {
    return draft.blueprint.flies || draft.blueprint.is_collectible ||
           is_among(draft.kind->name(), "switch cannon crusher");
}

bool is_placed_as_drawn(const Draft& draft) {
    return draft.blueprint.seating == Seating::as_placed || draft.kind->name() == "door";
}

}  // namespace fox::tiled
