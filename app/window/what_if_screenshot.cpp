#include "app/window/what_if_screenshot.h"

#include "app/window/main_window.h"
#include "widgets/whatif/what_if_form.h"
#include "widgets/whatif/what_if_launcher.h"
#include "widgets/whatif/what_if_window.h"

#include <QCoreApplication>

namespace yarnscope {

Result<QImage> takeWhatIfScreenshot(MainWindow& window, const std::vector<whatif::Question::Setting>& settings)
{
    if (window.session().status().mode == Mode::Closed) {
        return failure({"--what-if"}, phrase("WhatIf", "Give an input or an example to fork."));
    }
    WhatIfWindow& whatIf = window.findChild<WhatIfLauncher*>()->open();
    std::optional<Error> error;
    const QObject listener;
    QObject::connect(&whatIf.runner(), &WhatIfRunner::failed, &listener,
                     [&error](const Notice& notice) { error = notice; });
    QObject::connect(&window.session(), &Session::failed, &listener, [&](const Notice& notice) {
        error = notice;
        whatIf.runner().cancel();
    });
    whatIf.resize(window.size());
    whatIf.form().setSettings(settings);
    whatIf.compare();
    while (whatIf.runner().isBusy()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    if (error) {
        return failure(*error);
    }
    // Drawing settles the sizes of what has just been shown.
    whatIf.grab();
    QCoreApplication::processEvents();
    return whatIf.grab().toImage();
}

} // namespace yarnscope
