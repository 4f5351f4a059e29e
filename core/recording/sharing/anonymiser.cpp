#include "core/recording/sharing/anonymiser.h"

namespace yarnscope {
namespace {

class Anonymiser {
public:
    explicit Anonymiser(Pseudonyms& names) : m_names(names) {}

    void operator()(event::Configured& event)
    {
        event.properties = std::make_shared<const Properties>(m_names.inSettings(*event.properties));
    }

    void operator()(event::PartitionAdded& event) { rename(Kind::Partition, event.name); }
    void operator()(event::QueueAdded& event) { event.path = m_names.ofQueuePath(event.path); }
    void operator()(event::SourceAdded& event) { rename(Kind::File, event.name); }
    void operator()(event::NodeDescribed& event) { clear(event.healthReport); }
    void operator()(event::Accepted& event) { renameApplication(event); }

    void operator()(event::ManagerDescribed& event) { event.version = anonymousVersion(event.version); }

    void operator()(event::NodeAdded& event)
    {
        event.name = m_names.ofNode(event.name);
        rename(Kind::Rack, event.rack);
    }

    void operator()(event::Rejected& event)
    {
        renameApplication(event);
        event.queue = m_names.ofQueuePath(event.queue);
        clearReport(event);
    }

    void operator()(event::SightChanged& event)
    {
        if (event.sight.gap) {
            clear(*event.sight.gap);
        }
    }

    void operator()(event::ApplicationDescribed& event)
    {
        renameApplication(event);
        clearReport(event);
    }

    void operator()(event::ContainerDescribed& event)
    {
        change(event.report, [this](ContainerReport& report) { clear(report.diagnostics); });
    }

    void operator()(event::RequestsSampled& event)
    {
        change(event.requests, [this](std::vector<OutstandingRequest>& requests) {
            for (OutstandingRequest& request : requests) {
                for (NamedCount& host : request.hosts) {
                    rename(Kind::Host, host.name);
                }
                for (NamedCount& rack : request.racks) {
                    rename(Kind::Rack, rack.name);
                }
            }
        });
    }

    /// These hold only numbers. A new event with text does not compile until it is handled above.
    template <class Plain>
        requires std::is_trivially_copyable_v<Plain> || std::same_as<Plain, event::RoundPlanned>
    void operator()(Plain&)
    {
    }

    void operator()(event::ConfigureRejected& event) { event.error = {}; }

private:
    using Kind = Pseudonyms::Kind;

    void rename(Kind kind, std::string& name) { name = m_names.of(kind, name); }
    void clear(std::string& text) { text = m_names.inText(text); }

    void clearReport(auto& event)
    {
        change(event.report, [this](ApplicationReport& report) {
            clear(report.type);
            clear(report.diagnostics);
        });
    }

    void renameApplication(auto& event)
    {
        rename(Kind::User, event.user);
        rename(Kind::Application, event.name);
    }

    template <class Value>
    static void change(Rare<Value>& rare, const auto& edit)
    {
        if (rare) {
            Value value = *rare;
            edit(value);
            rare = Rare(std::move(value));
        }
    }

    Pseudonyms& m_names;
};

} // namespace

std::string anonymousVersion(const std::string& version)
{
    return version.substr(0, version.find_first_not_of("0123456789."));
}

Event anonymised(Event event, Pseudonyms& names)
{
    std::visit(Anonymiser(names), event);
    return event;
}

} // namespace yarnscope
