#pragma once

/// What polling and the connection test both ask for.
namespace yarnscope::path {

inline constexpr const char* info = "/ws/v1/cluster/info";
inline constexpr const char* metrics = "/ws/v1/cluster/metrics";
inline constexpr const char* scheduler = "/ws/v1/cluster/scheduler";
inline constexpr const char* schedulerSettings = "/ws/v1/cluster/scheduler-conf";
inline constexpr const char* nodes = "/ws/v1/cluster/nodes";
inline constexpr const char* labels = "/ws/v1/cluster/get-node-labels";
inline constexpr const char* user = "/ws/v1/cluster/userinfo";
inline constexpr const char* liveApplications = "/ws/v1/cluster/apps?states=NEW,NEW_SAVING,SUBMITTED,ACCEPTED,RUNNING";
inline constexpr const char* settings = "/conf";
inline constexpr const char* queueCounters = "/jmx?qry=Hadoop:service=ResourceManager,name=QueueMetrics,*";
inline constexpr const char* eventCounters = "/jmx?qry=Hadoop:service=ResourceManager,name=GenericEventTypeMetrics*";

} // namespace yarnscope::path
