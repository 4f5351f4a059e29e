#pragma once

#include "core/model/cluster_state.h"
#include "core/model/round_table.h"
#include "core/recording/storage/database.h"

#include <functional>

namespace yarnscope {

struct RoundRecord {
    /// From 1.
    std::int64_t number = 0;
    Millis time{};
    /// What the round meant to take from all leaves together. Only memory and vcores are kept.
    Resource reclaim;
    /// From this round until the next.
    std::int64_t warned = 0;
    std::int64_t killed = 0;
    /// Kept only if it warned or killed, or if Hadoop logged it.
    std::shared_ptr<const RoundTable> table;
    /// Only for a table that Hadoop logged. RoundRow::untold says what that lacks.
    std::optional<Citation> source;
    /// How many containers Hadoop said it selected.
    std::optional<std::int64_t> selected;
    /// False if the log has lost the amounts.
    bool reclaimKnown = true;
};

/// Writes the tables that hold one row for each application, node, round and victim.
class RecordInserter {
public:
    explicit RecordInserter(const Database& database);

    void insert(const ApplicationRecord& application);
    void insert(const RoundRecord& round);
    /// A node that comes back replaces its row.
    void insert(const NodeRecord& node);
    void insertVictim(std::int64_t round, const ContainerId& container, bool killed);

private:
    Statement m_victim;
    Statement m_application;
    Statement m_attempt;
    Statement m_round;
    Statement m_node;
};

// Each of these visits the rows that an SQL `clause`, such as "WHERE id > 7", selects. The first also passes the
// row's id.

void readApplicationRows(const Database& database, const std::string& clause,
                         const std::function<void(std::int64_t, ApplicationRecord&)>& visit);
void readRoundRows(const Database& database, const std::string& clause,
                   const std::function<void(const RoundRecord&)>& visit);

} // namespace yarnscope
