#include "core/formats/rest/watch/container_watch.h"

#include <algorithm>
#include <set>
#include <utility>

namespace yarnscope::reply {
namespace {

/// Exit status -100 has several causes, which only the diagnostics tell apart (L9).
std::optional<EndCause> causeOfEnd(const Container& container)
{
    const auto says = [&](std::string_view words) {
        return container.report.diagnostics.find(words) != std::string::npos;
    };
    if (container.exitStatus == exit_status::preempted) {
        return EndCause::Preempted;
    }
    if (container.exitStatus != exit_status::aborted) {
        return container.exitStatus ? std::optional(EndCause::Exited) : std::nullopt;
    }
    if (says("released by application")) {
        return EndCause::Released;
    }
    if (says("*lost* node")) {
        return EndCause::NodeLost;
    }
    return says("completed application") ? std::optional(EndCause::AttemptEnded) : std::nullopt;
}

fact::Container containerFact(const Container& container, Milestone milestone, bool master)
{
    return {.id = container.id,
            .milestone = milestone,
            .node = container.node.value_or(""),
            .size = toFact(container.size),
            .priority = container.priority,
            .master = master};
}

} // namespace

void tellContainer(FactOutput& output, const Container& container, bool master, Witness witness)
{
    const auto tell = [&](When when, Milestone milestone) {
        fact::Container told = containerFact(container, milestone, master);
        if (container.report != ContainerReport{} && (milestone == Milestone::Ended || !container.ended)) {
            told.report = Rare(container.report);
        }
        if (milestone == Milestone::Ended) {
            told.cause = causeOfEnd(container);
            told.exitStatus = container.exitStatus;
        }
        output.add(when, std::move(told), container.line, witness);
    };
    if (container.allocated) {
        tell({*container.allocated}, Milestone::Allocated);
    } else {
        tell(output.at(container.launched ? container.launched : container.finished), Milestone::Seen);
    }
    if (container.launched) {
        tell({*container.launched}, Milestone::Running);
    }
    if (container.ended) {
        tell(output.at(container.finished, container.allocated.value_or(Millis{})), Milestone::Ended);
    }
}

std::vector<Millis> ContainerWatch::readList(std::span<const Container> listed, int attempt,
                                             const std::optional<ContainerId>& master)
{
    std::vector<Millis> allocations;
    std::set<ContainerId> present;
    for (const Container& container : listed) {
        present.insert(container.id);
        if (readListed(container, container.id == master) && container.allocated) {
            allocations.push_back(*container.allocated);
        }
    }
    for (auto entry = m_live.begin(); entry != m_live.end();) {
        const Held& held = entry->second;
        // The list of an attempt includes what it took over from earlier ones, but says nothing of later ones.
        if (present.contains(entry->first) || entry->first.attempt > attempt) {
            ++entry;
            continue;
        }
        if (held.awaitsRecovery && m_nodes.mayStillReturn(held.container.node.value_or(""))) {
            ++entry;
            continue;
        }
        end(held, m_output.now().time);
        entry = m_live.erase(entry);
    }
    m_lookedSince = true;
    return allocations;
}

bool ContainerWatch::readListed(const Container& container, bool master)
{
    auto known = m_live.find(container.id);
    // A ResourceManager that keeps no epoch hands out the same numbers again.
    if (known != m_live.end() && known->second.container.node != container.node) {
        const Millis by = container.allocated.value_or(m_output.now().time) - Millis(1);
        m_output.add({by, known->second.seen}, containerFact(known->second.container, Milestone::Ended, false));
        m_live.erase(known);
        known = m_live.end();
    }
    const bool isNew = known == m_live.end();
    if (isNew || container.ended) {
        tellContainer(m_output, container, master, Witness::Reply);
        // It may have been seen to end under the ResourceManager before.
        if (!container.ended && container.allocated && container.allocated < m_managerChanged) {
            m_output.add(m_output.now(), containerFact(container, Milestone::Recovered, master), container.line);
        }
    } else if (known->second.awaitsRecovery || known->second.container.size != container.size) {
        const Milestone milestone = known->second.awaitsRecovery ? Milestone::Recovered : Milestone::Seen;
        m_output.add(m_output.since(known->second.seen), containerFact(container, milestone, master), container.line);
    }
    if (container.ended) {
        m_live.erase(container.id);
    } else {
        m_live[container.id] = {.container = container,
                                .master = master || (!isNew && known->second.master),
                                .named = !isNew && known->second.named,
                                .seen = m_output.reading().sent};
    }
    return isNew;
}

void ContainerWatch::endAll(Millis time)
{
    std::erase_if(m_live, [&](const auto& entry) {
        end(entry.second, time);
        return true;
    });
    m_lookedSince = true;
}

void ContainerWatch::end(const Held& held, Millis time)
{
    const Millis latest = time > Millis::zero() ? std::max(time, held.seen) : time;
    m_leaving.push_back({.departed = {.container = held.container,
                                      .left = {held.seen, latest},
                                      .master = held.master,
                                      .named = held.named},
                         .source = m_output.reading()});
}

void ContainerWatch::tellEnd(const Leaving& leaving, bool preempted)
{
    const Departed& departed = leaving.departed;
    fact::Container ended = containerFact(departed.container, Milestone::Ended, departed.master);
    if (preempted) {
        ended.cause = EndCause::Preempted;
        ended.causeInferred = !departed.named;
    }
    m_output.resume(leaving.source);
    m_output.add({departed.left.end, departed.left.start}, std::move(ended));
}

void ContainerWatch::addPreempted(const Preempted& more)
{
    if (more.memorySeconds) {
        m_unexplained.memorySeconds = m_unexplained.memorySeconds.value_or(0) + *more.memorySeconds;
    }
    m_unexplained.containers += more.containers;
    m_unexplained.memoryMiB += more.memoryMiB;
    m_lookedSince = false;
}

void ContainerWatch::nameVictim(const ContainerId& id)
{
    if (const auto held = m_live.find(id); held != m_live.end()) {
        held->second.named = true;
    }
    for (Leaving& leaving : m_leaving) {
        leaving.departed.named |= leaving.departed.container.id == id;
    }
}

std::size_t ContainerWatch::finishPoll()
{
    std::vector<Leaving> leaving = std::exchange(m_leaving, {});
    std::vector<bool> preempted(leaving.size());
    const bool awaitsCounters = std::exchange(m_awaitsCounters, false);
    if (owesVictims() && m_lookedSince) {
        std::vector<Departed> departed;
        std::ranges::transform(leaving, std::back_inserter(departed), &Leaving::departed);
        for (const std::size_t index : likelyVictims(departed, std::exchange(m_unexplained, {}))) {
            preempted[index] = true;
        }
    }
    std::size_t inferred = 0;
    for (std::size_t index = 0; index < leaving.size(); ++index) {
        const bool named = leaving[index].departed.named;
        if (awaitsCounters && !preempted[index] && !std::exchange(leaving[index].heldBack, true)) {
            m_leaving.push_back(leaving[index]);
        } else {
            tellEnd(leaving[index], preempted[index] || named);
        }
        inferred += preempted[index] && !named ? 1 : 0;
    }
    return inferred;
}

void ContainerWatch::managerChanged()
{
    m_managerChanged = m_output.now().time;
    for (auto& [id, held] : m_live) {
        held.awaitsRecovery = true;
    }
}

} // namespace yarnscope::reply
