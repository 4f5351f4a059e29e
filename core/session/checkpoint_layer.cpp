#include "core/session/checkpoint_layer.h"

#include "core/session/rewound_recording.h"

namespace yarnscope {

CheckpointLayer::CheckpointLayer(const std::string& path, Millis grace)
    : m_endOfGrace(std::chrono::steady_clock::now() + grace)
{
    m_thread.post([this, path] {
        // Whatever fails here fails again for the first question, and is reported then.
        std::ignore = guarded(path, [&] { lay(path); });
        reach(Millis::max());
    });
}

CheckpointLayer::~CheckpointLayer()
{
    m_stopped = true;
}

void CheckpointLayer::lay(const std::string& path)
{
    RewoundRecording recording(path, m_checkpoints);
    if (recording.rewind.isSimulated()) {
        recording.rewind.setProgress([this, end = recording.reader.recorded().end](double fraction) {
            reach(std::chrono::duration_cast<Millis>(end * fraction));
            return !m_stopped;
        });
        std::ignore = recording.rewind.layCheckpoints();
    }
}

void CheckpointLayer::reach(Millis time)
{
    const std::scoped_lock lock(m_mutex);
    m_reached = time;
    m_moved.notify_all();
}

bool CheckpointLayer::hasReached(Millis time) const
{
    const std::scoped_lock lock(m_mutex);
    return m_reached >= time;
}

bool CheckpointLayer::reachesInTime(Millis time) const
{
    std::unique_lock lock(m_mutex);
    return m_moved.wait_until(lock, m_endOfGrace, [&] { return m_reached >= time; });
}

} // namespace yarnscope
