#pragma once

#include "core/analysis/rounds/breakpoints.h"
#include "core/session/frame.h"

#include <QStringList>

/// From what a user types to the parts of a breakpoint.
namespace yarnscope::breakpoint_form {

bool needsQueue(Breakpoint::Kind kind);
bool needsApplication(Breakpoint::Kind kind);
bool needsTime(Breakpoint::Kind kind);

/// Each is a text that the readers below accept.
QStringList suggestedQueues(const ClusterView& cluster);
QStringList suggestedApplications(const ClusterView& cluster);

/// The full path for a path, with or without "root.", or else for the last part of one.
Result<std::string> readQueue(const std::string& text, const ClusterView& cluster);

struct Application {
    ApplicationId id;
    /// Empty if it was given by its id.
    std::string name;
};

/// Any id, or the name of one so far. Of several with that name it is the latest.
Result<Application> readApplication(const std::string& text, const ClusterView& cluster);

/// How long for Starved, and otherwise a moment. That may lie beyond what is recorded.
Result<Millis> readTime(const std::string& text, Breakpoint::Kind kind, TimeRange recorded);

} // namespace yarnscope::breakpoint_form
