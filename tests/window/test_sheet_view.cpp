#include "tests/support/registry.h"
#include "widgets/inspector/sheet_view.h"

#include <QTest>

namespace yarnscope {

class TestSheetView : public QObject {
    Q_OBJECT

private slots:
    void newLinesAreDrawnAtOnce()
    {
        SheetView view;
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        const QImage blank = view.viewport()->grab().toImage();
        view.setLines({{.label = QStringLiteral("Nodes"), .value = QStringLiteral("20")}});
        QVERIFY(view.viewport()->grab().toImage() != blank);
    }

    void manyAmountsTakeFurtherRows()
    {
        SheetView view;
        view.resize(260, 300);
        view.setLines(
            {{.label = QStringLiteral("Used"), .value = QStringLiteral("8 GiB, 1 vcore")},
             {.label = QStringLiteral("Capacity"), .value = QStringLiteral("384 GiB, 96 vcores, 16 yarn.io/gpu")}});
        QCOMPARE(view.sizeHintForRow(1), 2 * view.sizeHintForRow(0));
    }
};

YARNSCOPE_TEST(TestSheetView)

} // namespace yarnscope

#include "test_sheet_view.moc"
