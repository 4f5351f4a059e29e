#include "app/window/recovery.h"

#include "app/window/background.h"
#include "app/window/documents.h"
#include "widgets/start/recovery_bar.h"

#include <algorithm>

namespace yarnscope {

Recovery::Recovery(Session& session, Documents& documents, RecoveryBar& bar, QObject* parent)
    : QObject(parent), m_session(session), m_documents(documents), m_bar(bar)
{
    connect(&bar, &RecoveryBar::openChosen, this,
            [this, &documents] { documents.openRecovered(m_waiting.front().path); });
    connect(&bar, &RecoveryBar::discardChosen, this, [this] {
        discardUnsavedRun(std::move(m_waiting.front()));
        m_waiting.erase(m_waiting.begin());
        offerNext();
    });
    connect(&session, &Session::opened, this, &Recovery::followSession);
    connect(&session, &Session::closed, this, &Recovery::followSession);
}

Recovery::~Recovery()
{
    dropOpenRun();
}

void Recovery::lookForUnsavedRuns()
{
    inBackground(this, &findUnsavedRuns, [this](std::vector<UnsavedRun> runs) {
        m_waiting = std::move(runs);
        offerNext();
    });
}

void Recovery::keepUnsavedWork()
{
    if (m_documents.hasUnsavedChanges()) {
        m_session.keepUnsaved();
        m_open.reset();
    }
}

void Recovery::offerNext()
{
    if (m_waiting.empty()) {
        m_bar.hide();
    } else {
        m_bar.offer(QString::fromStdString(m_waiting.front().title), m_waiting.front().lastWritten);
    }
}

void Recovery::followSession()
{
    const std::string& path = m_session.status().path;
    if (m_open && m_open->path != path) {
        dropOpenRun();
    }
    if (const auto opened = std::ranges::find(m_waiting, path, &UnsavedRun::path); opened != m_waiting.end()) {
        m_open = std::move(*opened);
        m_waiting.erase(opened);
        offerNext();
    }
}

void Recovery::dropOpenRun()
{
    if (m_open) {
        discardUnsavedRun(*std::exchange(m_open, std::nullopt));
    }
}

} // namespace yarnscope
