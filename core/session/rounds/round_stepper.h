#pragma once

#include "core/analysis/rounds/breakpoints.h"
#include "core/analysis/rounds/round_story.h"
#include "core/session/rounds/growth_pacer.h"

namespace yarnscope {

class Session;

/// Where to stand in a round that is being opened. The first of these that the round has counts.
struct Landing {
    std::optional<ContainerId> container;
    /// Where changed settings first make a difference.
    bool difference = false;
    /// A phase's name or number, and perhaps the number of a part, as in "size", "4" or "share:2".
    std::string step;
    /// The user named that step, so its lack is a failure.
    bool insists = false;
    /// The last phase, and otherwise the first.
    bool last = false;
};

/// A place in a session's preemption rounds, and the ways to move it. Use it from the GUI thread; the session's
/// explainer does the work. Within a round it only moves an index.
class RoundStepper : public QObject {
    Q_OBJECT

public:
    explicit RoundStepper(Session& session, QObject* parent = nullptr);

    /// While it is not, it asks for nothing.
    void setActive(bool active);
    /// Shows the round at the playhead, unless the stepper itself has put that there.
    void follow(Millis playhead, bool live);

    [[nodiscard]] const std::shared_ptr<const RoundList>& list() const { return m_list; }
    /// Null if no round is open; problem() may then say why.
    [[nodiscard]] const std::shared_ptr<const RoundStory>& story() const { return m_story; }
    [[nodiscard]] std::size_t step() const { return m_step; }
    [[nodiscard]] const std::optional<Error>& problem() const { return m_problem; }
    /// Why it stopped or could not move, until the next move.
    [[nodiscard]] const QString& remark() const { return m_remark; }
    [[nodiscard]] bool isSearching() const { return m_searching; }

    void open(const RoundEntry& round, const Landing& landing = {});
    /// By number or as "next", as soon as the session has come to rest.
    void openWhenReady(const std::string& round, const Landing& landing = {});
    void goTo(std::size_t step);
    void nextPhase();
    void stepInto();
    void stepBack();
    void finishRound();

    [[nodiscard]] const std::vector<Breakpoint>& breakpoints() const { return m_breakpoints; }
    [[nodiscard]] const std::vector<BreakpointHit>& hits() const { return m_hits; }
    void setBreakpoints(std::vector<Breakpoint> breakpoints);
    /// Adds it, or removes it if it is there.
    void toggleBreakpoint(const Breakpoint& breakpoint);
    /// A simulation that has not got there yet is run on.
    void runToBreakpoint(Direction direction);
    void stopSearching();

    [[nodiscard]] const Properties& changes() const { return m_changes; }
    /// Plans this round, and those opened later, again under the setting. An empty value takes the change back.
    void changeSetting(const std::string& key, const std::string& value);
    void dropChanges();

signals:
    /// Also for the breakpoints and their hits.
    void listChanged();
    /// Also for the story, the problem, the remark and the search.
    void stepChanged();
    /// The playhead should go there.
    void moved(yarnscope::Millis time);

private:
    enum Question : std::uint8_t { OfList, OfReasons, OfRound, OfBreakpoint };

    void forget();
    void refreshList();
    void surveyOn();
    void showRoundAtPlayhead();
    void ask(const RoundEntry& round, const Landing& landing);
    void moveTo(Millis time);
    void resume();
    void openNext(const Landing& landing);
    void planAgain();
    void stopAt(const BreakpointHit& hit);
    void runSimulationTo(Millis time, std::function<void()> then);
    void say(const QString& remark);
    [[nodiscard]] bool canRunOn() const;

    Session& m_session;
    bool m_active = false;
    Millis m_playhead{};
    bool m_live = true;
    /// Where the stepper itself last put the playhead.
    std::optional<Millis> m_stoppedAt;
    bool m_moving = false;
    bool m_hasSeenEnd = false;

    std::shared_ptr<const RoundList> m_list;
    bool m_isListed = false;
    GrowthPacer m_pacer;
    /// What to do once the session is at rest, and so the list complete.
    std::function<void()> m_awaited;

    std::optional<RoundEntry> m_wanted;
    std::shared_ptr<const RoundStory> m_story;
    std::size_t m_step = 0;
    std::optional<Error> m_problem;
    QString m_remark;
    Properties m_changes;

    std::vector<Breakpoint> m_breakpoints{Breakpoint{}};
    std::vector<BreakpointHit> m_hits;
    bool m_searching = false;
};

} // namespace yarnscope
