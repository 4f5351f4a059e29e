#include "app/window/classroom.h"

#include "app/window/background.h"
#include "app/window/documents.h"
#include "app/window/layouts.h"
#include "core/session/teaching/scenario_saving.h"
#include "widgets/common/actions.h"
#include "widgets/interventions/interventions.h"
#include "widgets/interventions/new_scenario_dialog.h"
#include "widgets/teach/teach_page.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace yarnscope {

namespace {

constexpr double projectorMagnification = 1.3;

} // namespace

Classroom::Classroom(const Parts& parts, QWidget& window)
    : QObject(&window),
      m_parts(parts),
      m_window(window),
      m_player(parts.session),
      m_page(new TeachPage(parts.session, parts.state, m_player, parts.interventions.menu(),
                           parts.interventions.undoAction())),
      m_new(createAction(this, "newScenario", tr("&New Scenario…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N})),
      m_save(createAction(this, "saveScenario", tr("Save as Scenar&io…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}))
{
    Session& session = parts.session;
    m_save->setEnabled(false);
    connect(m_new, &QAction::triggered, this,
            [this] { m_parts.documents.confirmLoss([this] { askForNewScenario(); }); });
    connect(m_save, &QAction::triggered, this, &Classroom::askToSaveScenario);
    connect(&session, &Session::opened, this, &Classroom::beginRun);
    connect(&session, &Session::closed, this, &Classroom::beginRun);
    connect(&parts.layouts, &Layouts::changed, this, &Classroom::showLayout);
    connect(&m_player, &LessonPlayer::lessonWanted, this,
            [&session](const std::string& name) { session.open({.example = name}); });
    connect(&m_watch, &FileWatch::saved, this, [this, &session] {
        // Another file is on its way, or this one is still being read.
        if (session.status().loading) {
            connect(&session, &Session::statusChanged, &m_watch, &FileWatch::saved, Qt::SingleShotConnection);
        } else if (session.status().mode == Mode::Simulated) {
            m_player.reload(session.status().inputs, *session.status().changes, session.status().recorded.end);
        }
    });
}

void Classroom::beginRun()
{
    const SessionStatus& status = m_parts.session.status();
    std::vector<std::string> subject = status.inputs.files;
    subject.push_back(status.inputs.example);
    if (std::exchange(m_subject, subject) != subject && !std::exchange(m_keepsLayout, false)) {
        if (m_player.lesson() != nullptr && m_parts.layouts.current() != Layout::Teach) {
            m_parts.layouts.show(Layout::Teach);
            m_teachesUnasked = true;
        } else if (m_player.lesson() == nullptr && m_teachesUnasked) {
            m_parts.layouts.show(Layout::Monitor);
        }
    }
    m_save->setEnabled(status.mode == Mode::Simulated);
    watchFiles();
}

void Classroom::showLayout()
{
    const bool teaches = m_parts.layouts.current() == Layout::Teach;
    m_teachesUnasked = false;
    m_player.setShown(teaches);
    m_parts.interventions.setMagnification(teaches ? projectorMagnification : 1);
    watchFiles();
}

void Classroom::watchFiles()
{
    const SessionStatus& status = m_parts.session.status();
    const bool isTaught = m_player.lesson() != nullptr || m_parts.layouts.current() == Layout::Teach;
    m_watch.watch(status.mode == Mode::Simulated && isTaught ? status.inputs.files : std::vector<std::string>());
}

QFileDialog* Classroom::createSaveDialog(const QString& name, QWidget* parent)
{
    static const QRegularExpression unsuitable(QStringLiteral("\\W+"), QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = name.toLower().split(unsuitable, Qt::SkipEmptyParts).join(u'-');
    QFileDialog* dialog = m_parts.documents.createSaveDialog(tr("Save Scenario"), tr("Scenarios (*.yaml *.yml)"),
                                                             stem + QStringLiteral(".yaml"));
    dialog->setParent(parent, dialog->windowFlags());
    return dialog;
}

void Classroom::askForNewScenario()
{
    auto* form = new NewScenarioDialog(&m_window);
    // A watch may become worth a question while the form is open.
    const bool isLossAgreed = m_parts.documents.hasUnsavedChanges();
    const auto save = [this, form, isLossAgreed](const std::string& path, const std::string& text) {
        inBackground(
            form, [path, text] { return saveScenarioText(path, text); },
            [this, form, path, isLossAgreed](const Result<>& saved) {
                if (!saved) {
                    form->takeFailure(saved.error());
                    return;
                }
                form->done(QDialog::Accepted);
                if (isLossAgreed) {
                    m_parts.documents.discardChanges();
                }
                m_teachesUnasked = false;
                m_parts.documents.open({.files = {path}});
            });
    };
    connect(form, &NewScenarioDialog::drafted, this, [=, this](const std::string& title, const std::string& text) {
        QFileDialog* dialog = createSaveDialog(QString::fromStdString(title), form);
        connect(dialog, &QFileDialog::fileSelected, form, [=](const QString& path) { save(path.toStdString(), text); });
        dialog->open();
    });
    form->setAttribute(Qt::WA_DeleteOnClose);
    form->open();
}

void Classroom::askToSaveScenario()
{
    m_parts.session.pause();
    QFileDialog* dialog = createSaveDialog(QString::fromStdString(m_parts.session.status().title), &m_window);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { saveScenario(path.toStdString()); });
    dialog->open();
}

void Classroom::saveScenario(const std::string& path)
{
    const SessionStatus status = m_parts.session.status();
    const auto write = [status, path] {
        return scenarioTextOf(status).and_then([&](const std::string& text) { return saveScenarioText(path, text); });
    };
    // The file will hold the changes, so a reload that made them again would make them twice.
    m_watch.watch({});
    inBackground(this, write, [this, status, path](const Result<>& saved) {
        if (!saved) {
            watchFiles();
            emit m_parts.session.failed(saved.error());
        } else if (status.scenario == m_parts.session.status().scenario) {
            const Millis lastEvent = status.changes->empty() ? Millis{} : status.changes->back().at + eventDelay;
            m_player.reload({.files = {path}}, {}, std::max(status.recorded.end, lastEvent));
        }
    });
}

} // namespace yarnscope
