#include "core/wording/rounds/container_end_text.h"

#include "core/wording/names.h"
#include "core/wording/rounds/recorded_text.h"
#include "core/wording/rounds/round_words.h"
#include "core/wording/rounds/rulings.h"
#include "core/wording/rounds/step_text.h"
#include "core/wording/states.h"
#include "core/wording/units.h"

namespace yarnscope {
namespace {

class EndText {
    Q_DECLARE_TR_FUNCTIONS(EndText)
    using Topic = EndSentence::Topic;

public:
    explicit EndText(const ContainerEnd& end) : m_end(end), m_record(end.container.record) {}

    std::vector<EndSentence> tell() &&
    {
        add(Topic::End, ending());
        const bool saysAll = m_record.exitStatus == exit_status::aborted &&
                             (m_record.cause == EndCause::Released || m_record.cause == EndCause::NodeLost ||
                              m_record.cause == EndCause::AttemptEnded);
        if (m_record.exitStatus && m_record.exitStatus != exit_status::success && !m_record.wasPreempted() &&
            !saysAll) {
            add(Topic::Status, explainExitStatus(*m_record.exitStatus, m_record.cause.value_or(EndCause::Exited)));
        }
        if (m_record.causeInferred) {
            add(Topic::End, tr("The cluster did not state this cause; it was worked out from what it did state."));
        }
        if (m_record.report && !m_record.report->diagnostics.empty()) {
            add(Topic::Diagnostics, tr("Hadoop says: %1").arg(inOneLine(m_record.report->diagnostics).simplified()));
        }
        if (m_end.choice) {
            addChoice(*m_end.choice);
        }
        addWarnings();
        addLoss();
        if (m_end.heirs) {
            add(Topic::Heir, describeHeirs(m_end.container, *m_end.heirs, m_end.now));
        }
        return std::move(m_sentences);
    }

private:
    void add(Topic topic, const QString& text, bool reconstructed = false)
    {
        m_sentences.push_back({topic, text, reconstructed});
    }

    [[nodiscard]] QString ending() const
    {
        const QString node = inOneLine(m_end.container.node);
        if (!m_record.finished) {
            return m_record.isReservation() ? tr("It is still a reservation on %1.").arg(node)
                                            : tr("It has not ended.");
        }
        const QString time = formatClock(*m_record.finished);
        if (m_record.isReservation()) {
            return tr("It was a reservation on %1, and was dropped unfulfilled at %2.").arg(node, time);
        }
        if (m_record.wasPreempted()) {
            return tr("Preemption killed it at %1.").arg(time);
        }
        if (!m_record.cause) {
            return tr("It was gone at %1, and the recording does not say why.").arg(time);
        }
        switch (*m_record.cause) {
        case EndCause::Released:
            return tr("Its master gave it back at %1.").arg(time);
        case EndCause::NodeLost:
            return tr("It ended at %1, when %2 was lost.").arg(time, node);
        case EndCause::AttemptEnded:
            return withAttempt().arg(time);
        case EndCause::ManagerRestarted:
            return tr("It was lost at %1, when the ResourceManager restarted.").arg(time);
        default:
            break;
        }
        if (!m_record.exitStatus) {
            return tr("Its process exited at %1, with a status that the recording does not have.").arg(time);
        }
        return m_record.exitStatus == exit_status::success
                   ? tr("It finished its work at %1.").arg(time)
                   : tr("It failed at %1 with exit status %2.").arg(time, exitStatusName(*m_record.exitStatus));
    }

    [[nodiscard]] QString withAttempt() const
    {
        if (m_end.attemptOutcome == Outcome::Failed) {
            return tr("It ended at %1, because its application's attempt failed.");
        }
        return m_end.attemptOutcome == Outcome::Killed ? tr("It ended at %1, because its application was killed.")
                                                       : tr("It ended at %1, together with its application's attempt.");
    }

    void addChoice(const Choice& choice)
    {
        const RoundWords words(choice.trace);
        const bool reconstructed = choice.provenance != Provenance::Simulated;
        const QString round = QString::number(choice.round.number);
        if (!choice.isTaken()) {
            add(Topic::Round,
                tr("Our engine, run on round %1 as far as it is known, does not choose this container.").arg(round),
                true);
            if (choice.verdict) {
                add(Topic::Choice, describeRuling(choice.trace, *choice.verdict), true);
            } else if (const std::vector<Ruling> reasons = whyNothingIsTaken(choice.trace); !reasons.empty()) {
                add(Topic::Choice, describeRuling(choice.trace, reasons.front()), true);
            }
            return;
        }
        const Selector selector = choice.trace.selections[choice.selection].selector;
        add(Topic::Round,
            tr("Round %1 chose it at %2, as number %3 of %4 from %5 (selector “%6”).")
                .arg(round, formatClock(choice.round.time), formatCount(static_cast<std::int64_t>(choice.place)),
                     formatCount(static_cast<std::int64_t>(choice.of)), words.queue(choice.verdict->queue),
                     RoundWords::selector(selector)),
            reconstructed);
        constexpr std::size_t mostAskers = 3;
        for (const Asker& asker : std::span(choice.askers).first(std::min(choice.askers.size(), mostAskers))) {
            add(Topic::Asker, need(words, selector, asker), reconstructed);
        }
        if (choice.askers.empty()) {
            add(Topic::Asker, tr("No other queue was due more than it held; its own was just over its ideal share."),
                reconstructed);
        }
        add(Topic::Choice, describeChoice(choice.trace, selector, *choice.verdict), reconstructed);
    }

    static QString need(const RoundWords& words, Selector selector, const Asker& asker)
    {
        const QString queue = words.queue(asker.queue);
        const QString lacks = words.amount(asker.lacks);
        if (!asker.application) {
            return tr("%1 needed the space: it was %2 below its ideal share.").arg(queue, lacks);
        }
        const QString application = words.application(*asker.application);
        if (selector <= Selector::Reservations) {
            return tr("%1 in %2 needed the space: it had reserved %3 on that node.").arg(application, queue, lacks);
        }
        return selector == Selector::InsideQueue
                   ? tr("%1 in the same queue needed the space: it was %2 below its ideal.").arg(application, lacks)
                   : tr("%1 needed the space for %2: the queue was %3 below its ideal share.")
                         .arg(queue, application, lacks);
    }

    void addWarnings()
    {
        const std::vector<Warning>& warnings = m_record.warnings;
        if (warnings.empty() || m_end.warnedIn.empty()) {
            if (m_end.killedIn) {
                add(Topic::Warning,
                    tr("It was killed in round %1. No warning is recorded; Hadoop logs warnings only at DEBUG.")
                        .arg(m_end.killedIn->number));
            }
            return;
        }
        if (warnings.size() > 1) {
            add(Topic::Warning, tr("It had been warned and spared %Ln time(s) before, first in round %1.", nullptr,
                                   static_cast<int>(warnings.size() - 1))
                                    .arg(m_end.warnedIn.front().number));
        }
        add(Topic::Warning,
            tr("It was warned in round %1, at %2.")
                .arg(QString::number(m_end.warnedIn.back().number), formatClock(warnings.back().warned)));
        add(Topic::Warning, describeWarningEnd(m_record, warnings.back(),
                                               m_end.killedIn ? std::optional(m_end.killedIn->number) : std::nullopt));
    }

    void addLoss()
    {
        if (!m_end.losesWork()) {
            return;
        }
        const std::optional<Millis> ran = m_end.ran();
        if (!ran) {
            add(Topic::Loss, tr("The recording does not say when it started, so the work lost is unknown."));
        } else if (m_record.untold.has(Detail::Size)) {
            add(Topic::Loss, tr("The work lost is %1 in a container of unknown size.").arg(formatDuration(*ran)));
        } else {
            add(Topic::Loss,
                tr("The work lost is %1 on %2.").arg(formatDuration(*ran), formatResource(m_record.size, m_end.types)));
        }
        if (m_record.master) {
            add(Topic::Loss, tr("It was the master, so its application's attempt ended with it."));
        }
    }

    const ContainerEnd& m_end;
    const ContainerRecord& m_record;
    std::vector<EndSentence> m_sentences;
};

} // namespace

std::vector<EndSentence> describeEnd(const ContainerEnd& end)
{
    return EndText(end).tell();
}

std::string_view codeOfEnd(const ContainerRecord& container)
{
    if (!container.finished || container.isReservation()) {
        return container.finished ? "unreserved" : "not-ended";
    }
    if (container.wasPreempted()) {
        return "preempted";
    }
    if (container.cause == EndCause::Exited && container.exitStatus) {
        return container.exitStatus == exit_status::success ? "succeeded" : "failed";
    }
    constexpr std::array codes{"exited", "released", "preempted", "node-lost", "attempt-ended", "manager-restarted"};
    return container.cause ? codes.at(indexOf(*container.cause)) : "unknown";
}

} // namespace yarnscope
