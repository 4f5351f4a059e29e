#pragma once

#include "core/formats/rest/watch/fact_output.h"

namespace yarnscope::reply {

/// Follows nodes and their labels from poll to poll.
class NodeWatch {
public:
    explicit NodeWatch(FactOutput& output) : m_output(output) {}

    void read(const Reply& reply, const std::string& scope);
    void finishPoll();
    void managerChanged();

    /// A new ResourceManager lists a node and its containers only once the node has registered again.
    [[nodiscard]] bool mayStillReturn(const std::string& node) const;
    [[nodiscard]] bool awaitsAny() const;
    /// The sum of a partition's nodes; for the default one, else what `metrics` says.
    [[nodiscard]] std::optional<Amount> totalOf(const std::string& partition) const;

private:
    struct Known {
        Node node;
        std::string scope;
        Millis seen{};
        std::uint64_t listing = 0;
        bool awaited = false;
    };

    void readLabels(const Reply& reply);
    void readNode(const Node& listed, const std::string& scope);
    void dropUnlisted(const std::string& scope);

    FactOutput& m_output;
    std::map<std::string, Known> m_nodes;
    std::map<std::string, bool> m_partitions;
    std::map<std::string, std::string> m_labels;
    std::map<std::string, Amount> m_totals;
    std::uint64_t m_listings = 0;
    bool m_listedByRest = false;
    std::optional<Millis> m_managerChanged;
    std::optional<Amount> m_size;
    /// Where `m_size` was read, until it has been told.
    std::optional<Reading> m_sizeNews;
};

} // namespace yarnscope::reply
