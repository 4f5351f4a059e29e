#include "core/recording/storage/database.h"
#include "core/recording/storage/storage_failure.h"
#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace yarnscope {

using namespace Qt::StringLiterals;

namespace {

QDir projectFolder()
{
    return {QStringLiteral(YARNSCOPE_TESTS_DIR "/..")};
}

/// The arguments of each command in a page's code blocks, without comments, pipes and redirections.
QList<QStringList> commandsShownIn(const QString& page)
{
    static const QRegularExpression command(u"^(?:    |\\$ )?(?:build/release/)?yarnscope (.*?)(?: +[#|>&].*)?$"_s);
    QFile file(projectFolder().filePath(page));
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QList<QStringList> commands;
    bool fenced = false;
    for (const QString& line : QString::fromUtf8(file.readAll()).replace(u"\\\n"_s, u" "_s).split(u'\n')) {
        fenced = fenced != line.startsWith(u"```");
        if (const auto match = command.match(line); match.hasMatch() && (fenced || line.startsWith(u' '))) {
            commands += QProcess::splitCommand(match.captured(1).replace(u'\'', u'"'));
        }
    }
    return commands;
}

bool isPlaceholderOrCluster(const QString& word)
{
    static const QRegularExpression pattern(u"^\\[|^[A-Z]{3,}\\b|…|^https?://|^(connect|record|prod)$"_s);
    return word.contains(pattern);
}

/// An input that only the reader has. The project's own files must be there.
bool namesAbsentFile(const QStringList& words)
{
    static const QRegularExpression output(u"^--(output|script|screenshot|xml)$"_s);
    static const QRegularExpression file(
        u"^(?!tests/|resources/)[^=]*(/[^=]*|\\.(yaml|yarnscope|xml|log|jsonl?|tsv|gz))$"_s);
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString before = words.value(index - 1);
        if (words[index].contains(file) && !before.contains(output) && before != u"--timezone" &&
            !QFile::exists(words[index])) {
            return true;
        }
    }
    return false;
}

testing::ProgramRun runWords(const QStringList& words)
{
    std::vector<std::string> arguments;
    std::ranges::transform(words, std::back_inserter(arguments), &QString::toStdString);
    return testing::runProgram(arguments);
}

/// A real cluster's files stand in for the reader's.
void provideInputs()
{
    const QDir capture(projectFolder().filePath(u"tests/hadoop/captures/3.4.1/failover"_s));
    QVERIFY(QFile::link(projectFolder().filePath(u"tests"_s), u"tests"_s));
    QVERIFY(QFile::link(projectFolder().filePath(u"resources"_s), u"resources"_s));
    QVERIFY(QFile::copy(capture.filePath(u"conf/capacity-scheduler.xml"_s), u"capacity-scheduler.xml"_s));
    QVERIFY(QFile::copy(capture.filePath(u"conf/yarn-site.xml"_s), u"yarn-site.xml"_s));
    QVERIFY(QFile::copy(capture.filePath(u"logs/resourcemanager.log.gz"_s), u"resourcemanager.log"_s));
}

} // namespace

/// Each page is followed from its top in an empty folder. What cannot be run here has its options checked.
class TestDocumentedCommands : public QObject {
    Q_OBJECT

    QString helpOf(const QString& subcommand)
    {
        if (!m_helps.contains(subcommand)) {
            const QStringList words = subcommand.isEmpty() ? QStringList() : QStringList{subcommand};
            m_helps[subcommand] = QString::fromUtf8(runWords(words + QStringList{u"--help"_s}).output);
        }
        return m_helps[subcommand];
    }

    void checkOptions(const QStringList& words, const QString& subcommand)
    {
        static const QRegularExpression option(u"(?<![\\w-])--[a-z-]+"_s);
        const QString line = words.join(u' ');
        for (const QRegularExpressionMatch& match : option.globalMatch(line)) {
            QVERIFY2(helpOf(subcommand).contains(QRegularExpression(match.captured() + u"[ \"]"_s)), qPrintable(line));
        }
    }

    QHash<QString, QString> m_helps;
    const QString m_startFolder = QDir::currentPath();

private slots:
    void cleanup() { QDir::setCurrent(m_startFolder); }

    void theyRun_data()
    {
        QTest::addColumn<QString>("page");
        QTest::newRow("README.md") << u"README.md"_s;
        for (const QString& name : QDir(projectFolder().filePath(u"docs"_s)).entryList({u"*.md"_s})) {
            QTest::newRow(qPrintable(name)) << u"docs/"_s + name;
        }
    }

    void theyRun()
    {
        QFETCH(QString, page);
        const testing::ScratchFolder folder;
        QVERIFY(QDir::setCurrent(QString::fromStdString(folder.path("."))));
        provideInputs();
        const bool isForNewcomers = page.contains(QRegularExpression(u"README|operators|trainers|engineers"_s));
        int ran = 0;
        for (QStringList words : commandsShownIn(page)) {
            const QString subcommand = helpOf({}).contains(u"\n  %1  "_s.arg(words.first())) ? words.first() : u""_s;
            checkOptions(words, subcommand);
            if (page.endsWith(u"performance.md") || std::ranges::any_of(words, isPlaceholderOrCluster) ||
                (!isForNewcomers && namesAbsentFile(words))) {
                continue;
            }
            if (subcommand.isEmpty() && !words.contains(u"--screenshot") && words.first() != u"--version") {
                words << u"--screenshot"_s << u"window.png"_s;
            }
            const testing::ProgramRun run = runWords(words);
            QVERIFY2(run.status == 0, qPrintable(words.join(u' ') + u'\n' + QString::fromUtf8(run.errors)));
            ++ran;
        }
        QVERIFY(ran > 0 || !isForNewcomers);
    }

    void theExampleQueriesFindRows()
    {
        const testing::ScratchFolder folder;
        const std::string path = folder.path("r");
        QCOMPARE(testing::runProgram({"simulate", "--example", "reclaim", "--output", path}).status, 0);
        QFile page(projectFolder().filePath(u"docs/recording.md"_s));
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QString block = QString::fromUtf8(page.readAll()).section(u"```sql"_s, 1).section(u"```"_s, 0, 0);
        QVERIFY(block.contains(u';'));
        const Database database(path, Database::Access::Read);
        for (const QString& query : block.trimmed().split(u';', Qt::SkipEmptyParts)) {
            const auto findsRows = [&] { return database.prepare(query.toStdString()).next(); };
            QVERIFY2(guarded(path, findsRows).value_or(false), qPrintable(query));
        }
    }
};

YARNSCOPE_TEST(TestDocumentedCommands)

} // namespace yarnscope

#include "test_documented_commands.moc"
