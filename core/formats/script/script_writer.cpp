#include "core/formats/script/script_writer.h"

#include "core/formats/script/script_values.h"

namespace yarnscope {
namespace {

/// Writes a command's fields, leaving out those that have their default.
struct CommandFields {
    JsonObject& line;
    const Places& places;
    const ResourceTypes& types;

    void operator()(const command::Configure& configure) const
    {
        JsonObject properties(op("configure").field("properties"));
        for (const auto& [key, property] : configure.properties) {
            properties.text(key, property.value);
        }
        properties.close();
    }

    void operator()(const command::AddPartition& partition) const
    {
        op("add-partition").text("partition", partition.name).boolean("exclusive", partition.exclusive);
    }

    void operator()(const command::AddNode& node) const
    {
        op("add-node").text("node", node.name).text("rack", node.rackName);
        addResource(line, "resources", node.capacity, types.names);
        if (!node.partition.empty()) {
            line.text("partition", node.partition);
        }
    }

    void operator()(const command::Submit& submit) const
    {
        op("submit", submit.application).text("queue", submit.queue).text("user", submit.user);
        addResource(line, "master", submit.master, types.names);
        if (submit.priority) {
            line.integer("priority", *submit.priority);
        }
        optionalText("partition", submit.partition);
        optionalText("masterPartition", submit.masterPartition);
        if (submit.maxAttempts != 0) {
            line.integer("maxAttempts", submit.maxAttempts);
        }
    }

    void operator()(const command::Ask& ask) const
    {
        op("ask", ask.application).integer("count", ask.count).integer("priority", ask.priority);
        addResource(line, "resources", ask.size, types.names);
        if (ask.requestId != 0) {
            line.integer("requestId", ask.requestId);
        }
        placeCounts("hosts", ask.hosts, places.nodes);
        placeCounts("racks", ask.racks, places.racks);
        if (ask.relaxTo != command::RelaxTo::Any) {
            line.text("relaxTo", relaxToNames.at(indexOf(ask.relaxTo)));
        }
        optionalText("partition", ask.partition);
    }

    void operator()(const command::Release& release) const
    {
        std::string& list = op("release", release.application).field("containers") += '[';
        for (const ContainerId& container : release.containers) {
            list.append(list.ends_with('[') ? "\"" : ",\"").append(scriptName(container)).append("\"");
        }
        list += ']';
    }

    void operator()(const command::Complete& complete) const
    {
        op("complete").text("container", scriptName(complete.container));
        if (complete.exitStatus != 0) {
            line.integer("exitStatus", complete.exitStatus);
        }
    }

    void operator()(const command::RemoveNode& remove) const { op("remove-node", remove.node); }
    void operator()(const command::Heartbeat& heartbeat) const { op("heartbeat", heartbeat.node); }
    void operator()(const command::Acquire& acquire) const { op("acquire", acquire.application); }
    void operator()(const command::Finish& finish) const { op("finish", finish.application); }
    void operator()(const command::KillApplication& kill) const { op("kill-app", kill.application); }
    void operator()(const command::Advance& advance) const { op("advance").integer("ms", advance.by.count()); }
    void operator()(const command::Preempt&) const { op("preempt"); }
    void operator()(const command::Restart&) const { op("restart"); }

    JsonObject& op(std::string_view name) const { return line.text("op", name); }
    JsonObject& op(std::string_view name, ApplicationId id) const { return op(name).integer("app", id.number); }
    JsonObject& op(std::string_view name, NodeId id) const { return op(name).text("node", places.nodes.name(id)); }

    void optionalText(std::string_view key, const std::optional<std::string>& value) const
    {
        if (value) {
            line.text(key, *value);
        }
    }

    template <class Place>
    void placeCounts(std::string_view key, const std::vector<command::PlaceCount<Place>>& counts,
                     const NameTable<Place>& names) const
    {
        if (counts.empty()) {
            return;
        }
        JsonObject object(line.field(key));
        for (const auto& [place, count] : counts) {
            object.integer(names.name(place), count);
        }
        object.close();
    }
};

} // namespace

void ScriptWriter::append(std::string& script, const Command& command, const Places& places)
{
    if (const auto* configure = std::get_if<command::Configure>(&command)) {
        m_types = ResourceTypes::from(configure->properties).value_or(m_types);
    }
    JsonObject line(script);
    std::visit(CommandFields{line, places, m_types}, command);
    line.closeLine();
}

void ScriptWriter::appendNote(std::string& script, std::string_view text)
{
    JsonObject(script).text("op", "note").text("text", text).closeLine();
}

void ScriptWriter::appendReport(std::string& script)
{
    JsonObject(script).text("op", "report").closeLine();
}

} // namespace yarnscope
