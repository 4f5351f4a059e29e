#include "core/session/pasted_ids.h"

#include <QRegularExpression>

namespace yarnscope {
namespace {

/// Without the invisible marks that web pages and chat programs leave in what is copied, and Markdown's escapes.
QString cleanedPaste(const std::string& text)
{
    static const QRegularExpression invisible(QStringLiteral(R"(\p{Cf}|\\(?=_))"));
    return QString::fromStdString(text).remove(invisible).toLower();
}

std::optional<PastedId> pastedIdOf(const QRegularExpressionMatch& match)
{
    const auto application = parseApplicationId("application" + match.captured(u"application").toStdString());
    if (!application) {
        return std::nullopt;
    }
    PastedId id{.application = *application};
    if (match.capturedView(u"kind").startsWith(u"container")) {
        id.container = parseContainerId(match.captured().toStdString());
    } else if (match.capturedView(u"kind") == u"appattempt" && match.capturedLength(u"attempt") > 0) {
        id.attempt = match.capturedView(u"attempt").toInt();
    }
    return id;
}

} // namespace

std::vector<PastedId> findPastedIds(const std::string& text)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"((?<kind>container(?:_e\d+)?|appattempt|application|job|task|attempt))"
                       R"((?<application>_\d+_\d+)(?:_(?<attempt>\d+)(?:_\d+)?)?)"));
    QString cleaned = cleanedPaste(text);
    // An id that a mail program has wrapped is still one id.
    if (const QString joined = cleaned.simplified().remove(u' '); pattern.match(joined).captured() == joined) {
        cleaned = joined;
    }
    std::vector<PastedId> ids;
    for (QRegularExpressionMatchIterator matches = pattern.globalMatch(cleaned); matches.hasNext();) {
        if (const std::optional<PastedId> id = pastedIdOf(matches.next())) {
            ids.push_back(*id);
        }
    }
    std::ranges::stable_sort(ids, {}, [](const PastedId& id) { return std::pair(!id.container, !id.attempt); });
    return ids;
}

std::vector<std::string> findPastedWords(const std::string& text)
{
    static const QRegularExpression word(QStringLiteral(R"((\w(?:[\w.-]*\w)?)(:\d+)?)"),
                                         QRegularExpression::UseUnicodePropertiesOption);
    std::vector<std::string> words;
    for (QRegularExpressionMatchIterator matches = word.globalMatch(cleanedPaste(text)); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        words.push_back(match.captured().toStdString());
        if (match.capturedLength(2) > 0) {
            words.push_back(match.captured(1).toStdString());
        }
    }
    return words;
}

} // namespace yarnscope
