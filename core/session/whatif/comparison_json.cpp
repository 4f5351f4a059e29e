#include "core/session/whatif/comparison_json.h"

#include "core/wording/notices.h"
#include "core/wording/whatif/verdict_words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace yarnscope::whatif {
namespace {

using namespace Qt::StringLiterals;

/// By Figure.
constexpr std::array<const char*, figureCount> figureKeys{
    "unfinished",       "duration_median_ms", "duration_p95_ms",      "wait_p95_ms",
    "wait_median_ms",   "containers_killed",  "work_lost_mb_seconds", "last_finish_ms",
    "node_local_share", "utilisation",        "memory_mb_seconds"};

QJsonValue jsonNumber(double value)
{
    constexpr double precision = 10'000;
    if (std::isnan(value)) {
        return QJsonValue::Null;
    }
    return value >= 1000 ? QJsonValue(static_cast<qint64>(std::llround(value)))
                         : std::round(value * precision) / precision;
}

QJsonValue jsonText(const std::optional<std::string>& text)
{
    return text ? QJsonValue(QString::fromStdString(*text)) : QJsonValue::Null;
}

QJsonArray noticesJson(const std::vector<Notice>& notices)
{
    QJsonArray array;
    for (const Notice& notice : notices) {
        array.append(describe(notice));
    }
    return array;
}

QJsonObject figuresJson(Runs runs, const Subject& subject)
{
    QJsonObject object;
    QJsonObject ranges;
    for (std::size_t index = 0; index < figureCount; ++index) {
        const Spread spread = spreadOf(runs, subject, static_cast<Figure>(index));
        object[QLatin1StringView(figureKeys.at(index))] = jsonNumber(spread.mean);
        if (runs.size() > 1 && spread.isKnown()) {
            ranges[QLatin1StringView(figureKeys.at(index))] =
                QJsonArray{jsonNumber(spread.low), jsonNumber(spread.high)};
        }
    }
    if (runs.size() > 1) {
        object[u"ranges"] = ranges;
    }
    return object;
}

QJsonObject sideJson(const Side& side)
{
    QJsonArray queues;
    for (const std::string& path : queuesOf(side.runs, {})) {
        QJsonObject queue = figuresJson(side.runs, path);
        queue[u"path"] = jsonText(path);
        queues.append(queue);
    }
    QJsonArray applications;
    for (std::size_t index = 0; const ApplicationOutcome& outcome : side.runs.front().applications) {
        QJsonObject application = figuresJson(side.runs, index++);
        application[u"application"] = outcome.added ? QJsonValue(QJsonValue::Null) : jsonText(toString(outcome.id));
        application[u"name"] = jsonText(outcome.name);
        application[u"user"] = jsonText(outcome.user);
        application[u"queue"] = jsonText(outcome.queue);
        application[u"added"] = outcome.added;
        applications.append(application);
    }
    QJsonObject object = QJsonDocument::fromJson(QByteArray::fromStdString(side.summary)).object();
    object[u"figures"] = QJsonObject{
        {u"cluster"_s, figuresJson(side.runs, {})}, {u"queues"_s, queues}, {u"applications"_s, applications}};
    object[u"notes"] = noticesJson(side.notices);
    return object;
}

QJsonObject verdictJson(const Comparison& comparison, const Variant& variant)
{
    const auto paths = [](const std::vector<Verdict::Queue>& queues) {
        QJsonArray array;
        for (const Verdict::Queue& queue : queues) {
            array.append(jsonText(queue.path));
        }
        return array;
    };
    const auto indexes = [](const std::vector<std::size_t>& applications) {
        QJsonArray array;
        for (const std::size_t index : applications) {
            array.append(static_cast<qint64>(index));
        }
        return array;
    };
    const VerdictText text = describeVerdict(comparison, variant);
    QJsonArray sentences;
    for (const VerdictLine& line : text.lines) {
        sentences.append(line.text);
    }
    const QString doubt = describeDoubt(comparison);
    return {{u"doubt"_s, doubt.isEmpty() ? QJsonValue(QJsonValue::Null) : doubt},
            {u"headline"_s, text.headline},
            {u"sentences"_s, sentences},
            {u"losing_queues"_s, paths(variant.verdict.losers)},
            {u"gaining_queues"_s, paths(variant.verdict.winners)},
            {u"later_applications"_s, indexes(variant.verdict.later)},
            {u"sooner_applications"_s, indexes(variant.verdict.sooner)}};
}

QJsonObject variantJson(const Comparison& comparison, const Variant& variant)
{
    constexpr std::array rollouts{"nothing", "refresh", "restart"};
    QJsonObject object = sideJson(variant);
    QJsonArray changes;
    for (const SettingChange& change : variant.plan.changes) {
        changes.append(QJsonObject{{u"key"_s, jsonText(change.key)},
                                   {u"before"_s, jsonText(change.before)},
                                   {u"after"_s, jsonText(change.after)}});
    }
    QJsonObject varied;
    for (const auto& [key, value] : variant.plan.alteration.varied) {
        varied[QString::fromStdString(key)] = jsonText(value);
    }
    std::vector<Notice> notes = variant.plan.notes;
    notes.insert(notes.end(), variant.notices.begin(), variant.notices.end());
    object[u"notes"] = noticesJson(notes);
    object[u"changes"] = changes;
    object[u"varied"] = varied;
    object[u"needs"] = QLatin1StringView(rollouts.at(indexOf(variant.plan.rollout)));
    object[u"verdict"] = verdictJson(comparison, variant);
    object[u"first_difference"] = QJsonValue::Null;
    if (variant.divergence) {
        object[u"first_difference"] = QJsonObject{{u"time_ms"_s, static_cast<qint64>(variant.divergence->time.count())},
                                                  {u"sentence"_s, describeDivergence(variant)}};
    }
    return object;
}

} // namespace

std::string comparisonJson(const Comparison& comparison)
{
    constexpr std::array trusts{"sound", "guessed", "unchecked", "far-off"};
    QJsonArray variants;
    for (const Variant& variant : comparison.variants) {
        variants.append(variantJson(comparison, variant));
    }
    QJsonArray errors;
    for (const BaselineError& queue : comparison.errors.value_or(std::vector<BaselineError>())) {
        errors.append(QJsonObject{{u"path"_s, jsonText(queue.path)},
                                  {u"recorded_mb_seconds"_s, jsonNumber(queue.recorded)},
                                  {u"baseline_mb_seconds"_s, jsonNumber(queue.simulated)},
                                  {u"error"_s, jsonNumber(queue.error())}});
    }
    const QJsonObject object{{u"start_ms"_s, static_cast<qint64>(comparison.from.count())},
                             {u"seeds"_s, static_cast<qint64>(comparison.baseline.runs.size())},
                             {u"assumptions"_s, noticesJson(comparison.assumptions)},
                             {u"baseline_error"_s, comparison.errors ? QJsonValue(errors) : QJsonValue::Null},
                             {u"trust"_s, QLatin1StringView(trusts.at(indexOf(comparison.trust)))},
                             {u"baseline"_s, sideJson(comparison.baseline)},
                             {u"variants"_s, variants}};
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace yarnscope::whatif
