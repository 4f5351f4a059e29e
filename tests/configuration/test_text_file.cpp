#include "core/formats/text_file.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QStringEncoder>
#include <QTest>

#include <archive.h>
#include <archive_entry.h>

namespace yarnscope {
namespace {

QByteArray compressed(const QByteArray& bytes, int filter = ARCHIVE_FILTER_GZIP)
{
    QByteArray packed(bytes.size() + 1024, Qt::Uninitialized);
    std::size_t size = 0;
    archive* writer = archive_write_new();
    archive_entry* entry = archive_entry_new();
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_write_add_filter(writer, filter);
    archive_write_set_format_raw(writer);
    archive_write_open_memory(writer, packed.data(), packed.size(), &size);
    archive_write_header(writer, entry);
    archive_write_data(writer, bytes.data(), bytes.size());
    archive_write_free(writer);
    archive_entry_free(entry);
    return packed.first(static_cast<qsizetype>(size));
}

QByteArray encoded(const QByteArray& utf8, QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(utf8));
}

Result<std::string> joinedLines(const std::string& path)
{
    Result<LineReader> reader = LineReader::open(path);
    if (!reader) {
        return failure(reader.error());
    }
    for (std::string text;;) {
        const auto line = reader->next();
        if (!line || !*line) {
            return line.map([&](const auto&) { return text; });
        }
        text.append(**line).append("\n");
    }
}

/// Lines of an odd length, so that chunks end inside every character and line break.
QByteArray longText()
{
    return QByteArray("é😀 队x\n").repeated(100'000);
}

} // namespace

class TestTextFile : public QObject {
    Q_OBJECT

    testing::ScratchFolder m_folder;

private slots:
    void everyFormGivesTheSameText_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << longText();
        QTest::newRow("byte-order mark") << encoded(longText(), QStringConverter::Utf8);
        QTest::newRow("CRLF") << longText().replace("\n", "\r\n");
        QTest::newRow("CR") << longText().replace('\n', '\r');
        QTest::newRow("UTF-16LE") << encoded(longText(), QStringConverter::Utf16LE);
        QTest::newRow("UTF-16BE, CRLF") << encoded(longText().replace("\n", "\r\n"), QStringConverter::Utf16BE);
        QTest::newRow("gzip, UTF-16") << compressed(encoded(longText(), QStringConverter::Utf16LE));
        QTest::newRow("colours") << longText().replace("x", "\x1b[1;31mx\x1b[m\x1b[K");
        QTest::newRow("truncated under its writer") << QByteArray(100'000, '\0') + longText();
        QTest::newRow("the same, gzip") << compressed(QByteArray(100'000, '\0') + longText());
        QTest::newRow("bzip2") << compressed(longText(), ARCHIVE_FILTER_BZIP2);
        QTest::newRow("xz") << compressed(longText(), ARCHIVE_FILTER_XZ);
        QTest::newRow("zstd") << compressed(longText(), ARCHIVE_FILTER_ZSTD);
    }

    void everyFormGivesTheSameText()
    {
        QFETCH(QByteArray, bytes);
        const std::string path = m_folder.write("file", bytes);
        const std::string text = longText().toStdString();
        QVERIFY(readTextFile(path).value() == text);
        QVERIFY(joinedLines(path).value() == text);
        QVERIFY(readTextStart(path).value() == text.substr(0, 65536));
    }

    void pastedTextKeepsItsLineNumbers_data()
    {
        QTest::addColumn<QByteArray>("pasted");
        QTest::addColumn<QString>("text");
        QTest::newRow("fence") << QByteArray("Here:\n```json\n{}\n```\nThanks\n") << QStringLiteral("\n\n{}\n\n\n");
        QTest::newRow("comments") << QByteArray("// a\n/* b\n*/\n# c\n[1]") << QStringLiteral("\n\n\n\n[1]");
        QTest::newRow("XML") << QByteArray("```\n<?xml ?>\n<a/>\n```") << QStringLiteral("<?xml ?>\n\n<a/>\n\n");
        QTest::newRow("prompt") << QByteArray("$ curl -i rm\nHTTP/1.1 200") << QStringLiteral("\nHTTP/1.1 200");
        QTest::newRow("a fence in YAML") << QByteArray("# a\nb: |\n  ```\n  c\n")
                                         << QStringLiteral("# a\nb: |\n  ```\n  c\n");
    }

    void pastedTextKeepsItsLineNumbers()
    {
        QFETCH(QByteArray, pasted);
        QFETCH(QString, text);
        const std::string path = m_folder.write("pasted", pasted);
        QCOMPARE(QString::fromStdString(readTextFile(path).value()), text);
        QCOMPARE(QString::fromStdString(readTextStart(path).value()), text);
    }

    void readsShortFiles()
    {
        QCOMPARE(readTextFile(m_folder.write("empty", "")).value(), "");
        QCOMPARE(joinedLines(m_folder.write("unended", "a\n\nb")).value(), "a\n\nb\n");
    }

    void followsTheEncodingThatXmlDeclares()
    {
        const QByteArray declaration = "<?xml version='1.0' encoding='ISO-8859-1'?>";
        QCOMPARE(readTextFile(m_folder.write("latin.xml", declaration + "<a>\xe9</a>")).value(),
                 declaration.toStdString() + "<a>é</a>");
    }

    void namesTheCause()
    {
        const auto says = [](const Result<std::string>& text, const char* cause) {
            return !text && text.error().text.english().find(cause) != std::string::npos;
        };
        QVERIFY(says(readTextFile(m_folder.path("absent")), "no such file"));
        QVERIFY(says(readTextFile(m_folder.path(".")), "a folder"));
        QVERIFY(says(readTextFile(m_folder.write("binary", QByteArray("a\0b", 3))), "not a text file"));
        QVERIFY(says(readTextFile(m_folder.write("unmarked", encoded(longText(), QStringConverter::Utf16LE).sliced(2))),
                     "not a text file"));
        QVERIFY(says(readTextFile(m_folder.write("holed", longText().insert(12, '\0'))), "NUL byte"));
        QVERIFY(says(joinedLines(m_folder.write("cut.gz", compressed(longText()).first(1000))), "cut short"));
        QVERIFY(says(joinedLines(m_folder.write("long", QByteArray(maxLineBytes + 1, 'a'))), "limit of 64 MiB"));
        const QByteArray mebibyte = compressed(QByteArray(1 << 20, '\n'), ARCHIVE_FILTER_XZ);
        QVERIFY(says(readTextFile(m_folder.write("bomb.xz", mebibyte.repeated(300))), "1000-fold"));
        const QByteArray ordinary = compressed(QByteArray("a line of text.\n").repeated(1 << 16));
        QVERIFY(says(readTextFile(m_folder.write("large.gz", ordinary.repeated(300))), "limit of 256 MiB"));

        const Result<std::string> latin = readTextFile(m_folder.write("latin", "a\nb\ncaf\xe9\nd"));
        QVERIFY(says(latin, "not UTF-8"));
        QCOMPARE(latin.error().origin.line, 3);
    }
};

YARNSCOPE_TEST(TestTextFile)

} // namespace yarnscope

#include "test_text_file.moc"
