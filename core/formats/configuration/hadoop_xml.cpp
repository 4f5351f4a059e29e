#include "core/formats/configuration/assignments.h"
#include "core/model/text.h"

#include <QDir>
#include <QFileInfo>
#include <QUrl>
#include <QXmlStreamReader>

namespace yarnscope {
namespace {

constexpr std::size_t mostIncludeDepth = 16;
constexpr int mostIncludes = 1000;
constexpr std::size_t mostXmlDepth = 100;

/// What a file shares with those that it includes.
struct XmlReading {
    const FileLoader& loadInclude;
    Assignments assignments;
    std::vector<QString> openFiles;
    int includes = 0;
    std::size_t bytes = 0;
};

class HadoopXmlFile {
public:
    HadoopXmlFile(const ConfigurationText& source, XmlReading& reading)
        : m_file(source.file), m_text(QString::fromStdString(source.text)), m_xml(m_text), m_reading(reading)
    {
    }

    Result<> read()
    {
        m_reading.openFiles.push_back(QDir::cleanPath(QString::fromStdString(m_file)));
        if (nextChild()) {
            readRoot();
        }
        while (next()) {
        }
        m_reading.openFiles.pop_back();
        if (m_error) {
            return failure(*m_error);
        }
        return m_xml.hasError() ? failure(syntaxError()) : Result<>();
    }

private:
    struct OpenElement {
        std::string name;
        int line;
    };

    void readRoot()
    {
        if (m_xml.name() == u"allocations") {
            refuseAllocations();
        } else if (m_xml.name() == u"configuration" || m_xml.name() == u"property") {
            readElement();
        } else {
            fail(here(), phrase("Configuration", "A Hadoop configuration starts with <configuration>, not <%1>.")
                             .arg(m_open.back().name));
        }
    }

    void refuseAllocations()
    {
        const Origin root = here();
        const bool spark = m_text.contains(u"<schedulingMode>") || m_text.contains(u"<minShare>");
        fail(root, spark ? phrase("Configuration", "These are Spark pools, not YARN queues.")
                         : phrase("Configuration", "These are Fair Scheduler allocations, and only the Capacity "
                                                   "Scheduler is modelled. \"yarn fs2cs\" converts them."));
    }

    void readElement()
    {
        if (m_xml.name() == u"property") {
            readProperty();
        } else if (m_xml.name() == u"include") {
            readInclude();
        } else {
            readChildren();
        }
    }

    void readChildren()
    {
        while (nextChild()) {
            readElement();
        }
    }

    void readProperty()
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        const auto attribute = [&](const char* name) {
            return attributes.value(QLatin1String(name)).toString().toStdString();
        };
        Assignment assignment{attribute("name"), attribute("value"), here(), attribute("final") == "true"};
        while (nextChild()) {
            if (m_xml.name() == u"name") {
                assignment.origin = here();
                assignment.key = trimmed(readText());
            } else if (m_xml.name() == u"value") {
                assignment.value = readText();
            } else if (m_xml.name() == u"final") {
                assignment.final = readText() == "true";
            } else {
                readText();
            }
        }
        if (assignment.value->empty()) {
            assignment.value.reset();
        }
        if (!assignment.key.empty()) {
            m_reading.assignments.inOrder.push_back(std::move(assignment));
        } else if (assignment.value) {
            m_reading.assignments.notices.push_back(
                {assignment.origin, phrase("Configuration", "This property has no name, so it is ignored.")});
        }
    }

    void readInclude()
    {
        const Origin origin = here();
        const std::optional<std::string> path = includedPath();
        if (!path) {
            return;
        }
        Result<std::string> text = m_reading.loadInclude(*path);
        if (text) {
            if (auto included = HadoopXmlFile({*path, std::move(*text)}, m_reading).read(); !included) {
                m_error = included.error();
            }
            readText();
            return;
        }
        bool hasFallback = false;
        while (nextChild()) {
            hasFallback = hasFallback || m_xml.name() == u"fallback";
            readChildren();
        }
        if (hasFallback) {
            m_reading.assignments.notices.push_back(
                {origin, phrase("Configuration", "%1 cannot be read, so the include's fallback is used.").arg(*path)});
        } else if (text.error().origin.line > 0) {
            fail(text.error().origin, text.error().text);
        } else {
            fail(origin, phrase("Configuration", "The included file %1 is missing or cannot be read.").arg(*path));
        }
    }

    std::optional<std::string> includedPath()
    {
        const QString href = m_xml.attributes().value(QLatin1String("href")).toString();
        const QUrl url(href);
        if (href.isEmpty() || !url.authority().isEmpty() || !(url.isRelative() || url.isLocalFile())) {
            fail(here(),
                 phrase("Configuration", "An include must name a local file, not \"%1\".").arg(href.toStdString()));
            return std::nullopt;
        }
        const QDir folder = QFileInfo(m_reading.openFiles.back()).dir();
        const QString path = QDir::cleanPath(folder.filePath(url.isLocalFile() ? url.toLocalFile() : href));
        if (std::ranges::count(m_reading.openFiles, path) > 0) {
            fail(here(), phrase("Configuration", "%1 includes itself.").arg(path.toStdString()));
        } else if (m_reading.openFiles.size() > mostIncludeDepth) {
            fail(here(), phrase("Configuration", "Includes nest deeper than the limit of %1.").arg(mostIncludeDepth));
        } else if (++m_reading.includes > mostIncludes) {
            fail(here(), phrase("Configuration", "There are more than the limit of %1 includes.").arg(mostIncludes));
        }
        return m_error ? std::nullopt : std::optional(path.toStdString());
    }

    /// Reads to the end of the current element.
    std::string readText()
    {
        QString text;
        for (const std::size_t depth = m_open.size(); next() && m_open.size() >= depth;) {
            if (m_xml.isCharacters()) {
                text += m_xml.text();
            }
        }
        return text.toStdString();
    }

    /// False at the end of the current element.
    bool nextChild()
    {
        while (next() && !m_xml.isEndElement()) {
            if (m_xml.isStartElement()) {
                return true;
            }
        }
        return false;
    }

    /// Every token passes through here, so this is where the limits hold.
    bool next()
    {
        if (m_error || m_xml.atEnd() || m_xml.readNext() == QXmlStreamReader::Invalid) {
            return false;
        }
        if (m_xml.isStartElement()) {
            m_open.push_back({m_xml.qualifiedName().toString().toStdString(), here().line});
            for (const QXmlStreamAttribute& attribute : m_xml.attributes()) {
                m_reading.bytes += attribute.value().size();
            }
        } else if (m_xml.isEndElement()) {
            m_open.pop_back();
        } else if (m_xml.isDTD()) {
            refuseExternalEntities();
        }
        m_reading.bytes += 1 + m_xml.text().size();
        if (m_reading.bytes > maxConfigurationBytes) {
            fail(here(), phrase("Configuration", "Includes and entities expand to more than the limit of %1 MiB.")
                             .arg(maxConfigurationBytes >> 20U));
        } else if (m_open.size() > mostXmlDepth) {
            fail(here(), phrase("Configuration", "Elements nest deeper than the limit of %1.").arg(mostXmlDepth));
        }
        return !m_error;
    }

    // Qt would silently put nothing in their place.
    void refuseExternalEntities()
    {
        for (const QXmlStreamEntityDeclaration& entity : m_xml.entityDeclarations()) {
            if (!entity.systemId().isEmpty()) {
                fail(here(), phrase("Configuration", "The external entity \"%1\" is not read. Use XInclude instead.")
                                 .arg(entity.name().toString().toStdString()));
            }
        }
    }

    [[nodiscard]] Error syntaxError() const
    {
        const QStringView before = QStringView(m_text).left(m_xml.characterOffset());
        const bool atEndTag = before.endsWith(u'>') && before.mid(before.lastIndexOf(u'<')).startsWith(u"</");
        if (!m_open.empty() && (atEndTag || m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)) {
            return {here(), phrase("Configuration", "The XML is not well-formed: <%1> from line %2 is not closed.")
                                .arg(m_open.back().name)
                                .arg(m_open.back().line)};
        }
        return {here(),
                phrase("Configuration", "The XML is not well-formed: %1").arg(m_xml.errorString().toStdString())};
    }

    [[nodiscard]] Origin here() const { return {m_file, static_cast<int>(m_xml.lineNumber())}; }

    void fail(Origin origin, Phrase cause)
    {
        if (!m_error && !m_xml.hasError()) {
            m_error = {std::move(origin), std::move(cause)};
        }
    }

    std::string m_file;
    QString m_text;
    QXmlStreamReader m_xml;
    XmlReading& m_reading;
    std::vector<OpenElement> m_open;
    std::optional<Error> m_error;
};

} // namespace

Result<Assignments> readHadoopXml(const ConfigurationText& source, const FileLoader& loadInclude)
{
    XmlReading reading{loadInclude};
    return HadoopXmlFile(source, reading).read().map([&] { return std::move(reading.assignments); });
}

} // namespace yarnscope
