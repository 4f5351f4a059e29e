#include "app/window/screenshot.h"

#include "app/window/classroom.h"
#include "app/window/main_window.h"
#include "app/window/workspace.h"
#include "core/formats/scenario/quantities.h"
#include "core/model/overloaded.h"
#include "widgets/teach/teach_page.h"

#include <QCoreApplication>

namespace yarnscope {

namespace {

void waitUntil(const std::function<bool()>& done)
{
    QCoreApplication::processEvents();
    while (!done()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

} // namespace

void goToOnOpening(MainWindow& window, GivenTime moment)
{
    Session& session = window.session();
    const auto goThere = [&window, &session, moment](const FramePtr& first) {
        const Millis target = moment.timeFor(first->recorded);
        if (session.status().mode == Mode::Simulated) {
            session.runUntil(std::min(target, longestTime));
        } else if (target < first->recorded.end) {
            window.viewState().setPlayhead(target);
        }
    };
    const auto connection =
        QObject::connect(&session, &Session::frameReady, &window, goThere, Qt::SingleShotConnection);
    QObject::connect(&session, &Session::openFailed, &window, [connection] { QObject::disconnect(connection); });
}

void pointOutOnOpening(MainWindow& window, const std::optional<std::string>& text, std::optional<GivenTime> from)
{
    Session& session = window.session();
    auto* const pointer = new QObject(&window);
    QObject::connect(&session, &Session::settled, pointer, [&window, &session, pointer, text, from] {
        const FramePtr frame = session.frame();
        if (text && session.request().search != *text) {
            session.find(*text);
            return;
        }
        QObject::disconnect(&session, nullptr, pointer, nullptr);
        if (text && (!frame->matches || frame->matches->found.empty())) {
            emit session.failed({{.file = "--select"}, phrase("Main", "Nothing in this run matches “%1”.").arg(*text)});
        } else if (text) {
            window.viewState().select(frame->matches->found.front().subject);
            session.find({});
        }
        if (from) {
            const Millis start = from->within(frame->recorded);
            window.viewState().setMarkedRange(
                TimeRange{std::min(start, frame->cursor), std::max(start, frame->cursor)});
        }
    });
}

Result<QImage> takeScreenshot(MainWindow& window, const std::optional<WindowInputs>& inputs,
                              std::optional<GivenTime> at)
{
    Session& session = window.session();
    std::optional<Error> error;
    const QObject listener;
    const auto keepError = [&error](const Notice& notice) { error = notice; };
    QObject::connect(&session, &Session::openFailed, &listener, keepError);
    QObject::connect(&session, &Session::failed, &listener, keepError);

    window.show();
    if (inputs) {
        goToOnOpening(window, at.value_or(GivenTime{longestTime}));
        std::visit(Overloaded{[&](const InputRequest& files) { window.open(files, Session::Start::Paused); },
                              [&](const ClusterRequest& cluster) { session.connectTo(cluster); }},
                   *inputs);
    }
    const auto atRest = [&] { return error || !inputs || (session.frame() && session.isSettled()); };
    // A frame can change what the views ask for, and so can drawing, which settles their sizes.
    const auto drawAtRest = [&] {
        QImage picture;
        FramePtr drawn;
        do {
            waitUntil(atRest);
            drawn = session.frame();
            picture = window.grab().toImage();
            QCoreApplication::processEvents();
        } while (!error && (!atRest() || session.frame() != drawn));
        return picture;
    };
    drawAtRest();
    // Which frames came on the way there is a matter of chance.
    window.workspace().redraw();
    window.classroom().page()->redraw();
    QImage picture = drawAtRest();
    if (error) {
        return failure(*error);
    }
    return picture;
}

} // namespace yarnscope
