#pragma once

#include "formats/json/json_value_reader.hpp"

namespace fox {

// Reads the fields of one JSON object into variables, and then warns about the keys that nothing asked for.
class JsonObjectReader final : public FieldVisitor {
public:
    // With `none`, every field is required.
    enum class Defaults { allowed, none };

    // Calls `read`, or reports an error if the value is not an object. `what` names the object in messages, as in "this
    // crate".
    static void read(const JsonValueReader& value, std::string what, const std::function<void(JsonObjectReader&)>& read,
                     Defaults defaults = Defaults::allowed);

    const JsonValueReader& object() const { return object_; }
    std::optional<JsonValueReader> find(Key key);
    // Works like find(), but a missing key is an error.
    std::optional<JsonValueReader> require(Key key);
    // Returns the items of a list. A list that is left out counts as empty.
    std::vector<JsonValueReader> list(Key key);
    // Does the same for the members of an object whose keys the author chooses.
    std::vector<JsonValueReader> table(Key key);

    // Changes what messages call this object.
    void set_description(std::string what) { what_ = std::move(what); }
    // Turns off the warnings about unknown keys, for an object that will not be read to its end.
    void ignore_unknown_keys() { ignores_unknown_keys_ = true; }
    // Returns the object ids that links() has read.
    const std::vector<JsonValueReader>& link_names() const { return link_names_; }
    // Returns the object ids that object_id() has read.
    const std::vector<std::pair<ObjectRole, JsonValueReader>>& object_names() const { return object_names_; }
    // Returns the value that needs() has found, which is not yet checked.
    const std::optional<JsonValueReader>& needs_value() const { return needs_value_; }

    void number(Key key, double& value, NumberRange range, Help help) override;
    void flag(Key key, bool& value, Help help) override;
    void text(Key key, std::string& value, Help help) override;
    void point(Key key, Vec2& value, Help help) override;
    void points(Key key, Polyline& value, size_t at_least, Help help) override;
    void links(Key key, Help help) override;
    void object_id(Key key, ObjectRole role, Help help) override;
    void needs(Key key, Help help) override;
    void group(Key key, const std::function<void(FieldVisitor&)>& describe, Help help) override;
    void choices(Key key, ChoiceSet& value, std::span<const std::string_view> names, Help help) override;

private:
    JsonObjectReader(const JsonValueReader& object, std::string what, Defaults defaults);
    void one_of(Key key, size_t& index, std::span<const std::string_view> names, Help help) override;
    void records(Key key, const RecordList& value, Help help) override;
    std::optional<JsonValueReader> field(Key key);
    void warn_of_unknown_keys() const;

    JsonValueReader object_;
    std::string what_;
    Defaults defaults_;
    bool ignores_unknown_keys_ = false;
    std::vector<JsonValueReader> members_;
    std::vector<std::string_view> known_keys_;
    std::vector<JsonValueReader> link_names_;
    std::vector<std::pair<ObjectRole, JsonValueReader>> object_names_;
    std::optional<JsonValueReader> needs_value_;
};

}  // namespace fox
