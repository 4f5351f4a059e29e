#include "core/config/calculator.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

class TestCalculator : public QObject {
    Q_OBJECT

private slots:
    void dominantSharesDecideFromTheLargest()
    {
        const Resource base = Resource::of(102'400, 100);
        const Scale scale(2, base);
        QVERIFY(scale.less(Resource::of(10'240, 1), Resource::of(1024, 11)));
        QCOMPARE(scale.compare(Resource::of(10'240, 1), Resource::of(1024, 10)), 0);
        QVERIFY(scale.positive(Resource::of(5, -3)));
        QVERIFY(scale.less(Resource::of(0, -3), {}));
    }

    void aTypeWithoutBaseIsLeftOut()
    {
        const Resource base{{1024, 4, 0}};
        QCOMPARE(Scale(3, base).compare({{512, 1, 9}}, {{512, 1, 0}}), 0);
    }

    void aNegativeBaseReversesItsType()
    {
        const Resource base{{1024, 4, -1}};
        QVERIFY(Scale(3, base).positive({{0, 0, -1}}));
    }

    void withoutAnyBaseMixedPairsTie()
    {
        const Resource none;
        QCOMPARE(Scale(2, none).compare(Resource::of(2, 1), Resource::of(1, 9)), 0);
        QVERIFY(Scale(2, none).greater(Resource::of(2, 1), Resource::of(1, 1)));
    }

    void aFloatFactorKeepsItsError() { QCOMPARE(scaled(Resource::of(10'240, 10), 0.7F), Resource::of(7167, 6)); }

    void memoryOnlyRoundingGivesOneVcore()
    {
        QCOMPARE(Calculator{}.normalize(Resource::of(1500, 4), Resource::of(8192, 4)), Resource::of(2048, 1));
        QCOMPARE(Calculator{.dominant = true}.normalize(Resource::of(1500, 4), Resource::of(8192, 4)),
                 Resource::of(2048, 4));
    }

    void truncatesAsJavaDoes()
    {
        QCOMPARE(truncated(-2.9), -2);
        QCOMPARE(truncated(std::nan("")), 0);
        QCOMPARE(truncated<int>(1e30), std::numeric_limits<int>::max());
        QCOMPARE(truncated(-1e30), std::numeric_limits<std::int64_t>::min());
    }
};

YARNSCOPE_TEST(TestCalculator)

} // namespace yarnscope

#include "test_calculator.moc"
