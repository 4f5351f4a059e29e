#include "core/scheduler/tie_order.h"

#include <bit>

namespace yarnscope::scheduler {
namespace {

/// Java hashes UTF-16 units, and our names are UTF-8.
std::uint32_t javaStringHash(std::string_view text)
{
    std::uint32_t hash = 0;
    for (std::size_t at = 0; at < text.size();) {
        const auto lead = static_cast<unsigned char>(text[at++]);
        const int length = std::countl_one(lead);
        std::uint32_t point = lead & (0x7FU >> length);
        for (int byte = 1; byte < length && at < text.size(); ++byte) {
            point = (point << 6U) | (static_cast<unsigned char>(text[at++]) & 0x3FU);
        }
        if (point > 0xFFFFU) {
            hash = (31 * hash) + 0xD800U + ((point - 0x10000U) >> 10U);
            point = 0xDC00U + (point & 0x3FFU);
        }
        hash = (31 * hash) + point;
    }
    return hash;
}

} // namespace

std::size_t javaTableSize(std::size_t entries, bool concurrent)
{
    std::size_t size = 16;
    while (entries + (concurrent ? 1 : 0) > size / 4 * 3) {
        size *= 2;
    }
    return size;
}

std::size_t javaBucket(std::string_view name, std::size_t tableSize)
{
    const std::uint32_t hash = javaStringHash(name);
    return (hash ^ (hash >> 16U)) % tableSize;
}

} // namespace yarnscope::scheduler
