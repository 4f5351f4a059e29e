#pragma once

#include "core/session/settings_sheet.h"
#include "widgets/tables/data_table.h"

namespace yarnscope {

class Session;
class SettingsModel;

/// The settings in force at the cursor, each in real units and with its origin, and the findings about them.
class SettingsTable : public DataTable {
    Q_OBJECT

public:
    explicit SettingsTable(Session& session, QWidget* parent = nullptr);

protected:
    void refresh() override;
    [[nodiscard]] QString emptyText() const override;

private:
    void askForLines();
    void showLines();

    Session& m_session;
    SettingsModel* m_model;
    std::vector<SettingsLine> m_lines;
    /// What the lines were asked for.
    std::shared_ptr<const Properties> m_settings;
    Resource m_capacity;
    QString m_shownFilter;
};

} // namespace yarnscope
