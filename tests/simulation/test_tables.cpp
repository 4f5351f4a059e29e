#include "core/model/flat_map.h"
#include "core/scheduler/dense_map.h"
#include "core/simulation/agenda.h"
#include "tests/support/registry.h"

#include <QTest>

#include <map>

namespace yarnscope {

/// The engine's own containers, each against the standard one that it stands in for.
class TestTables : public QObject {
    Q_OBJECT

private slots:
    void mapsAgreeWithStandardMap()
    {
        std::map<int, int> expected;
        scheduler::DenseMap<int, int> dense;
        FlatMap<int, int> flat;
        for (int step = 0; step < 20'000; ++step) {
            const auto key = static_cast<int>(simulated::Dice(1).of(step).below(1 + (step / 20)));
            const auto known = expected.find(key);
            if (known == expected.end()) {
                QVERIFY(dense.find(key) == nullptr && !dense.erase(key) && !flat.contains(key));
                expected[key] = flat[key] = step;
                dense.add(key, step);
            } else {
                QVERIFY(dense.find(key) != nullptr && flat.contains(key));
                QCOMPARE(*dense.find(key), known->second);
                QCOMPARE(flat.find(key)->second, known->second);
                expected.erase(known);
                QVERIFY(dense.erase(key));
                flat.erase(key);
            }
        }
        QVERIFY(std::map(dense.begin(), dense.end()) == expected);
        QVERIFY(std::ranges::equal(flat, expected, {}, &std::pair<int, int>::first, &std::pair<const int, int>::first));
    }

    void agendaGoesByTimeThenByBooking()
    {
        simulated::Agenda agenda;
        std::multimap<Millis, std::int64_t> expected;
        Millis now{1'700'000'000'000};
        for (std::int64_t step = 0; step < 20'000 || !expected.empty(); ++step) {
            const simulated::Dice dice = simulated::Dice(2).of(step);
            if (step < 20'000 && (expected.empty() || dice.chance(0.6))) {
                const Millis wait(dice.of(1).below(std::size_t{1} << dice.of(2).below(24)));
                agenda.book(now, wait, simulated::Agenda::Kind::ProcessExits, {.number = step});
                expected.emplace(now + wait, step);
            } else {
                QVERIFY(agenda.nextTime() == expected.begin()->first);
                const simulated::Agenda::Entry entry = agenda.take();
                QCOMPARE(entry.container.number, expected.begin()->second);
                expected.erase(expected.begin());
                now = entry.at;
            }
        }
        QVERIFY(agenda.nextTime() == simulated::never);
    }
};

YARNSCOPE_TEST(TestTables)

} // namespace yarnscope

#include "test_tables.moc"
