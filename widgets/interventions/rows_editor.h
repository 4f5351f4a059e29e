#pragma once

#include <QWidget>

class QGridLayout;
class QScrollArea;

namespace yarnscope {

/// A table of fields, to which rows can be added and from which they can be removed.
class RowsEditor : public QWidget {
    Q_OBJECT

public:
    struct Column {
        QString title;
        /// What an empty field means.
        QString placeholder;
        /// With choices it is a list, whose first entry is what an empty value means.
        QStringList choices;
        QString toolTip;
        /// In average letters.
        int width = 9;
    };

    /// The rows scroll beyond `rowsInView`.
    RowsEditor(QList<Column> columns, const QString& addText, int rowsInView, QWidget* parent = nullptr);

    /// With `isFixed`, its first field cannot be edited.
    void addRow(const QStringList& values, bool isFixed = false);
    /// What the button for a new row fills in.
    void setNewRow(const QStringList& values) { m_newRow = values; }

    [[nodiscard]] int rowCount() const { return static_cast<int>(m_rows.size()); }
    /// Trimmed. A list that was not touched gives the value that it was given.
    [[nodiscard]] std::string text(int row, int column) const;
    [[nodiscard]] QWidget* field(int row, int column) const { return m_rows[row][column]; }

protected:
    bool event(QEvent* event) override;

private:
    [[nodiscard]] static QWidget* createField(const Column& column, const QString& value);
    void nameFields();
    void fitRows();

    QList<Column> m_columns;
    QStringList m_newRow;
    int m_rowsInView;
    QScrollArea* m_scroll;
    QGridLayout* m_grid;
    /// The fields of each row, and then its button.
    QList<QWidgetList> m_rows;
};

} // namespace yarnscope
