#include "widgets/tables/settings_table.h"

#include "core/wording/notices.h"
#include "widgets/common/label.h"
#include "widgets/common/row_model.h"

#include <QFileInfo>

namespace yarnscope {

class SettingsModel : public RowModel<std::pair<std::string, Property>> {
public:
    enum Column : std::uint8_t { Key, Value, Place, Columns };

    using RowModel::RowModel;

    void show(const Properties& properties, const QString& filter)
    {
        std::vector<std::pair<std::string, Property>> shown;
        for (const auto& [key, property] : properties) {
            if (matchesFilter(key, filter) || matchesFilter(property.value, filter) ||
                matchesFilter(property.origin.file, filter)) {
                shown.emplace_back(key, property);
            }
        }
        replaceRows(std::move(shown));
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : Columns; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid()) {
            return {};
        }
        if (role == Qt::ForegroundRole) {
            return index.column() == Place ? theme().muted : theme().text;
        }
        if (role == Qt::DisplayRole) {
            return index.column() == Place ? QFileInfo(textAt(index)).fileName() : textAt(index);
        }
        return role == Qt::ToolTipRole ? plainToolTip(textAt(index)) : QVariant();
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
            return {};
        }
        return QStringList{SettingsTable::tr("Property"), SettingsTable::tr("Value"), SettingsTable::tr("Set in")}
            .value(section);
    }

private:
    [[nodiscard]] QString textAt(const QModelIndex& index) const
    {
        const auto& [key, property] = rows()[index.row()];
        if (index.column() != Place) {
            return QString::fromStdString(index.column() == Key ? key : property.value);
        }
        const QString place = describe(Origin{.file = property.origin.file, .line = property.origin.line});
        return place.isEmpty() ? SettingsTable::tr("default") : place;
    }
};

SettingsTable::SettingsTable(QWidget* parent) : DataTable(parent), m_model(new SettingsModel(this))
{
    setAccessibleName(tr("Settings"));
    setModel(m_model);
}

void SettingsTable::refresh()
{
    const auto settings = frame() ? frame()->cluster->settings : nullptr;
    if (settings != m_shown || filter() != m_shownFilter) {
        m_shown = settings;
        m_shownFilter = filter();
        m_model->show(settings ? *settings : Properties(), filter().trimmed());
    }
}

QString SettingsTable::emptyText() const
{
    return tr("No property is set, so Hadoop's defaults apply.");
}

void SettingsTable::resizeEvent(QResizeEvent* event)
{
    DataTable::resizeEvent(event);
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    setColumnWidth(SettingsModel::Key, room * 60 / 100);
    setColumnWidth(SettingsModel::Value, room * 17 / 100);
    setColumnWidth(SettingsModel::Place, room * 23 / 100);
}

} // namespace yarnscope
