#pragma once

#include "core/model/fact.h"
#include "core/model/import_report.h"

namespace yarnscope {

/// How a reader hands its facts over. They are pulled, so that many files merge by time in bounded memory.
class FactStream {
public:
    virtual ~FactStream() = default;

    /// Appends the next facts, best a few thousand, and says whether more may follow. It should return within a tenth
    /// of a second, with nothing if need be, so that Cancel is heard. Facts come in order of time, give or take a
    /// minute; a reader that holds its whole input may instead give all in one call, in any order.
    virtual Result<bool> read(std::vector<Fact>& facts) = 0;

    /// From 0 to 1.
    [[nodiscard]] virtual double fractionRead() const = 0;

    /// Adds to the report, once all is read. The Observer counts containers, applications, nodes, kills and rounds.
    virtual void report(ImportReport& report) const = 0;
};

} // namespace yarnscope
