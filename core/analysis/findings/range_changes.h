#pragma once

#include "core/model/cluster_state.h"
#include "core/recording/reader.h"

namespace yarnscope {

/// A value at the two ends of a range of time.
template <class Value>
struct Shift {
    Value before{};
    Value after{};

    [[nodiscard]] bool differs() const { return before != after; }
};

/// What changed after the start of a range, up to and including its end. An amount that the source does not tell is
/// missing.
struct RangeChanges {
    using AmountShift = Shift<std::optional<Resource>>;

    struct Setting {
        Millis time{};
        std::string key;
        Shift<std::optional<std::string>> value;
    };

    struct Node {
        enum class Kind : std::uint8_t { Joined, CameBack, Left };

        Millis time{};
        Kind kind = Kind::Joined;
        std::string name;
        std::string healthReport;
    };

    struct Queue {
        QueueId id{};
        std::string path;
        Shift<bool> exists;
        Shift<QueueState> state;
        AmountShift used;
        AmountShift pending;
        AmountShift guaranteed;
        std::int64_t preempted = 0;
    };

    struct Application {
        ApplicationId id;
        std::string name;
        std::string user;
        std::string queue;
        Shift<Resource> used;
        Shift<Resource> pending;
        std::int64_t preempted = 0;
        bool submitted = false;
        /// If it ended within the range.
        std::optional<ApplicationPhase> ending;
    };

    std::string title;
    Provenance provenance = Provenance::Simulated;
    TimeRange range;
    ResourceTypes types;
    AmountShift capacity;
    AmountShift used;
    AmountShift pending;
    /// Applications without a master, and with one.
    Shift<std::int64_t> waiting;
    Shift<std::int64_t> running;
    std::optional<std::int64_t> allocated;
    std::optional<std::int64_t> warned;
    std::optional<std::int64_t> killed;

    /// These four are in order of time.
    std::vector<RecordedGap> gaps;
    std::vector<Millis> restarts;
    std::vector<Setting> settings;
    std::vector<Node> nodes;
    /// Leaves and applications in which anything changed, the largest change first.
    std::vector<Queue> queues;
    std::vector<Application> applications;
};

RangeChanges findChanges(Reader& reader, TimeRange range);

} // namespace yarnscope
