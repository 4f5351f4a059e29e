#include "app/check_output.h"

#include "app/terminal.h"
#include "core/model/overloaded.h"
#include "core/wording/notices.h"
#include "core/wording/settings.h"
#include "core/wording/units.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace yarnscope {
namespace {

class CheckText {
    Q_DECLARE_TR_FUNCTIONS(Check)

public:
    explicit CheckText(const ConfigurationCheck& check) : m_check(check) {}

    [[nodiscard]] QString whole() const
    {
        QStringList paragraphs;
        if (m_check.isAccepted()) {
            paragraphs.append(settings(tr("Settings"), m_check.settings));
            for (const CheckedQueue& queue : m_check.queues) {
                paragraphs.append(settings(QString::fromStdString(queue.path), queue.settings));
            }
            paragraphs.append(
                tr("On an idle cluster of %1 × (%2):")
                    .arg(formatCount(m_check.nodes.count), formatResource(m_check.nodes.capacity, m_check.types)) +
                u'\n' + shares());
        }
        QStringList findings;
        std::ranges::transform(m_check.findings, std::back_inserter(findings), describeFinding);
        paragraphs.append(findings.isEmpty() ? tr("Nothing looks wrong.") : findings.join(u'\n'));
        return paragraphs.join(QStringLiteral("\n\n"));
    }

private:
    [[nodiscard]] QString shares() const
    {
        std::vector<QStringList> rows{
            {tr("Queue"), tr("Guaranteed"), tr("Maximum"), tr("For masters"), tr("Applications")}};
        for (const CheckedQueue& queue : m_check.queues) {
            rows.push_back({QString::fromStdString(queue.path), amount(queue.guaranteed), amount(queue.maximum)});
            if (queue.leaf) {
                rows.back() << amount(queue.masterLimit) << formatCount(queue.maxApplications);
            }
        }
        return terminal::columns(rows, 2);
    }

    [[nodiscard]] QString amount(const Resource& resource) const { return describeAmount(resource, m_check); }

    [[nodiscard]] QString settings(const QString& title, const std::vector<EffectiveSetting>& settings) const
    {
        std::vector<QStringList> rows;
        rows.reserve(settings.size());
        for (const EffectiveSetting& setting : settings) {
            rows.push_back({QString::fromStdString(setting.name), describeValue(setting.value),
                            describeAmount(setting.amount, m_check), describeSource(setting.source, setting.origin)});
        }
        return title + u'\n' + terminal::columns(rows, 2);
    }

    const ConfigurationCheck& m_check;
};

QJsonValue textOrNull(const std::string& text)
{
    return text.empty() ? QJsonValue() : QString::fromStdString(text);
}

QJsonObject amountsAsJson(const Resource& resource, const ResourceTypes& types)
{
    QJsonObject amounts;
    for (std::size_t type = 0; type < types.count(); ++type) {
        amounts[QString::fromStdString(types.names[type])] = qint64{resource[type]};
    }
    return amounts;
}

QJsonObject placeAsJson(const std::string& key, const Origin& origin)
{
    QJsonObject place;
    place[u"key"] = textOrNull(key);
    place[u"file"] = textOrNull(origin.file);
    place[u"line"] = origin.line > 0 ? origin.line : QJsonValue();
    return place;
}

QJsonValue settingAmountAsJson(const SettingAmount& amount, const ResourceTypes& types)
{
    return std::visit(
        Overloaded{[](std::monostate) { return QJsonValue(); },
                   [&](const Resource& resource) { return QJsonValue(amountsAsJson(resource, types)); },
                   [](SettingMemory memory) {
                       return QJsonValue(QJsonObject{{QStringLiteral("memory"), qint64{memory.mebibytes}}});
                   },
                   [](Millis time) { return QJsonValue(QJsonObject{{QStringLiteral("ms"), qint64{time.count()}}}); },
                   [](SettingFraction) { return QJsonValue(); }},
        amount);
}

QJsonObject settingsAsJson(const std::vector<EffectiveSetting>& settings, const ResourceTypes& types)
{
    constexpr std::array sources{"set", "inherited", "default"};
    QJsonObject byName;
    for (const EffectiveSetting& setting : settings) {
        QJsonObject entry = placeAsJson(setting.key, setting.origin);
        entry[u"value"] = QString::fromStdString(setting.value);
        entry[u"source"] = QLatin1String(sources.at(static_cast<std::size_t>(setting.source)));
        entry[u"amount"] = settingAmountAsJson(setting.amount, types);
        byName[QString::fromStdString(setting.name)] = entry;
    }
    return byName;
}

QJsonObject checkedQueueAsJson(const CheckedQueue& queue, const ResourceTypes& types)
{
    QJsonObject entry;
    entry[u"path"] = QString::fromStdString(queue.path);
    entry[u"leaf"] = queue.leaf;
    entry[u"guaranteed"] = amountsAsJson(queue.guaranteed, types);
    entry[u"maximum"] = amountsAsJson(queue.maximum, types);
    entry[u"master_limit"] = queue.leaf ? amountsAsJson(queue.masterLimit, types) : QJsonValue();
    entry[u"max_applications"] = queue.leaf ? queue.maxApplications : QJsonValue();
    entry[u"settings"] = settingsAsJson(queue.settings, types);
    return entry;
}

QJsonObject findingAsJson(const Finding& finding)
{
    constexpr std::array severities{"error", "warning", "note"};
    QJsonObject entry = placeAsJson(finding.key, finding.notice.origin);
    entry[u"severity"] = QLatin1String(severities.at(static_cast<std::size_t>(finding.severity)));
    entry[u"code"] = QString::fromLatin1(finding.code);
    entry[u"sentence"] = translate(finding.notice.text);
    return entry;
}

} // namespace

QString checkAsText(const ConfigurationCheck& check)
{
    return CheckText(check).whole();
}

QByteArray checkAsJson(const ConfigurationCheck& check)
{
    QJsonArray queues;
    for (const CheckedQueue& queue : check.queues) {
        queues.append(checkedQueueAsJson(queue, check.types));
    }
    QJsonArray findings;
    std::ranges::transform(check.findings, std::back_inserter(findings), findingAsJson);
    QJsonObject result;
    result[u"accepted"] = check.isAccepted();
    result[u"nodes"] = qint64{check.nodes.count};
    result[u"total"] = amountsAsJson(check.nodes.capacity * check.nodes.count, check.types);
    result[u"settings"] = settingsAsJson(check.settings, check.types);
    result[u"queues"] = queues;
    result[u"findings"] = findings;
    return QJsonDocument(result).toJson();
}

} // namespace yarnscope
