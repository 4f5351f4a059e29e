#pragma once

#include "core/cluster/polling/connection_test.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace yarnscope {

/// The saved clusters and the connection test, for the GUI thread: every call returns at once.
class ClusterBook : public QObject {
    Q_OBJECT

public:
    /// With no file, nothing is saved.
    explicit ClusterBook(std::string file, QObject* parent = nullptr);
    ~ClusterBook() override;

    [[nodiscard]] const std::vector<ClusterProfile>& clusters() const { return m_clusters; }
    void reload();
    void forget(const std::string& name);

    /// Ends in failed(), or in checked() once the request is found valid and, if it has a name, saved.
    void checkAndSave(const ClusterRequest& request);
    /// Ends in filled() or failed(). The profile's configurations are read.
    void fill(const ClusterProfile& profile);

    /// Ends an earlier test, of which nothing more is heard.
    void test(const ClusterRequest& request);
    void stopTest() { ++m_test; }

signals:
    void changed();
    void failed(const yarnscope::Notice& error);
    void checked();
    void filled(const yarnscope::ClusterProfile& profile);
    void stepTested(const yarnscope::ConnectionStep& step);
    void tested(bool passed);

private:
    /// From any thread.
    void tell(std::function<void()> news);
    void tellClusters();

    std::string m_file;
    std::vector<ClusterProfile> m_clusters;
    std::atomic<int> m_test = 0;
    /// They are last, so that their jobs end first. Files are read and written one job at a time.
    QThreadPool m_fileJobs;
    QThreadPool m_tests;
};

} // namespace yarnscope
