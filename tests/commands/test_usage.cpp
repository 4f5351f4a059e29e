#include "tests/commands/program.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using testing::runProgram;

class TestUsage : public QObject {
    Q_OBJECT

private slots:
    void printsTheVersion()
    {
        const auto run = runProgram({"--version"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.output.startsWith("yarnscope 0."));
    }

    void everyListedSubcommandHasHelp()
    {
        const auto help = runProgram({"--help"});
        QCOMPARE(help.status, 0);
        QVERIFY(help.output.contains("\n  replay "));
        for (const QByteArray& line : help.output.mid(help.output.indexOf("Subcommands")).split('\n')) {
            if (line.startsWith("  ")) {
                const QByteArray name = line.trimmed().split(' ').first();
                const auto run = runProgram({name.toStdString(), "--help"});
                QCOMPARE(run.status, 0);
                QVERIFY(run.output.startsWith("Usage: yarnscope " + name));
            }
        }
    }

    void refusesBadUsage_data()
    {
        using Words = std::vector<std::string>;
        QTest::addColumn<Words>("words");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* cause, const Words& words) {
            QTest::newRow(cause) << words << QByteArray(cause);
        };
        row("SCRIPT is missing", {"replay"});
        row("\"b\" is one argument too many", {"replay", "a", "b"});
        row("no option --loud", {"replay", "a", "--loud"});
        row("no option --unheard-of", {"--unheard-of"});
        row("“simulat” is neither a file nor a subcommand", {"simulat", "a"});
        row("--hadoop needs a value", {"replay", "a", "--hadoop"});
        row("--seed needs a value", {"simulate", "--example", "reclaim", "--seed", ""});
        row("--at needs a value", {"why", "a", "--at="});
        row("--quiet takes no value", {"replay", "--quiet=no", "a"});
        row("--order may be given only once", {"replay", "a", "--order", "native", "--order=native"});
        row("not \"latest\"", {"replay", "a", "--hadoop", "latest"});
        row("not \"random\"", {"replay", "a", "--order", "random"});
        row("-a: There is no such file", {"replay", "--", "-a"});
    }

    void refusesBadUsage()
    {
        QFETCH(std::vector<std::string>, words);
        QFETCH(QByteArray, cause);
        const auto run = runProgram(words);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(cause), run.errors.constData());
        QCOMPARE(run.output, "");
    }
};

YARNSCOPE_TEST(TestUsage)

} // namespace yarnscope

#include "test_usage.moc"
