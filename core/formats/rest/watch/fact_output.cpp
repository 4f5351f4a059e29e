#include "core/formats/rest/watch/fact_output.h"

#include <algorithm>
#include <utility>

namespace yarnscope::reply {

void FactOutput::begin(const Reading& reading)
{
    resume(reading);
    m_pollEnd = m_pollStart ? std::max(m_pollEnd, reading.answered) : reading.answered;
    m_pollStart = m_pollStart.value_or(reading.sent);
}

void FactOutput::resume(const Reading& reading)
{
    m_reading = reading;
    if (!m_file || *m_file != reading.file) {
        m_file = std::make_shared<const std::string>(reading.file);
    }
}

void FactOutput::add(When when, Fact::Content content, int line, Witness witness)
{
    Fact fact{.witness = witness,
              .source = {.file = m_file, .line = m_reading.hasLines ? line : 0},
              .content = std::move(content)};
    if (when.time > Millis::zero()) {
        fact.time = when.time;
    }
    if (when.after > Millis::zero() && when.after < when.time) {
        fact.after = when.after;
    }
    m_facts.push_back(std::move(fact));
}

std::vector<Fact> FactOutput::finishPoll()
{
    m_lastPoll = std::exchange(m_pollStart, std::nullopt).value_or(m_lastPoll);
    return std::exchange(m_facts, {});
}

fact::Amounts toFact(const Amount& amount)
{
    return {.memoryMiB = amount.memoryMiB,
            .vcores = amount.vcores,
            .further = {amount.others.begin(), amount.others.end()}};
}

std::optional<fact::Amounts> toFact(const std::optional<Amount>& amount)
{
    return amount ? std::optional(toFact(*amount)) : std::nullopt;
}

} // namespace yarnscope::reply
