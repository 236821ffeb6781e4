// Imports the bytes as a Tiled map. Form feeds split them into files: first the map, then the files that it links to.

#include <cstdlib>

#include "formats/io/encoding.hpp"
#include "support/test_levels.hpp"
#include "tiled/import.hpp"
#include "tiled/report/import_report.hpp"

namespace fox::test {
namespace {

// Serves those files without reading the disk. A link's first character is the number of its file.
class InMemoryMapFiles final : public tiled::TiledFileReader {
public:
    explicit InMemoryMapFiles(std::string_view bytes) : files_(1) {
        for (const char byte : bytes) {
            if (byte == '\f') {
                files_.emplace_back();
            } else {
                files_.back() += byte;
            }
        }
    }

    std::optional<std::filesystem::path> find(const std::filesystem::path&, std::string link) override {
        const bool is_there = link[0] >= '0' && link[0] <= '9' && link[0] - '0' < std::ssize(files_);
        return is_there ? std::optional(link.substr(0, 1)) : std::nullopt;
    }

    SourceText read(const std::filesystem::path& file) override {
        Diagnostics ignored;
        const auto text = decode_text(file.string(), files_[file.string()[0] - '0'], ignored);
        if (!text) throw tiled::ImportError("this is not text");
        return *text;
    }

private:
    std::vector<std::string> files_;
};

void try_map(std::string_view bytes) {
    InMemoryMapFiles files(bytes);
    Diagnostics diagnostics;
    const auto imported = tiled::import_map("0", files, {}, shipped_tuning(), diagnostics);
    if (imported.has_value() == (diagnostics.errors() > 0)) std::abort();
    // An import checks the level that it made, and that check should never fail.
    for (const Diagnostic& diagnostic : diagnostics.entries()) {
        if (diagnostic.message.starts_with("the level made from this map"))
            throw std::logic_error(diagnostic.full_text());
    }
}

}  // namespace
}  // namespace fox::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    fox::test::try_map(std::string(data, data + size));
    return 0;
}
