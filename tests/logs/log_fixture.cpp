#include "tests/logs/log_fixture.h"

#include "core/formats/log/log_files.h"
#include "tests/support/files.h"

#include <QDir>

namespace yarnscope::testing {

std::vector<fact::Container> ReadLog::containers(Milestone milestone) const
{
    std::vector<fact::Container> found = all<fact::Container>();
    std::erase_if(found, [milestone](const fact::Container& each) { return each.milestone != milestone; });
    return found;
}

QString ReadLog::notes() const
{
    QString text;
    for (const auto* list : {&report.found, &report.assumed, &report.toAskFor}) {
        for (const Notice& notice : *list) {
            text += QString::fromStdString(notice.text.english() + '\n');
        }
    }
    return text;
}

ReadLog readLogFiles(const std::vector<std::string>& paths, const std::string& timezone)
{
    auto stream = findInputs(paths).and_then([&timezone](FoundInputs found) {
        std::erase_if(found.files, [](const InputFile& file) { return file.kind != InputKind::Log; });
        return openLogs(std::move(found.files), timezone);
    });
    if (!stream) {
        return {.error = stream.error().text.english()};
    }
    ReadLog log;
    Result<bool> more = true;
    while (more && *more) {
        more = (*stream)->read(log.facts);
    }
    log.error = more ? "" : more.error().text.english();
    (*stream)->report(log.report);
    return log;
}

ReadLog readLogText(const QByteArray& text, const std::string& timezone)
{
    const ScratchFolder folder;
    return readLogFiles({folder.write("pasted", text)}, timezone);
}

QByteArray logLine(const QByteArray& time, const QByteArray& message)
{
    return "2024-03-02 " + time + " INFO org.apache.hadoop.yarn.server.resourcemanager.Some: " + message + '\n';
}

QString sharedFolder()
{
    const QDir folder(QStringLiteral(YARNSCOPE_TESTS_DIR "/../../shared"));
    return folder.exists(QStringLiteral("samples")) ? folder.absolutePath() : QString();
}

} // namespace yarnscope::testing
