#include "core/formats/script/event_printer.h"

#include "core/formats/script/report_lines.h"
#include "core/model/overloaded.h"

namespace yarnscope {
namespace {

/// The format's kinds of event, in the order in which a line lists them.
constexpr std::array<std::string_view, EventPrinter::kindCount> eventKinds{
    "accepted", "rejected",  "plan",       "warned",       "killable",           "recovered",     "allocated",
    "reserved", "moved",     "unreserved", "acquired",     "completed",          "attempt-ended", "finished",
    "attempt",  "activated", "headroom",   "ask-rejected", "configure-rejected", "impossible"};

consteval std::size_t eventKind(std::string_view name)
{
    std::size_t kind = 0;
    while (eventKinds.at(kind) != name) {
        ++kind;
    }
    return kind;
}

template <class Id>
void rememberName(std::vector<std::string>& names, Id id, const std::string& name)
{
    names.resize(std::max(names.size(), indexOf(id) + 1));
    names[indexOf(id)] = name;
}

template <class Happening>
concept AboutAContainer = requires(Happening happening) { happening.container; };

} // namespace

/// Writes the fields after `line` and `event`.
struct EventPrinter::Fields {
    JsonObject& json;
    const EventPrinter& printer;

    void operator()(const event::Accepted& accepted) const
    {
        application(accepted).text("queue", printer.m_queues.at(indexOf(accepted.queue)));
        json.integer("priority", accepted.priority);
    }

    void operator()(const event::Allocated& allocated) const
    {
        constexpr std::array<std::string_view, 3> localities{"node-local", "rack-local", "off-switch"};
        placement(allocated).text("locality", localities.at(indexOf(allocated.locality)));
        json.boolean("fromReservation", allocated.fromReservation);
    }

    void operator()(const event::AttemptEnded& ended) const
    {
        attempt(ended).text("state", name(ended.outcome));
        if (ended.outcome == Outcome::Failed) {
            json.boolean("counts", ended.counts);
        }
    }

    void operator()(const event::Headroom& headroom) const
    {
        addResource(application(headroom), "resources", headroom.amount, printer.listedTypes().calculated);
    }

    void operator()(const event::Rejected& ended) const { application(ended).text("reason", name(ended.reason)); }
    void operator()(const event::AskRejected& ask) const { application(ask).text("reason", name(ask.reason)); }
    void operator()(const event::ApplicationEnded& end) const { application(end).text("state", name(end.outcome)); }
    void operator()(const event::AttemptStarted& started) const { attempt(started); }
    void operator()(const event::Activated& activated) const { attempt(activated); }
    void operator()(const event::Reserved& reserved) const { placement(reserved); }
    void operator()(const event::Recovered& recovered) const { onNode(recovered); }
    void operator()(const event::ReservationMoved& moved) const { onNode(moved); }
    void operator()(const event::Unreserved& unreserved) const { onNode(unreserved); }
    void operator()(const event::Completed& end) const { container(end).integer("exitStatus", end.exitStatus); }
    void operator()(const AboutAContainer auto& other) const { container(other); }
    void operator()(const auto&) const {}

    JsonObject& application(const auto& about) const { return json.integer("app", about.application.number); }
    JsonObject& attempt(const auto& about) const { return application(about).integer("attempt", about.attempt); }
    JsonObject& container(const auto& about) const { return json.text("container", scriptName(about.container)); }

    JsonObject& onNode(const auto& about) const
    {
        return container(about).text("node", printer.m_nodes.at(indexOf(about.node)));
    }

    JsonObject& placement(const event::Placement& placement) const
    {
        addResource(onNode(placement), "resources", placement.size, printer.listedTypes().all);
        return json.integer("priority", placement.priority).integer("requestId", placement.requestId);
    }

    static std::string_view name(Outcome outcome)
    {
        constexpr std::array<std::string_view, 3> names{"finished", "failed", "killed"};
        return names.at(indexOf(outcome));
    }

    static std::string_view name(Refusal refusal)
    {
        constexpr auto names = std::to_array<std::string_view>(
            {"unknown-queue", "not-a-leaf", "queue-stopped", "cluster-max-applications", "queue-max-applications",
             "user-max-applications", "too-large", "partition", "access", "other"});
        static_assert(names.size() == indexOf(Refusal::Other) + 1);
        return names.at(indexOf(refusal));
    }
};

void EventPrinter::accept(Millis /*at*/, const Event& event)
{
    using namespace event;
    std::visit(
        Overloaded{
            [&](const Configured& configured) {
                m_types = configured.types;
                m_dominant = configured.dominant;
            },
            [&](const PartitionAdded& added) { rememberName(m_partitions, added.partition, added.name); },
            [&](const QueueAdded& added) { rememberName(m_queues, added.queue, added.path); },
            [&](const NodeAdded& added) { rememberName(m_nodes, added.node, added.name); },
            [&](const ManagerRestarted&) { forgetWhatRestartEnded(); },
            [&](const Accepted& it) { keep(event, eventKind("accepted"), {it.application}); },
            [&](const Rejected& it) { keep(event, eventKind("rejected"), {it.application}); },
            [&](const RoundPlanned&) { keep(event, eventKind("plan")); },
            [&](const Warned& it) { keep(event, eventKind("warned"), it.container); },
            [&](const Killable& it) { keep(event, eventKind("killable"), it.container); },
            [&](const Recovered& it) { keep(event, eventKind("recovered"), it.container); },
            [&](const Allocated& it) {
                m_reservations.erase(it.container);
                keep(event, eventKind("allocated"));
            },
            [&](const Reserved& it) {
                m_reservations[it.container] = it.node;
                keep(event, eventKind("reserved"), it.container);
            },
            [&](const ReservationMoved& it) { keep(event, eventKind("moved"), it.container); },
            [&](const Unreserved& it) { keepUnreserved(it); },
            [&](const Acquired& it) { keep(event, eventKind("acquired"), it.container); },
            [&](const Completed& it) {
                if (it.cause != EndCause::ManagerRestarted) {
                    keep(event, eventKind("completed"), it.container);
                }
            },
            [&](const AttemptEnded& it) { keep(event, eventKind("attempt-ended"), {it.application, it.attempt}); },
            [&](const ApplicationEnded& it) { keep(event, eventKind("finished"), {it.application}); },
            [&](const AttemptStarted& it) { keep(event, eventKind("attempt"), {it.application, it.attempt}); },
            [&](const Activated& it) { keep(event, eventKind("activated"), {it.application, it.attempt}); },
            [&](const Headroom&) { keep(event, eventKind("headroom")); },
            [&](const AskRejected&) { keep(event, eventKind("ask-rejected")); },
            [&](const ConfigureRejected&) { keep(event, eventKind("configure-rejected")); },
            [&](const Impossible&) { keep(event, eventKind("impossible")); },
            [](const auto&) {},
        },
        event);
}

void EventPrinter::keep(const Event& event, std::size_t kind, const ContainerId& order)
{
    m_entries.push_back({kind, order, m_events.size()});
    m_events.push_back(event);
}

// The format looks at reservations only between lines, so it never sees a move that the same line undoes.
void EventPrinter::keepUnreserved(event::Unreserved unreserved)
{
    if (const auto printed = m_reservations.extract(unreserved.container);
        printed && printed.mapped() != unreserved.node) {
        unreserved.node = printed.mapped();
        std::erase_if(m_entries, [&](const Entry& entry) {
            return entry.kind == eventKind("moved") && entry.order == unreserved.container;
        });
    }
    keep(unreserved, eventKind("unreserved"), unreserved.container);
}

// Hadoop forgets reservations and unacquired containers without a word.
void EventPrinter::forgetWhatRestartEnded()
{
    std::erase_if(m_entries, [](const Entry& entry) {
        return entry.kind == eventKind("completed") || entry.kind == eventKind("unreserved");
    });
}

void EventPrinter::printLine(std::string& out, int line)
{
    std::ranges::sort(m_entries);
    for (const Entry& entry : m_entries) {
        const Event& event = m_events[entry.event];
        if (const auto* round = std::get_if<event::RoundPlanned>(&event)) {
            printPlan(out, line, *round->table);
        } else {
            JsonObject json = beginEvent(out, line, eventKinds.at(entry.kind));
            std::visit(Fields{json, *this}, event);
            json.closeLine();
        }
    }
    countLine();
}

void EventPrinter::countLine()
{
    ++m_lines;
    for (const Entry& entry : m_entries) {
        const Event& event = m_events[entry.event];
        const auto* round = std::get_if<event::RoundPlanned>(&event);
        m_totals.at(entry.kind) += round != nullptr ? std::ssize(*round->table) : 1;
        if (const auto* moved = std::get_if<event::ReservationMoved>(&event)) {
            m_reservations[moved->container] = moved->node;
        }
    }
    m_entries.clear();
    m_events.clear();
}

void EventPrinter::printPlan(std::string& out, int line, const RoundTable& table) const
{
    const auto namesOf = [this](const RoundRow* row) {
        return std::tie(m_queues.at(indexOf(row->queue)), m_partitions.at(indexOf(row->partition)));
    };
    std::vector<const RoundRow*> rows;
    rows.reserve(table.size());
    for (const RoundRow& row : table) {
        rows.push_back(&row);
    }
    std::ranges::sort(rows, {}, namesOf);
    const auto types = listedTypes().calculated;
    for (const RoundRow* row : rows) {
        const auto [queue, partition] = namesOf(row);
        JsonObject json = beginEvent(out, line, "plan").text("queue", queue).text("partition", partition);
        addResource(json, "current", row->used, types);
        addResource(json, "pending", row->pending, types);
        addResource(json, "reserved", row->reserved, types);
        addResource(json, "guaranteed", row->guaranteed, types);
        JsonObject weights(json.field("normalizedGuarantee"));
        for (std::size_t type = 0; type < types.size(); ++type) {
            weights.real(types[type], row->weight.at(type));
        }
        weights.close();
        addResource(json, "idealAssigned", row->ideal, types);
        addResource(json, "idealPreempt", row->excess, types);
        addResource(json, "actualPreempt", row->target, types);
        addResource(json, "untouchable", row->untouchable, types);
        addResource(json, "preemptable", row->preemptable, types);
        json.closeLine();
    }
}

void EventPrinter::printReport(std::string& out, int line, const SchedulerReport& report) const
{
    appendReportLines(out, line, report, listedTypes());
}

void EventPrinter::printTotals(std::string& out) const
{
    JsonObject json(out);
    json.integer("lines", m_lines);
    for (std::size_t kind = 0; kind < kindCount; ++kind) {
        json.integer(eventKinds.at(kind), m_totals.at(kind));
    }
    json.closeLine();
}

ListedTypes EventPrinter::listedTypes() const
{
    const std::span<const std::string> all = m_types.value().names;
    return {.all = all, .calculated = m_dominant ? all : all.first(1)};
}

} // namespace yarnscope
