#include "app/window/share_menu.h"

#include "app/window/documents.h"
#include "core/session/explainer.h"
#include "core/session/sharing/sharing.h"
#include "widgets/common/actions.h"
#include "widgets/common/view_state.h"

#include <QFileDialog>

namespace yarnscope {

ShareMenu::ShareMenu(Session& session, const ViewState& state, Documents& documents, QWidget* parent)
    : QMenu(tr("S&hare"), parent), m_session(session), m_state(state), m_documents(documents)
{
    const auto offer = [this](const char* name, const QString& text, const std::function<void()>& save) {
        QAction* action = createAction(this, name, text);
        connect(action, &QAction::triggered, this, save);
        addAction(action);
    };
    offer("saveRange", tr("Save the Marked or Visible &Range…"), [this] { saveRange(false); });
    offer("saveAnonymised", tr("Save It &Anonymised…"), [this] { saveRange(true); });
    offer("saveMoment", tr("Save This &Moment as a Scenario…"), [this] { saveMoment(); });
    const auto refresh = [this] { menuAction()->setEnabled(m_session.status().mode != Mode::Closed); };
    connect(&session, &Session::statusChanged, this, refresh);
    refresh();
}

void ShareMenu::saveRange(bool anonymous)
{
    const Excerpt excerpt{.range = m_state.markedRange().value_or(m_state.visibleRange()), .anonymous = anonymous};
    askForFile(anonymous ? tr("Save Anonymised Recording") : tr("Save Range"), tr("Recordings (*.yarnscope)"),
               (anonymous ? tr("anonymised") : tr("excerpt")) + QStringLiteral(".yarnscope"),
               [excerpt](Rewind& rewind, const std::string& path) { return saveExcerpt(rewind, excerpt, path); });
}

void ShareMenu::saveMoment()
{
    askForFile(tr("Save Moment as a Scenario"), tr("Scenarios (*.yaml)"), tr("moment") + QStringLiteral(".yaml"),
               [time = m_state.playhead()](Rewind& rewind, const std::string& path) {
                   return saveMomentAsScenario(rewind, time, path);
               });
}

void ShareMenu::askForFile(const QString& title, const QString& filter, const QString& name, const Saver& save)
{
    QFileDialog* dialog = m_documents.createFileDialog(title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(filter);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    connect(dialog, &QFileDialog::fileSelected, this, [this, save](const QString& chosen) {
        const auto job = [save, path = chosen.toStdString()](Rewind& rewind) { return save(rewind, path); };
        // Each has a topic of its own, so that no save replaces another.
        m_session.explainer().ask({this, ++m_saves}, job, [this](const Result<>& saved) {
            if (!saved) {
                emit m_session.failed(saved.error());
            }
        });
    });
    dialog->open();
}

} // namespace yarnscope
