#include "app/commands.h"
#include "app/connection_options.h"
#include "app/terminal.h"
#include "core/cluster/connection/connection.h"
#include "core/cluster/connection/saved_clusters.h"
#include "core/session/live/live_text.h"
#include "core/wording/names.h"
#include "core/wording/notices.h"
#include "core/wording/terminal_cells.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace yarnscope {
namespace {

class ConnectCommand {
    Q_DECLARE_TR_FUNCTIONS(ConnectCommand)

public:
    ExitStatus run(Arguments& arguments)
    {
        arguments.positionals("URL", m_targets, tr("The ResourceManagers' addresses, or a saved cluster's name."));
        m_connection.addTo(arguments, {QStringLiteral("--since")});
        arguments.option("--save", "NAME", m_save, tr("Save the cluster under this name, without any password."));
        arguments.flag("--json", m_json, tr("Print the steps as JSON."));
        arguments.flag("--list", m_list, tr("Only print the saved clusters."));
        arguments.option("--forget", "NAME", m_forget, tr("Only remove this saved cluster."));
        if (const auto status = arguments.parse()) {
            return *status;
        }
        const bool tests = !m_targets.empty() || m_save || m_json || m_connection.firstGiven();
        if (static_cast<int>(tests) + static_cast<int>(m_list) + static_cast<int>(m_forget.has_value()) > 1) {
            return arguments.refuse(tr("--list and --forget each stand alone."));
        }
        const auto manage = [this] { return m_list ? list() : forgetCluster(savedClustersFile(), *m_forget); };
        const Result<ExitStatus> status = m_list || m_forget
                                              ? manage().map([] { return ExitStatus::Done; })
                                              : m_connection.request(m_targets).and_then(
                                                    [this](const auto& request) { return saveAndTest(request); });
        return status ? *status : terminal::fail(status.error());
    }

private:
    static Result<> list()
    {
        return readSavedClusters(savedClustersFile()).map([](const std::vector<ClusterProfile>& profiles) {
            std::vector<QStringList> rows;
            for (const ClusterProfile& profile : profiles) {
                QStringList& row = rows.emplace_back(inOneLine(profile.name));
                std::ranges::transform(profile.addresses, std::back_inserter(row), inOneLine);
            }
            if (!rows.empty()) {
                terminal::printLine(terminal::columns(rows));
            }
        });
    }

    [[nodiscard]] Result<ExitStatus> saveAndTest(const ClusterRequest& request) const
    {
        const Result<Connection> connection = resolveConnection(request);
        if (!connection) {
            return failure(connection.error());
        }
        std::ranges::for_each(connection->notes, qOverload<const Notice&>(terminal::note));
        if (m_save) {
            ClusterProfile profile = request.profile;
            profile.name = *m_save;
            if (const Result<> saved = saveCluster(savedClustersFile(), profile); !saved) {
                return failure(saved.error());
            }
            terminal::note(tr("Saved as “%1” in %2.").arg(inOneLine(*m_save), inOneLine(savedClustersFile())));
        }
        return test(*connection) ? ExitStatus::Done : ExitStatus::CheckFailed;
    }

    /// Steps are printed as they come, so the columns cannot be measured first.
    static QString lineOf(const ConnectionStep& step)
    {
        constexpr qsizetype titleWidth = 16;
        qsizetype verdictWidth = 0;
        for (const auto verdict :
             {ConnectionStep::Verdict::Good, ConnectionStep::Verdict::Limited, ConnectionStep::Verdict::Failed}) {
            verdictWidth = std::max(verdictWidth, terminalWidth(describe(verdict)) + 2);
        }
        const QString verdict = describe(step.verdict);
        const QString title = translate(step.title) + u' ';
        return verdict + paddingOf(verdict, verdictWidth) + title + paddingOf(title, titleWidth) +
               describe(step.finding);
    }

    [[nodiscard]] bool test(const Connection& connection) const
    {
        QJsonArray steps;
        const auto onStep = [&](const ConnectionStep& step) {
            constexpr std::array verdicts{"ok", "limited", "failed"};
            steps.append(QJsonObject{
                {QStringLiteral("step"), QString::fromStdString(step.code)},
                {QStringLiteral("verdict"), QLatin1StringView(verdicts.at(static_cast<std::size_t>(step.verdict)))},
                {QStringLiteral("sentence"), describe(step.finding)}});
            if (!m_json) {
                terminal::printLine(lineOf(step));
            }
        };
        const bool passed = testConnection(connection, onStep, [] { return false; });
        if (m_json) {
            terminal::print(QJsonDocument(steps).toJson(QJsonDocument::Compact).toStdString() + '\n');
        }
        return passed;
    }

    std::vector<std::string> m_targets;
    ConnectionOptions m_connection;
    std::optional<std::string> m_save;
    std::optional<std::string> m_forget;
    bool m_json = false;
    bool m_list = false;
};

} // namespace

ExitStatus runConnect(Arguments& arguments)
{
    return ConnectCommand().run(arguments);
}

} // namespace yarnscope
