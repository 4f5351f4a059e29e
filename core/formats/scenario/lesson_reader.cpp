#include "core/formats/scenario/lesson_reader.h"

#include "core/formats/scenario/cluster_reader.h"
#include "core/formats/scenario/likely_word.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/scenario/scenario_words.h"
#include "core/model/text.h"

namespace yarnscope {
namespace {

std::int64_t readBound(std::string_view text, MeasureUnit unit, const Origin& origin)
{
    if (unit == MeasureUnit::Time) {
        return orRefuse(parseDuration(text, origin)).count();
    }
    if (unit == MeasureUnit::Memory && trimmed(text) != "0") {
        return orRefuse(parseMemory(text, origin));
    }
    return orRefuse(parseWholeNumber(text, 0, Expectation::unbounded, origin));
}

void readBounds(Expectation& expectation, const YamlValue& value)
{
    constexpr std::string_view atMost = "at most ";
    constexpr std::string_view atLeast = "at least ";
    const MeasureUnit unit = unitOf(expectation.measure);
    const std::string_view text = trimmed(value.text());
    const auto bound = [&](std::string_view part) { return readBound(part, unit, value.origin()); };
    if (unit == MeasureUnit::Reason) {
        expectation.reason = value.name();
    } else if (text.starts_with(atMost)) {
        expectation.most = bound(text.substr(atMost.size()));
    } else if (text.starts_with(atLeast)) {
        expectation.least = bound(text.substr(atLeast.size()));
    } else if (text.starts_with('<') || text.starts_with('>')) {
        value.refuse(phrase("Scenario", "Write a bound in words, as in “at most 30s” or “at least 4”."));
    } else {
        const std::size_t dots = text.find("..");
        expectation.least = bound(text.substr(0, dots));
        expectation.most = dots == std::string_view::npos ? expectation.least : bound(text.substr(dots + 2));
    }
    if (expectation.least > expectation.most) {
        value.refuse(phrase("Scenario", "The lower end of this range is above its upper end."));
    }
}

void checkSubjectSuits(const Expectation& expectation, const YamlValue& key)
{
    using enum Expectation::Measure;
    const Expectation::Measure measure = expectation.measure;
    const Expectation::Subject& subject = expectation.subject;
    if (isQueueLimit(measure) && (subject.queue.empty() || subject != Expectation::Subject{.queue = subject.queue})) {
        key.refuse(phrase("Scenario", "“%1” needs a “queue”, and no other subject.").arg(key.text()));
    }
    const bool ofContainers = measure <= Containers || (measure >= Allocated && measure <= OffSwitch);
    if (!subject.node.empty() && !ofContainers) {
        key.refuse(phrase("Scenario", "“%1” cannot be measured on one node.").arg(key.text()));
    }
}

void addExpectations(std::vector<Expectation>& all, const YamlValue& map, Expectation shared)
{
    Words keys{"at", "from", "queue", "application", "user", "node"};
    keys.insert(keys.end(), measureKeys.begin(), measureKeys.end());
    map.allowOnly(keys);
    map.readInto(shared.at, "at", &YamlValue::duration);
    map.readInto(shared.from, "from", &YamlValue::duration);
    map.readInto(shared.subject.queue, "queue", &YamlValue::name);
    map.readInto(shared.subject.application, "application", &YamlValue::name);
    map.readInto(shared.subject.user, "user", &YamlValue::name);
    map.readInto(shared.subject.node, "node", &YamlValue::name);
    if (shared.at && shared.from > *shared.at) {
        map.refuse(phrase("Scenario", "“from” must not be later than “at”."));
    }
    const std::size_t before = all.size();
    for (const auto& [key, value] : map.entries()) {
        if (const auto* found = std::ranges::find(measureKeys, key.text()); found != measureKeys.end()) {
            Expectation& expectation = all.emplace_back(shared);
            expectation.measure = static_cast<Expectation::Measure>(found - measureKeys.begin());
            expectation.origin = key.origin();
            checkSubjectSuits(expectation, key);
            readBounds(expectation, value);
        }
    }
    if (all.size() == before) {
        map.refuse(phrase("Scenario", "An expectation needs at least one of: %1.").arg(commaSeparated(measureKeys)));
    }
}

/// Without the line break that YAML leaves at the end of a block.
std::string readLessonText(const YamlValue& value)
{
    return std::string(trimmed(value.name()));
}

/// Each pause must come after the one before, and the first after the start.
Millis readPauseTime(const YamlValue& value, Millis previous)
{
    if (value.duration() <= previous) {
        value.refuse(phrase("Scenario", "Each time in a lesson must be later than the one before, and than 0."));
    }
    return value.duration();
}

LessonStop readLessonStop(const YamlValue& map, Millis previous)
{
    map.allowOnly({"at", "ask", "reveal", "claims"});
    LessonStop stop{.at = readPauseTime(map.required("at"), previous),
                    .question = readLessonText(map.required("ask")),
                    .answer = readLessonText(map.required("reveal"))};
    map.readInto(stop.claims, "claims", readExpectations, Expectation{.at = stop.at});
    return stop;
}

/// Each answer numbers its nodes on from the scenario's.
std::vector<Change> readAnswerChanges(const YamlValue& list, const ResourceTypes& types,
                                      std::map<std::string, std::int64_t> numbersTaken)
{
    std::vector<Change> changes;
    for (const YamlValue& item : list.items()) {
        changes.push_back(readUntimedChange(item, types, numbersTaken));
    }
    return changes;
}

Challenge readChallenge(const YamlValue& map, Millis previous, const ResourceTypes& types,
                        const std::map<std::string, std::int64_t>& numbersTaken)
{
    map.allowOnly({"at", "until", "task", "goals", "allow", "reveal", "solution", "claims", "mistakes"});
    Challenge challenge{.at = readPauseTime(map.required("at"), previous)};
    challenge.until = readPauseTime(map.required("until"), challenge.at);
    challenge.task = readLessonText(map.required("task"));
    const YamlValue goals = map.required("goals");
    const Expectation usual{.from = challenge.at, .at = challenge.until};
    challenge.goals = readExpectations(goals, usual);
    if (challenge.goals.empty()) {
        goals.refuse(phrase("Scenario", "A challenge needs at least one goal."));
    }
    for (const Expectation& goal : challenge.goals) {
        if (goal.at > challenge.until) {
            refuseInput(goal.origin, phrase("Scenario", "This goal lies after the challenge's “until”."));
        }
    }
    if (const auto allow = map["allow"]) {
        challenge.allowed.clear();
        for (const YamlValue& kind : allow->items()) {
            challenge.allowed.push_back(kind.choice<ChangeKind>(scenario_words::changeKinds()));
        }
    }
    map.readInto(challenge.answer, "reveal", readLessonText);
    map.readInto(challenge.solution, "solution", readAnswerChanges, types, numbersTaken);
    map.readInto(challenge.claims, "claims", readExpectations, usual);
    for (const YamlValue& item : map.itemsOf("mistakes")) {
        item.allowOnly({"try", "claims"});
        Mistake& mistake = challenge.mistakes.emplace_back();
        item.readInto(mistake.changes, "try", readAnswerChanges, types, numbersTaken);
        item.readInto(mistake.claims, "claims", readExpectations, usual);
    }
    return challenge;
}

} // namespace

std::vector<Expectation> readExpectations(const YamlValue& list, const Expectation& usual)
{
    std::vector<Expectation> all;
    for (const YamlValue& map : list.items()) {
        addExpectations(all, map, usual);
        if (all.size() > mostExpectations) {
            map.refuse(phrase("Scenario", "A list may have up to %1 expectations.").arg(mostExpectations));
        }
    }
    return all;
}

Lesson readLesson(const YamlValue& map, const ResourceTypes& types,
                  const std::map<std::string, std::int64_t>& numbersTaken)
{
    map.allowOnly({"introduction", "claims", "stops", "challenge"});
    Lesson lesson{.introduction = readLessonText(map.required("introduction"))};
    map.readInto(lesson.claims, "claims", readExpectations, Expectation{.at = Millis{}});
    Millis previous{};
    for (const YamlValue& item : map.itemsOf("stops")) {
        if (lesson.stops.size() == mostLessonStops) {
            item.refuse(phrase("Scenario", "A lesson may have up to %1 stops.").arg(mostLessonStops));
        }
        previous = lesson.stops.emplace_back(readLessonStop(item, previous)).at;
    }
    if (const auto challenge = map["challenge"]) {
        lesson.challenge = readChallenge(*challenge, previous, types, numbersTaken);
    }
    return lesson;
}

} // namespace yarnscope
