#pragma once

#include "core/formats/inputs/inputs.h"

namespace yarnscope::testing {

/// Loads texts as if they were files. All are inputs, unless `request` names its own.
Result<LoadedInputs> loadTexts(const std::vector<SourceText>& texts, InputRequest request = {});

/// A scenario from the lines after its version. A fault ends the test program with the message.
std::shared_ptr<const Scenario> scenarioFrom(const std::string& lines, InputRequest request = {});

/// "file:line: cause"
std::string messageOf(const Notice& notice);
/// The error's message, or "no error".
std::string errorOf(const Result<LoadedInputs>& loaded);
/// One message a line.
std::string messagesOf(const std::vector<Notice>& notices);

} // namespace yarnscope::testing

#define VERIFY_CONTAINS(text, part)                                                                                    \
    QVERIFY2(std::string(text).find(part) != std::string::npos, std::string(text).c_str())
