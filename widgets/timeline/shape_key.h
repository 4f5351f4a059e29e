#pragma once

#include <QAbstractButton>

namespace yarnscope {

/// Says what the timeline's shapes mean: as many as fit in its header, and on a click all of them.
class ShapeKey : public QAbstractButton {
    Q_OBJECT

public:
    explicit ShapeKey(QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {40, 24}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showAll();
};

} // namespace yarnscope
