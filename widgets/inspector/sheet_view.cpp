#include "widgets/inspector/sheet_view.h"

#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/row_model.h"
#include "widgets/common/shaped_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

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
constexpr int sheetButtonHeight = 30;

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
            const QRect row = area.adjusted(0, area.height() - sheetLineHeight, 0, 0);
            paintText(*painter, row, line.label, TextStyle::SmallStrong, theme().muted);
            paintText(*painter, row, line.value, TextStyle::Small, theme().muted, Qt::AlignRight);
        } else if (line.kind == SheetLine::Kind::Fact) {
            paintFact(*painter, area, line);
        } else if (line.kind == SheetLine::Kind::Gauge) {
            line.gauge.paint(*painter, area);
        } else if (line.kind == SheetLine::Kind::Button) {
            paintButton(*painter, area, line, option.state.testFlag(QStyle::State_MouseOver));
        } else if (line.kind == SheetLine::Kind::Divider) {
            painter->fillRect(0, area.bottom(), m_view.width(), 1, theme().grid);
        } else {
            painter->setPen(line.kind == SheetLine::Kind::Sentence ? theme().text : theme().muted);
            wrapped(line)->layout.draw(painter, area.topLeft() + QPoint(0, spaceAbove(line)));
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
        if (line.kind == SheetLine::Kind::Gauge) {
            return {1, Gauge::height};
        }
        if (line.kind == SheetLine::Kind::Button || line.kind == SheetLine::Kind::Divider) {
            return {1, line.kind == SheetLine::Kind::Button ? sheetButtonHeight + 12 : 11};
        }
        return {1, spaceAbove(line) + wrapped(line)->height + 5};
    }

private:
    [[nodiscard]] std::shared_ptr<const WrappedText> wrapped(const SheetLine& line) const
    {
        return wrappedText(line.label, line.kind == SheetLine::Kind::Sentence ? TextStyle::Body : TextStyle::Small,
                           textWidth());
    }

    static void paintButton(QPainter& painter, const QRect& area, const SheetLine& line, bool hovered)
    {
        const int width = widthOfText(line.label, TextStyle::Body) + 32;
        const QRect box(area.left(), area.top() + 8, std::min(width, area.width()), sheetButtonHeight);
        paintBox(painter, box, hovered ? theme().grid : theme().surface, theme().border);
        paintText(painter, box, line.label, TextStyle::Body, theme().text, Qt::AlignHCenter);
    }

    static int spaceAbove(const SheetLine& line) { return line.kind == SheetLine::Kind::Remark ? 16 : 3; }

    [[nodiscard]] int labelWidth(const SheetLine& line) const
    {
        return std::min(widthOfText(line.label, TextStyle::Body) + 12, textWidth() * 2 / 5);
    }

    /// A list of amounts that is too long goes on in the next row.
    [[nodiscard]] QStringList valueRows(const SheetLine& line) const
    {
        const QString comma = QStringLiteral(", ");
        if (!line.value.contains(comma)) {
            return {line.value};
        }
        const int room = textWidth() - labelWidth(line);
        QStringList rows;
        for (const QString& part : line.value.split(comma)) {
            if (!rows.isEmpty() && widthOfText(rows.last() + comma + part, TextStyle::Body) <= room) {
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
    const SheetLine line = index.isValid() ? m_model->rows()[index.row()] : SheetLine();
    if (!line.copied.isEmpty()) {
        QGuiApplication::clipboard()->setText(line.copied);
        QToolTip::showText(viewport()->mapToGlobal(visualRect(index).center()), tr("Copied"), this);
    } else if (line.isLink()) {
        emit followed(line);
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
