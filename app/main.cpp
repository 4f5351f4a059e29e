#include "app/commands.h"
#include "app/interruption.h"
#include "app/terminal.h"
#include "app/window/language.h"

#include <QApplication>
#include <QFileInfo>

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>

namespace yarnscope {
namespace {

struct Subcommand {
    const char* name;
    const char* summary;
    ExitStatus (*run)(Arguments&);
};

constexpr std::array subcommands{
    Subcommand{"simulate", QT_TRANSLATE_NOOP("Main", "Run a simulation to its end and print a summary."), runSimulate},
    Subcommand{"import", QT_TRANSLATE_NOOP("Main", "Merge logs, saved replies and configurations into a recording."),
               runImport},
    Subcommand{"why", QT_TRANSLATE_NOOP("Main", "Say why applications wait, and what would help."), runWhy},
    Subcommand{"rounds", QT_TRANSLATE_NOOP("Main", "List the preemption rounds, or print one step by step."),
               runRounds},
    Subcommand{"compare", QT_TRANSLATE_NOOP("Main", "Show what other settings, nodes or work would have done."),
               runCompare},
    Subcommand{"check", QT_TRANSLATE_NOOP("Main", "Show what a configuration means, and what looks wrong."), runCheck},
    Subcommand{"connect", QT_TRANSLATE_NOOP("Main", "Test the connection to a cluster, and save it."), runConnect},
    Subcommand{"record", QT_TRANSLATE_NOOP("Main", "Record a live cluster."), runRecord},
    Subcommand{"replay", QT_TRANSLATE_NOOP("Main", "Run a scheduler script and print the decisions."), runReplay},
    Subcommand{"export", QT_TRANSLATE_NOOP("Main", "Write a table, a part or a scenario of a recording."), runExport},
};

QString summaryOf(const Subcommand& subcommand)
{
    return QCoreApplication::translate("Main", subcommand.summary);
}

QString subcommandHelp()
{
    std::vector<QStringList> rows;
    rows.reserve(subcommands.size());
    for (const Subcommand& subcommand : subcommands) {
        rows.push_back({QLatin1String(subcommand.name), summaryOf(subcommand)});
    }
    return QCoreApplication::translate("Main", "Subcommands, which need no display:\n%1\n\n"
                                               "\"yarnscope SUBCOMMAND --help\" describes one. "
                                               "\"yarnscope --version\" prints the version.")
        .arg(terminal::columns(rows, 2));
}

/// A word is none if it may be the value of an option, or names a file.
QString misplacedSubcommandIn(const QStringList& words)
{
    for (qsizetype index = 1; index < words.size(); ++index) {
        const QString& word = words[index];
        const bool followsOption = words[index - 1].startsWith(u'-') && !words[index - 1].contains(u'=');
        const auto isNamed = [&](const Subcommand& subcommand) { return word == QLatin1String(subcommand.name); };
        if (!followsOption && std::ranges::any_of(subcommands, isNamed) && !QFileInfo::exists(word)) {
            return word;
        }
    }
    return {};
}

ExitStatus dispatch(const QStringList& words, const std::function<void()>& startGui)
{
    const QString program = QCoreApplication::applicationName();
    if (words.value(0) == u"--version") {
        terminal::printLine(program + u' ' + QCoreApplication::applicationVersion());
        return ExitStatus::Done;
    }
    for (const Subcommand& subcommand : subcommands) {
        if (words.value(0) == QLatin1String(subcommand.name)) {
            Arguments arguments(program + u' ' + words.first(), words.mid(1), summaryOf(subcommand));
            return subcommand.run(arguments);
        }
    }
    Arguments arguments(program, words,
                        QCoreApplication::translate("Main", "Open the console for Hadoop YARN's Capacity Scheduler."),
                        subcommandHelp());
    if (const QString name = misplacedSubcommandIn(words); !name.isEmpty()) {
        return arguments.refuse(
            QCoreApplication::translate("Main", "The subcommand “%1” must be the first word.").arg(name));
    }
    return runWindow(arguments, startGui);
}

ExitStatus runProgram(int& argc, char** argv)
{
    QCoreApplication::setOrganizationName(QStringLiteral("yarnscope"));
    QCoreApplication::setApplicationName(QStringLiteral("yarnscope"));
    QCoreApplication::setApplicationVersion(QStringLiteral(YARNSCOPE_VERSION));
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const QString language = Arguments::languageIn(QCoreApplication::arguments());
    installLanguage(language);
    ExitStatus status = dispatch(QCoreApplication::arguments().mid(1), [&] {
        application.reset();
        application = std::make_unique<QApplication>(argc, argv);
        installLanguage(language);
    });
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        status = terminal::fail(QCoreApplication::translate("Main", "Standard output could not be written."));
    }
    return status;
}

} // namespace
} // namespace yarnscope

int main(int argc, char** argv)
{
    yarnscope::failWritesPastSizeLimit();
    try {
        return static_cast<int>(yarnscope::runProgram(argc, argv));
    } catch (const std::exception& fault) {
        // Such as a lack of memory. Unwinding has removed the files that were half written.
        std::fprintf(stderr, "yarnscope: %s\n", fault.what());
        return static_cast<int>(yarnscope::ExitStatus::BadInput);
    }
}
