#include "core/session/import/import.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"

#include <QPlainTextEdit>

namespace yarnscope {

using namespace Qt::StringLiterals;

class TestObservedViews : public QObject {
    Q_OBJECT

    static void openFixture(testing::WindowDriver& ui, const std::string& name, const Selection& selection)
    {
        const InputRequest request{.files = {YARNSCOPE_TESTS_DIR "/replies/fixtures/" + name}};
        const std::string recording = ui.folder().path("replies.yarnscope");
        QVERIFY(importFiles(request, findInputs(request.files).value(), recording, [](double) { return true; }));
        ui.drop(recording);
        ui.settle();
        ui.state().select(selection);
        ui.settle();
    }

    static bool says(const testing::WindowDriver& ui, const QString& start)
    {
        return ui.row(u"Inspector"_s, start).isValid();
    }

private slots:
    void aContainerShowsItsUseAndItsSource()
    {
        testing::WindowDriver ui;
        openFixture(ui, "timeline/v2-containers.json", *parseContainerId("container_e02_1600000000000_0003_01_000002"));
        QVERIFY(says(ui, u"Most memory used: 700 of 1,024 MiB"_s));
        QVERIFY(says(ui, u"Localization took: 2.3 s"_s));
        QVERIFY(says(ui, u"Its node last called it RUNNING"_s));
        QVERIFY(says(ui, u"Queue: –"_s));

        ui.clickRow(u"Inspector"_s, u"Allocated: v2-containers.json:1"_s);
        const auto* text = ui.find<QPlainTextEdit>(u"The cited line and its neighbours"_s);
        QVERIFY(text != nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(!text->extraSelections().isEmpty(), testing::patience);
        QVERIFY(text->extraSelections().constFirst().cursor.selectedText().endsWith(u"_000002\",\"createdtime\":-1,"));
    }

    void anApplicationWithoutListedContainersShowsHadoopsFigures()
    {
        testing::WindowDriver ui;
        openFixture(ui, "hadoop-2.7", *parseApplicationId("application_1500000000000_0007"));
        QVERIFY(says(ui, u"Used: 12 GiB, 3 vcores"_s));
        QVERIFY(says(ui, u"Priority 20: 9 × 4 GiB, 2 vcores"_s));
        QVERIFY(says(ui, u"Containers allocated: –"_s));
    }
};

YARNSCOPE_TEST(TestObservedViews)

} // namespace yarnscope

#include "test_observed_views.moc"
