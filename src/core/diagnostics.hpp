#pragma once

#include <string>
#include <vector>

namespace fox {

struct Place {
    std::string file;
    int line = 1;
    int column = 1;
    std::string excerpt;     // The source line, or the part of it round the column.
    int excerpt_column = 1;  // Where the column falls in the excerpt.

    static Place start_of(std::string file) { return {std::move(file), 1, 1, {}, 1}; }
};

enum class Severity { warning, error };

struct Diagnostic {
    Severity severity;
    Place place;
    std::string message;

    // FILE:LINE:COLUMN: error: message
    std::string headline() const;
    // The headline, then the excerpt with a caret under the place.
    std::string in_full() const;
};

// Readers add every mistake they find here and go on, then return nothing if they added an error.
class Diagnostics {
public:
    static constexpr size_t most_kept = 100;

    void add(Severity severity, Place place, std::string message);
    void error(Place place, std::string message) { add(Severity::error, std::move(place), std::move(message)); }
    void warning(Place place, std::string message) { add(Severity::warning, std::move(place), std::move(message)); }

    // Whether another one would only be counted. Working out its place can then be skipped.
    bool full(Severity severity) const { return count(severity) >= most_kept; }
    size_t count(Severity severity) const { return severity == Severity::error ? errors_ : warnings_; }
    size_t errors() const { return errors_; }
    const std::vector<Diagnostic>& kept() const { return kept_; }

    // Each in full, in the order of their places within each file.
    std::string report() const;

private:
    std::vector<Diagnostic> kept_;
    size_t errors_ = 0;
    size_t warnings_ = 0;
};

// The first error or warning in a line, for the screen. Its file has no folder, which would crowd out the cause.
std::string first_of(const Diagnostics& diagnostics, Severity severity);

// Messages quote users' files, whose control characters must not drive the terminal.
std::string printable(std::string text);

}  // namespace fox
