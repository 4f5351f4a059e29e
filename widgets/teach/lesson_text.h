#pragma once

#include "widgets/teach/lesson_page.h"

#include <QWidget>

namespace yarnscope {

/// Shows a page in type as large as fits.
class LessonText : public QWidget {
    Q_OBJECT

public:
    explicit LessonText(QWidget* parent = nullptr);

    void setPage(const LessonPage& page);
    /// The size of the text's type, in pixels of a 1280x720 window.
    [[nodiscard]] int typeSize() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRectF area() const;
    /// A box for each goal, in rows at the bottom of the area.
    [[nodiscard]] std::vector<QRectF> goalBoxes() const;
    [[nodiscard]] QRectF textArea() const;
    static void paintGoal(QPainter& painter, const QRectF& box, const LessonPage::Goal& goal);

    LessonPage m_page;
    /// The page's, with no line break between an amount and its unit.
    QString m_text;
};

} // namespace yarnscope
