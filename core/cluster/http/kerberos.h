#pragma once

#include "core/model/result.h"

#include <QByteArray>

namespace yarnscope {

/// A SPNEGO token for HTTP/`host`, from the user's own ticket. It may ask the KDC, and wait for it.
/// Qt's own Negotiate is not used: it cannot tell a missing ticket from an expired one or an unknown host.
Result<QByteArray> kerberosToken(const std::string& host);

} // namespace yarnscope
