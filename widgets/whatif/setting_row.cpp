#include "widgets/whatif/setting_row.h"

#include "core/config/short_keys.h"
#include "core/wording/whatif/verdict_words.h"
#include "widgets/common/icons.h"
#include "widgets/common/label.h"
#include "widgets/common/painting.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QCompleter>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace yarnscope {

namespace {

constexpr int presentValueRole = Qt::UserRole;
constexpr int searchedRole = Qt::UserRole + 1;
constexpr int choicesWidth = 560;

/// A key, with its value at the right.
class SettingChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->fillRect(option.rect,
                          option.state.testFlag(QStyle::State_Selected) ? theme().selection : theme().surface);
        const QRect line = option.rect.adjusted(8, 0, -8, 0);
        const int taken =
            paintText(*painter, line.adjusted(line.width() * 3 / 4, 0, 0, 0), index.data(presentValueRole).toString(),
                      TextStyle::Body, theme().muted, Qt::AlignRight);
        paintText(*painter, line.adjusted(0, 0, -taken - 8, 0), index.data().toString(), TextStyle::Body, theme().text);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {0, option.fontMetrics.height() + 8};
    }
};

/// It finds a key by more than its name, and gives the name alone.
class SettingCompleter : public QCompleter {
public:
    SettingCompleter(QAbstractItemModel* model, QObject* parent) : QCompleter(model, parent)
    {
        setCompletionRole(searchedRole);
    }

    [[nodiscard]] QString pathFromIndex(const QModelIndex& index) const override { return index.data().toString(); }
};

/// As short as it can be typed.
QString typedKey(const std::string& key)
{
    const QString shortened = whatif::shortKey(key);
    return fullKey(shortened.toStdString()) == key ? shortened : QString::fromStdString(key);
}

} // namespace

SettingChoices::SettingChoices(QObject* parent) : QObject(parent), m_model(new QStandardItemModel(this)) {}

void SettingChoices::setSettings(std::vector<whatif::PresentSetting> settings)
{
    m_settings = std::move(settings);
    // What the cluster sets itself is what its operator is most likely to change.
    std::ranges::stable_partition(m_settings, &whatif::PresentSetting::given);
    QList<QStandardItem*> items;
    for (const whatif::PresentSetting& setting : m_settings) {
        items += new QStandardItem(typedKey(setting.key));
        items.last()->setData(QString::fromStdString(setting.value).simplified(), presentValueRole);
        // Nothing in the name of the switch for preemption says so.
        const bool isSwitch = setting.key.ends_with(".scheduler.monitor.enable");
        items.last()->setData(items.last()->text() + (isSwitch ? QStringLiteral(" preemption") : QString()),
                              searchedRole);
    }
    m_model->clear();
    m_model->appendColumn(items);
    emit changed();
}

const whatif::PresentSetting* SettingChoices::find(const QString& key) const
{
    const auto found =
        std::ranges::find(m_settings, fullKey(key.trimmed().toStdString()), &whatif::PresentSetting::key);
    return found == m_settings.end() ? nullptr : &*found;
}

SettingRow::SettingRow(const SettingChoices& choices, QWidget* parent)
    : QWidget(parent),
      m_choices(choices),
      m_key(new QLineEdit),
      m_value(new QLineEdit),
      m_varied(new QCheckBox(tr("Vary"))),
      m_present(new Label({}, TextStyle::Small, Label::Tone::Muted)),
      m_error(new Label({}, TextStyle::Small, Label::Tone::Error))
{
    m_key->setObjectName("key");
    m_key->setAccessibleName(tr("Setting"));
    m_key->setPlaceholderText(tr("Type part of a name, such as capacity"));
    m_value->setObjectName("value");
    m_value->setAccessibleName(tr("New value"));
    m_varied->setToolTip(tr("Try each of several values, with commas between them"));
    m_present->setObjectName("present");
    m_present->setElided();
    m_error->setObjectName("error");
    m_error->setWordWrap(true);
    m_error->hide();
    auto* remove = new QToolButton;
    remove->setIcon(lineIcon("close"));
    remove->setAutoRaise(true);
    remove->setAccessibleName(tr("Remove this setting"));
    remove->setToolTip(remove->accessibleName());

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(m_key, 0, 0, 1, 3);
    grid->addWidget(m_value, 1, 0);
    grid->addWidget(m_varied, 1, 1);
    grid->addWidget(remove, 1, 2);
    grid->addWidget(m_present, 2, 0, 1, 3);
    grid->addWidget(m_error, 3, 0, 1, 3);

    setUpCompletion();
    connect(remove, &QToolButton::clicked, this, &SettingRow::removeRequested);
    connect(m_key, &QLineEdit::textChanged, this, &SettingRow::showPresentValue);
    connect(m_varied, &QCheckBox::toggled, this, &SettingRow::showPresentValue);
    connect(&choices, &SettingChoices::changed, this, &SettingRow::showPresentValue);
    showPresentValue();
}

void SettingRow::setUpCompletion()
{
    auto* completer = new SettingCompleter(m_choices.model(), this);
    completer->setFilterMode(Qt::MatchContains);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setMaxVisibleItems(14);
    m_key->setCompleter(completer);
    m_key->installEventFilter(this);
    completer->popup()->setItemDelegate(new SettingChoiceDelegate(this));
    completer->popup()->setMinimumWidth(choicesWidth);
    // The completer hands its Enter on to the field first, which would otherwise start the comparison.
    connect(completer, qOverload<const QString&>(&QCompleter::activated), this, &SettingRow::takeChosenKey,
            Qt::QueuedConnection);
}

bool SettingRow::eventFilter(QObject*, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Down || (event->type() == QEvent::MouseButtonRelease && m_key->text().isEmpty())) {
        m_key->completer()->setCompletionPrefix(m_key->text());
        m_key->completer()->complete();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        takeChosenKey();
        return true;
    }
    return false;
}

void SettingRow::takeChosenKey()
{
    if (const whatif::PresentSetting* present = m_choices.find(m_key->text())) {
        m_value->setText(QString::fromStdString(present->value));
    }
    m_value->setFocus();
    m_value->selectAll();
}

void SettingRow::showPresentValue()
{
    const whatif::PresentSetting* present = m_choices.find(m_key->text());
    QString text;
    if (present == nullptr) {
        text = m_key->text().isEmpty() ? QString() : tr("Not among the known settings");
    } else if (present->value.empty()) {
        text = tr("Not set now");
    } else {
        text = (present->given ? tr("Now %1") : tr("Now %1, by default"))
                   .arg(QString::fromStdString(present->value).simplified());
    }
    m_present->setText(text);
    m_present->setVisible(!text.isEmpty());
    m_key->setToolTip(present != nullptr ? plainToolTip(QString::fromStdString(present->key)) : QString());
    m_value->setPlaceholderText(m_varied->isChecked() ? tr("Values, such as 1, 2, 4")
                                                      : tr("New value; none unsets it"));
}

whatif::Question::Setting SettingRow::setting() const
{
    return {m_key->text().trimmed().toStdString(), m_value->text().toStdString(), m_varied->isChecked()};
}

void SettingRow::setSetting(const whatif::Question::Setting& setting)
{
    m_key->setText(typedKey(setting.key));
    m_key->setCursorPosition(0);
    m_value->setText(QString::fromStdString(setting.value));
    m_value->setCursorPosition(0);
    m_varied->setChecked(setting.varied);
}

void SettingRow::focusKey()
{
    m_key->setFocus();
}

void SettingRow::refuse(const QString& cause)
{
    m_error->setText(cause);
    m_error->setVisible(!cause.isEmpty());
    m_value->setAccessibleDescription(cause);
    if (!cause.isEmpty()) {
        (m_key->text().isEmpty() ? m_key : m_value)->setFocus();
    }
}

} // namespace yarnscope
