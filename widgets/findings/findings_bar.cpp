#include "widgets/findings/findings_bar.h"

#include "core/wording/findings/findings.h"
#include "core/wording/notices.h"
#include "core/wording/sentences.h"
#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/row_model.h"
#include "widgets/common/view_state.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QListView>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace yarnscope {

struct FindingRow {
    enum class Tone : std::uint8_t { Quiet, Warning, Severe };

    QString sentence;
    Selection subject;
    Tone tone = Tone::Quiet;
    /// How far to trust it.
    QString remark;
};

class FindingsModel : public RowModel<FindingRow> {
public:
    using RowModel::replaceRows;
    using RowModel::RowModel;

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 1; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
            return {};
        }
        const FindingRow& row = rows()[index.row()];
        const QString sentence = row.remark.isEmpty() ? row.sentence : joinSentences({row.sentence, row.remark});
        return role == Qt::ToolTipRole ? plainToolTip(sentence) : sentence;
    }
};

namespace {

constexpr QMargins findingsMargins(12, 10, 12, 0);
constexpr int findingHeight = 32;
constexpr int mostFindingsInView = 6;
constexpr std::size_t mostFindingsListed = 200;

class FindingDelegate : public QStyledItemDelegate {
public:
    FindingDelegate(const FindingsModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const FindingRow& row = m_model.rows()[index.row()];
        const bool isQuiet = row.tone == FindingRow::Tone::Quiet;
        const QColor dot = std::array{theme().border, theme().warning, theme().error}.at(indexOf(row.tone));
        paintFocus(*painter, option);
        paintBox(*painter, QRectF(option.rect.left() + 13, option.rect.center().y() - 3, 8, 8), dot, {}, 4);
        const QRect area = option.rect.adjusted(30, 0, -14, 0);
        const int link = isQuiet ? 0
                                 : paintText(*painter, area, FindingsBar::tr("Show"), TextStyle::Strong, theme().accent,
                                             Qt::AlignRight);
        const QRect rest = area.adjusted(0, 0, -link - 12, 0);
        const int remark = paintText(*painter, rest, row.remark, TextStyle::Small, theme().muted, Qt::AlignRight);
        paintText(*painter, rest.adjusted(0, 0, -remark - 8, 0), row.sentence, TextStyle::Body,
                  isQuiet ? theme().muted : theme().text);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return {1, findingHeight};
    }

private:
    const FindingsModel& m_model;
};

} // namespace

FindingsBar::FindingsBar(ViewState& state, QWidget* parent)
    : QWidget(parent), m_state(state), m_model(new FindingsModel(this)), m_list(new QListView), m_more(new QPushButton)
{
    m_list->setAccessibleName(tr("Findings"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new FindingDelegate(*m_model, m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->installEventFilter(this);
    m_more->setObjectName("moreFindings");
    m_more->setFlat(true);
    m_more->setFont(themeFont(TextStyle::Strong));
    m_more->setFixedHeight(findingHeight);

    auto* row = new QHBoxLayout(this);
    row->setSpacing(0);
    row->addWidget(m_list, 1);
    row->addWidget(m_more, 0, Qt::AlignTop);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_list, &QListView::clicked, this, &FindingsBar::follow);
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_expanded = !m_expanded;
        arrange();
    });
    arrange();
}

void FindingsBar::setAnswers(const Answers& answers)
{
    if (std::exchange(m_survey, answers.survey) != answers.survey) {
        m_expanded &= m_survey != nullptr;
        arrange();
    }
}

void FindingsBar::arrange()
{
    const std::size_t count = m_survey ? m_survey->findings.size() : 0;
    std::vector<FindingRow> rows;
    for (std::size_t index = 0; index < std::min(count, m_expanded ? mostFindingsListed : 1); ++index) {
        const RunFinding& finding = m_survey->findings[index];
        rows.push_back({describeFinding(finding, m_survey->at), finding.subject,
                        finding.isSevere() ? FindingRow::Tone::Severe : FindingRow::Tone::Warning});
    }
    if (!m_survey) {
        rows.push_back({tr("Looking for findings…")});
    } else if (rows.empty()) {
        rows.push_back(
            {m_survey->engineOff ? translate(m_survey->engineOff->text) : tr("No findings at this moment.")});
    }
    if (m_survey && m_survey->reconstructed) {
        rows.front().remark = tr("Reconstructed");
    }
    m_list->setFixedHeight(findingHeight * std::min(static_cast<int>(rows.size()), mostFindingsInView));
    m_list->viewport()->setCursor(count > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_model->replaceRows(std::move(rows));
    m_more->setText(m_expanded ? tr("Fewer") : tr("%1 more").arg(static_cast<int>(count) - 1));
    m_more->setVisible(count > 1);
    layout()->setContentsMargins(findingsMargins + QMargins(0, 0, count > 1 ? 8 : 0, 0));
    update();
}

void FindingsBar::follow(const QModelIndex& index)
{
    if (index.isValid() && m_model->rows()[index.row()].tone != FindingRow::Tone::Quiet) {
        m_state.select(Selection(m_model->rows()[index.row()].subject));
    }
}

bool FindingsBar::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter) {
        return QWidget::eventFilter(watched, event);
    }
    follow(m_list->currentIndex());
    return true;
}

void FindingsBar::paintEvent(QPaintEvent*)
{
    const std::array surfaces{theme().panel, theme().warningSurface, theme().errorSurface};
    QPainter painter(this);
    paintBox(painter, rect() - findingsMargins, surfaces.at(indexOf(m_model->rows().front().tone)), {}, 6);
}

} // namespace yarnscope
