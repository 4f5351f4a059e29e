#pragma once

#include "core/formats/scenario/yaml_tree.h"
#include "core/model/scenario.h"

namespace yarnscope {

inline constexpr int scenarioVersion = 1;

struct NamedFile {
    /// As written: relative to the scenario's folder, or absolute.
    std::string path;
    Origin origin;
};

/// A scenario file is read in two steps, since its sizes name resource types that any other input may declare.
class ScenarioFile {
public:
    /// Reads all that does not depend on resource types.
    static Result<ScenarioFile> open(const std::string& text, const std::string& file);

    /// Title, description, speed, tie order, seed, end, the `settings`, the partitions and the expectations.
    [[nodiscard]] const Scenario& head() const { return m_head; }
    /// The Hadoop version as written, if it is.
    [[nodiscard]] const std::optional<Property>& hadoop() const { return m_hadoop; }
    [[nodiscard]] const std::vector<NamedFile>& configurations() const { return m_configurations; }
    [[nodiscard]] const std::vector<NamedFile>& traces() const { return m_traces; }

    struct Body {
        /// Nothing where the file leaves them to other inputs; an empty list means that it wants none.
        std::optional<std::vector<NodeSpec>> nodes;
        std::optional<Workload> workload;
        std::vector<TimedChange> changes;
        std::shared_ptr<const Lesson> lesson;
    };

    /// With `checkHosts`, events and preferences may name only the file's own nodes, if it has any.
    [[nodiscard]] Result<Body> body(const ResourceTypes& types, bool checkHosts) const;

private:
    void readHead();

    std::string m_file;
    std::shared_ptr<const YamlTree> m_tree;
    Scenario m_head;
    std::optional<Property> m_hadoop;
    std::vector<NamedFile> m_configurations;
    std::vector<NamedFile> m_traces;
};

/// Whether a line of the text starts with one of a scenario's top-level keys.
bool looksLikeScenario(std::string_view text);

} // namespace yarnscope
