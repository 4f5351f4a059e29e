#pragma once

#include "core/formats/rest/reply.h"
#include "core/model/fact.h"

namespace yarnscope::reply {

/// It happened by `time`, and after `after`. Zero is unknown.
struct When {
    Millis time{};
    Millis after{};
};

/// A reply as the source of facts.
struct Reading {
    Millis sent{};
    Millis answered{};
    std::string file;
    /// Only a saved reply can be opened at a line.
    bool hasLines = false;
};

/// Collects the facts of a poll, each with the reply that it came from.
class FactOutput {
public:
    /// Facts come from this reply until the next.
    void begin(const Reading& reading);
    /// Goes back to an earlier one, for what is worked out at the end of a poll.
    void resume(const Reading& reading);
    [[nodiscard]] const Reading& reading() const { return m_reading; }

    [[nodiscard]] When now() const { return {m_reading.answered}; }
    [[nodiscard]] When since(Millis after) const { return {m_reading.answered, after}; }
    [[nodiscard]] When sinceLastPoll() const { return since(m_lastPoll); }
    /// The same, but no earlier than any reply of this poll.
    [[nodiscard]] When byEndOfPoll() const { return {m_pollEnd, sinceLastPoll().after}; }
    /// An exact time where the reply has one, and else the time of the reply.
    [[nodiscard]] When at(std::optional<Millis> time, Millis after = {}) const
    {
        return time ? When{*time} : since(after);
    }

    void add(When when, Fact::Content content, int line = 0, Witness witness = Witness::Reply);
    [[nodiscard]] std::vector<Fact> finishPoll();

private:
    Reading m_reading;
    std::shared_ptr<const std::string> m_file;
    std::optional<Millis> m_pollStart;
    Millis m_pollEnd{};
    Millis m_lastPoll{};
    std::vector<Fact> m_facts;
};

fact::Amounts toFact(const Amount& amount);
std::optional<fact::Amounts> toFact(const std::optional<Amount>& amount);

} // namespace yarnscope::reply
