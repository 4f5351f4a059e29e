#pragma once

#include <QWidget>

namespace yarnscope {

class Label;

/// A pane's title with a remark at the right. As a dock's title bar it is also the handle to drag it by.
class PaneHeader : public QWidget {
    Q_OBJECT

public:
    explicit PaneHeader(const QString& title, QWidget* parent = nullptr);

    void setRemark(const QString& remark);

private:
    Label* m_remark;
};

} // namespace yarnscope
