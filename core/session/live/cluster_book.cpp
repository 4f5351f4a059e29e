#include "core/session/live/cluster_book.h"

#include "core/cluster/connection/connection.h"
#include "core/cluster/connection/saved_clusters.h"
#include "core/cluster/connection/site_files.h"

namespace yarnscope {

ClusterBook::ClusterBook(std::string file, QObject* parent) : QObject(parent), m_file(std::move(file))
{
    m_fileJobs.setMaxThreadCount(1);
}

ClusterBook::~ClusterBook()
{
    stopTest();
}

void ClusterBook::tell(std::function<void()> news)
{
    QMetaObject::invokeMethod(this, std::move(news), Qt::QueuedConnection);
}

void ClusterBook::tellClusters()
{
    tell([this, clusters = readSavedClusters(m_file)] {
        if (!clusters) {
            emit failed(clusters.error());
        } else if (*clusters != m_clusters) {
            m_clusters = *clusters;
            emit changed();
        }
    });
}

void ClusterBook::reload()
{
    m_fileJobs.start([this] { tellClusters(); });
}

void ClusterBook::forget(const std::string& name)
{
    m_fileJobs.start([this, name] {
        if (const Result<> forgotten = forgetCluster(m_file, name); !forgotten) {
            tell([this, forgotten] { emit failed(forgotten.error()); });
        }
        tellClusters();
    });
}

void ClusterBook::checkAndSave(const ClusterRequest& request)
{
    m_fileJobs.start([this, request] {
        const bool saves = !request.profile.name.empty() && !m_file.empty();
        const Result<> result = resolveConnection(request).and_then(
            [&](const Connection&) { return saves ? saveCluster(m_file, request.profile) : Result<>{}; });
        if (result && saves) {
            tellClusters();
        }
        tell([this, result] { result ? emit checked() : emit failed(result.error()); });
    });
}

void ClusterBook::fill(const ClusterProfile& profile)
{
    m_fileJobs.start([this, profile] {
        const Result<ClusterProfile> result = readSiteFiles(profile.configurations).map([&](const Configuration& site) {
            ClusterProfile complete = profile;
            fillFromSite(complete, site.properties);
            return complete;
        });
        tell([this, result] { result ? emit filled(*result) : emit failed(result.error()); });
    });
}

void ClusterBook::test(const ClusterRequest& request)
{
    m_tests.start([this, request, ticket = ++m_test] {
        const auto stopped = [this, ticket] { return ticket != m_test; };
        const auto tellUnlessStopped = [&](const auto& news) {
            tell([stopped, news] {
                if (!stopped()) {
                    news();
                }
            });
        };
        const Result<Connection> connection = resolveConnection(request);
        if (!connection) {
            tellUnlessStopped([this, error = connection.error()] { emit failed(error); });
        }
        const auto onStep = [&](const ConnectionStep& step) {
            tellUnlessStopped([this, step] { emit stepTested(step); });
        };
        const bool passed = connection && testConnection(*connection, onStep, stopped);
        tellUnlessStopped([this, passed] { emit tested(passed); });
    });
}

} // namespace yarnscope
