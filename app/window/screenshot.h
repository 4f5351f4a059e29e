#pragma once

#include "core/cluster/connection/cluster_request.h"
#include "core/formats/inputs/inputs.h"
#include "core/session/moment_text.h"

#include <QImage>

#include <variant>

namespace yarnscope {

class MainWindow;

/// What the command line names.
using WindowInputs = std::variant<InputRequest, ClusterRequest>;

/// Once the next run has opened, takes it to that time and pauses.
void goToOnOpening(MainWindow& window, GivenTime moment);

/// Once the next run has opened and come to rest, selects the best match of `text` and marks the range from `from` to
/// the playhead. If nothing matches, the session reports a failure.
void pointOutOnOpening(MainWindow& window, const std::optional<std::string>& text, std::optional<GivenTime> from);

/// Opens the inputs, if any, and draws the window as it is at that time, or else at the end. It returns when every
/// view has its final answer, so the same arguments give the same picture.
Result<QImage> takeScreenshot(MainWindow& window, const std::optional<WindowInputs>& inputs,
                              std::optional<GivenTime> at);

} // namespace yarnscope
