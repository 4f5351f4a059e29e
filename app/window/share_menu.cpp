#include "app/window/share_menu.h"

#include "app/window/documents.h"
#include "core/session/explainer.h"
#include "core/session/sharing/sharing.h"
#include "widgets/common/actions.h"
#include "widgets/common/label.h"
#include "widgets/common/view_state.h"

#include <QFileDialog>
#include <QToolTip>

namespace yarnscope {

ShareMenu::ShareMenu(Session& session, const ViewState& state, Documents& documents, QWidget& window)
    : QMenu(tr("S&hare"), &window), m_session(session), m_state(state), m_documents(documents), m_window(window)
{
    const auto offer = [this](const char* name, const QString& text, const std::function<void()>& save) {
        QAction* action = createAction(this, name, text);
        connect(action, &QAction::triggered, this, save);
        addAction(action);
        return action;
    };
    offer("saveRange", tr("Save the Marked or Visible &Range…"), [this] { saveRange(false); });
    offer("saveAnonymised", tr("Save It &Anonymised…"), [this] { saveRange(true); });
    offer("saveMoment", tr("Save This &Moment as a Scenario…"), [this] { saveMoment(); });
    offer("saveTest", tr("Save as a Regression &Test…"), [this] { saveTest(); });
    offer("savePicture", tr("Save a &Picture…"), [this] { emit pictureWanted(); })->setShortcut(Qt::CTRL | Qt::Key_P);
    const auto refresh = [this] { menuAction()->setEnabled(m_session.status().mode != Mode::Closed); };
    connect(&session, &Session::statusChanged, this, refresh);
    refresh();
}

void ShareMenu::saveRange(bool anonymous)
{
    const Excerpt excerpt{.range = m_state.markedRange().value_or(m_state.visibleRange()), .anonymous = anonymous};
    askForFile(
        anonymous ? tr("Save Anonymised Recording") : tr("Save Range"), tr("Recordings (*.yarnscope)"),
        (anonymous ? tr("anonymised") : tr("excerpt")) + QStringLiteral(".yarnscope"),
        [excerpt](Rewind& rewind, const std::string& path) { return saveExcerpt(rewind, excerpt, path); },
        tr("Saved as %1"));
}

void ShareMenu::saveMoment()
{
    askForFile(
        tr("Save Moment as a Scenario"), tr("Scenarios (*.yaml)"), tr("moment") + QStringLiteral(".yaml"),
        [time = m_state.playhead()](Rewind& rewind, const std::string& path) {
            return saveMomentAsScenario(rewind, time, path);
        },
        tr("Saved as %1"));
}

void ShareMenu::saveTest()
{
    m_session.pause();
    askForFile(
        tr("Save Regression Test"), tr("Scenarios (*.yaml)"), QStringLiteral("test.yaml"),
        [time = m_state.playhead()](Rewind& rewind, const std::string& path) {
            return saveAsRegressionTest(rewind, time, path);
        },
        tr("Saved with its results as expectations. To check them: yarnscope simulate %1 --expect"));
}

void ShareMenu::askForFile(const QString& title, const QString& filter, const QString& name, const Saver& save,
                           const QString& done)
{
    QFileDialog* dialog = m_documents.createSaveDialog(title, filter, name);
    connect(dialog, &QFileDialog::fileSelected, this, [this, save, done](const QString& chosen) {
        const auto job = [save, path = chosen.toStdString()](Rewind& rewind) { return save(rewind, path); };
        const auto report = [this, chosen, done](const Result<>& saved) {
            if (!saved) {
                emit m_session.failed(saved.error());
                return;
            }
            // Nothing else in the window changes, and a long range takes a while.
            QToolTip::showText(m_window.mapToGlobal(QPoint(m_window.width() / 2, 48)),
                               plainToolTip(done.arg(QFileInfo(chosen).fileName())));
        };
        // Each has a topic of its own, so that no save replaces another.
        m_session.explainer().ask({this, ++m_saves}, job, report, Explainer::Pace::Lasting);
    });
    dialog->open();
}

} // namespace yarnscope
