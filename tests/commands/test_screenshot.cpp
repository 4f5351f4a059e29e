#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QTest>
#include <QtEndian>

namespace yarnscope {

class TestScreenshot : public QObject {
    Q_OBJECT

    /// The file's bytes; none if the program failed.
    static QByteArray pictureOf(std::vector<std::string> arguments)
    {
        const testing::ScratchFolder folder;
        arguments.insert(arguments.end(), {"--screenshot", folder.path("out.png"), "--size", "1366x768"});
        QFile file(QString::fromStdString(folder.path("out.png")));
        return testing::runProgram(arguments).status == 0 && file.open(QIODevice::ReadOnly) ? file.readAll()
                                                                                            : QByteArray();
    }

private slots:
    void thePictureDependsOnlyOnTheArguments()
    {
        const QByteArray picture = pictureOf({"--example", "reclaim", "--at", "2m"});
        QVERIFY(picture.startsWith("\x89PNG"));
        QCOMPARE(qFromBigEndian<int>(picture.constData() + 16), 1366);
        QCOMPARE(qFromBigEndian<int>(picture.constData() + 20), 768);
        QVERIFY(picture == pictureOf({"--example", "reclaim", "--at", "2m", "--layout", "monitor"}));
        for (const QByteArray& other : {pictureOf({"--example", "reclaim", "--at", "1m"}), pictureOf({}),
                                        pictureOf({"--example", "reclaim", "--at", "2m", "--theme", "dark"})}) {
            QVERIFY(!other.isEmpty() && other != picture);
        }
    }

    void showsASelectionWithItsAnswer()
    {
        const std::vector<std::string> selected{"--example", "limits", "--at", "1m", "--select", "notebook-5"};
        const QByteArray picture = pictureOf(selected);
        QVERIFY(!picture.isEmpty() && picture == pictureOf(selected));
        QVERIFY(picture != pictureOf({"--example", "limits", "--at", "1m"}));
        QVERIFY(pictureOf({"--example", "limits", "--at", "1m", "--select", "nothing of that name"}).isEmpty());
    }

    void refusesBadInput_data()
    {
        QTest::addColumn<QByteArray>("option");
        QTest::addColumn<QByteArray>("value");
        for (const char* option : {"--example", "--at", "--layout", "--theme", "--size", "--language", "--nodes"}) {
            QTest::newRow(option) << QByteArray(option) << QByteArray("nonsense");
        }
        QTest::newRow("too large") << QByteArray("--size") << QByteArray("90000x90000");
    }

    void refusesBadInput()
    {
        QFETCH(QByteArray, option);
        QFETCH(QByteArray, value);
        const testing::ScratchFolder folder;
        const auto run =
            testing::runProgram({"--screenshot", folder.path("out.png"), option.toStdString(), value.toStdString()});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(value), run.errors);
        QVERIFY(!QFile::exists(QString::fromStdString(folder.path("out.png"))));
    }

    void anInputIsNeverOverwritten()
    {
        const testing::ScratchFolder folder;
        const QByteArray text = "version: 1\napplications: {}\n";
        const std::string scenario = folder.write("mine.yaml", text);
        QCOMPARE(testing::runProgram({scenario, "--screenshot", folder.path("./mine.yaml")}).status, 2);
        QCOMPARE(QFile(QString::fromStdString(scenario)).size(), text.size());
    }

    void namesAFileThatCannotBeWritten()
    {
        const testing::ScratchFolder folder;
        const auto run = testing::runProgram({"--screenshot", folder.path("missing/out.png")});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("missing/out.png"), run.errors);
    }
};

YARNSCOPE_TEST(TestScreenshot)

} // namespace yarnscope

#include "test_screenshot.moc"
