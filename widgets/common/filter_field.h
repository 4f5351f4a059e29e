#pragma once

#include <QLineEdit>

namespace yarnscope {

/// Where the user narrows a table or a list down. Esc clears it.
class FilterField : public QLineEdit {
    Q_OBJECT

public:
    FilterField(const QString& name, const QString& hint, QWidget* parent = nullptr);

    /// A bar that holds the field within the margins of a side pane.
    [[nodiscard]] QWidget* createBar();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

/// Tells, ignoring case, whether texts hold what the user typed. It is quick enough for a million of them.
class TextFilter {
public:
    explicit TextFilter(const QString& filter);

    [[nodiscard]] bool isEmpty() const { return m_filter.isEmpty(); }
    [[nodiscard]] bool matches(const QString& text) const { return text.contains(m_filter, Qt::CaseInsensitive); }
    [[nodiscard]] bool matches(std::string_view text) const;

private:
    QString m_filter;
    /// In lower case; empty if the filter is not ASCII.
    std::string m_ascii;
};

} // namespace yarnscope
