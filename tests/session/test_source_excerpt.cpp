#include "core/session/source_excerpt.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

class TestSourceExcerpt : public QObject {
    Q_OBJECT

    static Result<SourceExcerpt> excerptAt(const Origin& origin, std::string_view subject = {})
    {
        return readSourceExcerpt(origin, subject, [] { return false; });
    }

private slots:
    void givesTheLinesAround()
    {
        QByteArray text;
        for (int line = 1; line <= 200; ++line) {
            text += "line " + QByteArray::number(line) + "\r\n";
        }
        const testing::ScratchFolder folder;
        const std::string file = folder.write("rm.log", text);
        for (const int line : {1, 100, 200}) {
            const SourceExcerpt excerpt = excerptAt({file, line}).value();
            QCOMPARE(excerpt.lines.at(excerpt.cited), "line " + std::to_string(line));
            QCOMPARE(excerpt.lines.size(), line == 100 ? 81U : 41U);
        }
        QVERIFY(!excerptAt({file, 201}));
        QVERIFY(!excerptAt({folder.path("gone.log"), 1}));
        QVERIFY(!excerptAt({folder.path(""), 1}));
    }

    void findsItsPlaceInOneLongLine()
    {
        const testing::ScratchFolder folder;
        const std::string file = folder.write("apps.json", QByteArray(9000, 'x') + "{id:ours}" + QByteArray(9000, 'y'));
        QVERIFY(excerptAt({file, 1}, "ours")->lines.at(0).starts_with("…{id:ours}y"));
        QVERIFY(excerptAt({file, 1, 9005})->lines.at(0).starts_with("…ours}y"));
    }
};

YARNSCOPE_TEST(TestSourceExcerpt)

} // namespace yarnscope

#include "test_source_excerpt.moc"
