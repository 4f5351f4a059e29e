#pragma once

#include "core/model/cluster_state.h"
#include "core/recording/storage/database.h"

#include <functional>

namespace yarnscope {

/// What many containers have in common. It is stored once, so that their own rows stay short.
struct ContainerKind {
    std::int32_t attempt = 0;
    std::int32_t epoch = 0;
    QueueId queue{};
    PartitionId partition{};
    Resource size;
    std::int32_t priority = 0;
    std::int64_t requestId = 0;
    std::optional<Locality> locality;
    bool master = false;
    bool reserved = false;
    bool allocated = false;
    std::optional<int> exitStatus;
    std::optional<EndCause> cause;
    bool causeInferred = false;
    Untold<Detail> untold;
    /// They have rows in `container_details`, and in `container_reports`.
    bool detailed = false;
    bool reported = false;

    friend bool operator==(const ContainerKind&, const ContainerKind&) = default;

    struct Hash {
        std::size_t operator()(const ContainerKind& kind) const;
    };
};

/// A busy scheduler drops a reservation for every few containers. The journal and the timeline keep those, and only
/// one that Hadoop told of or preempted gets a row too.
bool needsRow(const ContainerRecord& container);

/// Writes `container_rows` and the tables beside it.
class ContainerInserter {
public:
    explicit ContainerInserter(const Database& database);

    /// Its row, if it needs one, may be held back until flush().
    void insert(const ContainerRecord& container);
    void flush();
    /// No later row will share a kind with an earlier one, so the earlier ones can be deleted together.
    void forgetKinds() { m_kinds.clear(); }

private:
    struct Row {
        std::int64_t kind = 0;
        std::uint32_t application = 0;
        std::int64_t number = 0;
        NodeId node{};
        Millis start{};
        std::optional<Millis> acquired;
        std::optional<Millis> running;
        std::optional<Millis> finished;
    };

    std::int64_t idOf(const ContainerKind& kind);
    static void bindRow(Statement& statement, const Row& row);

    const Database& m_database;
    Statement m_oneRow;
    Statement m_manyRows;
    Statement m_kind;
    Statement m_details;
    Statement m_warning;
    Statement m_report;
    std::unordered_map<ContainerKind, std::int64_t, ContainerKind::Hash> m_kinds;
    std::vector<Row> m_held;
    std::int64_t m_lastRow = 0;
};

/// For a clause: when the container of a row was allocated, if it was.
inline constexpr const char* allocationTimeSql =
    "(start_ms + ifnull((SELECT allocated_after FROM container_details WHERE container_row = c.id), 0))";

/// Visits the rows of `container_rows c` that an SQL `clause`, such as "WHERE id > 7", selects, each with its id. A
/// container lacks its lanes, and its id lacks its application, which `ContainerRecord::application` names.
void readContainerRows(const Database& database, const std::string& clause,
                       const std::function<void(std::int64_t, ContainerRecord&)>& visit);

} // namespace yarnscope
