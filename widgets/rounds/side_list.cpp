#include "widgets/rounds/side_list.h"

#include "widgets/common/icons.h"
#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/row_model.h"
#include "widgets/common/shaped_text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace yarnscope {

class SideModel : public RowModel<SideList::Row> {
public:
    using RowModel::replaceRows;

    explicit SideModel(SideList& list) : RowModel(&list), m_list(list) {}

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 1; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
            return {};
        }
        const SideList::Content content = m_list.contentOf(rows()[index.row()]);
        QStringList parts{content.title, content.trailing, content.summary};
        parts.removeAll(QString());
        const QString text = parts.join(QStringLiteral(" · "));
        return role == Qt::DisplayRole ? text : plainToolTip(content.toolTip.isEmpty() ? text : content.toolTip);
    }

private:
    SideList& m_list;
};

namespace {

class SideDelegate : public QStyledItemDelegate {
public:
    SideDelegate(SideList& list, int gutter) : QStyledItemDelegate(&list), m_list(list), m_gutter(gutter) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        return {1, std::array{28, 26, 42}.at(static_cast<std::size_t>(m_list.rows()[index.row()].shape))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const SideList::Row& row = m_list.rows()[index.row()];
        const SideList::Content content = m_list.contentOf(row);
        if (row.shape == SideList::Shape::Caption) {
            paintText(*painter, option.rect.adjusted(16, 6, -16, 0), content.title, TextStyle::SmallStrong,
                      theme().muted);
            return;
        }
        if (content.current || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->fillRect(option.rect,
                              content.current ? theme().selection : blend(theme().panel, theme().text, 0.05));
        }
        paintFocus(*painter, option);
        QRect first = option.rect.adjusted(m_gutter + (row.indented ? 12 : 0), 0, -14, 0);
        if (row.shape == SideList::Shape::TwoLines) {
            first = {first.left(), first.top() + 3, first.width(), 19};
        }
        paintGutter(*painter, {16, first.center().y() + 1.0}, content);
        const int taken = paintFirstLine(*painter, first, content);
        if (row.shape == SideList::Shape::TwoLines) {
            paintText(*painter, first.adjusted(0, 17, -taken, 17), content.summary, TextStyle::Small, theme().muted);
        }
    }

private:
    /// Returns how much of the second line it has taken.
    static int paintFirstLine(QPainter& painter, QRect area, const SideList::Content& content)
    {
        if (content.unfolded) {
            lineIcon(*content.unfolded ? "chevron-down" : "chevron-right", QPalette::PlaceholderText)
                .paint(&painter, area.right() - 11, area.center().y() - 6, 14, 14);
            area.setRight(area.right() - 14);
        }
        const TextStyle style = content.editable ? TextStyle::Strong : TextStyle::Small;
        const int wanted = widthOfText(content.trailing, style) + 1;
        const int spare =
            area.width() - 8 -
            widthOfText(content.title, content.current || content.editable ? TextStyle::Strong : TextStyle::Body);
        // A long name keeps its line, and its value moves to the next.
        const bool below = content.editable && wanted > spare;
        const int width = std::min(wanted, std::max(spare, area.width() * 2 / 5));
        const QRect trailing = area.adjusted(area.width() - width, 0, 0, 0).translated(0, below ? 17 : 0);
        if (content.changed) {
            paintBox(painter, trailing.adjusted(-6, 0, 5, 0), theme().selection, {}, 4);
        }
        paintText(painter, trailing, content.trailing, style, content.editable ? theme().accent : theme().muted,
                  Qt::AlignRight);
        area.setRight(below ? area.right() : trailing.left() - 8);
        // The end of a setting's name says more than its start.
        const QString title = content.editable
                                  ? elidedText(content.title, TextStyle::Body, area.width(), Qt::ElideMiddle)
                                  : content.title;
        paintText(painter, area, title, content.current ? TextStyle::Strong : TextStyle::Body,
                  content.quiet && !content.current ? theme().muted : theme().text);
        return below ? width + 8 : 0;
    }

    static void paintGutter(QPainter& painter, QPointF centre, const SideList::Content& content)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        if (content.dot != SideList::Dot::None) {
            painter.setBrush(content.dot == SideList::Dot::On ? theme().preemption : theme().border);
            painter.drawEllipse(centre, 5, 5);
        } else if (content.current) {
            painter.setBrush(theme().accent);
            painter.drawPolygon(QPolygonF({{-4, -5.5}, {5, 0}, {-4, 5.5}}).translated(centre));
        }
        painter.restore();
    }

    SideList& m_list;
    int m_gutter;
};

bool choosesRow(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter || event.key() == Qt::Key_Space;
}

} // namespace

SideList::SideList(const QString& name, int gutter, QWidget* parent) : QListView(parent), m_model(new SideModel(*this))
{
    setAccessibleName(name);
    setModel(m_model);
    setItemDelegate(new SideDelegate(*this, gutter));
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setMinimumHeight(26);
    setBackgroundRole(QPalette::Window);
    viewport()->setBackgroundRole(QPalette::Window);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_holdsRow = false; });
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] {
        if (m_holdsRow) {
            scrollTo(currentIndex());
        }
    });
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) { choose(Row(rows()[index.row()])); });
}

const std::vector<SideList::Row>& SideList::rows() const
{
    return m_model->rows();
}

void SideList::setRows(std::vector<Row> rows)
{
    if (rows != m_model->rows()) {
        m_model->replaceRows(std::move(rows));
        scheduleDelayedItemsLayout();
    }
    viewport()->update();
}

void SideList::bringIntoView(std::size_t row)
{
    m_holdsRow = true;
    setCurrentIndex(m_model->index(static_cast<int>(row), 0));
    scrollTo(currentIndex());
}

bool SideList::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && choosesRow(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QListView::event(event);
}

void SideList::keyPressEvent(QKeyEvent* event)
{
    if (choosesRow(*event) && currentIndex().isValid()) {
        choose(Row(rows()[currentIndex().row()]));
    } else {
        QListView::keyPressEvent(event);
    }
}

} // namespace yarnscope
