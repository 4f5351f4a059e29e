#pragma once

#include "core/session/status.h"

#include <algorithm>

namespace yarnscope {

/// What was noticed while the run's configurations were read. An import keeps that in its report.
inline std::vector<Notice> notesOnSettings(const SessionStatus& status)
{
    std::vector<Notice> notes = status.notes;
    std::ranges::copy_if(status.report.assumed, std::back_inserter(notes),
                         [](const Notice& note) { return note.text.context == std::string_view("Configuration"); });
    return notes;
}

} // namespace yarnscope
