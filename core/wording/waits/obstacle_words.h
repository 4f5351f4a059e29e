#pragma once

#include "core/wording/names.h"
#include "core/wording/units.h"
#include "core/wording/waits/obstacles.h"

#include <QCoreApplication>

namespace yarnscope {

/// The parts from which the sentences about one obstacle are made.
class ObstacleWords {
    Q_DECLARE_TR_FUNCTIONS(ObstacleWords)

public:
    ObstacleWords(const Wait& wait, const Obstacle& obstacle, const ResourceTypes& types)
        : m_wait(wait), m_obstacle(obstacle), m_types(types)
    {
    }

    [[nodiscard]] QString sentence() const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QStringList basis() const;

private:
    [[nodiscard]] QString ofLimit() const;
    [[nodiscard]] QString ofPartition() const;
    [[nodiscard]] QString ofRoom() const;
    [[nodiscard]] QString ofLine() const;
    [[nodiscard]] QString ofDelay() const;
    [[nodiscard]] QString summaryOfDelay() const;
    [[nodiscard]] QString formula() const;

    [[nodiscard]] bool is(WaitDetail detail) const { return m_obstacle.detail == detail; }
    [[nodiscard]] QString amount(const Resource& value) const { return formatExactly(value, m_obstacle.type, m_types); }
    [[nodiscard]] QString held() const { return amount(m_obstacle.held); }
    [[nodiscard]] QString limit() const { return amount(m_obstacle.limit); }
    [[nodiscard]] QString size() const { return amount(m_wait.size); }
    [[nodiscard]] QString sum() const { return amount(m_obstacle.held + m_wait.size); }
    [[nodiscard]] QString queue() const { return inOneLine(m_obstacle.queue); }
    [[nodiscard]] QString user() const { return inOneLine(m_wait.user); }
    [[nodiscard]] QString partition() const { return inOneLine(m_wait.partition); }
    [[nodiscard]] QString rival() const { return nameOf(m_obstacle.holders.front()); }
    [[nodiscard]] int count() const { return static_cast<int>(m_obstacle.count); }
    [[nodiscard]] QString countLimit() const { return formatCount(m_obstacle.countLimit); }

    const Wait& m_wait;
    const Obstacle& m_obstacle;
    const ResourceTypes& m_types;
};

} // namespace yarnscope
