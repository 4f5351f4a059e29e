#include "core/formats/script/script_reader.h"
#include "core/formats/script/script_writer.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {
namespace {

/// With ' for ", so that the scripts below can be read.
QByteArray scriptText(const char* text)
{
    return QByteArray(text).replace('\'', '"');
}

struct Rewritten {
    std::string text;
    std::vector<Notice> notices;
};

/// Reads a script and writes its commands again.
Result<Rewritten> rewrite(const QByteArray& script)
{
    testing::ScratchFolder folder;
    ScriptReader reader(LineReader::open(folder.write("script", script)).value());
    ScriptWriter writer;
    const ResourceTypes types{{"memory", "vcores", "gpu"}};
    std::string text;
    while (true) {
        const Result<ScriptLine> line = reader.next(types);
        if (!line) {
            return failure(line.error());
        }
        if (const auto* command = std::get_if<Command>(&*line)) {
            writer.append(text, *command, reader.places());
        } else if (std::holds_alternative<ScriptEnd>(*line)) {
            return Rewritten{text, reader.takeNotices()};
        }
    }
}

} // namespace

class TestScriptText : public QObject {
    Q_OBJECT

private slots:
    void everyOpSurvivesReadingAndWriting()
    {
        const QByteArray script = scriptText(
            "{'op':'configure','properties':{'a':'\\'\\\\\\u000aé','yarn.resource-types':'gpu'}}\n"
            "{'op':'add-partition','partition':'x','exclusive':false}\n"
            "{'op':'add-node','node':'n1','rack':'/r','resources':{'memory':8,'vcores':4,'gpu':2},'partition':'x'}\n"
            "{'op':'heartbeat','node':'n1'}\n"
            "{'op':'submit','app':7,'queue':'q','user':'u','master':{'memory':1,'vcores':2,'gpu':0},'priority':0,"
            "'partition':'','masterPartition':'x','maxAttempts':3}\n"
            "{'op':'ask','app':7,'count':20000000,'priority':5,'resources':{'memory':3,'vcores':1,'gpu':1},"
            "'requestId':9,'hosts':{'n9':2,'n1':0},'racks':{'/r':2},'relaxTo':'rack','partition':'x'}\n"
            "{'op':'acquire','app':7}\n"
            "{'op':'release','app':7,'containers':['7_1_2','e3_7_2_10']}\n"
            "{'op':'complete','container':'7_1_3','exitStatus':-104}\n"
            "{'op':'finish','app':7}\n"
            "{'op':'kill-app','app':7}\n"
            "{'op':'advance','ms':3000}\n"
            "{'op':'preempt'}\n"
            "{'op':'restart'}\n"
            "{'op':'remove-node','node':'n1'}\n");
        const Rewritten rewritten = rewrite(script).value();
        QCOMPARE(QByteArray::fromStdString(rewritten.text), script);
        QVERIFY(rewritten.notices.empty());
    }

    void fillsInTheDefaults()
    {
        const auto rewritten = rewrite(scriptText("{'op':'note','text':'x'}\r\n"
                                                  "{'op':'add-node','node':'n','resources':{'memory':8}} \r\n"
                                                  "{'op':'submit','app':1,'user':'u','master':{},'partition':null}\r\n"
                                                  "{'op':'ask','app':1,'resources':{'vcores':1},'count':0}\r\n\r\n"));
        QCOMPARE(QByteArray::fromStdString(rewritten.value().text),
                 scriptText("{'op':'add-node','node':'n','rack':'/default-rack','resources':{'memory':8,'vcores':0}}\n"
                            "{'op':'submit','app':1,'queue':'default','user':'u','master':{'memory':0,'vcores':0}}\n"
                            "{'op':'ask','app':1,'count':0,'priority':1,'resources':{'memory':0,'vcores':1}}\n"));
    }

    void notesAnUnknownFieldOnce()
    {
        const auto notices = rewrite(scriptText("{'op':'preempt','now':1}\n{'op':'preempt','now':1}")).value().notices;
        QCOMPARE(notices.size(), 1U);
        QVERIFY(notices[0].text.english().find("\"now\"") != std::string::npos);
    }

    void refusesMalformedLines_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* line, const char* cause) {
            QTest::newRow(line) << scriptText(line) << scriptText(cause);
        };
        row(" ", "no blank lines");
        row("{'op':'preempt'", "not one complete JSON object");
        row("['preempt']", "not one complete JSON object");
        row("{'op':'note','text':'\xff'}", "not UTF-8");
        row("{}", "'op' is missing");
        row("{'op':'dance'}", "no op 'dance'");
        row("{'op':'heartbeat','node':1}", "'node' must be a string, not 1");
        row("{'op':'heartbeat','node':''}", "'node' must not be empty");
        row("{'op':'heartbeat','node':'a','node':'b'}", "'node' is given twice");
        row("{'op':'acquire','app':0}", "'app' must be a whole number from 1 to 2147483647, not 0");
        row("{'op':'acquire','app':2147483648}", "not 2147483648");
        row("{'op':'acquire','app':1.5}", "not 1.5");
        row("{'op':'advance','ms':-1}", "not -1");
        row("{'op':'advance','ms':9223372036854775807}", "not 9223372036854775807");
        row("{'op':'advance','ms':99999999999999999999}", "too large");
        row("{'op':'add-node','node':'n','resources':{'memory':-8}}", "'memory' must be a whole number");
        row("{'op':'add-node','node':'n','resources':{'fpga':1}}", "'fpga' is not memory, vcores or a type");
        row("{'op':'add-node','node':'n','resources':8}", "'resources' must be an object");
        row("{'op':'add-partition','partition':'x','exclusive':'no'}", "true or false");
        row("{'op':'ask','app':1,'resources':{},'count':1,'relaxTo':'far'}", "any, rack or node");
        row("{'op':'ask','app':1,'resources':{},'count':1,'hosts':{'n':-1}}", "'n' must be a whole number");
        row("{'op':'complete','container':'1_1'}", "not '1_1'");
        row("{'op':'release','app':1,'containers':'1_1_1'}", "must be an array");
        row("{'op':'configure','properties':{'a':1}}", "'a' must be a string");
    }

    void refusesMalformedLines()
    {
        QFETCH(QByteArray, line);
        QFETCH(QByteArray, cause);
        const QByteArray good = scriptText("{'op':'preempt'}\n");
        const auto rewritten = rewrite(good + line + '\n' + good);
        QVERIFY(!rewritten);
        QCOMPARE(rewritten.error().origin.line, 2);
        const QByteArray said = QByteArray::fromStdString(rewritten.error().text.english());
        QVERIFY2(said.contains(cause), said.constData());
    }
};

YARNSCOPE_TEST(TestScriptText)

} // namespace yarnscope

#include "test_script_text.moc"
