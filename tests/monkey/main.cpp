// Works the real main window at random, and prints what it holds as time goes by. See docs/development.md.

#include "app/window/language.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "tests/monkey/busy_cluster.h"
#include "tests/monkey/memory_log.h"
#include "tests/monkey/monkey.h"
#include "tests/monkey/sandbox.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QThread>

#include <cstdio>

namespace yarnscope {
namespace {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

struct Plan {
    std::chrono::seconds length;
    std::int64_t moves = 0;
    Millis pause;
    int loadPercent = 0;
    std::chrono::seconds rowInterval;
};

/// Gives the monkey its turns. A timer does that, since a move may start an event loop that only a later move ends.
class Keeper : public QObject {
public:
    Keeper(MainWindow& window, Monkey& monkey, const Plan& plan) : m_window(window), m_monkey(monkey), m_plan(plan)
    {
        m_clock.start();
        turnAfter(0ms);
    }

private:
    [[nodiscard]] Millis elapsed() const { return Millis(m_clock.elapsed()); }
    [[nodiscard]] bool isOver() const { return elapsed() >= m_plan.length || m_moves >= m_plan.moves; }

    void turnAfter(Millis delay)
    {
        QTimer::singleShot(delay, this, [this] { turn(); });
    }

    void turn()
    {
        const int level = QThread::currentThread()->loopLevel();
        const Millis overdrawn = processorTime() * 100 / m_plan.loadPercent - elapsed();
        if (level <= m_busyLevel) {
            turnAfter(m_plan.pause);
        } else if (isOver() || elapsed() >= m_nextRow) {
            rest();
        } else if (overdrawn > 0ms) {
            // A simulation would go on by itself.
            if (overdrawn > 5s) {
                m_window.session().pause();
            }
            turnAfter(std::min(overdrawn, 200ms));
        } else {
            turnAfter(m_plan.pause);
            const int before = std::exchange(m_busyLevel, level);
            ++m_moves;
            m_monkey.move();
            m_busyLevel = before;
            m_log.sample();
        }
    }

    /// Closes all that is open, so that each row shows the same state.
    void rest()
    {
        if (m_monkey.closeSomething()) {
            turnAfter(m_plan.pause);
            return;
        }
        m_window.session().close();
        // The other threads let go of the run in their own time.
        QTimer::singleShot(1s, this, [this] {
            m_log.printRow(std::chrono::floor<std::chrono::seconds>(elapsed()), m_moves, m_window);
            m_nextRow += m_plan.rowInterval;
            isOver() ? QApplication::exit() : turnAfter(0ms);
        });
    }

    MainWindow& m_window;
    Monkey& m_monkey;
    Plan m_plan;
    QElapsedTimer m_clock;
    MemoryLog m_log;
    Millis m_nextRow = m_plan.rowInterval;
    std::int64_t m_moves = 0;
    /// The depth of the event loop in which a move is under way.
    int m_busyLevel = 0;
};

void printUnlessAboutPlatform(QtMsgType, const QMessageLogContext&, const QString& message)
{
    if (!message.startsWith(u"This plugin") && !message.contains(u"XDG_RUNTIME_DIR") &&
        !message.contains(u"outside target window")) {
        std::fprintf(stderr, "%s\n", qPrintable(message));
    }
}

int runMonkey(const Sandbox& sandbox)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(u"Works the window at random, in a temporary folder, and prints its memory."_s);
    parser.addHelpOption();
    parser.addPositionalArgument(u"FILE"_s, u"Files that it may open, besides the examples. The first opens at once."_s,
                                 u"[FILE...]"_s);
    parser.addOptions({{u"seed"_s, u"Chooses the moves (1)."_s, u"N"_s, u"1"_s},
                       {u"seconds"_s, u"Ends after this time (3600)."_s, u"N"_s, u"3600"_s},
                       {u"moves"_s, u"Ends after this many moves."_s, u"N"_s, u"1000000000"_s},
                       {u"pause"_s, u"The least time between two moves (20)."_s, u"MS"_s, u"20"_s},
                       {u"load"_s, u"The most of one core that it uses on average (200)."_s, u"PERCENT"_s, u"200"_s},
                       {u"row"_s, u"The time between two rows of the table (180)."_s, u"SECONDS"_s, u"180"_s},
                       {u"language"_s, u"The window's language (en)."_s, u"CODE"_s, u"en"_s},
                       {u"watch"_s, u"Mostly watches a mock cluster, which it serves on loopback."_s},
                       {u"tell"_s, u"Prints each move before it is made."_s}});
    parser.process(QCoreApplication::arguments());
    const auto number = [&](const QString& option) {
        const int value = parser.value(option).toInt();
        if (value <= 0) {
            std::fprintf(stderr, "--%s needs a whole number above 0.\n", qPrintable(option));
            parser.showHelp(2);
        }
        return value;
    };
    const Plan plan{.length = std::chrono::seconds(number(u"seconds"_s)),
                    .moves = number(u"moves"_s),
                    .pause = Millis(number(u"pause"_s)),
                    .loadPercent = number(u"load"_s),
                    .rowInterval = std::chrono::seconds(number(u"row"_s))};
    const QStringList files = parser.positionalArguments();
    for (const QString& file : files) {
        if (!sandbox.add(file)) {
            std::fprintf(stderr, "%s cannot be copied.\n", qPrintable(file));
            return 2;
        }
    }

    installLanguage(parser.value(u"language"_s));
    applyTheme(ThemeKind::Light);
    Preferences preferences(Preferences::defaultFile());
    std::optional<BusyCluster> cluster;
    MainWindow window(preferences);
    window.resize(1366, 768);
    window.show();
    if (!files.isEmpty()) {
        window.open({.files = {sandbox.path(QFileInfo(files.first()).fileName()).toStdString()}});
    }
    Monkey monkey(window, sandbox, number(u"seed"_s), parser.isSet(u"tell"_s));
    if (parser.isSet(u"watch"_s)) {
        monkey.setCluster(cluster.emplace().url());
    }
    Keeper keeper(window, monkey, plan);
    return QApplication::exec();
}

} // namespace
} // namespace yarnscope

int main(int argc, char** argv)
{
    const yarnscope::Sandbox sandbox;
    // On a desktop its keys and its clipboard would mix with the user's.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler(yarnscope::printUnlessAboutPlatform);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return yarnscope::runMonkey(sandbox);
}
