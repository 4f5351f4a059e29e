#include "app/interruption.h"

#include <atomic>
#include <csignal>

namespace yarnscope {
namespace {

std::atomic<bool> interruptionSeen = false;

extern "C" void noteInterruption(int signal)
{
    interruptionSeen = true;
    std::signal(signal, SIG_DFL);
}

/// A terminal that closes may send it twice.
extern "C" void noteHangUp(int)
{
    interruptionSeen = true;
}

} // namespace

void catchInterruption()
{
    std::signal(SIGINT, noteInterruption);
    std::signal(SIGTERM, noteInterruption);
#ifdef SIGHUP
    // Under nohup it is ignored, and stays so.
    if (std::signal(SIGHUP, noteHangUp) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
#endif
}

void failWritesPastSizeLimit()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

bool wasInterrupted()
{
    return interruptionSeen;
}

} // namespace yarnscope
