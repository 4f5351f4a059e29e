#include "core/analysis/reconstruction/reconstruct.h"

#include "core/analysis/reconstruction/assumptions.h"
#include "core/analysis/reconstruction/logged_demand.h"
#include "core/config/known_keys.h"
#include "core/config/scheduler_choice.h"

namespace yarnscope {
namespace {

Result<> checkReconstructible(const ObservedMoment& moment)
{
    const std::optional<SchedulerKind> kind =
        moment.state.scheduler ? moment.state.scheduler : schedulerOf(moment.settings);
    if (kind == SchedulerKind::Fair) {
        return failure({},
                       phrase("Reconstruction", "This cluster runs the Fair Scheduler, and the engine follows the "
                                                "Capacity Scheduler. So its decisions are shown but not explained."));
    }
    if (kind == SchedulerKind::Fifo) {
        return failure({},
                       phrase("Reconstruction", "This cluster runs the FIFO Scheduler, and the engine follows the "
                                                "Capacity Scheduler. So its decisions are shown but not explained."));
    }
    if (!moment.settings.contains("yarn.scheduler.capacity.root.queues")) {
        return failure({}, phrase("Reconstruction", "The queues' settings are not known, so the engine cannot stand in "
                                                    "for this cluster. Add its capacity-scheduler.xml."));
    }
    return {};
}

HadoopVersion rulesFor(const ObservedMoment& moment, std::vector<Notice>& notes)
{
    const std::string& told = moment.state.hadoopVersion;
    const HadoopVersion version =
        nearestHadoopVersion(moment.rules.empty() ? told : moment.rules).value_or(RuleSet{}.version);
    const std::string name(toString(version));
    if (told.empty() && moment.rules.empty()) {
        notes.push_back(
            {.text = phrase("Reconstruction", "Hadoop's version is not known. The rules are those of %1.").arg(name)});
    } else if (!told.empty() && told != name) {
        notes.push_back({.text = phrase("Reconstruction", "The cluster runs Hadoop %1. The rules are those of %2.")
                                     .arg(told)
                                     .arg(name)});
    }
    return version;
}

void completeSettings(ObservedMoment& moment, std::vector<Notice>& notes)
{
    if (const auto types = ResourceTypes::from(moment.settings); !types || *types != moment.state.types) {
        std::string further;
        for (std::size_t type = 2; type < moment.state.types.count(); ++type) {
            further += (further.empty() ? "" : ",") + moment.state.types.names[type];
        }
        moment.settings["yarn.resource-types"].value = further;
    }
    if (moment.preempts && moment.settings.try_emplace(known_keys::monitorSwitch, Property{"true"}).second) {
        notes.push_back(
            {.text = phrase("Reconstruction", "Containers were preempted, so the monitor is taken to be on. "
                                              "Add yarn-site.xml for its settings.")});
    }
}

void noteDemand(const ObservedMoment& moment, bool logged, std::vector<Notice>& notes)
{
    const Sight& sight = moment.state.sight;
    if (logged) {
        notes.push_back({.text = phrase("Reconstruction", "Each queue's demand is the PEN that Hadoop logged, shared "
                                                          "among its applications.")});
    } else if (sight.demandInferred) {
        notes.push_back(
            {.text = phrase("Reconstruction",
                            "Demand is estimated from later allocations, so it may be too high or too low.")});
    } else if (sight.untold.has(Aspect::Demand)) {
        notes.push_back({.text = phrase("Reconstruction", "What applications ask for is not known.")});
    }
    if (sight.gap) {
        notes.push_back({.text = phrase("Reconstruction", "The cluster could not be seen at this moment. This is its "
                                                          "last known state.")});
    }
}

} // namespace

Result<CompletedMoment> complete(ObservedMoment moment)
{
    if (auto possible = checkReconstructible(moment); !possible) {
        return failure(possible.error());
    }
    std::vector<Notice> notes;
    const RuleSet rules{.version = rulesFor(moment, notes), .tieOrder = TieOrder::Native};
    completeSettings(moment, notes);
    Result<Settings> settings = readSettings(std::make_shared<const Properties>(moment.settings), rules.version);
    if (!settings) {
        return failure(settings.error());
    }
    const Resource smallest = settings->start.calculator.minimum;
    if (auto assumed = assumeWhatIsMissing(moment.state, smallest, notes); !assumed) {
        return failure(assumed.error());
    }
    const bool demandSeen = !moment.state.sight.demandInferred && !moment.state.sight.untold.has(Aspect::Demand);
    noteDemand(moment,
               !demandSeen && moment.loggedRound && matchLoggedDemand(moment.state, *moment.loggedRound, smallest),
               notes);
    return CompletedMoment{std::move(moment.state), std::move(*settings), rules, moment.time, std::move(notes)};
}

Result<Vantage> reconstruct(ObservedMoment moment)
{
    return complete(std::move(moment)).map([](CompletedMoment whole) {
        Vantage vantage(Engine::adopt(whole.state, std::move(whole.settings), whole.rules, whole.time, whole.notes),
                        Provenance::Reconstructed);
        for (Notice& note : whole.notes) {
            vantage.addNote(std::move(note));
        }
        return vantage;
    });
}

} // namespace yarnscope
