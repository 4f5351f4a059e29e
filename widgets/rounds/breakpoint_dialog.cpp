#include "widgets/rounds/breakpoint_dialog.h"

#include "core/formats/scenario/quantities.h"
#include "core/session/moment_text.h"
#include "core/wording/applications.h"
#include "core/wording/units.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace yarnscope {
namespace {

QLineEdit* createSuggestingField(const QStringList& names)
{
    auto* field = new QLineEdit(names.value(0));
    auto* completer = new QCompleter(names, field);
    completer->setFilterMode(Qt::MatchContains);
    field->setCompleter(completer);
    return field;
}

QStringList pathsOfQueues(const ClusterView& cluster)
{
    QStringList paths;
    for (const QueueRow& queue : cluster.queues) {
        if (queue.parent) {
            paths << QString::fromStdString(queue.path);
        }
    }
    return paths;
}

QStringList namesOfApplications(const ClusterView& cluster)
{
    QStringList names;
    for (const ApplicationRow& application : cluster.applications) {
        names << displayName(*application);
    }
    return names;
}

} // namespace

BreakpointDialog::BreakpointDialog(FramePtr frame, QWidget* parent)
    : FormDialog(tr("Add a breakpoint"), tr("Running forwards or backwards stops where it is hit."),
                 tr("Add Breakpoint"), parent),
      m_frame(std::move(frame)),
      m_kind(new QComboBox),
      m_queue(createSuggestingField(pathsOfQueues(*m_frame->cluster))),
      m_application(createSuggestingField(namesOfApplications(*m_frame->cluster))),
      m_time(new QLineEdit(QStringLiteral("60s")))
{
    // In the order of Breakpoint::Kind.
    m_kind->addItems({tr("A round has victims"), tr("A queue loses a container"),
                      tr("An application loses a container"), tr("A master is chosen"),
                      tr("A queue is starved for so long"), tr("A time is reached")});
    m_kind->setCurrentIndex(static_cast<int>(Breakpoint::Kind::QueueLoses));
    addField(tr("Stop when"), m_kind);
    addField(tr("Queue"), m_queue);
    addField(tr("Application"), m_application);
    addField(tr("Time"), m_time);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &BreakpointDialog::showKind);
    showKind();
}

void BreakpointDialog::showKind()
{
    using enum Breakpoint::Kind;
    const auto kind = static_cast<Breakpoint::Kind>(m_kind->currentIndex());
    m_queue->setEnabled(kind == QueueLoses || kind == Starved);
    m_application->setEnabled(kind == ApplicationLoses);
    m_time->setEnabled(kind == Starved || kind == Time);
}

void BreakpointDialog::read()
{
    m_breakpoint = {.kind = static_cast<Breakpoint::Kind>(m_kind->currentIndex())};
    if (m_queue->isEnabled()) {
        readQueue();
    }
    if (m_application->isEnabled()) {
        readApplication();
    }
    const std::string time = m_time->text().trimmed().toStdString();
    if (m_breakpoint.kind == Breakpoint::Kind::Starved) {
        m_breakpoint.time = take(m_time, parseDuration(time, {}));
    } else if (m_breakpoint.kind == Breakpoint::Kind::Time) {
        const Millis moment = take(m_time, parseMoment(time, {}));
        m_breakpoint.time = isCalendarTime(moment) ? moment : m_frame->recorded.start + moment;
    }
}

void BreakpointDialog::readQueue()
{
    const std::string text = m_queue->text().trimmed().toStdString();
    const std::vector<QueueRow>& queues = m_frame->cluster->queues;
    const auto found = std::ranges::find_if(
        queues, [&](const QueueRow& queue) { return queue.path == text || queue.path == "root." + text; });
    const auto named = std::ranges::find(queues, text, &QueueRow::name);
    if (found == queues.end() && named == queues.end()) {
        refuse(m_queue, tr("No queue has this name."));
    } else {
        m_breakpoint.queue = (found == queues.end() ? named : found)->path;
    }
}

void BreakpointDialog::readApplication()
{
    const std::string text = m_application->text().trimmed().toStdString();
    const std::vector<ApplicationRow>& applications = m_frame->cluster->applications;
    const auto found = std::ranges::find(applications.rbegin(), applications.rend(), text, &ApplicationRecord::name);
    if (const auto id = parseApplicationId(text)) {
        m_breakpoint.application = *id;
    } else if (found != applications.rend() && !text.empty()) {
        m_breakpoint.application = (*found)->id;
        m_breakpoint.name = text;
    } else {
        refuse(m_application, tr("No application so far has this name. For a later one, give its id."));
    }
}

} // namespace yarnscope
