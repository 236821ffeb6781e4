#include "tiled/place/imported_object.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>
#include <sstream>

#include "formats/io/source_text.hpp"
#include "formats/io/spelling.hpp"
#include "formats/json/json_writer.hpp"
#include "formats/level/level_file.hpp"
#include "tiled/classify/name_matching.hpp"

namespace fox::tiled {
namespace {

// Applies requested values to a kind's config, and writes those that differ from the defaults as JSON. It visits the
// kind's own description, so the import needs no code for a new kind or a changed range.
class ImportedFieldWriter final : public FieldVisitor {
public:
    ImportedFieldWriter(const FieldValues& requested, std::string& json) : requested_(requested), json_(json) {}

    const ImportedFieldReport& report() const { return report_; }

    void number(Key key, double& value, NumberRange range, Help) override {
        const auto text = requested_text(key);
        if (!text) return;
        const auto parsed = parse_number(*text);
        if (!parsed) return report_bad_value(key, *text, "a number", fmt::to_string(value));
        const double rounded = std::abs(*parsed) < 1e9 ? std::round(*parsed * 1000) / 1000 : *parsed;
        const double accepted = std::clamp(rounded, range.min, range.max);
        if (accepted != rounded) {
            report_.changes.push_back(fmt::format("its {} of {:g} became {:g}, since it must be from {:g} to {:g}", key,
                                                  rounded, accepted, range.min, range.max));
        }
        if (std::exchange(value, accepted) != accepted) write(key, fmt::to_string(accepted));
    }
    void flag(Key key, bool& value, Help) override {
        const auto text = requested_text(key);
        if (!text) return;
        const std::string word = lower_case(std::string(*text));
        const bool accepted = is_in_list(word, "true yes 1");
        if (!accepted && !is_in_list(word, "false no 0"))
            return report_bad_value(key, *text, "true or false", fmt::to_string(value));
        if (std::exchange(value, accepted) != accepted) write(key, fmt::to_string(accepted));
    }
    void text(Key key, std::string& value, Help) override {
        value = requested_text(key).value_or("");
        if (!value.empty()) write(key, to_level_string(value));
    }
    // No Tiled property holds a point, so a point field keeps its default.
    void point(Key, Vec2&, Help) override {}
    void points(Key key, Polyline& value, size_t, Help) override {
        value = requested_.path;
        if (!value.empty()) write(key, json_of(value));
    }
    void links(Key key, Help) override {
        report_.has_targets = true;
        report_.link_keys.emplace_back(key);
        if (!requested_.targets.empty()) write(key, json_of(requested_.targets));
    }
    void object_id(Key key, ObjectRole role, Help) override {
        report_.link_keys.emplace_back(key);
        if (role == ObjectRole::carrier) report_.can_ride = true;
        const std::string& id = role == ObjectRole::carrier ? requested_.carrier : requested_.partner;
        if (!id.empty()) write(key, json_string(id));
    }
    void needs(Key key, Help) override {
        const auto text = requested_text(key);
        if (!text) return;
        const std::string word = lower_case(std::string(*text));
        const double count = parse_number(word).value_or(0);
        if (word == "all") return write(key, json_string(word));
        if (count >= 1 && count <= most_objects && count == std::floor(count)) return write(key, json_of(count));
        if (word != "any") report_bad_value(key, *text, "any, all or a whole number", "any");
    }
    void group(Key, const std::function<void(FieldVisitor&)>&, Help) override {}
    void choices(Key key, ChoiceSet& value, std::span<const std::string_view> names, Help) override {
        ChoiceSet chosen;
        std::vector<std::string> unknown;
        for (const std::string& word : requested_words(key)) {
            if (const auto index = find_name(word, names)) {
                chosen.add(*index);
            } else {
                unknown.push_back(word);
            }
        }
        const bool has_changed = chosen.bits != 0 && std::exchange(value.bits, chosen.bits) != chosen.bits;
        const std::vector<std::string> words = value.among(names);
        for (const std::string& word : unknown)
            report_bad_value(key, word, fmt::to_string(fmt::join(names, " or ")),
                             fmt::to_string(fmt::join(words, " and ")));
        if (has_changed) write(key, words.size() == 1 ? json_string(words[0]) : json_of(words));
    }

private:
    // A property lists the records' types, and their other fields keep their defaults.
    void records(Key key, const RecordList& value, Help) override {
        std::vector<std::string> items;
        for (const std::string& word : requested_words(key)) {
            if (items.size() == value.most) {
                report_.changes.push_back(fmt::format("only the first {} of its {} were kept", value.most, key));
                break;
            }
            const FieldValues fields{.values = {{"type", word}}};
            std::string json;
            ImportedFieldWriter record(fields, json);
            value.resize(items.size() + 1);
            value.describe(record, items.size());
            items.push_back(fmt::format("{{{}}}", json.substr(2)));
            std::ranges::copy(record.report_.changes, std::back_inserter(report_.changes));
        }
        if (!items.empty()) write(key, fmt::format("[{}]", fmt::join(items, ", ")));
    }
    void one_of(Key key, size_t& index, std::span<const std::string_view> names, Help) override {
        const auto text = requested_text(key);
        if (!text) return;
        const auto accepted = find_name(*text, names);
        if (!accepted) report_bad_value(key, *text, fmt::to_string(fmt::join(names, " or ")), names[index]);
        const size_t usual = std::exchange(index, accepted.value_or(index));
        // A record has no default type.
        if (index != usual || key == "type") write(key, json_string(names[index]));
    }

    std::vector<std::string> requested_words(Key key) {
        std::string text(requested_text(key).value_or(""));
        std::ranges::replace(text, ',', ' ');
        std::istringstream words(text);
        return {std::istream_iterator<std::string>(words), {}};
    }

    std::optional<std::string_view> requested_text(Key key) {
        report_.keys.emplace_back(key);
        const auto found = requested_.values.find(key);
        if (found == requested_.values.end()) return std::nullopt;
        return found->second;
    }
    void report_bad_value(Key key, std::string_view text, std::string_view expected, std::string_view kept) {
        report_.changes.push_back(
            fmt::format("its {} of {} became {}, since it must be {}", key, in_quotes(text), kept, expected));
    }
    void write(Key key, std::string_view value) { json_ += fmt::format(R"(, "{}": {})", key, value); }

    const FieldValues& requested_;
    std::string& json_;
    ImportedFieldReport report_;
};

}  // namespace

void FieldValues::set(const std::string& key, double value) {
    values[key] = fmt::to_string(value);
}

ImportedObject plan_object(std::string_view kind, const FieldValues& requested, const Tuning& tuning) {
    ImportedObject planned{*std::ranges::find(all_kinds(), kind, &EntityKind::name)};
    ImportedFieldWriter setter(requested, planned.fields_json);
    std::any config;
    planned.kind->describe(setter, config);
    planned.spec = planned.kind->make_spec(config, {{}, tuning});
    planned.requested = requested;
    return planned;
}

ImportedFieldReport field_report_for(const ImportedObject& planned) {
    std::string unused_json;
    ImportedFieldWriter setter(planned.requested, unused_json);
    std::any config;
    planned.kind->describe(setter, config);
    return setter.report();
}

bool is_placed_by_centre(const ImportedObject& planned) {
    return planned.spec.flies || planned.spec.is_collectible ||
           is_in_list(planned.kind->name(), "switch cannon crusher barrel portal timer toggle spawner");
}

bool is_placed_as_drawn(const ImportedObject& planned) {
    return planned.spec.ground_snap == GroundSnap::as_placed || planned.rides ||
           is_in_list(planned.kind->name(), "door weak_wall");
}

}  // namespace fox::tiled
