#pragma once

#include "core/session/why/answers.h"

#include <QWidget>

class QListView;
class QPushButton;

namespace yarnscope {

class FindingsModel;
class ViewState;

/// Heads the window with the weightiest finding at the playhead, and all of them on request. A click on one selects
/// what it is about. It keeps its place when there is none, so that the charts below do not jump.
class FindingsBar : public QWidget {
    Q_OBJECT

public:
    explicit FindingsBar(ViewState& state, QWidget* parent = nullptr);

    void setAnswers(const Answers& answers);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    void follow(const QModelIndex& index);

    ViewState& m_state;
    std::shared_ptr<const Survey> m_survey;
    FindingsModel* m_model;
    QListView* m_list;
    QPushButton* m_more;
    bool m_expanded = false;
};

} // namespace yarnscope
