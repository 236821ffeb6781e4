#include "formats/art/ogg_check.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cstdint>

#include "formats/io/file_io.hpp"

namespace fox {
namespace {

constexpr size_t page_header_bytes = 27;
constexpr size_t header_packets = 3;
// Encoders write some tens of thousands of values.
constexpr uint64_t most_codebook_values = 2'000'000;

// Reads numbers from the lowest bit up, as Vorbis stores them. Past the end, it reads zeros.
class BitReader {
public:
    explicit BitReader(std::string_view bytes, size_t first_byte) : bytes_(bytes), bit_(8 * first_byte) {}

    uint32_t read(unsigned count) {
        uint32_t number = 0;
        for (unsigned index = 0; index < count && !is_at_end(); ++index, ++bit_)
            number |= (static_cast<unsigned char>(bytes_[bit_ / 8]) >> bit_ % 8 & 1U) << index;
        return number;
    }
    void skip(uint64_t count) { bit_ += count; }
    bool is_at_end() const { return bit_ / 8 >= bytes_.size(); }

private:
    std::string_view bytes_;
    uint64_t bit_;
};

// The checksum's own four bytes count as zeros.
uint32_t page_checksum(std::string_view page) {
    static constexpr auto table = [] {
        std::array<uint32_t, 256> values{};
        for (uint32_t byte = 0; byte < values.size(); ++byte) {
            uint32_t value = byte << 24U;
            for (int bit = 0; bit < 8; ++bit) value = value << 1U ^ (value >> 31U) * 0x04c11db7U;
            values[byte] = value;
        }
        return values;
    }();
    uint32_t sum = 0;
    for (size_t at = 0; at < page.size(); ++at) {
        const uint32_t byte = at >= 22 && at < 26 ? 0 : static_cast<unsigned char>(page[at]);
        sum = sum << 8U ^ table[sum >> 24U ^ byte];
    }
    return sum;
}

struct OggPackets {
    std::array<std::string, header_packets> headers;
    size_t count = 0;
    std::string problem;
};

// A decoder skips a damaged page and looks for another inside it, so every page must be whole for this to see what the
// decoder will.
OggPackets read_packets(std::string_view bytes) {
    OggPackets packets;
    const uint32_t stream = BitReader(bytes, 14).read(32);
    bool is_in_a_packet = false;
    for (size_t at = 0, number = 0; at < bytes.size(); ++number) {
        const std::string_view rest = bytes.substr(at);
        const size_t segments = BitReader(rest, 26).read(8);
        size_t size = page_header_bytes + segments;
        for (size_t index = 0; index < segments; ++index) size += BitReader(rest, page_header_bytes + index).read(8);
        const std::string damage = fmt::format("this sound is cut short or damaged at byte {}", at);
        if (!rest.starts_with(std::string_view("OggS\0", 5)) || size > rest.size() ||
            page_checksum(rest.substr(0, size)) != BitReader(rest, 22).read(32))
            return {.problem = damage};
        const uint32_t flags = BitReader(rest, 5).read(8);
        if (BitReader(rest, 14).read(32) != stream || (number > 0 && (flags & 2U) != 0))
            return {.problem = "this file holds several streams; save the sound again as one"};
        if (BitReader(rest, 18).read(32) != number || ((flags & 1U) != 0) != is_in_a_packet) return {.problem = damage};
        for (size_t index = 0, body = page_header_bytes + segments; index < segments; ++index) {
            const size_t length = BitReader(rest, page_header_bytes + index).read(8);
            if (packets.count < header_packets) packets.headers[packets.count] += rest.substr(body, length);
            body += length;
            is_in_a_packet = length == 255;
            if (!is_in_a_packet) ++packets.count;
        }
        at += size;
    }
    return packets;
}

// Returns the largest number whose `degree`-th power is at most `value`.
uint64_t whole_root(uint64_t value, uint64_t degree) {
    const auto fits = [&](uint64_t base) {
        uint64_t power = 1;
        for (uint64_t step = 0; step < degree && power <= value; ++step) power *= base;
        return power <= value;
    };
    uint64_t root = 1;
    while (fits(root + 1)) ++root;
    return root;
}

void skip_code_lengths(BitReader& bits, uint32_t entries) {
    if (const bool is_ordered = bits.read(1) != 0; is_ordered) {
        bits.skip(5);
        for (uint32_t done = 0; done < entries && !bits.is_at_end();) done += bits.read(std::bit_width(entries - done));
        return;
    }
    const bool is_sparse = bits.read(1) != 0;
    for (uint32_t entry = 0; entry < entries; ++entry) bits.skip(!is_sparse || bits.read(1) != 0 ? 5 : 0);
}

// A decoder builds a table for each codebook, and a few bytes can describe millions of entries.
bool has_modest_codebooks(std::string_view setup) {
    BitReader bits(setup, 7);
    uint64_t values = 0;
    for (uint32_t left = bits.read(8) + 1; left > 0; --left) {
        if (bits.read(24) != 0x564342) return false;
        const uint64_t dimensions = bits.read(16);
        const uint32_t entries = bits.read(24);
        values += dimensions * entries;
        if (dimensions == 0 || entries == 0 || values > most_codebook_values) return false;
        skip_code_lengths(bits, entries);
        const uint32_t lookup = bits.read(4);
        if (lookup == 0) continue;
        bits.skip(64);
        const uint64_t value_bits = bits.read(4) + 1;
        bits.skip(1 + value_bits * (lookup == 1 ? whole_root(entries, dimensions) : entries * dimensions));
    }
    return !bits.is_at_end();
}

}  // namespace

std::string ogg_problem(std::string_view bytes, SoundUse use) {
    constexpr const char* other_format = "this is not an Ogg Vorbis sound; save it in that format";
    if (!bytes.starts_with("OggS")) return other_format;
    const auto [headers, count, problem] = read_packets(bytes);
    if (!problem.empty()) return problem;
    if (!headers[0].starts_with("\1vorbis") || !headers[2].starts_with("\5vorbis") || count <= header_packets)
        return other_format;
    BitReader format(headers[0], 11);
    const uint32_t channels = format.read(8);
    const uint32_t rate_hz = format.read(32);
    if (channels < 1 || channels > 2 || rate_hz < 8000 || rate_hz > 96'000)
        return fmt::format("this sound has {} channels at {} Hz; use one or two, at 8000 to 96000 Hz", channels,
                           rate_hz);
    if (!has_modest_codebooks(headers[2]))
        return "this sound's tables are damaged, or larger than an encoder makes them";
    // The length that a file states can be false, but no packet gives more than half of a long block.
    const uint64_t long_block = uint64_t{1} << (BitReader(headers[0], 28).read(8) >> 4U);
    if (use == SoundUse::ambience && count * long_block / 2 > uint64_t{rate_hz} * longest_ambience_s)
        return fmt::format("this ambience could last over the limit of {} s; make its loop shorter",
                           longest_ambience_s);
    return "";
}

bool check_ogg_file(const std::filesystem::path& file, SoundUse use, Diagnostics& diagnostics) {
    const auto bytes = read_bytes(file, largest_sound_bytes, diagnostics);
    if (!bytes) return false;
    const std::string problem = ogg_problem(*bytes, use);
    if (!problem.empty()) diagnostics.error(SourceLocation::start_of(file.string()), problem);
    return problem.empty();
}

}  // namespace fox
