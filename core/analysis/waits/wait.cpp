#include "core/analysis/waits/wait.h"

namespace yarnscope {

int Obstacle::rule() const
{
    switch (detail) {
    case WaitDetail::BelowMinimum:
        return 7;
    case WaitDetail::NoAccess:
        return 8;
    case WaitDetail::NoCapacity:
    case WaitDetail::CountedAsUsed:
    case WaitDetail::KeepsRoom:
        return 9;
    case WaitDetail::BlocksQueue:
        return 12;
    case WaitDetail::MasterMayNotBorrow:
        return 13;
    case WaitDetail::RoomElsewhere:
        return 14;
    case WaitDetail::Strict:
        return 18;
    default:
        break;
    }
    if (reason == WaitReason::QueueMaximum) {
        return held[type] >= limit[type] ? 9 : 12;
    }
    constexpr std::array ofReason{2, 1, 3, 4, 3, 5, 20, 11, 9, 22, 22, 6, 15, 5, 17, 16, 19, 10, 23, 5, 5};
    static_assert(ofReason.size() == indexOf(WaitReason::NextHeartbeat) + 1);
    return ofReason.at(indexOf(reason));
}

} // namespace yarnscope
