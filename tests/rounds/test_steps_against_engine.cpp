#include "core/analysis/rounds/round_reasons.h"
#include "core/analysis/rounds/step_focus.h"
#include "core/config/settings.h"
#include "core/engine/engine.h"
#include "core/formats/script/script_reader.h"
#include "core/simulation/simulation.h"
#include "core/wording/rounds/rulings.h"
#include "core/wording/rounds/step_picture.h"
#include "core/wording/rounds/step_text.h"
#include "tests/simulation/loading.h"
#include "tests/simulation/random_scenario.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include <set>

namespace yarnscope {
namespace {

using Deeds = std::set<std::pair<trace::Deed, ContainerId>>;

/// What a real round does, without a listener.
class RealRound : public EventSink {
public:
    explicit RealRound(Engine engine) { engine.apply(command::Preempt{}, *this); }

    void accept(Millis, const Event& event) override
    {
        const auto* completed = std::get_if<event::Completed>(&event);
        if (const auto* planned = std::get_if<event::RoundPlanned>(&event)) {
            table = *planned->table;
        } else if (completed != nullptr && completed->cause == EndCause::Preempted) {
            deeds.emplace(trace::Deed::Killed, completed->container);
        }
        note<event::Warned>(event, trace::Deed::Warned);
        note<event::Killable>(event, trace::Deed::MadeKillable);
        note<event::Spared>(event, trace::Deed::Forgotten);
        note<event::ReservationMoved>(event, trace::Deed::Moved);
        note<event::Unreserved>(event, trace::Deed::Cancelled);
    }

    RoundTable table;
    Deeds deeds;

private:
    template <class Kind>
    void note(const Event& event, trace::Deed deed)
    {
        if (const auto* happened = std::get_if<Kind>(&event)) {
            deeds.emplace(deed, happened->container);
        }
    }
};

struct NoEvents : EventSink {
    void accept(Millis, const Event&) override {}
};

RoundStory storyOf(RoundTrace round)
{
    RoundStory story{.types = round.settings->start.types, .trace = std::move(round)};
    story.reasons = whyNothingIsTaken(*story.trace);
    addPlannedSteps(*story.trace, story.steps);
    return story;
}

void compareDeeds(const RoundTrace& round, RealRound real)
{
    const std::vector<ContainerId> victims = round.victims();
    std::set<ContainerId> unaccounted(victims.begin(), victims.end());
    QCOMPARE(unaccounted.size(), victims.size());
    bool mayBeSilent = false;
    for (const trace::Action& action : round.actions) {
        const bool happened = real.deeds.erase({action.deed, action.container}) > 0;
        const bool wasChosen = unaccounted.erase(action.container) > 0;
        // Hadoop acts without effect on the record of a reservation, and on a container that has ended meanwhile.
        QVERIFY(happened || action.deed == trace::Deed::Waiting || action.asReservation ||
                action.deed == trace::Deed::Killed);
        QVERIFY(wasChosen || action.deed >= trace::Deed::Cancelled);
        mayBeSilent = mayBeSilent || action.deed == trace::Deed::Killed;
    }
    // A killed master takes its application's reservations with it.
    std::erase_if(real.deeds, [&](const auto& deed) { return mayBeSilent && deed.first == trace::Deed::Cancelled; });
    QVERIFY(real.deeds.empty());
    QVERIFY(unaccounted.empty() || round.settings->preemption.observeOnly || mayBeSilent);
}

void compareTable(const RoundStory& story, const RoundTable& real)
{
    const std::vector<StepRow> rows = tableAt(story, story.steps.back().whole);
    QCOMPARE(std::ssize(rows), std::ssize(real) - std::ranges::count(real, rootQueue, &RoundRow::queue));
    for (const RoundRow& wanted : real) {
        if (wanted.queue == rootQueue) {
            continue;
        }
        // The stepper lists queues as they were configured, and the scheduler as its last refresh left them.
        const auto row = std::ranges::find_if(rows, [&](const StepRow& each) {
            return each.values.queue == wanted.queue && each.values.partition == wanted.partition;
        });
        QVERIFY(row != rows.end());
        const auto cells = [](const RoundRow& of) {
            return std::tie(of.queue, of.partition, of.used, of.pending, of.guaranteed, of.untouchable, of.preemptable,
                            of.weight, of.ideal, of.excess, of.target);
        };
        QVERIFY(cells(row->values) == cells(wanted));
    }
}

/// The starts and what each pass hands out add up to the ideal shares.
void comparePasses(const RoundTrace& round)
{
    for (const trace::Selection& selection : round.selections) {
        std::map<std::pair<QueueId, PartitionId>, Resource> ideals;
        for (const trace::Group& group : selection.groups) {
            for (const trace::Start& start : group.starts) {
                ideals[{start.queue, group.partition}] = start.ideal;
            }
            for (const trace::Pass& pass : group.passes) {
                for (const trace::Offer& offer : pass.offers) {
                    ideals[{offer.queue, group.partition}] += offer.accepted;
                }
            }
        }
        for (const RoundRow& row : selection.sized) {
            const auto ideal = ideals.find({row.queue, row.partition});
            QVERIFY(ideal == ideals.end() || ideal->second == row.ideal);
        }
    }
}

void checkWords(const RoundStory& story)
{
    static const QRegularExpression leftOver(QStringLiteral(R"(%L?[\dn]|\bnan\b|\binf\b)"));
    for (std::size_t index = 0; index < story.steps.size(); ++index) {
        const StepText text = describeStep(story, story.steps[index]);
        const QString all = text.title + text.summary + text.sentence + text.details.join(u' ');
        QVERIFY2(!text.title.isEmpty() && text.sentence.endsWith(u'.') && !all.contains(leftOver), qPrintable(all));
        QVERIFY(!pictureOf(story, index, tableAt(story, index), 0).bars.empty());
        QVERIFY(!settingsOf(story, story.steps[index]).empty());
    }
    for (const Ruling& reason : story.reasons) {
        QVERIFY(describeRuling(*story.trace, reason).endsWith(u'.'));
    }
}

/// Wording is slow, so only some rounds have theirs checked.
void checkRound(const Engine& engine, bool withWords)
{
    const RoundStory story = storyOf(engine.planRound());
    const RealRound real(engine);
    QCOMPARE(story.reasons.empty(), takesAnything(*story.trace));
    compareDeeds(*story.trace, real);
    compareTable(story, real.table);
    comparePasses(*story.trace);
    if (withWords) {
        checkWords(story);
    }
}

} // namespace

class TestStepsAgainstEngine : public QObject {
    Q_OBJECT

private slots:
    void stepsEndInTheDecisionsOfJudgedScripts_data()
    {
        QTest::addColumn<QString>("family");
        for (const char* family : {"preemption", "selectors", "intra-queue", "lazy", "mixed"}) {
            QTest::newRow(family) << QString::fromLatin1(family);
        }
    }

    void stepsEndInTheDecisionsOfJudgedScripts()
    {
        QFETCH(QString, family);
        int rounds = 0;
        const QDir folder(QStringLiteral(YARNSCOPE_TESTS_DIR "/hadoop/cases/") + family);
        for (const QFileInfo& file : folder.entryInfoList({QStringLiteral("*.script.*")}, QDir::Files, QDir::Name)) {
            ScriptReader script(std::move(*LineReader::open(file.filePath().toStdString())));
            Engine engine;
            NoEvents none;
            std::optional<ResourceTypes> types;
            for (Result<ScriptLine> line = script.next(types); !std::holds_alternative<ScriptEnd>(line.value());
                 line = script.next(types)) {
                const auto* command = std::get_if<Command>(&*line);
                if (command != nullptr && types && std::holds_alternative<command::Preempt>(*command)) {
                    checkRound(engine, ++rounds % 64 == 0);
                    QVERIFY2(!QTest::currentTestFailed(), qPrintable(file.fileName()));
                }
                if (command != nullptr) {
                    engine.apply(*command, none);
                    types = engine.isConfigured() && !types ? engine.planRound().settings->start.types : types;
                }
            }
        }
        QVERIFY(rounds > 50);
    }

    void stepsEndInTheDecisionsOfRandomRunsAndAskingChangesNoDigest()
    {
        std::int64_t victims = 0;
        for (std::uint64_t seed = 1; seed <= 16; ++seed) {
            const auto scenario = testing::scenarioFrom(testing::randomScenario(seed));
            Simulation asked(scenario);
            Simulation unasked(scenario);
            int rounds = 0;
            const auto ask = [&](const Engine& engine) {
                checkRound(engine, ++rounds == 12);
                victims += std::ssize(engine.planRound().victims());
            };
            asked.runUntil(std::chrono::minutes(3), {.beforeRound = ask});
            unasked.runUntil(std::chrono::minutes(3));
            QVERIFY2(!QTest::currentTestFailed() && asked.digest() == unasked.digest(), std::to_string(seed).c_str());
        }
        QVERIFY(victims > 100);
    }
};

YARNSCOPE_TEST(TestStepsAgainstEngine)

} // namespace yarnscope

#include "test_steps_against_engine.moc"
