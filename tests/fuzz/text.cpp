#include "core/formats/inputs/input_files.h"
#include "tests/fuzz/fuzz.h"

void yarnscope::fuzz::read(std::string_view bytes)
{
    const std::vector<std::string> paths{fileOf(bytes)};
    for (const InputFile& file : findInputs(paths).value_or(FoundInputs{}).files) {
        std::ignore = file.text();
    }
}
