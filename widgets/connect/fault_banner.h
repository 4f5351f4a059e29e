#pragma once

#include "widgets/common/banner.h"

namespace yarnscope {

class Session;

/// Says why a connected cluster cannot be seen, for as long as that lasts.
class FaultBanner : public Banner {
    Q_OBJECT

public:
    explicit FaultBanner(Session& session, QWidget* parent = nullptr);

private:
    /// A message that was dismissed stays away until it changes.
    QString m_shown;
};

} // namespace yarnscope
