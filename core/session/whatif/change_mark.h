#pragma once

#include <string_view>

namespace yarnscope::whatif {

/// The processing instruction of an XML diff, which Hadoop passes over. It tells a diff that changes the root's queues
/// from a whole capacity-scheduler.xml.
inline constexpr std::string_view changeMark = "yarnscope-only-changes";

} // namespace yarnscope::whatif
