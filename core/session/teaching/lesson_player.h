#pragma once

#include "core/analysis/teaching/challenge.h"

#include <QObject>

namespace yarnscope {

class Session;
struct InputRequest;
struct Retake;

/// Takes the open simulation through its lesson. Where the lesson stands follows from the run's clock, so running,
/// stepping and undoing by any other means keep the two together.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { NoLesson, Introduction, Question, Answer, Challenge, Marked };
    /// What next() would do.
    enum class Move : std::uint8_t { Nothing, Run, SkipAhead, Reveal, ShowSolution, NextLesson };

    explicit LessonPlayer(Session& session, QObject* parent = nullptr);

    /// The run pauses at the stops only while the lesson can be seen.
    void setShown(bool shown);

    /// Null if there is none.
    [[nodiscard]] const Lesson* lesson() const;
    [[nodiscard]] Phase phase() const;
    /// The stop that a Question or an Answer belongs to.
    [[nodiscard]] std::size_t stop() const;
    /// It follows shortly after the phase has become Marked.
    [[nodiscard]] const std::optional<ChallengeMark>& mark() const { return m_mark; }
    /// The run's changes are the challenge's own solution.
    [[nodiscard]] bool showsSolution() const;
    [[nodiscard]] Move nextMove() const;
    [[nodiscard]] bool canGoBack() const;

    void next();
    /// Hides the answer, or goes to the pause before. From a mark it starts the challenge over.
    void back();
    /// To the very start, without the user's changes.
    void reset();
    /// Reads these inputs, and takes them to that time with these changes. An answer that is shown stays shown.
    void reload(const InputRequest& inputs, const std::vector<TimedChange>& changes, Millis until);

signals:
    void changed();
    /// With the name of a bundled lesson.
    void lessonWanted(const std::string& name);

private:
    /// What the clock does not tell.
    struct Shown {
        std::optional<std::size_t> answer;
        bool solution = false;
    };

    [[nodiscard]] Millis clock() const;
    [[nodiscard]] std::optional<Millis> nextPause() const;
    void beginRun();
    void sendStops();
    void update();
    void retake(const Retake& retake, Shown shown);

    Session& m_session;
    bool m_isShown = false;
    Shown m_shown;
    Shown m_shownAfterOpening;
    bool m_markAsked = false;
    std::optional<ChallengeMark> m_mark;
    std::vector<std::string> m_course;
    /// The bundled lesson after the open one; empty if there is none.
    std::string m_following;
};

} // namespace yarnscope
