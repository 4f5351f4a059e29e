#include "core/observation/queue_book.h"

#include "core/model/text.h"

namespace yarnscope::observation {

namespace {

/// Deeper than any real tree, so that a line of dots cannot exhaust the stack.
constexpr std::ptrdiff_t deepestQueue = 64;

bool isFullPath(std::string_view name)
{
    return name == "root" || name.starts_with("root.");
}

void listQueues(const Properties& properties, const std::string& path, std::set<std::string>& listed,
                std::vector<std::string>& paths)
{
    // Names with dots can lead to one path in ever more ways.
    if (!listed.insert(path).second) {
        return;
    }
    paths.push_back(path);
    const auto children = properties.find("yarn.scheduler.capacity." + path + ".queues");
    if (children == properties.end() || std::ranges::count(path, '.') >= deepestQueue) {
        return;
    }
    for (const std::string& child : splitList(children->second.value)) {
        listQueues(properties, (path + '.').append(child), listed, paths);
    }
}

} // namespace

std::vector<std::string> configuredQueues(const Properties& properties)
{
    std::vector<std::string> paths;
    std::set<std::string> listed;
    listQueues(properties, "root", listed, paths);
    return paths;
}

std::int64_t QueueBook::count() const
{
    return std::ssize(m_paths) - (m_paths.find("root") ? 1 : 0) - (m_paths.find(unknownQueuePath) ? 1 : 0);
}

void QueueBook::learn(const std::string& name)
{
    if (name.starts_with("root.")) {
        m_pathsByLastPart[name.substr(name.rfind('.') + 1)].insert(name);
    }
}

bool QueueBook::fits(const std::string& name, QueueId queue) const
{
    const std::string& path = m_paths.name(queue);
    return path == name || (!isFullPath(name) && path.ends_with('.' + name));
}

QueueId QueueBook::resolve(const std::string& name)
{
    if (name.empty() || std::ranges::count(name, '.') > deepestQueue) {
        return declare(std::string(unknownQueuePath));
    }
    if (isFullPath(name)) {
        return declare(name);
    }
    const auto known = m_pathsByLastPart.find(name);
    if (known == m_pathsByLastPart.end() || known->second.size() > 1) {
        m_guessed.insert(name);
    }
    return declare(known == m_pathsByLastPart.end() ? "root." + name : *known->second.begin());
}

QueueId QueueBook::declare(const std::string& path)
{
    if (const auto known = m_paths.find(path); known && !m_removed.contains(*known)) {
        return *known;
    }
    const std::size_t dot = path.rfind('.');
    const auto parent = dot == std::string::npos ? std::nullopt : std::optional(declare(path.substr(0, dot)));
    const QueueId queue = m_paths.intern(path);
    m_removed.erase(queue);
    m_outlet.send(event::QueueAdded{.queue = queue, .path = path, .parent = parent});
    return queue;
}

void QueueBook::remove(const std::string& name)
{
    if (const auto known = m_paths.find(name); known && *known != rootQueue && m_removed.insert(*known).second) {
        m_outlet.send(event::QueueRemoved{*known});
    }
}

} // namespace yarnscope::observation
