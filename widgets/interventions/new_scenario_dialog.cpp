#include "widgets/interventions/new_scenario_dialog.h"

#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"
#include "core/session/teaching/scenario_saving.h"
#include "widgets/interventions/queues_editor.h"

#include <QComboBox>
#include <QLineEdit>

#include <set>

namespace yarnscope {

using namespace Qt::StringLiterals;

namespace {

/// A larger cluster is better written as a file.
constexpr std::int64_t mostNodesInRow = 10'000;

/// Reads the fields of one row from left to right.
class RowCursor {
public:
    RowCursor(const RowsEditor& editor, int row) : m_editor(editor), m_row(row) {}

    /// Moves on to the next field.
    [[nodiscard]] std::string next() { return m_editor.text(m_row, ++m_column); }
    [[nodiscard]] QWidget* field() const { return m_editor.field(m_row, m_column); }

private:
    const RowsEditor& m_editor;
    int m_row;
    int m_column = -1;
};

} // namespace

NewScenarioDialog::NewScenarioDialog(QWidget* parent)
    : FormDialog(tr("New scenario"), tr("It is saved as one small file, and then runs. You can go on changing it."),
                 tr("Save and Run…"), parent),
      m_title(addText(tr("Title"), tr("My cluster"))),
      m_preemption(new QComboBox),
      m_queues(new QueuesEditor({{"batch", {"60", "", "2"}}, {"adhoc", {"40"}}}, false, 3)),
      m_nodes(new RowsEditor({{.title = tr("Nodes")},
                              {.title = tr("Memory of each")},
                              {.title = tr("Vcores of each")},
                              {.title = tr("Racks")}},
                             tr("Add Nodes"), 2)),
      m_applications(new RowsEditor({{.title = tr("Application"), .width = 14},
                                     {.title = tr("In queue"), .width = 12},
                                     {.title = tr("User")},
                                     {.title = tr("Arrives at")},
                                     {.title = tr("Containers")},
                                     {.title = tr("Memory")},
                                     {.title = tr("Vcores")},
                                     {.title = tr("Each runs for")}},
                                    tr("Add an Application"), 3))
{
    const QStringList usualNodes{u"5"_s, u"20 GiB"_s, u"10"_s, u"1"_s};
    m_preemption->addItems({tr("Off"), tr("On")});
    m_nodes->addRow(usualNodes);
    m_nodes->setNewRow(usualNodes);
    m_applications->addRow({u"etl"_s, u"batch"_s, u"ana"_s, u"0s"_s, u"100"_s, u"2 GiB"_s, u"1"_s, u"2m"_s});
    m_applications->addRow({u"query"_s, u"adhoc"_s, u"ben"_s, u"30s"_s, u"15"_s, u"2 GiB"_s, u"1"_s, u"30s"_s});
    m_applications->setNewRow({{}, {}, u"user"_s, u"0s"_s, u"10"_s, u"2 GiB"_s, u"1"_s, u"1m"_s});
    addField(tr("Preemption"), m_preemption);
    addWideField(tr("Queues"), m_queues);
    addWideField(tr("Groups of nodes"), m_nodes);
    addWideField(tr("Applications"), m_applications);
    m_title->selectAll();
}

void NewScenarioDialog::takeFailure(const Error& error)
{
    refuse(m_title, error);
}

void NewScenarioDialog::readQueues(Scenario& scenario)
{
    const Result<change::Settings> settings = changeTowards({}, m_queues->queues());
    scenario.properties = take(settings ? m_queues : m_queues->fieldAbout(settings.error()), settings).set;
    if (m_preemption->currentIndex() == 1) {
        scenario.properties["yarn.resourcemanager.scheduler.monitor.enable"].value = "true";
    }
}

void NewScenarioDialog::readNodes(Scenario& scenario)
{
    for (int row = 0; row < m_nodes->rowCount(); ++row) {
        RowCursor cursor(*m_nodes, row);
        const auto taken = [&](const auto& result) { return take(cursor.field(), result); };
        const std::int64_t count = taken(parseWholeNumber(cursor.next(), 1, mostNodesInRow, {}));
        NodeSpec pattern{.name = "node"};
        pattern.capacity[0] = taken(parseMemory(cursor.next(), {}));
        pattern.capacity[1] = taken(parseWholeNumber(cursor.next(), 1, mostUnits, {}));
        const std::int64_t racks = taken(parseWholeNumber(cursor.next(), 1, std::max<std::int64_t>(count, 1), {}));
        std::ranges::move(numberedNodes(pattern, count, racks, std::ssize(scenario.nodes) + 1),
                          std::back_inserter(scenario.nodes));
    }
}

void NewScenarioDialog::readApplications(Scenario& scenario)
{
    const std::vector<QueueForm> queues = m_queues->queues();
    std::set<std::string> names{""};
    for (int row = 0; row < m_applications->rowCount(); ++row) {
        RowCursor cursor(*m_applications, row);
        const auto taken = [&](const auto& result) { return take(cursor.field(), result); };
        ApplicationSpec& application = scenario.workload.applications.emplace_back();
        application.name = cursor.next();
        if (!names.insert(application.name).second) {
            refuse(cursor.field(), tr("Each application needs a name of its own."));
        }
        const std::string queue = cursor.next();
        const auto isInside = [&queue](const QueueForm& other) { return other.name.starts_with(queue + '.'); };
        if (std::ranges::count(queues, queue, &QueueForm::name) == 0 || std::ranges::any_of(queues, isInside)) {
            refuse(cursor.field(), tr("Name one of the queues above that has none inside it."));
        }
        application.queue = "root." + queue;
        application.user = cursor.next();
        if (application.user.empty()) {
            refuse(cursor.field(), tr("Each application needs a user."));
        }
        application.submitAt = taken(parseDuration(cursor.next(), {}));
        Stage& stage = application.stages.emplace_back();
        stage.tasks = Distribution::fixed(taken(parseWholeNumber(cursor.next(), 1, mostTasks, {})));
        stage.size[0] = taken(parseMemory(cursor.next(), {}));
        stage.size[1] = taken(parseWholeNumber(cursor.next(), 1, mostUnits, {}));
        stage.duration = Distribution::fixed(taken(parseDuration(cursor.next(), {})).count());
    }
    std::ranges::stable_sort(scenario.workload.applications, {}, &ApplicationSpec::submitAt);
}

void NewScenarioDialog::read()
{
    constexpr double watchableSpeed = 5;
    Scenario scenario{.title = readName(m_title), .playbackSpeed = watchableSpeed};
    readQueues(scenario);
    readNodes(scenario);
    readApplications(scenario);
    if (!isRefused()) {
        const Result<std::string> text = checkedScenarioText(scenario);
        m_text = take(text ? m_queues : m_queues->fieldAbout(text.error()), text);
    }
}

void NewScenarioDialog::conclude()
{
    emit drafted(typedIn(m_title), m_text);
}

} // namespace yarnscope
