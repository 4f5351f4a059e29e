#include "core/formats/rest/saved/saved_file.h"

#include "core/formats/epoch_seconds.h"
#include "core/formats/input_fault.h"
#include "core/formats/rest/parse/reply_parts.h"
#include "core/formats/text_scan.h"
#include "core/model/text.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace yarnscope::reply {
namespace {

std::optional<Millis> parseHttpDate(std::string_view text)
{
    const QString stamp = QString::fromUtf8(QByteArrayView(text)).simplified().section(u' ', 1, 4);
    const QDate date = QLocale::c().toDate(stamp.section(u' ', 0, 2), QStringLiteral("d MMM yyyy"));
    const QDateTime time(date, QTime::fromString(stamp.section(u' ', 3), Qt::ISODate), Qt::UTC);
    return time.isValid() ? std::optional(Millis(time.toMSecsSinceEpoch())) : std::nullopt;
}

/// People write this one themselves, and `date +%s` gives seconds.
std::optional<Millis> timeOfWrapper(Element time)
{
    const double number = time.real().value_or(0);
    return looksLikeEpochSeconds(number) ? Millis(std::llround(number * 1000)) : time.time();
}

/// Walks through the replies that stand one after the other in a file.
class ReplyCutter {
public:
    ReplyCutter(std::string_view text, const std::string& file) : m_rest(text), m_place{file, 1} {}

    SavedFile run()
    {
        skipBlanks();
        if (m_rest.empty()) {
            refuseInput({m_place.file}, phrase("Replies", "The file is empty."));
        }
        while (!m_rest.empty()) {
            readOne();
            skipBlanks();
        }
        return std::move(m_file);
    }

private:
    std::string_view take(std::size_t size)
    {
        const std::string_view taken = m_rest.substr(0, size);
        m_place.line += lineBreaksIn(taken);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::string_view takeHeaderLine() { return trimmed(take(std::min(m_rest.find('\n'), m_rest.size() - 1) + 1)); }

    void skipBlanks() { take(m_rest.find_first_not_of(" \t\r\n\x1a")); }

    /// `curl -i` also saves the answers that led up to the last: 100 Continue, a challenge, a redirection.
    int readHeaders(SavedReply& saved)
    {
        int status = 200;
        while (m_rest.starts_with("HTTP/")) {
            const std::vector<std::string> words = splitList(takeHeaderLine(), ' ');
            status = words.size() > 1 ? QByteArrayView(words[1]).toInt() : 0;
            for (std::string_view header; !m_rest.empty() && !(header = takeHeaderLine()).empty();) {
                if (asciiLowercase(header.substr(0, 5)) == "date:") {
                    saved.dated = parseHttpDate(header.substr(5));
                }
            }
            skipBlanks();
        }
        return status;
    }

    std::string_view takeBody()
    {
        if (m_rest.find_first_of("{[") == 0) {
            const std::size_t end = endOfJsonValue(m_rest).value_or(m_rest.size());
            const std::string_view next = trimmed(m_rest.substr(end));
            // With anything else behind it, the whole is one faulty reply.
            return take(next.find_first_of("{[") == 0 || next.starts_with("HTTP/") ? end : m_rest.size());
        }
        return take(m_rest.find("\nHTTP/"));
    }

    void readOne()
    {
        SavedReply saved;
        const Origin start = m_place;
        const int status = readHeaders(saved);
        const Origin place = m_place;
        const std::string_view body = takeBody();
        if (status != 200 && !isStandbyAnswer(body)) {
            const std::string message = errorMessage(body);
            m_file.withoutData.push_back(
                {start, message.empty()
                            ? phrase("Replies", "The server answered with status %1 and no data.").arg(status)
                            : phrase("Replies", "The server answered with status %1 and no data: %2")
                                  .arg(status)
                                  .arg(message)});
            return;
        }
        try {
            readBody(body, place, saved);
            m_file.replies.push_back(std::move(saved));
        } catch (NoData& fault) {
            m_file.withoutData.push_back(std::move(fault.error));
        }
    }

    static void readBody(std::string_view body, const Origin& place, SavedReply& saved)
    {
        refuseOtherText(body, place);
        const Tree tree(body, place);
        Element top = tree.root();
        if (top["path"] && top.mentions("reply")) {
            saved.path = top["path"].text();
            noteTime(saved.dated, timeOfWrapper(top["time"]));
            top = top["reply"];
        }
        saved.reply = readReply(top, place);
    }

    std::string_view m_rest;
    Origin m_place;
    SavedFile m_file;
};

SavedFile readRequestTable(std::string_view text, const std::string& file)
{
    const QDir folder = QFileInfo(QString::fromStdString(file)).dir();
    SavedFile table;
    for (const std::string& row : splitList(text, '\n')) {
        const std::vector<std::string> cells = splitList(row, '\t');
        if (const Millis sent(cells.size() == 6 ? QByteArrayView(cells[1]).toLongLong() : 0);
            sent > Millis::zero() && sent < latestReplyTime) {
            const QString named = QDir::cleanPath(folder.filePath(QString::fromStdString(cells[0])));
            table.requests.push_back({.file = named.toStdString(), .path = cells[5], .sent = sent});
        }
    }
    return table;
}

} // namespace

bool isRequestTable(std::string_view text)
{
    return trimmed(text).starts_with("file\tsentAt\tstatus\tmillis\tbytes\tpath");
}

Result<SavedFile> readSavedFile(const InputFile& file)
{
    const Result<std::string> text = file.text();
    if (!text) {
        return failure(text.error());
    }
    return catchingFaults([&] {
        return isRequestTable(*text) ? readRequestTable(*text, file.name) : ReplyCutter(*text, file.name).run();
    });
}

} // namespace yarnscope::reply
