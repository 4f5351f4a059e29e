#include "core/simulation/node_ring.h"

namespace yarnscope::simulated {

void NodeRing::add(NodeId node, double position)
{
    const Beat beat{std::chrono::floor<Millis>(m_interval * position), node};
    m_beats.insert(std::ranges::upper_bound(m_beats, beat), beat);
}

void NodeRing::remove(NodeId node)
{
    std::erase_if(m_beats, [node](const Beat& beat) { return beat.node == node; });
}

void NodeRing::listBefore(Millis time, std::size_t most, std::vector<NodeId>& nodes) const
{
    nodes.clear();
    const std::size_t end = std::min(m_next + most, m_beats.size());
    for (std::size_t next = m_next; next < end && m_lapStart + m_beats[next].offset < time; ++next) {
        nodes.push_back(m_beats[next].node);
    }
}

void NodeRing::skipTo(Millis time)
{
    const Millis offset = time % m_interval;
    m_lapStart = time - offset;
    m_next = std::ranges::lower_bound(m_beats, offset, {}, &Beat::offset) - m_beats.begin();
    wrap();
}

} // namespace yarnscope::simulated
