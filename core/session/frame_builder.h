#pragma once

#include "core/recording/reader.h"
#include "core/session/frame.h"
#include "core/session/frame_request.h"
#include "core/session/view_pool.h"

namespace yarnscope {

/// Answers the window's requests from one recording, and works out only the parts that have changed since the last.
/// Use it from one thread at a time.
class FrameBuilder {
public:
    using Preview = std::function<void(FramePtr)>;

    /// Throws StorageFailure.
    explicit FrameBuilder(const std::string& path) : m_reader(path) {}

    /// Null if it would equal the last. Among many queues series can take far longer than all else, so before it reads
    /// them for a new request it gives `preview` a frame that is complete but for still having the last ones.
    Result<FramePtr> build(const FrameRequest& request, const Preview& preview = {});

    [[nodiscard]] const Reader& reader() const { return m_reader; }

private:
    FramePtr assemble(const FrameRequest& request, const Preview& preview);
    std::shared_ptr<const ClusterView> clusterAt(Millis cursor);
    [[nodiscard]] TimeRange rangeOf(const Viewport& viewport) const;
    std::shared_ptr<const SeriesSet> seriesFor(const SeriesRequest& request);
    [[nodiscard]] std::shared_ptr<const Timeline> timelineFor(const FrameRequest& request) const;

    Reader m_reader;
    ViewPool m_views;
    FrameRequest m_request;
    /// With the queues that were chosen for it.
    SeriesRequest m_series;
    Frame m_frame;
    int m_configuration = -1;
};

} // namespace yarnscope
