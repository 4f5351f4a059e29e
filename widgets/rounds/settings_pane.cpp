#include "widgets/rounds/settings_pane.h"

#include "core/analysis/rounds/step_focus.h"
#include "core/analysis/rounds/trace_lookup.h"
#include "core/wording/rounds/round_text.h"
#include "core/wording/rounds/round_words.h"
#include "core/wording/sentences.h"
#include "widgets/common/label.h"
#include "widgets/common/layouts.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace yarnscope {

SettingList::SettingList(RoundStepper& stepper, QWidget* parent)
    : SideList(tr("Settings in this step"), 16, parent), m_stepper(stepper), m_editor(new QLineEdit(viewport()))
{
    m_editor->setAccessibleName(tr("Value"));
    m_editor->setAlignment(Qt::AlignRight);
    m_editor->installEventFilter(this);
    m_editor->hide();
    connect(&stepper, &RoundStepper::stepChanged, this, &SettingList::showStep);
}

void SettingList::showStep()
{
    const std::shared_ptr<const RoundStory>& story = m_stepper.story();
    Properties changes = m_stepper.changes();
    std::vector<Entry> entries;
    for (const RoundSetting& setting :
         story ? settingsOf(*story, story->steps[m_stepper.step()]) : std::vector<RoundSetting>{}) {
        Entry& entry = entries.emplace_back(Entry{nameOf(*story, setting), setting.key,
                                                  QString::fromStdString(setting.effective.value),
                                                  describeOrigin(setting.effective)});
        if (const auto change = changes.extract(setting.key)) {
            entry = {entry.name, entry.key, QString::fromStdString(change.mapped().value), tr("changed here"), true};
        }
    }
    for (const auto& [key, property] : changes) {
        entries.push_back(
            {shortKey(key), key, QString::fromStdString(property.value), tr("changed in another step"), true});
    }
    closeEditing();
    const auto shown = [](const Entry& entry) {
        return std::tie(entry.name, entry.key, entry.value, entry.origin, entry.changed);
    };
    if (std::ranges::equal(entries, m_entries, {}, shown, shown)) {
        return;
    }
    std::vector<Row> rows;
    rows.reserve(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        rows.push_back({.key = index});
    }
    if (rows.size() < m_entries.size()) {
        setRows(rows);
    }
    m_entries = std::move(entries);
    setRows(std::move(rows));
}

SideList::Content SettingList::contentOf(const Row& row) const
{
    const Entry& entry = m_entries[row.key];
    return {.title = entry.name,
            .summary = entry.origin,
            .trailing = entry.value,
            .toolTip = QString::fromStdString(entry.key),
            .editable = true,
            .changed = entry.changed};
}

void SettingList::choose(const Row& row)
{
    const Entry entry = m_entries[row.key];
    const QString value = entry.value.trimmed().toLower();
    if (value == u"true" || value == u"false") {
        m_stepper.changeSetting(entry.key, entry.changed ? "" : QVariant(value == u"false").toString().toStdString());
        return;
    }
    m_stepper.goTo(m_stepper.step()); // The round must stay while its setting is typed.
    const QRect area = visualRect(model()->index(static_cast<int>(row.key), 0));
    m_edited = entry.key;
    m_editor->setGeometry(area.center().x() + 12, area.top() + 1, (area.width() / 2) - 18, 26);
    m_editor->setText(entry.value);
    m_editor->selectAll();
    m_editor->show();
    m_editor->setFocus();
}

void SettingList::closeEditing()
{
    if (m_editor->hasFocus()) {
        setFocus();
    }
    m_editor->hide();
}

bool SettingList::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (watched != m_editor) {
        return SideList::eventFilter(watched, event);
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape) {
        closeEditing();
        if (key != Qt::Key_Escape) {
            m_stepper.changeSetting(m_edited, m_editor->text().trimmed().toStdString());
        }
        return true;
    }
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        m_editor->hide();
    }
    return false;
}

SettingsPane::SettingsPane(RoundStepper& stepper, QWidget* parent)
    : QWidget(parent),
      m_stepper(stepper),
      m_header(new QWidget(this)),
      m_title(new Label({}, TextStyle::Title)),
      m_subtitle(new Label({}, TextStyle::Small, Label::Tone::Muted)),
      m_hint(new Label(tr("Change a value to plan this round again and see the first decision that differs."),
                       TextStyle::Body, Label::Tone::Muted)),
      m_outcome(new Label),
      m_difference(new QPushButton(tr("Go to the difference"))),
      m_reset(new QPushButton(tr("Undo changes")))
{
    m_title->setElided();
    m_subtitle->setElided();
    QVBoxLayout* heading = stackIn(*m_header, {m_title, m_subtitle});
    heading->setContentsMargins(16, 12, 16, 12);
    heading->setSpacing(2);

    auto* caption = new Label(tr("Settings in this step"), TextStyle::SmallStrong, Label::Tone::Muted);
    caption->setContentsMargins(16, 12, 16, 4);
    m_outcome->setObjectName("difference");
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_difference, m_reset}) {
        button->setFlat(true);
        buttons->addWidget(button, 0, button == m_reset ? Qt::AlignRight : Qt::AlignLeft);
    }
    auto* foot = new QWidget;
    QVBoxLayout* footLayout = stackIn(*foot, {m_hint, m_outcome});
    footLayout->setContentsMargins(10, 12, 10, 12);
    footLayout->addLayout(buttons);
    for (Label* label : {m_hint, m_outcome}) {
        label->setWordWrap(true);
        label->setContentsMargins(6, 0, 6, 4);
    }
    stackIn(*this, {createDivider(), foot, createDivider(), caption, new SettingList(stepper)})->setStretch(4, 1);

    connect(m_difference, &QPushButton::clicked, this, &SettingsPane::goToDifference);
    connect(m_reset, &QPushButton::clicked, &stepper, &RoundStepper::dropChanges);
    connect(&stepper, &RoundStepper::stepChanged, this, &SettingsPane::showStep);
    showStep();
}

void SettingsPane::showStep()
{
    const std::shared_ptr<const RoundStory>& story = m_stepper.story();
    const bool planned = story && story->trace;
    if (planned) {
        const RoundTrace& round = *story->trace;
        const Step& step = story->steps[m_stepper.step()];
        const QueueId focus = step.phase == Phase::Aftermath ? rootQueue : focusOf(*story, step).value_or(rootQueue);
        const TraceLookup lookup(round);
        const std::size_t row = lookup.rowOf(focus, step.partition.value_or(defaultPartition));
        m_title->setText(QString::fromStdString(lookup.queue(focus).path));
        m_subtitle->setText(tr("%1 used · %Ln application(s)", nullptr, round.extras[row].applications)
                                .arg(RoundWords(round).amount(round.snapshot[row].used)));
    } else {
        m_title->setText(tr("Settings"));
        m_subtitle->setText(tr("No round is planned here"));
    }
    const bool changed = story && story->replanning;
    m_hint->setVisible(planned && !changed);
    m_outcome->setVisible(changed);
    m_outcome->setText(changed ? joinSentences(describeReplanning(*story)) : QString());
    m_difference->setVisible(changed && (story->replanning->step || story->replanning->laterRound));
    m_reset->setVisible(changed);
}

void SettingsPane::goToDifference()
{
    const Replanning& replanning = *m_stepper.story()->replanning;
    if (replanning.step) {
        m_stepper.goTo(*replanning.step);
    } else if (const RoundEntry* later = m_stepper.list()->find(*replanning.laterRound)) {
        m_stepper.open(*later, {.difference = true});
    }
}

} // namespace yarnscope
