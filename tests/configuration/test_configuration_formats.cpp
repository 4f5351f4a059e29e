#include "core/formats/configuration/configuration.h"
#include "tests/support/registry.h"

#include <QTest>

#include <map>

namespace yarnscope {
namespace {

using FileTexts = std::map<std::string, std::string>;

std::string xmlProperty(const std::string& name, const std::string& value, const std::string& more = {})
{
    return "<property><name>" + name + "</name><value>" + value + "</value>" + more + "</property>\n";
}

std::string xmlFile(const std::string& body)
{
    return "<configuration xmlns:xi='http://www.w3.org/2001/XInclude'>\n" + body + "</configuration>\n";
}

std::string xmlInclude(const std::string& href)
{
    return "<xi:include href='" + href + "'/>\n";
}

Result<Configuration> readTexts(const std::vector<ConfigurationText>& files, const FileTexts& includes = {})
{
    return readConfiguration(files, [&](const std::string& path) -> Result<std::string> {
        const auto found = includes.find(path);
        return found == includes.end() ? Result<std::string>(failure(Error{})) : found->second;
    });
}

bool mentions(const Notice& notice, const std::string& words)
{
    return notice.text.english().find(words) != std::string::npos;
}

} // namespace

class TestConfigurationFormats : public QObject {
    Q_OBJECT

private slots:
    void readsEveryFormat_data()
    {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<int>("line");
        // Each sets yarn.a to 50 and nothing else. ` stands for ".
        const auto row = [](const char* name, int line, const char* text) {
            QTest::newRow(name) << QByteArray(text).replace('`', '"').toStdString() << line;
        };
        row("XML", 3,
            "<?xml version='1.0' encoding='UTF-16'?><configuration>\n<property>\n<name> yarn.a\n</name>"
            "<value>5<!-- x -->0</value></property><property><name>yarn.b</name><value/></property>"
            "</configuration>");
        row("XML attributes", 2, "<configuration>\n<property name='yarn.a' value='50'/></configuration>");
        row("XML entity", 1,
            "<!DOCTYPE c [<!ENTITY e '50'>]><configuration><property><name>yarn.a</name>"
            "<value>&e;</value></property></configuration>");
        row("Ambari stack", 1,
            "<configuration><property><name>yarn.a</name><value>50</value>"
            "<value-attributes><value>1</value></value-attributes></property></configuration>");
        row("key=value", 3, "# queues\n\nyarn.a = 5\\\n  0 \n");
        row("Ambari API", 2,
            "{`items`:[{`type`:`capacity-scheduler`,\n`properties`:{`yarn.a`:`50`},"
            "`properties_attributes`:{`final`:{`yarn.a`:`true`}},`note`:`\\ud83d\\ude00`}]}");
        row("Ambari blueprint", 1, "{`configurations`:[{`hive-site`:{`a`:`1`}},{`yarn-site`:{`yarn.a`:`50`}}]}");
        row("Cloudera", 2,
            "{`name`:`resourcemanager_capacity_scheduler_configuration`,\n`value`:`<configuration>\\n"
            "<property><name>yarn.a</name><value>50</value></property></configuration>`}");
        row("Cloudera safety valve", 1,
            "{`roleConfigGroups`:[{`name`:`resourcemanager_config_safety_valve`,"
            "`value`:`<property><name>yarn.a</name><value>50</value></property>`}]}");
        row("EMR", 3, "[\n\t{`Classification`:`yarn-site`,\n\t`Properties`:{`yarn.a`:50}}]");
        row("CloudFormation", 4,
            "  - Classification: yarn-site\n    ConfigurationProperties:\n"
            "      yarn.b: !Ref Size\n      yarn.a: 50\n");
        row("Dataproc", 1,
            "{`clusters`:[{`softwareConfig`:{`properties`:{`capacity-scheduler:yarn.a`:`50`}}},"
            "{`softwareConfig`:{`properties`:{`yarn:yarn.b`:`1`}}}]}");
        row("scheduler-conf", 2, "{`property`:[\n{`name`:`yarn.a`,`value`:`50`}]}");
        row("/conf", 1, "{`properties`:[{`key`:`yarn.a`,`value`:`50`,`isFinal`:false}]}");
    }

    void readsEveryFormat()
    {
        QFETCH(std::string, text);
        QFETCH(int, line);
        QVERIFY(looksLikeConfiguration(text));
        const auto read = readTexts({{"f", text}});
        QVERIFY2(read, read ? "" : read.error().text.english().c_str());
        QCOMPARE(read->properties.size(), 1U);
        QCOMPARE(read->properties.at("yarn.a").value, "50");
        QCOMPARE(read->properties.at("yarn.a").origin.line, line);
    }

    void leavesOtherFilesAlone()
    {
        for (const char* text : {"settings:\n  yarn.a: 50\n", "job0\t1\t1\t5\t5\t5\n", R"({"am.type":"mapreduce"})",
                                 R"({"jobProperties":{"yarn.a":"1"}})", "<apps><app/></apps>", "a=b\n", ""}) {
            QVERIFY2(!looksLikeConfiguration(text), text);
        }
    }

    void keepsTheSpaceThatStartsAnAccessList()
    {
        const auto read = readTexts({{"f", "yarn.acl_a= admins\nyarn.acl_b = ann\nyarn.acl_c= \n"}}).value();
        QCOMPARE(read.properties.at("yarn.acl_a").value, " admins");
        QCOMPARE(read.properties.at("yarn.acl_b").value, "ann");
        QCOMPARE(read.properties.at("yarn.acl_c").value, " ");
    }

    void laterValuesWinUnlessFinal()
    {
        const auto read = readTexts({{"one", xmlFile(xmlProperty("yarn.scheduler.a", "1") +
                                                     xmlProperty("yarn.scheduler.b", "1", "<final>true</final>"))},
                                     {"two", "yarn.scheduler.a=2\nyarn.scheduler.b=2"}})
                              .value();
        QCOMPARE(read.properties.at("yarn.scheduler.a").value, "2");
        QCOMPARE(read.properties.at("yarn.scheduler.b").value, "1");
        QCOMPARE(read.notices.size(), 2U);
        QVERIFY(mentions(read.notices[0], "\"2\" replaces \"1\" from one, line 2"));
        QVERIFY(mentions(read.notices[1], "final in one, line 3"));
    }

    void namesNoBreakSpacesAndQuotes()
    {
        const auto read = readTexts({{"pasted", "yarn.scheduler.a=x,\u00a0y\n\u00a0yarn.scheduler.b=1\n"
                                                "yarn.scheduler.c=\"70\"\nyarn.scheduler.d=\"\nyarn.other='e'\n"}});
        QVERIFY(read);
        QCOMPARE(read->notices.size(), 3U);
        QVERIFY(mentions(read->notices[0], "no-break space") && mentions(read->notices[1], "no-break space"));
        QVERIFY(mentions(read->notices[2], "yarn.scheduler.c is in quotes"));
        QCOMPARE(read->notices[2].origin.line, 3);
        QCOMPARE(read->properties.at("yarn.scheduler.c").value, "\"70\"");
    }

    void substitutesVariablesAcrossFiles()
    {
        const auto read = readTexts({{"one", "yarn.scheduler.a=${size.${kind}}0\nyarn.scheduler.b=${env.B:-7}\n"
                                             "yarn.scheduler.c=${absent}\nyarn.host=${absent}"},
                                     {"two", xmlFile(xmlProperty("kind", "big") + xmlProperty("size.big", "9"))}})
                              .value();
        QCOMPARE(read.properties.at("yarn.scheduler.a").value, "90");
        QCOMPARE(read.properties.at("yarn.scheduler.b").value, "7");
        QCOMPARE(read.properties.at("yarn.scheduler.c").value, "${absent}");
        QCOMPARE(std::ranges::count_if(read.notices, [](const Notice& it) { return mentions(it, "${absent}"); }), 1);
    }

    void includesFilesBesideTheIncludingOne()
    {
        const std::string fallback =
            "<xi:include href='absent.xml'><xi:fallback>" + xmlProperty("yarn.b", "2") + "</xi:fallback></xi:include>";
        const auto read = readTexts({{"conf/site.xml", xmlFile(xmlInclude("more/a.xml") + fallback)}},
                                    {{"conf/more/a.xml", xmlFile(xmlInclude("../b.xml"))},
                                     {"conf/b.xml", xmlFile(xmlProperty("yarn.a", "1"))}})
                              .value();
        QVERIFY(read.properties.at("yarn.a") == (Property{"1", {"conf/b.xml", 2}}));
        QCOMPARE(read.properties.at("yarn.b").value, "2");
    }

    void limitsIncludes()
    {
        FileTexts chain;
        FileTexts fan{{"9", xmlFile("")}};
        for (int i = 0; i < 20; ++i) {
            const std::string next = xmlInclude(std::to_string(i + 1));
            chain.emplace(std::to_string(i), xmlFile(next));
            fan.emplace(std::to_string(i), xmlFile(QByteArray::fromStdString(next).repeated(9).toStdString()));
        }
        QVERIFY(mentions(readTexts({{"0", chain.at("0")}}, chain).error(), "limit of 16"));
        QVERIFY(mentions(readTexts({{"0", fan.at("0")}}, fan).error(), "limit of 1000 includes"));
    }

    void refusesWithLineAndCause_data()
    {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<std::string>("cause");
        const auto row = [](const char* cause, int line, const std::string& text) {
            QTest::newRow(cause) << text << line << std::string(cause);
        };
        const auto repeated = [](const char* text, int times) {
            return QByteArray(text).repeated(times).toStdString();
        };
        row("is empty", 0, " \n");
        row("no YARN settings", 0, xmlFile(xmlProperty("dfs.replication", "3")));
        row("MapReduce 1", 2, xmlFile(xmlProperty("mapred.capacity-scheduler.a", "3")));
        row("Fair Scheduler", 1, "<allocations><queue name='a'/></allocations>");
        row("Spark pools", 1, "<allocations><pool name='a'><minShare>2</minShare></pool></allocations>");
        row("not <html>", 1, "<html/>");
        row("<description> from line 2 is not closed", 3, xmlFile("<property><description>\n</property>"));
        row("<configuration> from line 1 is not closed", 3, "<configuration>\n" + xmlProperty("yarn.a", "1"));
        row("unrendered template", 2, xmlFile(xmlProperty("yarn.scheduler.a", "{{ size }}")));
        row("template", 2, xmlFile(xmlProperty("yarn.a", "<%= @size %>")));
        row("includes itself", 2, xmlFile(xmlInclude("./f")));
        row("absent.xml is missing", 2, xmlFile(xmlInclude("absent.xml")));
        row("local file, not \"http:", 2, xmlFile(xmlInclude("http://example.invalid/a.xml")));
        row("local file, not \"file://host", 2, xmlFile(xmlInclude("file://host.invalid/a.xml")));
        row("external entity", 1, "<!DOCTYPE c [<!ENTITY e SYSTEM 'other.xml'>]>" + xmlFile("&e;"));
        row("entities expand", 2,
            "<!DOCTYPE c [<!ENTITY e '" + repeated("a", 4000) + "'>]>" + xmlFile(repeated("<a>&e;</a>", 9000)));
        row("Elements nest", 2, xmlFile(repeated("<a>", 1000)));
        row("refer to each other", 1, "yarn.scheduler.a=${b}\nb=${yarn.scheduler.a}");
        row("key=value", 2, "yarn.a=1\nyarn.b\n");
        row("JSON is not well-formed", 2, "{\"property\":[\n{\"name\" \"yarn.a\"}\n]}");
        row("YAML is not well-formed", 2, "Classification: a\nb: c: d\n");
        row("Markdown fences", 1, "```json\n[]\n```");
        row("no comments", 2, "\n// queues\n[]");
        row("not with tabs", 2, "- Classification: a\n\t- b: c\n");
        row("repeats its parts", 1, "Classification: &a [*a]");
    }

    void refusesWithLineAndCause()
    {
        QFETCH(std::string, text);
        QFETCH(int, line);
        QFETCH(std::string, cause);
        const auto read = readTexts({{"f", text}});
        QVERIFY(!read);
        QVERIFY2(mentions(read.error(), cause), read.error().text.english().c_str());
        QCOMPARE(read.error().origin.file, "f");
        QCOMPARE(read.error().origin.line, line);
    }
};

YARNSCOPE_TEST(TestConfigurationFormats)

} // namespace yarnscope

#include "test_configuration_formats.moc"
