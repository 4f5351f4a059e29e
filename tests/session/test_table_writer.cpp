#include "core/session/table_writer.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

class TestTableWriter : public QObject {
    Q_OBJECT

    static QByteArray tableOf(TableFormat format, const std::vector<std::string>& names)
    {
        QByteArray text;
        TableWriter table(format, [&](std::string_view part) { text.append(QByteArrayView(part)); });
        table.begin({"name", "status", "unknown"});
        for (const std::string& name : names) {
            table.add(name, -102, std::optional<Millis>());
        }
        table.finish();
        return text;
    }

private slots:
    void textStaysTextInCsv()
    {
        QCOMPARE(tableOf(TableFormat::Csv, {"plain", "a,b", "say \"hi\"", "two\nlines", "=1+1", "@x", "-x", ""}),
                 "name,status,unknown\nplain,-102,\n\"a,b\",-102,\n\"say \"\"hi\"\"\",-102,\n\"two\nlines\",-102,\n"
                 "\"'=1+1\",-102,\n\"'@x\",-102,\n\"'-x\",-102,\n,-102,\n");
    }

    void jsonKeepsTypesAndText()
    {
        const QJsonArray rows = QJsonDocument::fromJson(tableOf(TableFormat::Json, {"x", "=\"\n\\"})).array();
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[1][u"name"].toString(), u"=\"\n\\");
        QCOMPARE(rows[1][u"status"].toInt(), -102);
        QVERIFY(rows[1][u"unknown"].isNull());
    }

    void fractionsAreNumbersUnlessTheyAreNot()
    {
        std::string text;
        TableWriter table(TableFormat::Json, [&](std::string_view more) { text += more; });
        table.begin({"third", "nothing", "below"});
        table.add(TableWriter::Fraction{0.3F}, TableWriter::Fraction{std::numeric_limits<float>::quiet_NaN()});
        table.add(TableWriter::Fraction{-std::numeric_limits<float>::infinity()});
        table.finish();
        QCOMPARE(text, "[\n{\"third\":0.3,\"nothing\":\"NaN\",\"below\":\"-Infinity\"}\n]\n");
    }

    void anEmptyTableIsStillATable()
    {
        QCOMPARE(tableOf(TableFormat::Csv, {}), "name,status,unknown\n");
        QVERIFY(QJsonDocument::fromJson(tableOf(TableFormat::Json, {})).isArray());
    }
};

YARNSCOPE_TEST(TestTableWriter)

} // namespace yarnscope

#include "test_table_writer.moc"
