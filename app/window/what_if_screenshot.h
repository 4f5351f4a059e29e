#pragma once

#include "core/session/whatif/question.h"

#include <QImage>

namespace yarnscope {

class MainWindow;

/// Forks the open run at its cursor with these settings, and draws the What if window once it has the answer.
Result<QImage> takeWhatIfScreenshot(MainWindow& window, const std::vector<whatif::Question::Setting>& settings);

} // namespace yarnscope
