#include "tests/replies/told.h"

#include "core/formats/rest/saved_replies.h"

#include <QDirIterator>

#include <algorithm>

namespace yarnscope::testing {

Properties Told::settings() const
{
    Properties merged;
    for (const auto strength : {fact::Settings::Strength::Assumed, fact::Settings::Strength::Reported}) {
        Properties latest;
        for (const fact::Settings& told : all<fact::Settings>()) {
            latest = told.strength == strength ? told.properties : latest;
        }
        latest.merge(merged);
        merged = latest;
    }
    return merged;
}

std::string Told::setting(const std::string& key) const
{
    return settings()[key.starts_with("yarn.") ? key : "yarn.scheduler.capacity." + key].value;
}

fact::Counted Told::counted() const
{
    fact::Counted sum;
    for (const fact::Counted& one : all<fact::Counted>()) {
        sum.allocated += one.allocated;
        sum.nodeLocal += one.nodeLocal;
        sum.offSwitch += one.offSwitch;
        sum.killed += one.killed;
    }
    return sum;
}

QString Told::cause() const
{
    return error ? QString::fromStdString(error->text.english()) : QString();
}

Told readSaved(const std::vector<std::string>& paths)
{
    Told told;
    std::vector<InputFile> files;
    std::ranges::transform(paths, std::back_inserter(files),
                           [](const std::string& path) { return InputFile{.name = path, .path = path}; });
    const auto stream = readSavedReplies(files);
    Result<bool> more = stream.map([](const auto&) { return true; });
    while (more && *more) {
        more = (*stream)->read(told.facts);
    }
    if (more) {
        (*stream)->report(told.report);
    } else {
        told.error = more.error();
    }
    return told;
}

QByteArray withQuotes(QByteArray body)
{
    return body.replace('\'', '"');
}

Told readBodies(std::initializer_list<QByteArray> bodies)
{
    constexpr Millis now{1'700'000'100'000};
    Told told;
    PollReader reader;
    for (const QByteArray& body : bodies) {
        if (const auto read =
                reader.read({.path = "/asked", .sent = now, .answered = now}, withQuotes(body).toStdString());
            !read) {
            told.error = read.error();
        }
    }
    told.facts = reader.finishPoll();
    reader.report(told.report);
    return told;
}

std::string replyFixture(const std::string& name)
{
    return YARNSCOPE_TESTS_DIR "/replies/fixtures/" + name;
}

QStringList sharedFiles(const QString& folder, const QStringList& patterns)
{
    QStringList files;
    QDirIterator walk(QStringLiteral(YARNSCOPE_TESTS_DIR "/../../shared/") + folder, patterns, QDir::Files,
                      QDirIterator::Subdirectories);
    while (walk.hasNext()) {
        files << walk.next();
    }
    files.sort();
    return files;
}

bool mentions(const std::vector<Notice>& notices, std::string_view words)
{
    return std::ranges::any_of(
        notices, [words](const Notice& notice) { return notice.text.english().find(words) != std::string::npos; });
}

} // namespace yarnscope::testing
