#include "app/commands.h"
#include "app/connection_options.h"
#include "app/interruption.h"
#include "app/option_values.h"
#include "app/terminal.h"
#include "core/session/live/live_run.h"
#include "core/session/live/live_text.h"
#include "core/session/rewound_recording.h"
#include "core/wording/forecast.h"
#include "core/wording/names.h"
#include "core/wording/units.h"

#include <QDeadlineTimer>

namespace yarnscope {
namespace {

class RecordCommand {
    Q_DECLARE_TR_FUNCTIONS(RecordCommand)

public:
    ExitStatus run(Arguments& arguments)
    {
        arguments.positionals("URL", m_targets, tr("The ResourceManagers' addresses, or a saved cluster's name."));
        arguments.option("--output", "REC", m_output, tr("The recording. It can be opened while it is written."));
        arguments.option("--for", "DURATION", m_length, tr("Stop after this long, not at Ctrl+C."));
        arguments.option("--keep", "DURATION", m_keep, tr("Forget what is older than this, such as 7d."));
        m_connection.addTo(arguments);
        if (const auto status = arguments.parse()) {
            return *status;
        }
        if (!m_output) {
            return arguments.refuse(tr("Name the recording with --output."));
        }
        const Result<> recorded = readDurations()
                                      .and_then([this] { return m_connection.request(m_targets); })
                                      .and_then([this](const ClusterRequest& request) { return record(request); });
        if (!recorded) {
            return terminal::failOrStop(recorded.error());
        }
        // Without --for, Ctrl+C is the way to end it.
        return wasInterrupted() && m_length ? ExitStatus::Interrupted : ExitStatus::Done;
    }

private:
    Result<> readDurations()
    {
        return readDurationOption("--for", m_length, m_duration).and_then([this] {
            return readDurationOption("--keep", m_keep, m_options.keep);
        });
    }

    Result<> record(const ClusterRequest& request)
    {
        catchInterruption();
        terminal::Progress progress;
        QDeadlineTimer end(QDeadlineTimer::Forever);
        m_options.path = *m_output;
        m_options.stopped = [&end] { return wasInterrupted() || end.hasExpired(); };
        m_options.onLookBack = [&progress](Millis time) {
            progress.show(tr("Looking back: %1").arg(formatClock(time)));
        };
        const auto run = LiveRun::start(request, m_options);
        if (!run) {
            return failure(run.error());
        }
        if (m_duration) {
            end.setRemainingTime(*m_duration);
        }
        terminal::note(describePolling((*run)->status()).section(u'\n', 0, 0));
        for (tell(**run, progress); !m_options.stopped(); tell(**run, progress)) {
            if (const Result<> recorded = (*run)->advance(); !recorded) {
                return recorded;
            }
        }
        return (*run)->finish().map([&] {
            const LiveStatus status = (*run)->status();
            terminal::printLine(tr("Recorded %1 up to %2 UTC, with %3 requests. In the last minute: %4.")
                                    .arg(inOneLine(*m_output), formatClock(status.lastSeen),
                                         formatCount(status.cost.requests), describePollingCost(status)));
            printScore();
        });
    }

    void printScore() const
    {
        const auto score = withRewind(*m_output, [](Rewind& rewind) { return KillScorer().update(rewind); });
        if (!score) {
            terminal::note(score.error());
        } else if (score->kills > 0) {
            terminal::printLine(describe(*score));
        }
    }

    /// Each fault is told once, since this may run for weeks into a file.
    void tell(LiveRun& run, terminal::Progress& progress)
    {
        std::ranges::for_each(run.takeNotes(), qOverload<const Notice&>(terminal::note));
        const LiveStatus status = run.status();
        if (const QString fault = describeLiveFault(status); std::exchange(m_fault, fault) != fault) {
            terminal::note(
                fault.isEmpty() ? tr("The cluster is seen again at %1 UTC.").arg(formatClock(status.lastSeen)) : fault);
        }
        if (progress.isInPlace()) {
            progress.show(
                tr("Recorded up to %1 UTC · %2").arg(formatClock(status.lastSeen), describePollingCost(status)));
        }
    }

    std::vector<std::string> m_targets;
    std::optional<std::string> m_output;
    std::optional<std::string> m_length;
    std::optional<std::string> m_keep;
    ConnectionOptions m_connection;

    std::optional<Millis> m_duration;
    LiveRun::Options m_options;
    QString m_fault;
};

} // namespace

ExitStatus runRecord(Arguments& arguments)
{
    return RecordCommand().run(arguments);
}

} // namespace yarnscope
