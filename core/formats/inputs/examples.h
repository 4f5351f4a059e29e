#pragma once

#include "core/model/result.h"

#include <string>
#include <vector>

namespace yarnscope {

struct Example {
    /// What `--example` takes.
    std::string name;
    std::string title;
    /// One sentence.
    std::string description;
};

/// The scenarios built into the program, in the order in which to show them.
std::vector<Example> bundledExamples();
/// The same for those that teach a lesson. Their names start with "lesson-".
std::vector<Example> bundledLessons();

/// An example's or a lesson's scenario file. An unknown name fails with those that exist.
Result<std::string> exampleText(const std::string& name);

} // namespace yarnscope
