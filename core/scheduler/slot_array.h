#pragma once

#include "core/model/ids.h"

#include <vector>

namespace yarnscope::scheduler {

/// Entities in a flat array whose places are used again. Adding may move them all.
template <class Slot, class Entity>
class SlotArray {
public:
    Slot add(Entity entity)
    {
        if (m_free.empty()) {
            m_entities.push_back(std::move(entity));
            return static_cast<Slot>(m_entities.size() - 1);
        }
        const Slot slot = m_free.back();
        m_free.pop_back();
        (*this)[slot] = std::move(entity);
        return slot;
    }

    void remove(Slot slot) { m_free.push_back(slot); }

    Entity& operator[](Slot slot) { return m_entities[indexOf(slot)]; }
    const Entity& operator[](Slot slot) const { return m_entities[indexOf(slot)]; }

private:
    std::vector<Entity> m_entities;
    std::vector<Slot> m_free;
};

/// A value for every partition. Those never written read as the default.
template <class Value>
class PerPartition {
public:
    /// A partition's first write may move the values of the other labelled ones.
    Value& operator[](PartitionId partition)
    {
        if (partition == defaultPartition) {
            return m_default;
        }
        if (indexOf(partition) > m_labelled.size()) {
            m_labelled.resize(indexOf(partition));
        }
        return m_labelled[indexOf(partition) - 1];
    }

    const Value& operator[](PartitionId partition) const
    {
        static const Value unwritten{};
        if (partition == defaultPartition) {
            return m_default;
        }
        return indexOf(partition) > m_labelled.size() ? unwritten : m_labelled[indexOf(partition) - 1];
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
    Value m_default{};
    std::vector<Value> m_labelled;
};

} // namespace yarnscope::scheduler
