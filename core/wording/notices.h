#pragma once

#include "core/model/result.h"

#include <QString>

namespace yarnscope {

/// In the installed language, with its arguments filled in.
QString translate(const Phrase& text);

/// "file:line:column", leaving out what is unknown; empty if all is.
QString describe(const Origin& origin);

/// "file:line: cause", as compilers print it, so that editors and terminals can jump there.
QString describe(const Notice& notice);

} // namespace yarnscope
