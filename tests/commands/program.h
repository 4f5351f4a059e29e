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

/// Runs the built yarnscope, with no display, for a user of this locale.
ProgramRun runProgram(const std::vector<std::string>& arguments, const char* locale = "C.UTF-8");
/// The same in two steps.
void startProgram(QProcess& process, const std::vector<std::string>& arguments, const char* locale = "C.UTF-8");
ProgramRun awaitProgram(QProcess& process);

} // namespace yarnscope::testing
