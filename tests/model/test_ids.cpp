#include "core/model/ids.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

class TestIds : public QObject {
    Q_OBJECT

private slots:
    void printsAsHadoopDoes()
    {
        const ApplicationId application{.clusterTimestamp = 1700000000000, .number = 12};
        QCOMPARE(toString(application), "application_1700000000000_0012");
        QCOMPARE(toString(ContainerId{application, 1, 0, 3}), "container_1700000000000_0012_01_000003");
        QCOMPARE(toString(ContainerId{application, 2, 1, 1234567}), "container_e01_1700000000000_0012_02_1234567");
    }

    void parsesWhatItPrints()
    {
        const ContainerId container{{1700000000000, 12345}, 3, 17, 42};
        QVERIFY(parseContainerId(toString(container)) == container);
        QVERIFY(parseApplicationId(toString(container.application)) == container.application);
    }

    void refusesOtherText()
    {
        QVERIFY(!parseApplicationId("application_1_2_3"));
        QVERIFY(!parseApplicationId("application_1_-2"));
        QVERIFY(!parseContainerId("container_1_2_3"));
        QVERIFY(!parseContainerId("container_e_1_2_3_4"));
    }
};

YARNSCOPE_TEST(TestIds)

} // namespace yarnscope

#include "test_ids.moc"
