#include "app/check_output.h"

#include "app/terminal.h"
#include "core/wording/names.h"
#include "core/wording/settings.h"
#include "core/wording/units.h"

#include <QCoreApplication>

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
                paragraphs.append(settings(inOneLine(queue.path), queue.settings));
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
            rows.push_back({inOneLine(queue.path), amount(queue.guaranteed), amount(queue.maximum)});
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
            rows.push_back({inOneLine(setting.name), describeValue(setting.value),
                            describeAmount(setting.amount, m_check), describeSource(setting.source, setting.origin)});
        }
        return title + u'\n' + terminal::columns(rows, 2);
    }

    const ConfigurationCheck& m_check;
};

} // namespace

QString checkAsText(const ConfigurationCheck& check)
{
    return CheckText(check).whole();
}

} // namespace yarnscope
