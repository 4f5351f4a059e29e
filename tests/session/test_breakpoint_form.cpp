#include "core/session/rounds/breakpoint_form.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

class TestBreakpointForm : public QObject {
    Q_OBJECT

    ClusterView m_cluster;

private slots:
    void initTestCase()
    {
        for (const std::string path : {"root", "root.a", "root.a.b", "root.a.c", "root.b"}) {
            QueueRow& queue = m_cluster.queues.emplace_back();
            queue.path = path;
            queue.name = path.substr(path.rfind('.') + 1);
        }
        for (int number = 0; const char* name : {"twin", "twin", "two\nlines ", ""}) {
            const auto application = std::make_shared<ApplicationRecord>();
            application->id = {0, ++number};
            application->name = name;
            m_cluster.applications.emplace_back(application);
        }
    }

    void aPathGoesBeforeALastPart()
    {
        QCOMPARE(breakpoint_form::readQueue("root.a.b", m_cluster).value(), "root.a.b");
        QCOMPARE(breakpoint_form::readQueue("b", m_cluster).value(), "root.b");
        QCOMPARE(breakpoint_form::readQueue("c", m_cluster).value(), "root.a.c");
        QVERIFY(!breakpoint_form::readQueue("d", m_cluster));
    }

    void everySuggestedApplicationIsFound()
    {
        QList<int> numbers;
        for (const QString& name : breakpoint_form::suggestedApplications(m_cluster)) {
            numbers += breakpoint_form::readApplication(name.trimmed().toStdString(), m_cluster).value().id.number;
        }
        QCOMPARE(numbers, (QList{2, 2, 3, 4}));
        QCOMPARE(breakpoint_form::readApplication("application_0_0009", m_cluster).value().id.number, 9);
        QVERIFY(!breakpoint_form::readApplication("nobody", m_cluster));
        QVERIFY(!breakpoint_form::readApplication("", m_cluster));
    }

    void anOffsetCountsFromTheStartOfARealCluster()
    {
        constexpr Millis start = std::chrono::years(56);
        const TimeRange recorded{start, start + Millis(1000)};
        QCOMPARE(breakpoint_form::readTime("60s", Breakpoint::Kind::Time, recorded).value(), start + Millis(60'000));
        QCOMPARE(breakpoint_form::readTime("60s", Breakpoint::Kind::Starved, recorded).value(), Millis(60'000));
        QVERIFY(!breakpoint_form::readTime("soon", Breakpoint::Kind::Time, recorded));
    }
};

YARNSCOPE_TEST(TestBreakpointForm)

} // namespace yarnscope

#include "test_breakpoint_form.moc"
