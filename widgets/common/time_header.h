#pragma once

#include "widgets/common/theme.h"

#include <QComboBox>

class QHBoxLayout;
class QTabBar;

namespace yarnscope {

/// The line above a chart or the timeline. `rest` takes what room is left, and ends where the plot does.
QHBoxLayout* createTimeHeader(QWidget* title, QTabBar* tabs, QWidget* rest);

/// Whether a view should draw its focus ring: only for those who came to it by keyboard.
bool showsKeyboardFocus(const QWidget& view);

/// A combo box that is only its text and an arrow, so that it can stand in a header.
class HeaderChoice : public QComboBox {
public:
    explicit HeaderChoice(TextStyle style, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TextStyle m_style;
};

} // namespace yarnscope
