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

} // namespace

void catchInterruption()
{
    std::signal(SIGINT, noteInterruption);
    std::signal(SIGTERM, noteInterruption);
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
