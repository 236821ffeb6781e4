#pragma once

#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostics.hpp"

namespace fox::tiled {

// Ends the import. Maps are written by a program, so only the first mistake is worth reporting. import_map() turns this
// exception into a diagnostic.
struct ImportError : std::runtime_error {
    ImportError(SourceLocation where, const std::string& why) : std::runtime_error(why), location(std::move(where)) {}
    // Makes an error about the map as a whole, with no location.
    explicit ImportError(const std::string& why) : std::runtime_error(why) {}

    SourceLocation location;
};

// The part of the map that a note is about.
struct ReportedMapPart {
    std::string text;
    int64_t object_id = 0;  // The id by which the user can find it in Tiled, or 0 if it has none.
};

// Collects the notes that an import shows its user. Identical notes are counted, not repeated.
class ImportReport {
public:
    void add_guess(const ReportedMapPart& what, const std::string& outcome, size_t count = 1);
    // Notes something that is in the level, but differs from the map.
    void add_change(const ReportedMapPart& what, const std::string& change, size_t count = 1);
    void add_omission(const ReportedMapPart& what, const std::string& reason, size_t count = 1);

    // Returns one line for each note: the guesses, then the changes, then what was left out. Each section is in the
    // order in which its notes were first added.
    std::string text() const;

private:
    // How often a note was added, and for which map objects.
    struct Occurrences {
        size_t count = 0;
        std::vector<int64_t> object_ids;
    };
    // The notes under one heading.
    struct Section {
        std::vector<std::string> lines;
        std::map<std::string, Occurrences> occurrences;

        void add(const ReportedMapPart& what, const std::string& remark, size_t count);
        std::string text(std::string_view heading) const;
    };

    Section guesses_;
    Section changes_;
    Section omissions_;
};

}  // namespace fox::tiled
