// Measures how long the stepper takes to open past rounds of a simulation that has just been opened from its file.
// Usage: rewind_times RECORDING

#include "core/session/rounds/round_stepper.h"
#include "core/session/session.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <random>

namespace yarnscope {
namespace {

class RewindTimes {
public:
    int measure(const std::string& recording)
    {
        QObject::connect(&m_session, &Session::failed, [this] { m_failed = true; });
        m_sinceOpening.start();
        m_session.open({.files = {recording}}, Session::Start::Paused);
        m_stepper.setActive(true);
        waitUntil([this] { return !m_stepper.list()->rounds.empty() || m_session.isSettled(); });
        m_rounds = m_stepper.list()->rounds;
        if (m_rounds.empty()) {
            QTextStream(stderr) << "The recording cannot be read, or has no rounds.\n";
            return 2;
        }
        open(m_rounds.back());
        report("Open the file and its last round", {m_sinceOpening.elapsed()});
        report("Any round, at once after opening", openAtRandom(false));
        open(m_rounds.back());
        awaitExact();
        report("From opening until all rounds are exact", {m_sinceOpening.elapsed()});
        report("Any round, exact", openAtRandom(true));
        return m_failed ? 2 : 0;
    }

private:
    void waitUntil(const std::function<bool()>& holds) const
    {
        while (!m_failed && !holds()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    void open(const RoundEntry& round)
    {
        m_stepper.open(round);
        waitUntil([&] { return m_stepper.story() && m_stepper.story()->entry.time == round.time; });
    }

    void awaitExact() const
    {
        waitUntil([this] { return m_stepper.story()->provenance == Provenance::Simulated; });
    }

    /// Every other one is the next that kills, since that has the most to look up.
    std::vector<qint64> openAtRandom(bool exact)
    {
        std::vector<qint64> times;
        for (int count = 0; count < 20; ++count) {
            const auto any = m_rounds.begin() + static_cast<std::ptrdiff_t>(m_random() % m_rounds.size());
            const auto killing = std::find_if(any, m_rounds.end(), [](const auto& round) { return round.killed > 0; });
            QElapsedTimer timer;
            timer.start();
            open(count % 2 == 0 || killing == m_rounds.end() ? *any : *killing);
            if (exact) {
                awaitExact();
            }
            times.push_back(timer.elapsed());
        }
        return times;
    }

    static void report(const char* name, std::vector<qint64> milliseconds)
    {
        std::ranges::sort(milliseconds);
        QTextStream(stdout) << QString::asprintf("%-44s %8lld %8lld\n", name, milliseconds[milliseconds.size() / 2],
                                                 milliseconds.back());
    }

    Session m_session;
    RoundStepper m_stepper{m_session};
    std::vector<RoundEntry> m_rounds;
    QElapsedTimer m_sinceOpening;
    std::mt19937 m_random{1};
    bool m_failed = false;
};

} // namespace
} // namespace yarnscope

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QTextStream(stdout) << QStringLiteral("Milliseconds").leftJustified(44) << "   median    worst\n";
    return yarnscope::RewindTimes().measure(QCoreApplication::arguments().value(1).toStdString());
}
