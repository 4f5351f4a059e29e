#pragma once

#include <string>

namespace yarnscope {

/// A file that was read, as UTF-8, under the name by which it was asked for.
struct SourceText {
    std::string name;
    std::string text;

    friend bool operator==(const SourceText&, const SourceText&) = default;
};

} // namespace yarnscope
