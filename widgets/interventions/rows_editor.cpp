#include "widgets/interventions/rows_editor.h"

#include "widgets/common/icons.h"
#include "widgets/common/label.h"

#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace yarnscope {

RowsEditor::RowsEditor(QList<Column> columns, const QString& addText, int rowsInView, QWidget* parent)
    : QWidget(parent),
      m_columns(std::move(columns)),
      m_rowsInView(rowsInView),
      m_scroll(new QScrollArea),
      m_grid(new QGridLayout)
{
    auto* table = new QWidget;
    table->setLayout(m_grid);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    m_grid->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    for (int index = 0; const Column& column : std::as_const(m_columns)) {
        auto* title = new Label(column.title, TextStyle::Small, Label::Tone::Muted);
        title->setToolTip(column.toolTip);
        m_grid->addWidget(title, 0, index++);
    }
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setWidgetResizable(true);
    m_scroll->setWidget(table);

    auto* add = new QPushButton(addText);
    add->setFlat(true);
    add->setAutoDefault(false);
    connect(add, &QPushButton::clicked, this, [this] {
        addRow(m_newRow);
        fitRows();
        m_rows.last().first()->setFocus();
        QMetaObject::invokeMethod(
            this, [this] { m_scroll->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum); },
            Qt::QueuedConnection);
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_scroll);
    layout->addWidget(add, 0, Qt::AlignLeft);
}

QWidget* RowsEditor::createField(const Column& column, const QString& value)
{
    if (column.choices.isEmpty()) {
        auto* line = new QLineEdit(value);
        line->setPlaceholderText(column.placeholder);
        line->setCursorPosition(0);
        return line;
    }
    auto* list = new QComboBox;
    for (const QString& choice : column.choices) {
        list->addItem(choice, choice);
    }
    int given = value.isEmpty() ? 0 : list->findText(value, Qt::MatchFixedString);
    if (given < 0) {
        given = list->count();
        list->addItem(value);
    }
    list->setItemData(given, value);
    list->setCurrentIndex(given);
    return list;
}

void RowsEditor::addRow(const QStringList& values, bool isFixed)
{
    const int line = m_grid->rowCount();
    QWidgetList row;
    for (const Column& column : std::as_const(m_columns)) {
        row += createField(column, values.value(row.size()));
        row.last()->setToolTip(column.toolTip);
    }
    if (auto* name = qobject_cast<QLineEdit*>(row.first()); name && isFixed) {
        name->setReadOnly(true);
        name->setFocusPolicy(Qt::NoFocus);
    }
    auto* remove = new QToolButton;
    remove->setIcon(lineIcon("close", QPalette::PlaceholderText));
    remove->setAutoRaise(true);
    remove->setToolTip(tr("Remove this row"));
    row += remove;
    for (int column = 0; QWidget * field : std::as_const(row)) {
        field->setFont(font());
        m_grid->addWidget(field, line, column++);
        field->show();
    }
    connect(remove, &QToolButton::clicked, this, [this, row] {
        m_rows.removeOne(row);
        for (QWidget* field : row) {
            field->hide();
            field->deleteLater();
        }
        fitRows();
    });
    m_rows += row;
}

std::string RowsEditor::text(int row, int column) const
{
    const auto* list = qobject_cast<QComboBox*>(field(row, column));
    const QString text = list ? list->currentData().toString() : qobject_cast<QLineEdit*>(field(row, column))->text();
    return text.trimmed().toStdString();
}

void RowsEditor::nameFields()
{
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column <= m_columns.size(); ++column) {
            const QString title = column < m_columns.size() ? m_columns[column].title : tr("Remove");
            field(row, column)->setAccessibleName(tr("%1, row %2").arg(title).arg(row + 1));
        }
    }
}

void RowsEditor::fitRows()
{
    nameFields();
    for (const QWidgetList& row : std::as_const(m_rows)) {
        for (int column = 0; column < m_columns.size(); ++column) {
            const int title = m_grid->itemAtPosition(0, column)->sizeHint().width();
            row[column]->setFixedWidth(
                std::max(title + 4, (m_columns[column].width * fontMetrics().averageCharWidth()) + 16));
        }
    }
    m_grid->invalidate();
    const QSize all = m_grid->sizeHint();
    const int rowHeight = m_rows.isEmpty() ? 0 : m_rows.first().first()->sizeHint().height() + m_grid->spacing();
    const int hidden = std::max(0, rowCount() - m_rowsInView);
    m_scroll->setFixedSize(all.width() + m_scroll->verticalScrollBar()->sizeHint().width(),
                           all.height() - (hidden * rowHeight));
}

bool RowsEditor::event(QEvent* event)
{
    // The first comes before the dialog is placed, and by the second every font is final.
    if (event->type() == QEvent::Polish || event->type() == QEvent::Show) {
        fitRows();
    }
    return QWidget::event(event);
}

} // namespace yarnscope
