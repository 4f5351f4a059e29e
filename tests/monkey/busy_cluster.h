#pragma once

#include "tests/mock/mock_manager.h"

#include <QTimer>

namespace yarnscope {

/// A mock cluster on loopback whose containers come and go, and which now and then is out of reach or restarts.
class BusyCluster {
public:
    BusyCluster();

    [[nodiscard]] std::string url() const { return m_manager.url(); }

private:
    void tick();

    testing::MockManager m_manager;
    QTimer m_timer;
    int m_ticks = 1;
};

} // namespace yarnscope
