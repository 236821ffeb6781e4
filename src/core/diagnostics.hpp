#pragma once

#include <functional>
#include <string>
#include <vector>

namespace fox {

// Says which placing of a prefab a position in the prefab's file belongs to. It is empty for other files.
struct PlacingNote {
    std::string text;    // For example: placed as "east" at level.json:12
    int level_line = 0;  // The line of the level's own file on which the outermost placing begins.
};

// A position in a text file. Lines and columns count from 1.
struct SourceLocation {
    std::string file;
    int line = 1;
    int column = 1;
    std::string excerpt;     // The source line, or the part of it around the column.
    int excerpt_column = 1;  // Where the column falls in the excerpt.
    PlacingNote placing = {};

    static SourceLocation start_of(std::string file) { return {std::move(file), 1, 1, {}, 1}; }
};

enum class Severity { warning, error };

// One error or warning about a file.
struct Diagnostic {
    Severity severity;
    SourceLocation location;
    std::string message;
    // The same advice in terms of the editor's tools. It is empty if `message` suits the editor too.
    std::string editor_message;
    size_t other_placings = 0;  // How many more placings of the same prefab have this very mistake.

    // Returns "FILE:LINE:COLUMN: error: message".
    std::string headline() const;
    // Returns the headline, then the excerpt with a caret under the column.
    std::string full_text() const;
};

// Collects errors and warnings. A file reader adds every mistake that it finds and carries on, then returns nothing if
// it added an error.
class Diagnostics {
public:
    static constexpr size_t max_stored = 100;  // The limit applies to each severity separately.

    void add(Severity severity, SourceLocation location, std::string message);
    void error(SourceLocation location, std::string message) {
        add(Severity::error, std::move(location), std::move(message));
    }
    void warning(SourceLocation location, std::string message) {
        add(Severity::warning, std::move(location), std::move(message));
    }

    // Gives the diagnostic that was added last its wording for the editor.
    void set_editor_message(std::string message);

    // Returns whether another diagnostic would be counted but not stored. The caller can then skip finding its
    // location.
    bool is_full(Severity severity) const { return count(severity) >= max_stored; }
    size_t count(Severity severity) const { return severity == Severity::error ? errors_ : warnings_; }
    size_t errors() const { return errors_; }
    const std::vector<Diagnostic>& entries() const { return entries_; }

    // Passes the file's name and the message of every stored diagnostic through `change`.
    void rewrite(const std::function<std::string(std::string)>& change);

    // Returns the full text of every stored diagnostic, sorted by file and position.
    std::string report() const;

private:
    bool merge_with_other_placing(Severity severity, const SourceLocation& location, const std::string& message);

    std::vector<Diagnostic> entries_;
    size_t errors_ = 0;
    size_t merged_errors_ = 0;
    size_t warnings_ = 0;
    bool is_last_stored_ = false;
};

// Returns the first error or warning as one line for the screen. The file's folder is left out to leave room for the
// cause, but a file in an archive keeps the archive's name.
std::string first_message(const Diagnostics& diagnostics, Severity severity);

// Replaces control characters with spaces. Messages quote users' files, which must not be able to control the terminal.
std::string printable(std::string text);

}  // namespace fox
