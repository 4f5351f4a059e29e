#include "widgets/inspector/sheet_view.h"

#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/row_model.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace yarnscope {

class SheetModel : public RowModel<SheetLine> {
public:
    using RowModel::replaceRows;
    using RowModel::RowModel;

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 1; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid()) {
            return {};
        }
        const SheetLine& line = rows()[index.row()];
        const QString text = line.value.isEmpty() ? line.label : line.label + QStringLiteral(": ") + line.value;
        if (role == Qt::ToolTipRole && line.kind == SheetLine::Kind::Fact) {
            return plainToolTip(text);
        }
        return role == Qt::DisplayRole ? text : QVariant();
    }
};

namespace {

constexpr int sheetMargin = 16;
constexpr int sheetLineHeight = 23;

class SheetDelegate : public QStyledItemDelegate {
public:
    SheetDelegate(const SheetModel& model, QListView& view) : QStyledItemDelegate(&view), m_model(model), m_view(view)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const SheetLine& line = m_model.rows()[index.row()];
        const QRect area(sheetMargin, option.rect.top(), textWidth(), option.rect.height());
        paintFocus(*painter, option);
        if (line.kind == SheetLine::Kind::Heading) {
            paintText(*painter, area.adjusted(0, area.height() - sheetLineHeight, 0, 0), line.label,
                      TextStyle::SmallStrong, theme().muted);
        } else if (line.kind == SheetLine::Kind::Fact) {
            paintFact(*painter, area, line);
        } else {
            painter->setFont(fontOf(line));
            painter->setPen(line.kind == SheetLine::Kind::Remark ? theme().muted : theme().text);
            painter->drawText(area.adjusted(0, spaceAbove(line), 0, 0), Qt::TextWordWrap, line.label);
        }
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        const SheetLine& line = m_model.rows()[index.row()];
        if (line.kind == SheetLine::Kind::Heading) {
            return {1, sheetLineHeight + 12};
        }
        if (line.kind == SheetLine::Kind::Fact) {
            return {1, sheetLineHeight * static_cast<int>(valueRows(line).size())};
        }
        const QRect text =
            QFontMetrics(fontOf(line)).boundingRect({0, 0, textWidth(), 0}, Qt::TextWordWrap, line.label);
        return {1, spaceAbove(line) + text.height() + 5};
    }

private:
    static QFont fontOf(const SheetLine& line)
    {
        return themeFont(line.kind == SheetLine::Kind::Remark ? TextStyle::Small : TextStyle::Body);
    }

    static int spaceAbove(const SheetLine& line) { return line.kind == SheetLine::Kind::Remark ? 16 : 3; }

    [[nodiscard]] int labelWidth(const SheetLine& line) const
    {
        return std::min(QFontMetrics(themeFont(TextStyle::Body)).horizontalAdvance(line.label) + 12,
                        textWidth() * 2 / 5);
    }

    /// A list of amounts that is too long goes on in the next row.
    [[nodiscard]] QStringList valueRows(const SheetLine& line) const
    {
        const QFontMetrics metrics(themeFont(TextStyle::Body));
        const QString comma = QStringLiteral(", ");
        const int room = textWidth() - labelWidth(line);
        QStringList rows;
        for (const QString& part : line.value.split(comma)) {
            if (!rows.isEmpty() && metrics.horizontalAdvance(rows.last() + comma + part) <= room) {
                rows.last() += comma + part;
            } else {
                rows << part;
            }
        }
        return rows;
    }

    void paintFact(QPainter& painter, const QRect& area, const SheetLine& line) const
    {
        const QColor valueColour = line.isLink() && !line.listed ? theme().accent : theme().text;
        const QRect first(area.topLeft(), QSize(area.width(), sheetLineHeight));
        QRect row = first.adjusted(labelWidth(line), 0, 0, 0);
        std::optional<int> taken;
        for (const QString& value : valueRows(line)) {
            const int width = paintText(painter, row, value, TextStyle::Body, valueColour, Qt::AlignRight);
            taken = taken.value_or(width);
            row.translate(0, sheetLineHeight);
        }
        paintText(painter, first.adjusted(0, 0, -taken.value_or(0) - 8, 0), line.label, TextStyle::Body,
                  line.listed ? theme().accent : theme().text);
    }

    /// The scroll bar lies within the right margin, so that its coming and going rewraps nothing.
    [[nodiscard]] int textWidth() const { return m_view.width() - (2 * sheetMargin); }

    const SheetModel& m_model;
    const QListView& m_view;
};

} // namespace

SheetView::SheetView(QWidget* parent) : QListView(parent), m_model(new SheetModel(this))
{
    setModel(m_model);
    setItemDelegate(new SheetDelegate(*m_model, *this));
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setResizeMode(Adjust);
    setWordWrap(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(this, &QListView::clicked, this, &SheetView::follow);
}

void SheetView::setLines(std::vector<SheetLine> lines)
{
    if (lines != m_model->rows()) {
        m_model->replaceRows(std::move(lines));
        // At once: a list that is painted while its layout is pending stays blank.
        scheduleDelayedItemsLayout();
        executeDelayedItemsLayout();
    }
}

void SheetView::follow(const QModelIndex& index)
{
    if (index.isValid() && m_model->rows()[index.row()].isLink()) {
        emit followed(SheetLine(m_model->rows()[index.row()]));
    }
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        follow(currentIndex());
    } else {
        QListView::keyPressEvent(event);
    }
}

void SheetView::mouseMoveEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool overLink = index.isValid() && m_model->rows()[index.row()].isLink();
    viewport()->setCursor(overLink ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QListView::mouseMoveEvent(event);
}

} // namespace yarnscope
