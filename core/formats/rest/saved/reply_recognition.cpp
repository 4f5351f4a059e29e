#include "core/formats/rest/parse/reply_parts.h"
#include "core/formats/rest/saved/saved_file.h"
#include "core/formats/rest/saved_replies.h"
#include "core/model/text.h"

#include <QRegularExpression>

namespace yarnscope {

bool looksLikeReply(std::string_view start)
{
    // Each alternative is a key that only a reply has, or a common key with a value that only a reply gives it.
    static const QRegularExpression json(QStringLiteral(
        R"re("(clusterInfo|clusterMetrics|clusterUserInfo|schedulerInfo|schedulerType|operationsInfo|nodeHTTPAddress|)re"
        R"re(appAttempts?|appAttemptId|appStatInfo|appActivities|bulkActivities|nodeLabelInfo|nodeToLabels|labelsToNodes|)re"
        R"re(RemoteException|javaClassName|modelerType|entity[tT]ype|containerExitStatus|assignedNodeId|finalAppStatus|)re"
        R"re(trackingUI|numAMContainerPreempted|hideReservationQueues|versionID|createdtime)"\s*:)re"
        R"re(|"(id|appId)"\s*:\s*"application_\d|"containerId"\s*:\s*"container_)re"
        R"re(|"type"\s*:\s*"(YARN_[A-Z_]+|capacityScheduler|fairScheduler|fifoScheduler)")re"
        R"re(|"path"\s*:\s*"/ws/v\d/|"servlet"\s*:\s*"|\A\{\s*"(activities"\s*:\s*\{|nodeLabels"\s*:))re"
        R"re(|\A\{\s*("(apps?|nodes|containers?|entities|events|beans)"\s*:\s*(null|\{\s*\}|\[\s*\])\s*)?\}\z)re"));
    static const QRegularExpression xml(
        QStringLiteral(
            R"re(\A(\s|<\?.*?\?>|<!--.*?-->)*+<(clusterInfo|clusterMetrics|clusterUserInfo|scheduler|schedulerInfo|nodes?|)re"
            R"re(apps?|appAttempts?|containers?|appStatInfo|activities|appActivities|bulkActivities|nodeLabelsInfo|)re"
            R"re(nodeToLabelsInfo|labelsToNodesInfo|RemoteException|entities|configversion)[\s/>])re"),
        QRegularExpression::DotMatchesEverythingOption);
    start = trimmed(start);
    if (start.starts_with("HTTP/") || reply::isStandbyAnswer(start) || reply::isRequestTable(start)) {
        return true;
    }
    if (start.find_first_of("{[\"<") != 0) {
        return false;
    }
    return (start.starts_with('<') ? xml : json).match(QString::fromUtf8(QByteArrayView(start))).hasMatch();
}

} // namespace yarnscope
