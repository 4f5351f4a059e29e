#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace yarnscope {

class LessonPlayer;
struct SessionStatus;

/// What the lesson's panel says at one moment.
struct LessonPage {
    enum class Mood : std::uint8_t { Plain, Good, Bad };

    struct Goal {
        QString text;
        /// None until it is marked.
        std::optional<bool> met;

        friend bool operator==(const Goal&, const Goal&) = default;
    };

    QString heading;
    Mood mood = Mood::Plain;
    /// Beside the heading.
    QString remark;
    QString text;
    std::vector<Goal> goals;

    friend bool operator==(const LessonPage&, const LessonPage&) = default;
};

/// Without a lesson, it is the run's title and description.
LessonPage lessonPageOf(const LessonPlayer& player, const SessionStatus& status);

} // namespace yarnscope
