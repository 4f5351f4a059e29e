// Debian's Qt is not instrumented, and locks with futexes, so TSan cannot see that Qt orders what two threads do. The
// linker sends our calls of these functions here, where TSan is told just the order that Qt promises for each.

#include <QThread>
#include <QThreadPool>
#include <QThreadStorage>

#include <sanitizer/tsan_interface.h>

#include <functional>
#include <memory>

namespace yarnscope::testing {

using Slot = QtPrivate::QSlotObjectBase;

bool qtInvoke(QObject*, Slot*, Qt::ConnectionType, void*) asm(
    "__real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) asm(
    "__wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");

void qtStartJob(QThreadPool*, std::function<void()>, int) asm("__real__ZN11QThreadPool5startESt8functionIFvvEEi");
void startJob(QThreadPool* pool, std::function<void()> job,
              int priority) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");

bool qtAwaitJobs(QThreadPool*, int) asm("__real__ZN11QThreadPool11waitForDoneEi");
bool awaitJobs(QThreadPool* pool, int limitMs) asm("__wrap__ZN11QThreadPool11waitForDoneEi");

void qtDestroyPool(QThreadPool*) asm("__real__ZN11QThreadPoolD1Ev");
void destroyPool(QThreadPool* pool) asm("__wrap__ZN11QThreadPoolD1Ev");

void qtStartThread(QThread*, QThread::Priority) asm("__real__ZN7QThread5startENS_8PriorityE");
void startThread(QThread* thread, QThread::Priority priority) asm("__wrap__ZN7QThread5startENS_8PriorityE");

bool qtAwaitThread(QThread*, QDeadlineTimer) asm("__real__ZN7QThread4waitE14QDeadlineTimer");
bool awaitThread(QThread* thread, QDeadlineTimer deadline) asm("__wrap__ZN7QThread4waitE14QDeadlineTimer");

namespace {

/// A call that comes after all that its sender did before posting it.
class PostedCall : public Slot {
public:
    PostedCall(Slot* call, void* awaited) : Slot(&perform), m_call(call), m_awaited(awaited) { __tsan_release(this); }

private:
    static void perform(int operation, Slot* slot, QObject* receiver, void** arguments, bool*)
    {
        __tsan_acquire(slot);
        auto* self = static_cast<PostedCall*>(slot);
        if (operation == Call) {
            void* awaited = self->m_awaited;
            self->m_call->call(receiver, arguments);
            // Qt counts references to it, and the sender may be the last to let go.
            __tsan_release(slot);
            if (awaited != nullptr) {
                __tsan_release(awaited);
            }
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    Slot* m_call;
    /// What a sender that blocks waits on.
    void* m_awaited;
};

/// Whoever waits on `awaited` comes after all that this thread has done until the end of this object.
class Farewell {
public:
    explicit Farewell(void* awaited) : m_awaited(awaited) {}
    Q_DISABLE_COPY_MOVE(Farewell)
    ~Farewell() { __tsan_release(m_awaited); }

private:
    void* m_awaited;
};

/// Qt empties it after a thread's deferred deletions, and before it wakes those who wait.
QThreadStorage<Farewell*> lastWords;

bool acquireIf(bool hasEnded, void* awaited)
{
    if (hasEnded) {
        __tsan_acquire(awaited);
    }
    return hasEnded;
}

} // namespace

bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result)
{
    char answer = 0;
    const bool blocks = type == Qt::BlockingQueuedConnection;
    const bool posted = qtInvoke(receiver, new PostedCall(slot, blocks ? &answer : nullptr), type, result);
    acquireIf(blocks, &answer);
    return posted;
}

void startJob(QThreadPool* pool, std::function<void()> job, int priority)
{
    // A lambda that holds only pointers is copied without touching what the two threads share.
    auto* held = new std::function<void()>(std::move(job));
    __tsan_release(held);
    const auto run = [pool, held] {
        __tsan_acquire(held);
        const Farewell farewell(pool);
        (*std::unique_ptr<std::function<void()>>(held))();
    };
    qtStartJob(pool, run, priority);
}

bool awaitJobs(QThreadPool* pool, int limitMs)
{
    return acquireIf(qtAwaitJobs(pool, limitMs), pool);
}

void destroyPool(QThreadPool* pool)
{
    awaitJobs(pool, -1);
    qtDestroyPool(pool);
}

void startThread(QThread* thread, QThread::Priority priority)
{
    QObject::connect(thread, &QThread::started, [thread] { lastWords.setLocalData(new Farewell(thread)); });
    qtStartThread(thread, priority);
}

bool awaitThread(QThread* thread, QDeadlineTimer deadline)
{
    return acquireIf(qtAwaitThread(thread, deadline), thread);
}

} // namespace yarnscope::testing
