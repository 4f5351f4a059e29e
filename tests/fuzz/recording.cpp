#include "core/recording/file/storage_failure.h"
#include "core/recording/reader.h"
#include "tests/fuzz/fuzz.h"

void yarnscope::fuzz::read(std::string_view bytes)
{
    const std::string path = fileOf(bytes);
    std::ignore = guarded(path, [&path] {
        Reader reader(path);
        const TimeRange range = reader.recorded();
        reader.stateAt(range.start + range.length() / 2);
        reader.series({.range = range, .pixels = 100});
        reader.forEachAllocation([](const ContainerRecord&) {});
        reader.forEachRound([](const RoundRecord&) {});
    });
}
