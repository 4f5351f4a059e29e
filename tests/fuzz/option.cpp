#include "core/formats/log/log_clock.h"
#include "core/formats/scenario/change_text.h"
#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"
#include "tests/fuzz/fuzz.h"

void yarnscope::fuzz::read(std::string_view bytes)
{
    std::ignore = parseDuration(bytes, {});
    std::ignore = parseMemory(bytes, {});
    std::ignore = parseShare(bytes, {});
    std::ignore = parseNodeOption(bytes, {});
    std::ignore = parseContainerId(bytes);
    std::ignore = LogClock::named(std::string(bytes));
    std::ignore = readChange(std::string(bytes), "input", {});
}
