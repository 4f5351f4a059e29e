#include "widgets/whatif/what_if_form.h"

#include "core/wording/notices.h"
#include "core/wording/units.h"
#include "widgets/common/label.h"
#include "widgets/whatif/setting_row.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace yarnscope {

namespace {

QGridLayout* createFieldGrid()
{
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(4);
    grid->setColumnMinimumWidth(0, 84);
    grid->setColumnStretch(1, 1);
    return grid;
}

/// Lets a long key wrap.
QString withBreaks(QString cause)
{
    return cause.replace(u'.', QStringLiteral(".\u200B"));
}

} // namespace

WhatIfForm::WhatIfForm(QWidget* parent)
    : QScrollArea(parent),
      m_sections(new QVBoxLayout),
      m_choices(new SettingChoices(this)),
      m_rowLayout(new QVBoxLayout),
      m_submits(new QCheckBox(tr("Add an application"))),
      m_queue(new QComboBox)
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setWidget(new QWidget);
    widget()->setLayout(m_sections);
    m_sections->setContentsMargins(16, 14, 16, 8);
    m_sections->setSpacing(6);

    auto* sentence =
        new Label(tr("The work that arrived after this moment is run again, with and without your changes."),
                  TextStyle::Small, Label::Tone::Muted);
    sentence->setWordWrap(true);
    m_sections->addWidget(new Label(tr("What if…"), TextStyle::Title));
    m_sections->addWidget(sentence);
    QGridLayout* moment = addSection({});
    m_from = addText(*moment, tr("From"), {"--from"});
    m_from->setPlaceholderText(tr("The start"));
    m_from->setToolTip(tr("An offset such as 90s, or a date and time in UTC"));
    connect(m_from, &QLineEdit::editingFinished, this, [this] { emit momentChanged(textOf({"--from"})); });
    QLineEdit* seeds = addText(*moment, tr("Seeds"), {"--seeds"});
    seeds->setPlaceholderText(tr("%1 if durations are guessed").arg(whatif::usualSeeds));

    addSettingsSection();
    QGridLayout* nodes = addSection(tr("Nodes"));
    m_addedNodes = addText(*nodes, tr("Add"), {"--add-nodes"});
    m_addedNodes->setToolTip(tr("COUNTxMEMORY,VCORES, followed by @PARTITION if they have a label"));
    m_removedNodes = addText(*nodes, tr("Remove"), {"--remove-nodes"});
    m_removedNodes->setToolTip(tr("A count takes the nodes that joined last"));
    addApplicationSection();
    m_sections->addStretch();
    addSettingRow();
}

QGridLayout* WhatIfForm::addSection(const QString& title)
{
    if (!title.isEmpty()) {
        m_sections->addSpacing(8);
        m_sections->addWidget(new Label(title, TextStyle::Strong));
    }
    QGridLayout* grid = createFieldGrid();
    m_sections->addLayout(grid);
    return grid;
}

void WhatIfForm::addField(QGridLayout& section, const QString& label, const Origin& origin, QWidget* input)
{
    auto* name = new Label(label);
    name->setBuddy(input);
    input->setAccessibleName(label);
    input->setObjectName(QString::fromStdString(origin.file));
    auto* error = new Label({}, TextStyle::Small, Label::Tone::Error);
    error->setWordWrap(true);
    error->hide();
    const int row = section.rowCount();
    section.addWidget(name, row, 0);
    section.addWidget(input, row, 1);
    section.addWidget(error, row + 1, 1);
    m_fields[origin.file] = {input, error};
}

QLineEdit* WhatIfForm::addText(QGridLayout& section, const QString& label, const Origin& origin)
{
    auto* input = new QLineEdit;
    addField(section, label, origin, input);
    return input;
}

void WhatIfForm::focusFirstSetting()
{
    m_rows.front()->focusKey();
}

void WhatIfForm::addSettingsSection()
{
    auto* another = new QPushButton(tr("Another setting"));
    another->setObjectName("anotherSetting");
    another->setFlat(true);
    another->setAutoDefault(false);
    connect(another, &QPushButton::clicked, this, [this] { addSettingRow()->focusKey(); });
    m_rowLayout->setSpacing(10);
    QGridLayout* section = addSection(tr("Settings"));
    section->addLayout(m_rowLayout, 0, 0, 1, 2);
    section->addWidget(another, 1, 0, 1, 2, Qt::AlignLeft);
}

void WhatIfForm::addApplicationSection()
{
    auto* fields = new QWidget;
    QGridLayout* grid = createFieldGrid();
    fields->setLayout(grid);
    fields->hide();
    m_queue->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const std::array<QString, whatif::applicationFields.size()> labels{tr("Queue"),  tr("Containers"), tr("Memory"),
                                                                       tr("Vcores"), tr("Each runs"),  tr("Name"),
                                                                       tr("User"),   tr("Master")};
    addField(*grid, labels.front(), whatif::originOfApplicationField(whatif::applicationFields.front().name), m_queue);
    for (std::size_t index = 1; index < labels.size(); ++index) {
        const whatif::ApplicationField& field = whatif::applicationFields.at(index);
        addText(*grid, labels.at(index), whatif::originOfApplicationField(field.name))
            ->setText(QString::fromUtf8(field.usual));
    }
    m_submits->setObjectName("submits");
    m_submits->setFont(themeFont(TextStyle::Strong));
    connect(m_submits, &QCheckBox::toggled, fields, &QWidget::setVisible);
    m_sections->addSpacing(8);
    m_sections->addWidget(m_submits);
    m_sections->addWidget(fields);
}

SettingRow* WhatIfForm::addSettingRow()
{
    auto* row = new SettingRow(*m_choices);
    m_rowLayout->addWidget(row);
    QWidget* previous =
        m_rows.empty() ? m_fields["--seeds"].input : m_rows.back()->findChildren<QAbstractButton*>().last();
    for (QWidget* input : row->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (input->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(previous, input), input);
        }
    }
    m_rows.push_back(row);
    connect(row, &SettingRow::removeRequested, this, [this, row] { removeSettingRow(row); });
    return row;
}

void WhatIfForm::removeSettingRow(SettingRow* row)
{
    if (m_rows.size() == 1) {
        row->setSetting({});
        row->refuse({});
        return;
    }
    std::erase(m_rows, row);
    row->hide();
    row->deleteLater();
}

void WhatIfForm::setMoment(Millis time)
{
    m_from->setText(time % std::chrono::seconds(1) == Millis{} ? formatClock(time) : formatPreciseClock(time));
    emit momentChanged(textOf({"--from"}));
}

void WhatIfForm::setOutset(const whatif::Outset& outset)
{
    m_fields["--from"].error->hide();
    m_choices->setSettings(outset.settings);
    const QString chosen = m_queue->currentText();
    m_queue->clear();
    for (const std::string& leaf : outset.leaves) {
        m_queue->addItem(QString::fromStdString(leaf));
    }
    m_queue->setCurrentText(chosen);
    const Resource size = outset.nodeSize.isZero() ? Resource::of(65'536, 16) : outset.nodeSize;
    m_addedNodes->setPlaceholderText(
        tr("Such as %1")
            .arg(QStringLiteral("2x%1GiB,%2").arg(std::max<qint64>(size.memoryMiB() / 1024, 1)).arg(size.vcores())));
    m_removedNodes->setPlaceholderText(tr("A count or names, of %1").arg(formatCount(outset.nodes)));
}

void WhatIfForm::setSettings(const std::vector<whatif::Question::Setting>& settings)
{
    for (std::size_t index = 0; index < settings.size(); ++index) {
        (index < m_rows.size() ? m_rows[index] : addSettingRow())->setSetting(settings[index]);
    }
}

void WhatIfForm::setChanges(const whatif::Question& question)
{
    for (SettingRow* row : std::vector(m_rows)) {
        removeSettingRow(row);
    }
    setSettings(question.settings);
    m_addedNodes->setText(QString::fromStdString(question.addedNodes));
    m_removedNodes->setText(QString::fromStdString(question.removedNodes));
    m_submits->setChecked(false);
}

std::string WhatIfForm::textOf(const Origin& origin) const
{
    const auto* line = qobject_cast<const QLineEdit*>(m_fields.at(origin.file).input);
    return (line != nullptr ? line->text() : m_queue->currentText()).trimmed().toStdString();
}

std::optional<whatif::Question> WhatIfForm::read()
{
    for (const auto& [name, field] : m_fields) {
        field.error->hide();
        field.input->setAccessibleDescription({});
    }
    whatif::Question question{.from = textOf({"--from"}),
                              .seeds = textOf({"--seeds"}),
                              .addedNodes = textOf({"--add-nodes"}),
                              .removedNodes = textOf({"--remove-nodes"})};
    bool complete = true;
    for (SettingRow* row : m_rows) {
        const whatif::Question::Setting setting = row->setting();
        const bool lacksKey = setting.key.empty() && !setting.value.empty();
        row->refuse(lacksKey ? tr("Name the setting.") : QString());
        complete = complete && !lacksKey;
        if (!setting.key.empty()) {
            question.settings.push_back(setting);
        }
    }
    if (m_submits->isChecked()) {
        whatif::Question::Application& application = question.applications.emplace_back();
        for (const whatif::ApplicationField& field : whatif::applicationFields) {
            application[field.name] = textOf(whatif::originOfApplicationField(field.name));
        }
    }
    return complete ? std::optional(question) : std::nullopt;
}

bool WhatIfForm::refuse(const Error& error)
{
    const QString cause = withBreaks(translate(error.text));
    if (const auto field = m_fields.find(error.origin.file); field != m_fields.end()) {
        field->second.error->setText(cause);
        field->second.error->show();
        field->second.input->setAccessibleDescription(cause);
        field->second.input->setFocus();
        ensureWidgetVisible(field->second.input);
        return true;
    }
    for (SettingRow* row : m_rows) {
        if (row->setting().origin() == error.origin) {
            row->refuse(cause);
            ensureWidgetVisible(row);
            return true;
        }
    }
    return false;
}

} // namespace yarnscope
