#pragma once

#include "core/model/properties.h"

#include <QString>

namespace yarnscope {

class Rewind;

/// An answer for the terminal, in both of its forms.
struct Printout {
    std::string json;
    QString text;
    /// For standard error, beside the JSON. The text has them itself.
    QStringList notes;
};

struct RoundsRequest {
    /// A number, or "next" for the round that would run at the end. Without it, all rounds are listed.
    std::optional<std::string> round;
    /// Plan that round again under these.
    Properties changes;
    /// Give each round a line of its own.
    bool unfolded = false;
    /// End the list with the coming round, as for a live cluster.
    bool withComing = false;
};

Result<Printout> explainRounds(Rewind& rewind, const RoundsRequest& request);
Result<Printout> explainContainerEnd(Rewind& rewind, const std::string& container);

} // namespace yarnscope
