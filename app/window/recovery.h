#pragma once

#include "core/session/recovery/unsaved_runs.h"

#include <QObject>

#include <optional>

namespace yarnscope {

class Documents;
class RecoveryBar;
class Session;

/// Offers the recordings that a crash has left unsaved, one after the other.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Session& session, Documents& documents, RecoveryBar& bar, QObject* parent);
    ~Recovery() override;

    void lookForUnsavedRuns();
    /// Leaves what is open, if the user would have been asked about it, for the next start.
    void keepUnsavedWork();

private:
    void offerNext();
    void followSession();
    void dropOpenRun();

    Session& m_session;
    const Documents& m_documents;
    RecoveryBar& m_bar;
    /// The first is on offer.
    std::vector<UnsavedRun> m_waiting;
    /// It is this window's temporary recording now, and goes when the user has saved it or let it go.
    std::optional<UnsavedRun> m_open;
};

} // namespace yarnscope
