#pragma once

#include <QThread>

namespace yarnscope {

/// A thread that runs tasks in the order in which they were posted.
class WorkerThread {
public:
    /// Work in the background gives way to the window and its frames where cores are few.
    enum class Urgency : std::uint8_t { Foreground, Background };

    explicit WorkerThread(const QString& name, Urgency urgency = Urgency::Foreground)
    {
        m_thread.setObjectName(name);
        m_context->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_context, &QObject::deleteLater);
        m_thread.start();
        if (urgency == Urgency::Background) {
            post(&WorkerThread::giveWay);
        }
    }

    Q_DISABLE_COPY_MOVE(WorkerThread)

    /// Finishes the tasks that have been posted, so that a save is not lost.
    ~WorkerThread()
    {
        post([this] { m_thread.quit(); });
        m_thread.wait();
    }

    /// It lives in the thread, and is destroyed there.
    [[nodiscard]] QObject* context() const { return m_context; }

    template <class Task>
    void post(Task task)
    {
        QMetaObject::invokeMethod(m_context, std::move(task), Qt::QueuedConnection);
    }

private:
    static void giveWay();

    QThread m_thread;
    QObject* m_context = new QObject;
};

} // namespace yarnscope
