#pragma once

#include <deque>
#include <utility>
#include <vector>

namespace yarnscope::observation {

/// First in, first out. For values as large as a fact, std::deque allocates once for each; this does once for many.
template <class Value>
class BlockQueue {
public:
    /// Makes the value in its place, since even moving one costs as much as using it.
    template <class... Parts>
    void emplace(Parts&&... parts)
    {
        if (m_blocks.empty() || m_blocks.back().size() == blockLength) {
            m_blocks.emplace_back().reserve(blockLength);
        }
        m_blocks.back().emplace_back(std::forward<Parts>(parts)...);
        ++m_size;
    }

    [[nodiscard]] bool empty() const { return m_size == 0; }
    [[nodiscard]] std::size_t size() const { return m_size; }

    /// These need it not to be empty.
    [[nodiscard]] Value& front() { return m_blocks.front()[m_first]; }
    [[nodiscard]] const Value& front() const { return m_blocks.front()[m_first]; }
    [[nodiscard]] const Value& back() const { return m_blocks.back().back(); }

    void pop()
    {
        --m_size;
        if (++m_first == blockLength) {
            m_blocks.pop_front();
            m_first = 0;
        }
    }

private:
    static constexpr std::size_t blockLength = 128;

    std::deque<std::vector<Value>> m_blocks;
    std::size_t m_first = 0;
    std::size_t m_size = 0;
};

} // namespace yarnscope::observation
