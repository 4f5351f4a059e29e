#include "core/formats/script/event_printer.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

/// What the recorded cases seldom or never show.
class TestEventPrinter : public QObject {
    Q_OBJECT

    static ContainerId container(std::int64_t number, std::int32_t epoch = 0) { return {{0, 1}, 1, epoch, number}; }

    QByteArray line(std::initializer_list<Event> events)
    {
        for (const Event& event : events) {
            m_printer.accept({}, event);
        }
        std::string text;
        m_printer.printLine(text, 1);
        return QByteArray::fromStdString(text).replace('"', "").replace("line:1,event:", "");
    }

    EventPrinter m_printer;

private slots:
    void init()
    {
        m_printer = {};
        QCOMPARE(line({event::Configured{}, event::NodeAdded{NodeId{0}, "n0"}, event::NodeAdded{NodeId{1}, "n1"}}), "");
    }

    void sortsByKindThenById()
    {
        QCOMPARE(line({event::Completed{container(1), -102}, event::Acquired{container(2, 1)},
                       event::Acquired{container(10)}, event::Running{container(3)}, event::Acquired{container(9)}}),
                 "{acquired,container:1_1_9}\n{acquired,container:1_1_10}\n{acquired,container:e1_1_1_2}\n"
                 "{completed,container:1_1_1,exitStatus:-102}\n");
    }

    void restartEndsContainersSilently()
    {
        QCOMPARE(
            line({event::Unreserved{container(1)}, event::Completed{container(2)}, event::ManagerRestarted{},
                  event::Completed{container(3), -100, EndCause::ManagerRestarted}, event::Completed{container(4)}}),
            "{completed,container:1_1_4,exitStatus:0}\n");
    }

    void moveCountsOnlyIfItOutlastsTheLine()
    {
        line({event::Reserved{{container(1), NodeId{0}}}, event::Reserved{{container(2), NodeId{0}}}});
        QCOMPARE(line({event::ReservationMoved{container(1), NodeId{1}}, event::Unreserved{container(1), NodeId{1}},
                       event::ReservationMoved{container(2), NodeId{1}}}),
                 "{moved,container:1_1_2,node:n1}\n{unreserved,container:1_1_1,node:n0}\n");
        QCOMPARE(line({event::Unreserved{container(2), NodeId{1}}}), "{unreserved,container:1_1_2,node:n1}\n");
    }

    void floatsStayValidJson()
    {
        std::string text;
        JsonObject(text).real("a", 1).real("b", 0.1F).real("c", std::numeric_limits<float>::quiet_NaN()).close();
        QCOMPARE(text, "{\"a\":1.0,\"b\":0.1,\"c\":\"NaN\"}");
    }
};

YARNSCOPE_TEST(TestEventPrinter)

} // namespace yarnscope

#include "test_event_printer.moc"
