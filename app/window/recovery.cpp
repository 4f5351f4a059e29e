#include "app/window/recovery.h"

#include "app/window/background.h"
#include "app/window/documents.h"
#include "core/session/explainer.h"
#include "core/session/recovery/run_folder.h"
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
    if (m_open) {
        discardUnsavedRun(std::move(*m_open));
    }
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
    UnsavedRun run = *std::exchange(m_open, std::nullopt);
    if (m_session.explainer().isIdle()) {
        discardUnsavedRun(std::move(run));
        return;
    }
    // A part of it may still be on its way into a file.
    run.folder->discard();
    connect(
        &m_session.explainer(), &Explainer::idle, this, [run]() mutable { discardUnsavedRun(std::move(run)); },
        Qt::SingleShotConnection);
}

} // namespace yarnscope
