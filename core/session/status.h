#pragma once

#include "core/formats/inputs/inputs.h"
#include "core/model/import_report.h"
#include "core/model/result.h"
#include "core/model/time.h"

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace yarnscope {

struct LiveStatus;

enum class Mode : std::uint8_t { Closed, Simulated, Replay, Connected };

/// A replay is always Finished, and so is a connected cluster: move the cursor to see its past.
enum class Playback : std::uint8_t { Paused, Running, Finished };

/// The speed at which a simulation waits for nothing.
inline constexpr double flatOut = std::numeric_limits<double>::infinity();

struct SessionStatus {
    Mode mode = Mode::Closed;
    /// Inputs are being read. What was open is still there.
    bool loading = false;
    /// From 0 to 1, while real files are being imported.
    std::optional<double> importProgress;
    /// What was opened.
    InputRequest inputs;
    std::string title;
    std::string description;
    std::optional<std::uint64_t> seed;
    std::string hadoopVersion;
    /// Times count from the Unix epoch, not from the start of a run.
    bool epochTimes = false;
    /// Null unless Simulated.
    std::shared_ptr<const Scenario> scenario;
    /// What the user has done to the simulation, in order. Never null.
    std::shared_ptr<const std::vector<TimedChange>> changes = std::make_shared<std::vector<TimedChange>>();

    Playback playback = Playback::Paused;
    /// Simulated time over real time, from 1 to flatOut.
    double speed = 1;
    /// Its end is the clock.
    TimeRange recorded;
    /// An estimate, from 0 to 1.
    double progress = 0;
    /// Null unless Connected.
    std::shared_ptr<const LiveStatus> live;

    /// The recording that was opened or last saved; empty if none.
    std::string path;
    /// Something has been recorded since it was opened or last saved.
    bool unsaved = false;

    /// Defaults that were taken and settings that have no effect.
    std::vector<Notice> notes;
    /// What went otherwise than the scenario meant, such as a rejected application or a stall. It grows.
    std::vector<Notice> warnings;
    /// For a real cluster: what was found, assumed and should be asked for, and the zone of its logs.
    ImportReport report;
};

} // namespace yarnscope
