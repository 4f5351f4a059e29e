#include "core/session/rounds/round_report.h"

#include "core/analysis/rounds/step_focus.h"
#include "core/config/settings.h"
#include "core/wording/names.h"
#include "core/wording/rounds/round_text.h"
#include "core/wording/rounds/round_words.h"
#include "core/wording/rounds/step_text.h"
#include "core/wording/terminal_cells.h"
#include "core/wording/units.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <set>

namespace yarnscope {
namespace {

QStringList indented(QStringList lines, int by)
{
    for (QString& line : lines) {
        line.prepend(QString(by, u' '));
    }
    return lines;
}

/// The first column stands left, and the others right.
QStringList alignedTable(const std::vector<QStringList>& rows)
{
    std::vector<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        std::ranges::transform(row, widths, widths.begin(), [](const QString& cell, qsizetype width) {
            return std::max(terminalWidth(cell), width);
        });
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line = row.front() + paddingOf(row.front(), widths.front());
        for (qsizetype column = 1; column < row.size(); ++column) {
            line += paddingOf(row[column], widths[column] + 2) + row[column];
        }
        lines << line.replace(QRegularExpression(QStringLiteral(" +$")), QString());
    }
    return lines;
}

class RoundReport {
    Q_DECLARE_TR_FUNCTIONS(RoundReport)

public:
    explicit RoundReport(const RoundStory& story) : m_story(story) {}

    QStringList write() &&
    {
        m_lines << tr("%1, at %2: %3")
                       .arg(titleOfRounds(m_story.entry, m_story.entry), formatPreciseClock(m_story.entry.time),
                            summaryOf(m_story.entry))
                << describeProvenance(m_story) << describeReplanning(m_story);
        int number = 0;
        for (std::size_t index = 0; index < m_story.steps.size(); ++index) {
            const Step& step = m_story.steps[index];
            const StepText text = describeStep(m_story, step);
            if (step.isWhole()) {
                const QString place = placeOfStep(m_story, step);
                m_lines << QString()
                        << (place.isEmpty() ? tr("%1. %2").arg(QString::number(++number), text.title)
                                            : tr("%1. %2 (%3)").arg(QString::number(++number), text.title, place))
                        << indented(QStringList(text.sentence) + text.details + settings(step) + tables(index), 3);
            } else {
                m_lines << tr("   - %1: %2").arg(text.title, text.sentence);
                m_lines << indented(
                    step.part == StepPart::Pass || step.part == StepPart::InsideLeaf ? text.details : QStringList(), 7);
            }
        }
        if (m_marked) {
            m_lines << QString() << tr("A * marks a cell that the step has changed.");
        }
        return std::move(m_lines);
    }

private:
    [[nodiscard]] QStringList settings(const Step& step) const
    {
        QStringList lines;
        for (const RoundSetting& setting : settingsOf(m_story, step)) {
            lines << tr("· %1 = %2 (%3)")
                         .arg(nameOf(m_story, setting), inOneLine(setting.effective.value),
                              describeOrigin(setting.effective));
        }
        return lines;
    }

    QStringList tables(std::size_t step)
    {
        const std::vector<StepRow> rows = tableAt(m_story, step);
        const bool changed = std::ranges::any_of(rows, [](const StepRow& row) { return row.changed.any(); });
        m_marked = m_marked || changed;
        QStringList lines;
        const bool shown = !rows.empty() && (changed || m_story.steps[step].phase <= Phase::Snapshot);
        for (std::size_t type = 0; shown && type < m_story.countedTypes(); ++type) {
            const TableWords words(m_story, rows, type);
            std::vector<QStringList> cells{{words.unit()}, {QString()}};
            for (const StepRow& row : rows) {
                cells.push_back({words.name(row)});
            }
            for (std::size_t index = 0; index < stepColumnCount; ++index) {
                const auto column = static_cast<StepColumn>(index);
                cells[0] << describe(column) + u' ';
                cells[1] << QString::fromStdString(std::string(hadoopNameOf(column))) + u' ';
                for (std::size_t row = 0; row < rows.size(); ++row) {
                    cells[row + 2] << words.cell(rows[row], column) + (rows[row].changed[index] ? u'*' : u' ');
                }
            }
            lines << alignedTable(cells);
        }
        return lines;
    }

    const RoundStory& m_story;
    QStringList m_lines;
    bool m_marked = false;
};

/// For each reason in a run, how many rounds have it and the sentence of the first.
QStringList reasonsOfRun(std::span<const RoundEntry> rounds, const std::map<std::int64_t, QString>& sentences)
{
    QStringList lines;
    std::set<RoundReason> told;
    for (const RoundEntry& round : rounds) {
        const auto sentence = sentences.find(round.number);
        if (sentence == sentences.end() || !told.insert(*round.reason).second) {
            continue;
        }
        const auto count = static_cast<int>(std::ranges::count(rounds, round.reason, &RoundEntry::reason));
        lines << (rounds.size() == 1
                      ? sentence->second
                      : QCoreApplication::translate("RoundReport", "%Ln round(s), first %1: %2", nullptr, count)
                            .arg(QString::number(round.number), sentence->second));
    }
    return indented(lines, 4);
}

QString headOfRun(std::span<const RoundEntry> rounds, bool hasReasons)
{
    constexpr int titleWidth = 18;
    const QString title = titleOfRounds(rounds.front(), rounds.back());
    return QStringLiteral("%1  %2  %3")
        .arg(title + paddingOf(title, titleWidth), formatClock(rounds.front().time),
             hasReasons ? QCoreApplication::translate("RoundReport", "Nothing is taken") : summaryOf(rounds));
}

QString lineOfWeights(const LoggedWeights& weights)
{
    QStringList cells;
    for (const LoggedWeight& row : weights) {
        const std::string name = row.partition.empty() ? row.queue : row.queue + " [" + row.partition + ']';
        const float ofMemory = row.weight.front();
        cells << inOneLine(name) + u' ' +
                     (std::isnan(ofMemory) ? QStringLiteral("NaN") : QLocale().toString(ofMemory, 'f', 2));
    }
    return QStringLiteral("    NORM: ") + cells.join(QStringLiteral("; "));
}

} // namespace

QStringList reportRounds(const RoundList& list, const std::map<std::int64_t, QString>& sentences)
{
    QStringList lines;
    for (const RoundRun& run : list.folded()) {
        const auto rounds = std::span(list.rounds).subspan(run.first, run.last - run.first + 1);
        const QStringList reasons = reasonsOfRun(rounds, sentences);
        lines << headOfRun(rounds, !reasons.isEmpty()) << reasons;
    }
    return lines;
}

QStringList reportEachRound(const RoundList& list, const std::map<std::int64_t, QString>& sentences,
                            const std::map<Millis, LoggedWeights>& weights)
{
    QStringList lines;
    for (const RoundEntry& round : list.rounds) {
        const QStringList reasons = reasonsOfRun({&round, 1}, sentences);
        lines << headOfRun({&round, 1}, !reasons.isEmpty()) << reasons;
        if (const auto logged = weights.find(round.time); logged != weights.end()) {
            lines << lineOfWeights(logged->second);
        }
    }
    return lines;
}

QStringList reportRound(const RoundStory& story)
{
    return RoundReport(story).write();
}

} // namespace yarnscope
