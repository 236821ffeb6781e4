#include <gmock/gmock.h>

#include "formats/io/encoding.hpp"
#include "formats/io/file_io.hpp"
#include "platform/os/os.hpp"
#include "support/test_run.hpp"

namespace fox::test {
namespace {

using namespace std::string_literals;

TEST(TextFiles, AByteOrderMarkNamesTheEncoding) {
    for (const std::string& bytes : {"{\xc3\xa9\r"s, "\xef\xbb\xbf{\xc3\xa9\r\n"s, "\xff\xfe{\0\xe9\0\n\0"s,
                                     "\xfe\xff\0{\0\xe9\0\n"s, "\xff\xfe\0\0{\0\0\0\xe9\0\0\0\n\0\0\0"s}) {
        Diagnostics diagnostics;
        EXPECT_EQ(decode_text("a", bytes, diagnostics).value().text(), "{é\n");
    }
}

TEST(TextFiles, AnyOtherByteIsAnErrorAtItsPlace) {
    const std::array<std::pair<std::string, std::string>, 8> cases{{
        {"ü\r\nü\xe9!", "a:2:2: error: the byte 0xE9 here is not UTF-8 text; save the file as UTF-8"},
        {"ab\xc3", "a:1:3: error: the byte 0xC3"},
        {"\xed\xa0\x80", "a:1:1: error: the byte 0xED"},
        {"{\0}\0"s, "a:1:2: error: the byte 0x00"},
        {"\xff\xfe{\0\x01\xd8}\0"s, "a:1:2: error: the byte 0x01 here is not UTF-16LE"},
        {"\xfe\xff\xd8\x3e\xdd\x8a\0{\x07"s, "a:1:3: error: the byte 0x07 here is not UTF-16BE"},
        {"\xff\xfe{\0\x02\xd8"s, "a:1:2: error: the byte 0x02 here is not UTF-16LE"},
        {"\0\0\xfe\xff\0\0\0{\x03\0\0\0"s, "a:1:2: error: the byte 0x03 here is not UTF-32BE"},
    }};
    for (const auto& [bytes, message] : cases) {
        Diagnostics diagnostics;
        EXPECT_FALSE(decode_text("a", bytes, diagnostics));
        EXPECT_THAT(diagnostics.report(), testing::StartsWith(message));
    }
}

TEST(TextFiles, WritingRemovesOnlyTheTemporaryFilesOfDeadProcesses) {
    const TempFolder folder;
    const auto abandoned = folder.write("other.json.tumblefox-2147483000.part", "x");
    const auto in_use = folder.write("other.json.tumblefox-" + std::to_string(os::process_id()) + ".part", "x");
    const auto foreign = folder.write("download.2147483000.part", "x");
    Diagnostics diagnostics;
    EXPECT_TRUE(write_file(folder.path() / "a.json", "new", diagnostics));
    EXPECT_FALSE(exists(abandoned));
    EXPECT_TRUE(exists(in_use) && exists(foreign));
}

}  // namespace
}  // namespace fox::test
