#pragma once

#include "core/engine/engine.h"
#include "core/model/text.h"

namespace yarnscope::testing {

/// "key=value key=value", one line each in "site.xml". A key that does not start with "yarn." is the scheduler's.
inline Properties propertiesOf(std::string_view text)
{
    Properties properties;
    for (const std::string& entry : splitList(text, ' ')) {
        const std::string key = entry.substr(0, entry.find('='));
        const int line = static_cast<int>(properties.size()) + 1;
        properties[key.starts_with("yarn.") ? key : "yarn.scheduler.capacity." + key] = {entry.substr(key.size() + 1),
                                                                                         {"site.xml", line}};
    }
    return properties;
}

inline Resource gibibytes(std::int64_t count)
{
    return Resource::of(count * 1024, 1);
}

/// An engine that keeps its events.
class EngineFixture : public EventSink {
public:
    explicit EngineFixture(std::string_view settings, RuleSet rules = {}) : engine(rules)
    {
        apply(command::Configure{propertiesOf(settings)});
    }

    void accept(Millis, const Event& event) override { events.push_back(event); }
    void apply(const Command& command) { engine.apply(command, *this); }

    void addNode(std::uint32_t number, std::int64_t size)
    {
        apply(command::AddNode{
            .node = NodeId{number}, .name = "n" + std::to_string(number), .capacity = Resource::of(size * 1024, 64)});
    }
    void submit(int number, const std::string& queue)
    {
        apply(command::Submit{.application = {0, number},
                              .user = "user" + std::to_string(number),
                              .master = gibibytes(1),
                              .queue = queue});
    }
    void ask(int number, int count)
    {
        apply(command::Ask{.application = {0, number}, .size = gibibytes(1), .count = count});
    }
    void heartbeat(std::uint32_t number) { apply(command::Heartbeat{NodeId{number}}); }

    /// The events of one kind since the last call; the others are dropped.
    template <class Kind>
    std::vector<Kind> take()
    {
        std::vector<Kind> found;
        for (const Event& event : events) {
            if (const auto* wanted = std::get_if<Kind>(&event)) {
                found.push_back(*wanted);
            }
        }
        events.clear();
        return found;
    }

    Engine engine;
    std::vector<Event> events;
};

} // namespace yarnscope::testing
