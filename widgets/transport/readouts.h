#pragma once

#include "widgets/common/label.h"

namespace yarnscope {

/// A word in a pill.
class Chip : public Label {
    Q_OBJECT

public:
    explicit Chip(QWidget* parent = nullptr);

    /// Shows it in the colours of an error.
    void setAlarmed(bool alarmed);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_alarmed = false;
};

/// Gives every digit the same width, so that a running clock does not jitter.
class ClockLabel : public Label {
    Q_OBJECT

public:
    explicit ClockLabel(QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] int widthOf(QChar character) const;
};

} // namespace yarnscope
