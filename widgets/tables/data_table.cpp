#include "widgets/tables/data_table.h"

#include "core/wording/names.h"
#include "widgets/common/painting.h"
#include "widgets/common/shaped_text.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace yarnscope {

namespace {

/// Padded text, after a small swatch if the cell's decoration is a colour.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme().selection);
        }
        paintFocus(*painter, option);
        QRect text = option.rect.adjusted(8, 0, -8, 0);
        if (const auto swatch = index.data(Qt::DecorationRole).value<QColor>(); swatch.isValid()) {
            paintBox(*painter, QRectF(text.left(), text.center().y() - 3, 8, 8), swatch, {}, 2);
            text.setLeft(text.left() + 14);
        }
        const auto colour = index.data(Qt::ForegroundRole).value<QColor>();
        paintText(*painter, text, index.data().toString(), TextStyle::Body, colour.isValid() ? colour : theme().text,
                  Qt::Alignment::fromInt(index.data(Qt::TextAlignmentRole).toInt()));
    }
};

} // namespace

DataTable::DataTable(QWidget* parent) : QTableView(parent)
{
    setItemDelegate(new CellDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setHighlightSections(false);

    auto* copy = new QAction(tr("Copy Table"), this);
    connect(copy, &QAction::triggered, this, [this] { QApplication::clipboard()->setText(toText()); });
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

void DataTable::setFrame(const FramePtr& frame)
{
    const bool same = frame && m_frame && frame->cluster == m_frame->cluster && frame->cursor == m_frame->cursor;
    m_frame = frame;
    if (!same) {
        refreshIfShown();
    }
}

void DataTable::setFilter(const QString& filter)
{
    m_filter = filter;
    refreshIfShown();
}

void DataTable::refreshIfShown()
{
    if (isVisible() || !m_frame) {
        // Removing the selected row makes the view select its neighbour, which is not the user's choice.
        const QScopedValueRollback marking(m_marking, true);
        refresh();
        viewport()->update();
    }
}

QString DataTable::rowText(std::optional<int> row) const
{
    QStringList cells;
    if (!verticalHeader()->isHidden()) {
        cells += row ? asPastedCell(model()->headerData(*row, Qt::Vertical).toString()) : QString();
    }
    for (int column = 0; column < model()->columnCount(); ++column) {
        if (!m_needs.empty() || !isColumnHidden(column)) {
            const QVariant cell =
                row ? model()->index(*row, column).data() : model()->headerData(column, Qt::Horizontal);
            cells += asPastedCell(cell.toString());
        }
    }
    return cells.join(u'\t') + u'\n';
}

QString DataTable::toText() const
{
    QString text = rowText(std::nullopt);
    for (int row = 0; row < model()->rowCount(); ++row) {
        text += rowText(row);
    }
    return text;
}

void DataTable::markRow(std::optional<int> row)
{
    const QScopedValueRollback marking(m_marking, true);
    if (!row) {
        clearSelection();
        return;
    }
    // The row moves as others come and go, and the view must not chase it while the user scrolls.
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(model()->index(*row, std::max(0, currentIndex().column())),
                                      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    setAutoScroll(true);
}

void DataTable::setColumnNeeds(std::vector<ColumnNeed> needs)
{
    constexpr int aroundHeading = 20;
    m_needs = std::move(needs);
    for (int column = 0; ColumnNeed & need : m_needs) {
        const QString heading = model()->headerData(column++, Qt::Horizontal).toString();
        need.least = std::max(need.least, widthOfText(heading, TextStyle::Small) + aroundHeading);
        need.wanted = std::max(need.wanted, need.least);
    }
}

void DataTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    for (int column = 0; const int pixels : fitColumnsTo(room, m_needs)) {
        setColumnHidden(column, pixels == 0);
        if (pixels > 0) {
            setColumnWidth(column, pixels);
        }
        ++column;
    }
}

void DataTable::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    refreshIfShown();
}

void DataTable::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        paintEmptyState(painter, viewport()->rect(), m_filter.isEmpty() ? "table" : "find",
                        m_filter.isEmpty() ? emptyText() : tr("Nothing matches the filter. Clear it to see all rows."));
    }
}

void DataTable::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy)) {
        QApplication::clipboard()->setText(currentIndex().isValid() ? rowText(currentIndex().row()) : toText());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void DataTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (!m_marking && !selected.isEmpty()) {
        emit rowChosen(selected.first().top());
    }
}

} // namespace yarnscope
