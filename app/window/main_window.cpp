#include "app/window/main_window.h"

#include "app/window/classroom.h"
#include "app/window/connections.h"
#include "app/window/debugger.h"
#include "app/window/documents.h"
#include "app/window/main_menu.h"
#include "app/window/preferences.h"
#include "app/window/recovery.h"
#include "app/window/share_menu.h"
#include "app/window/workspace.h"
#include "core/session/import/only_rounds.h"
#include "core/wording/expectations.h"
#include "core/wording/notices.h"
#include "widgets/common/banner.h"
#include "widgets/common/icons.h"
#include "widgets/common/layouts.h"
#include "widgets/common/view_picture.h"
#include "widgets/inspector/inspector.h"
#include "widgets/interventions/interventions.h"
#include "widgets/start/loading_page.h"
#include "widgets/start/recovery_bar.h"
#include "widgets/start/start_page.h"
#include "widgets/teach/teach_page.h"
#include "widgets/transport/find_field.h"
#include "widgets/transport/top_bar.h"
#include "widgets/transport/transport.h"
#include "widgets/whatif/what_if_launcher.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace yarnscope {

namespace {

QStringList localFilesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths += url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Preferences& preferences)
    : m_preferences(preferences),
      m_documents(new Documents(m_session, preferences, *this)),
      m_transport(new Transport(m_session, m_state, this)),
      m_interventions(new Interventions(m_session, m_state, *this)),
      m_workspace(new Workspace(m_session, m_state)),
      m_layouts(new Layouts(this)),
      m_debugger(new Debugger({m_session, m_state, *m_workspace, *m_transport, *m_layouts}, *this)),
      m_classroom(new Classroom({m_session, m_state, *m_documents, *m_interventions, *m_layouts}, *this)),
      m_menu(new MainMenu({*m_documents, *m_transport, *m_interventions, *m_workspace, preferences, *m_layouts,
                           *m_debugger, *m_classroom},
                          *this)),
      m_topBar(new TopBar(*m_transport, m_state, {m_interventions->submitAction(), m_interventions->loseNodeAction()},
                          m_menu)),
      m_start(new StartPage(bundledExamples(), bundledLessons(), m_menu->firstActions())),
      m_loading(new LoadingPage),
      m_pages(new QStackedWidget)
{
    setWindowIcon(lineIcon("yarnscope"));
    setAcceptDrops(true);
    m_pages->addWidget(m_start);
    m_pages->addWidget(m_loading);
    m_pages->addWidget(m_workspace);
    m_pages->addWidget(m_classroom->page());
    QWidget* divider = createDivider();
    auto* offer = new RecoveryBar;
    m_recovery = new Recovery(m_session, *m_documents, *offer, this);
    stackIn(*this, {offer, m_topBar, divider, m_pages});
    divider->hide();
    connect(m_pages, &QStackedWidget::currentChanged, divider,
            [this, divider] { divider->setVisible(m_pages->currentWidget() == runPage()); });
    m_workspace->addNodeAction(m_interventions->loseNodeAction());
    m_topBar->offerLayouts(m_layouts->actions());
    m_menu->runMenu().addMenu(&m_topBar->versionMenu());
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::milliseconds(200));

    auto* launcher = new WhatIfLauncher(m_session, m_state, *this);
    connect(&m_workspace->inspector(), &Inspector::comparisonWanted, launcher, &WhatIfLauncher::compare);
    QAction* whatIf = launcher->action();
    m_menu->insertAction(m_menu->findAction(), whatIf);
    m_topBar->offerMainAction(whatIf);
    auto* share = new ShareMenu(m_session, m_state, *m_documents, *this);
    connect(share, &ShareMenu::pictureWanted, this, &MainWindow::savePicture);
    m_menu->insertMenu(m_documents->actions().close, share);

    m_start->setRecentFiles(preferences.recentFiles());
    m_workspace->restoreLayout(preferences.layout());
    if (!restoreGeometry(preferences.geometry())) {
        constexpr QSize roomForFrame(16, 48);
        resize(roomySize.boundedTo(screen()->availableSize() - roomForFrame));
    }
    new Connections(m_session, *m_documents, m_start->clusters(), preferences.clustersFile(), *this);
    connectControls();
    connectSession();
    m_layouts->show(preferences.chosenLayout());
    showStatus();
    m_start->setFocus();
}

MainWindow::~MainWindow()
{
    // The parts refer to the session and the state, which would otherwise go first.
    for (QObject* sender : std::initializer_list<QObject*>{&m_session, &m_state}) {
        sender->disconnect();
    }
    delete m_topBar;
    delete m_pages;
}

void MainWindow::open(const InputRequest& request, Session::Start start)
{
    m_documents->open(request, start);
}

void MainWindow::connectTo(const ClusterRequest& request)
{
    m_documents->connectTo(request);
}

void MainWindow::offerUnsavedRuns()
{
    m_recovery->lookForUnsavedRuns();
}

void MainWindow::prepareToBeTerminated()
{
    rememberArrangement();
    m_recovery->keepUnsavedWork();
}

void MainWindow::rememberArrangement()
{
    m_preferences.setWindow(saveGeometry(), m_workspace->saveLayout());
}

void MainWindow::connectControls()
{
    FindField* find = &m_topBar->findField();
    connect(m_start, &StartPage::exampleChosen, this,
            [this](const QString& name) { open({.example = name.toStdString()}); });
    connect(m_start, &StartPage::fileChosen, this, [this](const QString& path) { m_documents->openFiles({path}); });
    connect(m_start, &StartPage::browseRequested, m_documents->actions().open, &QAction::trigger);
    connect(m_start, &StartPage::newScenarioRequested, m_classroom->newScenarioAction(), &QAction::trigger);
    connect(m_layouts, &Layouts::changed, this, [this](Layout layout) {
        m_topBar->setSpare(layout == Layout::Teach);
        showStatus();
    });
    connect(m_layouts, &Layouts::chosen, this, [this](Layout layout) { m_preferences.setChosenLayout(layout); });
    connect(m_loading, &LoadingPage::cancelled, &m_session, &Session::cancelOpen);
    connect(m_transport->actions().restart, &QAction::triggered, m_documents, &Documents::restart);
    connect(m_interventions, &Interventions::clusterChanged, m_documents, &Documents::markChanged);
    connect(m_menu->showAction(), &QAction::triggered, m_topBar, &TopBar::showMenu);
    connect(m_menu->findAction(), &QAction::triggered, find, [find] { find->setFocus(Qt::ShortcutFocusReason); });
    connect(find, &FindField::searched, this, [this](const QString& text) { m_session.find(text.toStdString()); });
    connect(m_topBar, &TopBar::hadoopVersionChosen, this, [this](const QString& version) {
        m_documents->restartAs(version);
        showStatus();
    });
    connect(m_documents, &Documents::unsavedChangesChanged, this, &MainWindow::showStatus);
    connect(m_documents, &Documents::recentFilesChanged, this,
            [this] { m_start->setRecentFiles(m_preferences.recentFiles()); });
    connect(m_documents, &Documents::opening, m_loading, &LoadingPage::setSubject);
    connect(&m_patience, &QTimer::timeout, this, &MainWindow::showPage);
}

void MainWindow::connectSession()
{
    connect(&m_session, &Session::statusChanged, this, &MainWindow::showStatus);
    connect(&m_session, &Session::openFailed, this, &MainWindow::showError);
    connect(&m_session, &Session::failed, this, &MainWindow::showError);
    connect(&m_session, &Session::saved, this, [this] { m_workspace->errors().setMessages({}); });
    connect(&m_session, &Session::frameReady, &m_topBar->findField(), &FindField::setFrame);
    connect(&m_session, &Session::opened, this, [this] {
        m_start->errors().setMessages({});
        m_topBar->findField().setFrame(nullptr);
        if (saysOnlyRounds(m_session.status().notes)) {
            m_layouts->show(Layout::Debug);
        }
        showStatus();
        runPage()->setFocus();
    });
}

void MainWindow::showStatus()
{
    const SessionStatus& status = m_session.status();
    m_topBar->setStatus(status);
    m_loading->setProgress(status.importProgress);
    m_menu->findAction()->setEnabled(status.mode != Mode::Closed && m_layouts->current() != Layout::Teach);
    // Doubled, Qt's placeholder for unsaved changes is ordinary text.
    const QString title = lessonText(status.title).replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    setWindowTitle(status.mode == Mode::Closed ? QStringLiteral("yarnscope[*]")
                                               : QStringLiteral("%1 [*]– yarnscope").arg(title.simplified()));
    setWindowModified(m_documents->hasUnsavedChanges());
    showPage();
}

void MainWindow::showPage()
{
    const SessionStatus& status = m_session.status();
    if (!std::exchange(m_wasLoading, status.loading) && status.loading) {
        m_patience.start();
    }
    if (status.loading && !m_patience.isActive()) {
        m_pages->setCurrentWidget(m_loading);
    } else if (status.mode == Mode::Closed) {
        m_pages->setCurrentWidget(m_start);
    } else {
        m_pages->setCurrentWidget(runPage());
    }
}

QWidget* MainWindow::runPage() const
{
    return m_layouts->current() == Layout::Teach ? static_cast<QWidget*>(m_classroom->page()) : m_workspace;
}

void MainWindow::savePicture()
{
    if (runPage()->isVisible()) {
        (runPage() == m_workspace ? m_workspace->picture() : m_classroom->page()->picture()).askToSave(*this);
    }
}

void MainWindow::showError(const Notice& error)
{
    Banner& banner = m_session.status().mode == Mode::Closed ? m_start->errors() : m_workspace->errors();
    banner.setMessages({describe(error)});
}

bool MainWindow::event(QEvent* event)
{
    // Space runs and pauses, unless the keyboard is on something that Space presses.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space &&
        (qobject_cast<QAbstractButton*>(focusWidget()) || qobject_cast<QComboBox*>(focusWidget()))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_documents->hasUnsavedChanges()) {
        event->ignore();
        m_documents->confirmLoss([this] {
            m_documents->discardChanges();
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
        return;
    }
    rememberArrangement();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFilesIn(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_documents->openFiles(localFilesIn(*event->mimeData()));
}

} // namespace yarnscope
