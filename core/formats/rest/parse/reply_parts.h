#pragma once

#include "core/formats/input_fault.h"
#include "core/formats/rest/parse/reply_tree.h"
#include "core/formats/rest/reply.h"

/// The readers behind parseReply(). Each adds to `reply`, and throws an InputFault.
namespace yarnscope::reply {

/// The reply is sound, but has nothing for us: an error message, say, or a framework's entities.
struct NoData : InputFault {
    NoData(Origin origin, Phrase cause) : InputFault({.origin = std::move(origin), .text = std::move(cause)}) {}
};

bool isStandbyAnswer(std::string_view body);
/// Throws unless the body is JSON or XML.
void refuseOtherText(std::string_view body, const Origin& start);
Reply readReply(Element top, const Origin& start);

void readScheduler(Element info, Reply& reply);
void readSchedulerOverview(Element overview, Reply& reply);
void readInfo(Element info, Reply& reply);
void readMetrics(Element metrics, Reply& reply);
void readNode(Element element, Reply& reply);
void readLabels(Element top, Reply& reply);
void readProperties(Element list, Reply& reply);
void readApplication(Element element, Reply& reply);
void readAttempt(Element element, Reply& reply);
void readContainer(Element element, Reply& reply);
void readApplicationActivities(Element activities, Reply& reply);
void readBean(Element bean, Reply& reply);

/// With memory and vCores, and perhaps resourceInformations.
std::optional<Amount> readAmount(Element resource);
/// Unknown if the memory is. Hadoop 2.4 has no vcores.
std::optional<Amount> readAmount(Element memory, Element vcores);
/// A map from type to amount, in each of the three shapes that Hadoop gives it.
void readAmountMap(const std::vector<Element>& maps, Amount& amount);
/// A number that Java holds in an int.
std::optional<int> readInt(Element number);

/// Without Hadoop's stand-ins for the default partition.
std::string partitionName(std::string_view expression);
std::optional<Outcome> outcomeOf(std::string_view state, std::string_view finalStatus = {});
/// From appattempt_1700000000000_0012_000001.
std::optional<Attempt> parseAttemptId(std::string_view text);

/// Keeps the later time.
void noteTime(std::optional<Millis>& latest, std::optional<Millis> time);

} // namespace yarnscope::reply
