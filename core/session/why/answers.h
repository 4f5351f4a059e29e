#pragma once

#include "core/analysis/findings/range_changes.h"
#include "core/analysis/findings/survey.h"
#include "core/analysis/waits/wait_finder.h"
#include "core/session/why/why.h"

namespace yarnscope {

/// All about the wait of the application that is selected.
struct SelectedWait {
    ApplicationId application;
    WhyAnswer why;
    /// Indexed by node; empty if it does not wait.
    std::vector<NodeFit> nodeFits;
};

/// What the window's views explain. Each part is null until it has been worked out, and may be for a moment a little
/// before or after the frame's. A part that has not changed is the same pointer.
struct Answers {
    std::shared_ptr<const Survey> survey;
    std::shared_ptr<const SelectedWait> selected;
    /// Of the marked range.
    std::shared_ptr<const RangeChanges> changes;
};

} // namespace yarnscope
