#pragma once

#include "tests/support/files.h"

#include <chrono>

namespace yarnscope::testing {

/// Points Kerberos at a cache and a configuration of the test's own, which knows no KDC and asks no DNS.
class TicketCache {
public:
    TicketCache();
    ~TicketCache();
    Q_DISABLE_COPY_MOVE(TicketCache)

    /// As after kinit and a first visit to HTTP/127.0.0.1. Only a real server would notice that the tickets are hollow.
    void write(std::chrono::seconds validFor) const;

private:
    ScratchFolder m_folder;
};

} // namespace yarnscope::testing
