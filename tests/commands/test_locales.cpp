#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

class TestLocales : public QObject {
    Q_OBJECT

    static QString helpFor(const char* locale, std::vector<std::string> options = {})
    {
        options.insert(options.begin(), {"why", "--help"});
        return QString::fromUtf8(testing::runProgram(options, locale).output);
    }

private slots:
    void theSystemChoosesTheLanguage_data()
    {
        QTest::addColumn<QString>("start");
        QTest::newRow("de_DE.UTF-8") << QStringLiteral("Aufruf:");
        QTest::newRow("de_CH.UTF-8") << QStringLiteral("Aufruf:");
        QTest::newRow("zh_CN.UTF-8") << QStringLiteral("用法：");
        QTest::newRow("zh_SG.UTF-8") << QStringLiteral("用法：");
        QTest::newRow("zh_TW.UTF-8") << QStringLiteral("Usage:");
        QTest::newRow("fr_FR.UTF-8") << QStringLiteral("Usage:");
    }

    void theSystemChoosesTheLanguage()
    {
        QFETCH(QString, start);
        QCOMPARE(helpFor(QTest::currentDataTag()).left(start.size()), start);
    }

    void theOptionWinsOverTheSystem()
    {
        QVERIFY(helpFor("de_DE.UTF-8", {"--language", "en"}).startsWith(u"Usage:"));
        QVERIFY(helpFor("de_DE.UTF-8", {"--language=zh_cn"}).startsWith(u"用法："));
        const testing::ProgramRun unknown = testing::runProgram({"simulate", "--language", "fr"});
        QCOMPARE(unknown.status, 2);
        QVERIFY(unknown.errors.contains("en, de, zh_CN"));
    }

    void chineseSentencesFollowWithoutASpace()
    {
        const QString verdict =
            QString::fromUtf8(testing::runProgram({"compare", "--example", "reclaim", "--set",
                                                   "root.batch.disable_preemption=true", "--language", "zh_CN"})
                                  .output);
        QVERIFY2(verdict.section(u'\n', 0, 0).count(u'。') > 1 && !verdict.contains(u"。 "), qPrintable(verdict));
    }

    void jsonAndCsvNeverVary()
    {
        const testing::ScratchFolder folder;
        const std::string recording = folder.path("run.yarnscope");
        const std::string configuration =
            folder.write("queues.properties", "yarn.scheduler.capacity.root.queues=a,b\n"
                                              "yarn.scheduler.capacity.root.a.capacity=12.5\n"
                                              "yarn.scheduler.capacity.root.b.capacity=87.5\n");
        QCOMPARE(
            testing::runProgram({"simulate", "--example", "reclaim", "--until", "2m", "--output", recording}).status,
            0);
        const std::vector<std::vector<std::string>> commands{
            {"simulate", "--example", "reclaim", "--until", "2m", "--json"},
            {"check", configuration, "--nodes", "333x63GiB,16", "--json"},
            {"why", recording, "--json"},
            {"why", recording, "--findings", "--json"},
            {"rounds", recording, "--round", "next", "--json"},
            {"compare", recording, "--set", "yarn.resourcemanager.monitor.capacity.preemption.observe_only=true",
             "--json"},
            {"export", recording, "--table", "containers"},
            {"export", recording, "--table", "queue-metrics", "--format", "json"}};
        for (std::vector<std::string> command : commands) {
            const testing::ProgramRun plain = testing::runProgram(command);
            QVERIFY2(plain.status == 0 && plain.output.size() > 20, command.front().c_str());
            QCOMPARE(testing::runProgram(command, "de_DE.UTF-8").output, plain.output);
            command.insert(command.end(), {"--language", "zh_CN"});
            QCOMPARE(testing::runProgram(command, "ar_EG.UTF-8").output, plain.output);
        }
    }
};

YARNSCOPE_TEST(TestLocales)

} // namespace yarnscope

#include "test_locales.moc"
