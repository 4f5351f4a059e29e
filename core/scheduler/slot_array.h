#pragma once

#include "core/model/ids.h"

#include <vector>

namespace yarnscope::scheduler {

/// Entities in places that are used again. They lie in blocks, so growing never needs twice the memory. Adding may
/// move some of them.
template <class Slot, class Entity>
class SlotArray {
public:
    Slot add(Entity entity)
    {
        if (!m_free.empty()) {
            const Slot slot = m_free.back();
            m_free.pop_back();
            (*this)[slot] = std::move(entity);
            return slot;
        }
        if (m_size % blockSize == 0) {
            m_blocks.emplace_back().reserve(m_size == 0 ? 1 : blockSize);
        }
        m_blocks.back().push_back(std::move(entity));
        return static_cast<Slot>(m_size++);
    }

    void remove(Slot slot) { m_free.push_back(slot); }

    Entity& operator[](Slot slot) { return m_blocks[indexOf(slot) / blockSize][indexOf(slot) % blockSize]; }
    const Entity& operator[](Slot slot) const { return m_blocks[indexOf(slot) / blockSize][indexOf(slot) % blockSize]; }

private:
    static constexpr std::size_t blockSize = 2048;

    std::vector<std::vector<Entity>> m_blocks;
    std::size_t m_size = 0;
    std::vector<Slot> m_free;
};

/// A value for every partition. Those never written read as the default.
template <class Value>
class PerPartition {
public:
    /// A partition's first write may move the values of the other labelled ones.
    Value& operator[](PartitionId partition) { return partition == defaultPartition ? m_default : labelled(partition); }
    const Value& operator[](PartitionId partition) const
    {
        return partition == defaultPartition ? m_default : labelled(partition);
    }

    template <class Member>
    [[nodiscard]] Member sum(Member Value::* member) const
    {
        Member total = m_default.*member;
        for (const Value& value : m_labelled) {
            total += value.*member;
        }
        return total;
    }

private:
    // Kept out of line, so that the default partition's case is small enough to be inlined everywhere.
    [[gnu::noinline]] Value& labelled(PartitionId partition)
    {
        if (indexOf(partition) > m_labelled.size()) {
            m_labelled.resize(indexOf(partition));
        }
        return m_labelled[indexOf(partition) - 1];
    }

    [[nodiscard, gnu::noinline]] const Value& labelled(PartitionId partition) const
    {
        static const Value unwritten{};
        return indexOf(partition) > m_labelled.size() ? unwritten : m_labelled[indexOf(partition) - 1];
    }

    Value m_default{};
    std::vector<Value> m_labelled;
};

} // namespace yarnscope::scheduler
