#include "widgets/tables/settings_table.h"

#include "core/analysis/rewind.h"
#include "core/session/explainer.h"
#include "core/session/import/settings_notes.h"
#include "core/session/session.h"
#include "core/wording/settings.h"
#include "widgets/common/filter_field.h"
#include "widgets/common/label.h"
#include "widgets/common/row_model.h"

#include <QFileInfo>

namespace yarnscope {

class SettingsModel : public RowModel<SettingsLine> {
public:
    enum Column : std::uint8_t { Queue, Name, Value, Amount, Place, Columns };

    using RowModel::replaceRows;
    using RowModel::RowModel;

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : Columns; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid()) {
            return {};
        }
        const SettingsLine& line = rows()[index.row()];
        switch (role) {
        case Qt::DisplayRole:
            return textOf(line, index.column(), false);
        case Qt::ToolTipRole:
            return plainToolTip(textOf(line, index.column(), true));
        case Qt::ForegroundRole:
            return isQuiet(line, index.column()) ? theme().muted : theme().text;
        case Qt::DecorationRole:
            return line.finding && index.column() == Name ? colourOf(*line.finding) : QVariant();
        default:
            return {};
        }
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
            return {};
        }
        return QStringList{SettingsTable::tr("Applies to"), SettingsTable::tr("Setting"), SettingsTable::tr("Value"),
                           SettingsTable::tr("Comes to"), SettingsTable::tr("Origin")}
            .value(section);
    }

private:
    static QColor colourOf(Severity severity)
    {
        return std::array{theme().error, theme().warning, theme().other}.at(static_cast<std::size_t>(severity));
    }

    static bool isQuiet(const SettingsLine& line, int column)
    {
        return column == Place || column == Queue || line.finding == Severity::Note ||
               (column == Value && line.source == SettingSource::Default);
    }

    /// Every key starts alike, and the table is narrow.
    static QString withoutKeyPrefixes(QString text)
    {
        return text.remove(QLatin1String("yarn.scheduler.capacity."))
            .remove(QLatin1String("yarn.resourcemanager.monitor.capacity."));
    }

    /// The line number follows it, and must not be what is cut off.
    static std::string shortFileName(const std::string& path)
    {
        constexpr qsizetype longest = 22;
        const QString name = QFileInfo(QString::fromStdString(path)).fileName();
        return (name.size() > longest ? name.first(10) + u'…' + name.last(9) : name).toStdString();
    }

    static QString textOf(const SettingsLine& line, int column, bool whole)
    {
        switch (column) {
        case Queue:
            if (line.finding) {
                return QStringList{SettingsTable::tr("Refused"), SettingsTable::tr("Warning"),
                                   SettingsTable::tr("Note")}
                    .at(static_cast<int>(*line.finding));
            }
            return line.queue.isEmpty() ? SettingsTable::tr("cluster") : line.queue;
        case Name:
            if (whole) {
                return line.finding ? line.text : line.key;
            }
            return line.finding ? withoutKeyPrefixes(line.text)
                                : withoutKeyPrefixes(line.text)
                                      .remove(QLatin1String("yarn.scheduler."))
                                      .remove(QLatin1String("yarn.resourcemanager."));
        case Value:
            return line.value;
        case Amount:
            return line.amount;
        default:
            break;
        }
        const std::string file = whole ? line.origin.file : shortFileName(line.origin.file);
        return line.finding && file.empty() ? QString() : describeSource(line.source, {file, line.origin.line});
    }
};

SettingsTable::SettingsTable(Session& session, QWidget* parent)
    : DataTable(parent), m_session(session), m_model(new SettingsModel(this))
{
    setAccessibleName(tr("Settings"));
    setModel(m_model);
    setColumnNeeds({{50, 140}, {110, 310}, {50, 130}, {60, 170}, {80, 250}});
}

void SettingsTable::refresh()
{
    const auto settings = frame() ? frame()->cluster->settings : nullptr;
    const Resource capacity = frame() ? frame()->cluster->capacity : Resource{};
    if (settings != m_settings || capacity != m_capacity) {
        m_settings = settings;
        m_capacity = capacity;
        askForLines();
    }
    if (filter() != m_shownFilter) {
        showLines();
    }
}

void SettingsTable::askForLines()
{
    const Explainer::Topic topic{this, 0};
    if (!m_settings || m_settings->empty()) {
        m_session.explainer().cancel(topic);
        m_lines.clear();
        showLines();
        return;
    }
    using Lines = Result<std::vector<SettingsLine>>;
    const SessionStatus& status = m_session.status();
    m_session.explainer().ask(
        topic,
        [cluster = frame()->cluster, version = nearestHadoopVersion(status.hadoopVersion).value_or(RuleSet{}.version),
         notes = notesOnSettings(status)](Rewind&) -> Lines {
            return settingsSheet(*cluster->settings, version, checkedClusterOf(*cluster), notes);
        },
        [this](Lines lines) {
            m_lines = std::move(lines).value_or(std::vector<SettingsLine>());
            showLines();
        });
}

void SettingsTable::showLines()
{
    m_shownFilter = filter();
    const TextFilter wanted(filter());
    std::vector<SettingsLine> shown;
    std::ranges::copy_if(m_lines, std::back_inserter(shown), [&wanted](const SettingsLine& line) {
        return wanted.matches(line.origin.file) || wanted.matches(line.key) || wanted.matches(line.text) ||
               wanted.matches(line.value);
    });
    clearSpans();
    m_model->replaceRows(std::move(shown));
    for (int row = 0; row < m_model->rowCount({}); ++row) {
        if (m_model->rows()[row].finding) {
            setSpan(row, SettingsModel::Name, 1, SettingsModel::Place - SettingsModel::Name);
        }
    }
    viewport()->update();
}

QString SettingsTable::emptyText() const
{
    if (m_settings && !m_settings->empty()) {
        return tr("Working out the settings…");
    }
    return m_session.status().epochTimes
               ? tr("The source tells no settings. Open it together with capacity-scheduler.xml.")
               : tr("No property is set, so Hadoop's defaults apply.");
}

} // namespace yarnscope
