#pragma once

#include "core/model/expectation.h"
#include "core/model/scenario.h"

namespace yarnscope {

/// The run pauses here, asks, and then reveals.
struct LessonStop {
    Millis at{};
    std::string question;
    std::string answer;
    /// What the two texts claim about the run as it is given.
    std::vector<Expectation> claims;
};

enum class ChangeKind : std::uint8_t { Settings, Nodes, Applications, Restart };

ChangeKind kindOf(const Change& change);

/// A tempting answer to a challenge that fails.
struct Mistake {
    std::vector<Change> changes;
    /// What comes of them.
    std::vector<Expectation> claims;
};

/// The run pauses at `at` for the learner's changes, and is marked at `until`.
struct Challenge {
    Millis at{};
    Millis until{};
    std::string task;
    std::vector<Expectation> goals;
    /// Any other kind of change fails it.
    std::vector<ChangeKind> allowed{ChangeKind::Settings};
    /// One way to meet the goals, in words and as changes to make at `at`.
    std::string answer;
    std::vector<Change> solution;
    /// What the answer claims about the run with the solution.
    std::vector<Expectation> claims;
    std::vector<Mistake> mistakes;
};

struct Lesson {
    std::string introduction;
    /// What the introduction claims.
    std::vector<Expectation> claims;
    /// In order of time, all before the challenge.
    std::vector<LessonStop> stops;
    std::optional<Challenge> challenge;
};

/// The scenario's own expectations, and then all that its lesson claims.
std::vector<Expectation> expectationsOf(const Scenario& scenario);

} // namespace yarnscope
