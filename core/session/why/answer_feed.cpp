#include "core/session/why/answer_feed.h"

#include "core/analysis/rewind.h"
#include "core/session/explainer.h"
#include "core/session/session.h"

namespace yarnscope {
namespace {

using namespace std::chrono_literals;

constexpr Millis shortestRest = 300ms;
constexpr Millis longestRest = 5s;
constexpr int restPerWork = 3;

Result<SelectedWait> explainSelection(Rewind& rewind, Millis at, const ApplicationId& application)
{
    return rewind.at(at).map([&](const Vantage& vantage) {
        SelectedWait selected{application, answerWhy(rewind, vantage, application)};
        selected.why.at = at;
        if (!selected.why.entries.empty()) {
            selected.nodeFits = findNodeFits(vantage, selected.why.entries.front().wait);
        }
        return selected;
    });
}

template <class Value>
std::shared_ptr<const Value> sharedIfAny(Result<Value> result)
{
    return result ? std::make_shared<const Value>(std::move(*result)) : nullptr;
}

} // namespace

AnswerFeed::AnswerFeed(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &AnswerFeed::follow);
    connect(&session, &Session::runReplaced, this, &AnswerFeed::forget);
    connect(&session, &Session::frameReady, this, &AnswerFeed::follow);
    connect(&session, &Session::statusChanged, this, &AnswerFeed::follow);
}

void AnswerFeed::forget()
{
    m_rest.stop();
    m_cluster.reset();
    m_application.reset();
    m_answers = {};
    emit changed(m_answers);
}

void AnswerFeed::follow()
{
    const FramePtr frame = m_session.frame();
    if (!frame) {
        return;
    }
    const auto* id = std::get_if<ApplicationId>(&m_session.request().selection);
    const std::optional application = id != nullptr ? std::optional(*id) : std::nullopt;
    const bool isOtherApplication = std::exchange(m_application, application) != application;
    if (isOtherApplication) {
        m_session.explainer().cancel({this, OfSelection});
        m_answers.selected.reset();
        emit changed(m_answers);
    }
    const bool hasMoved = frame->cluster != m_cluster || frame->cursor != m_cursor;
    const bool rests = m_session.status().playback == Playback::Running && frame->live && m_rest.isActive();
    if (hasMoved && (!rests || isOtherApplication)) {
        m_cluster = frame->cluster;
        m_cursor = frame->cursor;
        m_sinceAsked.start();
        m_rest.start(longestRest);
        askForSurvey(m_cursor);
    } else if (isOtherApplication) {
        askAboutSelection(m_cursor);
    }
}

void AnswerFeed::askForSurvey(Millis at)
{
    const auto job = [at](Rewind& rewind) -> Result<Survey> { return takeSurvey(rewind, at); };
    m_session.explainer().ask(
        {this, OfSurvey}, job,
        [this, at](Result<Survey> survey) {
            m_answers.survey = sharedIfAny(std::move(survey));
            restAfterAnswer();
            askAboutSelection(at);
            emit changed(m_answers);
        },
        Explainer::Pace::Hasty);
}

void AnswerFeed::askAboutSelection(Millis at)
{
    // A survey that is still to come asks again.
    if (!m_application || !m_answers.survey || m_answers.survey->at != at) {
        return;
    }
    if (m_answers.survey->waitOf(*m_application) == nullptr) {
        m_session.explainer().cancel({this, OfSelection});
        m_answers.selected.reset();
        return;
    }
    const auto job = [at, id = *m_application](Rewind& rewind) { return explainSelection(rewind, at, id); };
    m_rest.start(longestRest);
    m_session.explainer().ask(
        {this, OfSelection}, job,
        [this](Result<SelectedWait> selected) {
            m_answers.selected = sharedIfAny(std::move(selected));
            restAfterAnswer();
            emit changed(m_answers);
        },
        Explainer::Pace::Hasty);
}

void AnswerFeed::restAfterAnswer()
{
    m_rest.start(std::clamp(Millis(m_sinceAsked.elapsed()) * restPerWork, shortestRest, longestRest));
}

void AnswerFeed::setMarkedRange(std::optional<TimeRange> range)
{
    if (!range) {
        m_session.explainer().cancel({this, OfRange});
        m_answers.changes.reset();
        emit changed(m_answers);
        return;
    }
    const auto job = [range = *range](Rewind& rewind) -> Result<RangeChanges> {
        const TimeRange recorded = rewind.reader().recorded();
        return findChanges(rewind.reader(), {std::clamp(range.start, recorded.start, recorded.end),
                                             std::clamp(range.end, recorded.start, recorded.end)});
    };
    m_session.explainer().ask({this, OfRange}, job, [this](Result<RangeChanges> changes) {
        m_answers.changes = sharedIfAny(std::move(changes));
        emit changed(m_answers);
    });
}

} // namespace yarnscope
