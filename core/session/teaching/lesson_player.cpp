#include "core/session/teaching/lesson_player.h"

#include "core/formats/inputs/examples.h"
#include "core/session/explainer.h"
#include "core/session/session.h"
#include "core/session/teaching/retake.h"

namespace yarnscope {

LessonPlayer::LessonPlayer(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    std::ranges::transform(bundledLessons(), std::back_inserter(m_course), &Example::name);
    connect(&session, &Session::opened, this, &LessonPlayer::beginRun);
    connect(&session, &Session::openFailed, this, [this] { m_shownAfterOpening = {}; });
    connect(&session, &Session::statusChanged, this, &LessonPlayer::update);
}

void LessonPlayer::setShown(bool shown)
{
    if (std::exchange(m_isShown, shown) != shown) {
        sendStops();
    }
}

const Lesson* LessonPlayer::lesson() const
{
    const std::shared_ptr<const Scenario>& scenario = m_session.status().scenario;
    return scenario ? scenario->lesson.get() : nullptr;
}

Millis LessonPlayer::clock() const
{
    return m_session.status().recorded.end;
}

std::size_t LessonPlayer::stop() const
{
    const std::vector<LessonStop>& stops = lesson()->stops;
    return std::ranges::upper_bound(stops, clock(), {}, &LessonStop::at) - stops.begin() - 1;
}

LessonPlayer::Phase LessonPlayer::phase() const
{
    if (lesson() == nullptr) {
        return Phase::NoLesson;
    }
    if (const auto& challenge = lesson()->challenge; challenge && clock() >= challenge->at) {
        const bool isOver = clock() >= challenge->until || m_session.status().playback == Playback::Finished;
        return isOver ? Phase::Marked : Phase::Challenge;
    }
    if (lesson()->stops.empty() || clock() < lesson()->stops.front().at) {
        return Phase::Introduction;
    }
    return lesson()->stops[stop()].at == clock() && m_shown.answer != stop() ? Phase::Question : Phase::Answer;
}

std::optional<Millis> LessonPlayer::nextPause() const
{
    const std::vector<Millis> pauses = lesson() != nullptr ? pausesOf(*lesson()) : std::vector<Millis>();
    const auto next = std::ranges::upper_bound(pauses, clock());
    return next == pauses.end() ? std::nullopt : std::optional(*next);
}

LessonPlayer::Move LessonPlayer::nextMove() const
{
    const SessionStatus& status = m_session.status();
    if (status.mode != Mode::Simulated) {
        return Move::Nothing;
    }
    if (phase() == Phase::Question) {
        return Move::Reveal;
    }
    if (phase() == Phase::Marked) {
        if (!m_mark) {
            return Move::Nothing;
        }
        if (!m_mark->isPassed() && !showsSolution() && !lesson()->challenge->solution.empty()) {
            return Move::ShowSolution;
        }
        if (!m_following.empty()) {
            return Move::NextLesson;
        }
    }
    if (status.playback == Playback::Running) {
        return nextPause() ? Move::SkipAhead : Move::Nothing;
    }
    return status.playback == Playback::Paused ? Move::Run : Move::Nothing;
}

bool LessonPlayer::showsSolution() const
{
    return m_shown.solution && phase() >= Phase::Challenge &&
           m_session.status().changes->size() == lesson()->challenge->solution.size();
}

bool LessonPlayer::canGoBack() const
{
    return lesson() != nullptr && clock() > Millis{};
}

void LessonPlayer::next()
{
    switch (m_session.status().loading ? Move::Nothing : nextMove()) {
    case Move::Nothing:
        break;
    case Move::Run:
        m_session.run();
        break;
    case Move::SkipAhead:
        m_session.runUntil(*nextPause());
        break;
    case Move::Reveal:
        m_shown.answer = stop();
        emit changed();
        break;
    case Move::ShowSolution:
        retake({.changes = solutionOf(*lesson()->challenge), .until = lesson()->challenge->at}, {.solution = true});
        break;
    case Move::NextLesson:
        emit lessonWanted(m_following);
        break;
    }
}

void LessonPlayer::back()
{
    if (!canGoBack() || m_session.status().loading) {
        return;
    }
    if (phase() == Phase::Answer && lesson()->stops[stop()].at == clock()) {
        m_session.pause();
        m_shown.answer.reset();
        emit changed();
    } else if (phase() == Phase::Marked) {
        retake({.until = lesson()->challenge->at}, {});
    } else {
        const std::vector<Millis> pauses = pausesOf(*lesson());
        const auto later = std::ranges::lower_bound(pauses, clock());
        Retake earlier{.changes = *m_session.status().changes,
                       .until = later == pauses.begin() ? Millis{} : *std::prev(later)};
        std::erase_if(earlier.changes, [&](const TimedChange& timed) { return timed.at >= earlier.until; });
        retake(earlier, {});
    }
}

void LessonPlayer::reset()
{
    retake({}, {});
}

void LessonPlayer::reload(const InputRequest& inputs, const std::vector<TimedChange>& changes, Millis until)
{
    retake({.changes = changes, .until = until, .inputs = inputs}, m_shown);
}

void LessonPlayer::retake(const Retake& retake, Shown shown)
{
    m_shownAfterOpening = shown;
    m_session.retake(retake);
}

void LessonPlayer::beginRun()
{
    m_shown = std::exchange(m_shownAfterOpening, {});
    m_markAsked = false;
    m_mark.reset();
    const auto open = std::ranges::find(m_course, m_session.status().inputs.example);
    m_following = m_course.end() - open > 1 ? *std::next(open) : std::string();
    sendStops();
}

void LessonPlayer::sendStops()
{
    if (lesson() != nullptr) {
        m_session.setStops(m_isShown ? pausesOf(*lesson()) : std::vector<Millis>());
    }
}

void LessonPlayer::update()
{
    if (phase() != Phase::Marked) {
        // New work can revive a run that had ended before the challenge's time was up.
        m_markAsked = false;
        m_mark.reset();
    } else if (!std::exchange(m_markAsked, true)) {
        const SessionStatus& status = m_session.status();
        m_session.explainer().ask(
            {this},
            [scenario = status.scenario, changes = status.changes](Rewind&) {
                return markChallenge(scenario, *changes);
            },
            [this](const Result<ChallengeMark>& mark) {
                if (mark) {
                    m_mark = *mark;
                    emit changed();
                } else {
                    emit m_session.failed(mark.error());
                }
            });
    }
    emit changed();
}

} // namespace yarnscope
