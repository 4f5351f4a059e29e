#pragma once

#include "widgets/common/theme.h"

#include <QLabel>

namespace yarnscope {

/// A label that never reads its text as markup.
class Label : public QLabel {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Normal, Muted, Error };

    explicit Label(const QString& text = {}, TextStyle style = TextStyle::Body, Tone tone = Tone::Normal,
                   QWidget* parent = nullptr);

    /// Lets the label shrink below its text, which then ends in an ellipsis and is whole in a tooltip.
    void setElided();

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    TextStyle m_style;
    bool m_elided = false;
};

/// Tooltips take any text that looks like markup for markup. This keeps it as it is.
QString plainToolTip(const QString& text);

} // namespace yarnscope
