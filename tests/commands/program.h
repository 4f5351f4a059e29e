#pragma once

#include <QByteArray>

#include <string>
#include <vector>

class QProcess;

namespace yarnscope::testing {

struct ProgramRun {
    /// -1 if it crashed or did not end.
    int status = -1;
    QByteArray output;
    QByteArray errors;
};

/// Runs the built yarnscope, with no display.
ProgramRun runProgram(const std::vector<std::string>& arguments);
/// The same in two steps.
void startProgram(QProcess& process, const std::vector<std::string>& arguments);
ProgramRun awaitProgram(QProcess& process);

} // namespace yarnscope::testing
