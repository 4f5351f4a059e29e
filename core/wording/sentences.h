#pragma once

#include <QStringList>

namespace yarnscope {

/// With a space between two, but none after a Chinese full stop, which has its own room.
inline QString joinSentences(const QStringList& sentences)
{
    return sentences.join(u' ').replace(QStringLiteral("。 "), QStringLiteral("。"));
}

} // namespace yarnscope
