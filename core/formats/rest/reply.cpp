#include "core/formats/rest/reply.h"

#include "core/formats/input_fault.h"
#include "core/formats/rest/parse/reply_parts.h"
#include "core/formats/timeline/timeline_entities.h"
#include "core/model/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace yarnscope::reply {
namespace {

using PartReader = void (*)(Element, Reply&);

/// A list such as {"apps": {"app": [...]}}. Some come without the outer wrapper, and one member alone looks the same.
struct ListShape {
    std::string_view wrapper;
    std::string_view member;
    Kind wrapped;
    Kind bare;
    PartReader read;
};

constexpr std::array<ListShape, 4> listShapes{{
    {"nodes", "node", Kind::Nodes, Kind::OneNode, readNode},
    {"apps", "app", Kind::Applications, Kind::OneApplication, readApplication},
    {"appAttempts", "appAttempt", Kind::Attempts, Kind::History, readAttempt},
    {"containers", "container", Kind::Containers, Kind::Containers, readContainer},
}};

bool readList(Element top, Reply& reply)
{
    for (const ListShape& shape : listShapes) {
        const Element wrapper = top[shape.wrapper];
        const bool wrapped = top.mentions(shape.wrapper) && (wrapper.children().empty() || wrapper[shape.member]);
        if (!wrapped && !top.mentions(shape.member)) {
            continue;
        }
        reply.kind = wrapped ? shape.wrapped : shape.bare;
        const std::vector<Element> members = (wrapped ? wrapper : top).each(shape.member);
        for (const Element member : members) {
            shape.read(member, reply);
        }
        if (shape.member == "app" && (members.empty() ? !wrapped : members.front().mentions("appId"))) {
            reply.kind = Kind::History;
        }
        return true;
    }
    return false;
}

/// One member of a list, saved without its wrapper.
bool readBareMember(Element top, Reply& reply)
{
    if (top["containerId"] && top["allocatedMB"]) {
        reply.kind = Kind::OneContainer;
        readContainer(top, reply);
    } else if (top["appId"] || (top["clusterId"] && top["startedTime"])) {
        reply.kind = top["appId"] ? Kind::History : Kind::OneApplication;
        readApplication(top, reply);
    } else if (top["appAttemptId"]) {
        reply.kind = Kind::History;
        readAttempt(top, reply);
    } else if (top["nodeHostName"]) {
        reply.kind = Kind::OneNode;
        readNode(top, reply);
    }
    return reply.kind != Kind::Empty;
}

bool readBeans(Element top, Reply& reply)
{
    if (!top.mentions("beans") && !top["modelerType"]) {
        return false;
    }
    reply.kind = Kind::Jmx;
    std::string otherService;
    bool ours = false;
    for (const Element bean : top["modelerType"] ? std::vector{top} : top.each("beans")) {
        constexpr std::string_view prefix = "Hadoop:service=";
        if (const std::string name = bean["name"].text(); name.starts_with(prefix)) {
            otherService = name.substr(prefix.size(), name.find(',') - prefix.size());
            ours |= otherService == "ResourceManager";
        }
        readBean(bean, reply);
    }
    if (!ours && !otherService.empty()) {
        throw NoData(top.origin(),
                     phrase("Replies", "These are the JMX beans of a %1, not of a ResourceManager.").arg(otherService));
    }
    return true;
}

bool readSchedulerReplies(Element top, Reply& reply)
{
    const Element inner = top["scheduler"] ? top["scheduler"] : top;
    if (inner["schedulerType"]) {
        reply.kind = Kind::SchedulerOverview;
        readSchedulerOverview(inner, reply);
    } else if (inner.mentions("schedulerInfo") || inner["type"].text().ends_with("Scheduler")) {
        reply.kind = Kind::Scheduler;
        readScheduler(inner["schedulerInfo"] ? inner["schedulerInfo"] : inner, reply);
    } else if (const Element own = top["appActivities"]) {
        reply.kind = Kind::Activities;
        readApplicationActivities(own, reply);
    } else if (const Element all = top.firstOf({"activities", "bulkActivities"})) {
        reply.kind = Kind::Activities;
        noteTime(reply.notBefore, (all["activities"] ? all["activities"] : all)["timestamp"].time());
    }
    return reply.kind != Kind::Empty;
}

bool readClusterReplies(Element top, Reply& reply)
{
    const Element labels = top.firstOf({"nodeLabelsInfo", "nodeToLabelsInfo", "labelsToNodesInfo"});
    const Element configuration = top["configuration"] ? top["configuration"] : top;
    if (const Element info = top["clusterInfo"]) {
        reply.kind = Kind::Info;
        readInfo(info, reply);
    } else if (const Element metrics = top["clusterMetrics"]) {
        reply.kind = Kind::Metrics;
        readMetrics(metrics, reply);
    } else if (const Element user = top["rmLoginUser"] ? top : top["clusterUserInfo"]) {
        reply.kind = Kind::User;
        reply.user = user["requestedUser"].text();
    } else if (labels || top.mentions("nodeLabelInfo") || top.mentions("nodeLabels") || top.mentions("nodeToLabels") ||
               top.mentions("labelsToNodes")) {
        reply.kind = Kind::Labels;
        readLabels(labels ? labels : top, reply);
    } else if (configuration.firstOf({"properties", "property"}).firstOf({"key", "name"})) {
        reply.kind = Kind::Configuration;
        readProperties(configuration, reply);
    } else if (top.firstOf({"appStatInfo", "versionID", "configversion"})) {
        reply.kind = Kind::Statistics;
    }
    return reply.kind != Kind::Empty;
}

std::optional<std::string> messageOfError(Element top)
{
    if (const Element exception = top["RemoteException"]) {
        return exception.firstOf({"message", "exception"}).text();
    }
    if (top["exception"] && top["javaClassName"]) {
        return top.firstOf({"message", "exception"}).text();
    }
    return top["message"] && top["status"] ? top["message"].optionalText() : std::nullopt;
}

bool isWebPage(std::string_view body)
{
    const std::string start = asciiLowercase(body.substr(0, 14));
    return start.starts_with("<html") || start == "<!doctype html";
}

} // namespace

bool isStandbyAnswer(std::string_view body)
{
    return body.starts_with("This is standby RM") || body.starts_with("Can not find any active RM") ||
           body.starts_with("There is no active RM");
}

void refuseOtherText(std::string_view body, const Origin& start)
{
    body = trimmed(body);
    if (body.empty()) {
        throw NoData(start, phrase("Replies", "The reply is empty."));
    }
    if (body.starts_with("This is standby RM")) {
        throw NoData(start, phrase("Replies", "This is a standby ResourceManager's redirection, with no data. Ask the "
                                              "active one."));
    }
    if (isStandbyAnswer(body)) {
        throw NoData(start, phrase("Replies", "This answer has no data: neither ResourceManager was active."));
    }
    if (isWebPage(body)) {
        throw NoData(start, phrase("Replies", "This is a web page, not a reply in JSON or XML."));
    }
    if (body.starts_with('"')) {
        refuseInput(start, phrase("Replies", "This is a fragment from the middle of a reply. Save the whole reply."));
    }
    if (body.find_first_of("{[<") != 0) {
        throw NoData(start, phrase("Replies", "This is plain text, not a reply in JSON or XML."));
    }
}

Reply readReply(Element top, const Origin& start)
{
    if (const auto message = messageOfError(top)) {
        throw NoData(start, phrase("Replies", "This is the server's error message, with no data: %1").arg(*message));
    }
    Reply reply{.origin = start};
    const bool known = readTimeline(top, reply) || readBeans(top, reply) || readSchedulerReplies(top, reply) ||
                       readBareMember(top, reply) || readList(top, reply) || readClusterReplies(top, reply);
    if (!known && !top.children().empty()) {
        throw NoData(start, phrase("Replies", "This is not a reply of a ResourceManager or a Timeline server."));
    }
    if (reply.skipped > 0 && reply.kind == Kind::OneApplication) {
        throw NoData(start, phrase("Replies", "This application has no id, so nothing can be said about it."));
    }
    noteTime(reply.notBefore, reply.servedAt);
    return reply;
}

Result<Reply> parseReply(std::string_view body, const Origin& start)
{
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    body.remove_prefix(body.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return catchingFaults([&] {
        refuseOtherText(body, start);
        return readReply(Tree(body, start).root(), start);
    });
}

std::string errorMessage(std::string_view body)
{
    constexpr std::size_t enoughBytes = std::size_t{64} << 10U;
    constexpr qsizetype enoughLetters = 300;
    body = trimmed(body).substr(0, enoughBytes);
    QString message = QString::fromUtf8(QByteArrayView(body));
    if (isWebPage(body)) {
        static const QRegularExpression title(QStringLiteral("<title>([^<]*)"),
                                              QRegularExpression::CaseInsensitiveOption);
        message = title.match(message).captured(1);
    } else if (body.find_first_of("{<") == 0) {
        const auto stated = catchingFaults([&] { return messageOfError(Tree(body, {}).root()).value_or(""); });
        message = QString::fromStdString(stated.value_or(""));
    }
    return message.simplified().left(enoughLetters).toStdString();
}

} // namespace yarnscope::reply
