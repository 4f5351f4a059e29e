#include "tests/commands/program.h"

#include <QCoreApplication>
#include <QProcess>

namespace yarnscope::testing {

void startProgram(QProcess& process, const std::vector<std::string>& arguments, const char* locale)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"}) {
        environment.remove(QLatin1String(name));
    }
    environment.insert(QStringLiteral("LC_ALL"), QString::fromLatin1(locale));
    QStringList words;
    for (const std::string& argument : arguments) {
        words.append(QString::fromStdString(argument));
    }
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + QStringLiteral("/../yarnscope"), words);
}

ProgramRun awaitProgram(QProcess& process)
{
    constexpr int patienceMs = 300'000;
    const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

ProgramRun runProgram(const std::vector<std::string>& arguments, const char* locale)
{
    QProcess process;
    startProgram(process, arguments, locale);
    return awaitProgram(process);
}

} // namespace yarnscope::testing
