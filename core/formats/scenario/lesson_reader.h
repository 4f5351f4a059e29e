#pragma once

#include "core/formats/scenario/yaml_value.h"
#include "core/model/lesson.h"

/// The parts of a scenario that teach and that check. They throw InputFault.
namespace yarnscope {

inline constexpr std::size_t mostExpectations = 1000;
inline constexpr std::size_t mostLessonStops = 100;

/// An item with several measures gives an expectation for each. `usual` has the times of those that give none.
std::vector<Expectation> readExpectations(const YamlValue& list, const Expectation& usual = {});

Lesson readLesson(const YamlValue& map, const ResourceTypes& types,
                  const std::map<std::string, std::int64_t>& numbersTaken);

} // namespace yarnscope
