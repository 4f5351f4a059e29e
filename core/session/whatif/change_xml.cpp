#include "core/session/whatif/change_xml.h"

#include "core/analysis/whatif/setting_guide.h"
#include "core/session/output_file.h"
#include "core/session/whatif/change_mark.h"
#include "core/wording/whatif/verdict_words.h"

#include <QCoreApplication>
#include <QXmlStreamWriter>

namespace yarnscope::whatif {
namespace {

class ChangeXml {
    Q_DECLARE_TR_FUNCTIONS(WhatIf)

public:
    explicit ChangeXml(QByteArray& bytes) : m_xml(&bytes)
    {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(2);
    }

    void write(const Plan& plan)
    {
        m_xml.writeStartDocument();
        m_xml.writeProcessingInstruction(QString::fromUtf8(QByteArrayView(changeMark)));
        comment(plan.changes.empty() ? tr("No setting differs.") : describeRollout(plan.rollout));
        m_xml.writeStartElement(QStringLiteral("configuration"));
        std::vector<SettingChange> changes = plan.changes;
        std::ranges::stable_sort(changes, {}, [](const SettingChange& change) { return fileOf(change.key); });
        std::string_view file;
        for (const SettingChange& change : changes) {
            if (std::exchange(file, fileOf(change.key)) != fileOf(change.key)) {
                comment(tr("In %1:").arg(QString::fromStdString(std::string(file))));
            }
            writeChange(change);
        }
        m_xml.writeEndDocument();
    }

private:
    /// XML forbids two hyphens in a comment.
    void comment(QString text)
    {
        while (text.contains(u"--")) {
            text.replace(QStringLiteral("--"), QStringLiteral("- -"));
        }
        m_xml.writeComment(u' ' + text + u' ');
    }

    void writeChange(const SettingChange& change)
    {
        const QString key = QString::fromStdString(change.key);
        const QString before = QString::fromStdString(change.before.value_or(""));
        if (!change.after) {
            comment(tr("Remove %1, which was %2").arg(key, before));
        } else {
            m_xml.writeStartElement(QStringLiteral("property"));
            m_xml.writeTextElement(QStringLiteral("name"), key);
            comment(change.before ? tr("was: %1").arg(before) : tr("was not set"));
            m_xml.writeTextElement(QStringLiteral("value"), QString::fromStdString(*change.after));
        }
        if (change.needsRestart) {
            comment(tr("read only at a restart"));
        }
        if (change.after) {
            m_xml.writeEndElement();
        }
    }

    QXmlStreamWriter m_xml;
};

} // namespace

QByteArray changeXml(const Plan& plan)
{
    QByteArray bytes;
    ChangeXml(bytes).write(plan);
    return bytes;
}

Result<> writeChangeXml(const Plan& plan, const std::string& path)
{
    return writeWholeFile(path, changeXml(plan), phrase("WhatIf", "The change cannot be written: %1."));
}

} // namespace yarnscope::whatif
