#include "app/commands.h"
#include "app/connection_options.h"
#include "app/input_options.h"
#include "app/interruption.h"
#include "app/terminal.h"
#include "app/window/classroom.h"
#include "app/window/debugger.h"
#include "app/window/language.h"
#include "app/window/language_menu.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "app/window/screenshot.h"
#include "app/window/what_if_screenshot.h"
#include "app/window_options.h"
#include "core/model/overloaded.h"
#include "core/session/output_file.h"
#include "core/wording/names.h"

#include <QApplication>
#include <QFileInfo>

namespace yarnscope {

namespace {

bool hasDisplay()
{
#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN)
    return true;
#else
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

/// Drops what Qt says about having no desktop, which a screenshot does not need.
void printUnlessAboutDesktop(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (!message.startsWith(u"This plugin does not support") && !message.contains(u"XDG_RUNTIME_DIR")) {
        terminal::note(qFormatLogMessage(type, context, message));
    }
}

ThemeKind themeOfDesktop()
{
    return QApplication::palette().window().color().lightnessF() < 0.5 ? ThemeKind::Dark : ThemeKind::Light;
}

std::vector<std::string> filesOf(const std::optional<WindowInputs>& inputs)
{
    return std::visit(Overloaded{[](const InputRequest& request) { return request.files; },
                                 [](const ClusterRequest& cluster) { return cluster.profile.configurations; }},
                      inputs.value_or(InputRequest{}));
}

Result<std::optional<WindowInputs>> readWindowInputs(const InputOptions& options, const std::string& timezone,
                                                     ConnectionOptions& connection)
{
    InputRequest request = options.request();
    request.timezone = timezone;
    if (std::ranges::none_of(request.files, namesCluster)) {
        if (const auto option = connection.firstGiven()) {
            return failure({.file = *option},
                           phrase("Main", "This needs a cluster's address, or a saved cluster's name."));
        }
        return options.isEmpty() ? std::nullopt : std::optional<WindowInputs>(request);
    }
    if (!request.settings.empty() || !(request.example + request.nodes + request.seed + request.until).empty()) {
        return failure({}, phrase("Main", "A cluster is watched as it is, without the options of a simulation."));
    }
    connection.set(QStringLiteral("--hadoop"), request.hadoop);
    connection.set(QStringLiteral("--timezone"), timezone);
    return connection.request(request.files).map([](const ClusterRequest& cluster) {
        return std::optional<WindowInputs>(cluster);
    });
}

void arrangeWindow(MainWindow& window, const WindowOptions::Values& options)
{
    window.layouts().show(options.layout.value_or(window.layouts().current()));
    if (options.layout || options.round) {
        window.classroom().keepLayout();
    }
    if (options.round) {
        window.debugger().showRound(*options.round, options.step);
    }
}

/// Ctrl+C and SIGTERM then end the program through its destructors, which close the temporary recording.
void whenInterrupted(MainWindow& window, const std::function<void()>& stop)
{
    catchInterruption();
    // A signal handler may do no more than set a flag.
    auto* timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, &window, [stop] {
        if (wasInterrupted()) {
            stop();
        }
    });
    timer->start(std::chrono::milliseconds(200));
}

ExitStatus writeScreenshot(const WindowOptions::Values& options, const std::optional<WindowInputs>& inputs)
{
    const auto cannotWrite = [&](const QString& cause) {
        return terminal::fail(QCoreApplication::translate("Main", "%1: The picture cannot be written: %2")
                                  .arg(inOneLine(options.screenshot->toStdString()), cause));
    };
    if (const Result<> unused = checkIsReplaceable(options.screenshot->toStdString(), filesOf(inputs)); !unused) {
        return terminal::fail(unused.error());
    }
    const OutputFile file(*options.screenshot);
    if (!file.device().open(QIODevice::WriteOnly)) {
        return cannotWrite(file.device().errorString());
    }
    applyTheme(options.theme.value_or(ThemeKind::Light));
    Preferences none;
    MainWindow window(none);
    window.resize(options.size.value_or(QSize(1600, 900)));
    pointOutOnOpening(window, options.select, options.from);
    arrangeWindow(window, options);
    whenInterrupted(window, [&window] { emit window.session().failed({}); });
    Result<QImage> picture = takeScreenshot(window, inputs, options.at);
    if (picture && !options.whatIf.empty()) {
        picture = takeWhatIfScreenshot(window, options.whatIf);
    }
    if (wasInterrupted()) {
        return ExitStatus::Interrupted;
    }
    if (!picture) {
        return terminal::fail(picture.error());
    }
    if (!picture->save(&file.device(), "PNG") || !file.commit()) {
        return cannotWrite(file.device().errorString());
    }
    return ExitStatus::Done;
}

void installRememberedLanguage()
{
    installLanguage(Preferences(Preferences::defaultFile()).language());
}

/// True if the user closed it to have it in another language.
bool showWindow(const WindowOptions::Values& options, const std::optional<WindowInputs>& inputs)
{
    QApplication::setDesktopFileName(QApplication::applicationName());
    Preferences preferences(Preferences::defaultFile());
    applyTheme(options.theme.value_or(preferences.theme().value_or(themeOfDesktop())));
    MainWindow window(preferences);
    if (options.size) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(*options.size);
    } else if (preferences.geometry().isEmpty() && window.size() != MainWindow::roomySize) {
        window.setWindowState(Qt::WindowMaximized);
    }
    arrangeWindow(window, options);
    whenInterrupted(window, [&window] {
        window.prepareToBeTerminated();
        QApplication::exit();
    });
    window.show();
    window.offerUnsavedRuns();
    if (inputs) {
        if (options.at) {
            goToOnOpening(window, *options.at);
        }
        pointOutOnOpening(window, options.select, options.from);
        const Session::Start start = options.at ? Session::Start::Paused : Session::Start::Running;
        std::visit(Overloaded{[&](const InputRequest& files) { window.open(files, start); },
                              [&](const ClusterRequest& cluster) { window.connectTo(cluster); }},
                   *inputs);
    }
    try {
        QApplication::exec();
    } catch (const std::exception&) {
        // Such as a lack of memory. Unwinding would delete the unsaved recording.
        window.prepareToBeTerminated();
        throw;
    }
    return window.findChild<LanguageMenu*>()->wantsNewWindow();
}

} // namespace

ExitStatus runWindow(Arguments& arguments, const std::function<void()>& startGui)
{
    InputOptions inputOptions;
    WindowOptions windowOptions;
    ConnectionOptions connection;
    inputOptions.addTo(arguments,
                       QCoreApplication::translate("Main", "Logs, saved replies, scenarios, configurations and traces, "
                                                           "one recording, or a cluster's addresses or saved name."));
    windowOptions.addTo(arguments);
    std::optional<std::string> timezone;
    arguments.option("--timezone", "ZONE", timezone,
                     QCoreApplication::translate("Main", "The zone of a log's times, if it cannot be worked out."));
    connection.addTo(arguments, {QStringLiteral("--hadoop"), QStringLiteral("--timezone")});
    if (const auto status = arguments.parse()) {
        return *status;
    }
    const Result<WindowOptions::Values> options = windowOptions.read();
    if (!options) {
        return terminal::fail(options.error());
    }
    const auto inputs = readWindowInputs(inputOptions, timezone.value_or(""), connection);
    if (!inputs) {
        return terminal::fail(inputs.error());
    }

    if (options->screenshot) {
        // Even where there is a display, because the picture must not depend on it.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qInstallMessageHandler(printUnlessAboutDesktop);
    } else if (!hasDisplay()) {
        const std::vector<std::string> files = filesOf(*inputs);
        const QString first = files.empty() ? QString() : QString::fromStdString(files.front());
        if (!first.isEmpty() && !QFileInfo::exists(first)) {
            return arguments.refuse(
                QCoreApplication::translate("Main", "“%1” is neither a file nor a subcommand.").arg(first));
        }

        return arguments.refuse(QCoreApplication::translate(
            "Main", "There is no display to open the window on. Use --screenshot, or a subcommand such as simulate."));
    }
    startGui();
    if (options->screenshot) {
        return writeScreenshot(*options, *inputs);
    }
    if (!arguments.hasLanguage()) {
        installRememberedLanguage();
    }
    for (bool again = showWindow(*options, *inputs); again; again = showWindow({}, std::nullopt)) {
        installRememberedLanguage();
    }
    return wasInterrupted() ? ExitStatus::Interrupted : ExitStatus::Done;
}

} // namespace yarnscope
