#include "widgets/rounds/step_table_view.h"

#include "core/wording/names.h"
#include "core/wording/rounds/round_text.h"
#include "core/wording/units.h"
#include "widgets/common/actions.h"
#include "widgets/common/filter_field.h"
#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/row_model.h"
#include "widgets/common/shaped_text.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <map>
#include <numeric>

namespace yarnscope {

class StepTableModel : public RowModel<const StepRow*> {
public:
    using RowModel::RowModel;

    static StepColumn columnAt(int section) { return static_cast<StepColumn>(section - 1); }

    void setTable(std::shared_ptr<const RoundStory> story, std::vector<StepRow> rows, std::size_t type,
                  std::vector<QueueColour> colours)
    {
        const QString unit = m_words ? m_words->unit() : QString();
        if (story != m_story) {
            replaceRows({});
        }
        m_story = std::move(story);
        m_colours = std::move(colours);
        m_words = m_story ? std::optional(TableWords(*m_story, rows, type)) : std::nullopt;
        // The rows that are about to go point into these.
        const std::vector<StepRow> before = std::exchange(m_all, std::move(rows));
        showRows();
        if (m_words && m_words->unit() != unit) {
            emit headerDataChanged(Qt::Horizontal, 0, 0);
        }
    }

    void setFilter(const QString& filter)
    {
        m_filter = TextFilter(filter);
        showRows();
    }

    /// Without the filter.
    [[nodiscard]] int allRows() const { return static_cast<int>(m_all.size()); }

    /// What the names at the top need, within reason.
    [[nodiscard]] int nameWidth() const
    {
        constexpr std::size_t measured = 16;
        constexpr int forSwatch = 20;
        int width = 68;
        for (std::size_t row = 0; row < std::min(m_all.size(), measured); ++row) {
            width = std::max(width, widthOfText(m_words->name(m_all[row]), TextStyle::Body) + forSwatch);
        }
        return std::min(width, 110);
    }

    /// Nothing is chosen before the pick, and from then on the maximum has had its say.
    [[nodiscard]] StepColumn dispensableColumn() const
    {
        return !m_all.empty() && m_all.front().has(StepColumn::Chosen) ? StepColumn::Maximum : StepColumn::Chosen;
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(stepColumnCount) + 1;
    }

    /// The plain name, and Hadoop's in a second line.
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
            return {};
        }
        if (section == 0) {
            return m_words ? m_words->unit() : QString();
        }
        return describe(columnAt(section)) + u'\n' +
               QString::fromStdString(std::string(hadoopNameOf(columnAt(section))));
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid()) {
            return {};
        }
        const StepRow& row = *rows()[index.row()];
        if (index.column() == 0) {
            return ofName(row, role);
        }
        const StepColumn column = columnAt(index.column());
        switch (role) {
        case Qt::DisplayRole:
            return m_words->cell(row, column);
        case Qt::ToolTipRole:
            return row.has(column) && column != StepColumn::Weight
                       ? plainToolTip(exactAmount(row.amount(column), m_story->types))
                       : QVariant();
        case Qt::ForegroundRole:
            return row.has(column) ? theme().text : theme().muted;
        case StepTableView::changedRole:
            return row.changed[indexOf(column)];
        default:
            return {};
        }
    }

private:
    void showRows()
    {
        std::vector<const StepRow*> shown;
        for (const StepRow& row : m_all) {
            if (m_filter.isEmpty() || m_filter.matches(QStringLiteral("root.") + m_words->name(row))) {
                shown.push_back(&row);
            }
        }
        replaceRows(std::move(shown));
    }

    [[nodiscard]] QVariant ofName(const StepRow& row, int role) const
    {
        if (role == Qt::DecorationRole) {
            const std::size_t queue = indexOf(row.values.queue);
            return theme().queue(queue < m_colours.size() ? m_colours[queue] : QueueColour{});
        }
        if (role == Qt::ToolTipRole) {
            return plainToolTip(m_words->name(row));
        }
        return role == Qt::DisplayRole ? m_words->name(row) : QVariant();
    }

    std::shared_ptr<const RoundStory> m_story;
    std::optional<TableWords> m_words;
    std::vector<QueueColour> m_colours;
    std::vector<StepRow> m_all;
    TextFilter m_filter{QString()};
};

namespace {

constexpr int stepHeaderHeight = 40;
constexpr int stepRowHeight = 26;
constexpr int stepCellPadding = 5;
constexpr int stepUnitWidth = 42;

QFont hadoopNameFont()
{
    QFont font = themeFont(TextStyle::Small);
    font.setPixelSize(10);
    font.setLetterSpacing(QFont::AbsoluteSpacing, -0.5); // So that all columns fit a laptop's screen.
    return font;
}

class StepHeader : public QHeaderView {
public:
    explicit StepHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
    {
        setFixedHeight(stepHeaderHeight);
        setSectionResizeMode(Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override { return {length(), stepHeaderHeight}; }

protected:
    void paintSection(QPainter* painter, const QRect& area, int section) const override
    {
        const QStringList names = model()->headerData(section, Qt::Horizontal).toString().split(u'\n');
        painter->fillRect(area, theme().surface);
        painter->fillRect(area.left(), area.bottom(), area.width(), 1, theme().grid);
        if (section == 0) {
            paintText(*painter, area.adjusted(0, 0, 0, -1), names.front(), TextStyle::Small, theme().muted);
            return;
        }
        const QRect upper(area.left(), area.top() + 2, area.width() - stepCellPadding, 18);
        paintText(*painter, upper, names.front(), TextStyle::SmallStrong, theme().text, Qt::AlignRight);
        painter->setFont(m_hadoopFont);
        painter->setPen(theme().muted);
        const auto [known, isNew] = m_hadoopNames.try_emplace(section, names.back());
        QStaticText& name = known->second;
        if (isNew) {
            name.prepare({}, m_hadoopFont);
        }
        const QRectF lower = upper.translated(0, 16);
        painter->drawStaticText(
            QPointF(lower.right() - name.size().width(), lower.center().y() - (name.size().height() / 2)), name);
    }

private:
    QFont m_hadoopFont = hadoopNameFont();
    mutable std::map<int, QStaticText> m_hadoopNames;
};

class StepCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        paintFocus(*painter, option);
        const QString text = index.data().toString();
        if (index.column() == 0) {
            paintBox(*painter, QRectF(option.rect.left(), option.rect.center().y() - 3, 9, 9),
                     index.data(Qt::DecorationRole).value<QColor>(), {}, 2);
            const QRect area = option.rect.adjusted(16, 0, 0, 0);
            paintText(*painter, area, elidedText(text, TextStyle::Body, area.width(), Qt::ElideLeft), TextStyle::Body,
                      theme().text);
            return;
        }
        const bool changed = index.data(StepTableView::changedRole).toBool();
        if (changed) {
            const int width =
                std::min(std::max(widthOfText(text, TextStyle::Strong) + 16, 46), option.rect.width() - 2);
            paintBox(*painter, option.rect.adjusted(option.rect.width() - width, 2, 0, -2), theme().selection, {}, 4);
        }
        paintText(*painter, option.rect.adjusted(0, 0, -stepCellPadding, 0), text,
                  changed ? TextStyle::Strong : TextStyle::Body,
                  changed ? theme().accent : index.data(Qt::ForegroundRole).value<QColor>(), Qt::AlignRight);
    }
};

} // namespace

StepTableView::StepTableView(QWidget* parent) : QTableView(parent), m_model(new StepTableModel(this))
{
    setAccessibleName(tr("The round's table"));
    setHorizontalHeader(new StepHeader(this));
    setModel(m_model);
    setItemDelegate(new StepCellDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(stepRowHeight);

    m_filter = new FilterField(tr("Filter the round's table by queue"), tr("Filter"), horizontalHeader()->viewport());
    m_filter->setClearButtonEnabled(false); // It would take half of so small a field.
    m_filter->hide();
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) { m_model->setFilter(text); });

    QAction* copy = createAction(this, "copyStepTable", tr("Copy Table"), {QKeySequence::Copy});
    copy->setShortcutContext(Qt::WidgetShortcut);
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(copy, &QAction::triggered, this, &StepTableView::copyAll);
    for (const auto chosen : {&QTableView::clicked, &QTableView::activated}) {
        connect(this, chosen, this,
                [this](const QModelIndex& index) { emit queueChosen(m_model->rows()[index.row()]->values.queue); });
    }
}

void StepTableView::setTable(std::shared_ptr<const RoundStory> story, std::vector<StepRow> rows, std::size_t type,
                             std::vector<QueueColour> colours, std::optional<QueueId> focus)
{
    const QSize before = minimumSizeHint();
    m_model->setTable(std::move(story), std::move(rows), type, std::move(colours));
    m_focus = focus;
    constexpr int mostWithoutFilter = 8;
    const bool filters = m_model->allRows() > mostWithoutFilter || !m_filter->text().isEmpty();
    const int nameWidth = m_model->nameWidth();
    if (filters == m_filter->isHidden() || nameWidth != m_nameWidth || m_model->dispensableColumn() != m_dispensable) {
        m_nameWidth = nameWidth;
        m_dispensable = m_model->dispensableColumn();
        m_filter->setVisible(filters);
        fitColumns();
    }
    showTellingRow();
    if (minimumSizeHint() != before) {
        updateGeometry();
    }
}

void StepTableView::showTellingRow()
{
    const std::vector<const StepRow*>& shown = m_model->rows();
    auto telling = std::ranges::find(shown, m_focus, [](const StepRow* row) { return row->values.queue; });
    if (telling == shown.end()) {
        telling = std::ranges::find_if(shown, [](const StepRow* row) { return row->changed.any(); });
    }
    // The scroll bar would learn of new rows only in the next turn.
    updateGeometries();
    scrollTo(m_model->index(static_cast<int>(telling - shown.begin()), std::max(columnAt(0), 0)));
}

QSize StepTableView::minimumSizeHint() const
{
    return {200, stepHeaderHeight + (std::min(m_model->allRows(), 3) * stepRowHeight) + 2};
}

void StepTableView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model->rows().empty()) {
        QPainter painter(viewport());
        paintText(painter, {0, 0, viewport()->width(), stepRowHeight}, tr("No queue matches the filter."),
                  TextStyle::Body, theme().muted);
    }
}

void StepTableView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fitColumns();
    }
    showTellingRow();
}

void StepTableView::fitColumns()
{
    const QFontMetrics plain(themeFont(TextStyle::SmallStrong));
    const QFontMetrics hadoop(hadoopNameFont());
    std::vector<int> widths{std::max(m_nameWidth, m_filter->isHidden() ? 0 : stepUnitWidth + 56)};
    for (int section = 1; section < m_model->columnCount({}); ++section) {
        const QStringList names = m_model->headerData(section, Qt::Horizontal, Qt::DisplayRole).toString().split(u'\n');
        const int forValues = StepTableModel::columnAt(section) == StepColumn::Weight ? 40 : 48;
        widths.push_back(
            std::max({plain.horizontalAdvance(names.front()), hadoop.horizontalAdvance(names.back()), forValues}) + 7);
    }
    const bool isTight = std::accumulate(widths.begin(), widths.end(), 0) > viewport()->width();
    for (int section = 1; section < std::ssize(widths); ++section) {
        const bool isLeftOut = isTight && StepTableModel::columnAt(section) == m_dispensable;
        setColumnHidden(section, isLeftOut);
        widths[section] = isLeftOut ? 0 : widths[section];
    }
    // Names get what is spare first, and the columns share the rest.
    const int spare = std::max(viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0), 0);
    const int forNames = std::min(spare, 48 + (spare / 4));
    for (int section = 0; section < std::ssize(widths); ++section) {
        setColumnWidth(section, widths[section] +
                                    (section == 0 ? forNames : (spare - forNames) / static_cast<int>(stepColumnCount)));
    }
    m_filter->setGeometry(columnViewportPosition(0) + stepUnitWidth, (stepHeaderHeight - m_filter->height()) / 2,
                          std::min(columnWidth(0) - stepUnitWidth, 160), m_filter->height());
}

void StepTableView::copyAll() const
{
    QStringList lines;
    for (int row = -1; row < m_model->rowCount({}); ++row) {
        QStringList cells;
        for (int column = 0; column < m_model->columnCount({}); ++column) {
            const QString cell = (row < 0 ? m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole)
                                          : m_model->index(row, column).data())
                                     .toString();
            cells << asPastedCell(row >= 0 && column == 0 ? QStringLiteral("root.") + cell : cell);
        }
        lines << cells.join(u'\t');
    }
    QApplication::clipboard()->setText(lines.join(u'\n') + u'\n');
}

} // namespace yarnscope
