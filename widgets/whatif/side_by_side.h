#pragma once

#include "widgets/common/view_state.h"
#include "widgets/whatif/shown_variant.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QPushButton;

namespace yarnscope {

class Label;
class SideView;

/// Baseline and variant on one cursor, which can be played, dragged, or sent to the first decision that differs.
class SideBySide : public QWidget {
    Q_OBJECT

public:
    explicit SideBySide(QWidget* parent = nullptr);
    ~SideBySide() override;

    void present(const ShownVariant& shown);
    [[nodiscard]] ViewState& state() { return m_state; }

protected:
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* createControls();
    void drawSides();
    void setPlaying(bool playing);
    void advance();
    void jumpToDifference();

    ViewState m_state;
    ShownVariant m_shown;
    QAction* m_play;
    QComboBox* m_speed;
    Label* m_clock;
    QPushButton* m_jump;
    Label* m_difference;
    SideView* m_baseline;
    SideView* m_variant;
    QTimer m_timer;
    QElapsedTimer m_sinceFrame;
};

} // namespace yarnscope
