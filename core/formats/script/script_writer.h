#pragma once

#include "core/model/command.h"
#include "core/model/name_table.h"
#include "core/model/resource_types.h"

#include <string>

namespace yarnscope {

/// Turns commands into the lines of a scheduler script. Give it every command in order: it learns the names of the
/// resource types from Configure.
class ScriptWriter {
public:
    /// Appends one line, with its line break. `places` names the command's nodes and racks.
    void append(std::string& script, const Command& command, const Places& places);

    static void appendNote(std::string& script, std::string_view text);
    static void appendReport(std::string& script);

private:
    ResourceTypes m_types;
};

} // namespace yarnscope
