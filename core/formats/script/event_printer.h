#pragma once

#include "core/formats/script/script_values.h"
#include "core/model/event.h"
#include "core/model/scheduler_report.h"

#include <map>

namespace yarnscope {

/// Collects the engine's events for one line of a script, and prints those that the script format has, in its order.
class EventPrinter : public EventSink {
public:
    static constexpr std::size_t kindCount = 20;

    void accept(Millis at, const Event& event) override;

    /// Appends what has been collected since the last line ended.
    void printLine(std::string& out, int line);
    /// Ends a line like printLine(), but only counts its events.
    void countLine();
    void printReport(std::string& out, int line, const SchedulerReport& report) const;
    /// Appends one object: how many lines there were, and how many events of each kind.
    void printTotals(std::string& out) const;

    /// Those of the configuration in force, if there is one.
    [[nodiscard]] const std::optional<ResourceTypes>& types() const { return m_types; }

private:
    struct Entry {
        std::size_t kind;
        ContainerId order;
        std::size_t event;

        friend auto operator<=>(const Entry&, const Entry&) = default;
    };

    struct Fields;

    void keep(const Event& event, std::size_t kind, const ContainerId& order = {});
    void keepUnreserved(event::Unreserved unreserved);
    void forgetWhatRestartEnded();
    void printPlan(std::string& out, int line, const RoundTable& table) const;
    [[nodiscard]] ListedTypes listedTypes() const;

    std::optional<ResourceTypes> m_types;
    bool m_dominant = false;
    std::vector<std::string> m_nodes;
    std::vector<std::string> m_queues;
    std::vector<std::string> m_partitions{""};
    /// Where each reservation stood when it was last printed.
    std::map<ContainerId, NodeId> m_reservations;

    std::vector<Event> m_events;
    std::vector<Entry> m_entries;
    std::int64_t m_lines = 0;
    std::array<std::int64_t, kindCount> m_totals{};
};

} // namespace yarnscope
