#pragma once

#include "core/cluster/polling/connection_test.h"

#include <QWidget>

class QVBoxLayout;

namespace yarnscope {

class Label;

/// The steps of a connection test, as they end. It is hidden until the first test.
class StepList : public QWidget {
    Q_OBJECT

public:
    explicit StepList(QWidget* parent = nullptr);

    void begin();
    void add(const ConnectionStep& step);
    void finish(bool passed);

private:
    Label* m_summary;
    QVBoxLayout* m_steps;
};

} // namespace yarnscope
