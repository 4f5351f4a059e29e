#include "core/simulation/masters.h"

namespace yarnscope::simulated {

void Masters::hear(const Event& event, const Surroundings& around)
{
    const auto pass = [&](ApplicationId id, const auto& news) {
        if (Master* const master = m_masters.find(id)) {
            master->hear(news, around);
        }
    };
    std::visit(
        [&]<class News>(const News& news) {
            if constexpr (std::same_as<News, event::ApplicationEnded> || std::same_as<News, event::Rejected>) {
                m_ended.push_back(news.application);
                m_lastEnd = around.now;
            } else if constexpr (requires(Master master) { master.hear(news, around); }) {
                if constexpr (requires { news.container; }) {
                    pass(news.container.application, news);
                } else {
                    pass(news.application, news);
                }
            }
        },
        event);
}

void Masters::perform(const Agenda::Entry& entry, const Surroundings& around)
{
    if (Master* const master = m_masters.find(entry.container.application)) {
        master->perform(entry, around);
    }
}

void Masters::rejoin(const Surroundings& around)
{
    for (const ApplicationId id : ids()) {
        m_masters.find(id)->rejoin(around);
    }
}

void Masters::removeEnded()
{
    for (const ApplicationId id : m_ended) {
        m_masters.erase(id);
    }
    m_ended.clear();
}

void Masters::prefetch(const std::vector<ContainerId>& news, const std::vector<ApplicationId>& callers) const
{
    for (const ContainerId& container : news) {
        m_masters.prefetchIndex(container.application);
    }
    for (const ContainerId& container : news) {
        m_masters.prefetchEntry(container.application);
    }
    for (const ContainerId& container : news) {
        if (const Master* const master = find(container.application)) {
            master->prefetchFor(container);
        }
    }
    for (const ApplicationId& id : callers) {
        if (const Master* const master = find(id)) {
            master->prefetchForCall();
        }
    }
}

const Master* Masters::find(ApplicationId id) const
{
    return m_masters.find(id);
}

std::vector<ApplicationId> Masters::ids() const
{
    std::vector<ApplicationId> ids;
    ids.reserve(m_masters.size());
    for (const auto& entry : m_masters) {
        ids.push_back(entry.first);
    }
    std::ranges::sort(ids);
    return ids;
}

bool Masters::isAnyBusy() const
{
    return std::ranges::any_of(m_masters, [](const auto& entry) { return entry.second.isBusy(); });
}

Millis Masters::lastProgress() const
{
    Millis last = m_lastEnd;
    for (const auto& entry : m_masters) {
        last = std::max(last, entry.second.lastProgress());
    }
    return last;
}

double Masters::applicationsDone() const
{
    double sum = 0;
    for (const auto& entry : m_masters) {
        sum += entry.second.fractionDone();
    }
    return sum;
}

} // namespace yarnscope::simulated
