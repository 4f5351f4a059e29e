#include "app/terminal.h"

#include "app/interruption.h"
#include "core/wording/notices.h"
#include "core/wording/terminal_cells.h"

#include <QCoreApplication>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace yarnscope::terminal {
namespace {

bool statusLineShown = false;

/// Messages quote input files, whose control characters must not steer the terminal.
QByteArray printable(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != u'\n' && character != u'\t') {
            character = QChar::ReplacementCharacter;
        }
    }
    return text.toUtf8();
}

void clearStatusLine()
{
    if (std::exchange(statusLineShown, false)) {
        std::fputs("\r\x1b[K", stderr);
    }
}

void printMessage(const QString& text)
{
    clearStatusLine();
    std::fflush(stdout);
    std::fputs(printable(text + u'\n').constData(), stderr);
}

} // namespace

void print(std::string_view result)
{
    clearStatusLine();
    std::fwrite(result.data(), 1, result.size(), stdout);
}

void printLine(const QString& result)
{
    print(printable(result + u'\n').toStdString());
}

void note(const QString& text)
{
    printMessage(QCoreApplication::translate("Terminal", "note: %1").arg(text));
}

void note(const Notice& notice)
{
    note(describe(notice));
}

ExitStatus fail(const QString& text)
{
    printMessage(QCoreApplication::translate("Terminal", "error: %1").arg(text));
    return ExitStatus::BadInput;
}

ExitStatus fail(const Error& error)
{
    return fail(describe(error));
}

ExitStatus failOrStop(const Error& error)
{
    const ExitStatus failed = fail(error);
    return wasInterrupted() ? ExitStatus::Interrupted : failed;
}

QString columns(const std::vector<QStringList>& rows, int indent)
{
    constexpr qsizetype gap = 2;
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], terminalWidth(row[column]) + gap);
        }
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString& line = lines.emplace_back(indent, u' ');
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += row[column] + paddingOf(row[column], column + 1 < row.size() ? widths[column] : 0);
        }
    }
    return lines.join(u'\n');
}

Progress::Progress() : m_inPlace(isatty(fileno(stderr)) != 0)
{
    m_sinceShown.start();
}

Progress::~Progress()
{
    clearStatusLine();
}

bool Progress::isDue() const
{
    return m_sinceShown.hasExpired(m_inPlace ? 200 : 2000);
}

void Progress::show(const QString& text)
{
    if (!isDue()) {
        return;
    }
    m_sinceShown.restart();
    if (m_inPlace) {
        clearStatusLine();
        std::fputs(printable(text).constData(), stderr);
        statusLineShown = true;
    } else {
        printMessage(text);
    }
}

} // namespace yarnscope::terminal
