#include "core/formats/text_file.h"
#include "core/session/script_replay.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {
namespace {

/// As "Comparing" in tests/hadoop/script-format.md says.
bool agrees(const QJsonValue& expected, const QJsonValue& got, bool real = false)
{
    if (expected.isObject()) {
        const QJsonObject fields = expected.toObject();
        return std::ranges::all_of(fields.keys(), [&](const QString& key) {
            return agrees(fields[key], got[key], real || key == u"usedCapacity" || key == u"normalizedGuarantee");
        });
    }
    if (real && expected.isDouble() && got.isDouble()) {
        const double larger = std::max(std::abs(expected.toDouble()), std::abs(got.toDouble()));
        return std::abs(expected.toDouble() - got.toDouble()) <= std::max(1e-5 * larger, 1e-6);
    }
    return expected == got;
}

/// Empty if there is none.
QByteArray firstDifference(const QByteArray& expected, const QByteArray& got)
{
    const QByteArrayList expectedEvents = expected.split('\n');
    const QByteArrayList gotEvents = got.split('\n');
    for (qsizetype i = 0; i < std::max(expectedEvents.size(), gotEvents.size()); ++i) {
        const QByteArray wanted = expectedEvents.value(i);
        const QByteArray seen = gotEvents.value(i);
        const QJsonObject wantedEvent = QJsonDocument::fromJson(wanted).object();
        if (wanted != seen && (wantedEvent.isEmpty() || !agrees(wantedEvent, QJsonDocument::fromJson(seen).object()))) {
            return "\nexpected: " + wanted + "\ngot:      " + seen;
        }
    }
    return {};
}

QFileInfoList filesLike(const QDir& folder, const QString& pattern)
{
    return folder.entryInfoList({pattern, pattern + QStringLiteral(".gz")}, QDir::Files, QDir::Name);
}

void addCaseRows(const QFileInfo& script)
{
    const QString name = script.fileName().section(QStringLiteral(".script."), 0, 0);
    const QFileInfoList usual = filesLike(script.dir(), name + QStringLiteral(".expected.jsonl"));
    const QByteArray row = (script.dir().dirName() + u'/' + name).toUtf8();
    bool judged = false;
    for (const HadoopVersion version : hadoopVersions) {
        const QString number = QString::fromLatin1(toString(version));
        const bool isDefault = version == RuleSet{}.version;
        const QFileInfoList expected =
            isDefault ? usual : filesLike(script.dir(), QStringLiteral("%1.expected-%2.jsonl").arg(name, number));
        if (!expected.isEmpty()) {
            QTest::newRow((isDefault ? row : row + '@' + number.toUtf8()).constData())
                << script.filePath() << expected.first().filePath() << version;
            judged = true;
        }
    }
    QVERIFY2(judged, (row + " has no expected events").constData());
}

} // namespace

class TestRecordedCases : public QObject {
    Q_OBJECT

private slots:
    void comparisonSeesWhatItShould_data()
    {
        QTest::addColumn<QByteArray>("got");
        QTest::addColumn<bool>("same");
        const auto row = [](const char* name, const char* got, bool same) {
            QTest::newRow(name) << QByteArray(got) << same;
        };
        row("keys in another order, and more", "{\"x\":1,\"usedCapacity\":0.5,\"used\":{\"memory\":1000000}}\n", true);
        row("float within tolerance", "{\"used\":{\"memory\":1000000},\"usedCapacity\":0.500004}\n", true);
        row("float beyond tolerance", "{\"used\":{\"memory\":1000000},\"usedCapacity\":0.50001}\n", false);
        row("integer off by one", "{\"used\":{\"memory\":1000001},\"usedCapacity\":0.5}\n", false);
        row("field missing", "{\"used\":{},\"usedCapacity\":0.5}\n", false);
        row("event missing", "", false);
        row("event too many", "{\"used\":{\"memory\":1000000},\"usedCapacity\":0.5}\n{}\n", false);
    }

    void comparisonSeesWhatItShould()
    {
        QFETCH(QByteArray, got);
        QTEST(firstDifference("{\"used\":{\"memory\":1000000},\"usedCapacity\":0.5}\n", got).isEmpty(), "same");
    }

    void agreesWithHadoop_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<HadoopVersion>("version");
        const QDir cases(QStringLiteral(YARNSCOPE_TESTS_DIR "/hadoop/cases"));
        qsizetype scripts = 0;
        for (const QFileInfo& family : cases.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            const QFileInfoList found = filesLike(family.filePath(), QStringLiteral("*.script.jsonl"));
            std::ranges::for_each(found, addCaseRows);
            scripts += found.size();
        }
        QVERIFY(scripts >= 267);
    }

    void agreesWithHadoop()
    {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        QFETCH(HadoopVersion, version);
        QByteArray events;
        const Result<> replayed = replayScript({.script = script.toStdString(),
                                                .rules = {.version = version},
                                                .print = [&](std::string_view text) { events += QByteArrayView(text); },
                                                .notify = [](const Notice&) {}});
        QVERIFY2(replayed, replayed ? "" : replayed.error().text.english().c_str());
        const QByteArray difference =
            firstDifference(QByteArray::fromStdString(readTextFile(expected.toStdString()).value()), events);
        QVERIFY2(difference.isEmpty(), difference.constData());
    }
};

YARNSCOPE_TEST(TestRecordedCases)

} // namespace yarnscope

#include "test_recorded_cases.moc"
