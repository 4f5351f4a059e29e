#include "widgets/inspector/observed_lines.h"

#include "core/model/known.h"
#include "core/wording/observed.h"
#include "core/wording/units.h"

#include <QFileInfo>
#include <QLocale>

#include <span>

namespace yarnscope {

namespace {

/// A master's stack trace can run to pages.
QString beginningOfDiagnostics(const std::string& text)
{
    constexpr qsizetype enough = 1200;
    const QString whole = QString::fromStdString(text).trimmed();
    return whole.size() > enough ? whole.left(enough) + u'…' : whole;
}

} // namespace

void ObservedLines::ending(const ContainerRecord& container)
{
    if (container.causeInferred) {
        m_sheet.note(tr("Inferred: its application's count of preempted containers rose as it left, and it is the "
                        "likeliest victim."));
    }
    if (const Millis slack = slackOf(container.sources, Milestone::Ended); slack > Millis::zero()) {
        m_sheet.note(
            tr("It left between two polls, so it may have ended up to %1 earlier.").arg(formatDuration(slack)));
    }
    if (container.report && !container.report->diagnostics.empty()) {
        m_sheet.note(tr("Hadoop says: %1").arg(beginningOfDiagnostics(container.report->diagnostics)));
    }
}

void ObservedLines::measurements(const ContainerRecord& container)
{
    if (!container.report) {
        return;
    }
    const ContainerReport& report = *container.report;
    const bool disagree =
        !report.nodeState.empty() && !report.managerState.empty() && report.nodeState != report.managerState;
    if (!report.usedMemoryMiB && !report.usedCpuPercent && !report.localized && !report.created && !report.finished &&
        !disagree) {
        return;
    }
    const bool sized = !container.untold.has(Detail::Size);
    m_sheet.heading(tr("On its node"));
    QString memory = unknownText();
    if (report.usedMemoryMiB) {
        memory =
            sized ? tr("%1 of %2 MiB").arg(formatCount(*report.usedMemoryMiB), formatCount(container.size.memoryMiB()))
                  : formatMemory(*report.usedMemoryMiB);
    }
    m_sheet.fact(tr("Most memory used"), memory);
    QString processor = unknownText();
    if (report.usedCpuPercent) {
        const QString cores = QLocale().toString(*report.usedCpuPercent / 100, 'f', 2);
        processor = sized ? tr("%1 of %2").arg(cores, formatCount(container.size.vcores())) : cores;
    }
    m_sheet.fact(tr("Most vcores used"), processor);
    m_sheet.event(tr("Created"), report.created);
    localization(report);
    m_sheet.event(tr("Finished"), report.finished);
    if (disagree) {
        m_sheet.note(tr("Its node last called it %1, and the ResourceManager %2. The ResourceManager's times and exit "
                        "status are shown.")
                         .arg(QString::fromStdString(report.nodeState), QString::fromStdString(report.managerState)));
    }
}

void ObservedLines::localization(const ContainerReport& report)
{
    if (!report.localized) {
        return;
    }
    m_sheet.event(tr("Localizing"), report.localizationStarted);
    m_sheet.event(tr("Localized"), report.localizationFinished);
    m_sheet.fact(tr("Localization took"),
                 report.localizationStarted && report.localizationFinished
                     ? formatDuration(*report.localizationFinished - *report.localizationStarted)
                     : unknownText());
}

void ObservedLines::diagnostics(const ApplicationRecord& application)
{
    if (application.report && !application.report->type.empty()) {
        m_sheet.fact(tr("Type"), QString::fromStdString(application.report->type));
    }
    // Those of one that waits stand beside the reason why.
    if (application.report && !application.report->diagnostics.empty() && hasEnded(application.phase)) {
        m_sheet.note(tr("Hadoop says: %1").arg(beginningOfDiagnostics(application.report->diagnostics)));
    }
}

void ObservedLines::requests(const ApplicationRecord& application)
{
    constexpr std::size_t most = 20;
    if (!application.requests || application.requests->empty() || hasEnded(application.phase)) {
        return;
    }
    m_sheet.heading(application.demandInferred ? tr("Requests, estimated") : tr("Requests"));
    for (const OutstandingRequest& request :
         std::span(*application.requests).first(std::min(application.requests->size(), most))) {
        const QString label = request.priority ? tr("Priority %1").arg(*request.priority) : tr("Containers");
        m_sheet.fact(request.master ? tr("Master") : label,
                     tr("%1 × %2").arg(formatCount(request.count), formatResource(request.size, m_cluster.types)));
        if (request.partition != defaultPartition && indexOf(request.partition) < m_cluster.partitions.size()) {
            m_sheet.note(tr("In partition %1.")
                             .arg(QString::fromStdString(m_cluster.partitions[indexOf(request.partition)].name)));
        }
    }
    if (application.requests->size() > most) {
        m_sheet.note(
            tr("%1 more are not listed.").arg(formatCount(std::ssize(*application.requests) - std::int64_t{most})));
    }
    if (application.demandInferred) {
        m_sheet.note(tr("The source does not tell requests. These are containers that it was given later, and it may "
                        "not have asked for them yet."));
    }
}

void ObservedLines::health(const NodeRecord& node)
{
    if (node.health) {
        m_sheet.fact(tr("Health"), describe(*node.health));
    }
    if (!node.healthReport.empty()) {
        m_sheet.note(beginningOfDiagnostics(node.healthReport));
    }
}

void ObservedLines::sight()
{
    if (m_cluster.sight.gap) {
        m_sheet.heading(tr("The cluster was not seen at this time"));
        m_sheet.sentence(QString::fromStdString(*m_cluster.sight.gap));
    }
}

void ObservedLines::sources(const std::vector<Citation>& citations)
{
    std::vector<SheetLine> lines;
    for (const Citation& citation : citations) {
        if (citation.file >= m_cluster.sourceFiles.size() || m_cluster.sourceFiles[citation.file].empty()) {
            continue;
        }
        const std::string& file = m_cluster.sourceFiles[citation.file];
        SheetLine& line =
            lines.emplace_back(SheetLine{.label = describe(citation.milestone), .value = QString::fromStdString(file)});
        if (citation.line > 0) {
            line.value = QStringLiteral("%1:%2").arg(QFileInfo(line.value).fileName(), QString::number(citation.line));
        }
        if (citation.line > 0 && file.find("://") == std::string::npos) {
            line.source = Origin{.file = file, .line = citation.line, .column = citation.column};
        }
    }
    if (!lines.empty()) {
        m_sheet.heading(tr("Sources"));
        m_sheet.lines.insert(m_sheet.lines.end(), lines.begin(), lines.end());
    }
}

} // namespace yarnscope
