#include "core/session/worker_thread.h"

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

#include <tuple>

namespace yarnscope {

void WorkerThread::giveWay()
{
#ifdef Q_OS_LINUX
    // Linux ignores Qt's priorities, but keeps a niceness for each thread. This one leaves it a tenth of the weight.
    std::ignore = nice(10);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace yarnscope
