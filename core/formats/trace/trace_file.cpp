#include "core/formats/trace/trace_file.h"

#include "core/formats/input_fault.h"
#include "core/formats/trace/json_traces.h"
#include "core/formats/trace/swim_trace.h"
#include "core/model/text.h"

#include <QRegularExpression>

namespace yarnscope {
namespace {

void readTraceRecord(const JsonRecord& record, const ResourceTypes& types, TraceBuilder& trace)
{
    if (record.has("workloads")) {
        readSynthWorkload(record, trace);
    } else if (record.has("jobID")) {
        readRumenJob(record, trace);
    } else if (record.has("children")) {
        readRumenTopology(record, trace);
    } else if (record.has("amResourceRequest") || record.has("resourceRequestSpecs")) {
        readDynoYarnApplication(record, trace);
    } else {
        readSlsRecord(record, types, trace);
    }
}

} // namespace

bool looksLikeJsonTrace(std::string_view start)
{
    static const QRegularExpression marks(QStringLiteral(
        R"re("(job\.tasks|job\.start\.ms|num\.nodes|job_classes|amResourceRequest|resourceRequestSpecs|mapTasks)"\s*:)re"
        R"re(|"jobID"\s*:\s*"job_|"name"\s*:\s*"(<|\\u003[cC])root(>|\\u003[eE])")re"
        R"re(|"nodes"\s*:\s*\[\s*(\{\s*\}\s*,\s*)*\{[^}]*"node"\s*:|"rack"\s*:\s*"[^"]*"\s*,\s*"nodes"\s*:\s*\[)re"));
    return marks.match(QString::fromUtf8(QByteArrayView(start))).hasMatch();
}

Result<Trace> readTrace(std::string_view text, const std::string& file, const TraceModel& model,
                        const ResourceTypes& types)
{
    if (!trimmed(text).starts_with('{') && !trimmed(text).starts_with('[') &&
        !looksLikeJsonTrace(text.substr(0, std::size_t{64} << 10U))) {
        return readSwim(text, file, model);
    }
    return catchingFaults([&] {
        TraceBuilder trace(model);
        forEachJsonRecord(text, file, [&](const JsonRecord& record) { readTraceRecord(record, types, trace); });
        return std::move(trace).finish(file);
    });
}

} // namespace yarnscope
