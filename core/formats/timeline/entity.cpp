#include "core/formats/timeline/entity.h"

#include <algorithm>

namespace yarnscope::reply {
namespace {

/// A reader serves a list of things with an id; a document store keeps a map from the id to such lists.
std::vector<Element> timelineMembers(Element entity, std::string_view list)
{
    std::vector<Element> members;
    for (const Element member : entity.each(list)) {
        const bool single = static_cast<bool>(member.firstOf({"id", "eventtype", "eventType"}));
        std::ranges::copy(single ? std::vector{member} : member.children(), std::back_inserter(members));
    }
    return members;
}

/// XML writes a map as entries.
Element valueInMap(Element map, std::string_view key)
{
    if (const Element value = map[key]) {
        return value;
    }
    for (const Element entry : map.each("entry")) {
        if (entry["key"].text() == key) {
            return entry["value"];
        }
    }
    return {};
}

} // namespace

Entity::Entity(Element element) : m_element(element)
{
    for (const Element event : timelineMembers(element, "events")) {
        m_events.push_back({.name = event.firstOf({"eventtype", "eventType", "id"}).text(),
                            .time = event.firstOf({"timestamp", "ts"}).time(),
                            .details = event.firstOf({"eventinfo", "eventInfo", "info"})});
    }
    std::ranges::stable_sort(m_events, std::greater{}, &Happening::time);
}

bool Entity::isEntity(Element element)
{
    // Hadoop 3.5 writes version 1 in camel case.
    return (element["entitytype"] && element["entity"]) || (element["entityType"] && element["entityId"]) ||
           (element["type"] && element["id"] &&
            (element.mentions("events") || element.mentions("metrics") || element.mentions("info") ||
             element.mentions("createdtime")));
}

std::string Entity::id() const
{
    // A document store puts the cluster, the user and the flow in front.
    const std::string whole = m_element.firstOf({"entity", "entityId", "id"}).text();
    return whole.substr(whole.rfind('!') + 1);
}

std::optional<Millis> Entity::created() const
{
    return m_element.firstOf({"starttime", "startTime", "createdtime", "createdTime"}).time();
}

bool Entity::has(std::string_view event) const
{
    return std::ranges::find(m_events, event, &Happening::name) != m_events.end();
}

std::optional<Millis> Entity::timeOf(std::string_view event) const
{
    std::optional<Millis> earliest;
    for (const Happening& happening : m_events) {
        if (happening.name == event && happening.time) {
            earliest = happening.time;
        }
    }
    return earliest;
}

Element Entity::detail(std::string_view event, std::string_view key) const
{
    const auto found = std::ranges::find(m_events, event, &Happening::name);
    return found != m_events.end() ? valueInMap(found->details, key) : Element();
}

Element Entity::info(std::string_view key) const
{
    Element value = valueInMap(m_element.firstOf({"otherinfo", "otherInfo", "info"}), key);
    for (auto event = m_events.begin(); !value && event != m_events.end(); ++event) {
        value = valueInMap(event->details, key);
    }
    return value;
}

std::optional<double> Entity::peak(std::string_view metric) const
{
    std::optional<double> highest;
    for (const Element series : timelineMembers(m_element, "metrics")) {
        if (series["id"].text() != metric) {
            continue;
        }
        for (const Element reading : series["values"].children()) {
            // A node that cannot measure yet says -1.
            if (const auto value = reading.real(); value >= 0) {
                highest = std::max(highest, value);
            }
        }
    }
    return highest;
}

std::optional<Millis> Entity::latestTime() const
{
    return std::max(created(), m_events.empty() ? std::nullopt : m_events.front().time);
}

} // namespace yarnscope::reply
