#pragma once

#include "core/analysis/findings/range_changes.h"
#include "core/analysis/findings/survey.h"
#include "core/session/why/why.h"

#include <QString>

/// What `why` prints. docs/why.md describes the JSON.
namespace yarnscope {

QString whyText(const WhyAnswer& answer);
QString findingsText(const Survey& survey);

/// Why an application that was asked about is not among those that wait.
QString notWaitingText(const WhyAnswer& answer);

std::string whyJson(const WhyAnswer& answer);
std::string findingsJson(const Survey& survey);
std::string changesJson(const RangeChanges& changes);

} // namespace yarnscope
