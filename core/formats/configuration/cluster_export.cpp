#include "core/formats/configuration/assignments.h"
#include "core/formats/text_scan.h"
#include "core/model/text.h"

#include <QJsonDocument>

#include <yaml-cpp/yaml.h>

namespace yarnscope {
namespace {

constexpr int mostExportDepth = 100;

/// Cloudera Manager spells these with underscores.
constexpr auto keysThatClouderaRenames = std::to_array<std::string_view>(
    {"yarn.scheduler.minimum-allocation-mb", "yarn.scheduler.maximum-allocation-mb",
     "yarn.scheduler.minimum-allocation-vcores", "yarn.scheduler.maximum-allocation-vcores",
     "yarn.resourcemanager.scheduler.class", "yarn.resourcemanager.am.max-attempts", "yarn.acl.enable",
     "yarn.admin.acl", "yarn.nodemanager.resource.memory-mb", "yarn.nodemanager.resource.cpu-vcores"});

/// The YARN property that an export means by this name, if any.
std::optional<std::string_view> exportedKey(std::string_view name)
{
    for (const std::string_view dataprocPrefix : {"capacity-scheduler:", "yarn:"}) {
        if (name.starts_with(dataprocPrefix)) {
            name.remove_prefix(dataprocPrefix.size());
        }
    }
    if (name.starts_with("yarn.")) {
        return trimmed(name);
    }
    const auto underscored = [](char character) { return character == '.' || character == '-' ? '_' : character; };
    for (const std::string_view key : keysThatClouderaRenames) {
        if (std::ranges::equal(key, name, {}, underscored)) {
            return key;
        }
    }
    return std::nullopt;
}

std::string scalarAt(const YAML::Node& map, const char* key)
{
    const YAML::Node value = map.IsMap() ? map[key] : YAML::Node();
    return value.IsDefined() && value.IsScalar() ? value.Scalar() : std::string();
}

/// The products wrap their settings in many ways, but spell them in only two: as `key: value`, or as an object with
/// `name` and `value`. So this looks for those at any depth.
class ExportSearch {
public:
    explicit ExportSearch(std::string file) : m_file(std::move(file)) {}

    Result<> search(const YAML::Node& node, int depth)
    {
        // YAML's aliases can repeat a part without end.
        m_bytes += sizeof(YAML::Node);
        if (depth > mostExportDepth || m_bytes > 4 * maxConfigurationBytes) {
            return failure(originOf(node), phrase("Configuration", "The file nests deeper than the limit of %1 "
                                                                   "levels, or repeats its parts too often.")
                                               .arg(mostExportDepth));
        }
        if (node.IsMap() && node["value"].IsDefined()) {
            return readNamedValue(node);
        }
        for (const auto& child : node) {
            if (auto searched = node.IsMap() ? searchEntry(child.first, child.second, depth) : search(child, depth + 1);
                !searched) {
                return searched;
            }
        }
        return {};
    }

    Assignments take() { return std::move(m_found); }

private:
    Result<> searchEntry(const YAML::Node& name, const YAML::Node& value, int depth)
    {
        if (const auto key = exportedKey(name.Scalar())) {
            assign(*key, value, originOf(name));
            return {};
        }
        // Ambari repeats the keys here, with their flags as values.
        if (name.Scalar() == "properties_attributes") {
            return {};
        }
        if (name.Scalar() == "clusters" && value.IsSequence() && value.size() > 1) {
            const std::string first = scalarAt(value[0], "clusterName");
            m_found.notices.push_back(
                {originOf(name), phrase("Configuration", "Only the first of the %1 clusters, \"%2\", is read.")
                                     .arg(value.size())
                                     .arg(first.empty() ? scalarAt(value[0], "name") : first)});
            return search(value[0], depth + 1);
        }
        return search(value, depth + 1);
    }

    Result<> readNamedValue(const YAML::Node& entry)
    {
        const char* const nameField = entry["name"].IsDefined() ? "name" : "key";
        const std::string name = scalarAt(entry, nameField);
        if (const auto key = exportedKey(name)) {
            assign(*key, entry["value"], originOf(entry[nameField]));
        } else if (name == "resourcemanager_capacity_scheduler_configuration") {
            return readEmbeddedXml(scalarAt(entry, "value"), originOf(entry["value"]));
        } else if (name == "resourcemanager_config_safety_valve" || name == "yarn_service_config_safety_valve") {
            return readEmbeddedXml("<configuration>" + scalarAt(entry, "value") + "</configuration>",
                                   originOf(entry["value"]));
        }
        return {};
    }

    Result<> readEmbeddedXml(const std::string& xml, const Origin& origin)
    {
        m_bytes += xml.size();
        const auto noIncludes = [](const std::string&) -> Result<std::string> { return failure(Error{}); };
        Result<Assignments> embedded = readHadoopXml({m_file, xml}, noIncludes);
        if (!embedded) {
            return failure(origin, embedded.error().text);
        }
        for (Assignment& assignment : embedded->inOrder) {
            assignment.origin = origin;
            m_found.inOrder.push_back(std::move(assignment));
        }
        for (Notice& notice : embedded->notices) {
            m_found.notices.push_back({origin, std::move(notice.text)});
        }
        return {};
    }

    void assign(std::string_view key, const YAML::Node& value, const Origin& origin)
    {
        // A plain scalar's tag is "?" and a quoted one's "!". Others, such as !Ref, are CloudFormation's functions.
        if (value.IsScalar() && value.Tag().size() <= 1) {
            m_bytes += key.size() + value.Scalar().size();
            m_found.inOrder.push_back({std::string(key), value.Scalar(), origin});
        } else if (!value.IsNull()) {
            m_found.notices.push_back(
                {origin,
                 phrase("Configuration", "%1 is not given as plain text, so it is ignored.").arg(std::string(key))});
        }
    }

    [[nodiscard]] Origin originOf(const YAML::Node& node) const { return {m_file, node.Mark().line + 1}; }

    std::string m_file;
    Assignments m_found;
    std::size_t m_bytes = 0;
};

/// JSON is read as YAML, because that parser knows each value's line. But it is more forgiving, so this checks first.
Result<> checkJsonSyntax(const ConfigurationText& source)
{
    QJsonParseError error{};
    QJsonDocument::fromJson(QByteArray::fromStdString(source.text), &error);
    if (error.error == QJsonParseError::NoError) {
        return {};
    }
    const std::size_t offset = error.offset > 0 ? error.offset - 1 : source.text.size();
    return failure({source.file, lineAt(source.text, offset)},
                   phrase("Configuration", "The JSON is not well-formed: %1.").arg(error.errorString().toStdString()));
}

/// YAML lacks JSON's way of escaping a character as two surrogates.
std::string withoutSurrogateEscapes(const std::string& json)
{
    QString text;
    const QString original = QString::fromStdString(json);
    for (qsizetype i = 0; i < original.size(); ++i) {
        const QStringView rest = QStringView(original).sliced(i);
        const QChar escaped(rest.startsWith(u"\\u") ? rest.mid(2, 4).toUShort(nullptr, 16) : 0);
        if (escaped.isSurrogate()) {
            text += escaped;
            i += 5;
        } else if (rest.startsWith(u"\\\\")) {
            text += rest.first(2);
            ++i;
        } else {
            text += rest.front();
        }
    }
    return text.toStdString();
}

} // namespace

Result<Assignments> readClusterExport(const ConfigurationText& source)
{
    const std::string_view start = trimmed(source.text);
    if (start.starts_with("```")) {
        return failure({source.file, lineAt(source.text, source.text.find('`'))},
                       phrase("Configuration", "Remove the Markdown fences (```) around the text."));
    }
    if (start.starts_with('/')) {
        return failure({source.file, lineAt(source.text, source.text.find('/'))},
                       phrase("Configuration", "JSON has no comments. Remove this one."));
    }
    const bool json = start.starts_with('{') || start.starts_with('[');
    if (const Result<> checked = json ? checkJsonSyntax(source) : Result<>(); !checked) {
        return failure(checked.error());
    }
    try {
        ExportSearch search(source.file);
        const YAML::Node root = YAML::Load(json ? withoutSurrogateEscapes(source.text) : source.text);
        return search.search(root, 0).map([&] { return search.take(); });
    } catch (const YAML::Exception& error) {
        const std::size_t tab = ('\n' + source.text).find("\n\t");
        if (!json && tab != std::string::npos) {
            return failure({source.file, lineAt(source.text, tab)},
                           phrase("Configuration", "YAML is indented with spaces, not with tabs."));
        }
        return failure({source.file, error.mark.line + 1},
                       phrase("Configuration", "The YAML is not well-formed: %1.").arg(error.msg));
    }
}

} // namespace yarnscope
