#include "core/formats/trace/trace_file.h"
#include "tests/fuzz/fuzz.h"

void yarnscope::fuzz::read(std::string_view bytes)
{
    std::ignore = readTrace(bytes, "input", {}, {});
}
