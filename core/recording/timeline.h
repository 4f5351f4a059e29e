#pragma once

#include "core/model/ids.h"
#include "core/model/states.h"
#include "core/model/time.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace yarnscope {

/// What all views highlight and the inspector shows.
using Selection = std::variant<std::monostate, QueueId, NodeId, ApplicationId, ContainerId>;

enum class Grouping : std::uint8_t { ByNode, ByApplication };

/// Which rows of the timeline are wanted. Rows are numbered from 0 through all groups; a group has at least one.
struct TimelineRows {
    Grouping grouping = Grouping::ByNode;
    int first = 0;
    int count = 0;
    /// A group with more sub-lanes than this folds several into each row, which then holds only blocks.
    int maxPerGroup = 64;
    /// A group takes at least this many row numbers, so that its name fits, and then `spacing` more.
    int minPerGroup = 1;
    int spacing = 0;
    /// Nodes or applications that show every sub-lane, and those that fold into one row.
    std::vector<Selection> expanded;
    std::vector<Selection> collapsed;
    /// A large cluster is listed by rack. These racks, and that of the selected node or container, show their nodes.
    std::vector<std::string> openRacks;
    /// Only the containers that preemption killed, in lanes of their own, and only the groups that have one in view.
    bool onlyPreempted = false;

    friend bool operator==(const TimelineRows&, const TimelineRows&) = default;
};

enum class SpanEnd : std::uint8_t {
    /// Still there at the end of the recording, which `end` then is.
    Open,
    Succeeded,
    /// Its process exited with a status other than 0.
    Failed,
    Preempted,
    Released,
    NodeLost,
    /// With its attempt, or at a restart.
    Aborted,
    /// A reservation that was dropped or moved.
    Unreserved,
    Unknown,
};

/// One container, at least a pixel wide. It is a reservation from `start` until `allocated`.
struct Span {
    ContainerId container;
    QueueId queue{};
    NodeId node{};
    Millis start{};
    Millis end{};
    std::optional<Millis> allocated;
    std::optional<Millis> acquired;
    std::optional<Millis> running;
    /// Its latest warning. Earlier ones are among the marks.
    std::optional<Millis> warned;
    std::optional<Millis> spared;
    SpanEnd ending = SpanEnd::Open;
    bool master = false;

    friend bool operator==(const Span&, const Span&) = default;
};

/// Stands for containers too narrow, or too many, to draw singly. It covers whole pixels.
struct SpanBlock {
    TimeRange time;
    /// The one that holds most of it. In a rack's row it is the root if none clearly does.
    QueueId queue{};
    /// Those that begin in it, or before it if it is the first that they touch. A rack's row does not count them.
    std::int64_t containers = 0;
    /// How much of the row's room is taken, above 0 and up to 1.
    float fill = 1;
    /// It holds a container of the selected queue, node or application, or the selected container.
    bool selected = false;
};

enum class MarkKind : std::uint8_t { Warned, Spared, Killed };

/// Marks of one kind within one pixel of a row. They are indexed apart from spans, so no block hides one.
struct PreemptionMark {
    /// Of the first.
    Millis time{};
    ContainerId container;
    MarkKind kind = MarkKind::Warned;
    std::int64_t count = 1;
};

/// Each list is in order of time. Draw blocks, then spans, then marks.
struct TimelineRow {
    int row = 0;
    std::vector<SpanBlock> blocks;
    std::vector<Span> spans;
    std::vector<PreemptionMark> marks;
};

struct TimelineGroup {
    /// A node or an application, or nothing for a rack.
    Selection subject;
    /// The rack, the host, or the application's name or else its id.
    std::string label;
    /// The rack, or the queue's path.
    std::string detail;
    int firstRow = 0;
    int rowCount = 1;
    /// The row numbers up to the next group: its rows, and the empty ones that minPerGroup and spacing add.
    int height = 1;
    /// More than rowCount if it is folded.
    int lanes = 0;
    /// Above 0 for a rack. Its one row has blocks for the memory in use, and all marks; its nodes follow if it is open.
    int nodes = 0;
    bool open = false;
    /// Only those that were asked for.
    std::vector<TimelineRow> rows;
};

struct Timeline {
    TimeRange range;
    Grouping grouping = Grouping::ByNode;
    bool onlyPreempted = false;
    /// Of all nodes, or of the applications that held a container within the range.
    int totalRows = 0;
    /// Those with a row number that was asked for, even an empty one.
    std::vector<TimelineGroup> groups;
    /// Where the selected container is, or the selected group begins, even if out of view.
    std::optional<int> selectedRow;
};

} // namespace yarnscope
