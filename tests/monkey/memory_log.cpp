#include "tests/monkey/memory_log.h"

#include <QDir>

#include <malloc.h>
#include <unistd.h>

#include <cstdio>
#include <ctime>
#include <fstream>

namespace yarnscope {

namespace {

constexpr double bytesPerMiB = 1024 * 1024;

double residentMiB()
{
    double mappedPages = 0;
    double residentPages = 0;
    std::ifstream("/proc/self/statm") >> mappedPages >> residentPages;
    return residentPages * static_cast<double>(sysconf(_SC_PAGESIZE)) / bytesPerMiB;
}

int entriesIn(const char* folder)
{
    return static_cast<int>(
        QDir(QLatin1String(folder)).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot).size());
}

} // namespace

MemoryLog::MemoryLog()
{
    std::puts("seconds    moves  cpu_s  peak_mib  resident_mib  heap_mib  objects  threads  files");
}

void MemoryLog::sample()
{
    m_peakMiB = std::max(m_peakMiB, residentMiB());
}

void MemoryLog::printRow(std::chrono::seconds elapsed, std::int64_t moves, const QObject& window)
{
    const auto heap = mallinfo2();
    sample();
    std::printf("%7lld %8lld %6.0f %9.1f %13.1f %9.1f %8d %8d %6d\n", static_cast<long long>(elapsed.count()),
                static_cast<long long>(moves), std::chrono::duration<double>(processorTime()).count(),
                std::exchange(m_peakMiB, 0), residentMiB(),
                static_cast<double>(heap.uordblks + heap.hblkhd) / bytesPerMiB,
                static_cast<int>(window.findChildren<QObject*>().size()), entriesIn("/proc/self/task"),
                entriesIn("/proc/self/fd"));
    std::fflush(stdout);
}

std::chrono::milliseconds processorTime()
{
    return std::chrono::milliseconds(std::clock() / (CLOCKS_PER_SEC / 1000));
}

} // namespace yarnscope
