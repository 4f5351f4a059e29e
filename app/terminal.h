#pragma once

#include "app/exit_status.h"
#include "core/model/result.h"

#include <QElapsedTimer>
#include <QStringList>

#include <string_view>
#include <vector>

/// Results go to standard output; errors, notes and progress to standard error.
namespace yarnscope::terminal {

/// Writes the bytes as they are.
void print(std::string_view result);
void printLine(const QString& result);

void note(const QString& text);
void note(const Notice& notice);

/// Prints the error and returns ExitStatus::BadInput.
[[nodiscard]] ExitStatus fail(const QString& text);
[[nodiscard]] ExitStatus fail(const Error& error);
/// For work that Ctrl+C makes fail. The status is then ExitStatus::Interrupted.
[[nodiscard]] ExitStatus failOrStop(const Error& error);

/// Lines with the cells in left-aligned columns, and no final line break.
QString columns(const std::vector<QStringList>& rows, int indent = 0);

/// A status line. A terminal shows it in place and loses it at the end; a file or pipe gets a line now and then.
class Progress {
public:
    Progress();
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    /// Whether show() would print now, so that a hot loop need not build the text.
    [[nodiscard]] bool isDue() const;
    [[nodiscard]] bool isInPlace() const { return m_inPlace; }
    void show(const QString& text);

private:
    bool m_inPlace;
    QElapsedTimer m_sinceShown;
};

} // namespace yarnscope::terminal
