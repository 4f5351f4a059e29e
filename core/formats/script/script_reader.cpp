#include "core/formats/script/script_reader.h"

#include "core/formats/script/script_fields.h"
#include "core/formats/script/script_values.h"
#include "core/model/text.h"

#include <set>

namespace yarnscope {

class ScriptReader::Parser {
public:
    Result<ScriptLine> parse(std::string_view text, const Origin& origin, const std::optional<ResourceTypes>& types)
    {
        simdjson::dom::object object;
        if (const auto error = m_json.parse(text.data(), text.size()).get(object)) {
            return failure(origin, describe(error));
        }
        m_fields.reset(object);
        m_origin = &origin;
        m_types = &types;
        ScriptLine line = read(name("op"));
        if (m_fields.fault()) {
            return failure(origin, *m_fields.fault());
        }
        for (const Field& field : m_fields.unread()) {
            if (m_ignoredKeys.size() < mostIgnoredKeys && m_ignoredKeys.emplace(field.key).second) {
                m_notices.push_back(
                    {origin,
                     phrase("Script", "This op has no field \"%1\"; it is ignored.").arg(std::string(field.key))});
            }
        }
        return line;
    }

    [[nodiscard]] const Places& places() const { return m_places; }
    std::vector<Notice> takeNotices() { return std::exchange(m_notices, {}); }

private:
    using Field = ScriptFields::Field;

    static constexpr std::size_t mostIgnoredKeys = 100;
    // Far beyond any cluster, and small enough that the engine's sums cannot overflow.
    static constexpr std::int64_t mostOfAResource = std::numeric_limits<std::int32_t>::max();
    static constexpr std::int64_t mostMillis = std::int64_t{1} << 53U;

    static Phrase describe(simdjson::error_code error)
    {
        switch (error) {
        case simdjson::UTF8_ERROR:
            return phrase("Script", "This line is not UTF-8 text.");
        case simdjson::NUMBER_ERROR:
            return phrase("Script", "A number on this line is malformed or too large.");
        case simdjson::DEPTH_ERROR:
            return phrase("Script", "This line nests deeper than the limit of %1 levels.")
                .arg(simdjson::DEFAULT_MAX_DEPTH);
        default:
            return phrase("Script", "This line is not one complete JSON object.");
        }
    }

    ScriptLine read(std::string_view op)
    {
        using Read = ScriptLine (*)(Parser&);
        static constexpr auto ops = std::to_array<std::pair<std::string_view, Read>>({
            {"heartbeat", [](Parser& line) -> ScriptLine { return command::Heartbeat{line.node()}; }},
            {"complete", [](Parser& line) -> ScriptLine { return line.complete(); }},
            {"ask", [](Parser& line) -> ScriptLine { return line.ask(); }},
            {"acquire", [](Parser& line) -> ScriptLine { return command::Acquire{line.application()}; }},
            {"advance", [](Parser& line) -> ScriptLine { return line.advance(); }},
            {"release", [](Parser& line) -> ScriptLine { return line.release(); }},
            {"submit", [](Parser& line) -> ScriptLine { return line.submit(); }},
            {"finish", [](Parser& line) -> ScriptLine { return command::Finish{line.application()}; }},
            {"kill-app", [](Parser& line) -> ScriptLine { return command::KillApplication{line.application()}; }},
            {"preempt", [](Parser&) -> ScriptLine { return command::Preempt{}; }},
            {"add-node", [](Parser& line) -> ScriptLine { return line.addNode(); }},
            {"remove-node", [](Parser& line) -> ScriptLine { return command::RemoveNode{line.node()}; }},
            {"add-partition", [](Parser& line) -> ScriptLine { return line.addPartition(); }},
            {"configure", [](Parser& line) -> ScriptLine { return line.configure(); }},
            {"restart", [](Parser&) -> ScriptLine { return command::Restart{}; }},
            {"report", [](Parser&) -> ScriptLine { return ScriptReport{}; }},
            {"note", [](Parser& line) -> ScriptLine { return line.note(); }},
        });
        for (const auto& [known, readOp] : ops) {
            if (known == op) {
                return readOp(*this);
            }
        }
        m_fields.fail(phrase("Script", "There is no op \"%1\".").arg(std::string(op)));
        return ScriptNote{};
    }

    ScriptNote note()
    {
        m_fields.text(m_fields.optional("text"));
        return {};
    }

    command::Configure configure()
    {
        command::Configure configure;
        m_fields.forEachField(m_fields.required("properties"), [&](const Field& field) {
            configure.properties[std::string(field.key)] = {std::string(m_fields.text(field).value_or("")), *m_origin};
        });
        return configure;
    }

    command::AddPartition addPartition()
    {
        return {.name = std::string(m_fields.text(m_fields.required("partition")).value_or("")),
                .exclusive = m_fields.boolean(m_fields.optional("exclusive")).value_or(true)};
    }

    command::AddNode addNode()
    {
        const NodeId id = node();
        std::string rack = optionalText("rack").value_or(std::string(defaultRackName));
        return {.node = id,
                .name = m_places.nodes.name(id),
                .rack = m_places.racks.intern(rack),
                .rackName = std::move(rack),
                .capacity = resource("resources"),
                .partition = optionalText("partition").value_or("")};
    }

    command::Submit submit()
    {
        return {.application = application(),
                .user = std::string(name("user")),
                .master = resource("master"),
                .queue = optionalText("queue").value_or("default"),
                .priority = m_fields.integer<int>(m_fields.optional("priority")),
                .partition = optionalText("partition"),
                .masterPartition = optionalText("masterPartition"),
                .maxAttempts = m_fields.integer<int>(m_fields.optional("maxAttempts"), 0).value_or(0)};
    }

    command::Ask ask()
    {
        return {.application = application(),
                .size = resource("resources"),
                .count = count(m_fields.required("count")),
                .priority = m_fields.integer<std::int32_t>(m_fields.optional("priority")).value_or(1),
                .requestId = m_fields.integer<std::int64_t>(m_fields.optional("requestId"), -1).value_or(0),
                .hosts = placeCounts("hosts", m_places.nodes),
                .racks = placeCounts("racks", m_places.racks),
                .relaxTo = relaxTo(),
                .partition = optionalText("partition")};
    }

    command::Release release()
    {
        command::Release release{.application = application()};
        m_fields.forEachElement(m_fields.required("containers"),
                                [&](const Field& element) { release.containers.push_back(container(element)); });
        return release;
    }

    command::Complete complete()
    {
        return {.container = container(m_fields.required("container")),
                .exitStatus = m_fields.integer<int>(m_fields.optional("exitStatus")).value_or(0)};
    }

    command::Advance advance()
    {
        const auto by = m_fields.integer<std::int64_t>(m_fields.required("ms"), 0, mostMillis - m_elapsed).value_or(0);
        m_elapsed += by;
        return {Millis(by)};
    }

    std::string_view name(std::string_view key)
    {
        const auto text = m_fields.text(m_fields.required(key));
        if (text && text->empty()) {
            m_fields.fail(phrase("Script", "\"%1\" must not be empty.").arg(std::string(key)));
        }
        return text.value_or("");
    }

    std::optional<std::string> optionalText(std::string_view key)
    {
        return std::optional<std::string>(m_fields.text(m_fields.optional(key)));
    }

    NodeId node() { return m_places.nodes.intern(name("node")); }

    ApplicationId application()
    {
        return {.number = m_fields.integer<std::int32_t>(m_fields.required("app"), 1).value_or(0)};
    }

    std::int32_t count(const std::optional<Field>& field)
    {
        return m_fields.integer<std::int32_t>(field, 0).value_or(0);
    }

    ContainerId container(const std::optional<Field>& field)
    {
        const auto id = parseScriptContainer(m_fields.text(field).value_or(""));
        if (field && !id) {
            m_fields.refuse(*field, phrase("Script", R"("%1" must name containers like "3_1_12", not %2.)"));
        }
        return id.value_or(ContainerId{});
    }

    Resource resource(std::string_view key)
    {
        Resource resource;
        m_fields.forEachField(m_fields.required(key), [&](const Field& field) {
            const auto amount = m_fields.integer<std::int64_t>(field, 0, mostOfAResource).value_or(0);
            if (!*m_types) {
                return;
            }
            if (const auto type = (*m_types)->find(field.key)) {
                resource[*type] = amount;
            } else {
                m_fields.fail(phrase("Script", "\"%1\" is not memory, vcores or a type in yarn.resource-types.")
                                  .arg(std::string(field.key)));
            }
        });
        return resource;
    }

    template <class Place>
    std::vector<command::PlaceCount<Place>> placeCounts(std::string_view key, NameTable<Place>& names)
    {
        std::vector<command::PlaceCount<Place>> counts;
        m_fields.forEachField(m_fields.optional(key),
                              [&](const Field& field) { counts.push_back({names.intern(field.key), count(field)}); });
        return counts;
    }

    command::RelaxTo relaxTo()
    {
        const auto field = m_fields.optional("relaxTo");
        const auto* found = std::ranges::find(relaxToNames, m_fields.text(field).value_or("any"));
        if (found == relaxToNames.end()) {
            m_fields.refuse(*field, phrase("Script", "\"%1\" must be any, rack or node, not %2."));
            return command::RelaxTo::Any;
        }
        return static_cast<command::RelaxTo>(found - relaxToNames.begin());
    }

    simdjson::dom::parser m_json;
    ScriptFields m_fields;
    const Origin* m_origin = nullptr;
    const std::optional<ResourceTypes>* m_types = nullptr;
    Places m_places;
    std::int64_t m_elapsed = 0;
    std::set<std::string, std::less<>> m_ignoredKeys;
    std::vector<Notice> m_notices;
};

ScriptReader::ScriptReader(LineReader lines) : m_lines(std::move(lines)), m_parser(std::make_unique<Parser>()) {}

ScriptReader::~ScriptReader() = default;

Result<ScriptLine> ScriptReader::next(const std::optional<ResourceTypes>& types)
{
    const auto line = m_lines.next();
    if (!line) {
        return failure(line.error());
    }
    if (!*line) {
        return ScriptEnd{};
    }
    return trimmed(**line).empty() ? skipFinalBlankLines() : m_parser->parse(**line, m_lines.origin(), types);
}

Result<ScriptLine> ScriptReader::skipFinalBlankLines()
{
    const Origin blank = m_lines.origin();
    while (true) {
        const auto line = m_lines.next();
        if (!line) {
            return failure(line.error());
        }
        if (!*line) {
            return ScriptEnd{};
        }
        if (!trimmed(**line).empty()) {
            return failure(blank, phrase("Script", "A script may have no blank lines."));
        }
    }
}

const Places& ScriptReader::places() const
{
    return m_parser->places();
}

std::vector<Notice> ScriptReader::takeNotices()
{
    return m_parser->takeNotices();
}

} // namespace yarnscope
