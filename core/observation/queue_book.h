#pragma once

#include "core/observation/outlet.h"

#include <map>
#include <set>

namespace yarnscope::observation {

/// Numbers queues, and finds the full path of one that a source names by its last part.
class QueueBook {
public:
    explicit QueueBook(Outlet& outlet) : m_outlet(outlet) {}

    void learn(const std::string& name);
    /// Declares it and those above it, if need be. No name gives the queue that stands for unknown ones.
    QueueId resolve(const std::string& name);
    /// Whether `name` may mean that queue.
    [[nodiscard]] bool fits(const std::string& name, QueueId queue) const;
    void remove(const std::string& name);

    /// Without root and the queue that stands for unknown ones.
    [[nodiscard]] std::int64_t count() const;
    /// The short names whose parents had to be guessed.
    [[nodiscard]] const std::set<std::string>& guessed() const { return m_guessed; }

private:
    QueueId declare(const std::string& path);

    Outlet& m_outlet;
    NameTable<QueueId> m_paths;
    std::set<QueueId> m_removed;
    std::map<std::string, std::set<std::string>, std::less<>> m_pathsByLastPart;
    std::set<std::string> m_guessed;
};

/// The queues that a configuration lists, parents first.
std::vector<std::string> configuredQueues(const Properties& properties);

} // namespace yarnscope::observation
