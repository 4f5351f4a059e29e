#include "core/analysis/whatif/figures.h"

namespace yarnscope::whatif {

void Histogram::add(Millis length, std::int64_t count)
{
    m_counts[length] += count;
    m_total += count;
}

void Histogram::addRounded(Millis length, std::int64_t count)
{
    Millis unit{1};
    while (length >= unit * 1000) {
        unit *= 10;
    }
    add((length + (unit / 2)) / unit * unit, count);
}

void Histogram::add(const Histogram& other)
{
    for (const auto& [length, count] : other.m_counts) {
        add(length, count);
    }
}

double Histogram::percentile(int percent) const
{
    std::int64_t seen = 0;
    for (const auto& [length, count] : m_counts) {
        seen += count;
        if (seen * 100 >= m_total * percent) {
            return static_cast<double>(length.count());
        }
    }
    return unknownValue;
}

} // namespace yarnscope::whatif
