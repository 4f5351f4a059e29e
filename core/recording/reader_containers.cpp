#include "core/recording/reader.h"

namespace yarnscope {

void Reader::readContainersWhere(const std::string& condition, const ContainerVisitor& visit) const
{
    readContainers("WHERE id BETWEEN " + std::to_string(m_firstContainerRow) + " AND " +
                       std::to_string(m_lastContainerRow) + " AND " + condition,
                   visit);
}

std::optional<ContainerRecord> Reader::findContainer(const ContainerId& id) const
{
    if (const auto live = head().containers.find(id); live != head().containers.end()) {
        return live->second;
    }
    std::optional<ContainerRecord> found;
    const Application application = findApplication(id.application);
    if (!application) {
        return found;
    }
    // A moved reservation has a row for each node, and the last tells how it ended.
    readContainersWhere("number = " + std::to_string(id.number) + " AND attempt = " + std::to_string(id.attempt) +
                            " ORDER BY id",
                        [&](std::int64_t, const ContainerRecord& container) {
                            if (container.id == id) {
                                found = container;
                            }
                        });
    return found;
}

void Reader::forEachVictim(std::int64_t firstRow, const ContainerVisitor& visit) const
{
    readContainersWhere("id >= " + std::to_string(firstRow) + " AND (warnings > 0 OR exit_status = " +
                            std::to_string(exit_status::preempted) + ") ORDER BY id",
                        visit);
}

std::vector<ContainerRecord> Reader::allocationsIn(TimeRange times) const
{
    std::vector<ContainerRecord> found;
    readContainersWhere("start_ms + allocated_after BETWEEN " + std::to_string(times.start.count()) + " AND " +
                            std::to_string(times.end.count() - 1),
                        [&](std::int64_t, const ContainerRecord& container) { found.push_back(container); });
    for (const auto& [id, container] : head().containers) {
        if (container.allocated && times.contains(*container.allocated)) {
            found.push_back(container);
        }
    }
    std::ranges::sort(found, {},
                      [](const ContainerRecord& container) { return std::tie(container.allocated, container.id); });
    return found;
}

} // namespace yarnscope
