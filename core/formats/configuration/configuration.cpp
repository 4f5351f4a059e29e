#include "core/formats/configuration/configuration.h"

#include "core/formats/configuration/assignments.h"
#include "core/formats/text_scan.h"
#include "core/model/text.h"

#include <set>

namespace yarnscope {
namespace {

enum class ConfigurationSyntax { Xml, KeyValue, JsonOrYaml };

/// The text from its first line that is neither blank nor a comment.
std::string_view afterLeadingComments(std::string_view text)
{
    text = trimmed(text);
    while (text.starts_with('#') || text.starts_with('!')) {
        text = trimmed(text.substr(std::min(text.find('\n'), text.size())));
    }
    return text;
}

ConfigurationSyntax syntaxOf(std::string_view text)
{
    text = afterLeadingComments(text);
    if (text.starts_with('<')) {
        return ConfigurationSyntax::Xml;
    }
    const bool keyValue = containsPattern(takeLine(text), R"(\A[\w./-]+[ \t]*=)");
    return keyValue ? ConfigurationSyntax::KeyValue : ConfigurationSyntax::JsonOrYaml;
}

std::size_t findTemplateMark(std::string_view text)
{
    return std::min({text.find("{{"), text.find("{%"), text.find("<%")});
}

/// Exports hold marks such as {{hadoop_home}} on purpose, so only those that stand in the way count.
std::optional<int> templateLine(const ConfigurationText& source, const Result<Assignments>& read)
{
    const auto isMarked = [](const Assignment& assignment) {
        return concernsScheduling(assignment.key) &&
               findTemplateMark(assignment.key + ' ' + assignment.value.value_or("")) != std::string::npos;
    };
    const std::size_t mark = findTemplateMark(source.text);
    if (mark == std::string::npos) {
        return std::nullopt;
    }
    const int line = lineAt(source.text, mark);
    const bool inTheWay = read ? std::ranges::any_of(read->inOrder, isMarked) : read.error().origin.line == line;
    return inTheWay ? std::optional(line) : std::nullopt;
}

const Assignment* firstWithPrefix(const Assignments& assignments, std::string_view prefix)
{
    const auto found = std::ranges::find_if(
        assignments.inOrder, [prefix](const Assignment& assignment) { return assignment.key.starts_with(prefix); });
    return found == assignments.inOrder.end() ? nullptr : &*found;
}

Result<Assignments> readAssignments(const ConfigurationText& source, const FileLoader& loadInclude)
{
    if (trimmed(source.text).empty()) {
        return failure({source.file}, phrase("Configuration", "The file is empty."));
    }
    if (source.text.size() > maxConfigurationBytes) {
        return failure(
            {source.file},
            phrase("Configuration", "A configuration may be at most %1 MiB long.").arg(maxConfigurationBytes >> 20U));
    }
    const ConfigurationSyntax syntax = syntaxOf(source.text);
    Result<Assignments> read;
    if (syntax == ConfigurationSyntax::Xml) {
        read = readHadoopXml(source, loadInclude);
    } else {
        read = syntax == ConfigurationSyntax::KeyValue ? readKeyValueText(source) : readClusterExport(source);
    }
    if (const auto line = templateLine(source, read)) {
        return failure({source.file, *line},
                       phrase("Configuration", "This is an unrendered template. Give the file that is made from it."));
    }
    if (const Assignment* old = read ? firstWithPrefix(*read, "mapred.capacity-scheduler.") : nullptr;
        old != nullptr && firstWithPrefix(*read, "yarn.") == nullptr) {
        return failure(old->origin, phrase("Configuration", "These are settings of MapReduce 1's scheduler "
                                                            "(mapred.capacity-scheduler.*), not of YARN's."));
    }
    return read;
}

/// Typing and pasting leave these. They stay, since `check` must say what Hadoop would make of the file.
std::optional<Phrase> noteOfStrayMarks(const Assignment& assignment)
{
    const std::string& key = assignment.key;
    const std::string_view value = assignment.value ? trimmed(*assignment.value) : std::string_view();
    if (!concernsScheduling(key.substr(std::min(key.find("yarn."), key.size())))) {
        return std::nullopt;
    }
    if (key.find(noBreakSpace) != std::string::npos || value.find(noBreakSpace) != std::string_view::npos) {
        return phrase("Configuration", "%1 holds a no-break space, which Hadoop does not take for a space.").arg(key);
    }
    if (value.size() > 1 && value.front() == value.back() && (value.front() == '"' || value.front() == '\'')) {
        return phrase("Configuration", "The value of %1 is in quotes, which Hadoop takes as part of it.").arg(key);
    }
    return std::nullopt;
}

class ConfigurationMerger {
public:
    void add(Assignments assignments)
    {
        std::ranges::move(assignments.notices, std::back_inserter(m_merged.notices));
        for (Assignment& assignment : assignments.inOrder) {
            if (auto note = noteOfStrayMarks(assignment)) {
                m_merged.notices.push_back({assignment.origin, std::move(*note)});
            }
            if (assignment.value) {
                set(assignment.key, {std::move(*assignment.value), assignment.origin});
            }
            if (assignment.final) {
                m_finalKeys.insert(assignment.key);
            }
        }
    }

    Configuration take() { return std::move(m_merged); }

private:
    void set(const std::string& key, Property property)
    {
        const bool final = m_finalKeys.contains(key);
        const auto earlier = m_merged.properties.find(key);
        if (earlier != m_merged.properties.end() && concernsScheduling(key)) {
            noteRepeat(key, earlier->second, property, final);
        }
        if (!final) {
            m_merged.properties.insert_or_assign(key, std::move(property));
        }
    }

    void noteRepeat(const std::string& key, const Property& earlier, const Property& later, bool final)
    {
        if (earlier.value == later.value && earlier.origin.file != later.origin.file) {
            return;
        }
        Phrase text = final ? phrase("Configuration", R"(%1 is final in %2, line %3, so it stays "%4", not "%5".)")
                            : phrase("Configuration", R"(%1 is set twice: "%5" replaces "%4" from %2, line %3.)");
        text = std::move(text).arg(key).arg(earlier.origin.file).arg(earlier.origin.line);
        m_merged.notices.push_back({later.origin, std::move(text).arg(earlier.value).arg(later.value)});
    }

    Configuration m_merged;
    std::set<std::string> m_finalKeys;
};

} // namespace

bool concernsScheduling(std::string_view key)
{
    constexpr auto prefixes = std::to_array<std::string_view>(
        {"yarn.scheduler.", "yarn.resourcemanager.scheduler.monitor.", "yarn.resourcemanager.scheduler.class",
         "yarn.resourcemanager.monitor.", "yarn.resourcemanager.am.", "yarn.resource-types", "yarn.cluster.",
         "yarn.nodemanager.resource.", "yarn.acl."});
    return std::ranges::any_of(prefixes, [key](std::string_view prefix) { return key.starts_with(prefix); });
}

bool looksLikeConfiguration(std::string_view start)
{
    start = afterLeadingComments(start.substr(0, std::size_t{64} << 10U));
    switch (syntaxOf(start)) {
    case ConfigurationSyntax::Xml:
        return containsPattern(start, R"(<(configuration|allocations|property)[\s>/])");
    case ConfigurationSyntax::KeyValue:
        return containsPattern(start, R"(^[ \t]*(yarn|mapred)\.\S+?[ \t]*=)");
    case ConfigurationSyntax::JsonOrYaml:
        break;
    }
    if (start.starts_with('{') || start.starts_with('[')) {
        return containsPattern(
            start, R"re("(Classification|Blueprints|desired_config|softwareConfig|roleConfigGroups)"\s*:)re"
                   R"re(|"(capacity-scheduler|yarn-site|resourcemanager_capacity_scheduler_configuration)")re"
                   R"re(|\A\{\s*"(propert(y|ies)"\s*:\s*\[|yarn\.))re");
    }
    return containsPattern(start, R"(^[ \t-]*(Classification|softwareConfig):|\Ayarn\.\S+:)");
}

Result<> checkConfigurationSyntax(const ConfigurationText& source)
{
    return readAssignments(source, readTextFile).map([](const Assignments&) {});
}

Result<Configuration> readConfiguration(std::span<const ConfigurationText> files, const FileLoader& loadInclude)
{
    ConfigurationMerger merger;
    std::vector<Notice> withoutSettings;
    for (const ConfigurationText& source : files) {
        Result<Assignments> read = readAssignments(source, loadInclude);
        if (!read) {
            return failure(read.error());
        }
        if (firstWithPrefix(*read, "yarn.") == nullptr) {
            withoutSettings.push_back({{source.file}, phrase("Configuration", "The file holds no YARN settings.")});
        }
        merger.add(std::move(*read));
    }
    // Beside others, such a file may be a core-site.xml that defines their variables.
    if (!files.empty() && withoutSettings.size() == files.size()) {
        return failure(withoutSettings.front());
    }
    Configuration configuration = merger.take();
    std::ranges::move(withoutSettings, std::back_inserter(configuration.notices));
    return substituteVariables(configuration).map([&] { return std::move(configuration); });
}

} // namespace yarnscope
