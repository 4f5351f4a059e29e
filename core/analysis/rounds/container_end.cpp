#include "core/analysis/rounds/container_end.h"

#include "core/analysis/rewind.h"

namespace yarnscope {
namespace {

Error unknownContainer(const Reader& reader, std::string_view text)
{
    const std::optional<ContainerId> wanted = parseContainerId(text);
    std::int64_t count = 0;
    std::optional<std::pair<ContainerId, ContainerId>> range;
    const bool applicationKnown = wanted && reader.findApplication(wanted->application);
    reader.forEachAllocation([&](const ContainerRecord& container) {
        if (!applicationKnown || container.id.application == wanted->application) {
            ++count;
            range = {range ? std::min(range->first, container.id) : container.id,
                     range ? std::max(range->second, container.id) : container.id};
        }
    });
    const Origin origin{.file = reader.path()};
    if (!range) {
        return {origin,
                (applicationKnown ? phrase("ContainerEnd", "There is no container “%1”. Its application has none.")
                                  : phrase("ContainerEnd", "There is no container “%1”. The recording has none."))
                    .arg(std::string(text))};
    }
    return {origin, (applicationKnown
                         ? phrase("ContainerEnd", "There is no container “%1”. Its application has %2, from %3 to %4.")
                         : phrase("ContainerEnd", "There is no container “%1”. The recording has %2, from %3 to %4."))
                        .arg(std::string(text))
                        .arg(count)
                        .arg(toString(range->first))
                        .arg(toString(range->second))};
}

void findVerdict(Choice& choice, const ContainerId& id)
{
    for (std::size_t index = 0; index < choice.trace.selections.size() && !choice.isTaken(); ++index) {
        for (const trace::Verdict& verdict : choice.trace.selections[index].verdicts) {
            if (verdict.container == id && !choice.isTaken()) {
                choice.selection = index;
                choice.verdict = verdict;
            }
        }
    }
    if (!choice.isTaken()) {
        return;
    }
    const trace::Selection& selection = choice.trace.selections[choice.selection];
    for (const trace::Verdict& verdict : selection.verdicts) {
        if (verdict.reason == RoundReason::Taken && verdict.queue == choice.verdict->queue) {
            ++choice.of;
            choice.place = verdict.container == id ? choice.of : choice.place;
        }
    }
    choice.askers = askersFor(choice.trace, selection, *choice.verdict);
}

/// Under lazy preemption the round that chose a container comes before its kill, so the warning is asked first.
void findChoice(Rewind& rewind, ContainerEnd& end)
{
    for (const RoundEntry* round :
         {end.warnedIn.empty() ? nullptr : &end.warnedIn.back(), end.killedIn ? &*end.killedIn : nullptr}) {
        if (round == nullptr || (end.choice && end.choice->isTaken())) {
            continue;
        }
        const Result<Vantage> vantage = rewind.beforeRound(round->time);
        end.notes = vantage ? vantage->notes() : std::vector{vantage.error()};
        if (vantage) {
            end.choice =
                Choice{.round = *round, .trace = vantage->engine().planRound(), .provenance = vantage->provenance()};
            findVerdict(*end.choice, end.container.record.id);
        }
    }
}

std::optional<Outcome> outcomeOfAttempt(const Reader& reader, const ContainerRecord& container)
{
    const Reader::Application application = reader.findApplication(container.id.application);
    if (!application || container.cause != EndCause::AttemptEnded) {
        return std::nullopt;
    }
    const auto attempt = std::ranges::find(application->attempts, container.id.attempt, &AttemptRecord::number);
    return attempt == application->attempts.end() ? std::nullopt : attempt->outcome;
}

std::vector<NamedContainer> heirsOfOne(const Reader& reader, const RoundList& list, const ContainerEnd& end)
{
    const ContainerRecord& container = end.container.record;
    std::vector<const ContainerRecord*> ended;
    for (const Blow& blow : end.killedIn ? list.blowsOf(*end.killedIn) : std::span<const Blow>{}) {
        if (blow.container->id == container.id && blow.killed) {
            break;
        }
        if (blow.killed && blow.container->node == container.node) {
            ended.push_back(blow.container.get());
        }
    }
    ended.push_back(&container);
    return heirsOf(reader, ended).back();
}

} // namespace

std::optional<Millis> ContainerEnd::ran() const
{
    return knownRunTimeOf(container.record);
}

std::optional<Millis> knownRunTimeOf(const ContainerRecord& record)
{
    const bool known =
        record.allocated && record.finished && !record.untold.has(Detail::Start) && !record.untold.has(Detail::End);
    return known ? std::optional(*record.finished - *record.allocated) : std::nullopt;
}

bool ContainerEnd::losesWork() const
{
    const ContainerRecord& record = container.record;
    const bool failed = record.cause == EndCause::Exited && record.exitStatus.value_or(0) != exit_status::success;
    const bool yielded = record.cause == EndCause::Released && !record.warnings.empty() &&
                         record.warnings.back().spared == record.finished;
    const bool cutShort =
        record.cause == EndCause::NodeLost || attemptOutcome.value_or(Outcome::Finished) != Outcome::Finished;
    return record.finished && !record.isReservation() && (record.wasPreempted() || failed || yielded || cutShort);
}

const RoundEntry* ContainerEnd::round() const
{
    if (choice && choice->isTaken()) {
        return &choice->round;
    }
    if (killedIn) {
        return &*killedIn;
    }
    return warnedIn.empty() ? nullptr : &warnedIn.back();
}

Result<ContainerEnd> explainEnd(Rewind& rewind, const RoundList& list, std::string_view id)
{
    const Reader& reader = rewind.reader();
    const std::optional<ContainerId> parsed = parseContainerId(id);
    const std::optional<ContainerRecord> container = parsed ? reader.findContainer(*parsed) : std::nullopt;
    if (!container) {
        return failure(unknownContainer(reader, id));
    }
    ContainerEnd end{.container = named(reader, *container),
                     .types = reader.head().types,
                     .now = reader.recorded().end,
                     .attemptOutcome = outcomeOfAttempt(reader, *container)};
    for (const Blow& blow : list.blows) {
        if (blow.container->id == container->id && blow.killed) {
            end.killedIn = list.rounds[blow.round];
        } else if (blow.container->id == container->id) {
            end.warnedIn.push_back(list.rounds[blow.round]);
        }
    }
    findChoice(rewind, end);
    if (container->finished && container->cause != EndCause::NodeLost && end.container.node != unknownNodeName) {
        end.heirs = heirsOfOne(reader, list, end);
    }
    return rewind.reportProgress(1).map([&] { return std::move(end); });
}

} // namespace yarnscope
