#include "core/formats/rest/saved_replies.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/observe.h"

void yarnscope::fuzz::read(std::string_view bytes)
{
    const std::string path = fileOf(bytes);
    const auto stream = readSavedReplies({{.name = path, .path = path, .kind = InputKind::Reply}});
    std::vector<Fact> facts;
    for (bool more = stream.has_value(); more;) {
        more = (*stream)->read(facts).value_or(false);
    }
    observe(std::move(facts));
}
