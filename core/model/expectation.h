#pragma once

#include "core/model/result.h"
#include "core/model/time.h"

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

namespace yarnscope {

/// A claim about a simulated run that can be checked: one measure of some of its work, within bounds.
struct Expectation {
    enum class Measure : std::uint8_t {
        // At one moment
        Memory,
        Vcores,
        Containers,
        Running,
        Waiting,
        WaitsOn,
        Guarantee,
        Maximum,
        UserLimit,
        MasterLimit,
        // Counted up to that moment
        Allocated,
        Reserved,
        Warned,
        Killed,
        NodeLocal,
        RackLocal,
        OffSwitch,
        Attempts,
        Finished,
        Failed,
        // The longest of any application, from its submission
        StartsAfter,
        EndsAfter,
    };

    /// Which work is measured. Empty means any.
    struct Subject {
        /// A path or a last name. It covers the queues below.
        std::string queue;
        /// The name of an application or of a generator.
        std::string application;
        std::string user;
        std::string node;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    static constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max();

    Measure measure = Measure::Killed;
    Subject subject;
    /// Counts begin here.
    Millis from{};
    /// None is the end of the run.
    std::optional<Millis> at;
    /// Both included. Memory is in MiB, and time in milliseconds.
    std::int64_t least = 0;
    std::int64_t most = unbounded;
    /// For WaitsOn, in place of the bounds: a reason as `why --json` names it.
    std::string reason;
    Origin origin;
};

enum class MeasureUnit : std::uint8_t { Count, Memory, Time, Reason };

constexpr MeasureUnit unitOf(Expectation::Measure measure)
{
    using enum Expectation::Measure;
    if (measure == Memory || (measure >= Guarantee && measure <= MasterLimit)) {
        return MeasureUnit::Memory;
    }
    if (measure == WaitsOn) {
        return MeasureUnit::Reason;
    }
    return measure >= StartsAfter ? MeasureUnit::Time : MeasureUnit::Count;
}

/// Whether it is one of a queue's limits, which need a queue and no other subject.
constexpr bool isQueueLimit(Expectation::Measure measure)
{
    return measure >= Expectation::Measure::Guarantee && measure <= Expectation::Measure::MasterLimit;
}

/// The keys of a scenario, by Measure.
inline constexpr std::array<std::string_view, 22> measureKeys{
    "memory",     "vcores",       "containers", "running",  "waiting",      "waits-on",  "guarantee",  "maximum",
    "user-limit", "master-limit", "allocated",  "reserved", "warned",       "killed",    "node-local", "rack-local",
    "off-switch", "attempts",     "finished",   "failed",   "starts-after", "ends-after"};

} // namespace yarnscope
