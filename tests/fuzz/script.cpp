#include "core/formats/script/script_reader.h"
#include "tests/fuzz/fuzz.h"

void yarnscope::fuzz::read(std::string_view bytes)
{
    Result<LineReader> lines = LineReader::open(fileOf(bytes));
    if (!lines) {
        return;
    }
    ScriptReader reader(std::move(*lines));
    for (bool more = true; more;) {
        const Result<ScriptLine> line = reader.next(ResourceTypes{});
        more = line && !std::holds_alternative<ScriptEnd>(*line);
    }
}
