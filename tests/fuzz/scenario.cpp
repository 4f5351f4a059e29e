#include "core/formats/inputs/inputs.h"
#include "tests/fuzz/fuzz.h"

void yarnscope::fuzz::read(std::string_view bytes)
{
    std::ignore = loadInputs({.files = {"input.yaml"}}, {{"input.yaml", std::string(bytes)}});
}
