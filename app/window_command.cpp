#include "app/commands.h"
#include "app/input_options.h"
#include "app/terminal.h"
#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "app/window/screenshot.h"
#include "app/window_options.h"
#include "core/recording/file/pending_file.h"
#include "core/session/output_file.h"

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

ExitStatus writeScreenshot(const WindowOptions::Values& options, const std::optional<InputRequest>& inputs)
{
    const auto cannotWrite = [&](const QString& cause) {
        return terminal::fail(QCoreApplication::translate("Main", "%1: The picture cannot be written: %2")
                                  .arg(*options.screenshot, cause));
    };
    if (const Result<> unused = checkIsUnused(options.screenshot->toStdString(), inputs.value_or(InputRequest{}).files);
        !unused) {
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
    const Result<QImage> picture = takeScreenshot(window, inputs, options.at);
    if (!picture) {
        return terminal::fail(picture.error());
    }
    if (!picture->save(&file.device(), "PNG") || !file.commit()) {
        return cannotWrite(file.device().errorString());
    }
    return ExitStatus::Done;
}

ExitStatus showWindow(const WindowOptions::Values& options, const std::optional<InputRequest>& inputs)
{
    Preferences preferences(Preferences::defaultFile());
    applyTheme(options.theme.value_or(preferences.theme().value_or(themeOfDesktop())));
    MainWindow window(preferences);
    if (options.size) {
        window.resize(*options.size);
    }
    window.show();
    if (inputs) {
        if (options.at) {
            goToOnOpening(window, *options.at);
        }
        pointOutOnOpening(window, options.select, options.from);
        window.open(*inputs, options.at ? Session::Start::Paused : Session::Start::Running);
    }
    QApplication::exec();
    return ExitStatus::Done;
}

} // namespace

ExitStatus runWindow(Arguments& arguments, const std::function<void()>& startGui)
{
    InputOptions inputOptions;
    WindowOptions windowOptions;
    inputOptions.addTo(arguments,
                       QCoreApplication::translate("Main", "Scenarios, configurations and traces, or one recording."));
    windowOptions.addTo(arguments);
    if (const auto status = arguments.parse()) {
        return *status;
    }
    const Result<WindowOptions::Values> options = windowOptions.read();
    if (!options) {
        return terminal::fail(options.error());
    }
    const auto inputs = inputOptions.isEmpty() ? std::nullopt : std::optional(inputOptions.request());

    if (options->screenshot) {
        // Even where there is a display, because the picture must not depend on it.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qInstallMessageHandler(printUnlessAboutDesktop);
    } else if (!hasDisplay()) {
        const QString first =
            inputs && !inputs->files.empty() ? QString::fromStdString(inputs->files.front()) : QString();
        if (!first.isEmpty() && !QFileInfo::exists(first)) {
            return arguments.refuse(
                QCoreApplication::translate("Main", "“%1” is neither a file nor a subcommand.").arg(first));
        }

        return arguments.refuse(QCoreApplication::translate(
            "Main", "There is no display to open the window on. Use --screenshot, or a subcommand such as simulate."));
    }
    startGui();
    if (options->language) {
        QLocale::setDefault(*options->language);
    }
    return options->screenshot ? writeScreenshot(*options, inputs) : showWindow(*options, inputs);
}

} // namespace yarnscope
