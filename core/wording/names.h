#pragma once

#include "core/model/ids.h"

#include <QString>

#include <string_view>

namespace yarnscope {

/// The way for a user's text into a sentence or a cell, where it must neither break the line nor steer a terminal. Line
/// breaks and tabs become spaces, and other control characters U+FFFD.
QString inOneLine(std::string_view text);

/// A spreadsheet would run a name that starts like a formula, read on past the cell after an opening quote, and split
/// a name that holds a tab or a line break.
QString asPastedCell(const QString& text);

inline QString nameOrId(const std::string& name, const ApplicationId& id)
{
    return inOneLine(name.empty() ? toString(id) : name);
}

} // namespace yarnscope
