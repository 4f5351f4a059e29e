#include "core/session/rounds/round_stepper.h"

#include "core/analysis/rewind.h"
#include "core/config/settings.h"
#include "core/session/explainer.h"
#include "core/session/session.h"
#include "core/wording/notices.h"
#include "core/wording/rounds/round_text.h"

#include <QScopedValueRollback>

#include <ranges>

namespace yarnscope {
namespace {

/// A step that is asked for meanwhile waits so long.
constexpr Millis longestSurvey{100};

std::size_t landingStep(const RoundStory& story, const Landing& landing)
{
    std::optional<std::size_t> step = landing.container ? story.stepOf(*landing.container) : std::nullopt;
    if (!step && landing.difference && story.replanning) {
        step = story.replanning->step;
    }
    step = step ? step : stepCalled(story.steps, landing.step);
    return step.value_or(landing.last ? story.steps.back().whole : 0);
}

/// The place in the exact story that stands for one in its reconstruction.
Landing landingLike(const RoundStory& story, std::size_t step)
{
    return {.container = story.containerOf(story.steps[step]), .step = std::string(codeOf(story.steps[step].phase))};
}

Phrase unknownStep(const std::vector<Step>& steps, const std::string& name)
{
    std::string phases;
    for (const Step& step : steps | std::views::filter(&Step::isWhole)) {
        phases.append(phases.empty() ? "" : ", ").append(codeOf(step.phase));
    }
    return phrase("RoundStepper", "The round has no step “%1”. It has: %2.").arg(name).arg(phases);
}

} // namespace

RoundStepper::RoundStepper(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_pacer(session, Millis(300), [this] { refreshList(); })
{
    connect(&session, &Session::runReplaced, this, &RoundStepper::forget);
    connect(&session, &Session::settled, this, &RoundStepper::resume);
    forget();
}

void RoundStepper::forget()
{
    m_list = std::make_shared<const RoundList>();
    m_isListed = false;
    m_hasSeenEnd = false;
    m_pacer.reset();
    m_stoppedAt.reset();
    m_wanted.reset();
    m_story.reset();
    m_problem.reset();
    m_changes.clear();
    m_hits.clear();
    if (std::exchange(m_searching, false)) {
        m_awaited = {};
    }
    emit listChanged();
    say({});
}

void RoundStepper::setActive(bool active)
{
    m_active = active;
    if (active) {
        refreshList();
        showRoundAtPlayhead();
    } else {
        stopSearching();
    }
}

void RoundStepper::follow(Millis playhead, bool live)
{
    m_playhead = playhead;
    m_live = live;
    if (!m_moving && (live || playhead != m_stoppedAt)) {
        m_stoppedAt.reset();
        showRoundAtPlayhead();
    }
}

void RoundStepper::refreshList()
{
    if (!m_active || !m_pacer.takeTurn()) {
        return;
    }
    using Listing = std::pair<std::shared_ptr<const RoundList>, std::vector<BreakpointHit>>;
    m_session.explainer().ask(
        {this, OfList},
        [index = m_session.explainer().roundIndex(), breakpoints = m_breakpoints](Rewind& rewind) -> Result<Listing> {
            const RoundList& list = index->update(rewind.reader());
            return Listing(std::make_shared<const RoundList>(list), findHits(rewind.reader(), list, breakpoints));
        },
        [this](Result<Listing> listing) {
            if (!listing) {
                say(describe(listing.error()));
                return;
            }
            std::tie(m_list, m_hits) = std::move(*listing);
            m_isListed = true;
            emit listChanged();
            resume();
            showRoundAtPlayhead();
            surveyOn();
        });
}

void RoundStepper::surveyOn()
{
    // The session would not come to rest before every round of a long run had been surveyed.
    if (m_awaited) {
        return;
    }
    using Surveyed = std::pair<std::shared_ptr<const RoundList>, bool>;
    m_session.explainer().ask(
        {this, OfReasons},
        [index = m_session.explainer().roundIndex()](Rewind& rewind) -> Result<Surveyed> {
            const bool more = index->survey(rewind, longestSurvey);
            return Surveyed(std::make_shared<const RoundList>(index->list()), more);
        },
        [this](const Result<Surveyed>& surveyed) {
            if (surveyed) {
                m_list = surveyed->first;
                emit listChanged();
            }
            if (surveyed && surveyed->second && m_active) {
                surveyOn();
            }
        },
        Explainer::Pace::Patient);
}

void RoundStepper::showRoundAtPlayhead()
{
    if (!m_active || !m_isListed || m_stoppedAt || m_awaited) {
        return;
    }
    const SessionStatus& status = m_session.status();
    const auto reversed = std::views::reverse(m_list->rounds);
    const auto telling = std::ranges::find_if_not(reversed, &RoundEntry::takesNothing);
    // The end of a finished run is idle, so on first coming to it one is shown the last round that did something.
    const bool atEnd = m_live && status.mode != Mode::Connected && status.playback == Playback::Finished &&
                       m_list->recorded == status.recorded;
    if (atEnd && !std::exchange(m_hasSeenEnd, true) && telling != reversed.end()) {
        open(*telling);
        return;
    }
    const RoundEntry* latest = m_live && status.mode == Mode::Connected ? nullptr : m_list->upTo(m_playhead);
    const RoundEntry round = latest ? *latest : m_list->plannedAt(std::min(m_playhead, m_list->recorded.end));
    if (!m_wanted || m_wanted->time != round.time || m_wanted->kind != round.kind) {
        m_remark.clear();
        ask(round, {.step = m_story ? std::string(codeOf(m_story->steps[m_step].phase)) : std::string()});
    }
}

void RoundStepper::ask(const RoundEntry& round, const Landing& landing)
{
    m_wanted = round;
    m_session.explainer().ask(
        {this, OfRound},
        [index = m_session.explainer().roundIndex(), round, changes = m_changes](Rewind& rewind) {
            return tellRound(rewind, index->update(rewind.reader()), round, changes).map([](RoundStory&& story) {
                return std::make_shared<const RoundStory>(std::move(story));
            });
        },
        [this, first = landing, landed = std::make_shared<std::optional<std::size_t>>()](
            const Result<std::shared_ptr<const RoundStory>>& story) {
            const bool hasMoved = m_story && *landed && *landed != m_step;
            const Landing landing = hasMoved ? landingLike(*m_story, m_step) : first;
            m_story = story.value_or(nullptr);
            m_problem = story ? std::nullopt : std::optional(story.error());
            m_step = story ? landingStep(*m_story, landing) : 0;
            *landed = m_step;
            if (story && landing.insists && !stepCalled(m_story->steps, landing.step)) {
                emit m_session.failed({{.file = "--step"}, unknownStep(m_story->steps, landing.step)});
            }
            emit stepChanged();
        },
        // What a changed setting does is a matter of single decisions, which only the exact run has.
        m_changes.empty() ? Explainer::Pace::Hasty : Explainer::Pace::Exact);
}

void RoundStepper::moveTo(Millis time)
{
    const QScopedValueRollback moving(m_moving, true);
    m_stoppedAt = time;
    m_hasSeenEnd = true;
    m_session.pause();
    emit moved(time);
}

void RoundStepper::open(const RoundEntry& round, const Landing& landing)
{
    m_remark.clear();
    moveTo(round.time);
    ask(round, landing);
}

void RoundStepper::openWhenReady(const std::string& round, const Landing& landing)
{
    m_awaited = [this, round, landing] {
        const Result<RoundEntry> entry = m_list->roundCalled(round, m_session.status().mode == Mode::Connected);
        if (entry) {
            open(*entry, landing);
        } else {
            emit m_session.failed({{.file = "--round"}, entry.error().text});
            showRoundAtPlayhead();
        }
    };
    resume();
}

void RoundStepper::resume()
{
    // A replay's list is complete as soon as it has been read.
    const SessionStatus& status = m_session.status();
    if (m_awaited && m_isListed && (m_session.isSettled() || (status.mode == Mode::Replay && !status.loading))) {
        m_searching = false;
        std::exchange(m_awaited, {})();
        surveyOn();
    }
}

void RoundStepper::goTo(std::size_t step)
{
    if (m_story && step < m_story->steps.size()) {
        m_step = step;
        moveTo(m_stoppedAt.value_or(m_story->entry.time));
        say({});
    }
}

void RoundStepper::nextPhase()
{
    if (!m_story) {
        return;
    }
    const auto next = std::find_if(m_story->steps.begin() + static_cast<std::ptrdiff_t>(m_step) + 1,
                                   m_story->steps.end(), [](const Step& step) { return step.isWhole(); });
    if (next == m_story->steps.end()) {
        openNext({});
    } else {
        goTo(next->whole);
    }
}

void RoundStepper::stepInto()
{
    if (m_story && m_step + 1 < m_story->steps.size()) {
        goTo(m_step + 1);
    } else {
        nextPhase();
    }
}

void RoundStepper::stepBack()
{
    if (m_story && m_step > 0) {
        goTo(m_story->steps[m_step].isWhole() ? m_story->steps[m_step - 1].whole : m_step - 1);
    } else if (m_story) {
        const bool planned = m_story->entry.kind == RoundKind::Planned;
        const RoundEntry* before = m_list->upTo(m_story->entry.time - Millis(planned ? 0 : 1));
        before ? open(*before, {.last = true}) : say(tr("There is no earlier round."));
    }
}

void RoundStepper::finishRound()
{
    if (m_story && m_step < m_story->steps.back().whole) {
        goTo(m_story->steps.back().whole);
    } else if (m_story) {
        openNext({.last = true});
    }
}

void RoundStepper::openNext(const Landing& landing)
{
    const Millis after = m_story->entry.time;
    const auto openIfThere = [this, after, landing] {
        const auto next = std::ranges::upper_bound(m_list->rounds, after, {}, &RoundEntry::time);
        if (next != m_list->rounds.end()) {
            open(*next, landing);
        } else if (m_session.status().mode == Mode::Connected || canRunOn()) {
            open(m_list->plannedAt(m_list->recorded.end), landing);
        } else {
            say(tr("There is no later round."));
        }
    };
    if (canRunOn() && m_story->trace && (m_list->rounds.empty() || m_list->rounds.back().time <= after)) {
        const Millis interval = std::max(m_story->trace->settings->preemption.interval, Millis(1));
        runSimulationTo((m_list->recorded.end / interval + 1) * interval, openIfThere);
    } else {
        openIfThere();
    }
}

void RoundStepper::changeSetting(const std::string& key, const std::string& value)
{
    if (value.empty()) {
        m_changes.erase(key);
    } else {
        m_changes[key] = {value, {.file = tr("changed here").toStdString()}};
    }
    planAgain();
}

void RoundStepper::dropChanges()
{
    if (!std::exchange(m_changes, {}).empty()) {
        planAgain();
    }
}

void RoundStepper::planAgain()
{
    if (m_story) {
        moveTo(m_stoppedAt.value_or(m_story->entry.time));
        ask(m_story->entry, {.difference = true, .step = std::string(codeOf(m_story->steps[m_step].phase))});
    }
}

void RoundStepper::say(const QString& remark)
{
    m_remark = remark;
    emit stepChanged();
}

bool RoundStepper::canRunOn() const
{
    return m_session.status().mode == Mode::Simulated && m_session.status().playback != Playback::Finished;
}

void RoundStepper::runSimulationTo(Millis time, std::function<void()> then)
{
    m_searching = true;
    m_awaited = std::move(then);
    m_session.runUntil(time);
    say({});
}

void RoundStepper::setBreakpoints(std::vector<Breakpoint> breakpoints)
{
    stopSearching();
    m_session.explainer().cancel({this, OfList});
    m_breakpoints = std::move(breakpoints);
    m_hits.clear();
    m_pacer.reset();
    refreshList();
    emit listChanged();
}

void RoundStepper::toggleBreakpoint(const Breakpoint& breakpoint)
{
    std::vector<Breakpoint> breakpoints = m_breakpoints;
    const auto isSame = [&](Breakpoint other) {
        other.enabled = breakpoint.enabled;
        return other == breakpoint;
    };
    if (std::erase_if(breakpoints, isSame) == 0) {
        breakpoints.push_back(breakpoint);
    }
    setBreakpoints(std::move(breakpoints));
}

void RoundStepper::runToBreakpoint(Direction direction)
{
    using Found = Result<std::optional<BreakpointHit>>;
    const bool forward = direction == Direction::Forward;
    moveTo(m_stoppedAt.value_or(m_playhead));
    m_searching = true;
    say({});
    m_session.explainer().ask(
        {this, OfBreakpoint},
        [index = m_session.explainer().roundIndex(), breakpoints = m_breakpoints, from = *m_stoppedAt, direction,
         runsOn = forward && canRunOn()](Rewind& rewind) -> Found {
            const auto hits = findHits(rewind.reader(), index->update(rewind.reader()), breakpoints);
            const std::optional<BreakpointHit> hit = nextHit(hits, breakpoints, from, direction);
            return hit || !runsOn ? hit : lookAhead(rewind, breakpoints);
        },
        [this, forward](const Found& hit) {
            m_searching = false;
            const auto stop = [this, hit, forward] {
                if (hit && *hit) {
                    stopAt(**hit);
                } else if (hit) {
                    say(forward ? tr("No breakpoint is hit from here on.") : tr("No breakpoint is hit before this."));
                } else {
                    say(describe(hit.error()));
                }
            };
            hit && *hit && (*hit)->time > m_list->recorded.end&& canRunOn() ? runSimulationTo((*hit) -> time, stop)
                                                                            : stop();
        });
}

void RoundStepper::stopAt(const BreakpointHit& hit)
{
    const RoundEntry* latest = m_list->upTo(hit.time);
    const Breakpoint& breakpoint = m_breakpoints[hit.breakpoint];
    const bool ofOne = breakpoint.kind != Breakpoint::Kind::Victims;
    moveTo(hit.time);
    ask(latest ? *latest : m_list->plannedAt(hit.time),
        {.container = ofOne ? hit.container : std::nullopt,
         .step = breakpoint.kind == Breakpoint::Kind::Starved ? "act" : ""});
    say(tr("Stopped: %1").arg(describe(breakpoint)));
}

void RoundStepper::stopSearching()
{
    if (std::exchange(m_searching, false)) {
        m_session.explainer().cancel({this, OfBreakpoint});
        m_session.pause();
        m_awaited = {};
        say({});
    }
}

} // namespace yarnscope
