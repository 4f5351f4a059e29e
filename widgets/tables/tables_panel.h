#pragma once

#include "core/session/frame.h"
#include "core/session/why/answers.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QStackedWidget;
class QTabBar;

namespace yarnscope {

class DataTable;
class Session;
class ViewState;

/// The applications, the metrics, the settings and the kills under one row of tabs, each with a filter of its own.
class TablesPanel : public QWidget {
    Q_OBJECT

public:
    TablesPanel(Session& session, ViewState& state, QWidget* parent = nullptr);

    /// Null clears the tables and their filters.
    void setFrame(const FramePtr& frame);
    void setAnswers(const Answers& answers);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showTable(int index);

    std::vector<DataTable*> m_tables;
    QTabBar* m_tabs;
    /// It stands in for the tabs where they do not fit.
    QComboBox* m_choice;
    QLineEdit* m_filter;
    QStackedWidget* m_stack;
};

} // namespace yarnscope
