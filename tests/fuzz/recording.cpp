#include "tests/fuzz/fuzz.h"
#include "tests/recording/read_everything.h"

void yarnscope::fuzz::read(std::string_view bytes)
{
    const std::string path = fileOf(bytes);
    std::ignore = guarded(path, [&path] { testing::readEverything(path); });
}
