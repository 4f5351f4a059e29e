#include "core/formats/log/log_parser.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/observe.h"

void yarnscope::fuzz::read(std::string_view bytes)
{
    LogParser parser(LogClock(), bytes.size() % 2 == 0 ? LogParser::Extent::Whole : LogParser::Extent::Excerpt);
    std::vector<Fact> facts;
    parser.beginFile("input");
    parser.feed(bytes.substr(0, bytes.size() / 2), facts);
    parser.feed(bytes.substr(bytes.size() / 2), facts);
    parser.finish(facts);
    observe(std::move(facts));
}
