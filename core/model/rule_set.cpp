#include "core/model/rule_set.h"

#include <charconv>
#include <utility>

namespace yarnscope {

std::string_view toString(HadoopVersion version)
{
    constexpr std::array<std::string_view, hadoopVersions.size()> names{"3.3.6", "3.4.1", "3.5.0"};
    return names.at(static_cast<std::size_t>(version));
}

std::optional<HadoopVersion> nearestHadoopVersion(std::string_view text)
{
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    std::pair<unsigned, unsigned> line;
    const auto major = std::from_chars(begin, end, line.first);
    if (major.ec != std::errc() || major.ptr == end || *major.ptr != '.' ||
        std::from_chars(major.ptr + 1, end, line.second).ec != std::errc()) {
        return std::nullopt;
    }
    constexpr std::pair defaultLine{3U, 4U};
    if (line == defaultLine) {
        return HadoopVersion::V3_4_1;
    }
    return line < defaultLine ? HadoopVersion::V3_3_6 : HadoopVersion::V3_5_0;
}

} // namespace yarnscope
