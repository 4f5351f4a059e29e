#include "widgets/interventions/settings_dialog.h"

#include "core/analysis/teaching/setting_edits.h"
#include "core/analysis/values_in_force.h"
#include "core/config/property_reader.h"
#include "core/config/settings.h"
#include "core/model/text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace yarnscope {

SettingsDialog::SettingsDialog(std::shared_ptr<const Properties> settings, QWidget* parent)
    : ChangeDialog(
          tr("Change the settings"),
          tr("The queues are refreshed now. An empty field takes Hadoop's default, and a tooltip gives its key."),
          tr("Apply"), parent),
      m_settings(std::move(settings)),
      m_other(new QPlainTextEdit)
{
    const std::string preemption(preemptionPrefix);
    addSwitch(tr("Preemption"), "yarn.resourcemanager.scheduler.monitor.enable");
    addNumber(tr("Wait before a kill, in ms"), preemption + "max_wait_before_kill");
    addNumber(tr("Most that a round claims"), preemption + "total_preemption_per_round");
    addNumber(tr("Termination factor"), preemption + "natural_termination_factor");
    addSwitch(tr("Clear reserved nodes"), preemption + "select_based_on_reserved_containers");
    addSwitch(tr("Preempt inside queues"), preemption + "intra-queue-preemption.enabled");
    addNumber(tr("Master share"), capacityKey("maximum-am-resource-percent"));
    addNumber(tr("Node locality delay"), capacityKey("node-locality-delay"));
    addNumber(tr("Additional rack delay"), capacityKey("rack-locality-additional-delay"));
    m_other->setPlaceholderText(tr("KEY=VALUE, one a line"));
    m_other->setTabChangesFocus(true);
    m_other->setFixedHeight(60);
    addField(tr("Other settings"), m_other);
}

void SettingsDialog::addSwitch(const QString& label, const std::string& key)
{
    auto* field = new QComboBox;
    const std::string given = settingIn(*m_settings, key);
    field->addItem(tr("Off"), QStringLiteral("false"));
    field->addItem(tr("On"), QStringLiteral("true"));
    field->setCurrentIndex(asciiLowercase(given) == "true" ? 1 : 0);
    field->setItemData(field->currentIndex(), QString::fromStdString(given));
    field->setToolTip(QString::fromStdString(key));
    addField(label, field);
    m_known[key] = field;
}

void SettingsDialog::addNumber(const QString& label, const std::string& key)
{
    QLineEdit* field = addText(label, QString::fromStdString(settingIn(*m_settings, key)));
    field->setPlaceholderText(QString::fromStdString(clusterValuesOf(Settings{}).at(key)));
    field->setToolTip(QString::fromStdString(key));
    m_known[key] = field;
}

void SettingsDialog::read()
{
    SettingValues wanted = take(m_other, parseSettingLines(m_other->toPlainText().toStdString()));
    for (const auto& [key, field] : m_known) {
        const auto* list = qobject_cast<const QComboBox*>(field);
        wanted.try_emplace(key, list ? list->currentData().toString().toStdString()
                                     : typedIn(qobject_cast<const QLineEdit*>(field)));
    }
    m_change = changeTowards(*m_settings, wanted);
    if (const Result<> known = checkForStrayKeys(*m_settings, m_change); !known) {
        refuse(m_other, known.error());
    }
}

std::optional<Change> SettingsDialog::change() const
{
    return m_change.set.empty() && m_change.unset.empty() ? std::nullopt : std::optional<Change>(m_change);
}

QWidget* SettingsDialog::fieldAbout(const Error& error) const
{
    for (const std::string& argument : error.text.arguments) {
        if (const auto known = m_known.find(argument); known != m_known.end()) {
            return known->second;
        }
    }
    return m_other;
}

} // namespace yarnscope
