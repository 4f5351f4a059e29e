#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace yarnscope {

enum class HadoopVersion : std::uint8_t { V3_3_6, V3_4_1, V3_5_0 };

inline constexpr std::array hadoopVersions{HadoopVersion::V3_3_6, HadoopVersion::V3_4_1, HadoopVersion::V3_5_0};

/// How to break the ties that Hadoop leaves to its hash tables.
enum class TieOrder : std::uint8_t {
    /// By name and id, as scheduler scripts fix it.
    Ascending,
    /// As Hadoop's own tables do where that is repeatable (C46, P38); elsewhere by name and id.
    Native,
};

/// Which Hadoop the engine follows.
struct RuleSet {
    HadoopVersion version = HadoopVersion::V3_4_1;
    TieOrder tieOrder = TieOrder::Ascending;

    friend bool operator==(const RuleSet&, const RuleSet&) = default;
};

std::string_view toString(HadoopVersion version);

/// The modelled version nearest to one such as "3.1.1.7.1.7.0-551" or "2.7". Callers tell the user when its name
/// differs from `text`.
std::optional<HadoopVersion> nearestHadoopVersion(std::string_view text);

} // namespace yarnscope
