#pragma once

#include "core/simulation/agenda.h"

#include <vector>

namespace yarnscope::simulated {

/// When nodes heartbeat: each once an interval, at a fixed offset. Finding the next takes no search.
class NodeRing {
public:
    explicit NodeRing(Millis interval) : m_interval(interval) {}

    /// `position` is its place in the interval, from 0 up to 1. Call skipTo() after adding or removing.
    void add(NodeId node, double position);
    void remove(NodeId node);
    /// Makes the first heartbeat at or after `time` the next.
    void skipTo(Millis time);

    [[nodiscard]] Millis nextTime() const { return m_beats.empty() ? never : m_lapStart + m_beats[m_next].offset; }

    NodeId take()
    {
        const NodeId node = m_beats[m_next].node;
        ++m_next;
        wrap();
        return node;
    }

    /// Makes `nodes` the next ones to heartbeat in this lap.
    void listBefore(Millis time, std::size_t most, std::vector<NodeId>& nodes) const;

    [[nodiscard]] std::size_t size() const { return m_beats.size(); }

private:
    struct Beat {
        Millis offset{};
        NodeId node{};

        friend auto operator<=>(const Beat&, const Beat&) = default;
    };

    void wrap()
    {
        if (m_next == m_beats.size()) {
            m_next = 0;
            m_lapStart += m_interval;
        }
    }

    Millis m_interval;
    std::vector<Beat> m_beats;
    Millis m_lapStart{};
    std::size_t m_next = 0;
};

} // namespace yarnscope::simulated
