#include "core/analysis/teaching/subject_tally.h"

#include "core/model/overloaded.h"

#include <algorithm>

namespace yarnscope {
namespace {

bool isQueueCalled(const std::string& path, const std::string& name)
{
    return path == name || path.ends_with('.' + name);
}

/// A generator numbers its applications: "report-7".
bool isMadeBy(std::string_view application, const std::string& generator)
{
    const std::size_t number = generator.size() + 1;
    return application.size() > number && application.starts_with(generator + '-') &&
           application.find_first_not_of("0123456789", number) == std::string_view::npos;
}

} // namespace

void SubjectTally::add(Millis at, const Event& event)
{
    std::visit(Overloaded{
                   [&](const event::QueueAdded& added) { addQueue(added); },
                   [&](const event::NodeAdded& added) {
                       m_node = added.name == m_expectation.subject.node ? added.node : m_node;
                   },
                   [&](const event::Accepted& accepted) { addApplication(at, accepted); },
                   [&](const event::Rejected& rejected) { addRejection(at, rejected); },
                   [&](const event::AttemptStarted& started) {
                       if (covers(started.application)) {
                           count(at, Measure::Attempts);
                       }
                   },
                   [&](const event::ApplicationEnded& ended) { endApplication(at, ended); },
                   [&](const event::Allocated& allocated) { addContainer(at, allocated); },
                   [&](const event::Reserved& reserved) {
                       if (covers(reserved)) {
                           count(at, Measure::Reserved);
                       }
                   },
                   [&](const event::Warned& warned) { addWarning(at, warned); },
                   [&](const event::Completed& completed) { endContainer(at, completed); },
                   [](const auto&) {},
               },
               event);
}

void SubjectTally::addQueue(const event::QueueAdded& added)
{
    const std::string& wanted = m_expectation.subject.queue;
    const bool named = !wanted.empty() && isQueueCalled(added.path, wanted);
    if (named && !m_queue) {
        m_queue = added.queue;
    }
    if (wanted.empty() || named || (added.parent && m_queuesWithin.contains(*added.parent))) {
        m_queuesWithin.insert(added.queue);
    }
}

bool SubjectTally::isNamed(const std::string& application, const std::string& user) const
{
    const Expectation::Subject& subject = m_expectation.subject;
    return (subject.user.empty() || subject.user == user) &&
           (subject.application.empty() || subject.application == application ||
            isMadeBy(application, subject.application));
}

void SubjectTally::addApplication(Millis at, const event::Accepted& accepted)
{
    if (m_queuesWithin.contains(accepted.queue) && isNamed(accepted.name, accepted.user)) {
        m_namesSeen = true;
        m_applications.try_emplace(accepted.application, LiveApplication{.submitted = at});
    }
}

void SubjectTally::addRejection(Millis at, const event::Rejected& rejected)
{
    const std::string& queue = m_expectation.subject.queue;
    const bool inQueue = queue.empty() || isQueueCalled(queue, rejected.queue) || isQueueCalled(rejected.queue, queue);
    if (m_applications.erase(rejected.application) != 0 || (inQueue && isNamed(rejected.name, rejected.user))) {
        m_namesSeen = true;
        m_neverCame = m_neverCame || at >= m_expectation.from;
        count(at, Measure::Failed);
    }
}

void SubjectTally::endApplication(Millis at, const event::ApplicationEnded& ended)
{
    const auto live = m_applications.extract(ended.application);
    if (!live) {
        return;
    }
    const bool finished = ended.outcome == Outcome::Finished;
    count(at, finished ? Measure::Finished : Measure::Failed);
    if (at < m_expectation.from) {
        return;
    }
    if (m_expectation.measure == Measure::EndsAfter && finished) {
        m_longest = std::max(m_longest.value_or(Millis{}), at - live.mapped().submitted);
    } else if (m_expectation.measure == Measure::EndsAfter || !live.mapped().started) {
        m_neverCame = true;
    }
}

bool SubjectTally::covers(const event::Placement& placement) const
{
    return covers(placement.container.application) && (m_expectation.subject.node.empty() || placement.node == m_node);
}

void SubjectTally::addContainer(Millis at, const event::Allocated& allocated)
{
    if (!covers(allocated)) {
        return;
    }
    m_containers[allocated.container] = {.size = allocated.size};
    count(at, Measure::Allocated);
    if (const bool isMaster = allocated.requestId < 0; !isMaster) {
        constexpr std::array byLocality{Measure::NodeLocal, Measure::RackLocal, Measure::OffSwitch};
        count(at, byLocality.at(indexOf(allocated.locality)));
    }
    LiveApplication& application = m_applications.at(allocated.container.application);
    if (!application.started && m_expectation.measure == Measure::StartsAfter && at >= m_expectation.from) {
        m_longest = std::max(m_longest.value_or(Millis{}), at - application.submitted);
    }
    application.started = true;
}

void SubjectTally::addWarning(Millis at, const event::Warned& warned)
{
    if (const auto live = m_containers.find(warned.container); live != m_containers.end() && !live->second.warned) {
        live->second.warned = true;
        count(at, Measure::Warned);
    }
}

void SubjectTally::endContainer(Millis at, const event::Completed& completed)
{
    if (m_containers.erase(completed.container) != 0 && completed.exitStatus == exit_status::preempted) {
        count(at, Measure::Killed);
    }
}

void SubjectTally::count(Millis at, Measure measure)
{
    m_count += measure == m_expectation.measure && at >= m_expectation.from ? 1 : 0;
}

bool SubjectTally::isSubjectKnown() const
{
    const Expectation::Subject& subject = m_expectation.subject;
    return (subject.queue.empty() || m_queue) && (subject.node.empty() || m_node) &&
           ((subject.application.empty() && subject.user.empty()) || m_namesSeen);
}

std::optional<std::int64_t> SubjectTally::value() const
{
    const auto waiting = std::ranges::count_if(m_applications, [](const auto& live) { return !live.second.started; });
    Resource held;
    for (const auto& [id, container] : m_containers) {
        held += container.size;
    }
    const auto longestUnless = [this](bool awaited) {
        return awaited || m_neverCame || !m_longest ? std::nullopt : std::optional<std::int64_t>(m_longest->count());
    };
    switch (m_expectation.measure) {
    case Measure::Memory:
        return held.memoryMiB();
    case Measure::Vcores:
        return held.vcores();
    case Measure::Containers:
        return std::ssize(m_containers);
    case Measure::Running:
        return std::ssize(m_applications) - waiting;
    case Measure::Waiting:
        return waiting;
    case Measure::StartsAfter:
        return longestUnless(waiting > 0);
    case Measure::EndsAfter:
        return longestUnless(!m_applications.empty());
    default:
        return m_count;
    }
}

} // namespace yarnscope
