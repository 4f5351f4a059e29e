#pragma once

#include "core/model/ids.h"

#include <QString>

namespace yarnscope {

inline QString nameOrId(const std::string& name, const ApplicationId& id)
{
    return QString::fromStdString(name.empty() ? toString(id) : name);
}

} // namespace yarnscope
