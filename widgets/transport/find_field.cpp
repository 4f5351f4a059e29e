#include "widgets/transport/find_field.h"

#include "core/session/search.h"
#include "widgets/common/view_state.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStandardItemModel>

namespace yarnscope {

namespace {

/// A key adds one character, so more at once came from the clipboard or a drop.
bool isPaste(const QString& before, const QString& after)
{
    const auto start = std::ranges::mismatch(before, after);
    const auto end = std::mismatch(before.rbegin(), std::reverse_iterator(start.in1), after.rbegin(),
                                   std::reverse_iterator(start.in2));
    return end.second.base() - start.in2 > 2;
}

} // namespace

FindField::FindField(ViewState& state, QWidget* parent)
    : QLineEdit(parent), m_state(state), m_rows(new QStandardItemModel(this)), m_completer(new QCompleter(m_rows, this))
{
    setAccessibleName(tr("Find"));
    setPlaceholderText(tr("Find an id, name or node"));
    setMinimumWidth(120);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(12);
    m_completer->popup()->setAccessibleName(tr("Matches"));

    connect(this, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_takeBest = false;
        m_pasted = isPaste(std::exchange(m_previous, text), text);
        if (text.trimmed().isEmpty()) {
            m_completer->popup()->hide();
        }
        emit searched(text.trimmed());
    });
    connect(this, &QLineEdit::returnPressed, this, [this] {
        m_takeBest = !isAnswered();
        if (isAnswered()) {
            choose(std::max(0, m_completer->popup()->currentIndex().row()));
        }
    });
    connect(m_completer->popup(), &QAbstractItemView::clicked, this,
            [this](const QModelIndex& index) { choose(index.row()); });
}

QSize FindField::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(placeholderText()) + 32, QLineEdit::sizeHint().height()};
}

void FindField::setFrame(const FramePtr& frame)
{
    if (!frame) {
        m_matches.reset();
        clear();
        return;
    }
    // While the user looks through the list, a running cluster must not change it.
    if (frame->matches == m_matches || (isAnswered() && m_completer->popup()->isVisible())) {
        return;
    }
    const bool wasAnswered = isAnswered();
    m_matches = frame->matches;
    if (!isAnswered() || wasAnswered) {
        return;
    }
    if ((std::exchange(m_takeBest, false) && !m_matches->found.empty()) || (m_pasted && namesFirstMatch(*m_matches))) {
        choose(0);
    } else {
        listMatches();
    }
}

bool FindField::isAnswered() const
{
    return m_matches && !m_matches->text.empty() && m_matches->text == text().trimmed().toStdString();
}

void FindField::listMatches()
{
    const auto addRemark = [this](const QString& text) {
        auto* item = new QStandardItem(text);
        item->setEnabled(false);
        m_rows->appendRow(item);
    };
    m_rows->clear();
    for (const Match& match : m_matches->found) {
        const std::string line = match.detail.empty() ? match.label : match.label + "  ·  " + match.detail;
        m_rows->appendRow(new QStandardItem(QString::fromStdString(line).simplified()));
    }
    if (m_matches->found.empty()) {
        addRemark(tr("Nothing in this run matches."));
    } else if (m_matches->truncated) {
        addRemark(tr("Type more to see the rest."));
    }
    if (hasFocus()) {
        // Wider than the field, so that a container's id fits beside its node.
        m_completer->complete(rect().adjusted(-120, 0, 0, 2));
    }
}

void FindField::choose(int row)
{
    if (!m_matches || row >= std::ssize(m_matches->found)) {
        return;
    }
    const Match match = m_matches->found[row];
    m_state.select(match.subject);
    if (match.time && (m_state.playhead() < match.time->start || m_state.playhead() > match.time->end)) {
        m_state.setPlayhead(match.time->start);
    }
    clear();
    clearFocus();
}

} // namespace yarnscope
