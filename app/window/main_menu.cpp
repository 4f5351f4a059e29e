#include "app/window/main_menu.h"

#include "app/window/classroom.h"
#include "app/window/debugger.h"
#include "app/window/documents.h"
#include "app/window/language_menu.h"
#include "app/window/pane_menu.h"
#include "app/window/preferences.h"
#include "app/window/workspace.h"
#include "core/formats/inputs/examples.h"
#include "core/wording/expectations.h"
#include "widgets/common/actions.h"
#include "widgets/interventions/interventions.h"
#include "widgets/shortcuts/shortcut_sheet.h"
#include "widgets/teach/teach_page.h"
#include "widgets/transport/transport.h"

#include <QDir>

namespace yarnscope {

namespace {

/// A menu reads an ampersand as a mnemonic, and a tab as the start of a shortcut.
QString asMenuText(const QString& text)
{
    return text.simplified().replace(u'&', QStringLiteral("&&"));
}

} // namespace

MainMenu::MainMenu(const Parts& parts, QWidget& window)
    : QMenu(&window),
      m_parts(parts),
      m_window(window),
      m_run(new QMenu(tr("&Run"), this)),
      m_find(createAction(this, "find", tr("&Find"), {Qt::CTRL | Qt::Key_F, Qt::Key_Slash})),
      m_darkTheme(createAction(this, "darkTheme", tr("&Dark Theme"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D})),
      m_fullScreen(createAction(this, "fullScreen", tr("&Full Screen"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F})),
      m_shortcuts(createAction(this, "shortcuts", tr("&Keyboard Shortcuts"), {Qt::Key_F1, Qt::Key_Question})),
      m_show(createAction(this, "menu", tr("Menu"), {Qt::ALT | Qt::Key_M, Qt::ALT | Qt::Key_F})),
      m_quit(createAction(this, "quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}))
{
    const Documents::Actions& files = parts.documents.actions();
    const Transport::Actions& time = parts.transport.actions();
    m_run->addActions({time.run, time.pause, time.step, time.restart, time.faster, time.slower, time.backToLive});

    addActions({parts.classroom.newScenarioAction(), files.open});
    addRecentFiles();
    addExamples(tr("Open &Example"), bundledExamples());
    addExamples(tr("Open &Lesson"), bundledLessons());
    addActions({files.connect, files.save, parts.classroom.saveScenarioAction(), files.close});
    addSeparator();
    addMenu(m_run);
    addMenu(parts.interventions.menu());
    addMenu(tr("&Debug"))->addActions(parts.debugger.actions());
    addViewMenu();
    addAction(m_find);
    addSeparator();
    addActions({m_shortcuts, m_quit});

    // Keys work only for actions that a visible widget holds.
    window.addActions({menuAction(), m_show});
    connect(m_shortcuts, &QAction::triggered, this, &MainMenu::showShortcuts);
    connect(m_quit, &QAction::triggered, &window, &QWidget::close);
}

QList<QAction*> MainMenu::firstActions() const
{
    const Transport::Actions& time = m_parts.transport.actions();
    return {m_parts.documents.actions().open, time.pause, time.step, m_find, m_shortcuts};
}

void MainMenu::addExamples(const QString& title, const std::vector<Example>& examples)
{
    QMenu* menu = addMenu(title);
    for (const Example& example : examples) {
        menu->addAction(asMenuText(lessonText(example.title)), this,
                        [this, name = example.name] { m_parts.documents.open({.example = name}); });
    }
}

void MainMenu::addRecentFiles()
{
    QMenu* recent = addMenu(tr("Open Recen&t"));
    connect(this, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : m_parts.preferences.recentFiles()) {
            recent->addAction(asMenuText(QDir::toNativeSeparators(path)), this,
                              [this, path] { m_parts.documents.openFiles({path}); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
}

void MainMenu::addViewMenu()
{
    m_darkTheme->setCheckable(true);
    m_darkTheme->setChecked(theme().kind == ThemeKind::Dark);
    connect(m_darkTheme, &QAction::toggled, this, [this](bool dark) {
        applyTheme(dark ? ThemeKind::Dark : ThemeKind::Light);
        m_parts.preferences.setTheme(theme().kind);
    });
    QAction* reset = createAction(this, "resetLayout", tr("&Reset Layout"));
    connect(reset, &QAction::triggered, &m_parts.workspace, &Workspace::resetLayout);
    const QList<QAction*> needRun = m_parts.workspace.paneActions() << reset;

    QMenu* view = addMenu(tr("&View"));
    view->addActions(m_parts.layouts.actions());
    view->addSeparator();
    view->addActions(needRun);
    view->addMenu(new PaneMenu(m_parts.workspace, view));
    view->addSeparator();
    view->addAction(m_fullScreen);
    connect(m_fullScreen, &QAction::triggered, this,
            [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); });
    view->addAction(m_darkTheme);
    view->addMenu(new LanguageMenu(m_parts.preferences, m_parts.documents, m_window, view));
    connect(view, &QMenu::aboutToShow, this, [this, needRun] {
        for (QAction* action : needRun) {
            action->setEnabled(m_parts.workspace.isVisible());
        }
    });
}

void MainMenu::showShortcuts()
{
    const Documents::Actions& files = m_parts.documents.actions();
    auto* sheet = new ShortcutSheet(
        {{tr("Window"),
          {files.open, files.connect, files.save, m_window.findChild<QAction*>(QStringLiteral("savePicture")),
           files.close, m_find, m_fullScreen, m_darkTheme, m_show, m_shortcuts, m_quit}},
         {tr("Run and change"), m_run->actions() + m_parts.interventions.menu()->actions() +
                                    m_window.findChildren<QAction*>(QStringLiteral("whatIf"))},
         {tr("Lessons and scenarios"), m_parts.classroom.page()->lessonActions()
                                           << m_parts.classroom.newScenarioAction()
                                           << m_parts.classroom.saveScenarioAction()},
         {tr("Layouts and the round stepper"), m_parts.layouts.actions() + m_parts.debugger.actions() +
                                                   m_window.findChildren<QAction*>(QStringLiteral("removeBreakpoint"))},
         {tr("In the charts and the timeline"), m_parts.workspace.viewActions()},
         {tr("Panes"), findChild<PaneMenu*>()->actions()},
         {tr("In other views"), m_window.findChildren<QAction*>()}},
        &m_window);
    sheet->setAttribute(Qt::WA_DeleteOnClose);
    sheet->open();
}

} // namespace yarnscope
