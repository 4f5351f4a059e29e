#include "core/formats/inputs/inputs.h"

#include "core/config/nearest_rules.h"
#include "core/formats/configuration/configuration.h"
#include "core/formats/input_fault.h"
#include "core/formats/inputs/defaults.h"
#include "core/formats/inputs/input_kind.h"
#include "core/formats/inputs/set_options.h"
#include "core/formats/inputs/source_files.h"
#include "core/formats/inputs/trace_size.h"
#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/scenario/scenario_file.h"
#include "core/formats/trace/trace_file.h"
#include "core/model/text.h"

#include <set>

namespace yarnscope {
namespace {

constexpr double usualLessonSpeed = 3;
constexpr const char* rootQueuesKey = "yarn.scheduler.capacity.root.queues";

template <class Item>
void appendMoved(std::vector<Item>& target, std::vector<Item> items)
{
    target.insert(target.end(), std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
}

/// Puts one scenario together, in the order in which its parts depend on each other. Throws InputFault.
class InputLoader {
public:
    InputLoader(const InputRequest& request, const std::vector<SourceText>* embedded)
        : m_request(request), m_sources(embedded)
    {
    }

    LoadedInputs load() &&
    {
        sortInputs();
        takeOptions();
        gatherSettings();
        const bool hasWork = gatherWorkAndNodes();
        if (!m_scenario.properties.contains(rootQueuesKey)) {
            createNamedQueues(m_scenario, m_notes);
        }
        const SettingsSummary settings = checkSettings();
        appendMoved(m_notes, settings.notModelled);
        assignQueuesAndUsers(m_scenario.workload, m_model, settings, m_notes);
        if (!hasWork) {
            m_scenario.workload = defaultWorkload(m_scenario.nodes, settings, m_notes);
        }
        checkNodes(settings);
        return {std::make_shared<const Scenario>(std::move(m_scenario)), std::move(m_notes),
                std::move(m_sources).takeAll()};
    }

private:
    void openScenario(const SourceText& source)
    {
        if (m_file) {
            refuseInput({source.name}, phrase("Inputs", "This is a second scenario, and a run takes only one."));
        }
        m_file = orRefuse(ScenarioFile::open(source.text, source.name));
        m_scenario = m_file->head();
        for (const NamedFile& named : m_file->configurations()) {
            const SourceText& configuration = fetchNamed(named);
            m_namedConfigurations.push_back({configuration.name, configuration.text});
        }
        for (const NamedFile& named : m_file->traces()) {
            const SourceText& trace = fetchNamed(named);
            if (orRefuse(recogniseInput(trace.text, trace.name)) != InputKind::Trace) {
                refuseInput(named.origin, phrase("Inputs", "“%1” is not a trace.").arg(named.path));
            }
            m_traces.push_back(&trace);
        }
    }

    const SourceText& fetchNamed(const NamedFile& named)
    {
        return *orRefuse(m_sources.file(resolvedPath(named.path, named.origin.file)));
    }

    void sortInput(const SourceText& source)
    {
        const InputKind kind = orRefuse(recogniseInput(source.text, source.name));
        if (kind == InputKind::Scenario) {
            openScenario(source);
        } else if (kind == InputKind::Configuration) {
            m_configurations.push_back({source.name, source.text});
        } else if (kind != InputKind::Trace) {
            refuseInput({source.name}, notForSimulation());
        } else if (std::ranges::count(m_traces, &source) == 0) {
            m_traces.push_back(&source);
        }
    }

    void sortInputs()
    {
        if (!m_request.example.empty()) {
            openScenario(*orRefuse(m_sources.example(m_request.example)));
        }
        for (const std::string& named : m_request.files) {
            for (const std::string& path : orRefuse(m_sources.filesAt(named, m_notes))) {
                sortInput(*orRefuse(m_sources.file(path)));
            }
        }
        if (m_scenario.title.empty() && !m_request.files.empty()) {
            const std::string& path = m_traces.empty() ? m_request.files.front() : m_traces.front()->name;
            m_scenario.title = path.substr(path.find_last_of("/\\") + 1);
        }
    }

    void takeOptions()
    {
        if (!m_request.seed.empty()) {
            m_scenario.seed =
                orRefuse(parseWholeNumber(m_request.seed, 0, std::numeric_limits<std::int64_t>::max(), {"--seed"}));
        }
        if (!m_request.until.empty()) {
            m_scenario.until = orRefuse(parseDuration(m_request.until, {"--until"}));
        }
        if (!m_request.hadoop.empty()) {
            chooseVersion({m_request.hadoop, {"--hadoop"}});
        } else if (m_file && m_file->hadoop()) {
            chooseVersion(*m_file->hadoop());
        }
    }

    void chooseVersion(const Property& asked)
    {
        const auto version = nearestHadoopVersion(asked.value);
        if (!version) {
            refuseInput(asked.origin,
                        phrase("Inputs", "“%1” is not a Hadoop version, such as 3.4.1.").arg(asked.value));
        }
        m_scenario.rules.version = *version;
        if (auto note = noteOfNearestRules(asked.value)) {
            m_notes.push_back({asked.origin, std::move(*note)});
        }
    }

    Properties readConfigurations(const std::vector<ConfigurationText>& files)
    {
        if (files.empty()) {
            return {};
        }
        Configuration configuration = orRefuse(readConfiguration(files, [this](const std::string& path) {
            return m_sources.file(path).map([](const SourceText* source) { return source->text; });
        }));
        appendMoved(m_notes, std::move(configuration.notices));
        return std::move(configuration.properties);
    }

    void gatherSettings()
    {
        Properties properties = orRefuse(parseSetOptions(m_request.settings, m_notes));
        // A merge keeps what is there, so the strongest source comes first.
        properties.merge(readConfigurations(m_configurations));
        properties.merge(m_scenario.properties);
        properties.merge(readConfigurations(m_namedConfigurations));

        m_model = orRefuse(TraceModel::takeFrom(properties, m_notes));
        m_scenario.types = orRefuse(ResourceTypes::from(properties));
        m_scenario.properties = std::move(properties);
    }

    [[nodiscard]] SettingsSummary checkSettings() const
    {
        auto settings = summarizeSettings(m_scenario.properties, m_scenario.rules.version);
        // A setting that is missing has no place of its own, so the file that declares the queues stands in.
        if (!settings && settings.error().origin.file.empty()) {
            settings.error().origin.file = m_scenario.properties.at(rootQueuesKey).origin.file;
        }
        return orRefuse(std::move(settings));
    }

    Trace readTraces()
    {
        Trace all;
        for (const SourceText* source : m_traces) {
            Trace trace = orRefuse(readTrace(source->text, source->name, m_model, m_scenario.types));
            appendMoved(all.applications, std::move(trace.applications));
            appendMoved(all.nodes, std::move(trace.nodes));
            appendMoved(all.partitions, std::move(trace.partitions));
            appendMoved(all.hostsSeen, std::move(trace.hostsSeen));
            appendMoved(m_notes, std::move(trace.notes));
        }
        for (std::size_t job = 0; job < all.applications.size() && !m_model.queues.empty(); ++job) {
            all.applications[job].queue = m_model.queues[job % m_model.queues.size()];
        }
        return all;
    }

    /// Returns whether any input speaks of work.
    bool gatherWorkAndNodes()
    {
        Trace trace = readTraces();
        ScenarioFile::Body body;
        if (m_file) {
            body = orRefuse(m_file->body(m_scenario.types, m_request.nodes.empty() && trace.nodes.empty()));
        }
        const bool submits = std::ranges::any_of(body.changes, [](const TimedChange& timed) {
            return std::holds_alternative<change::Submit>(timed.change);
        });
        const bool hasWork = body.workload || submits || !trace.applications.empty();
        const TraceSize size(trace.applications);
        chooseNodes(std::move(body.nodes), trace, size);
        if (!m_scenario.until) {
            size.warn(memoryOf(m_scenario.nodes), m_notes);
        }
        m_scenario.changes = std::move(body.changes);
        m_scenario.lesson = std::move(body.lesson);
        if (m_scenario.lesson && !m_scenario.playbackSpeed) {
            m_scenario.playbackSpeed = usualLessonSpeed;
        }
        m_scenario.workload = std::move(body.workload).value_or(Workload{});
        appendMoved(m_scenario.workload.applications, std::move(trace.applications));
        std::ranges::stable_sort(m_scenario.workload.applications, {}, &ApplicationSpec::submitAt);
        declarePartitions(trace.partitions);
        return hasWork;
    }

    void chooseNodes(std::optional<std::vector<NodeSpec>> listed, const Trace& trace, const TraceSize& size)
    {
        std::vector<NodeSpec>& nodes = m_scenario.nodes;
        std::set<std::string> names;
        if (!m_request.nodes.empty()) {
            nodes = orRefuse(parseNodeOption(m_request.nodes, m_scenario.types));
        } else if (listed || !trace.nodes.empty()) {
            nodes = std::move(listed).value_or(std::vector<NodeSpec>());
            appendMoved(nodes, trace.nodes);
        } else if (trace.hostsSeen.empty()) {
            nodes = defaultNodes(trace.applications.empty() ? 20 : size.nodesToKeepUp(defaultNodeMiB), m_notes);
        } else {
            std::ranges::copy_if(trace.hostsSeen, std::back_inserter(nodes),
                                 [&names](const NodeSpec& host) { return names.insert(host.name).second; });
            m_notes.push_back({.text = phrase("Inputs", "No input gives nodes, so the run has the hosts that the trace "
                                                        "names, each with %L1 MiB and %2 vcores (yarn.sls.nm.memory.mb "
                                                        "and yarn.sls.nm.vcores).")
                                           .arg(m_model.slsNode.memoryMiB())
                                           .arg(m_model.slsNode.vcores())});
        }
        std::ranges::transform(nodes, std::inserter(names, names.end()), &NodeSpec::name);
        const auto stranger = std::ranges::find_if(
            trace.hostsSeen, [&names](const NodeSpec& host) { return !names.contains(host.name); });
        if (stranger != trace.hostsSeen.end()) {
            m_notes.push_back({stranger->origin, phrase("Inputs", "Tasks that prefer a host outside the cluster, such "
                                                                  "as “%1”, prefer none.")
                                                     .arg(stranger->name)});
        }
    }

    void declarePartitions(const std::vector<command::AddPartition>& fromTraces)
    {
        std::vector<command::AddPartition>& partitions = m_scenario.partitions;
        std::set<std::string> names{""};
        std::ranges::transform(partitions, std::inserter(names, names.end()), &command::AddPartition::name);
        std::ranges::copy_if(fromTraces, std::back_inserter(partitions),
                             [&names](const auto& partition) { return names.insert(partition.name).second; });
        const auto declareFor = [&](const std::vector<NodeSpec>& nodes) {
            for (const NodeSpec& node : nodes) {
                if (names.insert(node.partition).second) {
                    partitions.push_back({.name = node.partition});
                    m_notes.push_back(
                        {node.origin, phrase("Inputs", "Partition “%1” is not listed under “partitions”, so "
                                                       "it is exclusive.")
                                          .arg(node.partition)});
                }
            }
        };
        declareFor(m_scenario.nodes);
        for (const TimedChange& timed : m_scenario.changes) {
            if (const auto* addition = std::get_if<change::AddNodes>(&timed.change)) {
                declareFor(addition->nodes);
            }
        }
    }

    void checkNodes(const SettingsSummary& settings) const
    {
        const Resource& least = settings.minimumAllocation;
        std::set<std::string_view> names;
        for (const NodeSpec& node : m_scenario.nodes) {
            if (!names.insert(node.name).second) {
                refuseInput(node.origin, phrase("Scenario", "There are two nodes named “%1”.").arg(node.name));
            }
            if (std::ssize(names) > mostNodes) {
                refuseInput(node.origin, tooManyNodes());
            }
            if (node.capacity.memoryMiB() < least.memoryMiB() || node.capacity.vcores() < least.vcores()) {
                refuseInput(node.origin,
                            phrase("Inputs", "Hadoop would refuse node “%1”: it is smaller than the minimum "
                                             "allocation (memory %L2 MiB, vcores %3).")
                                .arg(node.name)
                                .arg(least.memoryMiB())
                                .arg(least.vcores()));
            }
        }
    }

    const InputRequest& m_request;
    SourceFiles m_sources;
    std::optional<ScenarioFile> m_file;
    /// Those that the scenario names, and those given beside it.
    std::vector<ConfigurationText> m_namedConfigurations;
    std::vector<ConfigurationText> m_configurations;
    std::vector<const SourceText*> m_traces;

    TraceModel m_model;
    Scenario m_scenario;
    std::vector<Notice> m_notes;
};

} // namespace

Result<LoadedInputs> loadInputs(const InputRequest& request)
{
    return catchingFaults([&] { return InputLoader(request, nullptr).load(); });
}

Result<LoadedInputs> loadInputs(const InputRequest& request, const std::vector<SourceText>& sources)
{
    return catchingFaults([&] { return InputLoader(request, &sources).load(); });
}

} // namespace yarnscope
