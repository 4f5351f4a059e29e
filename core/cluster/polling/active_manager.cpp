#include "core/cluster/polling/active_manager.h"

#include "core/cluster/polling/limitations.h"
#include "core/cluster/polling/paths.h"

namespace yarnscope {

namespace {

tl::unexpected<Fault> malformedReply(const ClusterReply& reply, const Phrase& cause)
{
    if (reply.http.headers.value("content-type").contains("html")) {
        return faultAt(Fault::Kind::Malformed, reply.address,
                       phrase("Cluster", "The reply is a web page, not Hadoop's data. Check the address. If it is a "
                                         "gateway's login page, give a user and a password."));
    }
    return faultAt(Fault::Kind::Malformed, reply.address,
                   phrase("Cluster", "The reply is malformed or cut short. %1").arg(limitation::quoted(cause)));
}

} // namespace

Fetched<Answer> fetchAnswer(ClusterClient& client, std::size_t manager, const std::string& path, reply::Kind kind)
{
    using enum reply::Kind;
    const Millis asked = client.elapsed();
    return client.get(manager, path).and_then([&](const ClusterReply& answer) -> Fetched<Answer> {
        Result<reply::Reply> parsed = reply::parseReply(answer.body(), {.file = answer.address});
        if (!parsed) {
            return malformedReply(answer, parsed.error().text);
        }
        if (parsed->kind != kind &&
            (parsed->kind != Empty || (kind != Containers && kind != Labels && kind != Timeline))) {
            return malformedReply(answer, phrase("Cluster", "It is not what was asked for."));
        }
        return Answer{.asking = {.path = path, .sent = answer.time - (answer.elapsed - asked), .answered = answer.time},
                      .reply = std::move(*parsed),
                      .bytes = answer.http.body.size()};
    });
}

Fetched<ManagerInfo> askManager(ClusterClient& client, std::size_t index)
{
    return fetchAnswer(client, index, path::info, reply::Kind::Info).map([&](const Answer& answer) {
        return ManagerInfo{.index = index, .info = answer.reply.manager.value_or(reply::Manager{}), .answer = answer};
    });
}

Fetched<ManagerInfo> findActiveManager(ClusterClient& client, std::size_t first)
{
    const std::vector<ManagerAddress>& managers = client.connection().managers;
    std::vector<Fetched<ManagerInfo>> answers;
    for (std::size_t step = 0; step < managers.size(); ++step) {
        const auto& answer = answers.emplace_back(askManager(client, (first + step) % managers.size()));
        if (answer ? answer->info.isActive() : answer.error().kind == Fault::Kind::Stopped) {
            return answer;
        }
    }
    return chooseActive(answers, managers);
}

Fetched<ManagerInfo> chooseActive(const std::vector<Fetched<ManagerInfo>>& answers,
                                  const std::vector<ManagerAddress>& managers)
{
    std::optional<Fault> telling;
    std::string standby;
    for (const Fetched<ManagerInfo>& answer : answers) {
        if (answer && answer->info.isActive()) {
            return answer;
        }
        if (answer) {
            standby = managers[answer->index].name;
        } else if (!telling || (telling->kind == Fault::Kind::Unreachable && answer.error().kind != telling->kind)) {
            telling = answer.error();
        }
    }
    if (telling && (standby.empty() || telling->kind != Fault::Kind::Unreachable)) {
        return tl::unexpected(*telling);
    }
    if (telling) {
        return faultAt(
            Fault::Kind::NoActive, standby,
            phrase("Cluster", "No ResourceManager is active: this one is a standby, and %1 cannot be reached.")
                .arg(telling->notice.origin.file));
    }
    return faultAt(Fault::Kind::NoActive, managers.size() == 1 ? standby : "",
                   managers.size() == 1
                       ? phrase("Cluster", "This ResourceManager is a standby, or is still starting. If it is one of a "
                                           "pair, add the other's address.")
                       : phrase("Cluster", "No ResourceManager is active: each is a standby. “yarn rmadmin "
                                           "-getAllServiceState” shows their states."));
}

} // namespace yarnscope
