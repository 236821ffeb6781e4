#pragma once

#include "formats/value_reader.hpp"

namespace fox {

// Reads a JSON object into whatever describes itself to it, and warns of the keys that nothing asked for.
class ObjectReader final : public Fields {
public:
    enum class Defaults { allowed, none };

    // Calls `read` unless the value is no object. `what` names it in messages: "this crate".
    static void read(const ValueReader& value, std::string what, const std::function<void(ObjectReader&)>& read,
                     Defaults defaults = Defaults::allowed);

    const ValueReader& object() const { return object_; }
    std::optional<ValueReader> find(Key key);
    // As find(), but a missing key is an error.
    std::optional<ValueReader> need(Key key);
    // The items of a list that may be left out.
    std::vector<ValueReader> list(Key key);
    // Likewise, the members of an object whose keys the author chooses.
    std::vector<ValueReader> table(Key key);

    void rename(std::string what) { what_ = std::move(what); }
    // For an object that cannot be read further: its other keys are not worth a warning.
    void give_up() { gave_up_ = true; }
    // The ids that links() met.
    const std::vector<ValueReader>& link_names() const { return link_names_; }

    void number(Key key, double& value, Range range, Help help) override;
    void flag(Key key, bool& value, Help help) override;
    void text(Key key, std::string& value, Help help) override;
    void point(Key key, Vec2& value, Help help) override;
    void points(Key key, Polyline& value, size_t at_least, Help help) override;
    void links(Key key, Help help) override;
    void group(Key key, const std::function<void(Fields&)>& describe, Help help) override;

private:
    ObjectReader(const ValueReader& object, std::string what, Defaults defaults);
    void one_of(Key key, size_t& index, std::span<const std::string_view> names, Help help) override;
    std::optional<ValueReader> field(Key key);
    void warn_of_unknown_keys() const;

    ValueReader object_;
    std::string what_;
    Defaults defaults_;
    bool gave_up_ = false;
    std::vector<ValueReader> members_;
    std::vector<std::string_view> asked_;
    std::vector<ValueReader> link_names_;
};

}  // namespace fox
