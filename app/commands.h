#pragma once

#include "app/arguments.h"

#include <functional>

namespace yarnscope {

/// `startGui` replaces the QCoreApplication with a QApplication. Until it is called, no display is needed.
ExitStatus runWindow(Arguments& arguments, const std::function<void()>& startGui);

// The subcommands, each in NAME_command.cpp and in the table of main.cpp.

ExitStatus runCheck(Arguments& arguments);
ExitStatus runConnect(Arguments& arguments);
ExitStatus runRecord(Arguments& arguments);
ExitStatus runCompare(Arguments& arguments);
ExitStatus runReplay(Arguments& arguments);
ExitStatus runRounds(Arguments& arguments);
ExitStatus runExport(Arguments& arguments);
ExitStatus runImport(Arguments& arguments);
ExitStatus runSimulate(Arguments& arguments);
ExitStatus runWhy(Arguments& arguments);

} // namespace yarnscope
