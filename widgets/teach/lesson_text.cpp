#include "widgets/teach/lesson_text.h"

#include "widgets/common/painting.h"
#include "widgets/teach/stage.h"

#include <QPainter>
#include <QRegularExpression>

namespace yarnscope {

namespace {

constexpr double lessonHeadingHeight = 30;
constexpr double goalHeight = 32;
constexpr double goalIndent = 34;
constexpr double goalType = 18;

QColor successColour()
{
    return theme().kind == ThemeKind::Dark ? QColor(0x5FD3A6) : QColor(0x00714F);
}

} // namespace

LessonText::LessonText(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Lesson"));
}

void LessonText::setPage(const LessonPage& page)
{
    if (page == m_page) {
        return;
    }
    m_page = page;
    static const QRegularExpression numberAndUnit(QStringLiteral("(\\d) (?=[KMGT]iB\\b)"));
    m_text = QString(page.text).replace(numberAndUnit, QStringLiteral("\\1\u00A0"));
    QStringList lines{page.heading, page.remark, page.text};
    for (const LessonPage::Goal& goal : page.goals) {
        lines += goal.text;
    }
    lines.removeAll(QString());
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

QRectF LessonText::area() const
{
    return QRectF(QPointF(), QSizeF(size()) / stageScale(*this)).adjusted(20, 8, -8, -10);
}

std::vector<QRectF> LessonText::goalBoxes() const
{
    const QRectF room = area();
    std::vector<QRectF> boxes;
    QPointF corner(room.left(), 0);
    for (const LessonPage::Goal& goal : m_page.goals) {
        const double width = std::min(room.width(), goalIndent + StageText{goalType}.widthOf(goal.text) + 14);
        if (corner.x() + width > room.right() + 1) {
            corner = {room.left(), corner.y() + goalHeight + 4};
        }
        boxes.emplace_back(corner, QSizeF(width, goalHeight));
        corner.rx() += width + 10;
    }
    for (QRectF& box : boxes) {
        box.translate(0, room.bottom() - corner.y() - goalHeight);
    }
    return boxes;
}

QRectF LessonText::textArea() const
{
    QRectF room = area().adjusted(0, lessonHeadingHeight + 2, 0, 0);
    if (const std::vector<QRectF> goals = goalBoxes(); !goals.empty()) {
        room.setBottom(goals.front().top() - 4);
    }
    return room;
}

int LessonText::typeSize() const
{
    constexpr int largest = 26;
    constexpr int smallest = 10;
    const QRectF room = textArea();
    int pixels = largest;
    while (pixels > smallest &&
           QFontMetricsF(stageFont(pixels)).boundingRect(room, Qt::TextWordWrap, m_text).height() > room.height()) {
        --pixels;
    }
    return pixels;
}

void LessonText::paintGoal(QPainter& painter, const QRectF& box, const LessonPage::Goal& goal)
{
    const QColor marked = goal.met == true ? successColour() : theme().error;
    const QColor colour = goal.met ? marked : theme().muted;
    paintBox(painter, box, theme().surface, goal.met ? colour : theme().border, goalHeight / 2);
    const QPointF centre(box.left() + 18, box.center().y());
    painter.setPen(QPen(colour, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    if (!goal.met) {
        painter.drawEllipse(centre, 6, 6);
    } else if (*goal.met) {
        painter.drawPolyline(QPolygonF({{-7, 0}, {-2, 5}, {7, -6}}).translated(centre));
    } else {
        painter.drawLine(centre - QPointF(5, 5), centre + QPointF(5, 5));
        painter.drawLine(centre - QPointF(5, -5), centre + QPointF(5, -5));
    }
    StageText{goalType, theme().text}.paint(painter, box.adjusted(goalIndent, 0, -12, 0), goal.text);
}

void LessonText::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(stageScale(*this), stageScale(*this));
    const std::array moods{theme().accent, successColour(), theme().error};
    const QRectF line(area().topLeft(), QSizeF(area().width(), lessonHeadingHeight));
    const double taken =
        StageText{20, moods.at(static_cast<std::size_t>(m_page.mood)), true}.paint(painter, line, m_page.heading);
    StageText{17, theme().muted}.paint(painter, line.adjusted(taken + 16, 2, 0, 0), m_page.remark);

    painter.setFont(stageFont(typeSize()));
    painter.setPen(theme().text);
    painter.drawText(textArea(), Qt::TextWordWrap, m_text);
    const std::vector<QRectF> boxes = goalBoxes();
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        paintGoal(painter, boxes[index], m_page.goals[index]);
    }
}

} // namespace yarnscope
