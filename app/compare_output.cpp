#include "app/compare_output.h"

#include "app/expectation_output.h"
#include "app/terminal.h"
#include "core/wording/expectations.h"
#include "core/wording/names.h"
#include "core/wording/notices.h"
#include "core/wording/units.h"
#include "core/wording/whatif/comparison_tables.h"
#include "core/wording/whatif/figure_words.h"
#include "core/wording/whatif/verdict_words.h"

#include <QCoreApplication>
#include <QSet>

namespace yarnscope {
namespace {

class CompareOutput {
    Q_DECLARE_TR_FUNCTIONS(CompareOutput)

public:
    explicit CompareOutput(const whatif::Comparison& comparison) : m_comparison(comparison) {}

    void print()
    {
        add({whatif::describeDoubt(m_comparison)});
        if (m_comparison.variants.size() == 1) {
            addVerdict(m_comparison.variants.front(), 0);
            addGrounds(m_comparison.variants.front());
        } else {
            addSweep();
        }
        add({whatif::describeSeeds(m_comparison), whatif::describeBaselineError(m_comparison)});
        if (m_comparison.errors && !m_comparison.errors->empty()) {
            add({terminal::columns(whatif::errorTable(*m_comparison.errors))});
        }
        terminal::printLine(m_paragraphs.join(QStringLiteral("\n\n")));
    }

private:
    void add(QStringList lines)
    {
        lines.removeAll(QString());
        if (!lines.isEmpty()) {
            m_paragraphs += lines.join(u'\n');
        }
    }

    void addVerdict(const whatif::Variant& variant, int indent)
    {
        const whatif::VerdictText text = whatif::describeVerdict(m_comparison, variant);
        QStringList lines{indent == 0 ? text.headline : whatif::nameOf(variant)};
        for (const whatif::VerdictLine& line : text.lines) {
            lines += QStringLiteral("  ") + line.text;
        }
        if (indent > 0) {
            lines += QStringLiteral("  ") + whatif::describeDivergence(variant);
            lines += variant.plan.changes.empty()
                         ? QString()
                         : QStringLiteral("  ") + whatif::describeRollout(variant.plan.rollout);
        }
        add(lines);
    }

    void addGrounds(const whatif::Variant& variant)
    {
        constexpr std::size_t mostQueues = 12;
        constexpr std::size_t mostApplications = 15;
        QStringList change{tr("Forked at %1.").arg(formatClock(m_comparison.from))};
        for (const QString& line : whatif::describeChanges(variant.plan)) {
            change += QStringLiteral("  ") + line;
        }
        add(change << whatif::describeRollout(variant.plan.rollout) << whatif::describeDivergence(variant));

        whatif::TextTable table = whatif::figureTable(m_comparison, variant, {}, tr("All queues"));
        const std::vector<std::string> queues = whatif::queueOrder(m_comparison, variant);
        for (const std::string& path : std::span(queues).first(std::min(queues.size(), mostQueues))) {
            table.emplace_back();
            std::ranges::copy(whatif::figureTable(m_comparison, variant, path, inOneLine(path)),
                              std::back_inserter(table));
        }
        add({terminal::columns(table)});
        const std::vector<std::size_t> applications = whatif::applicationOrder(variant);
        const std::span listed = std::span(applications).first(std::min(applications.size(), mostApplications));
        if (!listed.empty()) {
            add({terminal::columns(whatif::applicationTable(m_comparison, variant, listed))});
        }
        if (queues.size() > mostQueues || applications.size() > mostApplications) {
            add({tr("Those that change most are listed. --json has all: queues %1, applications %2.")
                     .arg(formatCount(std::ssize(queues)), formatCount(std::ssize(applications)))});
        }
    }

    void addSweep()
    {
        constexpr std::size_t mostDetailed = 12;
        add({terminal::columns(whatif::sweepTable(m_comparison))});
        add({tr("Forked at %1.").arg(formatClock(m_comparison.from))});
        if (m_comparison.variants.size() <= mostDetailed) {
            for (const whatif::Variant& variant : m_comparison.variants) {
                addVerdict(variant, 1);
            }
        }
    }

    const whatif::Comparison& m_comparison;
    QStringList m_paragraphs;
};

} // namespace

void printComparison(const whatif::Comparison& comparison)
{
    CompareOutput(comparison).print();
}

void printCaveats(const whatif::Comparison& comparison)
{
    QSet<QString> printed;
    for (const whatif::Variant& variant : comparison.variants) {
        for (const Notice& caveat : whatif::caveatsOf(comparison, variant)) {
            if (const QString text = describe(caveat); !printed.contains(text)) {
                printed.insert(text);
                terminal::note(withoutRepeatedKey(caveat));
            }
        }
    }
}

ExitStatus printExpectations(const whatif::Comparison& comparison, bool asNotes)
{
    const auto printHeading = [asNotes](const QString& text) {
        if (asNotes) {
            terminal::note(text);
        } else {
            terminal::printLine(u'\n' + text);
        }
    };
    printHeading(CompareOutput::tr("Baseline: %1").arg(describeScore(comparison.baseline.judgements)));
    ExitStatus status = ExitStatus::Done;
    for (const whatif::Variant& variant : comparison.variants) {
        printHeading(CompareOutput::tr("%1:").arg(whatif::nameOf(variant)));
        status = std::max(status, printJudgements(variant.judgements, asNotes));
    }
    return status;
}

Error withoutRepeatedKey(Error error)
{
    std::string& place = error.origin.file;
    const std::size_t space = place.find(' ');
    if (place.starts_with("--") && space != std::string::npos && !place.starts_with("--submit") &&
        error.text.english().find(place.substr(space + 1)) != std::string::npos) {
        place.resize(space);
    }
    return error;
}

} // namespace yarnscope
