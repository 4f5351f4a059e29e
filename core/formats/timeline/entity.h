#pragma once

#include "core/formats/rest/parse/reply_tree.h"

namespace yarnscope::reply {

/// A Timeline entity, whichever version and form it came in.
class Entity {
public:
    explicit Entity(Element element);

    static bool isEntity(Element element);

    [[nodiscard]] Element element() const { return m_element; }
    [[nodiscard]] std::string type() const { return m_element.firstOf({"entitytype", "entityType", "type"}).text(); }
    [[nodiscard]] std::string id() const;
    [[nodiscard]] std::optional<Millis> created() const;

    [[nodiscard]] bool has(std::string_view event) const;
    /// Of the earliest such event that has a time.
    [[nodiscard]] std::optional<Millis> timeOf(std::string_view event) const;
    /// What an event of that name says.
    [[nodiscard]] Element detail(std::string_view event, std::string_view key) const;
    /// What the entity says, or else its latest event that does.
    [[nodiscard]] Element info(std::string_view key) const;
    /// The highest reading of a metric.
    [[nodiscard]] std::optional<double> peak(std::string_view metric) const;
    [[nodiscard]] std::optional<Millis> latestTime() const;

private:
    struct Happening {
        std::string name;
        std::optional<Millis> time;
        Element details;
    };

    Element m_element;
    /// The latest first.
    std::vector<Happening> m_events;
};

} // namespace yarnscope::reply
