#pragma once

#include "core/analysis/teaching/setting_edits.h"
#include "widgets/interventions/rows_editor.h"

namespace yarnscope {

/// A row for each queue, with the settings that a class changes most.
class QueuesEditor : public RowsEditor {
    Q_OBJECT

public:
    /// With `areRunning`, these queues cannot be renamed.
    QueuesEditor(const std::vector<QueueForm>& queues, bool areRunning, int rowsInView, QWidget* parent = nullptr);

    [[nodiscard]] std::vector<QueueForm> queues() const;
    /// The field whose key or row the error names, or else the editor itself.
    [[nodiscard]] QWidget* fieldAbout(const Error& error);

private:
    [[nodiscard]] static QList<Column> columns();
};

} // namespace yarnscope
