#include "widgets/interventions/queues_editor.h"

namespace yarnscope {

using namespace Qt::StringLiterals;

QList<RowsEditor::Column> QueuesEditor::columns()
{
    QList<Column> columns{{.title = tr("Queue"), .width = 14},
                          {.title = tr("Capacity %")},
                          {.title = tr("Maximum %"), .placeholder = u"100"_s},
                          {.title = tr("User-limit factor"), .placeholder = tr("default")},
                          {.title = tr("Min. user limit %"), .placeholder = tr("default")},
                          {.title = tr("Master share"), .placeholder = tr("default")},
                          {.title = tr("Order"), .choices = {u"fifo"_s, u"fair"_s}},
                          {.title = tr("State"), .choices = {u"RUNNING"_s, u"STOPPED"_s}, .width = 13}};
    for (std::size_t value = 0; value < queueFormKeys.size(); ++value) {
        columns[static_cast<qsizetype>(value) + 1].toolTip = QString::fromStdString(std::string(queueFormKeys[value]));
    }
    return columns;
}

QueuesEditor::QueuesEditor(const std::vector<QueueForm>& queues, bool areRunning, int rowsInView, QWidget* parent)
    : RowsEditor(columns(), tr("Add a Queue"), rowsInView, parent)
{
    for (const QueueForm& queue : queues) {
        QStringList values{QString::fromStdString(queue.name)};
        for (const std::string& value : queue.values) {
            values += QString::fromStdString(value);
        }
        addRow(values, areRunning);
    }
}

std::vector<QueueForm> QueuesEditor::queues() const
{
    std::vector<QueueForm> queues(rowCount());
    for (int row = 0; QueueForm & queue : queues) {
        queue.name = text(row, 0);
        for (int column = 1; std::string & value : queue.values) {
            value = text(row, column++);
        }
        ++row;
    }
    return queues;
}

QWidget* QueuesEditor::fieldAbout(const Error& error)
{
    for (int row = 0; const QueueForm& queue : queues()) {
        for (std::size_t value = 0; value < queueFormKeys.size(); ++value) {
            if (std::ranges::count(error.text.arguments, keyOf(queue, value)) != 0) {
                return field(row, static_cast<int>(value) + 1);
            }
        }
        ++row;
    }
    const bool namesRow = error.origin.file.empty() && error.origin.line > 0 && error.origin.line <= rowCount();
    return namesRow ? field(error.origin.line - 1, 0) : this;
}

} // namespace yarnscope
