#pragma once

#include "core/model/cluster_state.h"
#include "core/recording/storage/bytes.h"

namespace yarnscope {

/// The containers are most of a keyframe. They take its first so many columns.
inline constexpr std::size_t liveContainerColumns = 37;

void encodeLiveContainers(Encoder& encoder, const ClusterState& state);
/// The rest of the state must be there, since they are checked against it.
void decodeLiveContainers(Decoder& decoder, ClusterState& state);

} // namespace yarnscope
