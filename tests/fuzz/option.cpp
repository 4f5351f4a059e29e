#include "core/analysis/teaching/setting_edits.h"
#include "core/cluster/connection/address.h"
#include "core/cluster/http/cluster_client.h"
#include "core/formats/inputs/set_options.h"
#include "core/formats/log/log_clock.h"
#include "core/formats/scenario/change_text.h"
#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"
#include "core/session/moment_text.h"
#include "core/session/whatif/question.h"
#include "tests/fuzz/fuzz.h"

void yarnscope::fuzz::read(std::string_view bytes)
{
    const std::string text(bytes);
    std::ignore = parseMoment(text, {});
    std::ignore = parseMemory(text, {});
    std::ignore = parseShare(text, {});
    std::ignore = parseAmount(text, {});
    std::ignore = parseWholeNumber(text, 0, mostTasks, {});
    std::ignore = parseNodeOption(text, {});
    std::ignore = parseApplicationId(text);
    std::ignore = parseContainerId(text);
    std::ignore = LogClock::named(text);
    std::ignore = readChange(text, "input", {});

    std::vector<Notice> notes;
    std::ignore = parseSetOptions({text}, notes);
    std::ignore = parseSettingLines(text);
    std::ignore = whatif::parseSettings({text}, {text});
    std::ignore = whatif::parseApplication(text);

    std::ignore = parseManagerAddress(text, {});
    std::ignore = parseTimelineAddress(text, {});
    std::ignore = parseJmxAddress(text, {});
    std::ignore = parseProxyAddress(text, {});
    std::ignore = holdsPassword(text);
    std::ignore = parseHttpTime(QByteArray::fromStdString(text));
}
