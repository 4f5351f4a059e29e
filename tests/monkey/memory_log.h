#pragma once

#include <chrono>
#include <cstdint>

class QObject;

namespace yarnscope {

/// Prints a table of what this process holds, as Linux and glibc tell it.
class MemoryLog {
public:
    MemoryLog();

    /// Notes the resident memory, for the next row's peak.
    void sample();
    /// Rows can be compared if nothing is open at the time.
    void printRow(std::chrono::seconds elapsed, std::int64_t moves, const QObject& window);

private:
    double m_peakMiB = 0;
};

/// What all threads of this process have used.
std::chrono::milliseconds processorTime();

} // namespace yarnscope
