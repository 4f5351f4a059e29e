#include "widgets/rounds/breakpoint_dialog.h"

#include "core/session/rounds/breakpoint_form.h"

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

} // namespace

BreakpointDialog::BreakpointDialog(FramePtr frame, QWidget* parent)
    : FormDialog(tr("Add a breakpoint"), tr("Running forwards or backwards stops where it is hit."),
                 tr("Add Breakpoint"), parent),
      m_frame(std::move(frame)),
      m_kind(new QComboBox),
      m_queue(createSuggestingField(breakpoint_form::suggestedQueues(*m_frame->cluster))),
      m_application(createSuggestingField(breakpoint_form::suggestedApplications(*m_frame->cluster))),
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
    const auto kind = static_cast<Breakpoint::Kind>(m_kind->currentIndex());
    m_queue->setEnabled(breakpoint_form::needsQueue(kind));
    m_application->setEnabled(breakpoint_form::needsApplication(kind));
    m_time->setEnabled(breakpoint_form::needsTime(kind));
}

void BreakpointDialog::read()
{
    const ClusterView& cluster = *m_frame->cluster;
    m_breakpoint = {.kind = static_cast<Breakpoint::Kind>(m_kind->currentIndex())};
    if (m_queue->isEnabled()) {
        m_breakpoint.queue = take(m_queue, breakpoint_form::readQueue(typedIn(m_queue), cluster));
    }
    if (m_application->isEnabled()) {
        const auto application = take(m_application, breakpoint_form::readApplication(typedIn(m_application), cluster));
        m_breakpoint.application = application.id;
        m_breakpoint.name = application.name;
    }
    if (m_time->isEnabled()) {
        m_breakpoint.time =
            take(m_time, breakpoint_form::readTime(typedIn(m_time), m_breakpoint.kind, m_frame->recorded));
    }
}

} // namespace yarnscope
