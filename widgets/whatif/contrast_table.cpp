#include "widgets/whatif/contrast_table.h"

#include "core/wording/names.h"
#include "core/wording/whatif/comparison_tables.h"
#include "core/wording/whatif/figure_words.h"
#include "widgets/common/filter_field.h"
#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/whatif/contrast_painting.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace yarnscope {

/// The first column names the subject, and each of the others is a figure.
class ContrastModel : public QAbstractTableModel {
public:
    ContrastModel(ContrastTable::Rows rows, QObject* parent)
        : QAbstractTableModel(parent),
          m_ofQueues(rows == ContrastTable::Rows::Queues),
          m_figures(m_ofQueues ? std::span<const whatif::Figure>(whatif::shownFigures) : whatif::applicationFigures)
    {
    }

    void present(const ShownVariant& shown, const QString& filter)
    {
        beginResetModel();
        m_shown = shown;
        m_subjects.clear();
        if (shown.comparison) {
            listSubjects();
        }
        const TextFilter wanted(filter);
        std::erase_if(m_subjects, [&](const whatif::Subject& subject) {
            return !wanted.isEmpty() && !wanted.matches(nameOf(subject)) && !wanted.matches(queueOf(subject));
        });
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_subjects.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_figures.size()) + 1;
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && (role != Qt::ToolTipRole || section == 0))) {
            return {};
        }
        if (section == 0) {
            return m_ofQueues ? ContrastTable::tr("Queue") : ContrastTable::tr("Application");
        }
        const whatif::Figure figure = m_figures[section - 1];
        if (role == Qt::ToolTipRole) {
            return whatif::meaningOf(figure);
        }
        return m_ofQueues ? whatif::nameOf(figure) : whatif::nameForApplication(figure);
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
            return {};
        }
        if (index.column() == 0) {
            const QString name = nameOf(m_subjects[index.row()]);
            return role == Qt::DisplayRole ? name : plainToolTip(name);
        }
        return role == Qt::DisplayRole ? whatif::formatContrast(contrastAt(index))
                                       : plainToolTip(describeContrast(contrastAt(index)));
    }

    /// Figures go by their difference.
    void sort(int column, Qt::SortOrder order) override
    {
        if (column < 0) {
            return;
        }
        using Key = std::pair<double, QString>;
        std::vector<std::pair<Key, whatif::Subject>> keyed;
        for (const whatif::Subject& subject : m_subjects) {
            const double difference = column > 0 ? m_shown.contrast(subject, m_figures[column - 1]).difference() : 0;
            keyed.emplace_back(Key(std::isnan(difference) ? 0 : difference, nameOf(subject)), subject);
        }
        std::ranges::sort(keyed, [order](const auto& left, const auto& right) {
            return order == Qt::AscendingOrder ? left.first < right.first : right.first < left.first;
        });
        beginResetModel();
        std::ranges::transform(keyed, m_subjects.begin(), [](const auto& each) { return each.second; });
        endResetModel();
    }

    [[nodiscard]] whatif::Contrast contrastAt(const QModelIndex& index) const
    {
        return m_shown.contrast(m_subjects[index.row()], m_figures[index.column() - 1]);
    }

    /// Past the last if it is not shown.
    [[nodiscard]] int columnOf(whatif::Figure figure) const
    {
        return static_cast<int>(std::ranges::find(m_figures, figure) - m_figures.begin()) + 1;
    }

    [[nodiscard]] QColor colourAt(int row) const { return theme().queue(m_shown.colourOf(queueOf(m_subjects[row]))); }
    [[nodiscard]] bool isRanged() const { return m_shown.comparison && m_shown.comparison->baseline.runs.size() > 1; }

    /// Below a name: an application's queue and user, or whether a queue loses.
    [[nodiscard]] QString remarkAt(int row) const
    {
        const std::string queue = queueOf(m_subjects[row]);
        if (const auto* index = std::get_if<std::size_t>(&m_subjects[row])) {
            return whatif::shortPath(queue) + QStringLiteral(" · ") + inOneLine(application(*index).user);
        }
        const whatif::Verdict& verdict = m_shown.variant().verdict;
        if (std::ranges::count(verdict.losers, queue, &whatif::Verdict::Queue::path) > 0) {
            return ContrastTable::tr("loses");
        }
        return std::ranges::count(verdict.winners, queue, &whatif::Verdict::Queue::path) > 0
                   ? ContrastTable::tr("gains")
                   : ContrastTable::tr("much the same");
    }

private:
    void listSubjects()
    {
        const whatif::Variant& variant = m_shown.variant();
        if (!m_ofQueues) {
            std::ranges::copy(whatif::applicationOrder(variant), std::back_inserter(m_subjects));
            return;
        }
        std::ranges::copy(whatif::queueOrder(*m_shown.comparison, variant), std::back_inserter(m_subjects));
    }

    [[nodiscard]] const whatif::ApplicationOutcome& application(std::size_t index) const
    {
        return m_shown.variant().runs.front().applications[index];
    }

    [[nodiscard]] std::string queueOf(const whatif::Subject& subject) const
    {
        return m_ofQueues ? std::get<std::string>(subject) : application(std::get<std::size_t>(subject)).queue;
    }

    [[nodiscard]] QString nameOf(const whatif::Subject& subject) const
    {
        return m_ofQueues ? whatif::shortPath(queueOf(subject))
                          : whatif::nameOf(application(std::get<std::size_t>(subject)));
    }

    bool m_ofQueues;
    std::span<const whatif::Figure> m_figures;
    ShownVariant m_shown;
    std::vector<whatif::Subject> m_subjects;
};

namespace {

class ContrastDelegate : public QStyledItemDelegate {
public:
    ContrastDelegate(const ContrastModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme().selection);
        }
        painter->fillRect(option.rect.adjusted(0, 0, 0, 1 - option.rect.height()), theme().grid);
        paintFocus(*painter, option);
        const QRect inside = option.rect.adjusted(8, 0, -4, 0);
        const int lineHeight = option.fontMetrics.height();
        const int top = inside.top() + ((inside.height() - contrastHeight(TextStyle::Body, m_model.isRanged())) / 2);
        if (index.column() > 0) {
            paintContrast(*painter, inside, m_model.contrastAt(index), TextStyle::Body, m_model.isRanged());
            return;
        }
        const QRect line(inside.left() + 14, top, inside.width() - 14, lineHeight);
        paintBox(*painter, QRectF(inside.left(), line.center().y() - 3, 8, 8), m_model.colourAt(index.row()), {}, 2);
        paintText(*painter, line, index.data().toString(), TextStyle::Body, theme().text);
        paintText(*painter, line.translated(0, lineHeight), m_model.remarkAt(index.row()), TextStyle::Small,
                  theme().muted);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width =
            index.column() > 0
                ? contrastWidth(m_model.contrastAt(index), TextStyle::Body)
                : std::clamp(option.fontMetrics.horizontalAdvance(index.data().toString()) + 18, 110, 260);
        return {width + 12, 0};
    }

private:
    const ContrastModel& m_model;
};

} // namespace

ContrastTable::ContrastTable(Rows rows, QWidget* parent) : DataTable(parent), m_model(new ContrastModel(rows, this))
{
    setObjectName(rows == Rows::Queues ? "queueContrasts" : "applicationContrasts");
    setAccessibleName(rows == Rows::Queues ? tr("Figures by queue") : tr("Figures by application"));
    setModel(m_model);
    setItemDelegate(new ContrastDelegate(*m_model, this));
    horizontalHeader()->setResizeContentsPrecision(100);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setStretchLastSection(true);
    setSortingEnabled(true);
}

void ContrastTable::present(const ShownVariant& shown)
{
    m_shown = shown;
    refresh();
    verticalHeader()->setDefaultSectionSize(contrastHeight(TextStyle::Body, m_model->isRanged()) + 12);
    resizeColumnsToContents();
    const whatif::Contrast unfinished = shown.contrast({}, whatif::Figure::Unfinished);
    setColumnHidden(m_model->columnOf(whatif::Figure::Unfinished),
                    unfinished.baseline.high == 0 && unfinished.variant.high == 0);
}

void ContrastTable::refresh()
{
    m_model->present(m_shown, filter());
    m_model->sort(horizontalHeader()->sortIndicatorSection(), horizontalHeader()->sortIndicatorOrder());
}

QString ContrastTable::emptyText() const
{
    return tr("No application runs after this moment.");
}

} // namespace yarnscope
