#pragma once

#include "core/model/result.h"

#include <QMenu>

namespace yarnscope {

class Documents;
class Rewind;
class Session;
class ViewState;

/// Saves a part of the open run for others: a time range, an anonymised copy, a scenario, a test or a picture.
class ShareMenu : public QMenu {
    Q_OBJECT

public:
    ShareMenu(Session& session, const ViewState& state, Documents& documents, QWidget& window);

signals:
    void pictureWanted();

private:
    using Saver = std::function<Result<>(Rewind&, const std::string& path)>;

    void saveRange(bool anonymous);
    void saveMoment();
    void saveTest();
    /// `done` takes the name of the file.
    void askForFile(const QString& title, const QString& filter, const QString& name, const Saver& save,
                    const QString& done);

    Session& m_session;
    const ViewState& m_state;
    Documents& m_documents;
    QWidget& m_window;
    int m_saves = 0;
};

} // namespace yarnscope
